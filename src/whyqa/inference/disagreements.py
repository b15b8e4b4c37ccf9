"""Finds where another source gives another choice, without waiting for the reader."""

from collections.abc import Iterator, Set

import numpy as np

from ..data.knowledge.documents.prose import sentences
from ..data.knowledge.quantities import find_quantities
from ..data.knowledge.values import normal_text
from ..data.retrieval.library import Library
from ..data.retrieval.reading import Vote
from ..data.retrieval.verdicts import order_of
from ..data.retrieval.votes import Ballot
from ..outputs import Disagreement
from .cases import Case
from .readings import cited_facts

_MOST_SHOWN, _MOST_SEARCHED = 2, 8
_LEAST_RIVAL_SCORE = 0.0  # log odds: a rival's reading must be likelier than none


def _states_a_value(vote: Vote) -> bool:
    return vote.is_stated and vote.reading.is_look_up and vote.is_direct


def _from_tables(case: Case) -> Iterator[Disagreement]:
    own = {place["source"] for fact in case.answer["evidence"] for place in (fact, *fact.get("repeats", ()))}
    for found, scores in zip(case.by_choice, np.asarray(case.scored.reading_scores), strict=True):
        vote = case.best_vote(found.place)
        is_rival = found.place != case.answer["index"] and scores.max() > _LEAST_RIVAL_SCORE
        if is_rival and vote and _states_a_value(vote):
            for index, fact in cited_facts(vote, found):
                if index.name not in own:
                    choice = case.question["choices"][found.place]
                    yield {"choice": choice, "text": index.sentence(fact), **index.places(fact)[0]}


def _named_choices(text: str, terms: Set[str], ballot: Ballot) -> list[int]:
    """By value, or by all their words."""
    values = [value for *_, own in find_quantities(normal_text(text)) for value in own]
    return [
        place
        for place, choice in enumerate(ballot.choices)
        if (
            any(order_of(value, choice.thing.quantities) == 0 for value in values)
            if choice.thing.quantities
            else set() < ballot.terms(choice.text) <= terms
        )
    ]


def _from_documents(case: Case, vote: Vote, library: Library) -> Iterator[Disagreement]:
    """A sentence that names the same thing and the same property, with another choice and without this one."""
    ballot, index = case.by_choice[0].ballot, case.answer["index"]
    graphs, reading = ballot.walker.graphs, vote.reading
    if not reading.target:
        return
    written = ballot.text[reading.target.start : reading.target.end]
    subject = ballot.terms(written)
    asked = (ballot.asked_terms | ballot.terms(graphs.properties[reading.chain[0] >> 1].name)) - subject
    scores = library.word_scores(ballot.text) * (library.word_scores(written) > 0)
    for number in np.argsort(-scores, kind="stable")[: min(_MOST_SEARCHED, np.count_nonzero(scores))].tolist():
        excerpt = library.excerpt(number)
        for sentence in sentences(excerpt.text):
            terms = ballot.terms(" ".join([*excerpt.headings[-1:], sentence]))
            named = _named_choices(sentence, terms, ballot) if subject <= terms and asked & terms else []
            if named and index not in named:
                yield {"choice": case.question["choices"][named[0]], "text": sentence, **excerpt.places[0]}


def add_disagreements(case: Case, library: Library) -> None:
    if case.scored.reading_scores is None or not case.answer["evidence"]:
        return
    found, vote = list(_from_tables(case)), case.best_vote(case.answer["index"])
    if library.sources and vote and _states_a_value(vote):
        found += _from_documents(case, vote, library)
    # A document's table gives both a fact and a passage.
    if distinct := list({(one["source"], one["choice"]): one for one in found[::-1]}.values())[::-1]:
        case.answer["disagreements"] = distinct[:_MOST_SHOWN]
