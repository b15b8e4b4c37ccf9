"""A plain text source: one passage a line, searched with BM25."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np

from ..io.cells import one_line
from ..io.errors import InputError
from ..io.files import PathLike
from .index import Index, Provenance, save_texts, write_manifest
from .spelling import SPELLINGS
from .words import STOP_WORDS

MAX_PASSAGE_LENGTH = 20_000


def write_passages(lines: Iterable[str], folder: Path, provenance: Provenance, keep_rows: bool = True) -> None:
    import bm25s

    rows: dict[str, list[int]] = defaultdict(list)
    for row, line in enumerate(lines, start=1):
        if len(line) > MAX_PASSAGE_LENGTH:
            raise InputError(
                f"{provenance.name}, row {row} has {len(line):,} characters, and a passage may have "
                f"{MAX_PASSAGE_LENGTH:,}. Put one sentence or paragraph on each line."
            )
        if passage := one_line(line):
            rows[passage].append(row if keep_rows else 0)
    # Numbered here, in reading order, because the library's own numbering differs from run to run.
    vocabulary: dict[str, int] = {}
    documents = [
        [vocabulary.setdefault(term, len(vocabulary)) for term in SPELLINGS["values"].search_terms(passage, STOP_WORDS)]
        for passage in rows
    ]
    if not vocabulary:
        raise InputError(f"{provenance.name} holds no text. Expected one passage on each line.")
    search = bm25s.BM25()
    search.index((documents, vocabulary), show_progress=False)
    search.save(str(folder), show_progress=False)
    save_texts(folder, "passages", list(rows))
    np.save(folder / "rows.npy", np.array([own[0] for own in rows.values()], np.int32))
    repeats = [(fact, row) for fact, own in enumerate(rows.values()) for row in own[1:]]
    np.save(folder / "repeats.npy", np.array(repeats, np.int32).reshape(-1, 2).T.copy())
    write_manifest(folder, PassageIndex.kind, provenance, facts=len(rows), spelling="values")


class PassageIndex(Index):
    kind = "passages"

    def __init__(self, folder: PathLike) -> None:
        import bm25s

        super().__init__(folder)
        self._passages = self._texts("passages")
        self._search = bm25s.BM25.load(str(self.folder), mmap=True, show_progress=False)

    def sentence(self, fact: int) -> str:
        return self._passages[fact]

    @cached_property
    def _lengths(self) -> np.ndarray:
        return np.bincount(self._search.scores["indices"], minlength=len(self))

    def scores(self, terms: list[str], removed: np.ndarray) -> np.ndarray:
        """Each passage's BM25 score, as if the passages in `removed` had never been there."""
        if not terms or len(removed) == len(self):
            return np.zeros(len(self), np.float32)
        if not len(removed):
            return np.asarray(self._search.get_scores(terms))
        # The library stores finished scores, which depend on every passage. A term counts once in each:
        # score = Σ_terms log(1 + (N − n + ½) / (n + ½)) / (1 + k1 (1 − b + b · length / mean length))
        search, scores, size = self._search, np.zeros(len(self), np.float32), len(self) - len(removed)
        mean_length = max(self._lengths.sum() - self._lengths[removed].sum(), 1) / size
        for term in search.get_tokens_ids(terms):
            holders = np.setdiff1d(search.scores["indices"][slice(*search.scores["indptr"][term : term + 2])], removed)
            rarity = np.log1p((size - len(holders) + 0.5) / (len(holders) + 0.5))
            scores[holders] += rarity / (
                1 + search.k1 * (1 - search.b + search.b * self._lengths[holders] / mean_length)
            )
        return scores
