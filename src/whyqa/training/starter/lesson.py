"""A question whose right reading is known, and the training row that it gives."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import partial_ratio

from ...data.features.readings import READING_COLUMNS, reading_cells
from ...data.io.cells import Row
from ...data.knowledge.values import normal_text
from ...data.retrieval.hits import ChoiceHits
from ...data.retrieval.reading import Ask, Gives, Role, Vote
from ...data.retrieval.votes import Ballot

_ALIKE = 85  # per cent: a span may be part of a name, or differ from it in accents


class Meaning(NamedTuple):
    """A reading, in words that do not depend on an index."""

    ask: Ask
    chain: tuple[tuple[str, bool], ...]  # each relation, and whether it is followed backwards
    names: tuple[str, ...] = ()  # as the question writes them; each of the reading's spans lies in one
    gives: Gives = Gives.THING
    is_negated: bool = False
    value: str = ""


class Lesson(NamedTuple):
    question: str
    choices: list[str]
    right: list[int]  # none where the knowledge does not tell
    meaning: Meaning | None
    roles: Mapping[str, Role]  # of the choices that are not ordinary


def is_meant(lesson: Lesson, ballot: Ballot, vote: Vote) -> bool:
    reading, meaning, properties = vote.reading, lesson.meaning, ballot.walker.graphs.properties
    chain = tuple((properties[step >> 1].name, bool(step & 1)) for step in reading.chain)
    if not meaning or meaning._replace(names=()) != (
        reading.ask,
        chain,
        (),
        reading.gives,
        reading.is_negated,
        reading.value,
    ):
        return False
    spans = [ballot.text[name.start : name.end].lower() for name in (reading.target, reading.subject) if name]
    names = [normal_text(name).lower() for name in meaning.names]
    is_named = all(any(partial_ratio(span, name) > _ALIKE for name in names) for span in spans)
    return is_named and all(lesson.roles.get(choice, Role.ORDINARY) & roles for choice, roles in vote.conditions)


def training_row(lesson: Lesson, by_choice: Sequence[ChoiceHits]) -> Row | None:
    """Two stand-ins for choices: one with the right readings, and one with all the others.

    None where there is nothing to learn, or where retrieval missed the right reading.
    """
    ballot = by_choice[0].ballot
    votes = [(found.place, vote, is_meant(lesson, ballot, vote)) for found in by_choice for vote in found.votes]
    meant = [vote for place, vote, is_right in votes if is_right and place in lesson.right]
    if not votes or (lesson.right and not meant):
        return None
    cells = [reading_cells(ballot, own) for own in (meant, [vote for _, vote, is_right in votes if not is_right])]
    record = {"id": None, "context": "", "question": lesson.question, "choices": ["meant", "others"], "label": 0}
    return record | {name: [own[name] for own in cells] for name in READING_COLUMNS}
