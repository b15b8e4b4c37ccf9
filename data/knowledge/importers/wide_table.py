"""Tables with a row for each thing and a column for each property. Each value in a cell is a fact."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from ...io.cells import one_line
from ...io.header import named_column
from ..columns import Column, Notation
from ..triples import MAX_NAME_LENGTH, SENSE_MARK, ColumnReading, SheetReading, Triples, relation_words
from ..values import name_key
from .cell_values import column_kind, split_cells
from .naming import choose_naming, header_words, topic
from .notations import ValueColumn, settle_notations
from .wide_layout import Cells

UNNAMED = "row"  # the subject of a table that has no naming column


class WideTable:
    def __init__(
        self, cells: Cells, header_row: int, where: str, sheet: str | None, name_column: str | None, stem: str
    ) -> None:
        """`stem` is the file's name, which says what the rows are where no sheet's name does."""
        self.cells, self.header_row, self.sheet = cells, header_row, sheet
        self.splits = [split_cells(*column) for column in zip(cells.headers, cells.columns, strict=True)]
        self.columns = []
        for header, column, split in zip(cells.headers, cells.columns, self.splits, strict=True):
            values = [value for cell in column for value in split.get(cell, (cell,))] if split else column
            self.columns.append(ValueColumn(where, header, column_kind(values), values))
        self.given = named_column(cells.headers, name_column) if name_column else None
        self.naming = choose_naming(cells, [column.kind for column in self.columns], sheet or stem, self.given)
        self.subject = " and ".join(cells.headers[place] for place in self.naming.places) or UNNAMED
        self.stated = [place for place in range(len(self.columns)) if [place] != self.naming.places]
        self.topic = topic(self.subject) or header_words(sheet or "")
        parts = [cells.columns[place] for place in self.naming.places] or [[""] * len(cells.row_numbers)]
        self.names = [one_line(" ".join(name)) for name in zip(*parts, strict=True)]
        self.is_numbered = any(self.names) and all(name.isdigit() for name in self.names if name)

    def namesakes(self) -> dict[int, int]:
        """For each row whose name is also another thing's, the first row about its own thing.

        Rows are about one thing unless they disagree in some column.
        """
        if len(self.columns) == 2:
            return {}
        by_name = defaultdict(list)
        for row, name in enumerate(self.names):
            by_name[name_key(name)].append(row)
        firsts: dict[int, int] = {}
        for name, rows in by_name.items():
            if name and len(rows) > 1:
                others = [self.cells.columns[place] for place in self.stated]
                if any(len({column[row].lower() for row in rows} - {""}) > 1 for column in others):
                    seen: dict[tuple[str, ...], int] = {}
                    firsts |= {row: seen.setdefault(tuple(column[row] for column in others), row) for row in rows}
        return firsts

    def reading(self) -> SheetReading:
        return SheetReading(
            sheet=self.sheet,
            read_as="rows",
            header_row=self.header_row or None,
            rows=len(self.names),
            named_by=self.subject if self.naming.places else None,
            columns=[
                ColumnReading(
                    header=self.columns[place].header,
                    kind="name" if place in self.naming.further else self.columns[place].kind,
                    has_lists=any(len(values) > 1 for values in self.splits[place].values()),
                )
                for place in self.stated
            ],
        )


def _heads(table: WideTable, place: int, number_sense: str, unlinkable: list[str]) -> list[str]:
    heads, namesakes = [], table.namesakes()
    for row, (name, number) in enumerate(zip(table.names, table.cells.row_numbers, strict=True)):
        if not name:
            heads.append(f"{UNNAMED} {number}{SENSE_MARK}{place}.{row}")
        else:
            heads.append(f"{name}{SENSE_MARK}{place}.{namesakes[row]}" if row in namesakes else name + number_sense)
        if not name or len(name) > MAX_NAME_LENGTH:
            unlinkable.append(heads[-1])
    return heads


def _column_facts(table: WideTable, place: int, heads: list[str], number_sense: str) -> tuple[list[int], list[str]]:
    """The row and the tail of each."""
    rows, tails, split = [], [], table.splits[place]
    for row, cell in enumerate(table.cells.columns[place]):
        for value in split.get(cell, (cell,)) if cell else ():
            tail = value + number_sense if number_sense and value.isdigit() else value
            # The branch Orvan may be in the district Orvan, and a graph drops a fact that joins a node to itself.
            is_loop = len(tail) == len(heads[row]) and name_key(tail) == name_key(heads[row])
            rows.append(row)
            tails.append(f"{value}{SENSE_MARK}=" if is_loop else tail)
    return rows, tails


def wide_triples(tables: Sequence[WideTable]) -> list[Triples]:
    """The facts of each of one file's tables, row by row."""
    notations = iter(settle_notations([table.columns[place] for table in tables for place in table.stated]))
    # Order 3 is not the number 3, nor customer 3. A column means it only if its header speaks of orders.
    topics = list(dict.fromkeys(table.topic for table in tables if table.is_numbered))
    senses = {words: f"{SENSE_MARK}#{place}" for place, words in enumerate(topics)}
    parts = []
    for at, table in enumerate(tables):
        unlinkable: list[str] = []
        heads = _heads(table, at, senses[table.topic] if table.is_numbered else "", unlinkable)
        head_array, numbers = pa.array(heads, pa.string()), np.array(table.cells.row_numbers, np.int32)
        pieces = []
        columns: list[tuple[Column, Notation]] = []
        for place in table.stated:
            header = table.columns[place].header
            words = topic(header)
            rows, tails = _column_facts(table, place, heads, senses.get(words, "") if words else "")
            unlinkable += [tail for tail in tails if len(tail) > MAX_NAME_LENGTH]
            piece = {
                "head": head_array.take(pa.array(rows, pa.int64())),
                "relation": pa.repeat(relation_words(header) or header, len(rows)),
                "tail": pa.array(tails, pa.string()),
                "row": numbers[rows],
                "column": np.full(len(rows), len(columns), np.int32),
            }
            pieces.append(pa.table(piece))
            columns.append((Column(header, table.sheet, table.subject, place in table.naming.further), next(notations)))
        facts = pa.concat_tables(pieces).sort_by("row")
        parts.append(Triples(facts, table_columns=columns, unlinkable=unlinkable, sheets=[table.reading()]))
    return parts
