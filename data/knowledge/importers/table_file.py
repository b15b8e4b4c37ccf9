"""A file of tables, each of which may hold triples, a row for each thing, or only notes."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from ...io.errors import InputError
from ...io.header import find_column
from ...io.records import RECORD_SUFFIXES
from ...io.tables import Grid, NoHeaderError, Table, filled_width, find_table, likeliest_grid, open_table, table_grids
from ...io.workbooks import WORKBOOK_SUFFIXES
from ..columns import Column, Notation
from ..quizzes import has_quiz_header
from ..triples import MAX_FACTS, SheetReading, Triples
from .cell_values import column_kind
from .notations import has_unformatted_dates
from .triple_layout import PARTS, TripleLayout, guess_triples, recognise_triples
from .triple_table import read_triples
from .wide_layout import Block, find_blocks, table_cells
from .wide_table import WideTable, wide_triples

NAME = "name"  # beside `PARTS`, the key for a naming column that the user chose
_VERB = re.compile(r"(?:is|was|has)\b.*|.*[ _](?:of|in|by|to|on|at|for|with)|[a-z]+(?<![su])s")
_NOTES = re.compile(r"read ?me|notes?|instructions?|about|cover|help", re.I)
_NAME_THE_PARTS = "--head_column, --relation_column and --tail_column, each a name or a position from 1"


class NoTableError(InputError):
    """The file is readable, and holds no table of knowledge."""


def _is_timetable(table: Table[TripleLayout]) -> bool:
    """Who, Type, From and To are headed like triples, but their ends are dates."""
    if not find_column([table.layout.head], ["from", "start"]):
        return False
    rows = [row for _, row in islice(table.rows(), 20)]
    ends = ([str(row.get(end) or "") for row in rows] for end in (table.layout.head, table.layout.tail))
    return any(len(row) > 3 for row in rows) and all(column_kind(end) in ("date", "time") for end in ends)


def _triples(path: Path, grids: list[Grid] | None, named: Mapping[str, str]) -> Triples | None:
    """From `grids`, or else from the whole file."""
    recognise, guess = partial(recognise_triples, named=named), partial(guess_triples, named=named)
    try:
        table = open_table(path, recognise, guess) if grids is None else find_table(path, grids, recognise, guess)
    except NoHeaderError as error:
        if not named:
            return None
        raise InputError(
            f"{path}: expected a header with the columns {', '.join(named.get(part, part) for part in PARTS)}, found "
            f"{error.found}. Add or rename the header, or run `whyqa index` with {_NAME_THE_PARTS}."
        ) from None
    return None if not named and _is_timetable(table) else read_triples(table, path)


def _may_be_triples(block: Block) -> bool:
    """Whether the supposed header may be the first of some facts, as its middle reads as a verb like those below."""
    if len(block.header) != 3 or not _VERB.fullmatch(block.header[1]):
        return False
    return 2 * sum(bool(_VERB.fullmatch("".join(cells[1:2]))) for _, cells in block.rows) > len(block.rows)


def _require_no_extra_cells(block: Block, where: str) -> None:
    width = len(block.header)
    for number, cells in block.rows:
        if any(cells[width:]):
            raise InputError(
                f"{where}, row {number}: expected {width} cells, as in the header, found {len(cells)}: "
                f"{[cell[:30] for cell in cells[:15]]}. Quote text that holds the separator, or add a header."
            )


def _on_sheet(triples: Triples, sheet: str) -> Triples:
    """Each relation stands for a column."""
    relations = pc.unique(triples.table["relation"])
    table = triples.table.append_column("column", pc.index_in(triples.table["relation"], relations))
    return replace(
        triples,
        table=table,
        table_columns=[(Column(relation, sheet), Notation()) for relation in relations.to_pylist()],
        sheets=[SheetReading(sheet=sheet, read_as="triples")],
    )


def _joined(parts: Sequence[Triples]) -> Triples:
    tables, columns = [], list[tuple[Column, Notation]]()
    for part in parts:
        places = pc.add(part.table["column"], pa.scalar(len(columns), pa.int32()))
        tables.append(part.table.select([*PARTS, "row"]).append_column("column", places))
        columns += part.table_columns
    return Triples(
        pa.concat_tables(tables, promote_options="permissive"),
        aliases=[alias for part in parts for alias in part.aliases],
        descriptive={relation for part in parts for relation in part.descriptive},
        columns=next((part.columns for part in parts if part.columns), None),
        left_out=dict(sum((Counter(part.left_out) for part in parts), Counter())),
        table_columns=columns,
        unlinkable=[name for part in parts for name in part.unlinkable],
        sheets=[sheet for part in parts for sheet in part.sheets],
    )


class _Reader:
    """Collects a file's tables, and what it leaves out."""

    def __init__(self, path: Path, name_column: str | None) -> None:
        self.path, self.name_column = path, name_column
        self.tables: list[WideTable | Triples] = []
        self.skipped: list[SheetReading] = []
        self.left_out: Counter[str] = Counter()
        self.errors: list[str] = []

    def _wide_tables(self, grid: Grid, sheet: str | None) -> list[WideTable]:
        where = f"{self.path}, sheet {sheet!r}" if sheet else str(self.path)
        rows, left_out, tables = list(grid.rows(True)), Counter[str](), []
        is_records = bool(rows) and rows[0][0] == 0
        if is_records:
            blocks = [Block(0, rows[0][1], [row for row in rows[1:] if any(row[1])])] * (filled_width(rows[0][1]) > 1)
        else:
            blocks = find_blocks(rows, left_out)
        for block in blocks:
            is_notes = sheet and _NOTES.fullmatch(sheet) and filled_width(block.header) < 3
            if not self.name_column and (is_notes or _may_be_triples(block)):
                left_out["cells under no header"] += sum(filled_width(cells) for _, cells in block.rows)
                continue
            if not sheet:
                _require_no_extra_cells(block, where)
            cells = table_cells(block, left_out, self.errors)
            if len(cells.columns) > 1:
                tables.append(WideTable(cells, block.header_row, where, sheet, self.name_column, self.path.stem))
        if tables:
            self.left_out += left_out
        return tables

    def read(self, grid: Grid, is_alone: bool) -> None:
        sheet = grid.name if grid.is_sheet else None
        first = grid.first_rows()
        if has_quiz_header(first, self.path.suffix.lower() in RECORD_SUFFIXES):
            self.skipped.append(SheetReading(sheet=sheet, read_as="questions"))
            return
        may_be_triples = not is_alone and not (self.name_column and any(self.name_column in row for _, row in first))
        if may_be_triples and (triples := _triples(self.path, [grid], {})):
            self.tables.append(_on_sheet(triples, grid.name))
        elif tables := self._wide_tables(grid, sheet):
            self.tables += tables
        elif first:
            self.skipped.append(SheetReading(sheet=sheet, read_as="notes"))

    def _no_table(self) -> InputError:
        if any(sheet["read_as"] == "questions" for sheet in self.skipped):
            return NoTableError(f"{self.path} holds questions or answers, and as knowledge it would give the key away.")
        if self.errors:
            return InputError(f"{self.path} has no values: {self.errors[0]}. Open it in a spreadsheet and save it.")
        return NoTableError(
            f"{self.path} holds no facts. Expected a header of two or more columns, with rows under it. Add a header, "
            f"or for a list of facts run `whyqa index` with {_NAME_THE_PARTS}."
        )

    def triples(self) -> Triples:
        if not self.tables:
            raise self._no_table()
        wide = [table for table in self.tables if isinstance(table, WideTable)]
        if self.name_column and not any(table.given for table in wide):
            found = [header for table in wide for header in table.cells.headers]
            raise InputError(f"{self.path} has no column {self.name_column!r} to name its rows. It has {found[:30]}.")
        read = iter(wide_triples(wide))
        whole = _joined([next(read) if isinstance(table, WideTable) else table for table in self.tables])
        if len(whole.table) > MAX_FACTS:
            raise InputError(f"{self.path} has more than {MAX_FACTS:,} facts, the limit. Split it into sources.")
        whole.sheets += self.skipped
        whole.left_out |= +(self.left_out + Counter({"cells with errors": len(self.errors)}))
        if self.skipped:
            names = ", ".join(f"{sheet['sheet']!r} ({sheet['read_as']})" for sheet in self.skipped)
            whole.warnings.append(f"left out these sheets: {names}")
        if self.errors:
            whole.warnings.append(f"left out cells with errors ({len(self.errors):,}). For one, {self.errors[0]}")
        whole.warnings += [
            f"the column {column.header!r} is read as numbers. If they are dates, format them as dates and save again"
            for table in wide
            for column in filter(has_unformatted_dates, table.columns)
        ]
        return whole


def read_grids(path: Path, grids: Sequence[Grid]) -> Triples:
    """Tables that were found in a file of another kind."""
    reader = _Reader(path, None)
    for grid in grids:
        reader.read(grid, is_alone=False)
    return reader.triples()


def read_table_file(path: Path, named: Mapping[str, str]) -> Triples:
    """`named` has the columns that the user chose: of `PARTS`, or `NAME`."""
    if NAME in named and len(named) > 1:
        raise InputError("A table has either a naming column, or a head, a relation and a tail. Give only one kind.")
    is_workbook = path.suffix.lower() in WORKBOOK_SUFFIXES
    sheets = [grid for grid in table_grids(path) if grid.first_rows(1)] if is_workbook else None
    is_alone = sheets is None or len(sheets) < 2
    if NAME not in named and (named or is_alone) and (triples := _triples(path, sheets, named)):
        return triples
    reader = _Reader(path, named.get(NAME))
    for grid in [likeliest_grid(table_grids(path))] if sheets is None else sheets:
        reader.read(grid, is_alone)
    return reader.triples()
