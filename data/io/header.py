"""Finds columns by name or position."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

_NOTE = re.compile(r"\s*[(\[][^)\]]{2,}[)\]]|\s[-–—]\s.*|\n.*|\(s\)", re.DOTALL)


@lru_cache(maxsize=4096)
def header_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def bare_key(name: str) -> str:
    """Without a template's advice, as in "Question (keep it short)" or "Answer 1 - max 75 characters"."""
    return header_key(_NOTE.sub("", name))


def find_columns(header: Sequence[str], names: Iterable[str]) -> list[str]:
    """The columns with any of `names`, in any case and spacing, in the order of `names`."""
    keyed = [(key(column), column) for key in (header_key, bare_key) for column in header]
    return list(dict.fromkeys(column for name in map(header_key, names) for key, column in keyed if key == name))


def find_column(header: Sequence[str], names: Iterable[str]) -> str | None:
    return next(iter(find_columns(header, names)), None)


def named_column(header: Sequence[str], name: str) -> str | None:
    """The column that a user means by its name, or by its position from 1."""
    is_position = name.isdecimal() and 1 <= int(name) <= len(header)
    return find_column(header, [name]) or (header[int(name) - 1] if is_position else None)


def position_names(width: int) -> list[str]:
    """The header of a table that has none."""
    return [f"column {place}" for place in range(1, width + 1)]
