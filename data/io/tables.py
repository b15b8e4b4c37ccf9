"""Reads a table as people save it: any usual format and separator, a title above the header, empty rows."""

import csv
import datetime
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from .errors import InputError
from .files import reading_text

_DELIMITED = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xls", ".ods")
TABLE_SUFFIXES = (*_DELIMITED, *_WORKBOOKS, ".json", ".jsonl", ".ndjson", ".parquet")
MAX_STREAMED_BYTES = 20 * 10**9
MAX_LOADED_BYTES = 500 * 10**6  # workbooks and .json files, which are read whole
_HEADER_SEARCH_ROWS = 50

Row = Mapping[str, Any]  # cells, or whatever JSON, Parquet or a dataset holds


class Layout(Protocol):
    @property
    def required(self) -> Sequence[str]:
        """The columns that a row may not stop short of."""


L = TypeVar("L", bound=Layout)


class NoHeaderError(Exception):
    """No row is a header that the caller recognises. `found` describes the likeliest one."""

    def __init__(self, candidate: Sequence[str]) -> None:
        self.found = str([cell[:30] for cell in candidate[:15]]) if candidate else "no rows"


@dataclass(frozen=True)
class Table(Generic[L]):
    layout: L
    rows: Callable[[], Iterator[tuple[int, Row]]]  # each with its number, as a spreadsheet or editor shows it


@lru_cache(maxsize=4096)
def header_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def find_column(header: Iterable[str], names: Iterable[str]) -> str | None:
    """The column with the earliest of `names`, in any case and spacing."""
    columns = {header_key(column): column for column in header}
    return next((columns[key] for key in map(header_key, names) if key in columns), None)


def one_line(text: str) -> str:
    return " ".join(text.split())


def cell_text(value: object) -> str:
    """A cell as it was typed: 7, not 7.0. Words such as NA and None stay text."""
    if isinstance(value, str):
        return value.strip()
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)


def _delimited_cells(path: Path, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    with reading_text(path, newline="") as file:
        # Tab-separated files are seldom quoted, so a quotation mark inside one is only text.
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict and delimiter != "\t")
        number = 0
        try:
            for number, cells in enumerate(reader, start=1):  # noqa: B007
                yield [cell.strip() for cell in cells]
        except csv.Error as error:
            if strict:
                raise InputError(f"{path}, row {number + 1}: {error}. Check the row's quotation marks.") from None


def _workbook_sheets(path: Path) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as book:
            sheets = {
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in book.sheet_names
            }
    except CalamineError as error:
        raise InputError(f"{path} is not a readable workbook: {error}. Save it again.") from None
    return {name: [[cell_text(cell) for cell in cells] for cells in rows] for name, rows in sheets.items()}


def _grids(path: Path) -> dict[str, Callable[[bool], Iterable[list[str]]]]:
    """Each way to see the file as a grid of cells: by separator, or by sheet."""
    if path.suffix.lower() in _WORKBOOKS:
        return {name: lambda strict, rows=rows: rows for name, rows in _workbook_sheets(path).items()}  # type: ignore[misc]
    return {mark: lambda strict, mark=mark: _delimited_cells(path, mark, strict) for mark in ",;\t|"}  # type: ignore[misc]


def first_rows(path: Path, count: int = _HEADER_SEARCH_ROWS) -> Iterator[tuple[str, list[list[str]]]]:
    """The first rows under each separator or sheet. Formats with named fields have none."""
    if path.suffix.lower() in (*_DELIMITED, *_WORKBOOKS):
        for name, cells in _grids(path).items():
            yield name, list(islice(cells(False), count))


def _grid_table(
    path: Path, grid: Callable[[bool], Iterable[list[str]]], header: list[str], skip: int, layout: L
) -> Table[L]:
    keys = [header_key(column) for column in header]
    if repeated := [column for column in layout.required if keys.count(header_key(column)) > 1]:
        raise InputError(f"{path}, row {skip}: the header has two columns called {repeated[0]!r}. Rename one.")
    width = max(place for place, column in enumerate(header) if column) + 1
    shortest = max(map(header.index, layout.required)) + 1

    def rows() -> Iterator[tuple[int, Row]]:
        for number, cells in islice(enumerate(grid(True), start=1), skip, None):
            if not any(cells) or (skip and cells == header):
                continue
            if len(cells) < shortest or any(cells[width:]):
                raise InputError(
                    f"{path}, row {number}: expected {width} cells, as in the header, found {len(cells)}: "
                    f"{[cell[:30] for cell in cells[:15]]}. Quote text that holds the separator, leave unused cells "
                    "empty, and remove notes."
                )
            yield number, dict(zip(header, cells, strict=False))

    return Table(layout, rows)


