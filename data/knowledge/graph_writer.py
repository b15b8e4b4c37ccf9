"""Turns any importer's triples into the arrays of a `GraphIndex`."""

import re
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..io.errors import InputError
from ..io.tables import one_line
from .index import Provenance, save_texts, write_manifest
from .spans import hash_names
from .words import CASED, EXACT, LOOSE, hash_words, split_words

MAX_FACTS = 100_000_000
MAX_NAME_LENGTH = 2_000
_BLOCK = 200_000
_ROW_BLOCK = 500  # so few that they are freed before the garbage collector looks at them


@dataclass
class Triples:
    """Facts as columns. `table` has head, relation and tail; row (0 for none) and weight are optional."""

    table: pa.Table
    aliases: list[tuple[str, str]] = field(default_factory=list)  # (alias, node name)
    # Given for a graph of everyday words, in which only dictionary phrases hide the words inside them.
    phrases: Collection[str] | pa.Array | None = None
    symmetric: Collection[str] = ()
    # Relations whose tails are descriptions, which no text links to.
    descriptive: Collection[str] = ()
    licence_text: str | None = None  # where the licence asks that every copy carry it

    @classmethod
    def from_rows(cls, rows: Iterable[tuple[str, str, str, int]], where: str) -> "Triples":
        """From a user's (head, relation, tail, row), checked and with the relation spelt as words."""
        schema = pa.schema({"head": pa.string(), "relation": pa.string(), "tail": pa.string(), "row": pa.int32()})
        blocks, block = [], []
        spelt: dict[str, str] = {}
        for head, relation, tail, row in rows:
            if relation not in spelt:
                spelt[relation] = relation_words(relation)
            parts = one_line(head), spelt[relation], one_line(tail)
            if not all(parts) or max(map(len, parts)) > MAX_NAME_LENGTH:
                raise InputError(
                    f"{where}, row {row}: expected a head, a relation and a tail of 1 to {MAX_NAME_LENGTH:,} "
                    f"characters each, found {tuple(part[:40] for part in parts)}. Correct or remove the row."
                )
            block.append((*parts, row))
            if len(block) == _ROW_BLOCK:
                blocks.append(pa.table(list(zip(*block, strict=True)), schema))
                block = []
                if len(blocks) * _ROW_BLOCK > MAX_FACTS:
                    raise InputError(f"{where} has more than {MAX_FACTS:,} facts, the limit. Split it into sources.")
        blocks.append(pa.table(list(zip(*block, strict=True)), schema) if block else schema.empty_table())
        return cls(pa.concat_tables(blocks))


def relation_words(name: str) -> str:
    """`managedBy`, `managed_by` and `MANAGED_BY` all read "managed by"."""
    return one_line(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)).lower()


def _distinct(column: pa.ChunkedArray) -> tuple[np.ndarray, pa.Array]:
    """Each value's place among the distinct ones, and those in the order of their first use."""
    chunks = column.dictionary_encode().chunks  # they share one dictionary
    return np.concatenate([chunk.indices.to_numpy() for chunk in chunks]), chunks[-1].dictionary


def _number_nodes(table: pa.Table) -> tuple[np.ndarray, pa.Array]:
    """(2, facts) node numbers in alphabetical order, and each node's first spelling. Case makes no new node."""
    spelling_of, spellings = _distinct(pa.chunked_array(table["head"].chunks + table["tail"].chunks))
    rank = pc.rank(pc.utf8_lower(pc.utf8_normalize(spellings, "NFKC")), tiebreaker="dense").to_numpy()
    _, first = np.unique(rank, return_index=True)
    return (rank - 1).astype(np.int32)[spelling_of].reshape(2, -1), spellings.take(first)


def _first_of_each_fact(ends: np.ndarray, relations: np.ndarray, symmetric: np.ndarray) -> np.ndarray:
    """Positions of the facts to keep: no repeats, and none that joins a node to itself."""
    heads, tails = np.where(symmetric[relations], np.sort(ends, axis=0), ends).astype(np.int64)
    pairs = heads << 32 | tails
    order = np.lexsort((relations, pairs))
    is_new = np.ones(len(order), bool)
    is_new[1:] = (np.diff(pairs[order]) != 0) | (np.diff(relations[order]) != 0)
    return np.sort(order[is_new & (heads != tails)[order]])


