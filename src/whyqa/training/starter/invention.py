"""Random names and values, and the ways in which people write them."""

import datetime
import random
import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

NAME_SORTS = ("person", "invented", "company", "place", "code")
_DATE_FORMATS = ("%Y-%m-%d", "%d %b %Y", "%d %B %Y", "%B %d, %Y", "%b %d %Y")
_COMPANY_ENDINGS = "Ltd Group Partners Supply Works Labs Trust Services Bros Systems Co Holdings".split()
_PLACE_ENDINGS = "Road Park Hill Green Cross Yard House Lane North Bay Centre Wing Point Square".split()


class Value(NamedTuple):
    sort: str  # number, money, date or time
    amount: int  # a date's ordinal; minutes since midnight

    def written(self, style: int) -> str:
        if self.sort == "date":
            return datetime.date.fromordinal(self.amount).strftime(_DATE_FORMATS[style % len(_DATE_FORMATS)])
        if self.sort == "time":
            hours, minutes = divmod(self.amount, 60)
            clock = f"{(hours - 1) % 12 + 1}:{minutes:02} {'pm' if hours > 11 else 'am'}"
            return clock if style % 3 == 0 else f"{hours:02}:{minutes:02}"
        return "$" * (self.sort == "money" and style % 3 > 0) + format(self.amount, "," if style % 2 else "")


def random_value(rng: random.Random, sort: str, limits: Sequence[float]) -> Value:
    if sort == "date":
        return Value(sort, datetime.date(1985, 1, 1).toordinal() + rng.randrange(16_000))
    if sort == "time":
        return Value(sort, 15 * rng.randrange(20, 92))
    return Value(sort, rng.randint(int(limits[0]), max(int(limits[1]), int(limits[0]) + 6)))


class Names:
    """Names of each sort: real ones from `known`, and new ones put together from their words."""

    def __init__(self, known: Mapping[str, Sequence[str]]) -> None:
        self.known = known
        self.words = sorted({w for name in known["invented"] for w in name.split() if w.isalpha() and 3 < len(w) < 9})

    def _coined(self, rng: random.Random) -> str:
        first, second = rng.choice(self.words), rng.choice(self.words)
        return (first + second if rng.random() < 0.4 else first[: rng.randint(3, 5)] + second[-4:]).capitalize()

    def draw(self, rng: random.Random, sort: str) -> str:
        if sort == "code":
            return f"{''.join(rng.choices(string.ascii_uppercase, k=rng.randint(1, 3)))}-{rng.randint(10, 9999)}"
        known, word = rng.choice(self.known[sort]), rng.choice([self._coined(rng), rng.choice(self.words).title()])
        if rng.random() < 0.35:
            return known
        if sort == "person":
            return f"{known.split()[0]} {self._coined(rng)}"
        ending = {"company": _COMPANY_ENDINGS, "place": _PLACE_ENDINGS, "invented": self.words}[sort]
        return f"{word} {rng.choice(ending).title()}" if sort == "company" or rng.random() < 0.55 else word


def garbled(rng: random.Random, name: str) -> str:
    """Misspelt, or cut to one of its words."""
    words = name.split()
    if len(words) > 1 and rng.random() < 0.5:
        return rng.choice([words[0], words[-1]])
    if len(name) < 5:
        return name
    at = rng.randrange(1, len(name) - 1)
    slips = "", name[at] * 2, rng.choice("aeiouy")
    return rng.choice(
        [name[:at] + name[at + 1] + name[at] + name[at + 2 :], name[:at] + rng.choice(slips) + name[at + 1 :]]
    )
