"""The store for text: passages under their headings, searched with BM25."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm.auto import tqdm

from ..io.errors import InputError
from ..io.files import PathLike
from .index import Index, Provenance, Section, save_sections, save_texts, write_manifest
from .spelling import SPELLINGS
from .words import STOP_WORDS


class Passage(NamedTuple):
    text: str
    row: int | None = None  # the line on which it starts
    section: Section = Section()


def _save_search(passages: Sequence[Passage], folder: Path, name: str) -> None:
    import bm25s

    terms = partial(SPELLINGS["values"].search_terms, stop_words=STOP_WORDS)
    heading_terms = cache(terms)
    # Numbered here, in reading order, because the library's own numbering differs from run to run.
    vocabulary: dict[str, int] = {}
    documents = []
    for passage in tqdm(passages, f"Indexing {name}", unit=" passages", delay=2):
        own = [*terms(passage.text), *(term for heading in passage.section.headings for term in heading_terms(heading))]
        documents.append([vocabulary.setdefault(term, len(vocabulary)) for term in dict.fromkeys(own)])
    if not vocabulary:
        raise InputError(f"{name} holds no text. Expected paragraphs, lists or tables.")
    search = bm25s.BM25()
    search.index((documents, vocabulary), show_progress=False)
    search.save(str(folder), show_progress=False)


def write_passages(stated: Iterable[Passage], folder: Path, provenance: Provenance, **details: object) -> None:
    """The same words under the same headings are one passage, stated in several places."""
    copies: dict[tuple[str, tuple[str, ...]], list[Passage]] = defaultdict(list)
    for passage in stated:
        copies[passage.text, passage.section.headings].append(passage)
    passages = [own[0] for own in copies.values()]
    repeats = [(fact, repeat) for fact, own in enumerate(copies.values()) for repeat in own[1:]]
    _save_search(passages, folder, provenance.name)
    save_texts(folder, "passages", [passage.text for passage in passages])
    np.save(folder / "rows.npy", np.array([passage.row or 0 for passage in passages], np.int32))
    repeat_rows = [(fact, repeat.row or 0) for fact, repeat in repeats]
    np.save(folder / "repeats.npy", np.array(repeat_rows, np.int32).reshape(-1, 2).T.copy())
    sections = [passage.section for passage in passages] + [repeat.section for _, repeat in repeats]
    if any(map(any, sections)):
        save_sections(folder, sections)
    write_manifest(folder, PassageIndex.kind, provenance, facts=len(passages), spelling="values", **details)


class PassageIndex(Index):
    kind = "passages"

    def __init__(self, folder: PathLike) -> None:
        import bm25s

        super().__init__(folder)
        self._passages = self._texts("passages")
        self._search = bm25s.BM25.load(str(self.folder), mmap=True, show_progress=False)

    def sentence(self, fact: int) -> str:
        return self._passages[fact]

    def headings(self, fact: int) -> tuple[str, ...]:
        """From the outermost in. A list item's end with its list's lead-in and its parent items."""
        return self._section(fact).headings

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
