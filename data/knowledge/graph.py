"""The store for every graph: names, facts and adjacency in memory-mapped arrays."""

from typing import NamedTuple

import numpy as np

from ..io.files import PathLike
from .columns import Column, Notation, cell_quantity, notation_of
from .index import Index, Place
from .quantities import Quantity, read_quantities

_NOTATION_SAMPLE = 2_000


class Adjacency(NamedTuple):
    """Node n's neighbours are `neighbours[starts[n]:starts[n + 1]]`, rising, each with the fact that joins them."""

    starts: np.ndarray
    neighbours: np.ndarray
    facts: np.ndarray
    weights: np.ndarray  # by fact: how much it tends to say


class GraphIndex(Index):
    """A graph of (head, relation, tail) facts.

    Nodes are numbered by rising degree, so every sorted list of nodes has its hubs last.
    """

    kind = "graph"

    def __init__(self, folder: PathLike) -> None:
        super().__init__(folder)
        self.relations: list[str] = self.manifest["relations"]
        self.is_lexical: bool = self.manifest["lexical"]
        self.triples = self._array("triples")  # (facts, 3): head, relation, tail
        self.keys = self._array("keys")
        self.key_nodes = self._array("key_nodes")
        self.is_phrase = self._array("is_phrase")
        self.adjacency = Adjacency(*(self._array(name) for name in Adjacency._fields))
        self._names = self._texts("names")
        stored = self.manifest.get("table_columns", [])
        self.columns = [Column(*column) for column, _ in stored] or [Column(relation) for relation in self.relations]
        self.fact_columns = self._array("fact_columns") if stored else self.triples[:, 1]  # places in `columns`
        self._stated_columns = self.fact_columns  # which no control shuffles
        self._repeat_columns = self._array("repeat_columns") if stored else None
        self._notations = {at: Notation(*pair[1]) for at, pair in enumerate(stored) if self.columns[at].subject}
        self._quantities: dict[tuple[int, int], Quantity | None] = {}

    @property
    def num_nodes(self) -> int:
        return len(self._names)

    def node_name(self, node: int) -> str:
        return self._names[node]

    def node_names(self, nodes: np.ndarray) -> list[str]:
        return [self._names[node] for node in nodes.tolist()]

    def triple(self, fact: int) -> tuple[str, str, str]:
        head, relation, tail = self.triples[fact].tolist()
        return self.node_name(head), self.relations[relation], self.node_name(tail)

    def sentence(self, fact: int) -> str:
        head, relation, tail = self.triple(fact)
        column = self.columns[self.fact_columns[fact]]
        return f"{head}, {column.header}: {tail}" if column.subject else f"{head} {relation} {tail}"

    def _notation(self, column: int) -> Notation:
        """A relation's is worked out on first use, so that indexing triples takes no longer."""
        if column not in self._notations:
            tails = np.unique(self.triples[self._stated_columns == column, 2])
            self._notations[column] = notation_of(self.node_names(tails[:: len(tails) // _NOTATION_SAMPLE + 1]))
        return self._notations[column]

    def quantity(self, fact: int) -> Quantity | None:
        """The tail's value, read with its column's order of day and month, decimal mark and unit."""
        column, tail = key = int(self._stated_columns[fact]), int(self.triples[fact, 2])
        if key not in self._quantities:
            text, header = self.node_name(tail), self.columns[column].header
            is_value = bool(read_quantities(text))
            self._quantities[key] = cell_quantity(text, header, self._notation(column)) if is_value else None
        return self._quantities[key]

    def _stated_in(self, fact: int) -> list[Place]:
        places = super()._stated_in(fact)
        if self._repeat_columns is not None:
            columns = [self._stated_columns[fact], *self._repeat_columns[self._repeats_of(fact)]]
            for place, column in zip(places, (self.columns[at] for at in columns), strict=True):
                if column.sheet:
                    place["sheet"] = column.sheet
                if column.subject:
                    place["column"] = column.header
        return places


class ShuffledGraph(GraphIndex):
    """A control: the same links, with the relations dealt out among them at random, the same way every time."""

    def __init__(self, folder: PathLike) -> None:
        super().__init__(folder)
        self.triples = self.triples.copy()
        order = np.random.default_rng(0).permutation(len(self))
        self.triples[:, 1], self.fact_columns = self.triples[order, 1], self.fact_columns[order]
        self.triples.flags.writeable = False  # like a mapped array, or the walks would be compiled again
