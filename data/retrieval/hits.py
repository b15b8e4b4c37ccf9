"""What retrieval returns: the hits of each source, for one choice of one question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from ..knowledge.graph import GraphIndex
from ..knowledge.index import Index
from .graph_hits import GraphHits
from .joined import join_id
from .reading import Vote
from .votes import Ballot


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

    def without(self, facts: np.ndarray) -> Hits:
        """The same retrieval, passing over `facts`. `Retriever.search_without` also links and ranks anew."""


@dataclass(frozen=True)
class ChoiceHits:
    """Lists of facts, given or returned, have one array for each source."""

    by_source: list[Hits]
    ballot: Ballot  # the whole question's
    place: int  # of this choice
    passed_over: frozenset[int] = frozenset()  # facts, as the ballot numbers them

    @property
    def votes(self) -> list[Vote]:
        votes = self.ballot.votes[self.place]
        if not self.passed_over:
            return votes
        return [v for v in votes if self.passed_over.isdisjoint(move >> 1 for path in v.paths for move in path)]

    @property
    def graphs(self) -> list[GraphHits]:
        return [hits for hits in self.by_source if isinstance(hits, GraphHits)]

    def linking_facts(self) -> list[np.ndarray]:
        return [hits.linking_facts() for hits in self.by_source]

    @property
    def is_linked(self) -> bool:
        return any(map(len, self.linking_facts()))

    def without(self, facts: Sequence[np.ndarray]) -> ChoiceHits:
        by_source = [hits.without(own) if len(own) else hits for hits, own in zip(self.by_source, facts, strict=True)]
        passed_over = self.passed_over | joined_facts([hits.source for hits in by_source], facts)
        return replace(self, by_source=by_source, passed_over=passed_over)


def joined_facts(sources: Sequence[Index], facts: Sequence[np.ndarray]) -> frozenset[int]:
    """The graphs' facts among these, as `JoinedGraphs` numbers them."""
    in_graphs = [own for source, own in zip(sources, facts, strict=True) if isinstance(source, GraphIndex)]
    return frozenset(join_id(place, fact) for place, own in enumerate(in_graphs) for fact in own.tolist())
