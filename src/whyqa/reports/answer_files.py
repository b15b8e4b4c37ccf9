"""Writes answers as JSON Lines or CSV, one at a time."""

import csv
import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TextIO

from ..data.io.errors import InputError
from ..data.io.files import PathLike, atomic_file
from ..data.io.replacing import first_line_has, require_own_file
from ..data.questions.record import Question
from ..outputs import Answer
from .wording import describe_places, reading_notes

Answered = Iterable[tuple[Question, Answer]]
_COLUMNS = ("id", "question", "answer", "expected", "result", "confidence", "supported", "evidence")
_HEADERS = (_COLUMNS, ("id", "question", "answer", "index", "label", "scores", "supported", "evidence"))  # and 0.1.0's
_KEYS = ("answer", "index", "scores", "supported", "evidence")
_FORMULA = re.compile(r"\s*[=+\-@]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def _as_text(text: str) -> str:
    """A spreadsheet would run text that starts like a formula, unless an apostrophe comes first."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _cells(question: Question, answer: Answer, is_first: bool) -> list[str]:
    label = answer.get("label")
    evidence = [f"{fact['text']} ({describe_places(fact)})" for fact in answer["evidence"]] + reading_notes(answer)
    if is_first and (note := answer.get("support_note")):
        evidence.append(note)
    return [
        answer.get("id", ""),
        question["question"],
        answer["answer"],
        "" if label is None else question["choices"][label],
        "" if label is None else "right" if label == answer["index"] else "wrong",
        f"{answer['scores'][answer['index']]:.0%}",  # a decimal point would be misread where commas are used
        {True: "yes", False: "no", None: ""}[answer["supported"]],
        "\n".join(evidence),
    ]


def _write_csv(file: TextIO, answered: Answered) -> None:
    file.write("\ufeff")  # without the mark, Excel does not read UTF-8
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for place, (question, answer) in enumerate(answered):
        writer.writerow(map(_as_text, _cells(question, answer, is_first=place == 0)))


def _write_lines(file: TextIO, answered: Answered) -> None:
    file.writelines(json.dumps(answer) + "\n" for _, answer in answered)


_WRITERS = {".csv": _write_csv, ".jsonl": _write_lines}


def _holds_answers(start: str) -> bool:
    header = start.partition("\n")[0]
    return header in ['"' + '","'.join(names) + '"' for names in _HEADERS] or first_line_has(*_KEYS)(start)


def require_answer_file(path: Path, inputs: Collection[PathLike]) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"Cannot write answers to {path}. Expected a name that ends in {' or '.join(_WRITERS)}.")
    require_own_file(path, _holds_answers, inputs)


def write_answers(path: Path, answered: Answered) -> None:
    """An earlier file at `path` stays whole until the last answer is written."""
    with atomic_file(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        _WRITERS[path.suffix.lower()](file, answered)