def _name_keys(names: pa.Array, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The hashes that a span of text finds each name by, and the node of each."""
    keys, owners = [], []
    for start in range(0, len(names), _BLOCK):
        block = names[start : start + _BLOCK]
        words = pa.array(map(split_words, block.to_pylist()), pa.list_(pa.string()), size=len(block))
        encoded = words.flatten().dictionary_encode()
        offsets = words.offsets.to_numpy()
        hashes = hash_names(hash_words(encoded.dictionary.to_pylist())[encoded.indices.to_numpy()], offsets)
        is_upper = pc.utf8_is_upper(block).to_numpy(zero_copy_only=False)
        has_capital = pc.not_equal(pc.utf8_lower(block), block).to_numpy(zero_copy_only=False)
        has_words = np.diff(offsets) > 0
        # An acronym has no inflections: "aid" is not AIDS.
        for kind, wanted in ((EXACT, has_words), (LOOSE, has_words & ~is_upper), (CASED, has_words & has_capital)):
            keys.append(hashes[wanted, kind])
            owners.append(nodes[start : start + _BLOCK][wanted])
    return np.concatenate(keys), np.concatenate(owners)


def _lookup_table(triples: Triples, names: pa.Array, linkable: np.ndarray) -> dict[str, np.ndarray]:
    lower_names = pc.utf8_lower(names)
    aliases = pa.array([alias for alias, _ in triples.aliases], pa.string())
    owners = pc.index_in(pc.utf8_lower(pa.array([name for _, name in triples.aliases], pa.string())), lower_names)
    keys, nodes = _name_keys(
        pa.concat_arrays([names.take(linkable), aliases.filter(owners.is_valid())]),
        np.concatenate([linkable, owners.drop_null().to_numpy()]).astype(np.int32),
    )
    order = np.lexsort((nodes, keys))
    if triples.phrases is None:
        is_phrase = np.ones(len(names), bool)
    else:
        dictionary = pc.utf8_lower(pa.array(triples.phrases, pa.string()))
        is_phrase = pc.is_in(lower_names, dictionary).to_numpy(zero_copy_only=False)
    return {"keys": keys[order], "key_nodes": nodes[order], "is_phrase": is_phrase}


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
    ends, names = _number_nodes(table)
    relations, relation_array = _distinct(table["relation"])
    relation_names = relation_array.to_pylist()
    kept = _first_of_each_fact(ends, relations, np.isin(relation_names, list(triples.symmetric)))
    ends, relations = ends[:, kept], relations[kept]

    by_degree = np.argsort(np.bincount(ends.ravel(), minlength=len(names)), kind="stable")
    ends, names = np.argsort(by_degree).astype(np.int32)[ends], names.take(by_degree)
    is_linkable = np.ones(len(names), bool)
    is_linkable[ends[1, np.isin(relation_names, list(triples.descriptive))[relations]]] = False
    is_linkable[ends[0]] = True

    def column(name: str, default: int, dtype: type) -> np.ndarray:
        values = table[name].to_numpy()[kept] if name in table.column_names else np.full(len(kept), default)
        return np.asarray(values, dtype)

    # Sorting releases the interpreter's lock, so it runs beside the Python that splits names.
    with ThreadPoolExecutor(1) as pool:
        adjacency = pool.submit(_adjacency, ends, len(names))
        lookup = _lookup_table(triples, names, np.flatnonzero(is_linkable))
    arrays = {
        "triples": np.stack([ends[0], relations, ends[1]], axis=1).astype(np.int32),
        "rows": column("row", 0, np.int32),
        "weights": column("weight", 1, np.float32),
        **adjacency.result(),
        **lookup,
    }
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", np.ascontiguousarray(array))
    save_texts(folder, "names", names)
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
        lexical=triples.phrases is not None,
    )
