"""The paths, subgraph and facts that a graph holds for one choice."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypedDict

import numpy as np

from ..knowledge.graph import GraphIndex
from ..knowledge.words import base_form
from .removal import Removal
from .settings import RetrievalSettings
from .walks import NONE, Paths, add_neighbours, describe_steps, edges_among, facts_about, find_bridges, find_paths

QUESTION_NODE, CHOICE_NODE, OTHER_NODE = range(3)


class DescribedPaths(NamedTuple):
    """As `describe_steps` gives them."""

    steps: np.ndarray
    features: np.ndarray


class Edges(NamedTuple):
    """A subgraph's facts, as columns. Heads and tails are positions in its nodes."""

    facts: np.ndarray
    heads: np.ndarray
    relations: np.ndarray
    tails: np.ndarray


class NamedPath(TypedDict):
    nodes: list[str]
    relations: list[str]
    forward: list[bool]  # whether each relation is followed from head to tail


@dataclass(frozen=True)
class GraphHits:
    """A graph's paths, subgraph and facts for one choice. Each part is computed when it is first needed."""

    source: GraphIndex
    settings: RetrievalSettings
    question: np.ndarray  # nodes, the most telling first, without the choice's
    choice: np.ndarray
    shares: np.ndarray  # of the choice's words, for each of its nodes
    literal: frozenset[int]  # nodes that the question, or the whole choice, names just as they are written
    removal: Removal

    @cached_property
    def paths(self) -> Paths:
        """One hop before two, then by score, then by fact."""
        columns, scores = find_paths(self.source.adjacency, self.question, self.choice, self.shares, self.removal)
        found = Paths(*columns)
        order = np.lexsort((found.second_facts, found.first_facts, -scores, found.middles != NONE))
        return Paths(*columns.take(order, axis=1))

    @cached_property
    def _path_facts(self) -> np.ndarray:
        """(paths, 2)"""
        return np.array((self.paths.first_facts, self.paths.second_facts)).T

    @cached_property
    def nodes(self) -> np.ndarray:
        """The subgraph: key entities, the bridges of the best paths, then other bridges, hubs last, and neighbours."""
        graph, cap, choice = self.source.adjacency, self.settings.max_nodes, self.choice.tolist()
        # Where the cap bites, entities that lead nowhere must not crowd out those that reach the choice.
        keys = dict.fromkeys([*choice, *self.paths.starts.tolist(), *self.question.tolist()])
        nodes = keys | dict.fromkeys(self.paths.middles.tolist())
        nodes.pop(NONE, None)
        if not self.settings.neighbours or len(nodes) >= cap:
            return np.array(list(nodes)[:cap], np.int64)
        # Bridges from question to choice are on the paths already.
        bridges = np.concatenate(
            [find_bridges(graph, side, self.removal.facts) for side in (self.question, self.choice)]
        )
        nodes |= dict.fromkeys(self.removal.arrange(np.unique(bridges).tolist()))
        return np.asarray(add_neighbours(graph, np.array(list(nodes)[:cap], np.int64), len(keys), cap, self.removal))

    @property
    def node_types(self) -> np.ndarray:
        types = np.full(len(self.nodes), OTHER_NODE, np.int8)
        types[: len(self.choice) + len(self.question)] = QUESTION_NODE
        types[: len(self.choice)] = CHOICE_NODE
        return types

    @cached_property
    def edges(self) -> Edges:
        return Edges(*edges_among(self.source.adjacency, self.source.triples, self.nodes, self.removal.facts).T)

    @cached_property
    def best_paths(self) -> DescribedPaths:
        graph, count = self.source, self.settings.max_paths
        return DescribedPaths(
            *describe_steps(
                graph.adjacency.starts, graph.triples, self.paths, count, self.choice, self.shares, self.removal
            )
        )

    def name_paths(self, facts: np.ndarray) -> list[NamedPath]:
        """For drawing: the best path through each of `facts`."""
        paths, named = self.paths, []
        for path in sorted({int((self._path_facts == fact).any(axis=1).argmax()) for fact in facts}):
            ends = paths.starts[path], paths.middles[path], self.choice[paths.choice_places[path]]
            nodes = [int(node) for node in ends if node != NONE]
            triples = self.source.triples[[fact for fact in self._path_facts[path] if fact != NONE]].tolist()
            named.append(
                NamedPath(
                    nodes=[self.source.node_name(node) for node in nodes],
                    relations=[self.source.relations[relation] for _, relation, _ in triples],
                    forward=[head == node for (head, _, _), node in zip(triples, nodes, strict=False)],
                )
            )
        return named

    def _chains(self, count: int, hops: int) -> list[list[int]]:
        """The best paths that say different things: "teachers" and "teacher" in the same fact are told once."""
        chains: dict[object, list[int]] = {}
        for pair in self._path_facts[: 4 * count].tolist():
            chain = [fact for fact in pair if fact != NONE]
            if len(chains) == count or len(chain) > hops:
                break
            words = (word for fact in chain for word in self.source.sentence(fact).split())
            chains.setdefault(tuple(map(base_form, words) if self.source.is_lexical else chain), chain)
        return list(chains.values())

    def linking_facts(self) -> np.ndarray:
        facts = self._path_facts.ravel()
        return np.array(list(dict.fromkeys(facts[facts != NONE].tolist())), np.int64)

    def path_facts(self) -> list[int]:
        """Those of the paths that the path score reads."""
        facts = self._path_facts[: self.settings.max_paths].ravel()
        return list(facts[facts != NONE].tolist())

    def text_chains(self) -> list[list[int]]:
        return self._chains(self.settings.max_text_facts, self.settings.text_hops)

    def source_chains(self) -> list[list[int]]:
        count = self.settings.max_source_facts
        chains = self._chains(count, hops=2)
        if len(chains) < count:
            keys = np.concatenate([self.choice, self.question])[:count]
            best = facts_about(self.source.adjacency, self.source.triples, keys, 2, self.removal)
            told = {NONE, *(fact for chain in chains for fact in chain)}
            chains += [[fact] for fact in dict.fromkeys(best.T.ravel().tolist()) if fact not in told]
        return chains[:count]

    def without(self, facts: np.ndarray) -> GraphHits:
        return replace(self, removal=self.removal._replace(facts=np.union1d(self.removal.facts, facts)))
