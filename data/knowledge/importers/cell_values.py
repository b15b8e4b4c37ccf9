"""What a column's cells hold: nothing, one value or several, and of which kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Literal

from ...io.cells import one_line
from ..quantities import read_quantities, read_truth

Kind = Literal["text", "number", "date", "time", "yes or no"]

# NA and None are not here: they are Namibia's code, and an answer.
PLACEHOLDERS = frozenset("- -- --- – — . ? ?? n/a N/A N/a n.a. N.A. #N/A null NULL NaN (blank)".split()) | {""}
_SEPARATOR = re.compile(r"[;|\n](?![^()]*\))")
_COMMA = re.compile(r",(?!\d{3}\b)(?![^()]*\))(?: and )?")
_BULLET = re.compile(r"^[-•*] ")
_ADDRESS = re.compile(r"address|location", re.I)
_PLURAL = re.compile(r"(?<!note|ment|mark|tail)(?<![su])s$|\(s\)$", re.I)
_MOST_WORDS = 8  # in one of several values; more make a clause
_SAMPLE = 200


def sample(cells: Sequence[str]) -> list[str]:
    """Filled cells from the whole length of a column."""
    filled = list(filter(None, cells))
    return filled[:: len(filled) // _SAMPLE + 1]


def cell_kind(cell: str) -> Kind:
    if readings := read_quantities(cell):
        return readings[0].kind
    return "text" if read_truth(cell) is None else "yes or no"


def column_kind(cells: Sequence[str]) -> Kind:
    """The kind of more than half of the cells."""
    kinds = Counter(map(cell_kind, sample(cells)))
    return next((kind for kind, count in kinds.items() if 2 * count > kinds.total()), "text")


def _split(cell: str, separator: re.Pattern[str]) -> list[str]:
    parts = [_BULLET.sub("", one_line(part)) for part in separator.split(cell)]
    if len(parts) == 1 or (not re.search(r"[|\n]", cell) and any(part.count(" ") >= _MOST_WORDS for part in parts)):
        return [one_line(cell)]
    return list(dict.fromkeys(part for part in parts if part not in PLACEHOLDERS))


def _lists_with_commas(header: str, cells: Collection[str]) -> bool:
    """In lists an item turns up alone or in another place, which the parts of "Voss, Ina" and "Orvan, Brin" do not."""
    with_commas = [cell for cell in cells if "," in cell]
    if not with_commas or column_kind(with_commas) != "text":
        return False
    lists = [items for cell in with_commas if len(items := _split(cell.lower(), _COMMA)) > 1]
    places: dict[str, set[int]] = defaultdict(set)
    for items in lists:
        for place, item in enumerate(items):
            places[item].add(place)
    alone = {cell.lower() for cell in cells}
    moving = {item for item, seen in places.items() if len(seen) > 1 or item in alone}
    if _PLURAL.search(header) and (moving or len({len(items) for items in lists}) > 1):
        return True
    return len(moving) > 1 and 2 * sum(not moving.isdisjoint(items) for items in lists) > len(lists)


def split_cells(header: str, cells: Sequence[str]) -> dict[str, list[str]]:
    """The values of each cell that is not just one value as it stands."""
    distinct = dict.fromkeys(filter(None, cells))
    separator: re.Pattern[str] | None = _SEPARATOR
    if _ADDRESS.search(header) and "mail" not in header.lower():
        separator = re.compile(r"[;|]")
    elif not any(map(_SEPARATOR.search, distinct)):
        separator = _COMMA if _lists_with_commas(header, distinct) else None
    return {
        cell: values
        for cell in distinct
        if (values := _split(cell, separator) if separator else [one_line(cell)]) != [cell]
    }
