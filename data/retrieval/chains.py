"""Chains of up to three facts, followed in either direction."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from ..knowledge.quantities import Quantity
from .joined import MAX_FAN, Fan, JoinedGraphs, Move, Node, Step

MAX_STEPS = 3
_MAX_ENDS = 3 * MAX_FAN
_CACHED_STARTS = 1 << 12

Chain = tuple[Step, ...]
Path = tuple[Move, ...]  # a chain's facts, and those that lead from a row's id to its name


class Ends(NamedTuple):
    """Where a chain leads from a start, each end by one path."""

    paths: dict[Node, Path]
    is_whole: bool  # False if a hub was passed over


class Around(NamedTuple):
    """All that lies up to two steps from a start."""

    by_chain: dict[Chain, Ends]
    by_node: dict[Node, list[tuple[Chain, Path]]]


NO_ENDS = Ends({}, True)


def backwards(steps: tuple[int, ...]) -> tuple[int, ...]:
    """A chain or a path from its other end."""
    return tuple([step ^ 1 for step in steps[::-1]])


class Walker:
    """Walks the graphs as they would be without the `removed` facts. A start is one or more nodes of one name."""

    def __init__(self, graphs: JoinedGraphs, removed: Set[int] = frozenset()) -> None:
        self.graphs, self.removed = graphs, removed
        cached = lru_cache(_CACHED_STARTS)
        self.around, self.values = cached(self._around), cached(self._values)

    def fans(self, node: Node) -> dict[Step, Fan]:
        fans = self.graphs.fans(node)
        if not self.removed:
            return fans
        kept = {step: self._present(fan.moves) for step, fan in fans.items()}
        sizes = {step: len(kept[step]) if fan.moves else fan.size for step, fan in fans.items()}
        return {step: Fan(size, kept[step]) for step, size in sizes.items() if size}

    def _present(self, moves: Iterable[tuple[Move, Node]]) -> list[tuple[Move, Node]]:
        return [pair for pair in moves if pair[0] >> 1 not in self.removed]

    def cells(self, step: Step) -> list[tuple[Move, Node]]:
        return self._present(self.graphs.cells(step))

    def _with_other_names(self, paths: dict[Node, Path]) -> dict[Node, Path]:
        """Going between a row's id and its name is no step."""
        for direction in (1, 0) if self.graphs.naming_steps else ():
            for node, path in list(paths.items()):
                for step, fan in self.fans(node).items():
                    if step & 1 == direction and step in self.graphs.naming_steps:
                        for move, other in fan.moves:
                            paths.setdefault(other, (*path, move))
        return paths

    def _next(self, chain: Chain, ends: Ends) -> dict[Step, Ends]:
        graphs = self.graphs
        found: dict[Step, dict[Node, Path]] = defaultdict(dict)
        cut = set()
        for node, path in ends.paths.items():
            if chain and graphs.is_value(node):
                continue
            for step, fan in self.fans(node).items():
                if chain and step in graphs.naming_steps:
                    continue
                paths = found[step]
                if not fan.moves or len(paths) > _MAX_ENDS:
                    cut.add(step)
                    continue
                for move, end in fan.moves:
                    if move ^ 1 not in path and end not in paths:
                        paths[end] = (*path, move)
        return {
            step: Ends(
                paths if step in graphs.naming_steps else self._with_other_names(paths),
                ends.is_whole and step not in cut,
            )
            for step, paths in found.items()
            if paths or step in cut
        }

    def _around(self, start: tuple[Node, ...]) -> Around:
        origin = Ends(self._with_other_names(dict.fromkeys(start, ())), True)
        by_chain: dict[Chain, Ends] = {(): origin}
        firsts = self._next((), origin)
        by_chain |= {(step,): ends for step, ends in firsts.items()}
        for first, ends in firsts.items():
            if first not in self.graphs.naming_steps:
                by_chain |= {(first, step): later for step, later in self._next((first,), ends).items()}
        by_node: dict[Node, list[tuple[Chain, Path]]] = defaultdict(list)
        for chain, ends in by_chain.items():
            for node, path in ends.paths.items():
                by_node[node].append((chain, path))
        return Around(by_chain, by_node)

    def follow(self, start: tuple[Node, ...], chain: Chain) -> Ends:
        by_chain = self.around(start).by_chain
        if chain in by_chain or not chain:
            return by_chain[chain]
        before = self.follow(start, chain[:-1])
        later = self._next(chain[:-1], before) if len(chain) == MAX_STEPS else {}
        return later.get(chain[-1], Ends({}, before.is_whole))

    def links(self, start: tuple[Node, ...], end: tuple[Node, ...]) -> dict[Chain, Path]:
        """Each chain from `start` to `end`. Both sides walk, so that either may be a hub."""
        near, far, naming = self.around(start).by_node, self.around(end).by_node, self.graphs.naming_steps
        found: dict[Chain, Path] = {}
        for node in sorted(near.keys() & far.keys()):
            for chain, path in near[node]:
                for other_chain, other_path in far[node]:
                    length = len(chain) + len(other_chain)
                    if not 0 < length <= MAX_STEPS or (chain and other_chain and self.graphs.is_value(node)):
                        continue
                    whole = chain + backwards(other_chain)
                    if (length == 1 or naming.isdisjoint(whole)) and set(path).isdisjoint(other_path):
                        both = path + backwards(other_path)
                        found[whole] = min(found.get(whole, both), both, key=len)
        return found

    def _values(self, start: tuple[Node, ...], most_steps: int) -> dict[Chain, list[tuple[Quantity, Path]]]:
        """The numbers, dates and times that belong to the start, or to one thing that it leads to."""
        found = {}
        for chain, ends in self.around(start).by_chain.items():
            if len(chain) < most_steps and (not chain or len(self.things(ends)) == 1):
                for step, cells in self._next(chain, ends).items():
                    if values := list(self._quantities(cells.paths.values())):
                        found[*chain, step] = values
        return found

    def _quantities(self, paths: Iterable[Path]) -> Iterator[tuple[Quantity, Path]]:
        return ((quantity, path) for path in paths if (quantity := self.graphs.quantity(path[-1])))

    def things(self, ends: Ends) -> Sequence[Path]:
        """A path to each end, without the ends that are only other names for one."""
        paths = list(ends.paths.values())
        if not self.graphs.naming_steps:
            return paths
        return [path for path in paths if len(path) < 2 or not self.graphs.property_of(path[-1]).is_name]
