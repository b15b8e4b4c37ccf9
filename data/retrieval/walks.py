"""Compiled walks over a graph's adjacency arrays. `banned` is a sorted array of facts to treat as absent."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit

from ..knowledge.graph import Adjacency
from .removal import Removal

NONE = -1
_TABLE_SIZE = 1 << 13  # well above the most nodes that a subgraph may have


class Paths(NamedTuple):
    """Paths from a question's nodes to a choice's, as columns. One hop has NONE as its middle and second fact."""

    starts: np.ndarray
    first_facts: np.ndarray
    middles: np.ndarray
    second_facts: np.ndarray
    choice_places: np.ndarray  # of each path's end, among the choice's nodes


@njit(cache=True, nogil=True, inline="always")
def _seek(ordered: np.ndarray, low: int, high: int, value: int) -> int:
    """The first place from `low` to `high` that is not below `value`. `np.searchsorted` would need a costly slice."""
    while low < high:
        middle = (low + high) >> 1
        if ordered[middle] < value:
            low = middle + 1
        else:
            high = middle
    return low


@njit(cache=True, nogil=True, inline="always")
def _holds(ordered: np.ndarray, value: int) -> bool:
    at = _seek(ordered, 0, len(ordered), value)
    return bool(at < len(ordered) and ordered[at] == value)


@njit(cache=True, nogil=True, inline="always")
def _size(starts: np.ndarray, node: int, removal: Removal) -> float:
    at = _seek(removal.nodes, 0, len(removal.nodes), node)
    is_changed = at < len(removal.nodes) and removal.nodes[at] == node
    return float(np.log2(2 + (removal.degrees[at] if is_changed else starts[node + 1] - starts[node])))


@njit(cache=True, nogil=True)
def _slots(graph: Adjacency, node: int, removal: Removal, most: int) -> np.ndarray:
    """Where the node's first facts are in the adjacency, by rising neighbour."""
    start, end = graph.starts[node], graph.starts[node + 1]
    if not len(removal.facts):
        return np.arange(start, min(end, start + most))
    slots = np.array([slot for slot in range(start, end) if not _holds(removal.facts, graph.facts[slot])], np.int64)
    ranks, is_in_order = graph.neighbours[slots].astype(np.float64), True
    for place in range(len(slots)):
        if _holds(removal.nodes, graph.neighbours[slots[place]]):
            ranks[place] = removal.ranks[_seek(removal.nodes, 0, len(removal.nodes), graph.neighbours[slots[place]])]
            is_in_order = False
    return slots[:most] if is_in_order else slots[np.argsort(ranks, kind="mergesort")][:most]


