"""Reads a table as people save it: any usual format and separator, a title above the header, empty rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from .cells import NumberedCells, Row, cell_text
from .delimited import DELIMITERS, delimited_rows
from .errors import InputError
from .files import text_encoding
from .header import header_key, position_names
from .records import MAX_LOADED_BYTES, RECORD_SUFFIXES, file_records, record_cells
from .workbooks import WORKBOOK_SUFFIXES, Sheet, read_sheets

_DELIMITED = (".csv", ".tsv", ".tab", ".txt")
TABLE_SUFFIXES = (*_DELIMITED, *WORKBOOK_SUFFIXES, *RECORD_SUFFIXES)
MAX_STREAMED_BYTES = 20 * 10**9
HEADER_SEARCH_ROWS = 50
_SAMPLE_ROWS = 2_000
_LONGEST_DEFAULT = 12  # what a template's unused row holds, such as its number
_RULE = re.compile(r":?[-=]{3,}:?|```\w*")  # a line drawn under a header, or a Markdown fence


class Layout(Protocol):
    @property
    def required(self) -> Sequence[str]:
        """The columns that a row may not stop short of. A row that has nothing in them is empty."""


type Recogniser[L: Layout] = Callable[[list[str]], L | None]
# For a table with no known header: from its first rows, the layout over `position_names` and the row where data starts.
type Guesser[L: Layout] = Callable[[list[NumberedCells]], tuple[L, int] | None]


class NoHeaderError(Exception):
    """No row is a header that the caller recognises. `found` describes the likeliest one."""

    def __init__(self, candidate: Sequence[str]) -> None:
        self.found = str([cell[:30] for cell in candidate if cell][:15]) if candidate else "no rows"


@dataclass(frozen=True)
class Table[L: Layout]:
    layout: L
    rows: Callable[[], Iterator[tuple[int, Row]]]  # each with its number, as a spreadsheet or editor shows it


@dataclass(frozen=True)
class Grid:
    """One way to see a file as cells: with one separator, or one of its sheets."""

    name: str
    rows: Callable[[bool], Iterable[NumberedCells]]  # its argument says whether bad quoting is an error
    is_sheet: bool = False

    def first_rows(self, count: int = _SAMPLE_ROWS) -> list[NumberedCells]:
        return list(
            islice(
                (
                    (number, cells)
                    for number, cells in self.rows(False)
                    if any(cells) and not cells[0].startswith("```")
                ),
                count,
            )
        )


def open_grids(path: Path) -> list[Grid]:
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return [Grid(sheet.name, partial(_sheet_rows, sheet), is_sheet=True) for sheet in read_sheets(path)]
    encoding = text_encoding(path)
    return [Grid(mark, partial(delimited_rows, path, encoding, mark)) for mark in DELIMITERS]


def _sheet_rows(sheet: Sheet, strict: bool) -> Iterable[NumberedCells]:
    return sheet.rows.items()


def filled_width(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def is_rule(cells: Iterable[str]) -> bool:
    return all(map(_RULE.fullmatch, filter(None, cells)))


def usual_width(rows: Sequence[NumberedCells]) -> tuple[int, int]:
    """The commonest number of filled cells above one, and how many rows have it."""
    widths = Counter(width for _, cells in rows if (width := filled_width(cells)) > 1)
    return max(widths.items(), key=lambda item: item[::-1], default=(0, 0))


def _grid_table[L: Layout](path: Path, grid: Grid, header: list[str], start: int, layout: L) -> Table[L]:
    """The rows from number `start` on."""
    keys = [header_key(column) for column in header]
    if repeated := [column for column in layout.required if keys.count(header_key(column)) > 1]:
        raise InputError(f"{path}, row {start - 1}: the header has two columns called {repeated[-1]!r}. Rename one.")
    width = max(place for place, column in enumerate(header) if column) + 1
    required = [header.index(column) for column in layout.required]
    shortest, first = max(required) + 1, min(required)

    def rows() -> Iterator[tuple[int, Row]]:
        for number, cells in grid.rows(True):
            if number < start or cells == header:
                continue
            if len(cells) != width or not cells[first] or cells[first][0] in ":-=`":  # most rows need none of this
                if grid.is_sheet:
                    # Past an empty column, a sheet holds only notes.
                    cells = [*cells[: width + 1], *[""] * (width - len(cells))]
                used = [cells[place] for place in required if place < len(cells) and cells[place]]
                is_blank = not used and all(len(cell) <= _LONGEST_DEFAULT for cell in cells)
                if is_blank or (used and is_rule(used)):
                    continue
                if len(cells) < shortest or any(cells[width:]):
                    raise InputError(
                        f"{path}, row {number}: expected {width} cells, as in the header, found {len(cells)}: "
                        f"{[cell[:30] for cell in cells[:15]]}. Quote text that holds the separator, leave unused "
                        "cells empty, and remove notes."
                    )
            yield number, dict(zip(header, cells, strict=False))

    return Table(layout, rows)


def find_table[L: Layout](
    path: Path, grids: list[Grid], recognise: Recogniser[L], guess: Guesser[L] | None
) -> Table[L]:
    tables = {}
    for grid in grids:
        for number, cells in grid.first_rows(HEADER_SEARCH_ROWS):
            if layout := recognise(cells):
                tables[grid.name] = _grid_table(path, grid, cells, number + 1, layout)
                break
    if len(tables) > 1 and grids[0].is_sheet:
        raise InputError(f"{path} has such a table on several sheets: {list(tables)}. Save the one to use by itself.")
    if tables:
        return next(iter(tables.values()))

    if not grids:
        raise NoHeaderError([])
    # The separator or sheet that gives the most rows of one width. Tabs and bars are seldom there by chance.
    samples = [(grid, grid.first_rows()) for grid in grids]
    grid, rows = max(reversed(samples), key=lambda sample: usual_width(sample[1])[1])
    if not grid.is_sheet and (whole := likeliest_grid(grids)) is not grid:  # its mark may lie within cells
        grid, rows = whole, whole.first_rows()
    if guess and (guessed := guess(rows)):
        if grid.is_sheet and sum(bool(guess(rows)) for _, rows in samples) > 1:
            raise InputError(f"{path} has several sheets, and none has a header. Save the one to use by itself.")
        layout, start = guessed
        header = position_names(max(len(cells) for number, cells in rows if number == start or grid.is_sheet))
        needed = max(int(column.split()[-1]) for column in layout.required)
        return _grid_table(path, grid, header if len(header) >= needed else position_names(needed), start, layout)
    width = usual_width(rows)[0]
    raise NoHeaderError(next((cells for _, cells in rows if filled_width(cells) >= width), []))


def record_table[L: Layout](
    records: Callable[[], Iterable[tuple[int, Any]]], where: str, recognise: Recogniser[L]
) -> Table[L]:
    """A table of rows with named fields, which may differ from row to row."""
    fields: dict[str, str] = {}
    for number, record in records():
        if not isinstance(record, Mapping):
            raise InputError(f"{where}, row {number}: expected an object with named fields, found {record!r:.60}.")
        if len({header_key(name) for name in record}) < len(record):
            record_keys = Counter(map(header_key, record))
            clashing = [name for name in record if record_keys[header_key(name)] > 1]
            fields |= {name: name for name in clashing}  # such as id and _id
        for name in record:
            fields.setdefault(header_key(name), name)
    if not (layout := recognise(list(dict.fromkeys(fields.values())))):
        raise NoHeaderError(list(fields.values()))

    def rows() -> Iterator[tuple[int, Row]]:
        for number, record in records():
            if any(value not in (None, "") for value in record.values()):
                yield number, {fields.get(name) or fields[header_key(name)]: value for name, value in record.items()}

    return Table(layout, rows)


def _require_table_file(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise InputError(f"Cannot read {path}. Expected a file that ends in {' '.join(TABLE_SUFFIXES)}.")
    limit = MAX_LOADED_BYTES if suffix in (*WORKBOOK_SUFFIXES, ".json") else MAX_STREAMED_BYTES
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path} has {size:,} bytes, and a {suffix} file may have {limit:,}. Split it.")


def _listed_rows(records: Callable[[], Iterable[tuple[int, object]]], strict: bool) -> Iterator[NumberedCells]:
    for number, cells in records():
        yield number, [cell_text(cell) for cell in (cells if isinstance(cells, list) else [cells])]


def open_table[L: Layout](path: Path, recognise: Recogniser[L], guess: Guesser[L] | None = None) -> Table[L]:
    """The header is the first row that `recognise` accepts. Where there is none, `guess` may do without."""
    _require_table_file(path)
    suffix = path.suffix.lower()
    if suffix not in RECORD_SUFFIXES:
        return find_table(path, open_grids(path), recognise, guess)
    records = partial(iter, list(file_records(path))) if suffix == ".json" else partial(file_records, path)
    if not isinstance(next(records(), (0, None))[1], list):
        return record_table(records, str(path), recognise)
    return find_table(path, [Grid("", partial(_listed_rows, records))], recognise, guess)


def table_grids(path: Path, most_records: int | None = None) -> list[Grid]:
    """Any table file as cells. The fields of records are a header, in row 0."""
    _require_table_file(path)
    if path.suffix.lower() not in RECORD_SUFFIXES:
        return open_grids(path)
    records = list(islice(file_records(path), most_records))
    if records and isinstance(records[0][1], list):
        return [Grid("", partial(_listed_rows, lambda: records))]
    named = [(number, record_cells(record)) for number, record in records]
    header = list(dict.fromkeys(name for _, cells in named for name in cells))
    rows = [(0, header), *((number, [cells.get(name, "") for name in header]) for number, cells in named)]
    return [Grid("", lambda strict: rows)]


def likeliest_grid(grids: Sequence[Grid]) -> Grid:
    """The separator that parts the most rows, since one inside cells is missing from the header."""

    def fit(grid: Grid) -> tuple[int, int]:
        widths = Counter(len(cells) for _, cells in grid.first_rows() if len(cells) > 1)
        return widths.total(), max(widths, key=widths.__getitem__, default=0)

    return max(reversed(grids), key=fit)
