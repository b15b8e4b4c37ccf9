"""SimpleQuestions with four choices, and the graph to answer it from.

The graph holds false facts: they are planted to link a question's topic to wrong choices by a rival relation, so that
a model must read the relation. A fifth of the true facts are left out, and their questions are unanswerable.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from .drawing import draws, four_choices, lot, shuffled
from .record import Question
from .simplequestions import FILES, SimpleFact, simple_facts

_MISSING_ONE_IN = 5
_PLANTED = 2  # for each question
# Relations that the same kind of topic has, and that a careless reader would confuse.
_RIVALS = (
    ("place of birth", "place of death", "place of burial"),
    (
        "director", "producer", "screenwriter", "composer", "performer", "author", "creator", "film editor",
        "director of photography", "lyrics by", "executive producer",
    ),
    ("genre", "country of origin", "original language of film or TV show", "part of the series"),
    ("record label", "production company", "publisher", "developer"),
    ("founded by", "named after", "discoverer or inventor", "architect", "designed by"),
    (
        "country of citizenship", "occupation", "religion", "ethnic group", "instrument", "conflict", "cause of death",
        "child",
    ),
)  # fmt: skip
_RIVALS_OF = {name: [other for other in group if other != name] for group in _RIVALS for name in group}


class _SimpleQuestion(Question):
    relation: str
    direction: str
    gold_rows: list[int]  # in `simple_graph`, from 1


def _pair(topic: str, answer: str) -> tuple[str, ...]:
    return tuple(sorted((topic.casefold(), answer.casefold())))


def _is_missing(fact: SimpleFact) -> bool:
    """By its two ends, so that no other question's fact says the same in reverse."""
    return lot("missing", *_pair(fact.topic, fact.answer)) % _MISSING_ONE_IN == 0


class _Builder:
    def __init__(self) -> None:
        self.splits = {
            split: {f"{split}-{place}": fact for place, fact in enumerate(simple_facts(split))} for split in FILES
        }
        facts = {id: fact for split in self.splits.values() for id, fact in split.items()}
        self._linked = {_pair(fact.topic, fact.answer) for fact in facts.values()}
        self._asked = {(fact.topic.casefold(), fact.relation) for fact in facts.values()}
        # With repeats, so that wrong choices are as common as right ones, and a name's frequency gives nothing away.
        self._answers: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for fact in facts.values():
            self._answers[fact.relation, fact.is_backward].append(fact.answer)
        self._all_answers = [fact.answer for fact in facts.values()]
        self._planted = {id: list(islice(self._plant(id, fact), _PLANTED)) for id, fact in facts.items()}
        stated = chain((fact for fact in facts.values() if not _is_missing(fact)), *self._planted.values())
        self.triples = shuffled({fact.triple for fact in stated}, "rows")
        self._rows = {triple: row for row, triple in enumerate(self.triples, start=1)}

    def _unlinked(self, topic: str, pool: list[str], key: str) -> Iterator[str]:
        return (
            name
            for name in draws(pool, key)
            if _pair(topic, name) not in self._linked and name.casefold() != topic.casefold()
        )

    def _plant(self, id: str, fact: SimpleFact) -> Iterator[SimpleFact]:
        """Never by a relation that a question asks of this topic, which would give that one a second answer."""
        for rival in shuffled(_RIVALS_OF.get(fact.relation, ()), id):
            if (fact.topic.casefold(), rival) not in self._asked:
                for name in islice(self._unlinked(fact.topic, self._answers[rival, fact.is_backward], id + rival), 1):
                    self._linked.add(_pair(fact.topic, name))
                    yield fact._replace(relation=rival, answer=name)

    def question(self, id: str, fact: SimpleFact) -> Question:
        wrong = chain(
            (planted.answer for planted in self._planted[id]),
            self._unlinked(fact.topic, self._answers[fact.relation, fact.is_backward], id),
            self._unlinked(fact.topic, self._all_answers, id),
        )
        question = _SimpleQuestion(
            **four_choices(id, fact.question, fact.answer, wrong),
            relation=fact.relation,
            direction="backward" if fact.is_backward else "forward",
            gold_rows=[] if _is_missing(fact) else [self._rows[fact.triple]],
        )
        if _is_missing(fact):
            question["label"] = None
        return question


def simple_splits(missing: bool = False) -> dict[str, list[Question]]:
    """The questions whose facts are in the graph, or else those whose facts are `missing`, which have no answers."""
    builder = _Builder()
    return {
        split: [builder.question(id, fact) for id, fact in facts.items() if _is_missing(fact) == missing]
        for split, facts in builder.splits.items()
    }


def simple_graph() -> list[tuple[str, str, str]]:
    """(head, relation, tail) for all three splits. Most are planted, and false."""
    return _Builder().triples
