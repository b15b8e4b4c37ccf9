"""How surely the knowledge states an answer, and the threshold above which it is called supported."""

from collections.abc import Sequence

import numpy as np
from scipy.special import logsumexp

from .cases import Case, effects_of, passing_over
from .readings import vote_facts
from .scoring import Scorer

NO_THRESHOLD = (
    "This model never says that an answer is supported: it has not been shown, on its dev questions, to tell answers "
    "that its knowledge states from others."
)
NO_READER_THRESHOLD = (
    "No threshold has been fitted for this reader, so what it reads is never called supported. Set reader_threshold."
)
_LEAST_RIGHT, _MOST_UNFOUNDED, _LEAST_COVERED = 0.95, 0.05, 0.2
_FEWEST = 10  # supported answers, below which nothing is shown


def reading_chances(case: Case) -> tuple[np.ndarray, float]:
    """P(each reading of the answer), and P(the null reading), which is the reader's where that was asked."""
    if (scores := case.scored.reading_scores) is None:
        return np.empty(0), 1.0
    texts, index = case.question["choices"], case.answer["index"]
    distinct = [place for place, text in enumerate(texts) if texts.index(text) == place]
    null = 0.0 if (guess := case.guess) is None else np.log(guess.sum())
    total = logsumexp(np.append(scores[distinct], null))
    return np.exp(scores[index, : len(case.by_choice[index].votes)] - total), float(np.exp(null - total))


def _stated_chance(case: Case) -> float:
    """P(the question has one of the readings by which the knowledge states this answer)."""
    is_stated = [vote.is_stated and bool(vote.paths) for vote in case.by_choice[case.answer["index"]].votes]
    return float(reading_chances(case)[0][is_stated].sum())


def text_support(case: Case) -> float:
    """P(the question is one for the reader, the reader means this answer, and the text states it)."""
    if case.opinion is None or case.opinion.chances.argmax() != case.answer["index"]:
        return 0.0
    return reading_chances(case)[1] * float(case.opinion.chances.max()) * case.opinion.stated


def measure_support(scorer: Scorer, cases: Sequence[Case]) -> list[float]:
    """With the chain score, a probability. Otherwise, the effect of all the facts that link the answer, together."""
    if scorer.model.config.chain_score:
        return list(map(_stated_chance, cases))
    all_links = (
        passing_over(case, case.by_choice[case.answer["index"]].linking_facts(), range(len(case.by_choice)))
        for case in cases
    )
    return effects_of(scorer, all_links)


def stating_facts(case: Case, choice: int) -> list[np.ndarray]:
    """In each source, the facts without which the knowledge would not tell that this choice is right."""
    found = case.by_choice[choice]
    if case.scored.reading_scores is None:
        return found.linking_facts()
    cited = vote_facts(vote, found) if (vote := case.best_vote(choice)) else []
    return [np.array([own[place] for own in cited if place in own], np.int64) for place in range(len(found.by_source))]


def fit_threshold(
    right: Sequence[float], wrong: Sequence[float], unfounded: Sequence[float], least: float
) -> float | None:
    """The lowest from `least` at which 95% of supported answers are right and 95% of unfounded ones go unsupported.

    The arguments are the supports of right answers, wrong ones, and those given where the facts were missing.
    None if there is no such threshold, or if it leaves under ten answers, or a fifth of them, supported.
    """
    for threshold in np.arange(round(100 * least), 100) / 100:
        good, bad, made_up = (int((np.array(own) >= threshold).sum()) for own in (right, wrong, unfounded))
        if good < max(_FEWEST, _LEAST_COVERED * (len(right) + len(wrong))):
            break
        if good >= _LEAST_RIGHT * (good + bad) and made_up <= _MOST_UNFOUNDED * len(unfounded):
            return float(threshold)
    return None
