import json
import shutil
import time

import pytest
import torch
import yaml
from huggingface_hub import ModelCard
from safetensors.torch import load_file
from tiny import QUESTIONS, lively_model, small_processor
from transformers import AutoModel, Trainer, TrainingArguments

import whyqa
from whyqa.cli import main
from whyqa.data.knowledge.fact_questions import questions_from_facts
from whyqa.modeling.models import MODELS
from whyqa.training.data import with_unlinked_copies

SHORT = ["--max_train_samples", "16", "--max_eval_samples", "4", "--num_train_epochs", "1"]


def arguments(folder, **settings):
    return TrainingArguments(folder, **{"use_cpu": True, "save_strategy": "no", "disable_tqdm": True, **settings})


def test_a_run_leaves_a_complete_folder(model_type, trained):
    folder = trained(model_type)
    kept = [path for path in folder.rglob("*") if path.is_file() and "checkpoint-" not in str(path)]
    assert {path.suffix for path in kept} == {
        ".json",
        ".jsonl",
        ".md",
        ".npy",
        ".py",
        ".safetensors",
        ".yaml",
        ".fingerprint",
    }
    assert yaml.safe_load((folder / "settings.yaml").read_text())["model"] == model_type
    scores, log = (json.loads((folder / name).read_text()) for name in ("scores.json", "log.json"))
    assert scores["validation"]["accuracy"] == max(entry.get("eval_accuracy", 0) for entry in log)
    assert len((folder / "predictions-validation.jsonl").read_text().splitlines()) == scores["validation"]["n"]
    assert [path.is_symlink() for path in folder.glob("checkpoint-*/_knowledge/*")] in ([True], [True, True])


def test_a_finished_run_and_other_data_are_never_overwritten(train_options, tmp_path, whyqa_json, whyqa_error):
    command = ["train", *train_options, *SHORT, "--output_dir"]
    whyqa_json(*command, tmp_path / "run")
    assert "holds a finished run" in whyqa_error(*command, tmp_path / "run")
    assert "holds other data" in whyqa_error(*command, tmp_path, "--overwrite")
    whyqa_json(*command, tmp_path / "run", "--overwrite", "--model", "aks")
    assert type(AutoModel.from_pretrained(tmp_path / "run")) is MODELS["aks"]


def test_an_interrupted_run_ends_where_an_unbroken_one_does(
    model_type, train_options, tmp_path, whyqa_json, whyqa_error
):
    command = ["train", *train_options, "--model", model_type, "--max_train_samples", "48", "--num_train_epochs", "2"]
    command += ["--eval_strategy", "no", "--save_strategy", "steps", "--save_steps", "2", "--save_total_limit", "9"]
    command += ["--frozen_epochs", "1", "--unlinked_share", "0", "--output_dir"]
    whyqa_json(*command, tmp_path / "whole")
    broken = shutil.copytree(tmp_path / "whole", tmp_path / "broken", symlinks=True)
    for name in ("scores.json", "model.safetensors", "checkpoint-12/trainer_state.json"):
        (broken / name).unlink()
    (broken / "checkpoint-10/trainer_state.json").write_text('{"glob')
    (broken / "checkpoint-2/marker").touch()
    assert "other settings (seed)" in whyqa_error(*command, broken, "--seed", "1")
    whyqa_json(*command, broken)
    assert (broken / "checkpoint-2/marker").exists()
    assert (broken / "checkpoint-8/model.safetensors").stat().st_mtime == (
        tmp_path / "whole/checkpoint-8/model.safetensors"
    ).stat().st_mtime
    torch.testing.assert_close(
        *(load_file(tmp_path / name / "model.safetensors") for name in ("whole", "broken")), atol=0, rtol=0
    )


@pytest.mark.parametrize("trainer_class", [Trainer, whyqa.KnowledgeTrainer])
def test_accumulating_gradients_gives_the_update_of_one_batch(model_type, trainer_class, encoder, tmp_path):
    processor, updates = small_processor(encoder), []
    questions = whyqa.load_questions(QUESTIONS * 2, processor, split="train")
    for size, steps in ((6, 1), (2, 3)):
        model = lively_model(model_type, encoder)
        args = arguments(tmp_path, per_device_train_batch_size=size, gradient_accumulation_steps=steps, max_steps=1)
        args.remove_unused_columns, args.max_grad_norm = False, 0
        optimizers = torch.optim.SGD(model.parameters(), lr=0.1), None
        options = {"processing_class": processor, "data_collator": processor.collate, "optimizers": optimizers}
        trainer_class(model, args, train_dataset=questions, **options).train()
        updates.append(model.state_dict())
    torch.testing.assert_close(*updates, atol=1e-5, rtol=1e-4)
    assert not torch.equal(
        updates[0]["added_scores.path_score.steps.weight"],
        lively_model(model_type, encoder).added_scores.path_score.steps.weight,
    )


