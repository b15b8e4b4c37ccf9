"""Measures an answer's evidence by removing facts.

Every fact that the model read is first tried on the choices that read it. Those that matter most are then deleted
in earnest: the question is linked, retrieved and scored again, as if their rows had never been there.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from itertools import islice, starmap
from typing import NamedTuple

import numpy as np

from ..data.features.columns import facts_read
from ..data.knowledge.values import name_key
from ..data.questions.record import Question
from ..data.retrieval.graph_hits import GraphHits
from ..data.retrieval.hits import ChoiceHits
from ..data.retrieval.removal import NO_FACTS
from ..outputs import Answer, Evidence, Place
from .scoring import Job, Scorer, probabilities

MAX_EVIDENCE = 3
MAX_TRIED = 96
SUPPORT_MARGIN = 0.2
_MAX_WITH_RIVALS = 24  # facts, up to which those that may count against other choices are tried too
_LEAST_UNLINKED_EFFECT = 0.05  # of a fact that is shown although it does not link the question to the answer


@dataclass
class Case:
    """A question that has been answered."""

    job: Job
    question: Question
    by_choice: list[ChoiceHits]
    logits: np.ndarray
    answer: Answer


@dataclass
class _Suspect:
    """A fact that may have decided the answer."""

    copies: dict[int, int]  # its number, in each source that states it
    readers: list[int]  # the choices that read it
    is_linking: bool  # the question to the answer
    effect: float = 0.0

    def removed(self, num_sources: int) -> list[np.ndarray]:
        return [np.array([self.copies[s]]) if s in self.copies else NO_FACTS for s in range(num_sources)]

    @property
    def is_worth_showing(self) -> bool:
        return self.is_linking or self.effect >= _LEAST_UNLINKED_EFFECT


class _Trial(NamedTuple):
    case: Case
    by_choice: Sequence[ChoiceHits]  # after a removal
    places: Sequence[int]  # of the choices that may have changed


def _suspects(case: Case, columns: Set[str]) -> list[_Suspect]:
    """The answer's facts from each source in turn, linking ones first, and then those of its closest rivals."""
    index, scores = case.answer["index"], case.answer["scores"]
    sources = [hits.source for hits in case.by_choice[index].by_source]
    linking = [dict.fromkeys(facts.tolist()) for facts in case.by_choice[index].linking_facts()]
    read = [[dict.fromkeys(facts_read(hits, columns)) for hits in found.by_source] for found in case.by_choice]
    ranked = sorted(
        (choice != index, -scores[choice], fact not in linking[source], rank, source, fact)
        for choice, by_source in enumerate(read)
        for source, facts in enumerate(by_source)
        for rank, fact in enumerate(islice(facts, MAX_TRIED))
    )

    def wording(source: int, fact: int) -> str:
        return name_key(sources[source].sentence(fact))

    stated: dict[str, dict[int, int]] = defaultdict(dict)
    if len(sources) > 1:
        for *_, source, fact in ranked:
            stated[wording(source, fact)].setdefault(source, fact)
    found: dict[object, _Suspect] = {}
    for is_rivals, *_, source, fact in ranked:
        if len(found) >= (_MAX_WITH_RIVALS if is_rivals else MAX_TRIED):
            break
        copies = dict(sorted(((stated[wording(source, fact)] if stated else {}) | {source: fact}).items()))
        readers = [choice for choice, own in enumerate(read) if any(copies[s] in own[s] for s in copies)]
        found.setdefault(tuple(copies.items()), _Suspect(copies, readers, any(copies[s] in linking[s] for s in copies)))
    return list(found.values())


def _effects(scorer: Scorer, trials: Iterable[_Trial]) -> list[float]:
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
        logits, index = case.logits.copy(), case.answer["index"]
        logits[changed_places] = next(rescored).logits if changed_places else []
        effects.append(case.answer["scores"][index] - float(probabilities(case.question["choices"], logits)[index]))
    return effects


def _passing_over(case: Case, removed: Sequence[np.ndarray], places: Sequence[int]) -> _Trial:
    by_choice = [found.without(removed) if place in places else found for place, found in enumerate(case.by_choice)]
    return _Trial(case, by_choice, places)


def _report(case: Case, shown: Sequence[_Suspect]) -> None:
    by_source = case.by_choice[case.answer["index"]].by_source
    for suspect in sorted(shown, key=lambda suspect: -suspect.effect):
        stated = [(by_source[source].source, fact) for source, fact in suspect.copies.items()]
        first, *repeats = (
            Place(source=index.name, row=row)
            for index, fact in stated
            for row in (index.fact(fact).row, *index.repeated_in(fact))
        )
        evidence: Evidence = {"text": stated[0][0].sentence(stated[0][1]), **first, "effect": suspect.effect}
        if repeats:
            evidence["repeats"] = repeats
        case.answer["evidence"].append(evidence)
    drawn = [next(iter(suspect.copies.items())) for suspect in shown if suspect.is_linking]
    case.answer["paths"] = [
        path
        for place, hits in enumerate(by_source)
        if isinstance(hits, GraphHits)
        for path in hits.name_paths(np.array([fact for source, fact in drawn if source == place]))
    ]


def add_evidence(scorer: Scorer, cases: Sequence[Case]) -> None:
    """Fill in each answer's `supported`, `evidence` and `paths`."""
    retriever = scorer.processor.retriever
    num_sources = len(retriever.sources)

    def measure(pairs: list[tuple[Case, _Suspect]], trial: Callable[[Case, _Suspect], _Trial]) -> None:
        for (_, suspect), effect in zip(pairs, _effects(scorer, starmap(trial, pairs)), strict=True):
            suspect.effect = effect

    def deleting(case: Case, suspect: _Suspect) -> _Trial:
        by_choice = retriever.search_without(case.question, suspect.removed(num_sources))
        return _Trial(case, by_choice, range(len(by_choice)))

    lists = [(case, _suspects(case, scorer.processor.columns)) for case in cases]
    measure(
        [(case, suspect) for case, suspects in lists if len(suspects) > 1 for suspect in suspects],
        lambda case, suspect: _passing_over(case, suspect.removed(num_sources), suspect.readers),
    )
    for _, suspects in lists:
        if len(suspects) > 1:
            suspects[:] = sorted((s for s in suspects if s.is_worth_showing), key=lambda s: -s.effect)[:MAX_EVIDENCE]
    measure([(case, suspect) for case, suspects in lists for suspect in suspects], deleting)
    all_links = (
        _passing_over(case, case.by_choice[case.answer["index"]].linking_facts(), range(len(case.logits)))
        for case in cases
    )
    for (case, suspects), effect in zip(lists, _effects(scorer, all_links), strict=True):
        case.answer["supported"] = effect >= SUPPORT_MARGIN
        _report(case, [suspect for suspect in suspects if suspect.is_worth_showing])
