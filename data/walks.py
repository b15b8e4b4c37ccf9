"""Compiled walks over a graph's adjacency arrays. `banned` is always a sorted array of facts to treat as absent."""

from typing import NamedTuple

import numpy as np
from numba import njit

NONE = -1


class Adjacency(NamedTuple):
    """Node n's neighbours are `neighbours[starts[n]:starts[n + 1]]`, rising, each with the fact that joins them."""

    starts: np.ndarray
    neighbours: np.ndarray
    facts: np.ndarray
    weights: np.ndarray  # by fact: how much it tends to say


@njit(cache=True, nogil=True)
def _holds(ordered: np.ndarray, value: int) -> bool:
    at = np.searchsorted(ordered, value)
    return bool(at < len(ordered) and ordered[at] == value)


@njit(cache=True, nogil=True)
def _degree(graph: Adjacency, node: int) -> int:
    return int(graph.starts[node + 1] - graph.starts[node])


@njit(cache=True, nogil=True)
def _first_slot(graph: Adjacency, node: int, neighbour: int) -> int:
    """Where `neighbour` is, or would be, in the list of `node`."""
    start = graph.starts[node]
    return int(start + np.searchsorted(graph.neighbours[start : graph.starts[node + 1]], neighbour))


@njit(cache=True, nogil=True)
def _two_hops(graph: Adjacency, first: int, last: int, banned: np.ndarray) -> list[tuple[int, int, int]]:
    """(fact, middle node, fact) from `first` to `last`. It scans the shorter list, so hubs cost little."""
    hops = []
    short, long = (first, last) if _degree(graph, first) <= _degree(graph, last) else (last, first)
    for slot in range(graph.starts[short], graph.starts[short + 1]):
        middle, near = int(graph.neighbours[slot]), int(graph.facts[slot])
        other = _first_slot(graph, long, middle)
        while other < graph.starts[long + 1] and graph.neighbours[other] == middle:
            far = int(graph.facts[other])
            if not _holds(banned, near) and not _holds(banned, far):
                hops.append((near, middle, far) if short == first else (far, middle, near))
            other += 1
    return hops


@njit(cache=True, nogil=True)
def find_paths(
    graph: Adjacency, question: np.ndarray, choice: np.ndarray, shares: np.ndarray, banned: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Every path of one or two hops from a question's node to a choice's, and its score.

    A row is (question node, fact, middle node, fact, position in `choice`); one hop has NONE as middle and second fact.
    score = the choice node's share · Π fact weights / Π log2(2 + degree) over the path's nodes
    """
    keys = np.sort(np.concatenate((question, choice)))
    rows = list(range(0))  # empty, with a type that numba can see
    scores = []
    for position in range(len(choice)):
        end = int(choice[position])
        for start in question:
            score = shares[position] / np.log2(2 + _degree(graph, start)) / np.log2(2 + _degree(graph, end))
            slot = _first_slot(graph, start, end)
            while slot < graph.starts[start + 1] and graph.neighbours[slot] == end:
                fact = int(graph.facts[slot])
                if not _holds(banned, fact):
                    rows.extend([start, fact, NONE, NONE, position])
                    scores.append(score * graph.weights[fact])
                slot += 1
            for fact, middle, second in _two_hops(graph, int(start), end, banned):
                if not _holds(keys, middle):
                    rows.extend([start, fact, middle, second, position])
                    hub = np.log2(2 + _degree(graph, middle))
                    scores.append(score * graph.weights[fact] * graph.weights[second] / hub)
    return np.array(rows, np.int64).reshape(-1, 5), np.array(scores, np.float64)


@njit(cache=True, nogil=True)
def grow_nodes(graph: Adjacency, seeds: np.ndarray, num_keys: int, cap: int, banned: np.ndarray) -> np.ndarray:
    """Add to `seeds`, which start with the key entities: bridges between two keys, then one- and two-hop neighbours.

    Bridges come hubs last. Neighbours are taken from each node in turn, so that one hub cannot fill the subgraph.
    """
    nodes = [int(node) for node in seeds]
    seen = set(nodes)
    bridges = []
    for first in range(num_keys):
        for last in range(first):
            for _, middle, _ in _two_hops(graph, nodes[first], nodes[last], banned):
                bridges.append(middle)
    for middle in sorted(bridges):
        if len(nodes) < cap and middle not in seen:
            seen.add(middle)
            nodes.append(middle)

    ring_start, ring_end = 0, num_keys
    for _ in range(2):
        turn, any_left = 0, True
        while any_left and len(nodes) < cap:
            any_left = False
            for node in nodes[ring_start:ring_end]:
                if turn < _degree(graph, node):
                    any_left = True
                    slot = graph.starts[node] + turn
                    neighbour = int(graph.neighbours[slot])
                    if len(nodes) < cap and neighbour not in seen and not _holds(banned, graph.facts[slot]):
                        seen.add(neighbour)
                        nodes.append(neighbour)
            turn += 1
        ring_start, ring_end = ring_end, len(nodes)
    return np.array(nodes, np.int64)


@njit(cache=True, nogil=True)
def facts_among(graph: Adjacency, nodes: np.ndarray, banned: np.ndarray) -> np.ndarray:
    """The facts with both ends in `nodes`, rising. Each is found from its end of lower degree, the shorter list."""
    ordered = np.sort(nodes)
    found = []
    for node in ordered:
        for slot in range(_first_slot(graph, node, node), graph.starts[node + 1]):
            if _holds(ordered, graph.neighbours[slot]) and not _holds(banned, graph.facts[slot]):
                found.append(int(graph.facts[slot]))
    return np.sort(np.array(found, np.int64))


@njit(cache=True, nogil=True)
def facts_about(graph: Adjacency, triples: np.ndarray, nodes: np.ndarray, count: int, banned: np.ndarray) -> np.ndarray:
    """(nodes, count): each node's best facts, NONE where it has too few. Facts that it heads come first."""
    best = np.full((len(nodes), count), NONE, np.int64)
    for row in range(len(nodes)):
        merits = np.zeros(count)
        # Backwards, so that among equal facts those about a well-known neighbour win.
        for slot in range(graph.starts[nodes[row] + 1] - 1, graph.starts[nodes[row]] - 1, -1):
            fact = graph.facts[slot]
            merit = graph.weights[fact] + (triples[fact, 0] == nodes[row])
            if merit > merits[-1] and not _holds(banned, fact):
                place = count - 1
                while place > 0 and merit > merits[place - 1]:
                    merits[place], best[row, place] = merits[place - 1], best[row, place - 1]
                    place -= 1
                merits[place], best[row, place] = merit, fact
    return best
