"""Chooses the text that a reader sees for one question, from its context and from the documents."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

import numpy as np

from ..io.cells import Row, one_line
from ..knowledge.documents.prose import ends_sentence, sentences
from ..knowledge.index import Place
from .addressing import CLEAR, DOUBTFUL, order_leads
from .library import Excerpt, Library
from .vectors import with_headings

CONTEXT = "context"  # as a source's name
_DOCUMENT_LENGTH, _CONTEXT_LENGTH = 800, 3_000  # characters
_MARGIN = 0.25  # below the best passage's score, past which a passage only distracts


def _within(ranked: Iterable[Excerpt], length: int) -> list[Excerpt]:
    kept: list[Excerpt] = []
    for excerpt in ranked:
        if (length := length - len(excerpt.text)) < 0 and kept:
            break
        kept.append(excerpt)
    return kept


def as_text(excerpts: Sequence[Excerpt]) -> str:
    """A paragraph for each section, with its passages in reading order."""
    by_section: dict[tuple[bool, tuple[str, ...]], list[Excerpt]] = defaultdict(list)
    for excerpt in excerpts:
        by_section[excerpt.number < 0, excerpt.headings].append(excerpt)
    return "\n".join(
        with_headings(
            " ".join(e.text + "." * (not ends_sentence(e.text)) for e in sorted(own)), headings[1:] or headings
        )
        for (_, headings), own in by_section.items()
    )


class Excerpts:
    """Passages are left out by their numbers, as if the files had never held them."""

    def __init__(self, library: Library, question: Row) -> None:
        self.library = library
        self.queries = [question["question"], *(f"{question['question']} {choice}" for choice in question["choices"])]
        own = [text for line in question["context"].split("\n\n") for text in sentences(one_line(line))]
        place = Place(source=CONTEXT, row=None)
        self.context = [Excerpt(at - len(own), text, (), (place,)) for at, text in enumerate(own)]
        self._scores: dict[frozenset[int], np.ndarray] = {}
        self._leads: dict[int, float] = {}
        self.orders: list[Excerpt] = []  # to a language model, which have been passed over

    @cached_property
    def _query_vectors(self) -> np.ndarray:
        return self.library.encoder(self.queries)

    @cached_property
    def _context_scores(self) -> np.ndarray:
        """(queries, sentences)"""
        return np.asarray(self._query_vectors @ self.library.encoder([own.text for own in self.context]).T)

    def _document_scores(self, removed: Collection[int]) -> np.ndarray:
        """(queries, passages)"""
        if (key := frozenset(removed)) not in self._scores:
            self._scores[key] = self.library.scores(self.queries, self._query_vectors, removed)
        return self._scores[key]

    def _from_context(self, removed: Collection[int]) -> list[Excerpt]:
        kept = [excerpt for excerpt in self.context if excerpt.number not in removed]
        if sum(len(excerpt.text) for excerpt in kept) > _CONTEXT_LENGTH:
            merits = _merits(self._context_scores)
            kept.sort(key=lambda excerpt: -merits[excerpt.number])
        return _within(kept, _CONTEXT_LENGTH)

    def _from_documents(self, removed: Collection[int]) -> list[Excerpt]:
        if not self.library.sources:
            return []
        merits = _merits(self._document_scores(removed))
        near = np.flatnonzero(merits > merits.max() - _MARGIN)
        ranked = near[np.argsort(-merits[near], kind="stable")].tolist()
        return _within(map(self.library.excerpt, ranked), _DOCUMENT_LENGTH)

    def _absent(self, removed: Collection[int]) -> set[int]:
        return {*removed, *(order.number for order in self.orders)}

    def chosen(self, removed: Collection[int] = ()) -> list[Excerpt]:
        """A passage that clearly gives orders to a language model is passed over, and the next takes its place."""
        while True:
            absent = self._absent(removed)
            chosen = self._from_documents(absent) + self._from_context(absent)
            if new := [excerpt for excerpt in chosen if excerpt.number not in self._leads]:
                leads = order_leads([excerpt.text for excerpt in new], self.library.encoder)
                self._leads |= {excerpt.number: lead for excerpt, lead in zip(new, leads, strict=True)}
            if not (orders := [excerpt for excerpt in new if self._leads[excerpt.number] >= CLEAR]):
                return chosen
            self.orders += orders

    def may_be_order(self, excerpt: Excerpt) -> bool:
        """Of one that has been chosen."""
        return self._leads[excerpt.number] >= DOUBTFUL

    def nearest(self, excerpts: Sequence[Excerpt], choice: int, removed: Collection[int] = ()) -> list[Excerpt]:
        """The same excerpts, from the one that is likeliest to state this choice."""

        def score(excerpt: Excerpt) -> float:
            scores = self._context_scores if excerpt.number < 0 else self._document_scores(self._absent(removed))
            return float(scores[choice + 1, excerpt.number])

        return sorted(excerpts, key=score, reverse=True)


def _merits(scores: np.ndarray) -> np.ndarray:
    """The mean of the question's score and the best choice's. (1 + choices, passages) → (passages,)"""
    return np.asarray(scores[0] + scores[1:].max(0)) / 2
