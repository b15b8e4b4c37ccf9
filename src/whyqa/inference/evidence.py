"""Which facts to remove in order to measure an answer's evidence, and what the measurements say."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..data.retrieval.graph_hits import GraphHits
from ..data.retrieval.hits import NO_FACTS, ChoiceHits, Hits
from ..outputs import Answer, Evidence

MAX_EVIDENCE = 3
SUPPORT_MARGIN = 0.2


@dataclass
class Trial:
    """One removal: the new hits of each choice that it touches, and then the answer's probability."""

    changed: dict[int, ChoiceHits]
    probability: float = float("nan")


@dataclass
class Plan:
    answer_hits: Sequence[Hits]  # by source
    by_fact: dict[tuple[int, int], Trial]  # by (source, fact)
    all_links: Trial | None

    @property
    def trials(self) -> list[Trial]:
        trials = [*self.by_fact.values(), *filter(None, [self.all_links])]
        return list({id(trial): trial for trial in trials}.values())


def _trial(by_choice: Sequence[ChoiceHits], removed: Sequence[np.ndarray]) -> Trial:
    """`removed` has the facts to take from each source."""
    changed = {choice: found.without(removed) for choice, found in enumerate(by_choice) if found.uses(removed)}
    if any(hits.settings.path_context for hits in by_choice[0].graphs):
        # Each choice's paths then depend on the other choices' paths.
        changed = dict(enumerate(by_choice)) | changed
    return Trial(changed)


def plan_trials(by_choice: Sequence[ChoiceHits], answer: int) -> Plan:
    """One trial for each of the best-ranked linking facts, taken from the sources in turn, and one for all of them."""
    linking = by_choice[answer].linking_facts()
    in_turn = sorted(
        (rank, source, fact)
        for source, facts in enumerate(linking)
        for rank, fact in enumerate(facts[:MAX_EVIDENCE].tolist())
    )
    by_fact = {
        (source, fact): _trial(by_choice, [np.array([fact]) if s == source else NO_FACTS for s in range(len(linking))])
        for _, source, fact in in_turn[:MAX_EVIDENCE]
    }
    all_links = _trial(by_choice, linking) if len(in_turn) > 1 else next(iter(by_fact.values()), None)
    return Plan(by_choice[answer].by_source, by_fact, all_links)


def report_evidence(plan: Plan, answer: Answer) -> None:
    """Fill in the answer's `supported`, `evidence` and `paths`, once its trials have their probabilities."""
    probability = answer["scores"][answer["index"]]
    for (source, number), trial in plan.by_fact.items():
        fact, effect = plan.answer_hits[source].source.fact(number), probability - trial.probability
        answer["evidence"].append(Evidence(text=fact.text, source=fact.source, row=fact.row, effect=effect))
    answer["evidence"].sort(key=lambda item: -item["effect"])
    answer["supported"] = plan.all_links is not None and probability - plan.all_links.probability >= SUPPORT_MARGIN
    answer["paths"] = [
        path
        for place, hits in enumerate(plan.answer_hits)
        if isinstance(hits, GraphHits)
        for path in hits.name_paths(np.array([fact for source, fact in plan.by_fact if source == place]))
    ]
