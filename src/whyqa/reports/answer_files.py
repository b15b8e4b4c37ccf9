"""Writes answers as JSON Lines or CSV, one at a time."""

import csv
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from ..data.io.errors import InputError
from ..data.io.files import atomic_file
from ..data.questions.record import Question
from ..outputs import Answer

Answered = Iterable[tuple[Question, Answer]]
_COLUMNS = ("id", "question", "answer", "index", "label", "scores", "supported", "evidence")
_FORMULA = re.compile(r"\s*[=+\-@]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def _cell(value: object) -> str:
    """A spreadsheet would run text that starts like a formula, unless an apostrophe comes first."""
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _write_csv(file: TextIO, answered: Answered) -> None:
    file.write("\ufeff")  # without the mark, Excel does not read UTF-8
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for question, answer in answered:
        writer.writerow(_cell(answer.get(column, question.get(column))) for column in _COLUMNS)


def _write_lines(file: TextIO, answered: Answered) -> None:
    file.writelines(json.dumps(answer) + "\n" for _, answer in answered)


_WRITERS = {".csv": _write_csv, ".jsonl": _write_lines}


def require_answer_file(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"Cannot write answers to {path}. Expected a name that ends in {' or '.join(_WRITERS)}.")


def write_answers(path: Path, answered: Answered) -> None:
    """An earlier file at `path` stays whole until the last answer is written."""
    with atomic_file(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        _WRITERS[path.suffix.lower()](file, answered)
