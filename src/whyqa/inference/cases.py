"""An answered question, and how its answer's probability changes when facts are taken away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..data.questions.record import Question
from ..data.retrieval.hits import ChoiceHits
from ..data.retrieval.reading import Vote
from ..outputs import Answer
from .consulting import Consultation, Opinion
from .scoring import Job, Scored, Scorer, probabilities

_LEAST_READING_SCORE = -4.0  # log odds, below which a reading has next to no say


@dataclass
class Case:
    """A question that has been answered."""

    job: Job
    question: Question
    by_choice: list[ChoiceHits]
    scored: Scored
    answer: Answer
    consultation: Consultation | None = None
    opinion: Opinion | None = None  # the reader's, where it was asked

    @property
    def guess(self) -> np.ndarray | None:
        return None if self.opinion is None else self.opinion.guess

    def effect_of(self, logits: np.ndarray) -> float:
        """How far the answer's probability falls when these take the place of its logits."""
        index = self.answer["index"]
        return self.answer["scores"][index] - float(probabilities(self.question["choices"], logits)[index])

    def best_vote(self, choice: int) -> Vote | None:
        """The likeliest reading that makes this choice right, in a model with the chain score."""
        if (scores := self.scored.reading_scores) is None or scores[choice].max() < _LEAST_READING_SCORE:
            return None
        return self.by_choice[choice].votes[scores[choice].argmax()]


class Trial(NamedTuple):
    case: Case
    by_choice: Sequence[ChoiceHits]  # after a removal
    places: Sequence[int]  # of the choices that may have changed


def effects_of(scorer: Scorer, trials: Iterable[Trial]) -> list[float]:
    """How far each lowers its answer's probability. Only choices whose columns have changed are scored again."""
    jobs, changes, columns = [], [], scorer.processor.columns
    for case, by_choice, places in trials:
        old, new = case.job.row, scorer.row(case.question["choices"], by_choice, places)
        changed = {
            place: at
            for at, place in enumerate(places)
            if not all(np.array_equal(new[name][at], old[name][place]) for name in columns)
        }
        changes.append((case, list(changed)))
        if changed:
            row = {name: [new[name][at] for at in changed.values()] for name in ("choices", *columns)}
            jobs.append(case.job._replace(row=row))
    rescored, effects = iter(scorer(jobs)), []
    for case, changed_places in changes:
        logits = case.scored.logits_with(guess := case.guess).copy()
        if changed_places:
            logits[changed_places] = next(rescored).logits_with(None if guess is None else guess[changed_places])
        effects.append(case.effect_of(logits))
    return effects


def passing_over(case: Case, removed: Sequence[np.ndarray], places: Sequence[int]) -> Trial:
    by_choice = [found.without(removed) if place in places else found for place, found in enumerate(case.by_choice)]
    return Trial(case, by_choice, places)
