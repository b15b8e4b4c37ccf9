"""Reads a table into question records. Every row is checked before any is used, and none is dropped."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import xxhash

from ..io.cells import Row
from ..io.errors import InputError
from ..io.records import RECORD_SUFFIXES
from ..io.tables import NoHeaderError, Table, open_table, record_table
from .answer_formats import ANSWER_FORMATS, MIXED
from .blocks import block_records, holds_blocks
from .choices import first_equal
from .layouts import Columns, QuestionLayout, guess_by_position, recognise
from .record import Question, make_question

_ROWS_NAMED = 5
_MEANINGS = {"letter": "letters", "text": "the choices' text", "from0": "counted from 0", "from1": "counted from 1"}


@dataclass
class _Problems:
    count: int = 0
    first: list[str] = field(default_factory=list)

    def add(self, number: int, problem: object) -> None:
        self.count += 1
        if len(self.first) < _ROWS_NAMED:
            self.first.append(f"  row {number}: {problem}")

    def error(self, where: str, fix: str) -> InputError:
        more = [f"  and {self.count - len(self.first):,} more"] if self.count > len(self.first) else []
        return InputError("\n".join([f"{where} has rows that cannot be read:", *self.first, *more, fix]))


def _label(answer_format: str, answer: str, letters: list[str], choices: list[str]) -> int | None:
    place = ANSWER_FORMATS[answer_format](answer, letters, choices)
    return None if place is None else first_equal(choices, place)


class QuestionReader:
    """Iterates over the records of one table, which it reads twice so that memory stays flat."""

    def __init__(self, open_rows: Callable[[], Table[QuestionLayout]], where: str, columns: Columns) -> None:
        self.where = where
        try:
            self._table = open_rows()
        except NoHeaderError as error:
            raise InputError(
                f"{where}: expected a header with a question column and choice columns (such as question, A, B, C, "
                f"answer), found {error.found}. Rename them, or name them with --question_column, --choice_columns "
                "and --answer_column, by name or by position from 1."
            ) from None
        self.layout = self._table.layout
        if len(self.layout.answers) > 1:
            self.layout = replace(self.layout, answers=sorted(self.layout.answers, key=self._is_empty)[:1])
        self.count = self.labelled = 0
        self.hides_answers = False
        self.answer_format, self.fingerprint = self._check(self._allowed_formats(columns.answer_format))

    @classmethod
    def from_file(cls, path: Path, columns: Columns) -> QuestionReader:
        has_named_fields = path.suffix.lower() in RECORD_SUFFIXES

        def open_rows() -> Table[QuestionLayout]:
            if path.suffix.lower() == ".txt" and not columns.names and holds_blocks(path):
                return record_table(
                    partial(block_records, path), str(path), lambda names: recognise(names, columns, True)
                )
            return open_table(
                path,
                lambda names: recognise(names, columns, has_named_fields),
                partial(guess_by_position, named=columns),
            )

        return cls(open_rows, str(path), columns)

    @classmethod
    def from_rows(cls, rows: Iterable[object], where: str, columns: Columns) -> QuestionReader:
        def open_rows() -> Table[QuestionLayout]:
            return record_table(lambda: enumerate(rows, 1), where, lambda header: recognise(header, columns, True))

        return cls(open_rows, where, columns)

    def _is_empty(self, column: str) -> bool:
        return all(row.get(column) in (None, "") for _, row in self._table.rows())

    def _allowed_formats(self, given: str | None) -> list[str]:
        if given and given not in ANSWER_FORMATS:
            raise InputError(f"answer_format must be letter, text, from0 or from1, found {given!r}.")
        if self.layout.answer in self.layout.choices:
            return ["text"]
        ruled_out = {None: None, 0: "from1", 1: "from0"}[self.layout.first_number]
        return [given] if given else [name for name in ANSWER_FORMATS if name != ruled_out]

    def _read(self, row: Row) -> tuple[Question, list[str], str]:
        fields, letters, answer = self.layout.read(row)
        question = make_question(fields)
        if answer == "-1" and answer not in question["choices"]:  # as Hub datasets mark a hidden answer
            answer, self.hides_answers = "", True
        return question, letters, answer

    def _check(self, formats: list[str]) -> tuple[str, str]:
        """The one way to read the answers that fits every row, and a hash of the records."""
        content = xxhash.xxh3_128()
        bad_rows, id_hashes = _Problems(), array("Q")
        misfits = {name: _Problems() for name in formats}
        readings = {name: xxhash.xxh3_64() for name in formats}
        for number, row in self._table.rows():
            try:
                question, letters, answer = self._read(row)
            except InputError as error:
                bad_rows.add(number, error)
                continue
            if question["id"]:
                id_hashes.append(xxhash.xxh3_64_intdigest(question["id"].encode()))
            self.count += 1
            self.labelled += bool(answer)
            content.update(repr((question["id"] or number, question, bool(answer))).encode())
            for name in formats if answer else ():
                label = _label(name, answer, letters, question["choices"])
                readings[name].update(f"{label},".encode())
                if label is None:
                    misfits[name].add(number, f"the answer {answer!r:.60} names none of its choices")
        if bad_rows.count:
            raise bad_rows.error(self.where, "Correct or remove them.")
        if not self.count:
            raise InputError(f"{self.where} holds no questions.")
        self._require_distinct_ids(np.array(id_hashes))
        fitting = [name for name in formats if not misfits[name].count]
        if not fitting:
            closest = min(misfits.values(), key=lambda problems: problems.count)
            raise closest.error(self.where, "Write every answer as a letter, as the choice's text, or as its number.")
        if len({readings[name].digest() for name in fitting}) > 1:
            fitting = [name for name in fitting if name != MIXED]
            meanings = " or ".join(_MEANINGS[name] for name in fitting)
            raise InputError(
                f"{self.where}: the answers in {self.layout.answer!r} could be {meanings}. "
                f"Say which with {' or '.join(f'--answer_format {name}' for name in fitting)}."
            )
        content.update(readings[fitting[0]].digest())
        return fitting[0], content.hexdigest()

    def _require_distinct_ids(self, hashes: np.ndarray) -> None:
        """Answers are matched to their questions by id."""
        if len(np.unique(hashes)) == len(hashes):
            return
        first_rows: dict[str | None, int] = {}
        repeats = _Problems()
        for number, row in self._table.rows():
            if (name := self._read(row)[0]["id"]) and first_rows.setdefault(name, number) != number:
                repeats.add(number, f"the id {name!r:.60} is repeated from row {first_rows[name]}")
        raise repeats.error(self.where, "Give each question its own id, or pass --id_column none to go by row.")

    def source_rows(self) -> Iterator[Row]:
        return (row for _, row in self._table.rows())

    def __iter__(self) -> Iterator[Question]:
        """A question without an id gets its row's number."""
        for number, row in self._table.rows():
            question, letters, answer = self._read(row)
            label = _label(self.answer_format, answer, letters, question["choices"]) if answer else None
            yield {**question, "id": question["id"] or str(number), "label": label}
