"""The ways to write a question's choices."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from string import ascii_lowercase

import numpy as np

from ..io.cells import cell_text
from ..io.errors import InputError
from ..io.header import find_column

_MARK = re.compile(r"\(?([A-Za-z]|\d{1,2})(?:\)\s*|[.:]\s+)(?=\S)")
_INLINE_MARK = re.compile(r"(?:^|[\s,;]+)(?=\(?[A-Za-z][.)]\s)")


def split_cell(cell: str, may_be_one: bool = False) -> object:
    """A cell that lists choices."""
    if cell.startswith(("[", "{")):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError):
                return parse(cell)
    elif separator := next((mark for mark in "\n|;" if mark in cell), None):
        return [part for part in cell.split(separator) if separator != "\n" or part.strip()]
    elif _marks(parts := [part for part in _INLINE_MARK.split(cell) if part]):
        return parts
    if may_be_one and cell.count(", ") < 2:
        return [cell]
    raise InputError(f"expected the choices as a JSON list or separated by | or ;, found {cell!r:.60}")


def _marks(choices: Sequence[object]) -> list[re.Match[str]]:
    """Where the choices start with (A), (B) or 1., 2. in order, each one's mark."""
    found = [_MARK.match(choice.strip()) for choice in choices if isinstance(choice, str)]
    marks = "".join(match[1].lower() if match else "?" for match in found)
    is_in_order = ascii_lowercase.startswith(marks) or "123456789101112".startswith(marks)
    return list(filter(None, found)) if is_in_order and len(found) == len(choices) > 1 else []


def lettered_choices(listed: object) -> tuple[list[str], list[object]]:
    """Each choice's letter and text, from a list, a mapping from letters, or the Hub's lists of `label` and `text`."""
    letters: Sequence[object] = ascii_lowercase
    if isinstance(listed, Mapping) and isinstance(listed.get("text"), list | tuple | np.ndarray):
        letters, listed = letters if listed.get("label") is None else list(listed["label"]), listed["text"]
    elif isinstance(listed, Mapping):
        letters, listed = list(listed), list(listed.values())
    if not isinstance(listed, list | tuple | np.ndarray):
        raise InputError(f"expected a list of choices, found {listed!r:.60}")
    choices = list(listed)
    if choices and all(isinstance(choice, Mapping) and "text" in choice for choice in choices):
        letters = [choice["label"] for choice in choices] if all("label" in choice for choice in choices) else letters
        choices = [choice["text"] for choice in choices]
    return [cell_text(letter).lower() for letter in letters][: len(choices)], choices


def flagged_choice(listed: object) -> str:
    """The text of the one choice that says that it is right, as {"text": "iron", "correct": true} does."""
    flagged = [
        cell_text(choice.get("text"))
        for choice in (listed if isinstance(listed, list) else ())
        if isinstance(choice, Mapping) and choice.get(find_column(list(choice), ("correct", "iscorrect"))) is True
    ]
    return flagged[0] if len(flagged) == 1 else ""


def without_marks(choices: list[object]) -> list[object]:
    """Also without the empty choices that end a short row."""
    while choices and not cell_text(choices[-1]):
        choices = choices[:-1]
    return [mark.string[mark.end() :] for mark in _marks(choices)] or choices


def first_equal(choices: Sequence[str], place: int) -> int:
    """Equal choices are one answer, which goes by the place of the first."""
    return choices.index(choices[place])
