"""Finds the tables on a sheet: each one's header, and which rows below it are things."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from ...io.cells import ErrorCell, NumberedCells, one_line
from ...io.tables import HEADER_SEARCH_ROWS, filled_width, is_rule
from ..quantities import read_quantities
from ..units import read_units
from .cell_values import PLACEHOLDERS, cell_kind, column_kind

_SAMPLE = 200
_TOTAL = re.compile(r"(?:(?:grand|overall|sub)[- ]?)?(?:totals?|sum|average)(?: ?\(.*\))? ?:?", re.I)
_MAYBE_TOTAL = re.compile(r"\b(?:sub)?totals?\b|^all\b", re.I)
_ERRORS = frozenset("#DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL! #SPILL!".split())  # as a CSV file keeps them
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass
class Block:
    """A header and the rows under it, all as they were read."""

    header_row: int
    header: list[str]
    rows: list[NumberedCells]


@dataclass
class Cells:
    """A table by columns, in which a cell that says nothing is empty."""

    headers: list[str]
    row_numbers: list[int]
    columns: list[list[str]]


def _column(rows: Sequence[NumberedCells], place: int) -> list[str]:
    return [cells[place] for _, cells in rows if place < len(cells) and cells[place] not in PLACEHOLDERS]


def _is_period(cell: str) -> bool:
    return bool(_YEAR.fullmatch(cell)) or cell_kind(cell) in ("date", "time")


def _reads_as_header(cells: list[str], below: Sequence[NumberedCells]) -> bool:
    """Its cells are words, or periods over other values, and the rows below do not repeat them.

    A cell such as "24h" may head a column too, where more words stand over values.
    """
    below = [row for row in below if row[1] != cells]
    repeated = values = words_over_values = 0
    for place, cell in enumerate(cells):
        column = _column(below, place)
        if cell and cell_kind(cell) not in ("text", "yes or no"):
            is_step = cell.isdigit() and {str(int(cell) - 1), str(int(cell) + 1)} & set(cells)
            values += not (_is_period(cell) or is_step) or bool(column and not is_step and all(map(_is_period, column)))
        elif cell not in PLACEHOLDERS and cell_kind(cell) == "text":
            words_over_values += column_kind(column) != "text"
        repeated += cell in column
    return values < max(words_over_values, 1) and 3 * repeated < filled_width(cells)


def _has_words_over_values(cells: list[str], below: Sequence[NumberedCells]) -> int:
    """How many columns of values the row heads; 0 if it has a value or a gap in any of them."""
    valued = [place for place in range(len(cells)) if column_kind(_column(below, place)) != "text"]
    return len(valued) * all(cells[p] not in PLACEHOLDERS and cell_kind(cells[p]) == "text" for p in valued)


def _two_tiers(upper: list[str], lower: list[str]) -> list[str]:
    """A heading over several columns belongs to each: "2026" over "Sales" and "Costs"."""
    header, group = [], ""
    for above, cell in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        header.append(above if not cell or cell == above else f"{group} {cell}".strip())
    return header


def _with_units(block: Block) -> Block:
    """A first row that has only the units of columns of numbers belongs to the header."""
    _, cells = block.rows[0]
    units = {place: cell.strip("()[]") for place, cell in enumerate(cells) if cell not in PLACEHOLDERS}
    below = block.rows[1:_SAMPLE]
    if not units or any(cell_kind(unit) != "text" for unit in units.values()):
        return block
    if any(column_kind(_column(below, place)) == "text" for place in units) or not any(map(read_units, units.values())):
        return block
    header = [f"{cell} ({units[place]})" if place in units else cell for place, cell in enumerate(block.header)]
    return Block(block.header_row, header, block.rows[1:])


def _first_block(rows: list[NumberedCells]) -> Block | None:
    wide = [row for row in rows[: HEADER_SEARCH_ROWS + _SAMPLE] if filled_width(row[1]) > 1]
    filled = Counter(place for _, cells in wide for place, cell in enumerate(cells) if cell)
    used = {place for place, count in filled.items() if 2 * count >= len(wide)}
    for at, (number, cells) in enumerate(wide[:-1][:HEADER_SEARCH_ROWS]):
        (next_number, lower), below = wide[at + 1], wide[at + 2 :]
        is_fuller_below = any(cell and not above for above, cell in zip_longest(cells, lower))
        heads_values = is_fuller_below and _has_words_over_values(lower, below) and _reads_as_header(lower, below)
        named = list(filter(None, lower))
        if heads_values and next_number == number + 1 and (not lower[0] or len({*named, *cells[:1]}) <= len(named)):
            return Block(next_number, _two_tiers(cells, lower), [row for row in rows if row[0] > next_number])
        covered = sum(place in used for place, cell in enumerate(cells) if cell)
        is_label = next(filter(None, cells)).endswith(":") and filled_width(cells) == 2  # as in "Owner:", "Ina"
        if heads_values or is_label or 3 * covered < 2 * len(used):
            continue
        if _reads_as_header(cells, wide[at + 1 :]):
            return Block(number, cells, [row for row in rows if row[0] > number])
        if not is_fuller_below:
            break
    return None


def _stacked(block: Block) -> Iterator[Block]:
    """After a gap, words in the columns of values, or over them, begin another table."""
    start, header_row, header = 0, block.header_row, block.header
    rows = block.rows
    for at, ((before, earlier), (number, cells)) in enumerate(pairwise(rows), start=1):
        if (number == before + 1 and filled_width(earlier) > 1) or filled_width(cells) < 2 or cells == header:
            continue
        if any(cell and cell_kind(cell) != "text" for cell in cells):
            continue
        above, below = rows[max(start, at - 20) : at], [row for row in rows[at + 1 : at + 6] if row[1] != cells]
        if not below or any(cell in _column(above, place) for place, cell in enumerate(cells)):
            continue
        signs = _has_words_over_values(cells, above) + _has_words_over_values(cells, below)
        is_other_width = filled_width(cells) != filled_width(header) and all(
            filled_width(row) == filled_width(cells) for _, row in below[:2]
        )
        is_titled = filled_width(earlier) == 1 and filled_width(header) > 2
        shares_header = not set(filter(None, cells)).isdisjoint(header)
        if signs + is_other_width + is_titled + shares_header > 1 + (is_titled and not signs) and _reads_as_header(
            cells, below
        ):
            yield Block(header_row, header, rows[start:at])
            start, header_row, header = at + 1, number, cells
    yield Block(header_row, header, rows[start:])


def _side_by_side(rows: list[NumberedCells]) -> list[list[NumberedCells]]:
    """An empty column parts two tables where they differ in length and names follow it. Otherwise it is a space."""
    last = {place: number for number, cells in rows for place, cell in enumerate(cells) if cell}
    for gap in range(min(last, default=0) + 2, max(last, default=0) - 1):
        left, right = ([last[place] for place in last if (place < gap) == side] for side in (True, False))
        if gap in last or 0 <= max(left) - max(right) < 2:
            continue
        names = _column(rows, min(place for place in last if place > gap))
        if column_kind(names) == "text" and len(set(names)) == len(names):
            parts = (
                [(number, cells[part]) for number, cells in rows if any(cells[part])]
                for part in (slice(gap), slice(gap + 1, None))
            )
            return [table for part in parts for table in _side_by_side(part)]
    return [rows]


def find_blocks(rows: list[NumberedCells], left_out: Counter[str]) -> list[Block]:
    rows = [
        row
        for row in rows
        if (first := next(filter(None, row[1]), "")) and not (first[0] in ":-=`" and is_rule(row[1]))
    ]
    blocks: list[Block] = []
    for part in _side_by_side(rows):
        if block := _first_block(part):
            blocks += _stacked(_with_units(block))
        else:
            left_out["cells under no header"] += sum(filled_width(cells) for _, cells in part)
    return blocks


def _number(cell: str) -> float | None:
    return next((value.written for value in read_quantities(cell) if value.kind == "number"), None)


def _adds_up(cells: list[str], above: Sequence[NumberedCells]) -> bool:
    return len(above) > 1 and any(
        math.isclose(total, sum(_number(cell) or 0 for cell in _column(above, place)), rel_tol=1e-4)
        for place, cell in enumerate(cells)
        if (total := _number(cell))
    )


def _is_total(cells: list[str], kept: list[NumberedCells], since: int, is_last: bool) -> bool:
    """A film called Total Recall is no total: where the label leaves doubt, the numbers must add up."""
    label = next(filter(None, cells))
    if not (is_last or _TOTAL.fullmatch(label) or _MAYBE_TOTAL.search(label)):
        return False
    words = [cell for cell in cells if cell not in PLACEHOLDERS and _number(cell) is None]
    if len(words) > 1:
        return False
    if words and _TOTAL.fullmatch(words[0]):
        return True
    may_be = _MAYBE_TOTAL.search(words[0]) if words else not cells[0]
    return bool(may_be) and (_adds_up(cells, kept[since:]) or _adds_up(cells, kept))


def table_cells(block: Block, left_out: Counter[str], errors: list[str]) -> Cells:
    """Counts in `left_out` whatever is no part of the table, and adds to `errors` the cells that hold one."""
    kept: list[NumberedCells] = []
    since = 0
    last = next((number for number, cells in reversed(block.rows) if filled_width(cells) > 1), 0)
    for row in block.rows:
        number, cells = row
        if filled_width(cells) < 2:
            left_out["rows with only one cell"] += 1
        elif _is_total(cells, kept, since, number == last):
            left_out["rows of totals"] += 1
            since = len(kept)
        elif cells != block.header:
            kept.append(row)
    table = Cells([], [number for number, _ in kept], [])
    is_beyond = False
    width = max(place for place, cell in enumerate(block.header) if cell) + 1
    for place, column in enumerate(zip_longest(*(cells for _, cells in kept), fillvalue="")):
        is_beyond = is_beyond or (place >= width and not any(column))
        if is_beyond:
            left_out["cells under no header"] += filled_width(column)
            continue
        values = ["" if cell in PLACEHOLDERS else cell for cell in column]
        for at, cell in enumerate(column):
            if type(cell) is ErrorCell or cell in _ERRORS:
                errors.append(f"row {table.row_numbers[at]} holds {cell}" if cell in _ERRORS else cell)
                values[at] = ""
        if any(values):
            table.headers.append(one_line("".join(block.header[place : place + 1])) or f"column {place + 1}")
            table.columns.append(values)
    return table
