"""The store for every graph: names, facts and adjacency in memory-mapped arrays."""

from collections.abc import Iterable

import numpy as np

from .files import PathLike
from .index import Index


class KnowledgeGraph(Index):
    """A graph of (head, relation, tail) facts. `KnowledgeGraph(folder)` opens an index; `load` takes any source.

    Nodes are numbered by rising degree, so every sorted list of nodes has its hubs last.
    """

    kind = "graph"

    def __init__(self, folder: PathLike) -> None:
        from .walks import Adjacency

        super().__init__(folder)
        self.relations: list[str] = self.manifest["relations"]
        self.is_lexical: bool = self.manifest["lexical"]
        self.triples = self._array("triples")  # (facts, 3): head, relation, tail
        self.keys = self._array("keys")
        self.key_nodes = self._array("key_nodes")
        self.is_phrase = self._array("is_phrase")
        self.adjacency: Adjacency = Adjacency(*(self._array(name) for name in Adjacency._fields))
        self._names = self._texts("names")

    @classmethod
    def load(cls, source: PathLike) -> "KnowledgeGraph":
        """Open a built-in graph, an index folder or a raw file, which is indexed on first use."""
        from .sources import open_source

        return cls(open_source(source).folder)

    @classmethod
    def from_triples(cls, triples: Iterable[tuple[str, str, str]], name: str = "facts") -> "KnowledgeGraph":
        """Index triples held in memory. Their rows count from 1."""
        from .sources import index_triples

        return cls(index_triples(triples, name))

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


class ShuffledGraph(KnowledgeGraph):
    """A control: the same links, with the relations dealt out among them at random, the same way every time."""

    def __init__(self, folder: PathLike) -> None:
        super().__init__(folder)
        self.triples = self.triples.copy()
        self.triples[:, 1] = np.random.default_rng(0).permutation(self.triples[:, 1])
        self.triples.flags.writeable = False  # like a mapped array, or the walks would be compiled again
