"""The readings whose answer is worked out from many rows: a count, or a column's greatest or least value."""

from collections.abc import Iterator, Sequence

from ..knowledge.quantities import Quantity, read_quantities, read_truth
from .chains import Path, Walker, backwards
from .names import Name
from .reading import Ask, Gives, Reading
from .verdicts import COMPARISONS, MAX_CITED, Amount, order_of

Total = tuple[Reading, Quantity, tuple[Path, ...]]


def _count(reading: Reading, paths: Sequence[Path], size: int | None = None) -> Total:
    [count] = read_quantities(str(size or len(paths)))
    return reading._replace(gives=Gives.COUNT), count, tuple(paths[:MAX_CITED])


def totals(walker: Walker, names: Sequence[Name], amounts: Sequence[Amount]) -> Iterator[Total]:
    graphs = walker.graphs
    for name in names:
        for chain, ends in walker.around(name.nodes).by_chain.items():
            reading, paths = Reading(Ask.NAME, backwards(chain), name), list(map(backwards, walker.things(ends)))
            if chain and ends.is_whole and not any(map(graphs.is_value, ends.paths)):
                yield _count(reading, paths)
            elif len(chain) == 1 and not ends.is_whole and chain[0] in (fans := walker.fans(name.nodes[0])):
                yield _count(reading, [], fans[chain[0]].size)
    for step in graphs.small_steps:
        if not any(graphs.is_value(node) for _, node in graphs.cells(step)[:3]):
            continue
        cells = walker.cells(step)
        if agreeing := [(move,) for move, node in cells if read_truth(graphs.name(node))]:
            yield _count(Reading(Ask.TRUE, (step,)), agreeing)
        values = [(value, move) for move, _ in cells if (value := graphs.quantity(move))]
        if not values:
            continue
        kind = values[0][0].kind
        for ask, best in ((Ask.MOST, max), (Ask.LEAST, min)):
            value, move = best((pair for pair in values if pair[0].kind == kind), key=lambda pair: pair[0].amount)
            yield Reading(ask, (step,), kind=kind, gives=Gives.VALUE), value, ((move,),)
        for span, readings in amounts:
            orders = [(order_of(value, readings), move) for value, move in values]
            for ask, wanted in COMPARISONS.items():
                if passed := [(move,) for order, move in orders if order in wanted]:
                    yield _count(Reading(ask, (step,), span, kind=kind), passed)
