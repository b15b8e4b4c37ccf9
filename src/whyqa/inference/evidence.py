"""Measures an answer's evidence by removing facts.

The facts that the model read are first passed over, for the choices that read them: the likeliest one by one, and the
rest in groups, which are split if they matter. Those that matter most are then deleted in earnest: the question is
linked, retrieved and scored again, as if their rows had never been there.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..data.features.columns import facts_read
from ..data.knowledge.values import name_key
from ..data.questions.record import Question
from ..data.retrieval.graph_hits import GraphHits
from ..data.retrieval.hits import ChoiceHits
from ..outputs import Answer, Evidence, Place
from .scoring import Job, Scorer, probabilities

MAX_EVIDENCE = 3
MAX_TRIED = 96
SUPPORT_MARGIN = 0.2
_MAX_WITH_RIVALS = 24  # facts, up to which those that may count against other choices are tried too
_TRIED_ALONE, _GROUP_SIZE = 4, 8
_LEAST_GROUP_EFFECT = 0.02  # in either direction, for a group to be split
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


def _removed(case: Case, group: Sequence[_Suspect]) -> list[np.ndarray]:
    """Their facts, in each source."""
    sources = range(len(case.by_choice[0].by_source))
    return [np.array([s.copies[source] for s in group if source in s.copies], np.int64) for source in sources]


def _groups(suspects: Sequence[_Suspect]) -> Iterator[Sequence[_Suspect]]:
    """Facts share a group only if they stand alike to the answer, so that their effects seldom cancel."""
    by_role: dict[object, list[_Suspect]] = defaultdict(list)
    for place, suspect in enumerate(suspects):
        by_role[
            place if suspect.is_linking and place < _TRIED_ALONE else (suspect.is_linking, suspect.readers[0])
        ].append(suspect)
    for alike in by_role.values():
        yield from (alike[start : start + _GROUP_SIZE] for start in range(0, len(alike), _GROUP_SIZE))


def _screen(scorer: Scorer, groups: list[tuple[Case, Sequence[_Suspect]]]) -> None:
    """Estimate the effect of each fact that may have one."""
    trials = (
        _passing_over(case, _removed(case, group), sorted({choice for s in group for choice in s.readers}))
        for case, group in groups
    )
    split: list[tuple[Case, Sequence[_Suspect]]] = []
    for (case, group), effect in zip(groups, _effects(scorer, trials), strict=True):
        if len(group) == 1:
            group[0].effect = effect
        elif abs(effect) >= _LEAST_GROUP_EFFECT:
            split += [(case, [suspect]) for suspect in group]
    if split:
        _screen(scorer, split)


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
    lists = [(case, _suspects(case, scorer.processor.columns)) for case in cases]
    _screen(scorer, [(case, group) for case, suspects in lists for group in _groups(suspects)])
    for _, suspects in lists:
        suspects[:] = sorted((s for s in suspects if s.is_worth_showing), key=lambda s: -s.effect)[:MAX_EVIDENCE]
    finalists = [(case, suspect) for case, suspects in lists for suspect in suspects]
    search = scorer.processor.retriever.search_without
    deletions = (
        _Trial(case, search(case.question, _removed(case, [suspect])), range(len(case.logits)))
        for case, suspect in finalists
    )
    for (_, suspect), effect in zip(finalists, _effects(scorer, deletions), strict=True):
        suspect.effect = effect
    all_links = (
        _passing_over(case, case.by_choice[case.answer["index"]].linking_facts(), range(len(case.logits)))
        for case in cases
    )
    for (case, suspects), effect in zip(lists, _effects(scorer, all_links), strict=True):
        case.answer["supported"] = effect >= SUPPORT_MARGIN
        _report(case, [suspect for suspect in suspects if suspect.is_worth_showing])
