"""A plain text source: one passage a line, searched with BM25."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from .errors import InputError
from .files import PathLike
from .index import Index, Provenance, save_texts, write_manifest
from .settings import RetrievalSettings
from .words import STOP_WORDS, base_form, fold, one_line, split_words

MAX_PASSAGE_LENGTH = 20_000


def search_terms(text: str, stop_words: Collection[str]) -> list[str]:
    return list(dict.fromkeys(base_form(word) for word in map(fold, split_words(text)) if word not in stop_words))


def write_passages(lines: Iterable[str], folder: Path, provenance: Provenance, keep_rows: bool = True) -> None:
    import bm25s

    rows: dict[str, int] = {}
    for row, line in enumerate(lines, start=1):
        if len(line) > MAX_PASSAGE_LENGTH:
            raise InputError(
                f"{provenance.name}, row {row} has {len(line):,} characters, and a passage may have "
                f"{MAX_PASSAGE_LENGTH:,}. Put one sentence or paragraph on each line."
            )
        if passage := one_line(line):
            rows.setdefault(passage, row if keep_rows else 0)
    # Numbered here, in reading order, because the library's own numbering differs from run to run.
    vocabulary: dict[str, int] = {}
    documents = [
        [vocabulary.setdefault(term, len(vocabulary)) for term in search_terms(passage, STOP_WORDS)] for passage in rows
    ]
    if not vocabulary:
        raise InputError(f"{provenance.name} holds no text. Expected one passage on each line.")
    search = bm25s.BM25()
    search.index((documents, vocabulary), show_progress=False)
    search.save(str(folder), show_progress=False)
    save_texts(folder, "passages", list(rows))
    np.save(folder / "rows.npy", np.array(list(rows.values()), np.int32))
    write_manifest(folder, PassageIndex.kind, provenance, facts=len(rows))


class PassageIndex(Index):
    kind = "passages"

    def __init__(self, folder: PathLike) -> None:
        import bm25s

        super().__init__(folder)
        self._passages = self._texts("passages")
        self._search = bm25s.BM25.load(str(self.folder), mmap=True, show_progress=False)

    def sentence(self, fact: int) -> str:
        return self._passages[fact]

    def _scores(self, terms: list[str]) -> np.ndarray:
        return np.asarray(self._search.get_scores(terms)) if terms else np.zeros(len(self), np.float32)

    def search(
        self, question: str, choices: list[str], settings: RetrievalSettings, stop_words: Collection[str]
    ) -> list["PassageHits"]:
        """By BM25. With `linking_passages`, only those that share words with both question and choice link them."""
        asked = search_terms(question, stop_words)
        question_scores = self._scores(asked)
        # Spares take the place of passages that are removed to measure evidence.
        count = 2 * max(settings.max_text_facts, settings.max_source_facts, 1)
        hits = []
        for choice in choices:
            choice_scores = self._scores([term for term in search_terms(choice, stop_words) if term not in asked])
            scores = question_scores + choice_scores
            found = np.flatnonzero(scores)
            is_linking = (question_scores[found] > 0) & (choice_scores[found] > 0) | (not settings.linking_passages)
            merits = scores[found] + is_linking * scores.max()
            if len(found) > count:
                near_top = merits >= np.partition(merits, -count)[-count]
                found, is_linking, merits = found[near_top], is_linking[near_top], merits[near_top]
            best = np.argsort(-merits, kind="stable")[:count]
            hits.append(PassageHits(self, settings, found[best], is_linking[best]))
        return hits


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

    def uses(self, facts: np.ndarray) -> bool:
        return bool(np.isin(self.ranked, facts).any())

    def without(self, facts: np.ndarray) -> "PassageHits":
        kept = ~np.isin(self.ranked, facts)
        return replace(self, ranked=self.ranked[kept], is_linking=self.is_linking[kept])
