"""Rows with knowledge columns as one batch of arrays, padded only to the batch's own sizes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, cycle
from typing import Any, NamedTuple

import numpy as np

from ..io.cells import Row
from ..knowledge.words import STOP_WORDS
from .columns import NUM_PATH_FEATURES
from .readings import NUM_READING_FEATURES, NUM_READING_FIELDS, placed_readings
from .tokens import TextEncoder

PADDING = -1
MAX_NAME_TOKENS = 12
MAX_READING_TOKENS = 16

Arrays = tuple[np.ndarray, ...]


class _Choice(NamedTuple):
    question: list[int]
    ids: list[int]


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


@lru_cache(maxsize=4096)
def _keywords(relation: str) -> str:
    """A relation without its stop words, which nearly every question would match."""
    return " ".join(word for word in relation.split() if word not in STOP_WORDS)


def _pad(
    rows: Sequence[Sequence[float] | np.ndarray], fill: int, dtype: type, item: tuple[int, ...] = ()
) -> np.ndarray:
    """(rows, longest, *item) from flat rows. Never empty along the padded axis, so that models need no special case."""
    size = int(np.prod(item))
    longest = max(1, max(map(len, rows), default=0) // max(size, 1))
    padded: np.ndarray = np.full((len(rows), longest * size), fill, dtype)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return padded.reshape(len(rows), longest, *item)


@dataclass
class Collator:
    """One batch. Each public method builds arrays of (questions, choices, ...), and `inputs.py` gives their names."""

    rows: Sequence[Row]
    question_ids: Sequence[list[int]]  # cut to length
    encoder: TextEncoder
    structure_rank: int
    source_lengths: Sequence[int]  # in tokens, for each source

    @cached_property
    def _width(self) -> int:
        return max(len(row["choices"]) for row in self.rows)

    def _column(self, name: str, absent: object) -> list[Any]:
        """One value for each place in (questions, choices)."""
        return [value for row in self.rows for value in chain(row[name], [absent] * (self._width - len(row[name])))]

    def _grid(self, array: np.ndarray) -> np.ndarray:
        return array.reshape(len(self.rows), self._width, *array.shape[1:])

    def _ids_and_mask(self, texts: Sequence[list[int]], *shape: int) -> Arrays:
        ids = _pad(texts, self.encoder.pad_id, np.int64)
        mask = np.arange(ids.shape[1]) < np.array([len(text) for text in texts], np.int64)[:, None]
        return ids.reshape(*shape, -1), mask.astype(np.int64).reshape(*shape, -1)

    def _texts(self, texts: Sequence[list[int]], *group: int) -> Arrays:
        return self._ids_and_mask(texts, len(self.rows), self._width, *group)

    def _sentence_ids(self, texts: Iterable[str]) -> list[list[list[int]]]:
        lines = [_lines(text) for text in texts]
        words = self.encoder.words(chain(*lines))
        return [[words[line] for line in own] for own in lines]

    def _names(self, lists: list[list[str]]) -> np.ndarray:
        """(questions, choices, names, tokens). Each distinct name is tokenized once."""
        distinct = self.encoder.words(chain.from_iterable(lists))
        places = {name: place for place, name in enumerate(distinct)}
        table = _pad([*(ids[:MAX_NAME_TOKENS] for ids in distinct.values()), []], PADDING, np.int32)
        return self._grid(table[_pad([[places[name] for name in names] for names in lists], len(places), np.int64)])

    @cached_property
    def _choices(self) -> list[_Choice | None]:
        texts = self._column("choices", "")
        words = self.encoder.words(texts)
        return [
            _Choice(self.question_ids[place // self._width], words[text]) if text else None
            for place, text in enumerate(texts)
        ]

    @cached_property
    def _facts(self) -> list[list[list[int]]]:
        return self._sentence_ids(self._column("text_facts", ""))

    def choice_mask(self) -> Arrays:
        return (self._grid(np.array([choice is not None for choice in self._choices], np.int64)),)

    def questions(self) -> Arrays:
        """(questions, length)"""
        return self._ids_and_mask([self.encoder.alone(ids) for ids in self.question_ids], len(self.rows))

    def pairs(self) -> Arrays:
        pairs = [
            self.encoder.pair(choice.question, choice.ids, facts) if choice else ([], [])
            for choice, facts in zip(self._choices, self._facts, strict=True)
        ]
        return *self._texts([ids for ids, _ in pairs]), self._grid(_pad([types for _, types in pairs], 0, np.int64))

    def choices(self) -> Arrays:
        return self._texts([self.encoder.alone(choice.ids) if choice else [] for choice in self._choices])

    def informed_choices(self) -> Arrays:
        pairs = zip(self._choices, self._facts, strict=True)
        return self._texts([self.encoder.informed(choice.ids, facts) if choice else [] for choice, facts in pairs])

    def statements(self) -> Arrays:
        return self._texts([self.encoder.alone(c.question + c.ids) if c else [] for c in self._choices])

    def facts(self) -> Arrays:
        most = max(1, *map(len, self._facts))
        each = (facts[place] if place < len(facts) else [] for facts in self._facts for place in range(most))
        return self._texts([self.encoder.fact(ids) if ids else [] for ids in each], most)

    def sources(self) -> Arrays:
        lengths = self.source_lengths or [0]
        texts = (
            text for own in self._column("source_facts", []) for text in (own if len(own) else [""] * len(lengths))
        )
        told = zip(self._sentence_ids(texts), cycle(lengths))
        encoder = self.encoder
        return self._texts(
            [encoder.alone(encoder.sentences(facts, n)) if facts else [] for facts, n in told], len(lengths)
        )

    def nodes(self) -> Arrays:
        names = self._names([_lines(names) for names in self._column("nodes", "")])
        return names, self._grid(_pad(self._column("node_types", []), PADDING, np.int64))

    def relations(self) -> Arrays:
        return (self._names([_lines(names) for names in self._column("relations", "")]),)

    def relation_keywords(self) -> Arrays:
        return (self._names([list(map(_keywords, _lines(names))) for names in self._column("relations", "")]),)

    def edges(self) -> Arrays:
        return (self._grid(_pad(self._column("edges", []), PADDING, np.int32, (3,))),)

    def structure(self) -> Arrays:
        """At rank 0, one column of zeros."""
        if not self.structure_rank:
            return (self._grid(_pad([[0] * len(own) for own in self._column("node_types", [])], 0, np.float32, (1,))),)
        return (self._grid(_pad(self._column("structure", []), 0, np.float32, (self.structure_rank,))),)

    def paths(self) -> Arrays:
        steps = _pad(self._column("paths", []), PADDING, np.int64, (2,))
        return self._grid(steps), self._grid(
            _pad(self._column("path_features", []), 0, np.float32, (NUM_PATH_FEATURES,))
        )

    def readings(self) -> Arrays:
        """The questions (questions, length), every distinct text (texts, length), and the readings that use them."""
        encoder, lines = self.encoder, [_lines(texts) for texts in self._column("reading_texts", "")]
        words = encoder.words(chain.from_iterable(lines))
        places = {text: place for place, text in enumerate(words)}
        texts = [encoder.alone(ids[:-1][:MAX_READING_TOKENS] + ids[-1:]) for ids in words.values()] or [[]]
        asked = [encoder.with_offsets(row["asked"][0]) for row in self.rows]
        readings = [
            placed_readings(cell, [places[text] for text in own], asked[place // self._width][1]) if own else ()
            for place, (cell, own) in enumerate(zip(self._column("readings", []), lines, strict=True))
        ]
        return (
            *self._ids_and_mask([ids for ids, _ in asked], len(asked)),
            *self._ids_and_mask(texts, len(texts)),
            self._grid(_pad(readings, PADDING, np.int64, (NUM_READING_FIELDS,))),
            self._grid(_pad(self._column("reading_features", []), 0, np.float32, (NUM_READING_FEATURES,))),
        )
