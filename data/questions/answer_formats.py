"""The ways to write an answer. Each reader gives the choice's index, or None if the answer is not written its way."""

import re
from collections.abc import Callable

from ..io.cells import one_line

_LETTER = re.compile(r"(?:(?:option|choice|answer)[ _]?)?\(?(\w)(?:[.):]\s*(.*))?", re.DOTALL)


def _plain(text: str) -> str:
    return one_line(text).casefold()


def _by_letter(answer: str, letters: list[str], choices: list[str]) -> int | None:
    match = _LETTER.fullmatch(_plain(answer))
    if not match or match[1] not in letters:
        return None
    index = letters.index(match[1])
    return index if not match[2] or match[2] == _plain(choices[index]) else None


def _by_text(answer: str, letters: list[str], choices: list[str]) -> int | None:
    if answer in choices:
        return choices.index(answer)
    matches = {choice for choice in choices if _plain(choice) == _plain(answer)}
    return choices.index(matches.pop()) if len(matches) == 1 else None


def _by_letter_or_text(answer: str, letters: list[str], choices: list[str]) -> int | None:
    readings = {_by_letter(answer, letters, choices), _by_text(answer, letters, choices)} - {None}
    return readings.pop() if len(readings) == 1 else None


def _by_number(first: int) -> Callable[[str, list[str], list[str]], int | None]:
    def read(answer: str, letters: list[str], choices: list[str]) -> int | None:
        match = re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)?", answer)
        return int(match[1]) - first if match and 0 <= int(match[1]) - first < len(choices) else None

    return read


MIXED = "letter or text"
ANSWER_FORMATS = {
    "letter": _by_letter,
    "text": _by_text,
    "from0": _by_number(0),
    "from1": _by_number(1),
    MIXED: _by_letter_or_text,
}
