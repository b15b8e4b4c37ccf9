"""Makes training questions from a graph's own facts, for someone who has facts but no quiz."""

import random
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from ..io.errors import InputError
from ..questions.record import Question, make_question
from .graph import GraphIndex
from .index import Index

_NUM_CHOICES = 4
_TWO_HOP_SHARE = 0.25
_MAX_FOLLOWED = 50  # of a hub's neighbours, as wrong choices
_MIN_QUESTIONS = 4
_REMEMBERED = 4_096
_FORWARD = ("{name} {verb} what?", "{name} {verb} which one?", "Which is it that {name} {verb}?", "{name} {verb} ...")
_BACKWARD = (
    "What {verb} {name}?",
    "Who {verb} {name}?",
    "Which of these {verb} {name}?",
    "Name one that {verb} {name}.",
)
_TWO_HOPS = ("{name} {verb} something that {second} what?", "The one that {name} {verb} {second} which of these?")
# These hold both ways, so the reverse of such a fact is no wrong answer.
_MUTUAL = re.compile(
    r"\b(with|married|spouse|partner|sibling|brother|sister|cousin|friend|colleague|related|similar|synonym|opposite|"
    r"distinct|same|equals?|near|next to|adjacent|borders?|neighbou?rs?|connect(s|ed)|knows)\b"
)

Step = tuple[int, bool]  # a relation, and whether it is followed from head to tail


def _without(nodes: list[int], excluded: Sequence[np.ndarray]) -> list[int]:
    """Each of `excluded` is sorted, so that a long one costs little."""
    left = np.array(nodes, np.int32)
    for some in filter(len, excluded):
        left = left[some.take(some.searchsorted(left), mode="clip") != left]
    return left.tolist()


