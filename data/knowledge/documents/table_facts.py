"""Reads a document's tables as a workbook's sheets are read, and cites each fact's place in the document."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa

from ...io.cells import NumberedCells
from ...io.errors import InputError
from ...io.tables import Grid
from ..importers.table_file import read_grids
from ..index import Section
from ..triples import Triples
from .blocks import Block, Table
from .cutting import under_headings
from .headers import find_header


def _given_rows(rows: list[NumberedCells], strict: bool) -> list[NumberedCells]:
    return rows


def _facts(path: Path, grids: list[Grid]) -> Triples | None:
    try:
        triples = read_grids(path, grids)
    except InputError:  # their rows are still passages
        return None
    return triples if len(triples.table) else None


def table_facts(path: Path, blocks: Sequence[Block]) -> Triples | None:
    """None if no table can be read as facts."""
    grids = []
    lines, sections = [0], [Section()]  # by a number that runs through the rows of all the tables
    for headings, table in under_headings(blocks):
        if isinstance(table, Table) and (header_rows := find_header(table)[1]):
            rows = table.rows[header_rows.start :]
            numbered = list(enumerate((row.cells for row in rows), start=len(lines)))
            grids.append(Grid("".join(headings[-1:]), partial(_given_rows, numbered), is_sheet=True))
            lines += [row.line or 0 for row in rows]
            sections += [Section(headings, row.page) for row in rows]
    # Together first, since one table's dates may settle the order of day and month in another's.
    triples = _facts(path, grids) or _facts(path, [grid for grid in grids if _facts(path, [grid])])
    if triples is None:
        return None
    numbers = triples.table["row"].to_numpy()
    facts = triples.table.drop_columns("row").append_column("row", pa.array(np.array(lines, np.int32)[numbers]))
    readings = [reading for reading in triples.sheets if reading["read_as"] in ("rows", "triples")]
    for reading in readings:
        reading["heading"], reading["sheet"] = reading["sheet"], None
        reading["header_row"] = lines[reading.get("header_row") or 0] or None
    return replace(
        triples,
        table=facts,
        sections=[sections[number] for number in numbers.tolist()],
        table_columns=[(column._replace(sheet=None), notation) for column, notation in triples.table_columns],
        sheets=readings,
        warnings=[],  # they tell of what is left out, and the passages have all of it
    )
