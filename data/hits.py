"""What one source holds for one choice of one question."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from .graph import KnowledgeGraph
from .index import Index
from .settings import RetrievalSettings
from .walks import NONE, facts_about, facts_among, find_paths, grow_nodes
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


def first_occurrences(values: np.ndarray) -> np.ndarray:
    return values[np.sort(np.unique(values, return_index=True)[1])]


@dataclass(frozen=True)
class GraphHits:
    """A graph's paths, subgraph and facts for one choice. Each part is computed when it is first needed."""

    source: KnowledgeGraph
    settings: RetrievalSettings
    question: np.ndarray  # nodes, the most telling first, without the choice's
    choice: np.ndarray
    shares: np.ndarray  # of the choice's words, for each of its nodes
    banned: np.ndarray

    @cached_property
    def paths(self) -> np.ndarray:
        """Rows as `find_paths` gives them: one hop before two, then by score, then by fact."""
        paths, scores = find_paths(self.source.adjacency, self.question, self.choice, self.shares, self.banned)
        return np.asarray(paths[np.lexsort((paths[:, 3], paths[:, 1], -scores, paths[:, 2] != NONE))])

    @cached_property
    def nodes(self) -> np.ndarray:
        """The subgraph: key entities, the bridges of the best paths, then other bridges and neighbours."""
        cap = self.settings.max_nodes
        on_paths = self.paths[:, 0]
        # Where the cap bites, entities that lead nowhere must not crowd out those that reach the choice.
        keys = first_occurrences(np.concatenate([self.choice, on_paths, self.question]))[:cap]
        middles = self.paths[:, 2]
        nodes = np.concatenate([keys, first_occurrences(middles[middles != NONE])])[:cap]
        if self.settings.neighbours and 0 < len(nodes) < cap:
            nodes = grow_nodes(self.source.adjacency, nodes, len(keys), cap, self.banned)
        return np.asarray(nodes)

    @property
    def node_types(self) -> np.ndarray:
        types = np.full(len(self.nodes), OTHER_NODE, np.int8)
        types[: len(self.choice) + len(self.question)] = QUESTION_NODE
        types[: len(self.choice)] = CHOICE_NODE
        return types

    @cached_property
    def edge_facts(self) -> np.ndarray:
        return np.asarray(facts_among(self.source.adjacency, self.nodes, self.banned))

    @property
    def edges(self) -> np.ndarray:
        """(edges, 3): the head's position in `nodes`, the graph's relation, the tail's position."""
        edges = self.source.triples[self.edge_facts]
        order = np.argsort(self.nodes)
        edges[:, ::2] = order[np.searchsorted(self.nodes[order], edges[:, ::2])]
        return np.asarray(edges)

    def path_steps(self) -> tuple[np.ndarray, np.ndarray]:
        """For the best paths: (paths, 2) steps, each 2 · relation + (1 if backwards) or NONE, and (paths, 4) features.

        The features are the choice node's share of its choice and log2(2 + degree) of the start, middle and end.
        """
        paths = self.paths[: self.settings.max_paths]
        triples = self.source.triples[paths[:, 1:4:2]]
        backwards = triples[:, :, 0] != paths[:, 0:3:2]
        steps = np.where(paths[:, 1:4:2] == NONE, NONE, 2 * triples[:, :, 1] + backwards)
        nodes = np.stack([paths[:, 0], paths[:, 2], self.choice[paths[:, 4]]], axis=1)
        degrees = np.where(nodes == NONE, 0, self.source.degree(nodes))
        return steps, np.column_stack([self.shares[paths[:, 4]], np.log2(2 + degrees)]).astype(np.float32)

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
        return first_occurrences(facts[facts != NONE])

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
