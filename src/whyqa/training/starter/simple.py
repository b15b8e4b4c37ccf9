"""Lessons from SimpleQuestions, over its facts and false ones that link each topic to wrong choices."""

import random
from collections import defaultdict
from collections.abc import Sequence

from ...data.knowledge.triples import relation_words
from ...data.questions.simplequestions import SimpleFact
from ...data.retrieval.reading import Ask
from .invention import Names
from .lesson import Lesson, Meaning

_NAMED_BY = {
    "person": [("place of birth", 0)],
    "place": [("place of birth", 2), ("place of death", 2)],
    "company": [("record label", 2), ("production company", 2), ("developer", 2)],
    "invented": [("genre", 0), ("performer", 0)],
}


def known_names(facts: Sequence[SimpleFact]) -> Names:
    def named(relation: str, end: int) -> set[str]:
        names = (fact.triple[end] for fact in facts if fact.relation == relation)
        return {name for name in names if name.replace(" ", "").isalpha() and 3 < len(name) < 22 and name[0].isupper()}

    return Names({sort: sorted(set().union(*(named(*end) for end in ends))) for sort, ends in _NAMED_BY.items()})


def simple_lessons(facts: Sequence[SimpleFact], rng: random.Random) -> tuple[list[Lesson], list[tuple[str, str, str]]]:
    """The lessons, and the graph that they are asked over."""
    by_step: dict[tuple[str, bool], list[SimpleFact]] = defaultdict(list)
    for fact in facts:
        by_step[fact.relation, fact.is_backward].append(fact)
    ends = {step: ({f.topic for f in own}, {f.answer for f in own}) for step, own in by_step.items()}
    # A rival has topics, or answers, of the same sort.
    likeness = {
        step: [
            [(len(own[side] & ends[other][side]) ** 0.5 + 0.02) * (other != step) for other in ends] for side in (0, 1)
        ]
        for step, own in ends.items()
    }
    lessons, triples = [], [fact.triple for fact in facts]
    for fact in facts:
        step = fact.relation, fact.is_backward
        rivals = [rng.choice(by_step[rng.choices(list(ends), weights)[0]]) for weights in likeness[step]]
        triples += [rival._replace(topic=fact.topic).triple for rival in rivals]
        choices = list(dict.fromkeys(other.answer for other in (fact, *rivals, rng.choice(by_step[step]))))
        chain = ((relation_words(fact.relation), not fact.is_backward),)
        if len(choices) > 1:
            lessons.append(Lesson(fact.question, choices, [0], Meaning(Ask.NAME, chain, (fact.topic,)), {}))
    return lessons, triples
