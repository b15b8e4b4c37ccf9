"""Chains of facts, the term that scores them, and the threshold for `supported`."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tiny import QUESTIONS, TRIPLES, lively_model

import whyqa
from whyqa.data.retrieval.reading import Ask, Gives
from whyqa.data.retrieval.retriever import Retriever
from whyqa.data.retrieval.settings import RetrievalSettings
from whyqa.inference.answering import Answerer
from whyqa.inference.support import fit_threshold

NAMES = ["Alder", "Birch", "Cedar", "Damson", "Elm"]
FACTS = st.tuples(st.sampled_from(NAMES), st.sampled_from(["owns", "fears"]), st.sampled_from(NAMES))


def chains_by_brute_force(facts, start, end, taken=()):
    """Every way from start to end that does not go back along a fact that it has come by."""
    for fact in facts if len(taken) < 3 else ():
        for (near, relation, far), is_backward in ((fact, False), (fact[::-1], True)):
            if near == start and (fact, not is_backward) not in taken:
                later = [()] * (far == end) + list(
                    chains_by_brute_force(facts, far, end, (*taken, (fact, is_backward)))
                )
                yield from (((relation, is_backward), *chain) for chain in later)


@given(st.sets(FACTS.filter(lambda fact: fact[0] != fact[2]), min_size=2, max_size=6))
def test_chains_across_two_files_are_those_of_a_plain_search(facts):
    graphs = [whyqa.KnowledgeGraph.from_triples(sorted(facts)[part::2], f"part {part}") for part in (0, 1)]
    retriever = Retriever(graphs, RetrievalSettings(max_readings=2_000))
    [(found, *_)] = retriever.search([{"question": "What of Alder?", "choices": ["Birch", "Oak"]}])
    properties = found.ballot.walker.graphs.properties
    chains = {
        tuple((properties[step >> 1].name, bool(step & 1)) for step in vote.reading.chain)
        for vote in found.votes
        if (vote.reading.ask, vote.reading.gives, vote.reading.is_negated) == (Ask.NAME, Gives.THING, False)
        and not vote.conditions
    }
    assert chains == set(chains_by_brute_force(facts, "Birch", "Alder"))


def test_every_model_can_use_the_chain_score_and_its_effects_are_exact(model_type, encoder):
    model = lively_model(model_type, encoder, chain_score=True, chain_hidden_size=8)
    torch.nn.init.constant_(model.chain_score.output[-1].bias, 1)
    processor = whyqa.KnowledgeProcessor(
        encoder, whyqa.KnowledgeGraph.from_triples(TRIPLES), inputs=model.config.inputs
    )
    model(**processor.collate(QUESTIONS)).loss.backward()
    assert model.chain_score.token.weight.grad.any()

    [answer] = Answerer(model, processor)(QUESTIONS[:1])
    assert answer["reading"]
    assert answer["evidence"]
    for fact in answer["evidence"]:
        rest = whyqa.KnowledgeGraph.from_triples(TRIPLES[: fact["row"] - 1] + TRIPLES[fact["row"] :])
        [without] = Answerer(model, processor.with_knowledge(rest))(QUESTIONS[:1])
        fall = answer["scores"][answer["index"]] - without["scores"][answer["index"]]
        assert fact["effect"] == pytest.approx(fall, abs=1e-4)


def test_the_threshold_is_the_lowest_that_keeps_wrong_and_unfounded_answers_out():
    assert fit_threshold([0.9] * 40, [0.555] * 10, [0.1] * 20, least=0.5) == 0.56
    assert fit_threshold([0.9] * 40, [], [0.705] * 20, least=0.5) == 0.71
    assert fit_threshold([0.9] * 40, [0.9] * 30, [], least=0.5) is None
    assert fit_threshold([0.9] * 5, [], [], least=0.5) is None
