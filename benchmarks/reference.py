"""Retrieval in plain Python over dicts: the standard that the compiled walks are tested and timed against."""

import math
from collections import defaultdict
from itertools import combinations, zip_longest


class ReferenceGraph:
    def __init__(self, triples, weights):
        self.triples, self.weights = triples, weights
        self.adjacent = defaultdict(list)
        for fact, (head, _, tail) in enumerate(triples):
            self.adjacent[head].append((tail, fact))
            self.adjacent[tail].append((head, fact))

    def _around(self, node, banned):
        return [(other, fact) for other, fact in self.adjacent[node] if fact not in banned]

    def paths(self, question, choice, shares, banned=()):
        """(question node, fact, middle, fact, position in choice) for every path, best first."""
        found = []

        def hub(node):
            return math.log2(2 + len(self.adjacent[node]))

        for position, end in enumerate(choice):
            into_end = defaultdict(list)
            for other, fact in self._around(end, banned):
                into_end[other].append(fact)
            for start in question:
                score = shares[position] / hub(start) / hub(end)
                for middle, fact in self._around(start, banned):
                    if middle == end:
                        found.append((1, -score * self.weights[fact], fact, -1, (start, fact, -1, -1, position)))
                    elif middle not in question and middle not in choice:
                        for second in into_end[middle]:
                            merit = score * self.weights[fact] * self.weights[second] / hub(middle)
                            found.append((2, -merit, fact, second, (start, fact, middle, second, position)))
        return [path for *_, path in sorted(found)]

    def nodes(self, question, choice, paths, cap, neighbours, banned=()):
        keys = list(dict.fromkeys([*choice, *(path[0] for path in paths), *question]))[:cap]
        nodes = dict.fromkeys([*keys, *(path[2] for path in paths if path[2] != -1)])
        if neighbours:
            near = {key: {other for other, _ in self._around(key, banned)} for key in keys}
            nodes |= dict.fromkeys(sorted(node for a, b in combinations(keys, 2) for node in near[a] & near[b]))
            ring = keys
            for _ in range(2):
                if len(nodes) < cap:
                    turns = zip_longest(*(sorted(self._around(node, banned)) for node in ring))
                    nodes |= dict.fromkeys(e[0] for turn in turns for e in turn if e)
                    ring = list(nodes)[len(keys) :]
        return list(nodes)[:cap]

    def facts_among(self, nodes, banned=()):
        inside = set(nodes)
        return sorted({fact for node in nodes for other, fact in self._around(node, banned) if other in inside})