class _QuestionMaker:
    def __init__(self, graph: GraphIndex, rng: random.Random) -> None:
        self.graph, self.rng = graph, rng
        self.is_mutual = [bool(_MUTUAL.search(name)) for name in graph.relations]
        order = np.argsort(graph.triples[:, 1], kind="stable")
        self.facts_by_relation = np.split(order, np.cumsum(np.bincount(graph.triples[:, 1]))[:-1])
        # A hub is met in question after question, and is read only once.
        self._reach = lru_cache(_REMEMBERED)(self._walk)
        self._around = lru_cache(_REMEMBERED)(self._linked)
        self._onward = lru_cache(_REMEMBERED)(self._leaving)

    def _facts_at(self, node: int) -> np.ndarray:
        starts, _, facts, _ = self.graph.adjacency
        return np.asarray(self.graph.triples[facts[starts[node] : starts[node + 1]]])

    def _walk(self, start: int, *steps: Step) -> np.ndarray:
        """The nodes that these steps lead to, sorted."""
        if len(steps) > 1:
            return self._follow(self._reach(start, *steps[:-1]), steps[-1])
        return self._ends(self._facts_at(start), np.array([start]), steps[0])

    def _ends(self, facts: np.ndarray, nodes: np.ndarray, step: Step) -> np.ndarray:
        relation, forward = step
        pairs = facts[facts[:, 1] == relation, ::2]
        sides = (0, 1) if self.is_mutual[relation] else (0 if forward else 1,)
        return np.unique(np.concatenate([pairs[np.isin(pairs[:, side], nodes), 1 - side] for side in sides]))

    def _follow(self, nodes: np.ndarray, step: Step) -> np.ndarray:
        if len(nodes) > _MAX_FOLLOWED:
            return self._ends(self.graph.triples[self.facts_by_relation[step[0]]], nodes, step)
        reached = [self._reach(node, step) for node in nodes.tolist()]
        return reached[0] if len(reached) == 1 else np.unique(np.concatenate(reached))

    def _linked(self, node: int) -> np.ndarray:
        ends = self._facts_at(node)[:, ::2]
        return np.unique(ends[ends != node])

    def _leaving(self, node: int) -> np.ndarray:
        """Its facts as head."""
        facts = self._facts_at(node)
        return facts[facts[:, 0] == node]

    def _neighbours(self, node: int) -> list[int]:
        found = self._around(node)
        return found[self.rng.sample(range(len(found)), min(len(found), _MAX_FOLLOWED))].tolist()

    def _wrong_choices(self, start: int, steps: list[Step]) -> list[int]:
        """First a neighbour by another relation, then one two hops away, then things that fit the relation."""
        right = self._reach(start, *steps)
        some_right = right[:_MAX_FOLLOWED].tolist()
        # A relation such as "is part of" may carry over a second hop.
        excluded = [np.array([start]), right, *(self._reach(node, steps[-1]) for node in some_right)]
        right_names = set(map(self.graph.node_name, some_right))
        near = self._neighbours(start)
        far = [node for middle in near[:3] for node in self._neighbours(middle) if node not in near]
        relation, forward = steps[-1]
        alike = self.rng.choices(self.facts_by_relation[relation], k=12)
        anything = self.rng.choices(range(self.graph.num_nodes), k=12)
        wrong: list[int] = []
        for pool, count in (
            (near, self.rng.randint(1, 2)),
            (far, self.rng.randint(len(steps) - 1, 1)),
            (self.graph.triples[alike, 2 if forward else 0].tolist(), _NUM_CHOICES),
            (anything, _NUM_CHOICES),
        ):
            by_name = {self.graph.node_name(node): node for node in _without(pool, excluded)}  # two may share one
            taken = {*right_names, *map(self.graph.node_name, wrong)}
            wrong += [node for name, node in by_name.items() if name not in taken][:count]
        return wrong[: _NUM_CHOICES - 1]

    def question(self, fact: int) -> Question | None:
        head, relation, tail = self.graph.triples[fact].tolist()
        onward = np.flatnonzero(self._onward(tail)[:, 2] != head)
        templates: Sequence[str]
        if len(onward) and self.rng.random() < _TWO_HOP_SHARE:
            _, second, end = self._onward(tail)[onward[self.rng.randrange(len(onward))]].tolist()
            start, answer, steps, templates = head, end, [(relation, True), (second, True)], _TWO_HOPS
        elif self.rng.random() < 0.6:
            start, answer, steps, templates = head, tail, [(relation, True)], _FORWARD
        else:
            start, answer, steps, templates = tail, head, [(relation, False)], _BACKWARD
        nodes = [answer, *self._wrong_choices(start, steps)]
        if len(nodes) < 2:
            return None
        self.rng.shuffle(nodes)
        verbs = [self.graph.relations[relation] for relation, _ in steps]
        text = self.rng.choice(templates).format(name=self.graph.node_name(start), verb=verbs[0], second=verbs[-1])
        choices = self.graph.node_names(np.array(nodes))
        return make_question({"question": text, "choices": choices, "label": nodes.index(answer)})

    def questions(self, count: int) -> Iterator[Question]:
        """Each fact gives one question before any gives a second."""
        facts = self.rng.sample(range(len(self.graph)), min(len(self.graph), count))
        for place in range(min(count, 12 * len(facts))):
            if question := self.question(facts[place % len(facts)]):
                yield question


def questions_from_facts(sources: Sequence[Index], count: int, seed: int) -> list[Question]:
    """Up to `count` questions of one and two hops. By its graph, each has exactly one right choice."""
    graphs = [source for source in sources if isinstance(source, GraphIndex)]
    if not graphs:
        raise InputError("Questions can be made only from triples, not from passages. Pass --dataset QUESTIONS.")
    rng = random.Random(seed)
    made = [question for graph in graphs for question in _QuestionMaker(graph, rng).questions(-(-count // len(graphs)))]
    if len(made) < _MIN_QUESTIONS:
        raise InputError(f"These facts give only {len(made)} questions. Add facts, or pass --dataset QUESTIONS.")
    return [{**question, "id": f"made-{place}"} for place, question in enumerate(made[:count])]
