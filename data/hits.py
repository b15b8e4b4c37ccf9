"""What one source holds for one choice of one question."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np

from .graph import KnowledgeGraph
from .index import Index
from .settings import RetrievalSettings
from .walks import NONE, add_neighbours, describe_steps, edges_among, facts_about, find_bridges, find_paths
from .words import base_form

QUESTION_NODE, CHOICE_NODE, OTHER_NODE = range(3)
NO_FACTS = np.empty(0, np.int64)


class Hits(Protocol):
    """Facts are numbers in `source`. A chain is one fact, or the two facts of a path."""

    @property
    def source(self) -> Index: ...

    def linking_facts(self) -> np.ndarray:
        """Every fact that links the question to the choice, best first."""

    def text_chains(self) -> list[list[int]]:
        """What follows the choice in the encoder's input."""

    def source_chains(self) -> list[list[int]]:
        """What AKS reads as this source's text."""

    def uses(self, facts: np.ndarray) -> bool:
        """Whether removing `facts` could change what the model reads."""

    def without(self, facts: np.ndarray) -> "Hits":
        """The same retrieval from a source that lacks `facts`."""


class DescribedPaths(NamedTuple):
    """As `describe_steps` gives them."""

    steps: np.ndarray
    features: np.ndarray


@dataclass(frozen=True)
class GraphHits:
    """A graph's paths, subgraph and facts for one choice. Each part is computed when it is first needed."""

    source: KnowledgeGraph
    settings: RetrievalSettings
    question: np.ndarray  # nodes, the most telling first, without the choice's
    choice: np.ndarray
    shares: np.ndarray  # of the choice's words, for each of its nodes
    literal: frozenset[int]  # nodes that the question, or the whole choice, names just as they are written
    banned: np.ndarray

    @cached_property
    def paths(self) -> np.ndarray:
        """Rows as `find_paths` gives them: one hop before two, then by score, then by fact."""
        paths, scores = find_paths(self.source.adjacency, self.question, self.choice, self.shares, self.banned)
        return np.asarray(paths.take(np.lexsort((paths[:, 3], paths[:, 1], -scores, paths[:, 2] != NONE)), axis=0))

    @cached_property
    def nodes(self) -> np.ndarray:
        """The subgraph: key entities, the bridges of the best paths, then other bridges, hubs last, and neighbours."""
        graph, cap, choice = self.source.adjacency, self.settings.max_nodes, self.choice.tolist()
        # Where the cap bites, entities that lead nowhere must not crowd out those that reach the choice.
        keys = dict.fromkeys([*choice, *self.paths[:, 0].tolist(), *self.question.tolist()])
        nodes = keys | dict.fromkeys(self.paths[:, 2].tolist())
        nodes.pop(NONE, None)
        if not self.settings.neighbours or len(nodes) >= cap:
            return np.array(list(nodes)[:cap], np.int64)
        # Bridges from question to choice are on the paths already.
        bridges = np.concatenate([find_bridges(graph, side, self.banned) for side in (self.question, self.choice)])
        nodes |= dict.fromkeys(np.sort(bridges).tolist())
        return np.asarray(add_neighbours(graph, np.array(list(nodes)[:cap], np.int64), len(keys), cap, self.banned))

    @property
    def node_types(self) -> np.ndarray:
        types = np.full(len(self.nodes), OTHER_NODE, np.int8)
        types[: len(self.choice) + len(self.question)] = QUESTION_NODE
        types[: len(self.choice)] = CHOICE_NODE
        return types

    @cached_property
    def _among(self) -> np.ndarray:
        return np.asarray(edges_among(self.source.adjacency, self.source.triples, self.nodes, self.banned))

    @property
    def edge_facts(self) -> np.ndarray:
        return self._among[:, 0]

    @property
    def edges(self) -> np.ndarray:
        """(edges, 3): the head's position in `nodes`, the graph's relation, the tail's position."""
        return self._among[:, 1:].copy()

    @cached_property
    def best_paths(self) -> DescribedPaths:
        graph, best = self.source, self.paths[: self.settings.max_paths]
        return DescribedPaths(*describe_steps(graph.adjacency.starts, graph.triples, best, self.choice, self.shares))

    def describe_paths(self, facts: np.ndarray) -> list[dict[str, Any]]:
        """For drawing: the best path through each of `facts`, as names."""
        best = sorted({int((self.paths[:, 1:4:2] == fact).any(axis=1).argmax()) for fact in facts})
        described = []
        for start, first, middle, second, position in self.paths[best].tolist():
            nodes = [node for node in (start, middle, int(self.choice[position])) if node != NONE]
            triples = self.source.triples[[fact for fact in (first, second) if fact != NONE]].tolist()
            described.append(
                {
                    "nodes": [self.source.node_name(node) for node in nodes],
                    "relations": [self.source.relations[relation] for _, relation, _ in triples],
                    "forward": [head == node for (head, _, _), node in zip(triples, nodes, strict=False)],
                }
            )
        return described

    def _chains(self, count: int, hops: int) -> list[list[int]]:
        """The best paths that say different things: "teachers" and "teacher" in the same fact are told once."""
        chains: dict[object, list[int]] = {}
        for pair in self.paths[: 4 * count, 1:4:2].tolist():
            chain = [fact for fact in pair if fact != NONE]
            if len(chains) == count or len(chain) > hops:
                break
            words = (word for fact in chain for word in self.source.sentence(fact).split())
            chains.setdefault(tuple(map(base_form, words) if self.source.is_lexical else chain), chain)
        return list(chains.values())

    def linking_facts(self) -> np.ndarray:
        facts = self.paths[:, 1:4:2].ravel()
        return np.array(list(dict.fromkeys(facts[facts != NONE].tolist())), np.int64)

    def text_chains(self) -> list[list[int]]:
        return self._chains(self.settings.max_text_facts, self.settings.text_hops)

    def source_chains(self) -> list[list[int]]:
        count = self.settings.max_source_facts
        chains = self._chains(count, hops=2)
        if len(chains) < count:
            keys = np.concatenate([self.choice, self.question])[:count]
            best = facts_about(self.source.adjacency, self.source.triples, keys, 2, self.banned)
            told = {NONE, *(fact for chain in chains for fact in chain)}
            chains += [[fact] for fact in dict.fromkeys(best.T.ravel().tolist()) if fact not in told]
        return chains[:count]

    def uses(self, facts: np.ndarray) -> bool:
        told = [fact for chain in self.source_chains() for fact in chain]
        return bool(np.isin(np.concatenate([self.paths[:, 1:4:2].ravel(), self.edge_facts, told]), facts).any())

    def without(self, facts: np.ndarray) -> "GraphHits":
        return replace(self, banned=np.union1d(self.banned, facts))
