"""A table's columns, and how each writes its values."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .amounts import measured, only_decimal_mark
from .dates import only_day_first
from .quantities import Quantity, read_quantities
from .units import Unit, read_currency, read_units

_BRACKETED = re.compile(r"[(（\[](?:in )?([^)）\]]+)[)）\]]")
_SCALED = re.compile(r"(.*?) ?(['’]?000s?|k|thousands?|m|millions?|bn|billions?)", re.I)
_SCALES = {"m": 1e6, "b": 1e9}
# As the last word of a header, these say when or where, as in "Opening year" and "Checked in".
_NOT_UNITS = frozenset("year month week day hour minute second min in s h yard bar".split())
_WEIGHT = re.compile(r"weigh|mass|load", re.I)


class Column(NamedTuple):
    header: str  # as it was typed; the relation, for triples
    sheet: str | None = None
    subject: str = ""  # the header of the table's naming column; nothing for triples
    is_name: bool = False  # whether it identifies the row too, as a code does beside a name


class Notation(NamedTuple):
    """None is for what the cells do not tell."""

    day_first: bool | None = None
    decimal_mark: str | None = None


def notation_of(cells: Iterable[str]) -> Notation:
    """What the cells agree on."""
    orders, marks = set(), set()
    for cell in cells:
        orders.add(only_day_first(cell))
        if "," in cell or "." in cell:
            marks.add(only_decimal_mark(cell))
    orders.discard(None)
    marks.discard(None)
    return Notation(orders.pop() if len(orders) == 1 else None, marks.pop() if len(marks) == 1 else None)


def _scaled_unit(note: str) -> Unit | None:
    """As in "£m", "$000" and "thousands"."""
    if not (match := _SCALED.fullmatch(note)):
        return None
    unit = read_currency(match[1]) if match[1] else Unit("")
    return unit and unit._replace(factor=_SCALES.get(match[2][0].lower(), 1e3))


@lru_cache(maxsize=4096)
def header_unit(header: str) -> Unit | None:
    """The unit in "Floor area (sq m)", "Price £" or "weight_kg"."""
    words = header.replace("_", " ").split()
    endings = [" ".join(words[-count:]) for count in (2, 1) if len(words) > count]
    signs = [mark for mark in header if mark == "%" or (not mark.isalpha() and read_currency(mark))]
    notes = _BRACKETED.findall(header)
    for text in [*notes, *(ending for ending in endings if ending.lower() not in _NOT_UNITS), *signs]:
        if units := read_units(text.strip()):
            return units[-1] if _WEIGHT.search(header) else units[0]  # "pounds"
        if text in notes and (unit := _scaled_unit(text)):
            return unit
    return None


def cell_quantity(cell: str, header: str, notation: Notation) -> Quantity | None:
    """None for text, and for a date whose order is not known."""
    readings = read_quantities(cell, notation.day_first, notation.decimal_mark or ".")
    if not readings or (len(readings) > 1 and readings[0].kind == "date"):
        return None
    value = readings[-1] if readings[0].kind == "number" and _WEIGHT.search(header) else readings[0]
    if value.kind != "number" or value.unit or not (unit := header_unit(header)):
        return value
    value = measured(value.written, unit)
    return value if unit.name else value._replace(written=value.amount)