@pytest.mark.parametrize(("epochs", "top_learns"), [(1, False), (2, True)])
def test_radam_has_two_rates_and_frozen_parts_stay(epochs, top_learns, encoder, tmp_path):
    model, before = lively_model("gticqa", encoder), lively_model("gticqa", encoder).state_dict()
    args = arguments(tmp_path, num_train_epochs=epochs, learning_rate=0.01)
    schedule = {"head_learning_rate": 0.1, "frozen_epochs": 1, "frozen_layers": 1, "epoch_decay": 0.5}
    trainer = whyqa.KnowledgeTrainer(
        model, args, train_dataset=QUESTIONS, processing_class=small_processor(encoder), **schedule
    )
    trainer.train()
    changed = " ".join(name for name, value in model.state_dict().items() if not torch.equal(value, before[name]))
    assert ["head." in changed, "layer.2" in changed, "layer.0" in changed, "word_emb" in changed] == [
        True,
        top_learns,
        False,
        False,
    ]
    assert isinstance(trainer.optimizer.optimizer, torch.optim.RAdam)
    assert {group["lr"] for group in trainer.optimizer.param_groups} == {0.01 * 0.5**epochs, 0.1 * 0.5**epochs}


def test_mixed_precision_checkpointing_and_trackers_work_together(model_type, train_options, tmp_path, whyqa_json):
    options = ["--bf16", "--activation_checkpointing", "--gradient_accumulation_steps", "2", "--logging_steps", "1"]
    options += ["--report_to", "tensorboard", "--model", model_type]
    whyqa_json("train", *train_options, *SHORT, *options, "--output_dir", tmp_path)
    assert b"train/loss" in next(tmp_path.rglob("events.out.*")).read_bytes()
    assert all(value.isfinite().all() for value in load_file(tmp_path / "model.safetensors").values())


def test_a_score_on_made_questions_is_labelled_and_is_no_headline(encoder, facts, quiz, tmp_path, capsys):
    def train(name, *options):
        folder = tmp_path / name
        given = ["--encoder", encoder, "--knowledge", str(facts), "--output_dir", str(folder)]
        assert main(["train", *given, *SHORT, *options]) == 0
        scores = json.loads((folder / "scores.json").read_text())["validation"]
        return capsys.readouterr().out, scores, ModelCard.load(folder / "README.md")

    printed, scores, card = train("made")
    assert (scores["made_from_facts"], card.data.eval_results, "%" in printed.splitlines()[0]) == (True, None, False)
    assert all("questions made from the facts" in text and "Accuracy" not in text for text in (printed, card.text))
    printed, scores, card = train("real", "--eval_dataset", str(quiz))
    assert "made_from_facts" not in scores
    assert printed.startswith("validation: accuracy")
    assert card.data.eval_results[0].metric_value == scores["accuracy"]


def test_a_hub_does_not_stall_the_making_of_questions():
    def seconds(size):
        graph = whyqa.KnowledgeGraph.from_triples([(f"p{n}", "lives in", "hub") for n in range(size)])
        started = time.process_time()
        assert questions_from_facts([graph], 300, seed=0)
        return time.process_time() - started

    assert seconds(20_000) < 5 * seconds(300) + 0.5


