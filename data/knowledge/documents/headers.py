"""Finds the header of a document's table."""

from collections import Counter

from ...io.tables import filled_width
from ..importers.wide_layout import find_blocks
from .blocks import Table

_SAMPLE = 30


def find_header(table: Table) -> tuple[list[str], range]:
    """Each column's name, and the places of the rows that give them. Both are empty if the table has no header."""
    sample = list(enumerate(row.cells for row in table.rows[:_SAMPLE]))
    first = next((place for place, cells in sample if filled_width(cells) > 1), None)
    if first is None or table.has_header is False:
        return [], range(0)
    if table.has_header and first and not sample[0][1][0] and filled_width(sample[first][1]) == 2:
        first = 0  # the corner over the rows' names is empty
    found = next(iter(find_blocks(sample, Counter())), None)
    if found and found.header_row == first + 1 and found.header != sample[first + 1][1]:
        return found.header, range(first, first + 2)
    if table.has_header or (found and found.header_row == first):
        return sample[first][1], range(first, first + 1)
    return [], range(0)
