"""Several graphs as one: a thing that two files name alike is one node, and a column that they share is one step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ..knowledge.graph import GraphIndex
from ..knowledge.quantities import Quantity, read_truth
from ..knowledge.spans import hash_names
from ..knowledge.spelling import EXACT
from ..knowledge.triples import relation_words
from ..knowledge.values import name_key

MAX_FAN = 100  # a step with more ends than this is only ever taken from its other side
MAX_COLUMN_CELLS = 5_000  # of a column that is counted or searched as a whole
_CACHED_NODES = 1 << 16
_SHIFT = 32

# A node or a fact is its graph's place << 32 | its number there.
# A step is 2 · column, and a move 2 · fact; each plus 1 if it runs from tail to head.
Step = int
Move = int
Node = int


class Property(NamedTuple):
    """A relation, or a table's column."""

    name: str
    subject: str  # what the table's rows are, if it says
    is_name: bool  # a second name for the row, such as its id


class Fan(NamedTuple):
    """Where one step leads from one node. `moves` is empty if `size` is above MAX_FAN."""

    size: int
    moves: Sequence[tuple[Move, Node]]


def split_id(number: int) -> tuple[int, int]:
    return number >> _SHIFT, number & ((1 << _SHIFT) - 1)


def join_id(graph: int, number: int) -> int:
    return graph << _SHIFT | number


class JoinedGraphs:
    def __init__(self, graphs: Sequence[GraphIndex]) -> None:
        self.graphs = graphs
        places: dict[Property, int] = {}
        self._properties_of = [
            [
                places.setdefault(Property(relation_words(c.header), relation_words(c.subject), c.is_name), len(places))
                for c in graph.columns
            ]
            for graph in graphs
        ]
        self.properties = list(places)
        self.naming_steps = {2 * at + back for at, own in enumerate(places) if own.is_name for back in (0, 1)}
        cached = lru_cache(_CACHED_NODES)
        self.fans, self._copies = cached(self._fans), cached(self._find_copies)
        self.is_value, self.cells = cached(self._is_value), cached(self._cells)

    def name(self, node: Node) -> str:
        graph, number = split_id(node)
        return self.graphs[graph].node_name(number)

    def ends(self, move: Move) -> tuple[Node, Node]:
        """Where it starts and where it leads."""
        graph, fact = split_id(move >> 1)
        head, _, tail = self.graphs[graph].triples[fact].tolist()
        start, end = (tail, head) if move & 1 else (head, tail)
        return self.node(graph, start), self.node(graph, end)

    def property_of(self, move: Move) -> Property:
        graph, fact = split_id(move >> 1)
        return self.properties[self._properties_of[graph][self.graphs[graph].fact_columns[fact]]]

    def quantity(self, move: Move) -> Quantity | None:
        """The value that it leads to."""
        graph, fact = split_id(move >> 1)
        return None if move & 1 else self.graphs[graph].quantity(fact)

    def node(self, graph: int, number: int) -> Node:
        return number if len(self.graphs) == 1 else self._copies(join_id(graph, number))[0]

    def _find_copies(self, node: Node) -> list[Node]:
        """The same thing in each graph. A name that several things of one graph share joins none of them."""
        name, found = self.name(node), []
        for place, graph in enumerate(self.graphs):
            words = graph.spelling.hash_words(graph.spelling.split(name))
            key = hash_names(words, np.array([0, len(words)]))[0, EXACT]
            named = graph.key_nodes[graph.keys.searchsorted(key) : graph.keys.searchsorted(key, "right")].tolist()
            alike = [number for number in named if name_key(graph.node_name(number)) == name_key(name)]
            found += [join_id(place, alike[0])] if len(alike) == 1 else []
        return found if node in found else [node]

    def _own_moves(self, place: int, number: int) -> Iterator[tuple[Step, int, Sequence[tuple[int, int]]]]:
        """In one graph: a step, and how many and which facts and neighbours it has."""
        graph, properties = self.graphs[place], self._properties_of[place]
        starts, neighbours, facts, _ = graph.adjacency
        start, end = starts.data[number], starts.data[number + 1]
        if end - start <= MAX_FAN:  # where plain Python is quicker
            for fact, neighbour in zip(facts.data[start:end], neighbours.data[start:end], strict=True):
                step = 2 * properties[graph.fact_columns.item(fact)] + (graph.triples.item(fact, 0) != number)
                yield step, 1, ((fact, neighbour),)
            return
        own, near = facts[start:end], neighbours[start:end]
        steps = 2 * np.array(properties)[graph.fact_columns[own]] + (graph.triples[own, 0] != number)
        for step, size in zip(*(part.tolist() for part in np.unique(steps, return_counts=True)), strict=True):
            kept = np.flatnonzero(steps == step) if size <= MAX_FAN else np.empty(0, int)
            yield step, size, list(zip(own[kept].tolist(), near[kept].tolist(), strict=True))

    def _fans(self, node: Node) -> dict[Step, Fan]:
        sizes: dict[Step, int] = defaultdict(int)
        moves: dict[Step, list[tuple[Move, Node]]] = defaultdict(list)
        for place, number in map(split_id, [node] if len(self.graphs) == 1 else self._copies(node)):
            for step, size, own in self._own_moves(place, number):
                sizes[step] += size
                for fact, neighbour in own:
                    moves[step].append((2 * join_id(place, fact) + (step & 1), self.node(place, neighbour)))
        return {step: Fan(size, sorted(moves[step]) if size <= MAX_FAN else ()) for step, size in sorted(sizes.items())}

    def _is_value(self, node: Node) -> bool:
        """A number, a date, a yes or a no, and no more: two rows that share one are not linked by it."""
        fans = self.fans(node)
        if any(not step & 1 or step in self.naming_steps for step in fans):
            return False
        place, number = split_id(node)
        graph = self.graphs[place]
        first_fact = graph.adjacency.facts.item(graph.adjacency.starts.item(number)) if fans else None
        return read_truth(self.name(node)) is not None or (
            first_fact is not None and graph.quantity(first_fact) is not None
        )

    @cached_property
    def small_steps(self) -> list[Step]:
        """The columns that may be read as a whole."""
        sizes = np.zeros(len(self.properties), int)
        for graph, properties in zip(self.graphs, self._properties_of, strict=True):
            is_small = len(graph) <= MAX_COLUMN_CELLS or any(column.subject for column in graph.columns)
            counts = np.bincount(graph.fact_columns, minlength=len(properties)) if is_small else MAX_COLUMN_CELLS + 1
            np.add.at(sizes, properties, counts)
        return (2 * np.flatnonzero(sizes <= MAX_COLUMN_CELLS)).tolist()

    def _cells(self, step: Step) -> list[tuple[Move, Node]]:
        """Every fact of a column, and its value."""
        return [
            (2 * join_id(place, fact), self.node(place, graph.triples.item(fact, 2)))
            for place, (graph, properties) in enumerate(zip(self.graphs, self._properties_of, strict=True))
            for fact in np.flatnonzero(np.array(properties)[graph.fact_columns] == step >> 1).tolist()
        ]
