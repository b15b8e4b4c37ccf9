"""Turns any importer's triples into the arrays of a `GraphIndex`."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..io.errors import InputError
from .index import Provenance, save_sections, save_texts, write_manifest
from .nodes import Nodes
from .spans import hash_names
from .spelling import CASED, EXACT, LOOSE, SPELLINGS, Spelling
from .triples import Triples

_BLOCK = 200_000


def _distinct(column: pa.ChunkedArray) -> tuple[np.ndarray, pa.Array]:
    """Each value's place among the distinct ones, and those in the order of their first use."""
    chunks = column.dictionary_encode().chunks  # they share one dictionary
    return np.concatenate([chunk.indices.to_numpy() for chunk in chunks]), chunks[-1].dictionary


def _first_of_each_fact(
    ends: np.ndarray, relations: np.ndarray, symmetric: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Positions of the facts to keep, and (2, repeats): the kept fact that each repeats, rising, and its position.

    A fact that joins a node to itself is in neither.
    """
    heads, tails = np.where(symmetric[relations], np.sort(ends, axis=0), ends).astype(np.int64)
    pairs = heads << 32 | tails
    order = np.lexsort((relations, pairs))
    order = order[(heads != tails)[order]]
    is_new = np.ones(len(order), bool)
    is_new[1:] = (np.diff(pairs[order]) != 0) | (np.diff(relations[order]) != 0)
    kept, again = np.sort(order[is_new]), np.flatnonzero(~is_new)
    originals = kept.searchsorted(order[is_new][again - np.arange(len(again)) - 1])
    return kept, np.stack([originals, order[again]])[:, np.argsort(originals, kind="stable")]


def _name_keys(names: pa.Array, nodes: np.ndarray, spelling: Spelling) -> tuple[np.ndarray, np.ndarray]:
    """The hashes that a span of text finds each name by, and the node of each."""
    keys, owners = [], []
    for start in range(0, len(names), _BLOCK):
        block = names[start : start + _BLOCK]
        words = pa.array(map(spelling.split, block.to_pylist()), pa.list_(pa.string()), size=len(block))
        encoded = words.flatten().dictionary_encode()
        offsets = words.offsets.to_numpy()
        hashes = hash_names(spelling.hash_words(encoded.dictionary.to_pylist())[encoded.indices.to_numpy()], offsets)
        is_upper = pc.utf8_is_upper(block).to_numpy(zero_copy_only=False)
        has_capital = pc.not_equal(pc.utf8_lower(block), block).to_numpy(zero_copy_only=False)
        has_words = np.diff(offsets) > 0
        # An acronym has no inflections: "aid" is not AIDS.
        for kind, wanted in ((EXACT, has_words), (LOOSE, has_words & ~is_upper), (CASED, has_words & has_capital)):
            keys.append(hashes[wanted, kind])
            owners.append(nodes[start : start + _BLOCK][wanted])
    return np.concatenate(keys), np.concatenate(owners)


def _lookup_table(texts: pa.Array, owners: np.ndarray, spelling: Spelling) -> dict[str, np.ndarray]:
    keys, nodes = _name_keys(texts, owners.astype(np.int32), spelling)
    order = np.lexsort((nodes, keys))
    keys, nodes = keys[order], nodes[order]
    is_new = np.ones(len(keys), bool)
    is_new[1:] = (keys[1:] != keys[:-1]) | (nodes[1:] != nodes[:-1])
    return {"keys": keys[is_new], "key_nodes": nodes[is_new]}


def _is_phrase(names: pa.Array, phrases: Collection[str] | pa.Array | None) -> np.ndarray:
    if phrases is None:
        return np.ones(len(names), bool)
    is_listed = pc.is_in(pc.utf8_lower(names), pc.utf8_lower(pa.array(phrases, pa.string())))
    return np.asarray(is_listed.to_numpy(zero_copy_only=False))


def _adjacency(ends: np.ndarray, num_nodes: int) -> dict[str, np.ndarray]:
    """Each fact is listed at both of its ends, by rising neighbour and then by rising fact."""
    owners, neighbours = ends.T.ravel(), ends[::-1].T.ravel()
    order = np.argsort(owners.astype(np.int64) << 32 | neighbours, kind="stable")
    starts = np.concatenate([[0], np.cumsum(np.bincount(owners, minlength=num_nodes))]).astype(np.int64)
    return {"starts": starts, "neighbours": neighbours[order], "facts": (order // 2).astype(np.int32)}


def write_graph(triples: Triples, folder: Path, provenance: Provenance) -> None:
    table = triples.table
    if not len(table):
        raise InputError(f"{provenance.name} holds no facts. Expected rows of head, relation and tail.")
    is_lexical = triples.phrases is not None
    spelling_of, spellings = _distinct(pa.chunked_array(table["head"].chunks + table["tail"].chunks))
    nodes = Nodes(spellings, is_lexical)
    ends, names = nodes.of_spelling[spelling_of].reshape(2, -1), nodes.names
    relations, relation_array = _distinct(table["relation"])
    relation_names = relation_array.to_pylist()
    kept, repeats = _first_of_each_fact(ends, relations, np.isin(relation_names, list(triples.symmetric)))
    ends, relations = ends[:, kept], relations[kept]

    by_degree = np.argsort(np.bincount(ends.ravel(), minlength=len(names)), kind="stable")
    renumbered = np.argsort(by_degree).astype(np.int32)
    ends, names = renumbered[ends], names.take(by_degree)
    is_linkable = np.ones(len(names), bool)
    is_linkable[ends[1, np.isin(relation_names, list(triples.descriptive))[relations]]] = False
    is_linkable[ends[0]] = True
    if triples.unlinkable:
        unlinkable = pc.index_in(pa.array(triples.unlinkable, pa.string()), spellings).to_numpy()
        is_linkable[renumbered[nodes.of_spelling[unlinkable]]] = False

    linkable, (aliases, owners) = np.flatnonzero(is_linkable), nodes.aliases(triples.aliases)
    spelling = "words" if is_lexical else "values"

    def column(name: str, default: int, dtype: type, places: np.ndarray = kept) -> np.ndarray:
        values = table[name].to_numpy()[places] if name in table.column_names else np.full(len(places), default)
        return np.asarray(values, dtype)

    # Sorting releases the interpreter's lock, so it runs beside the Python that splits names.
    with ThreadPoolExecutor(1) as pool:
        adjacency = pool.submit(_adjacency, ends, len(names))
        texts = pa.concat_arrays([names.take(linkable), aliases])
        lookup = _lookup_table(texts, np.concatenate([linkable, renumbered[owners]]), SPELLINGS[spelling])
    arrays = {
        "triples": np.stack([ends[0], relations, ends[1]], axis=1).astype(np.int32),
        "rows": column("row", 0, np.int32),
        "weights": column("weight", 1, np.float32),
        "repeats": np.stack([repeats[0], column("row", 0, np.int32, repeats[1])]).astype(np.int32),
        "is_phrase": _is_phrase(names, triples.phrases),
        **adjacency.result(),
        **lookup,
    }
    if triples.table_columns:
        arrays["fact_columns"] = column("column", 0, np.int32)
        arrays["repeat_columns"] = column("column", 0, np.int32, repeats[1])
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", np.ascontiguousarray(array))
    save_texts(folder, "names", names)
    if triples.sections:
        save_sections(folder, [triples.sections[place] for place in (*kept, *repeats[1])])
    if triples.licence_text:
        (folder / "LICENSE.txt").write_text(triples.licence_text, encoding="utf-8")
    write_manifest(
        folder,
        "graph",
        provenance,
        facts=len(kept),
        nodes=len(names),
        repeats_and_self_loops=len(table) - len(kept),
        relations=relation_names,
        lexical=is_lexical,
        spelling=spelling,
        columns=triples.columns,
        left_out=triples.left_out,
        table_columns=triples.table_columns,
        sheets=triples.sheets,
        warnings=triples.warnings,
    )
