"""How an index turns text into the keys that it is searched by."""

from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import chain

import numpy as np
import xxhash

from .values import fold_value, split_values, value_spans
from .words import base_form, fold, split_words, word_spans

EXACT, LOOSE, CASED = range(3)


class Spelling:
    def __init__(
        self,
        split: Callable[[str], list[str]],
        spans: Callable[[str], list[tuple[int, int]]],
        fold: Callable[[str], str],
        stem: Callable[[str], str],
    ) -> None:
        self.split, self.spans, self.fold, self.stem = split, spans, fold, stem
        self._hashes = lru_cache(maxsize=1 << 16)(self._hash_word)

    def _hash_word(self, word: str) -> tuple[int, int, int]:
        folded, digest = self.fold(word), xxhash.xxh3_64_intdigest
        return digest(folded.encode(), EXACT), digest(self.stem(folded).encode(), LOOSE), digest(word.encode(), CASED)

    def hash_words(self, words: list[str]) -> np.ndarray:
        """(words, 3): each word's hash when folded (EXACT), as its base form (LOOSE) and as written (CASED)."""
        return np.fromiter(chain.from_iterable(map(self._hashes, words)), np.uint64).reshape(-1, 3)

    def search_terms(self, text: str, stop_words: Collection[str]) -> list[str]:
        return list(
            dict.fromkeys(self.stem(word) for word in map(self.fold, self.split(text)) if word not in stop_words)
        )


SPELLINGS = {
    # For graphs of everyday words, whose names have no punctuation to tell them apart.
    "words": Spelling(split_words, word_spans, fold, base_form),
    "values": Spelling(split_values, value_spans, fold_value, lambda word: base_form(word) if word.isalpha() else word),
}
