"""Makes training questions from a graph's own facts, for someone who has facts but no quiz."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from ..io.errors import InputError
from ..questions.record import Question, make_question
from .graph import GraphIndex
from .index import Index

_NUM_CHOICES = 4
_TWO_HOP_SHARE = 0.25
_MAX_FOLLOWED = 50  # of a hub's neighbours, as wrong choices
_MIN_QUESTIONS = 4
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


class _QuestionMaker:
    def __init__(self, graph: GraphIndex, rng: random.Random) -> None:
        self.graph, self.rng = graph, rng
        self.is_mutual = [bool(_MUTUAL.search(name)) for name in graph.relations]
        order = np.argsort(graph.triples[:, 1], kind="stable")
        self.facts_by_relation = np.split(order, np.cumsum(np.bincount(graph.triples[:, 1]))[:-1])

    def _facts_at(self, node: int) -> np.ndarray:
        starts, _, facts, _ = self.graph.adjacency
        return np.asarray(self.graph.triples[facts[starts[node] : starts[node + 1]]])

    def _follow(self, nodes: set[int], step: Step) -> set[int]:
        relation, forward = step
        reached: set[int] = set()
        for node in nodes:
            facts = self._facts_at(node)
            for direction in (True, False) if self.is_mutual[relation] else (forward,):
                start, end = (0, 2) if direction else (2, 0)
                reached.update(facts[(facts[:, 1] == relation) & (facts[:, start] == node), end].tolist())
        return reached

    def _neighbours(self, node: int) -> list[int]:
        found = sorted(set(self._facts_at(node)[:, ::2].ravel().tolist()) - {node})
        return self.rng.sample(found, min(len(found), _MAX_FOLLOWED))

    def _wrong_choices(self, start: int, steps: list[Step]) -> list[int]:
        """First a neighbour by another relation, then one two hops away, then things that fit the relation."""
        right = {start}
        for step in steps:
            right = self._follow(right, step)
        # A relation such as "is part of" may carry over a second hop.
        excluded = {start} | right | self._follow(set(sorted(right)[:_MAX_FOLLOWED]), steps[-1])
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
            by_name = {self.graph.node_name(node): node for node in pool}  # two nodes may share one
            taken = {self.graph.node_name(node) for node in (*islice(right, _MAX_FOLLOWED), *wrong)}
            wrong += [node for name, node in by_name.items() if node not in excluded and name not in taken][:count]
        return wrong[: _NUM_CHOICES - 1]

    def question(self, fact: int) -> Question | None:
        head, relation, tail = self.graph.triples[fact].tolist()
        onward = [facts for facts in self._facts_at(tail).tolist() if facts[0] == tail and facts[2] != head]
        templates: Sequence[str]
        if onward and self.rng.random() < _TWO_HOP_SHARE:
            _, second, end = self.rng.choice(onward)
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
