"""What an answer says of the text behind it: the passages, their measured effects, and each source's weight."""

from collections import Counter

from .cases import Case
from .evidence import MAX_EVIDENCE, evidence_item
from .readings import cited_facts
from .support import reading_chances

_DECIDING_EFFECT = 0.2  # a passage that has it ends the search
_LEAST_EFFECT = 0.05  # of any passage but the nearest
_LEAST_SHARE = 0.5  # that the reader has in an answer, for its text to be tried
_LEAST_STATED = 0.2  # below which the answer is a guess, and only the nearest passage is tried


def add_text_evidence(case: Case) -> None:
    """Passages are deleted one by one, nearest first, and the question is retrieved and read again without each."""
    if not case.consultation or not case.opinion or reading_chances(case)[1] < _LEAST_SHARE:
        return
    nearest = case.consultation.excerpts.nearest(case.opinion.read, case.answer["index"])
    for place, excerpt in enumerate(nearest[: MAX_EVIDENCE if case.opinion.stated >= _LEAST_STATED else 1]):
        without = case.consultation.opinion([excerpt.number])
        effect = case.effect_of(case.scored.logits_with(without.guess if without else None))
        if place == 0 or effect >= _LEAST_EFFECT:
            case.answer["evidence"].append(evidence_item(excerpt.text, excerpt.places, effect))
        if effect >= min(_DECIDING_EFFECT, case.answer["scores"][case.answer["index"]] / 2):
            break
    case.answer["evidence"].sort(key=lambda evidence: -round(evidence["effect"], 3))


def source_weights(case: Case) -> dict[str, float]:
    """The chance that the answer rests on each source. What they lack of 1 is a guess, or favours another choice."""
    found = case.by_choice[case.answer["index"]]
    names = [hits.source.name for hits in found.by_source]
    weights, (chances, null) = dict.fromkeys(names, 0.0), reading_chances(case)
    if vote := case.best_vote(found.place):
        cited = Counter(source.name for source, _ in cited_facts(vote, found))
        for name, count in cited.items():
            weights[name] += float(chances.sum()) * count / cited.total()
    if case.opinion and case.opinion.read:
        name = case.opinion.read[0].places[0]["source"]
        weights[name] = weights.get(name, 0.0) + null * case.opinion.stated * float(case.opinion.chances[found.place])
    return weights
