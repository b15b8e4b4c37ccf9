"""Measures an answer's evidence by removing facts.

The facts that the model read are first passed over, for the choices that read them: the likeliest one by one, and the
rest in groups, which are split if they matter. Those that matter most are then deleted in earnest: the question is
linked, retrieved and scored again, as if their rows had never been there. The chain score names the facts of its
best reading itself, so those go straight to that step.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..data.features.columns import facts_read
from ..data.features.readings import READING_COLUMNS
from ..data.knowledge.index import Place
from ..data.knowledge.values import name_key
from ..data.retrieval.graph_hits import GraphHits
from ..outputs import Evidence
from .cases import Case, Trial, effects_of, passing_over
from .readings import describe_vote, vote_facts
from .scoring import Scorer

MAX_EVIDENCE = 3
MAX_TRIED = 96
_MAX_CITED = 5  # of one reading's facts
_MAX_WITH_RIVALS = 24  # facts, up to which those that may count against other choices are tried too
_TRIED_ALONE, _GROUP_SIZE = 4, 8
_LEAST_GROUP_EFFECT = 0.02  # in either direction, for a group to be split
_LEAST_UNLINKED_EFFECT = 0.05  # of a fact that is shown although it does not link the question to the answer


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
        passing_over(case, _removed(case, group), sorted({choice for s in group for choice in s.readers}))
        for case, group in groups
    )
    split: list[tuple[Case, Sequence[_Suspect]]] = []
    for (case, group), effect in zip(groups, effects_of(scorer, trials), strict=True):
        if len(group) == 1:
            group[0].effect = effect
        elif abs(effect) >= _LEAST_GROUP_EFFECT:
            split += [(case, [suspect]) for suspect in group]
    if split:
        _screen(scorer, split)


def evidence_item(text: str, places: Sequence[Place], effect: float) -> Evidence:
    first, *repeats = places
    evidence: Evidence = {"text": text, **first, "effect": effect}
    if repeats:
        evidence["repeats"] = repeats
    return evidence


def _report(case: Case, shown: Sequence[_Suspect]) -> None:
    found = case.by_choice[case.answer["index"]]
    by_source = found.by_source
    for suspect in sorted(shown, key=lambda suspect: -round(suspect.effect, 3)):
        stated = [(by_source[source].source, fact) for source, fact in suspect.copies.items()]
        places = [place for index, fact in stated for place in index.places(fact)]
        case.answer["evidence"].append(evidence_item(stated[0][0].sentence(stated[0][1]), places, suspect.effect))
    if vote := case.best_vote(found.place):
        return describe_vote(vote, found.ballot, case.answer)
    drawn = [next(iter(suspect.copies.items())) for suspect in shown if suspect.is_linking]
    case.answer["paths"] = [
        path
        for place, hits in enumerate(by_source)
        if isinstance(hits, GraphHits)
        for path in hits.name_paths(np.array([fact for source, fact in drawn if source == place]))
    ]


def _chain_suspects(case: Case) -> list[_Suspect]:
    index = case.answer["index"]
    vote = case.best_vote(index)
    return [_Suspect(copies, [], True) for copies in vote_facts(vote, case.by_choice[index])] if vote else []


def add_evidence(scorer: Scorer, cases: Sequence[Case]) -> None:
    """Fill in each answer's `evidence` and `paths`."""
    columns = scorer.processor.columns.difference(READING_COLUMNS)
    lists = [(case, _suspects(case, columns) if columns else []) for case in cases]
    _screen(scorer, [(case, group) for case, suspects in lists for group in _groups(suspects)])
    for case, suspects in lists:
        cited = _chain_suspects(case)[:_MAX_CITED]
        others = [s for s in suspects if s.is_worth_showing and all(s.copies != own.copies for own in cited)]
        suspects[:] = cited + sorted(others, key=lambda s: -s.effect)[: max(MAX_EVIDENCE - len(cited), 1)]
    finalists = [(case, suspect) for case, suspects in lists for suspect in suspects]
    search = scorer.processor.retriever.search_without
    deletions = (
        Trial(case, search(case.question, _removed(case, [suspect])), range(len(case.by_choice)))
        for case, suspect in finalists
    )
    for (_, suspect), effect in zip(finalists, effects_of(scorer, deletions), strict=True):
        suspect.effect = effect
    for case, suspects in lists:
        _report(case, [suspect for suspect in suspects if suspect.is_worth_showing])
