"""A plain text source: one passage a line, searched with BM25."""

from collections import defaultdict
from collections.abc import Iterable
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

    def scores(self, terms: list[str]) -> np.ndarray:
        """Each passage's BM25 score."""
        return np.asarray(self._search.get_scores(terms)) if terms else np.zeros(len(self), np.float32)
