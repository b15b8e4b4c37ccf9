"""Settles each column's order of day and month, and its decimal mark."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...io.errors import InputError
from ..columns import Notation, notation_of
from ..dates import only_day_first
from ..quantities import read_quantities
from .cell_values import Kind

_DAY_FIRST = re.compile(r"\bdd?[-/.]mm?\b|day first", re.I)
_MONTH_FIRST = re.compile(r"(?<![-/.])\bmm?[-/.]dd?\b|month first", re.I)
_NUMERIC_DATE = re.compile(r"\d\d?([-/.])\d\d?\1\d\d")
_DATED = re.compile(r"(?<!to )\bdate\b", re.I)
_DAY_COUNT = re.compile(r"[2-6]\d{4}(?:\.\d+)?")  # since 1900, as spreadsheets keep dates
_MOST_NUMBERS = 5_000


class ValueColumn(NamedTuple):
    where: str
    header: str
    kind: Kind
    values: Sequence[str]


def has_unformatted_dates(column: ValueColumn) -> bool:
    numbers = filter(None, column.values)
    return column.kind == "number" and bool(_DATED.search(column.header)) and all(map(_DAY_COUNT.fullmatch, numbers))


def _own_notation(column: ValueColumn) -> Notation:
    if column.kind == "number":
        marked = [value for value in column.values if "," in value or "." in value]
        return Notation(None, notation_of(marked[:: len(marked) // _MOST_NUMBERS + 1]).decimal_mark)
    if _DAY_FIRST.search(column.header) or _MONTH_FIRST.search(column.header):
        return Notation(bool(_DAY_FIRST.search(column.header)))
    return Notation(notation_of(set(filter(_NUMERIC_DATE.match, column.values))).day_first)


def _day_first(column: ValueColumn, elsewhere: bool | None) -> bool | None:
    """For a column of dates that does not tell its own order."""
    dates = list(dict.fromkeys(filter(_NUMERIC_DATE.match, column.values)))
    unclear = next((date for date in dates if len(read_quantities(date)) > 1), None)
    is_mixed = any(only_day_first(date) is not None for date in dates)
    if unclear is None or (elsewhere is not None and not is_mixed):
        return elsewhere
    if "." in unclear[:3] and not is_mixed:
        return True  # no country writes the month first between dots
    cause = "has dates in both orders" if is_mixed else "could have the day or the month first"
    raise InputError(
        f"{column.where}: the column {column.header!r} {cause}, so {unclear} is unclear. Add (day first) or "
        "(month first) to its header, or write its dates like 2027-03-04."
    )


def settle_notations(columns: Sequence[ValueColumn]) -> list[Notation]:
    """A column that does not tell follows the rest of its file, if that agrees."""
    own = list(map(_own_notation, columns))
    orders = {notation.day_first for notation in own} - {None}
    order = orders.pop() if len(orders) == 1 else None
    mark = "," if {notation.decimal_mark for notation in own} - {None} == {","} else "."
    return [
        Notation(
            _day_first(column, order) if day_first is None and column.kind == "date" else day_first,
            decimal_mark or mark,
        )
        for column, (day_first, decimal_mark) in zip(columns, own, strict=True)
    ]
