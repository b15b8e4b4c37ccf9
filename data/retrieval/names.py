"""Finds the things that a text names: exactly, or by a misspelt or shortened name that only one thing fits."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..knowledge.spelling import SPELLINGS
from .joined import JoinedGraphs, Node
from .linking import find_mentions

MAX_NEAR_NODES = 500_000  # in a larger graph, names must be exact
_MOST_ALIKE = 8  # names that fit a span, beyond which none is worth ranking
_SPELLING = SPELLINGS["values"]
_TITLES = frozenset("mr mrs ms miss mx dr prof professor doctor sir dame".split())


class Name(NamedTuple):
    """A span of text, and what it names."""

    start: int
    end: int
    nodes: tuple[Node, ...]
    share: float = 1.0  # of the name's words that were written
    typos: int = 0

    @property
    def is_exact(self) -> bool:
        return self.share == 1 and not self.typos


def _allowed_typos(word: str) -> int:
    return 0 if len(word) < 4 or not word.isalpha() else 1 if len(word) < 7 else 2 if len(word) < 11 else 3


class NameFinder:
    def __init__(self, graphs: JoinedGraphs, stop_words: Collection[str]) -> None:
        self.graphs, self.stop_words = graphs, stop_words
        self._fitting = lru_cache(1 << 14)(self._find_fitting)

    @cached_property
    def _holders(self) -> dict[str, list[tuple[int, int]]]:
        """For each word, the graphs and nodes with it in their names."""
        holders = defaultdict(list)
        for place, graph in enumerate(self.graphs.graphs):
            if not graph.is_lexical and graph.num_nodes <= MAX_NEAR_NODES:
                for number in set(graph.key_nodes.tolist()):
                    if not (name := graph.node_name(number))[0].isdigit() or not name[-1].isdigit():
                        for word in _SPELLING.split(name):
                            holders[_SPELLING.fold(word)].append((place, number))
        return dict(holders)

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        words = defaultdict(list)
        for word in filter(str.isalpha, self._holders):
            words[word[0]].append(word)
        return words

    def _find_fitting(self, word: str) -> dict[Node, int]:
        """The nodes with this word in their names, or one like it, and the typos that each would mean."""
        alike = [(word, 0, 0)] if word in self._holders else []
        if (most := _allowed_typos(word)) and word not in self.stop_words:
            words = self._by_initial.get(word[0], [])
            alike = process.extract(
                word, words, scorer=OSA.distance, score_cutoff=1 if alike else most, limit=_MOST_ALIKE
            )
        return {self.graphs.node(*held): typos for other, typos, _ in alike[::-1] for held in self._holders[other]}

    def _exact(self, text: str, exists: Callable[[Node], object], is_choice: bool) -> list[Name]:
        spans: dict[tuple[int, int], dict[Node, None]] = defaultdict(dict)
        for place, graph in enumerate(self.graphs.graphs):
            if mentions := find_mentions(graph, text, self.stop_words, is_choice=is_choice):
                words = graph.spelling.spans(text)
                for mention in mentions:
                    nodes = filter(exists, (self.graphs.node(place, number) for number in mention.nodes))
                    spans[words[mention.start][0], words[mention.end - 1][1]] |= dict.fromkeys(nodes)
        names = [Name(*span, tuple(nodes)) for span, nodes in spans.items() if nodes]
        return [name for name in names if not any(other is not name and _is_within(name, other) for other in names)]

    def _is_another_name(self, text: str, start: int, end: int, name: str) -> bool:
        """Jane Smith is not short for John Smith, nor Mallow West for Mallow North."""
        before, after = re.search(r"(\w+) $", text[:start]), re.match(r" (\w+)", text[end:])
        beside = [after[1]] if after else []
        beside += [before[1]] if before and not name.lower().startswith(text[start : start + 3].lower()) else []
        return any(w.istitle() and w.lower() not in self.stop_words and w.lower() not in _TITLES for w in beside)

    def _near(self, text: str, exists: Callable[[Node], object], exact: list[Name]) -> Iterator[Name]:
        words, spans = [_SPELLING.fold(word) for word in _SPELLING.split(text)], _SPELLING.spans(text)
        end = 0
        for start, word in enumerate(words):
            is_short = len(word) < 3 or word in self.stop_words
            if start < end or is_short or not (fitting := self._fitting(word)):
                continue
            end, run = start + 1, fitting
            for place in range(start + 1, len(words)):
                later = self._fitting(words[place])
                if not (run := {node: run[node] + later[node] for node in run.keys() & later.keys()}):
                    break
                if words[place] not in self.stop_words:
                    end, fitting = place + 1, run
            span = Name(spans[start][0], spans[end - 1][1], ())
            if any(_is_within(span, other) for other in exact):
                continue
            if end - start == 1 and word in self._holders:  # alone, a known word is taken as it is written
                fitting = {node: 0 for node, typos in fitting.items() if not typos}
            if len(fitting) > _MOST_ALIKE:
                continue
            # A whole name comes before a part of one, and then fewer typos.
            shares = {
                n: min(1, (end - start) / len(_SPELLING.split(self.graphs.name(n)))) for n in fitting if exists(n)
            }
            ranks = sorted((share < 1, fitting[node], node) for node, share in shares.items())
            if ranks and (len(ranks) == 1 or ranks[0][:2] < ranks[1][:2]):
                is_part, typos, node = ranks[0]
                if not is_part or not self._is_another_name(text, span.start, span.end, self.graphs.name(node)):
                    yield span._replace(nodes=(node,), share=shares[node], typos=typos)

    def find(self, text: str, exists: Callable[[Node], object], is_choice: bool = False) -> list[Name]:
        """In reading order. `text` is as `normal_text` gives it."""
        exact = self._exact(text, exists, is_choice)
        if is_choice and exact and self.share(text, exact) == 1:
            return exact
        return sorted([*exact, *self._near(text, exists, exact)])

    def share(self, text: str, names: list[Name]) -> float:
        """Of the text's words, stop words aside, that lie in these names."""
        spans = [span for span in _SPELLING.spans(text) if text[slice(*span)].lower() not in self.stop_words]
        named = [any(name.start <= start and end <= name.end for name in names) for start, end in spans]
        return sum(named) / len(named) if named else float(bool(names))


def _is_within(name: Name, other: Name) -> bool:
    return other.start <= name.start and name.end <= other.end
