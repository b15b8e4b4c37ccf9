"""Finds the passages that a reader should see, by their words and by their meaning, in all documents at once."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..knowledge.index import Place
from ..knowledge.passages import PassageIndex
from .removal import NO_FACTS
from .sentences import SentenceEncoder
from .vectors import passage_vectors

_WORDS_WEIGHT = 0.3  # of the best match by words, beside a cosine


class Excerpt(NamedTuple):
    """A passage of a document, or a sentence of a question's context."""

    number: int  # in reading order, over all documents; below zero in a context
    text: str
    headings: tuple[str, ...]
    places: tuple[Place, ...]


class Library:
    def __init__(self, sources: Sequence[PassageIndex], encoder: SentenceEncoder, stop_words: Collection[str]) -> None:
        self.sources, self.encoder, self.stop_words = sources, encoder, stop_words
        self._starts = np.cumsum([0, *map(len, sources)])

    @cached_property
    def vectors(self) -> np.ndarray:
        return np.concatenate([passage_vectors(source, self.encoder) for source in self.sources])

    def excerpt(self, number: int) -> Excerpt:
        place = int(self._starts.searchsorted(number, "right")) - 1
        source, fact = self.sources[place], number - int(self._starts[place])
        return Excerpt(number, source.sentence(fact), source.headings(fact), tuple(source.places(fact)))

    def word_scores(self, text: str, removed: Collection[int] = ()) -> np.ndarray:
        """Each passage's BM25 score in its own document."""
        by_source = []
        for source, start in zip(self.sources, self._starts, strict=False):
            own = [number - start for number in removed if 0 <= number - start < len(source)]
            terms = source.spelling.search_terms(text, self.stop_words)
            by_source.append(source.scores(terms, np.array(own) if own else NO_FACTS))
        return np.concatenate(by_source)

    def scores(self, texts: Sequence[str], vectors: np.ndarray, removed: Collection[int]) -> np.ndarray:
        """cos(text, passage) + w · BM25 / the text's best BM25. → (texts, passages), with −∞ for those removed"""
        words = np.stack([self.word_scores(text, removed) for text in texts])
        scores = vectors @ self.vectors.T + _WORDS_WEIGHT * words / words.max(1, keepdims=True).clip(min=1e-6)
        scores[:, [number for number in removed if number >= 0]] = -np.inf
        return np.asarray(scores)
