"""What a source of questions holds beyond their records: its other columns, and whether it has one for answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..io.cells import Row, cell_text
from ..io.errors import InputError
from ..io.header import named_column
from .benchmarks import find_benchmark, read_fold
from .layouts import Columns
from .splits import QuestionSource, open_readers


@dataclass(frozen=True)
class SourceRows:
    where: str
    rows: Callable[[], Iterable[Row]]  # one for each question, in order
    has_answer_column: bool  # so that a row with no answer has none, rather than one that is not told

    @classmethod
    def open(cls, source: QuestionSource, split: str, fold: int | None, columns: Columns) -> SourceRows:
        if benchmark := find_benchmark(source):
            questions = (benchmark.read() if fold is None else read_fold(source, fold))[split]
            return cls(str(source), lambda: questions, benchmark.is_unanswerable)
        reader = open_readers(source, columns)[split]
        return cls(reader.where, reader.source_rows, bool(reader.layout.answer) and not reader.hides_answers)

    def column(self, name: str) -> list[str]:
        """Each question's cell in the column with this name, or at this position from 1."""
        header = list(dict.fromkeys(key for row in self.rows() for key in row))
        if not (column := named_column(header, name)):
            raise InputError(f"{self.where} has no column {name!r}. Expected one of {', '.join(filter(None, header))}.")
        return [cell_text(row.get(column)) for row in self.rows()]
