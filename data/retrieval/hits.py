"""What retrieval returns: the hits of each source, for one choice of one question."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..knowledge.index import Index
from .graph_hits import GraphHits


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

    def without(self, facts: np.ndarray) -> "Hits":
        """The same retrieval, passing over `facts`. `Retriever.search_without` also links and ranks anew."""


@dataclass(frozen=True)
class ChoiceHits:
    """Lists of facts, given or returned, have one array for each source."""

    by_source: list[Hits]

    @property
    def graphs(self) -> list[GraphHits]:
        return [hits for hits in self.by_source if isinstance(hits, GraphHits)]

    def linking_facts(self) -> list[np.ndarray]:
        return [hits.linking_facts() for hits in self.by_source]

    @property
    def is_linked(self) -> bool:
        return any(map(len, self.linking_facts()))

    def without(self, facts: Sequence[np.ndarray]) -> "ChoiceHits":
        pairs = zip(self.by_source, facts, strict=True)
        return ChoiceHits([hits.without(own) if len(own) else hits for hits, own in pairs])