def _open_grid(
    path: Path, recognise: Callable[[list[str]], L | None], assumed: tuple[str, list[str]] | None
) -> Table[L]:
    grids = _grids(path)
    if assumed and (layout := recognise(assumed[1])):
        return _grid_table(path, grids[assumed[0]], assumed[1], 0, layout)
    tables = {}
    widest: list[str] = []
    for name, grid in grids.items():
        for number, cells in enumerate(islice(grid(False), _HEADER_SEARCH_ROWS), start=1):
            if layout := recognise(cells):
                tables[name] = _grid_table(path, grid, cells, number, layout)
                break
            widest = max(widest, [cell for cell in cells if cell], key=len) if number <= 5 else widest
    if not tables:
        raise NoHeaderError(widest)
    if len(tables) > 1 and path.suffix.lower() in _WORKBOOKS:
        raise InputError(f"{path} has such a table on several sheets: {list(tables)}. Save the one to use by itself.")
    return next(iter(tables.values()))


def _parse_json(text: str, path: Path, first_line: int) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, row {first_line + error.lineno - 1}: not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise InputError(f"{path}, row {first_line}: the JSON is nested too deeply.") from None


def _records(path: Path) -> Iterator[tuple[int, object]]:
    if path.suffix.lower() == ".parquet":
        from pyarrow import ArrowInvalid, parquet

        try:
            batches = parquet.ParquetFile(path).iter_batches(1024)
            yield from enumerate((row for batch in batches for row in batch.to_pylist()), start=1)
        except ArrowInvalid as error:
            raise InputError(f"{path} is not a readable Parquet file: {error}") from None
        return
    with reading_text(path) as file:
        # `datasets` and pandas write JSON Lines under the name .json.
        if path.suffix.lower() == ".json" and not re.match(r"\s*\{.*\}\s*\n\s*\{", text := file.read()):
            content = _parse_json(text, path, 1)
            if isinstance(content, dict):
                lists = [v for v in content.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
                content = lists[0] if len(lists) == 1 and "question" not in content else [content]
            yield from enumerate(content if isinstance(content, list) else [content], start=1)
            return
        file.seek(0)
        for number, line in enumerate(file, start=1):
            if line.strip():
                yield number, _parse_json(line.rstrip(), path, number)


def record_table(
    records: Callable[[], Iterable[tuple[int, Any]]], where: str, recognise: Callable[[list[str]], L | None]
) -> Table[L]:
    """A table of rows with named fields, which may differ from row to row."""
    fields: dict[str, str] = {}
    for number, record in records():
        if not isinstance(record, Mapping):
            raise InputError(f"{where}, row {number}: expected an object with named fields, found {record!r:.60}.")
        for name in record:
            fields.setdefault(header_key(name), name)
    if not (layout := recognise(list(fields.values()))):
        raise NoHeaderError(list(fields.values()))
    return Table(layout, lambda: ((n, {fields[header_key(k)]: v for k, v in row.items()}) for n, row in records()))


def open_table(
    path: Path, recognise: Callable[[list[str]], L | None], assumed: tuple[str, list[str]] | None = None
) -> Table[L]:
    """The header is the first row that `recognise` accepts. `assumed` gives a headerless file's grid and columns."""
    suffix = path.suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise InputError(f"Cannot read {path}. Expected a file that ends in {' '.join(TABLE_SUFFIXES)}.")
    limit = MAX_LOADED_BYTES if suffix in (*_WORKBOOKS, ".json") else MAX_STREAMED_BYTES
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path} has {size:,} bytes, and a {suffix} file may have {limit:,}. Split it.")
    if suffix in (*_DELIMITED, *_WORKBOOKS):
        return _open_grid(path, recognise, assumed)
    return record_table(lambda: _records(path), str(path), recognise)
