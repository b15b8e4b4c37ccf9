"""The passages that a text source holds for one choice."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from ..knowledge.passages import PassageIndex
from .settings import RetrievalSettings


@dataclass(frozen=True)
class PassageHits:
    source: PassageIndex
    settings: RetrievalSettings
    ranked: np.ndarray
    is_linking: np.ndarray

    def linking_facts(self) -> np.ndarray:
        return np.asarray(self.ranked[self.is_linking])

    def text_chains(self) -> list[list[int]]:
        return [[fact] for fact in self.linking_facts()[: self.settings.max_text_facts].tolist()]

    def source_chains(self) -> list[list[int]]:
        return [[fact] for fact in self.ranked[: self.settings.max_source_facts].tolist()]

    def without(self, facts: np.ndarray) -> PassageHits:
        kept = ~np.isin(self.ranked, facts)
        return replace(self, ranked=self.ranked[kept], is_linking=self.is_linking[kept])


def search_passages(
    source: PassageIndex,
    question: str,
    choices: list[str],
    settings: RetrievalSettings,
    stop_words: Collection[str],
    removed: np.ndarray,
) -> list[PassageHits]:
    """By BM25. With `linking_passages`, only those that share words with both question and choice link them."""
    asked = source.spelling.search_terms(question, stop_words)
    question_scores = source.scores(asked, removed)
    # Spares take the place of passages that are removed to measure evidence.
    count = 2 * max(settings.max_text_facts, settings.max_source_facts, 1)
    hits = []
    for choice in choices:
        choice_scores = source.scores(
            [term for term in source.spelling.search_terms(choice, stop_words) if term not in asked], removed
        )
        scores = question_scores + choice_scores
        found = np.flatnonzero(scores)
        is_linking = (question_scores[found] > 0) & (choice_scores[found] > 0) | (not settings.linking_passages)
        merits = scores[found] + is_linking * scores.max()
        if len(found) > count:
            near_top = merits >= np.partition(merits, -count)[-count]
            found, is_linking, merits = found[near_top], is_linking[near_top], merits[near_top]
        best = np.argsort(-merits, kind="stable")[:count]
        hits.append(PassageHits(source, settings, found[best], is_linking[best]))
    return hits
