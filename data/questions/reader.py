"""Reads a table into question records. Every row is checked before any is used, and none is dropped."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import xxhash

from ..io.errors import InputError
from ..io.tables import NoHeaderError, Row, Table, open_table, record_table
from .answer_formats import ANSWER_FORMATS, MIXED
from .layouts import Columns, QuestionLayout, recognise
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
                "and --answer_column."
            ) from None
        self.layout = self._table.layout
        self.count = self.labelled = 0
        self.answer_format, self.fingerprint = self._check(self._allowed_formats(columns.answer_format))

    @classmethod
    def from_file(cls, path: Path, columns: Columns) -> "QuestionReader":
        is_nested = path.suffix.lower() in (".json", ".jsonl", ".ndjson", ".parquet")
        return cls(lambda: open_table(path, lambda header: recognise(header, columns, is_nested)), str(path), columns)

    @classmethod
    def from_rows(cls, rows: Iterable[object], where: str, columns: Columns) -> "QuestionReader":
        def open_rows() -> Table[QuestionLayout]:
            return record_table(lambda: enumerate(rows, 1), where, lambda header: recognise(header, columns, True))

        return cls(open_rows, where, columns)

    def _allowed_formats(self, given: str | None) -> list[str]:
        if given and given not in ANSWER_FORMATS:
            raise InputError(f"answer_format must be letter, text, from0 or from1, found {given!r}.")
        ruled_out = {None: None, 0: "from1", 1: "from0"}[self.layout.first_number]
        return [given] if given else [name for name in ANSWER_FORMATS if name != ruled_out]

    def _read(self, row: Row) -> tuple[Question, list[str], str]:
        fields, letters, answer = self.layout.read(row)
        question = make_question(fields)
        # Hub datasets mark a hidden answer with -1.
        return question, letters, "" if answer == "-1" and answer not in question["choices"] else answer

    def _check(self, formats: list[str]) -> tuple[str, str]:
        """The one way to read the answers that fits every row, and a hash of the records."""
        content = xxhash.xxh3_128()
        bad_rows = _Problems()
        misfits = {name: _Problems() for name in formats}
        readings = {name: xxhash.xxh3_64() for name in formats}
        for number, row in self._table.rows():
            try:
                question, letters, answer = self._read(row)
            except InputError as error:
                bad_rows.add(number, error)
                continue
            self.count += 1
            self.labelled += bool(answer)
            content.update(repr((question["id"] or number, question, bool(answer))).encode())
            for name in formats if answer else ():
                label = ANSWER_FORMATS[name](answer, letters, question["choices"])
                readings[name].update(f"{label},".encode())
                if label is None:
                    misfits[name].add(number, f"the answer {answer!r:.60} names none of its choices")
        if bad_rows.count:
            raise bad_rows.error(self.where, "Correct or remove them.")
        if not self.count:
            raise InputError(f"{self.where} holds no questions.")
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

    def __iter__(self) -> Iterator[Question]:
        """A question without an id gets its row's number."""
        for number, row in self._table.rows():
            question, letters, answer = self._read(row)
            label = ANSWER_FORMATS[self.answer_format](answer, letters, question["choices"]) if answer else None
            yield {**question, "id": question["id"] or str(number), "label": label}
