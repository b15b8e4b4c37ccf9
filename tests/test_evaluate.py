"""`evaluate` on unanswerable rows and by a column, commands with no MODEL, and how an answer's notes are shown."""

import csv
import json

import datasets
import pytest

from whyqa.cli import main
from whyqa.hub.saved_folder import load_answerer
from whyqa.inference.answering import Answerer


def write_rows(path, rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.fixture(scope="module")
def rows(quiz):
    """Of 24 rows, the last six have no answer."""
    with quiz.open() as file:
        read = list(csv.DictReader(file))[:24]
    kinds = ["odd", "even"] * 9 + ["odd", "", "", "", "", ""]
    return [
        {**row, "answer": row["answer"] if place < 18 else "", "Kind of question": kind}
        for place, (row, kind) in enumerate(zip(read, kinds, strict=True))
    ]


def test_rows_with_no_answer_are_counted_apart(trained, rows, tmp_path, whyqa_json):
    answerable = whyqa_json("evaluate", trained(), write_rows(tmp_path / "a.csv", rows[:18]), "--evidence")
    blank = write_rows(tmp_path / "b.csv", rows[18:])
    whyqa_json("predict", trained(), blank, "-o", tmp_path / "b.jsonl")
    flags = [json.loads(line)["supported"] for line in (tmp_path / "b.jsonl").read_text().splitlines()]
    left = {"unanswerable": 6, "left_unsupported": flags.count(False) / 6}
    assert whyqa_json("evaluate", trained(), write_rows(tmp_path / "all.csv", rows)) == answerable | left
    assert whyqa_json("evaluate", trained(), blank) == dict.fromkeys(answerable) | {"n": 0} | left
    (tmp_path / "null.jsonl").write_text('{"question": "Why?", "choices": ["a", "b"], "answer": null}')
    assert whyqa_json("evaluate", trained(), tmp_path / "null.jsonl")["unanswerable"] == 1


@pytest.mark.parametrize("text", ["question,A,B\nWhy?,a,b\n", "question,A,B,label\nWhy?,a,b,-1\n"])
def test_absent_or_hidden_answers_are_not_unanswerable(text, tmp_path, whyqa_error):
    (tmp_path / "quiz.csv").write_text(text)
    assert "has no answers" in whyqa_error("evaluate", "no-model-is-loaded", tmp_path / "quiz.csv")


def test_each_group_scores_as_it_would_alone(trained, rows, tmp_path, whyqa_json, whyqa_error, capsys):
    command = ["evaluate", trained(), write_rows(tmp_path / "all.csv", rows), "--shuffled", "--by"]
    by = whyqa_json(*command, "kind_of_question")["by"]
    assert list(by) == ["", "even", "odd"]
    for kind, scores in by.items():
        alone = write_rows(tmp_path / "one.csv", [row for row in rows if row["Kind of question"] == kind])
        assert scores == whyqa_json("evaluate", trained(), alone, "--shuffled", "--evidence")
    datasets.Dataset.from_list(rows).save_to_disk(tmp_path / "saved")
    assert whyqa_json("evaluate", trained(), tmp_path / "saved", "--shuffled", "--by", "Kind of question")["by"] == by
    assert "no column 'sort'. Expected one of question, A, B, C, D, answer, Kind of" in whyqa_error(*command, "sort")
    assert main([*map(str, command), "Kind of question"]) == 0
    printed = capsys.readouterr().out
    blank, even, _ = (line.split() for line in printed.splitlines()[-3:])
    assert (blank[:3], even[:3]) == (["(blank)", "0", "-"], ["even", "9", f"{by['even']['accuracy']:.1%}"])
    assert "6 unanswerable questions" in printed


def test_the_model_may_be_left_out_and_flags_may_come_between(trained, quiz, facts, tmp_path, whyqa_json, monkeypatch):
    names = []

    def load(name, *args, **reading):
        names.append(name)
        return load_answerer(trained(), *args)

    monkeypatch.setattr("whyqa.hub.saved_folder.load_answerer", load)
    (few := tmp_path / "few.csv").write_text("\n".join(quiz.read_text().splitlines()[:4]))
    whyqa_json("ask", "Why?", "--choices", "a", "b", "--knowledge", facts)
    whyqa_json("predict", "--knowledge", facts, "-o", tmp_path / "out.csv", few)
    assert "supported" in whyqa_json("evaluate", few, "--knowledge", facts)
    assert "supported" not in whyqa_json("evaluate", "mine", "--batch_size", "4", few)
    whyqa_json("ask", "mine", "--choices", "a", "b", "--no_evidence", "Why?")
    assert names == [None, None, None, "mine", "mine"]


def test_what_is_missing_from_a_command_is_named(trained, quiz, facts, capsys, whyqa_error):
    for words in (["ask", "Why?", "--choices", "a", "b"], ["evaluate", quiz]):
        assert "Pass --knowledge" in whyqa_error(*words)
    for words, message in (
        (["evaluate", "--knowledge", facts, quiz], "required: questions"),
        (["ask", trained(), "--choices", "a", "b", "--knowledge", facts], "required: question"),
    ):
        with pytest.raises(SystemExit) as stopped:
            main(list(map(str, words)))
        assert stopped.value.code
        assert message in capsys.readouterr().err


def test_places_and_notes_are_shown_everywhere(trained, rows, tmp_path, whyqa_json, capsys, monkeypatch):
    ranked, place = Answerer.ranked, {"source": "stock.xlsx", "sheet": "Stock", "row": 4, "column": "Price"}
    notes = {
        "supported": False,
        "evidence": [{"text": "A fact", "effect": 0.5, **place, "repeats": [place | {"row": 9}]}],
        "taken_for": [{"written": "Bolt", "name": "Bolts"}],
        "reading": "the lowest price",
        "support_note": "It cannot tell.",
    }
    monkeypatch.setattr(Answerer, "ranked", lambda *a, **k: ([one | notes for one in own] for own in ranked(*a, **k)))
    quiz = write_rows(tmp_path / "quiz.csv", rows[:3])
    whyqa_json("predict", trained(), quiz, "-o", tmp_path / "out.csv", "--html", tmp_path / "page.html")
    assert whyqa_json("evaluate", trained(), quiz, "--evidence")["support_note"] == "It cannot tell."
    assert main(["ask", str(trained()), "Why?", "--choices", "a", "b"]) == 0
    for text in (capsys.readouterr().out, (tmp_path / "out.csv").read_text(), (tmp_path / "page.html").read_text()):
        assert text.count("It cannot tell.") == 1
        for part in ("stock.xlsx, sheet Stock, rows 4, 9, column Price", "Read as: the lowest price", "Bolts"):
            assert part in text
