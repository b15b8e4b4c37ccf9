"""Compiled look-up of runs of words in a graph's sorted table of name hashes."""

import numpy as np
from numba import njit

MAX_SPAN_WORDS = 12
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@njit(cache=True, nogil=True)
def _extend(span_hash: np.uint64, word_hash: np.uint64) -> np.uint64:
    return span_hash * _MULTIPLIER + word_hash


@njit(cache=True, nogil=True)
def hash_names(word_hashes: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """(names, kinds) hashes, where name i has the words from `offsets[i]` to `offsets[i + 1]`."""
    hashes = np.zeros((len(offsets) - 1, word_hashes.shape[1]), np.uint64)
    for name in range(len(hashes)):
        for word in range(offsets[name], offsets[name + 1]):
            for kind in range(hashes.shape[1]):
                hashes[name, kind] = _extend(hashes[name, kind], word_hashes[word, kind])
    return hashes


@njit(cache=True, nogil=True)
def match_spans(word_hashes: np.ndarray, keys: np.ndarray, key_nodes: np.ndarray) -> list[tuple[int, int, int, int]]:
    """(start, end, kind, node) for each span that names a node. The whole text is tried however long it is."""
    matches = []
    count = len(word_hashes)
    for start in range(count):
        for kind in range(word_hashes.shape[1]):
            span_hash = np.uint64(0)
            for end in range(start + 1, (min(count, start + MAX_SPAN_WORDS) if start else count) + 1):
                span_hash = _extend(span_hash, word_hashes[end - 1, kind])
                at = int(np.searchsorted(keys, span_hash))
                while at < len(keys) and keys[at] == span_hash:
                    matches.append((start, end, kind, int(key_nodes[at])))
                    at += 1
    return matches
