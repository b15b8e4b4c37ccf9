"""Numbers, money, dates and times in text, so that they match by value: $8,400 and 8400."""

import re
from functools import lru_cache

from .amounts import NUMBER_WORDS, read_amounts
from .dates import MONTHS, NAMED_TIMES, read_dates, read_times
from .quantity import Quantity, compare

__all__ = ["Quantity", "compare", "find_quantities", "read_quantities", "read_truth"]

_LONGEST = 80  # characters in a value
_MOST_WORDS = 10
_DIGIT = re.compile(r"[0-9０-９]")
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}  # full-width forms
_LETTERS = re.compile(r"[a-z]+")
_VALUE_WORDS = NUMBER_WORDS | set(NAMED_TIMES)
# A word without the punctuation around it. A hyphen or slash joins, so that PW-104 stays whole.
_TOKEN = re.compile(r"""(?:\.(?=\d)|[^\s.,:;!?()\[\]"“”'‘’—])(?:[^\s;!?()\[\]"“”—]*[^\s.,:;!?()\[\]"“”'‘’—])?""")
_PRONOUN = re.compile(r"\b(?:which|the|this|that|each|every|any|no) one$|\bone (?:of|another)\b", re.I)
_TRUTH = dict.fromkeys("yes y true ✓ ✔ ☑ ✅".split(), True) | dict.fromkeys("no n false ✗ ✘ ☐ ❌".split(), False)


def _may_hold_value(text: str) -> bool:
    return bool(_DIGIT.search(text)) or not _VALUE_WORDS.isdisjoint(_LETTERS.findall(text.lower()))


@lru_cache(maxsize=1 << 16)
def _read(text: str, day_first: bool | None, decimal_mark: str, nouns: bool) -> tuple[Quantity, ...]:
    text = " ".join(text.translate(_PLAIN).split())
    return read_times(text) or read_dates(text, day_first) or read_amounts(text, decimal_mark, nouns)


def read_quantities(text: str, day_first: bool | None = None, decimal_mark: str = ".") -> tuple[Quantity, ...]:
    """The readings of a text that is wholly one value: two for 03/04/2027, and none for PW-104 or 007."""
    if len(text) > _LONGEST or not _may_hold_value(text):
        return ()
    return _read(text.strip().removesuffix("."), day_first, decimal_mark, True)


def _may_begin_value(word: str) -> bool:
    is_currency = (len(word) == 1 and not word.isalpha()) or (len(word) == 3 and word.isupper())
    return is_currency or word.lower() in MONTHS or word == "minus" or _may_hold_value(word)


@lru_cache(maxsize=1 << 12)
def _find(text: str) -> tuple[tuple[int, int, tuple[Quantity, ...]], ...]:
    tokens = list(_TOKEN.finditer(text))
    found: list[tuple[int, int, tuple[Quantity, ...]]] = []
    for place, token in enumerate(tokens):
        start = token.start()
        if (found and start < found[-1][1]) or not _may_begin_value(token[0]):
            continue
        for last in reversed(tokens[place : place + _MOST_WORDS]):
            end = last.end()
            if end - start <= _LONGEST and (readings := _read(text[start:end], None, ".", False)):
                is_pronoun = text[start:end].lower() == "one" and (
                    _PRONOUN.match(text, start) or _PRONOUN.search(text, max(start - 6, 0), end)
                )
                if not is_pronoun:
                    found.append((start, end, readings))
                break
    return tuple(found)


def find_quantities(text: str) -> list[tuple[int, int, tuple[Quantity, ...]]]:
    """The start, end and readings of each value in a sentence. A span takes in a unit, but not a counted noun."""
    return list(_find(text)) if _may_hold_value(text) else []


def read_truth(text: str) -> bool | None:
    return _TRUTH.get(text.strip().rstrip(".\ufe0f").lower())
