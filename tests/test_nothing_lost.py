"""No command replaces an input or what whyqa did not write, a failure harms nothing, and only what is named goes up."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tiny import lively_model
from transformers import AutoModel

import whyqa
from whyqa.cli.entry import main

SHORT = ["--max_train_samples", "8", "--max_eval_samples", "4", "--num_train_epochs", "1"]
HEADER = "head,relation,tail\n"


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch, facts, quiz):
    monkeypatch.chdir(tmp_path)
    Path("splits").mkdir()
    for source, name in (
        (facts, "facts.csv"),
        (quiz, "quiz.csv"),
        (quiz, "splits/train.csv"),
        (quiz, "splits/test.csv"),
    ):
        shutil.copyfile(source, name)


def snapshot(folder="."):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", ["index facts.csv", "prepare quiz.csv --knowledge facts.csv"])
@pytest.mark.parametrize("added", ["notes.txt", "train/notes.txt", "_knowledge/0/notes.txt"])
def test_a_folder_is_replaced_only_while_all_of_it_is_ours(command, added, whyqa_json, whyqa_error):
    command = [*command.split(), "-o", "out"]
    assert whyqa_json(*command) == whyqa_json(*command)
    Path("out", added).parent.mkdir(parents=True, exist_ok=True)
    Path("out", added).write_text("mine")
    before = snapshot()
    assert "such as notes.txt" in whyqa_error(*command)
    assert snapshot() == before


def test_a_prepared_folder_is_not_replaced_by_what_is_made_from_it(whyqa_json, whyqa_error):
    whyqa_json("prepare", "quiz.csv", "--knowledge", "facts.csv", "-o", "out")
    assert "replace an input" in whyqa_error(
        "prepare", "out", "--shard", "0/2", "--knowledge", "facts.csv", "-o", "out"
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("splits -o splits/test.csv", "in the input folder"),
        ("splits -o splits/test-answers.csv", "in the input folder"),
        ("quiz.csv -o link.csv", "replace an input"),
        ("quiz.csv -o facts.csv", "holds other data"),
        ("quiz.csv -o a.csv --html facts.csv", "holds other data"),
        ("quiz.csv -o a.csv --html facts.csv --knowledge facts.csv", "replace an input"),
        ("quiz.csv -o a.csv --html ./a.csv", "both"),
        ("quiz.csv -o a.csv --html splits", "holds other data"),
    ],
)
def test_predict_replaces_nothing_of_the_users(words, message, trained, whyqa_error):
    Path("link.csv").hardlink_to("quiz.csv")
    before = snapshot()
    assert message in whyqa_error("predict", trained(), *words.split())
    assert snapshot() == before


@pytest.mark.parametrize("output", ["a.csv", "a.jsonl"])
def test_predict_replaces_its_own_files(output, trained, whyqa_json):
    command = ["predict", trained(), "quiz.csv", "-o", output, "--html", "a.html", "--shard"]
    whyqa_json(*command, "0/30")
    before = snapshot()
    whyqa_json(*command, "1/30")
    assert {name for name, content in snapshot().items() if content != before[name]} == {output, "a.html"}


def test_a_failed_overwrite_leaves_the_earlier_run_and_a_good_one_keeps_the_users_files(
    train_options, whyqa_json, whyqa_error, monkeypatch
):
    command = ["train", *train_options, *SHORT, "--output_dir", "run", "--overwrite"]
    whyqa_json(*command)
    Path("run/notes.txt").write_text("mine")
    Path("long.csv").write_text(f"question,A,B,answer\nWhy?,a,b,A\n{'book ' * 200}?,a,b,A\n")
    before = snapshot("run")
    assert "row 3 is too long" in whyqa_error(*command, "--dataset", "long.csv")
    assert "replace an input" in whyqa_error(*command, "--knowledge", "run/_knowledge/0")
    assert snapshot("run") == before

    def fail(*args):
        raise RuntimeError("PytorchStreamWriter failed writing file data/0: file write failed")

    with monkeypatch.context() as patch:
        patch.setattr("whyqa.training.run.write_card", fail)
        assert "disk may be full" in whyqa_error(*command, "--model", "aks")
    assert {name: content for name, content in snapshot("run").items() if "_next" not in name} == before
    whyqa_json(*command, "--model", "termsum")
    assert AutoModel.from_pretrained("run").config.model_type == "termsum"
    assert Path("run/notes.txt").read_text() == "mine"
    assert [path.name for path in Path("run").glob("_*")] == ["_knowledge"]


def test_two_trainings_cannot_share_a_folder(train_options, whyqa_json, whyqa_error, monkeypatch):
    command, seen = ["train", *train_options, *SHORT, "--output_dir", "run", "--overwrite"], []
    monkeypatch.setattr("whyqa.training.run.write_card", lambda *args: seen.append(whyqa_error(*command)))
    assert main(command) == 0
    assert ["Another training is using run" in message for message in seen] == [True]


def test_a_studys_record_vouches_for_its_predictions_and_holds_no_path(
    train_options, whyqa_json, whyqa_error, tmp_path
):
    Path("study.yaml").write_text("seeds: [0]\nvariants: {a: {}}")
    command = ["study", "study.yaml", *train_options, *SHORT, "-o", "results", "--knowledge"]
    Path("results").mkdir()
    for name in ("table.md", "plot.png", "a-0.json", "a-0.jsonl"):
        Path("results", name).write_text("mine")
        assert "holds other data" in whyqa_error(*command, "facts.csv")
        Path("results", name).unlink()
    table = whyqa_json(*command, "facts.csv")["table"]
    record = Path("results/a-0.json").read_text()
    assert [text for text in (str(tmp_path.parent), "facts.csv") if text in record] == []
    assert whyqa_json(*command, Path("facts.csv").rename("moved.csv"))["table"] == table
    Path("edited.csv").write_text(HEADER + "a,likes,b\n")
    assert "other settings (knowledge)" in whyqa_error(*command, "edited.csv")
    Path("results/a-0.jsonl").write_text(Path("results/a-0.jsonl").read_text().partition("\n")[2])
    assert "is not the predictions" in whyqa_error(*command, "moved.csv", "--report")


def test_only_the_source_that_is_meant_goes_up(encoder, monkeypatch):
    for folder in ("open", "closed", "other"):
        Path(folder).mkdir()
        Path(folder, "facts.csv").write_text(f"{HEADER}{folder}word,likes,b\n")
    processor = whyqa.KnowledgeProcessor(encoder, ["closed/facts.csv", "open/facts.csv"])
    monkeypatch.setattr("whyqa.hub.publishing.upload", lambda folder, *args: b"".join(snapshot(folder).values()))
    model = lively_model("termsum", encoder)
    for meant in ("open/facts.csv", processor.retriever.sources[1].folder):
        uploaded = processor.push_to_hub("me/model", model, [meant])
        assert (b"openword" in uploaded, b"closedword" in uploaded) == (True, False)
    with pytest.raises(whyqa.InputError, match="does not hold the same facts"):
        processor.with_knowledge("closed/facts.csv").push_to_hub("me/model", model, ["other/facts.csv"])
    Path("facts.csv").unlink()
    with pytest.raises(whyqa.InputError, match="Several sources are called"):
        processor.push_to_hub("me/model", model, ["facts.csv"])


@pytest.mark.parametrize("path", [r"C:\Users\ann\encoder", r"\\server\share\encoder", r"models\mine", "/gone/encoder"])
def test_no_local_path_is_saved_from_any_system(path, encoder):
    whyqa.KnowledgeProcessor(encoder, keyword_encoder=path).save_pretrained("saved")
    assert json.loads(Path("saved/retrieval.json").read_text())["settings"]["keyword_encoder"] == "a local encoder"


def test_check_and_predict_find_a_late_long_question_at_once(trained, encoder, whyqa_error, monkeypatch):
    trained()  # training answers questions too, so it comes before the guard
    monkeypatch.setattr("whyqa.inference.answering.Answerer.__call__", lambda *args: pytest.fail("started"))
    for words, options in ((200, ["--encoder", encoder]), (200, ["--encoder", trained()]), (600, [])):
        Path("long.csv").write_text(Path("quiz.csv").read_text() + f"{'book ' * words}?,a,b,c,d,A\n")
        assert "row 152 is too long" in whyqa_error("check", "long.csv", *options)
    assert "row 152 is too long" in whyqa_error("predict", trained(), "long.csv", "-o", "a.csv")


@pytest.mark.parametrize("content", ['{"cut": ', "[]", "{}"])
def test_broken_json_in_a_model_is_named(content, trained, whyqa_error):
    shutil.copytree(trained(), "run", ignore=shutil.ignore_patterns("checkpoint-*"))
    for name in ("config", "processor_config", "retrieval", "tokenizer", "_knowledge/0/whyqa_index"):
        path = Path("run", f"{name}.json")
        whole = path.read_bytes()
        path.write_text(content)
        assert path.stem in whyqa_error("ask", "run", "Why?", "--choices", "a", "b")
        path.write_bytes(whole)


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files")
def test_a_write_that_fails_inside_a_library_gives_a_message(train_options):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (120_000, 120_000))"
    program = f"{limit}; import sys; from whyqa.cli import main; sys.exit(main())"
    command = [sys.executable, "-B", "-c", program, "train", *train_options, *SHORT, "--knowledge", "none"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "disk may be full" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
