"""The store for every graph: names, facts and adjacency in memory-mapped arrays."""

from typing import NamedTuple

import numpy as np

from ..io.files import PathLike
from .index import Index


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
        return " ".join(self.triple(fact))


class ShuffledGraph(GraphIndex):
    """A control: the same links, with the relations dealt out among them at random, the same way every time."""

    def __init__(self, folder: PathLike) -> None:
        super().__init__(folder)
        self.triples = self.triples.copy()
        self.triples[:, 1] = np.random.default_rng(0).permutation(self.triples[:, 1])
        self.triples.flags.writeable = False  # like a mapped array, or the walks would be compiled again
