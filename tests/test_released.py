"""What a release stored opens whole. `released/write.py` made the archive, with the answers that the release gave."""

import json
import tarfile
from dataclasses import asdict, make_dataclass
from pathlib import Path

import datasets
import pytest
import torch
from huggingface_hub import ModelCard
from loopback_hub import serve
from test_hub import run_python
from tiny import lively_model
from transformers import AutoModel, AutoProcessor, pipeline

import whyqa
from whyqa.data.retrieval.settings import RetrievalSettings
from whyqa.modeling.models import MODELS

MODEL_TYPES = {"gticqa": "gticqa", "aks": "aks", "terms": "termsum", "terms-as-aks": "termsum"}
each_model = pytest.mark.parametrize(("name", "expected_type"), MODEL_TYPES.items())


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("released") / "b24f631.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def assert_same(answer, stored):
    assert answer["scores"] == pytest.approx(stored["scores"], abs=1e-5)
    # Effects are measured more exactly now, and more facts are tried.
    cited, stored_facts = (
        {fact["text"]: (fact["source"], fact["row"]) for fact in a["evidence"]} for a in (answer, stored)
    )
    assert bool(cited.keys() & stored_facts) == bool(stored_facts)
    assert all(stored_facts.get(text, place) == place for text, place in cited.items())
    assert answer.get("source_weights") == pytest.approx(stored.get("source_weights"), abs=1e-5)
    assert (answer["supported"], "support_note" in answer) == (False, True)  # no threshold was fitted for them
    rest = stored.keys() - {"supported", "scores", "evidence", "paths", "source_weights"}
    assert {key: answer[key] for key in rest} == {key: stored[key] for key in rest}


def read_lines(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


@each_model
def test_a_model_gives_its_answers_through_every_interface(name, expected_type, whyqa_json):
    stored, questions = read_lines(f"{name}.jsonl"), whyqa.load_questions("quiz.csv", split="train")
    whyqa_json("predict", name, "quiz.csv", "-o", "new.jsonl")
    qa = pipeline("multiple-choice", model=name)
    qa.save_pretrained("again")
    assert json.loads(Path("again/config.json").read_text())["model_type"] == expected_type
    for answers in (read_lines("new.jsonl"), qa(questions), pipeline("multiple-choice", model="again")(questions)):
        for answer, expected in zip(answers, stored, strict=True):
            assert_same(answer, expected)
    model, batch = AutoModel.from_pretrained(name), AutoProcessor.from_pretrained(name).collate([questions[0]])
    assert type(model) is MODELS[expected_type]
    assert model(**batch).logits.softmax(-1)[0].tolist() == pytest.approx(stored[0]["scores"], abs=1e-5)


@each_model
def test_a_runs_settings_still_serve_as_a_recipe(name, expected_type, whyqa_json):
    whyqa_json("train", f"{name}/settings.yaml", "--output_dir", "again")
    old, new = (AutoModel.from_pretrained(folder) for folder in (name, "again"))
    assert (new.config.model_type, new.config.terms, new.num_parameters()) == (
        expected_type,
        old.config.terms,
        old.num_parameters(),
    )


def test_a_model_that_was_saved_under_a_papers_name_is_published_with_a_true_card(monkeypatch):
    monkeypatch.setattr("whyqa.hub.publishing.upload", lambda folder, *args: ModelCard.load(folder / "README.md"))
    card = whyqa.push("terms", "me/terms")
    assert (card.data.tags, "Cai, Zhao" in card.text) == (["whyqa", "termsum"], False)
    assert (
        card.data.eval_results[0].metric_value
        == json.loads(Path("terms/scores.json").read_text())["validation"]["accuracy"]
    )


def test_indexes_give_the_same_answer():
    stored = json.loads(Path("with-indexes.json").read_text())
    qa = pipeline("multiple-choice", model="gticqa", knowledge=["passage-index", "graph-index"])
    assert_same(qa(stored["question"]), stored["answer"])


def test_a_prepared_dataset_is_trained_on_as_it_is(model_type, whyqa_json, monkeypatch):
    processor, rows = whyqa.KnowledgeProcessor("encoder", whyqa.load_questions("prepared").retriever), "prepared/train"
    live = processor.collate(list(whyqa.load_questions("quiz.csv", split="train")))
    stored = processor.collate(list(datasets.load_from_disk(rows)))
    model = lively_model(model_type, "encoder", **({"num_mif_layers": 1} if model_type == "gticqa" else {}))
    torch.testing.assert_close(model(**stored).logits, model(**live).logits)
    monkeypatch.setattr("whyqa.training.data.KnowledgeBuilder", lambda *args: pytest.fail("retrieved again"))
    options = ["--encoder", "encoder", "--frozen_layers", "0", "--model", model_type, "--informed_score"]
    assert whyqa_json("train", "--dataset", "prepared", *options)["train_questions"] == 4


def test_a_study_keeps_its_runs_and_its_table(whyqa_json, monkeypatch):
    monkeypatch.setattr("whyqa.studies.runner.fit", lambda *args: pytest.fail("trained again"))
    table = Path("study/table.md").read_text()
    options = "--encoder encoder --dataset quiz.csv --knowledge facts.csv notes.txt --frozen_layers 0"
    options += " --path_hidden_size 4 --num_train_epochs 2 --learning_rate 0.02 --save_strategy no --bf16 false"
    assert whyqa_json("study", "study.yaml", *options.split(), "-o", "study")["table"] == table


PUSH = """
import whyqa
from transformers import AutoModel, pipeline
for name in ("gticqa", "aks"):
    whyqa.push(name, f"me/{name}", ["facts.csv", "notes.txt"])
    pipeline("multiple-choice", model=f"me/{name}").push_to_hub(f"me/{name}-again")
    changed = AutoModel.from_pretrained(name)
    next(changed.parameters()).data += 1
    changed.push_to_hub(f"me/{name}-changed")
"""


def test_a_pushed_model_keeps_its_scores_and_its_edited_card(tmp_path):
    for name in ("gticqa", "aks"):
        with Path(name, "README.md").open("a") as card:
            card.write("My own words.")
    with serve() as hub:
        run_python(hub, tmp_path / "home", PUSH, environment={"HF_TOKEN": "hf_test"})
    for name in ("gticqa", "aks"):
        for files in (hub.repos[f"me/{name}"].files, hub.repos[f"me/{name}-again"].files):
            assert files["README.md"] == Path(name, "README.md").read_bytes()
            assert json.loads(files["run.json"])["scores"] == json.loads(Path(name, "scores.json").read_text())
        changed = hub.repos[f"me/{name}-changed"].files
        assert ("run.json" in changed, b"My own words." in changed["README.md"]) == (False, False)


@pytest.mark.parametrize("value", [3, 4])
def test_a_setting_that_is_added_later_counts_only_when_it_is_changed(value, monkeypatch):
    monkeypatch.setattr("whyqa.hub.publishing.upload", lambda folder, *args: (folder / "run.json").is_file())
    processor = AutoProcessor.from_pretrained("terms")
    later = make_dataclass("RetrievalSettings", [("added", int, 3)], bases=(RetrievalSettings,), frozen=True)
    processor.retriever.settings = later(**asdict(processor.retriever.settings), added=value)
    assert processor.push_to_hub("me/terms") == (value == 3)
