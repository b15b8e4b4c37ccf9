"""Random choices that no seed, platform or library version changes, so that a built benchmark stays the same."""

from collections.abc import Iterable, Iterator, Sequence

import xxhash

from .record import Question

NUM_CHOICES = 4
_MAX_DRAWS = 64


def lot(*parts: object) -> int:
    return xxhash.xxh3_64_intdigest("\t".join(map(str, parts)).encode())


def shuffled[T](items: Iterable[T], key: str) -> list[T]:
    return sorted(items, key=lambda item: lot(key, *(item if isinstance(item, tuple) else (item,))))


def draws[T](pool: Sequence[T], key: str) -> Iterator[T]:
    """Enough draws, with repeats, to find a few that fit."""
    return (pool[lot(key, turn) % len(pool)] for turn in range(_MAX_DRAWS if pool else 0))


def four_choices(id: str, question: str, answer: str, wrong: Iterable[str]) -> Question:
    """With the first of `wrong` that differ from each other."""
    by_key = {answer.casefold(): answer}
    for choice in wrong:
        by_key.setdefault(choice.casefold(), choice)
        if len(by_key) == NUM_CHOICES:
            break
    choices = shuffled(by_key.values(), f"order of {id}")
    return Question(id=id, context="", question=question, choices=choices, label=choices.index(answer))
