"""Tests things against the knowledge: the look-ups and the arithmetic behind each reading."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..knowledge.quantities import Quantity, compare, read_truth
from .chains import MAX_STEPS, Chain, Ends, Path, Walker, backwards
from .joined import Node, Step
from .names import Name
from .reading import UNSTATED, Ask, Reading, Verdict

MAX_CITED = 4  # of the cells that show a thing to be absent, or make up a count
_MAX_DESCRIBED = 12  # values of a column, up to which any of them may be meant by a description
COMPARISONS = {Ask.EQUAL: (0,), Ask.ABOVE: (1,), Ask.BELOW: (-1,), Ask.AT_LEAST: (0, 1), Ask.AT_MOST: (-1, 0)}

Start = tuple[Node, ...]
Tested = Iterator[tuple[Reading, list[Verdict]]]  # a verdict for each thing


class Thing(NamedTuple):
    """A choice, or the subject of a yes-or-no question."""

    starts: tuple[Start, ...] = ()  # one for each name in it
    quantities: tuple[Quantity, ...] = ()  # the ways to read it as a value


class Amount(NamedTuple):
    """A number, date or time in the question."""

    span: Name
    quantities: tuple[Quantity, ...]


def order_of(cell: Quantity, readings: Sequence[Quantity]) -> int | None:
    """How the cell compares with a value. One that could be either of two dates equals both."""
    orders = {order for other in readings if (order := compare(cell, other)) is not None}
    return 0 if 0 in orders else orders.pop() if len(orders) == 1 else None


class Tester:
    def __init__(self, walker: Walker, things: Sequence[Thing], is_named: Callable[[Step], bool]) -> None:
        """`is_named` tells whether the question has a word of a column's name."""
        self.walker, self.graphs, self.things, self.is_named = walker, walker.graphs, things, is_named
        # Only a thing of one name has properties of its own.
        self.starts = [thing.starts[0] if len(thing.starts) == 1 else () for thing in things]

    def _links(self, thing: Thing, target: Start) -> dict[Chain, tuple[Path, ...]]:
        by_start = [self.walker.links(start, target) for start in thing.starts]
        found = {
            chain: tuple(links[chain] for links in by_start)
            for chain in (by_start[0] if by_start else ())
            if all(chain in links for links in by_start)
        }
        for chain, values in self.walker.values(target, MAX_STEPS).items() if thing.quantities else ():
            for value, path in values:
                if order_of(value, thing.quantities) == 0:
                    found.setdefault(backwards(chain), (backwards(path),))
        return found

    def _absence(self, start: Start, chain: Chain, target: Start) -> Verdict:
        """The knowledge states that a link is absent only where the cell that would hold it holds something else."""
        onward, back = self.walker.follow(start, chain), self.walker.follow(target, backwards(chain))
        own = list(self.walker.things(onward)), [backwards(path) for path in self.walker.things(back)]
        is_blank = (not chain[0] & 1 and not own[0]) or (chain[-1] & 1 and not own[1])
        whole = [paths for paths, ends in zip(own, (onward, back), strict=True) if paths and ends.is_whole]
        if is_blank or not whole:
            return UNSTATED
        # The row that owns the cell is cited, and not all the others that share its value.
        cited = own[0] if not chain[0] & 1 else own[1] if chain[-1] & 1 else min(whole, key=len)
        return Verdict(False, tuple(cited[:MAX_CITED]))

    def _unmet_chains(self, target: Start) -> Iterator[Chain]:
        """From things of the same sort as these to the target, and the columns in which either might have the other.

        For yes or no, a column that never holds the other counts only if it is named: all such would say no together.
        """
        sorts = {step for start in self.starts for node in start for step in self.walker.fans(node)}
        values = self.walker.values(target, 2) if any(thing.quantities for thing in self.things) else {}
        is_alone = len(self.things) == 1
        for chain, ends in self.walker.around(target).by_chain.items():
            is_open = self._is_column_of_names(chain, ends) and (self.is_named(chain[0]) if is_alone else not sorts)
            if chain and (chain[-1] ^ 1 in sorts or chain in values or is_open):
                yield backwards(chain)
        for chain, ends in self.walker.around(self.starts[0]).by_chain.items() if is_alone else ():
            is_held = len(chain) == 1 and any(chain[0] ^ 1 in self.walker.fans(node) for node in target)
            if self._is_column_of_names(chain, ends) and (is_held or self.is_named(chain[0])):
                yield chain

    def _is_column_of_names(self, chain: Chain, ends: Ends) -> bool:
        return len(chain) == 1 and not chain[0] & 1 and not all(map(self.graphs.is_value, ends.paths))

    def by_name(self, target: Name, with_absent: bool) -> Tested:
        """`with_absent` adds the chains that none of the things has, and looks into every absence."""
        links = [self._links(thing, target.nodes) for thing in self.things]
        chains = [chain for own in links for chain in own]
        for chain in dict.fromkeys([*chains, *(self._unmet_chains(target.nodes) if with_absent else ())]):
            passed = sum(chain in own for own in links)
            is_needed = (with_absent and not passed) or (passed > 0 and passed >= len(links) - 2)
            verdicts = [
                Verdict(True, own[chain])
                if chain in own
                else self._absence(start, chain, target.nodes)
                if is_needed
                else UNSTATED
                for own, start in zip(links, self.starts, strict=True)
            ]
            yield Reading(Ask.NAME, chain, target), verdicts

    def _values_by_chain(self) -> Iterator[tuple[Chain, str, list[list[tuple[Quantity, Path]]]]]:
        values = [self.walker.values(start, 2) if start else {} for start in self.starts]
        for chain, kind in dict.fromkeys((chain, own[chain][0][0].kind) for own in values for chain in own):
            yield chain, kind, [[pair for pair in own.get(chain, ()) if pair[0].kind == kind] for own in values]

    def by_amount(self, amounts: Sequence[Amount]) -> Tested:
        for chain, kind, values in self._values_by_chain() if amounts else ():
            for span, readings in amounts:
                orders = [[(order_of(value, readings), path) for value, path in own] for own in values]
                known = [[(order, path) for order, path in own if order is not None] for own in orders]
                for ask, wanted in COMPARISONS.items() if any(known) else ():
                    yield Reading(ask, chain, span, kind=kind), [_any_of(own, wanted) for own in known]

    def by_rank(self) -> Tested:
        """The greatest and the least. A thing with no value could be either, so then neither is stated."""
        for chain, kind, values in self._values_by_chain():
            if sum(map(bool, values)) < 2:
                continue
            cells = [pair for own in values for pair in own]
            is_stated = all(own or not thing.starts for own, thing in zip(values, self.things, strict=True))
            is_stated &= all(compare(value, cells[0][0]) is not None for value, _ in cells)
            for ask, best in ((Ask.MOST, max), (Ask.LEAST, min)):
                extreme = best(value.amount for value, _ in cells)
                ranked = sorted(cells, key=lambda pair: abs(pair[0].amount - extreme))
                cited = tuple(path for _, path in ranked[:MAX_CITED])
                verdicts = [Verdict(any(v.amount == extreme for v, _ in own), cited, is_stated) for own in values]
                yield Reading(ask, chain, kind=kind), verdicts

    def against(self, other: Name) -> Tested:
        """Whether each has more, or less, than another thing."""
        theirs = self.walker.values(other.nodes, 1)
        for chain, kind, values in self._values_by_chain():
            for value, their_path in theirs.get(chain, ())[:1]:
                orders = [[(compare(own_value, value), path) for own_value, path in own] for own in values]
                for ask in (Ask.ABOVE, Ask.BELOW):
                    verdicts = [_any_of(own, COMPARISONS[ask]) for own in orders]
                    yield (
                        Reading(ask, chain, other, kind=kind),
                        [verdict._replace(paths=(*verdict.paths, their_path)) for verdict in verdicts],
                    )

    def _cells(self, most_steps: int) -> dict[Chain, list[dict[Node, Path]]]:
        cells: dict[Chain, list[dict[Node, Path]]] = defaultdict(lambda: [{} for _ in self.starts])
        for place, start in enumerate(self.starts):
            for chain, ends in self.walker.around(start).by_chain.items() if start else ():
                if 0 < len(chain) <= most_steps and not any(step & 1 for step in chain):
                    cells[chain][place] = ends.paths
        return cells

    def by_own_cells(self, named: set[Node], with_absent: bool) -> Tested:
        """The readings for which the question need name no value: a yes in a column, or a value in other words."""
        graphs, small = self.graphs, set(self.graphs.small_steps)
        for chain, cells in self._cells(most_steps=2 if small else 1).items():
            held = list(dict.fromkeys(node for own in cells for node in own))
            truths = {node: read_truth(graphs.name(node)) for node in held}
            if any(truth is not None for truth in truths.values()):
                known = [[(truths[n], path) for n, path in own.items() if truths[n] is not None] for own in cells]
                yield Reading(Ask.TRUE, chain), [_any_of(own, (True,)) for own in known]
            elif len(chain) == 1 and chain[0] in small and held and self._is_category(chain[0], held[0]):
                if with_absent:
                    column = list(dict.fromkeys(node for _, node in self.walker.cells(chain[0])))
                    held = column if len(column) <= _MAX_DESCRIBED else held
                    yield Reading(Ask.UNKNOWN, chain), [Verdict(False, tuple(own.values()), False) for own in cells]
                for node in (node for node in held if node not in named):
                    verdicts = [_any_of(list(own.items()), (node,)) for own in cells]
                    yield Reading(Ask.DESCRIBED, chain, value=graphs.name(node)), verdicts

    def _is_category(self, step: int, value: Node) -> bool:
        return step not in self.graphs.naming_steps and not self.graphs.is_value(value)

    def by_sort(self) -> Tested:
        """Whether each is a value of a column at all, as a manager is."""
        fans = [{step: fan for node in start for step, fan in self.walker.fans(node).items()} for start in self.starts]
        small = set(self.graphs.small_steps)
        for step in dict.fromkeys(step for own in fans for step in own if step & 1 and step ^ 1 in small):
            shown = [((own[step].moves[0][0],),) if step in own and own[step].moves else () for own in fans]
            others = tuple(path for paths in shown for path in paths)
            verdicts = [
                Verdict(step in own, paths or others, bool(paths or (others and step not in own)))
                for own, paths in zip(fans, shown, strict=True)
            ]
            yield Reading(Ask.ANY, (step,)), verdicts


def _any_of(outcomes: Sequence[tuple[object, Path]], wanted: Sequence[object]) -> Verdict:
    if passed := [path for outcome, path in outcomes if outcome in wanted]:
        return Verdict(True, (passed[0],))
    return Verdict(False, tuple(path for _, path in outcomes[:MAX_CITED])) if outcomes else UNSTATED
