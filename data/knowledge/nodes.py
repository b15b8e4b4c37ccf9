"""Which spellings in a graph are one node."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .triples import SENSE_MARK
from .values import name_key, symbol_case


def _keys(spellings: pa.Array, is_lexical: bool) -> pa.Array:
    if is_lexical:
        return pc.utf8_lower(pc.utf8_normalize(spellings, "NFKC"))
    # For most names, `name_key` is lower case and nothing more.
    is_unusual = pc.match_substring_regex(spellings, r"[^ -~]|[-_`]")
    unusual = pa.array(map(name_key, spellings.filter(is_unusual).to_pylist()), pa.string())
    return pc.replace_with_mask(pc.ascii_lower(spellings), is_unusual, unusual)


def _part_symbols(spellings: pa.Array, groups: np.ndarray) -> np.ndarray:
    """Co and CO become two groups. A spelling without capitals stays with the first."""
    shared = np.flatnonzero(np.bincount(groups)[groups] > 1)
    cases: dict[int, dict[str, int]] = defaultdict(dict)
    fresh = count(groups.max() + 1)
    for place, spelling in zip(shared.tolist(), spellings.take(shared).to_pylist(), strict=True):
        if case := symbol_case(spelling):
            known = cases[groups[place]]
            groups[place] = known.setdefault(case, next(fresh) if known and case not in known else groups[place])
    return groups


class Nodes:
    """Numbers nodes alphabetically. `spellings` are the distinct names, in the order of their first use."""

    def __init__(self, spellings: pa.Array, is_lexical: bool) -> None:
        self._spellings, self._is_lexical = spellings, is_lexical
        self._keys = _keys(spellings, is_lexical)
        groups = pc.rank(self._keys, tiebreaker="dense").to_numpy().astype(np.int32) - 1
        self.of_spelling = groups if is_lexical else _part_symbols(spellings, groups)
        _, first = np.unique(self.of_spelling, return_index=True)
        self.names = spellings.take(first)
        if pc.any(pc.match_substring(self.names, SENSE_MARK)).as_py():
            self.names = pc.list_element(pc.split_pattern(self.names, SENSE_MARK), 0)

    def aliases(self, given: Sequence[tuple[str, str]]) -> tuple[pa.Array, np.ndarray]:
        """Other names, and the node of each: the given ones that name a node, and spellings that split differently."""
        texts, owners = (pa.array([pair[side] for pair in given], pa.string()) for side in (0, 1))
        places = pc.index_in(owners, self._spellings) if given else pa.array([], pa.int32())
        if places.null_count:
            places = pc.coalesce(places, pc.index_in(_keys(owners, self._is_lexical), self._keys))
        texts, nodes = texts.filter(places.is_valid()), self.of_spelling[places.drop_null().to_numpy()]
        if self._is_lexical:
            return texts, nodes
        shared = np.flatnonzero(np.bincount(self.of_spelling)[self.of_spelling] > 1)
        others = pc.list_element(pc.split_pattern(self._spellings.take(shared), SENSE_MARK), 0)
        return pa.concat_arrays([texts, others]), np.concatenate([nodes, self.of_spelling[shared]])