def test_questions_made_from_facts_have_one_right_choice_and_hard_wrong_ones():
    triples = [(f"p{n}", "likes", f"d{m}") for n in range(9) for m in (n, (n + 1) % 9)]
    triples += [(f"p{n}", "is married to", f"p{n + 1}") for n in range(8)] + [
        (f"d{n}", "costs", f"c{n % 3}") for n in range(9)
    ]
    held = {*triples, *((t, r, h) for h, r, t in triples if "married" in r)}
    hard = two_hops = 0
    questions = questions_from_facts([whyqa.KnowledgeGraph.from_triples(triples)], 300, seed=0)
    for question in questions:
        text = question["question"]
        [name] = {node for head, _, tail in triples for node in (head, tail) if node in text}
        verbs = sorted(
            (place, verb)
            for verb in {r for _, r, _ in triples}
            for place in range(len(text))
            if text.startswith(verb, place)
        )
        reached, is_forward = {name}, text.index(name) < verbs[0][0]
        for _, verb in verbs:
            reached = {t if is_forward else h for h, r, t in held if r == verb and (h if is_forward else t) in reached}
        assert [choice in reached for choice in question["choices"]] == [n == question["label"] for n in range(4)]
        hard += any({name, choice} == {h, t} for h, _, t in triples for choice in set(question["choices"]) - reached)
        two_hops += len(verbs) == 2
    assert (len(questions), hard > 200, two_hops > 30) == (300, True, True)


def test_one_command_runs_the_missing_folds_and_pools_them(real_data, encoder, facts, tmp_path, whyqa_json):
    command = ["train", "storycloze", "--encoder", encoder, "--knowledge", facts, *SHORT, "--frozen_layers", "0"]
    whyqa_json(*command, "--fold", "1", "--output_dir", tmp_path / "fold-1")
    finished = (tmp_path / "fold-1/scores.json").stat().st_mtime
    scores = whyqa_json(*command, "--fold", "all", "--output_dir", tmp_path)
    assert (tmp_path / "fold-1/scores.json").stat().st_mtime == finished
    assert (scores["test"]["n"], scores["test"]["accuracy"]) == (20, pytest.approx(sum(scores["folds"]) / 5))
    whyqa_json("predict", tmp_path / "fold-3", "storycloze", "--shard", "0/200", "-o", tmp_path / "answers.jsonl")
    first = json.loads((tmp_path / "answers.jsonl").read_text().splitlines()[0])
    assert first["id"] == whyqa.load_questions("storycloze", fold=3, split="dev")[0]["id"]


@pytest.mark.parametrize(("recipe", "model"), [("csqa", "aks"), ("storycloze", "gticqa")])
def test_either_model_trains_on_any_dataset(recipe, model, real_data, encoder, tmp_path, whyqa_json):
    whyqa_json("train", recipe, "--model", model, "--encoder", encoder, *SHORT, "--output_dir", tmp_path)
    assert type(AutoModel.from_pretrained(tmp_path)) is MODELS[model]


def test_an_unusable_source_is_named(train_options, tmp_path, whyqa_error):
    (tmp_path / "notes.txt").write_text("Owls eat mice.\n")
    command = ["train", *train_options, "--output_dir", tmp_path / "run"]
    assert "notes.txt holds passages" in whyqa_error(
        *command, "--knowledge", tmp_path / "notes.txt", "--max_text_facts", "0"
    )


def test_an_unlinked_copy_keeps_its_answer_and_only_the_linked_wrong_choices(encoder):
    graph = whyqa.KnowledgeGraph.from_triples([("Ann", "owns", "Rex"), ("Ann", "fears", "Tom")])
    processor = whyqa.KnowledgeProcessor(encoder, graph)
    asked = [["Zed", "Tom", "Rex"], ["Zed", "Max", "Rex"]]
    rows = [{"question": "What does Ann own?", "choices": choices, "answer": "C"} for choices in asked]
    questions = whyqa.load_questions(rows, processor, split="train")
    *originals, copy = with_unlinked_copies(questions, processor, share=1, seed=0)
    assert originals == list(questions.remove_columns("num_sources"))
    assert (copy["choices"], copy["label"], copy["text_facts"]) == (["Rex", "Tom"], 0, ["", "Ann fears Tom."])
    assert len(with_unlinked_copies(questions.select([1]), processor, share=1, seed=0)) == 1


def test_a_card_says_what_is_inside(model_type, trained):
    card = ModelCard.load(trained(model_type) / "README.md")
    assert card.data.tags == ["whyqa", model_type]
    credited = {"gticqa": "Cai, Zhao and He", "aks": "Li, Tian, Zhang"}
    assert [name for name, authors in credited.items() if authors in card.text] == [model_type][
        : model_type in credited
    ]
    assert [f"the {term} score (" in card.text for term in ("path", "similarity", "fact")] == [True, True, False]
    assert "`similarity_scale: 10.0`" in card.text
