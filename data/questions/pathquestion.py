"""PathQuestion (Zhou, Huang and Zhu 2018) with four choices: questions of two and three steps, and their graph."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ..io.downloads import RemoteFile
from .drawing import draws, four_choices, lot, shuffled
from .record import Question

_FOLDER = "https://raw.githubusercontent.com/zmtkeke/IRN/32f70d311978bfc1b911c60dff3e9d291b9a2447/PathQuestion"


def _file(name: str, sha256: str) -> RemoteFile:
    return RemoteFile(f"pathquestion/{name}", f"{_FOLDER}/{name}", sha256)


GRAPH_FILES = (
    _file("2H-kb.txt", "1e8d8e7f950d7d0fe949b377b065b569c5b84d87273ec1600331f5ba985145d7"),
    _file("3H-kb.txt", "27eb687c67086eb684a43f524cc9560f76f52161e1a038b6be45ff2a24c50374"),
)
QUESTION_FILES = {
    2: _file("PQ-2H.txt", "86f4a060a6d8a3d496671e6cfa73bf15b7f71422e9b49eefebc3f8fbe3618aef"),
    3: _file("PQ-3H.txt", "e0c5da286a830111e18122ad14ac195dc6bf90d42e2ec5c0c96522b51f16c69f"),
}
_SPLIT_BY_LOT = ("train", "train", "train", "validation", "test")
_NEAR = 3  # steps from the topic
_SAME_RELATION = 2  # wrong choices, at most, that are near and at the end of the answer's relation


class _PathQuestion(Question):
    hops: int
    gold_rows: list[int]  # in `path_graph`, from 1


class _Asked(NamedTuple):
    id: str
    question: str
    nodes: list[str]  # from the topic to the answer
    relations: list[str]
    answers: list[str]


def _lines(file: RemoteFile) -> list[list[str]]:
    text = file.fetch().read_text(encoding="utf-8").replace("_", " ")
    return [line.split("\t") for line in text.splitlines() if line.strip()]


def path_graph() -> list[tuple[str, str, str]]:
    """(head, relation, tail), from both of its graphs."""
    return sorted({(head, relation, tail) for file in GRAPH_FILES for head, relation, tail in _lines(file)})


def _read(hops: int) -> Iterator[_Asked]:
    """Less those whose answer is the name in the question."""
    for line, (question, answers, path) in enumerate(_lines(QUESTION_FILES[hops]), start=1):
        steps, listed = path.partition("#<end>")[0].split("#"), answers.partition("(")[2].split("/")[:-1]
        if steps[0] != steps[-1]:
            yield _Asked(f"PQ-{hops}H-{line}", re.sub(r" (?='s\b|\?)", "", question), steps[::2], steps[1::2], listed)


class _Builder:
    def __init__(self) -> None:
        self._rows = {triple: row for row, triple in enumerate(path_graph(), start=1)}
        self._onward: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._tails: dict[str, list[str]] = defaultdict(list)
        for head, relation, tail in self._rows:
            self._onward[head].append((relation, tail))
            self._tails[relation].append(tail)

    def _steps_from(self, nodes: Iterable[str]) -> set[tuple[str, str]]:
        return {step for node in nodes for step in self._onward.get(node, ())}

    def _wrong_choices(self, asked: _Asked) -> Iterator[str]:
        topic, last = asked.nodes[0], asked.relations[-1]
        right = {topic}
        for wanted in asked.relations:
            right = {tail for relation, tail in self._steps_from(right) if relation == wanted}
        excluded = {topic, *right, *asked.answers}
        near: set[tuple[str, str]] = set()
        for _ in range(_NEAR):
            near |= self._steps_from({topic, *(tail for _, tail in near)})

        def wrong(names: Iterable[str]) -> list[str]:
            return [name for name in names if name not in excluded]

        alike = wrong(shuffled({tail for relation, tail in near if relation == last}, asked.id))
        others = wrong(shuffled({tail for relation, tail in near if relation != last}, asked.id))
        fitting = wrong(draws(self._tails[last], asked.id))
        anything = wrong(draws(list(self._onward), asked.id))
        return chain([*alike, *fitting][:_SAME_RELATION], others, fitting, anything)

    def question(self, asked: _Asked) -> Question:
        facts = zip(asked.nodes, asked.relations, asked.nodes[1:], strict=False)
        return _PathQuestion(
            **four_choices(asked.id, asked.question, asked.nodes[-1], self._wrong_choices(asked)),
            hops=len(asked.relations),
            gold_rows=[self._rows[fact] for fact in facts],
        )


def _balanced(by_hops: Sequence[list[_Asked]]) -> Iterator[_Asked]:
    """Two and three steps in turn, until one kind runs out."""
    mixed = (sorted(group, key=lambda asked: lot(asked.id)) for group in by_hops)
    return chain.from_iterable(zip(*mixed, strict=False))


def path_splits() -> dict[str, list[Question]]:
    """It has no official split. All the questions on one topic are in one split, since many are paraphrases."""
    builder, by_hops = _Builder(), [list(_read(hops)) for hops in QUESTION_FILES]

    def in_split(split: str, group: list[_Asked]) -> list[_Asked]:
        return [asked for asked in group if _SPLIT_BY_LOT[lot(asked.nodes[0]) % len(_SPLIT_BY_LOT)] == split]

    return {
        split: list(map(builder.question, _balanced([in_split(split, group) for group in by_hops])))
        for split in dict.fromkeys(_SPLIT_BY_LOT)
    }
