"""Which facts to remove in order to measure an answer's evidence, and what the measurements say."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .data.hits import NO_FACTS, GraphHits, Hits

MAX_EVIDENCE = 3
SUPPORT_MARGIN = 0.2


@dataclass
class Trial:
    """One removal: the new hits of each choice that it touches, and then the answer's probability."""

    changed: dict[int, list[Hits]]
    probability: float = float("nan")


@dataclass
class Plan:
    answer_hits: Sequence[Hits]
    by_fact: dict[tuple[int, int], Trial]  # by (source, fact)
    all_links: Trial | None

    @property
    def trials(self) -> list[Trial]:
        trials = [*self.by_fact.values(), *filter(None, [self.all_links])]
        return list({id(trial): trial for trial in trials}.values())


def _trial(hits_by_choice: Sequence[Sequence[Hits]], removed: Sequence[np.ndarray]) -> Trial:
    """`removed` has the facts to take from each source."""
    changed = {
        choice: [hits.without(facts) if len(facts) else hits for hits, facts in zip(by_source, removed, strict=True)]
        for choice, by_source in enumerate(hits_by_choice)
        if any(len(facts) and hits.uses(facts) for hits, facts in zip(by_source, removed, strict=True))
    }
    if any(isinstance(hits, GraphHits) and hits.settings.path_context for hits in hits_by_choice[0]):
        # Each choice's paths then depend on the other choices' paths.
        changed = {choice: changed.get(choice, list(hits)) for choice, hits in enumerate(hits_by_choice)}
    return Trial(changed)


def plan_trials(hits_by_choice: Sequence[Sequence[Hits]], answer: int) -> Plan:
    """One trial for each of the best-ranked linking facts, taken from the sources in turn, and one for all of them."""
    linking = [hits.linking_facts() for hits in hits_by_choice[answer]]
    in_turn = sorted(
        (rank, source, fact)
        for source, facts in enumerate(linking)
        for rank, fact in enumerate(facts[:MAX_EVIDENCE].tolist())
    )
    by_fact = {
        (source, fact): _trial(
            hits_by_choice, [np.array([fact]) if s == source else NO_FACTS for s in range(len(linking))]
        )
        for _, source, fact in in_turn[:MAX_EVIDENCE]
    }
    all_links = _trial(hits_by_choice, linking) if len(in_turn) > 1 else next(iter(by_fact.values()), None)
    return Plan(hits_by_choice[answer], by_fact, all_links)


def report_evidence(plan: Plan, probability: float) -> dict[str, Any]:
    """An answer's `supported`, `evidence` and `paths`, once its trials have their probabilities."""
    evidence = [
        {**plan.answer_hits[source].source.fact(fact)._asdict(), "effect": probability - trial.probability}
        for (source, fact), trial in plan.by_fact.items()
    ]
    paths = [
        path
        for place, hits in enumerate(plan.answer_hits)
        if isinstance(hits, GraphHits)
        for path in hits.describe_paths(np.array([fact for source, fact in plan.by_fact if source == place]))
    ]
    return {
        "supported": plan.all_links is not None and probability - plan.all_links.probability >= SUPPORT_MARGIN,
        "evidence": sorted(evidence, key=lambda item: -item["effect"]),
        "paths": paths,
    }
