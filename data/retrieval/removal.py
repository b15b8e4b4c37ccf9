"""A graph as it would be without some of its facts, described without copying it."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..knowledge.graph import GraphIndex
from ..knowledge.values import name_key

NO_FACTS = np.empty(0, np.int64)


class Removal(NamedTuple):
    """An index numbers its nodes by degree and then by name, and retrieval follows that order.

    So each node that loses facts has a `rank`: where it would stand among the numbers of the others.
    """

    facts: np.ndarray = NO_FACTS  # rising
    nodes: np.ndarray = NO_FACTS  # rising
    degrees: np.ndarray = NO_FACTS  # what each of those is left with
    ranks: np.ndarray = np.empty(0)

    def arrange(self, nodes: Iterable[int]) -> list[int]:
        """Those that would still exist, with hubs last."""
        if not len(self.nodes):
            return sorted(nodes)
        gone = self.nodes[self.degrees == 0].tolist()
        ranks = dict(zip(self.nodes.tolist(), self.ranks.tolist(), strict=True))
        return sorted((node for node in nodes if node not in gone), key=lambda node: ranks.get(node, node))


NOTHING = Removal()


def removal_of(graph: GraphIndex, facts: np.ndarray) -> Removal:
    if not len(facts):
        return NOTHING
    starts = graph.adjacency.starts
    nodes, losses = np.unique(graph.triples[facts][:, ::2].astype(np.int64), return_counts=True)

    def order(node: int, lost: int = 0) -> tuple[int, str]:
        name = graph.node_name(node)
        return int(starts[node + 1] - starts[node] - lost), name.lower() if graph.is_lexical else name_key(name)

    keys = list(map(order, nodes.tolist(), losses.tolist(), strict=True))
    ranks = [
        bisect_left(range(graph.num_nodes), key, key=order) - 1 + (sorted(keys).index(key) + 1) / (len(keys) + 1)
        for key in keys
    ]
    return Removal(np.unique(facts), nodes, np.array([degree for degree, _ in keys], np.int64), np.array(ranks))