@njit(cache=True, nogil=True)
def _two_hops(graph: Adjacency, first: int, last: int, banned: np.ndarray) -> list[tuple[np.int64, ...]]:
    """(fact, middle node, fact) from `first` to `last`. It gallops through the longer list, so hubs cost little."""
    starts, neighbours, facts, _ = graph
    hops: list[tuple[np.int64, ...]] = []
    short, long = min(first, last), max(first, last)  # nodes are numbered by degree
    at, end = starts[long], starts[long + 1]
    for slot in range(starts[short], starts[short + 1]):
        middle, stride = np.int64(neighbours[slot]), 1
        while at + stride < end and neighbours[at + stride] < middle:
            stride *= 2
        at = other = _seek(neighbours, at + stride // 2, min(at + stride, end), middle)
        while other < end and neighbours[other] == middle:
            near, far = np.int64(facts[slot]), np.int64(facts[other])
            if not _holds(banned, near) and not _holds(banned, far):
                hops.append((near, middle, far) if short == first else (far, middle, near))
            other += 1
    return hops


@njit(cache=True, nogil=True)
def find_paths(
    graph: Adjacency, question: np.ndarray, choice: np.ndarray, shares: np.ndarray, removal: Removal
) -> tuple[np.ndarray, np.ndarray]:
    """Every path of one or two hops from a question's node to a choice's, as the columns of `Paths`, and its score.

    score = the choice node's share · Π fact weights / Π log2(2 + degree) over the path's nodes
    """
    (starts, neighbours, facts, weights), banned = graph, removal.facts
    rows: list[Any] = list(range(0))  # empty, with a type that numba can see
    scores = []
    for position in range(len(choice)):
        end = choice[position]
        for start in question:
            score = shares[position] / _size(starts, start, removal) / _size(starts, end, removal)
            slot = _seek(neighbours, starts[start], starts[start + 1], end)
            while slot < starts[start + 1] and neighbours[slot] == end:
                fact = np.int64(facts[slot])
                if not _holds(banned, fact):
                    rows.extend((start, fact, NONE, NONE, position))
                    scores.append(score * weights[fact])
                slot += 1
            for fact, middle, second in _two_hops(graph, start, end, banned):
                if middle not in question and middle not in choice:
                    rows.extend((start, fact, middle, second, position))
                    scores.append(score * weights[fact] * weights[second] / _size(starts, middle, removal))
    return np.array(rows, np.int64).reshape(-1, 5).T, np.array(scores, np.float64)


@njit(cache=True, nogil=True)
def find_bridges(graph: Adjacency, keys: np.ndarray, banned: np.ndarray) -> np.ndarray:
    """The nodes between any two of `keys`, with repeats."""
    bridges = list(range(0))
    for first in range(len(keys)):
        for last in range(first):
            for _, middle, _ in _two_hops(graph, keys[first], keys[last], banned):
                bridges.append(middle)
    return np.array(bridges, np.int64)


@njit(cache=True, nogil=True)
def add_neighbours(graph: Adjacency, seeds: np.ndarray, num_keys: int, cap: int, removal: Removal) -> np.ndarray:
    """`seeds`, which start with the key entities, and then the keys' neighbours at one and two hops, up to `cap`.

    Neighbours are taken from each node in turn, so that one hub cannot fill the subgraph.
    """
    nodes = list(seeds)
    seen = set(nodes)
    ring_start, ring_end = 0, num_keys
    for _ in range(2):
        if len(nodes) >= cap:
            break
        ring = [_slots(graph, nodes[place], removal, _TABLE_SIZE) for place in range(ring_start, ring_end)]
        turn, any_left = 0, True
        while any_left and len(nodes) < cap:
            any_left = False
            for slots in ring:
                if turn < len(slots):
                    any_left = True
                    neighbour = np.int64(graph.neighbours[slots[turn]])
                    if len(nodes) < cap and neighbour not in seen:
                        seen.add(neighbour)
                        nodes.append(neighbour)
            turn += 1
        ring_start, ring_end = ring_end, len(nodes)
    return np.array(nodes, np.int64)


@njit(cache=True, nogil=True, inline="always")
def _probe(places: np.ndarray, nodes: np.ndarray, node: int) -> int:
    """Where `places` holds the position of `node` in `nodes`, or would."""
    at = (node * 40503) & (_TABLE_SIZE - 1)
    while places[at] != NONE and nodes[places[at]] != node:
        at = (at + 1) & (_TABLE_SIZE - 1)
    return at


@njit(cache=True, nogil=True)
def edges_among(graph: Adjacency, triples: np.ndarray, nodes: np.ndarray, banned: np.ndarray) -> np.ndarray:
    """(fact, the head's position in `nodes`, relation, the tail's position) for each fact with both ends there.

    Each fact is found from its end of lower degree, the shorter list.
    """
    starts, neighbours, facts, _ = graph
    places = np.full(_TABLE_SIZE, NONE, np.int32)  # a hash table of positions in `nodes`
    most = 0
    for place, node in enumerate(nodes):
        places[_probe(places, nodes, node)] = place
        most += starts[node + 1] - starts[node]
    found, count = np.empty((most, 4), np.int32), 0
    for place, node in enumerate(nodes):
        for slot in range(starts[node + 1] - 1, starts[node] - 1, -1):
            if neighbours[slot] < node:
                break
            other = places[_probe(places, nodes, neighbours[slot])]
            if other != NONE and not _holds(banned, facts[slot]):
                found[count, 0], found[count, 1], found[count, 3] = facts[slot], place, other
                count += 1
    # In a loop of its own, these scattered reads overlap.
    for row in range(count):
        fact, first, second = found[row, 0], found[row, 1], found[row, 3]
        is_reversed = triples[fact, 0] != nodes[first]
        found[row, 1 + 2 * is_reversed], found[row, 3 - 2 * is_reversed] = first, second
        found[row, 2] = triples[fact, 1]
    return found[:count].copy()


@njit(cache=True, nogil=True)
def describe_steps(
    starts: np.ndarray,
    triples: np.ndarray,
    paths: Paths,
    most: int,
    choice: np.ndarray,
    shares: np.ndarray,
    removal: Removal,
) -> tuple[np.ndarray, np.ndarray]:
    """Of the first `most` paths: (paths, 2) steps, each 2 · relation + (1 if backwards) or NONE; (paths, 4) features.

    The features are the choice node's share of its choice and log2(2 + degree) of the start, middle and end.
    """
    count = min(most, len(paths.starts))
    steps, features = np.full((count, 2), NONE, np.int32), np.ones((count, 4), np.float32)
    for row in range(count):
        hops = (paths.starts[row], paths.first_facts[row]), (paths.middles[row], paths.second_facts[row])
        for hop, (node, fact) in enumerate(hops):
            if fact != NONE:
                steps[row, hop] = 2 * triples[fact, 1] + (triples[fact, 0] != node)
                features[row, 1 + hop] = _size(starts, node, removal)
        end = paths.choice_places[row]
        features[row, 0], features[row, 3] = shares[end], _size(starts, choice[end], removal)
    return steps, features


@njit(cache=True, nogil=True)
def facts_about(graph: Adjacency, triples: np.ndarray, nodes: np.ndarray, count: int, removal: Removal) -> np.ndarray:
    """(nodes, count): each node's best facts, NONE where it has too few. Facts that it heads come first."""
    best = np.full((len(nodes), count), NONE, np.int64)
    for row in range(len(nodes)):
        merits = np.zeros(count)
        # Backwards, so that among equal facts those about a well-known neighbour win.
        for slot in _slots(graph, nodes[row], removal, len(graph.facts))[::-1]:
            fact = graph.facts[slot]
            merit = graph.weights[fact] + (triples[fact, 0] == nodes[row])
            if merit > merits[-1]:
                place = count - 1
                while place > 0 and merit > merits[place - 1]:
                    merits[place], best[row, place] = merits[place - 1], best[row, place - 1]
                    place -= 1
                merits[place], best[row, place] = merit, fact
    return best
