"""An answered question, and how its answer's probability changes when facts are taken away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..data.questions.record import Question
from ..data.retrieval.hits import ChoiceHits
from ..data.retrieval.reading import Vote
from ..outputs import Answer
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
        logits, index = case.scored.logits.copy(), case.answer["index"]
        logits[changed_places] = next(rescored).logits if changed_places else []
        effects.append(case.answer["scores"][index] - float(probabilities(case.question["choices"], logits)[index]))
    return effects


def passing_over(case: Case, removed: Sequence[np.ndarray], places: Sequence[int]) -> Trial:
    by_choice = [found.without(removed) if place in places else found for place, found in enumerate(case.by_choice)]
    return Trial(case, by_choice, places)
