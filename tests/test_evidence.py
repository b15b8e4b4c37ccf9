"""An effect is what deleting the fact from the file and asking again gives."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiny import lively_model

from whyqa import KnowledgeGraph, KnowledgeProcessor
from whyqa.data.features.columns import ALL_COLUMNS, question_columns
from whyqa.data.knowledge.sources import open_source
from whyqa.data.retrieval.removal import NO_FACTS
from whyqa.data.retrieval.retriever import Retriever
from whyqa.data.retrieval.settings import RetrievalSettings
from whyqa.inference.answering import Answerer
from whyqa.reports.wording import describe_answer

WORDS = ["book", "door", "revolving door", "money", "bank", "mall", "house", "library"]
QUESTION = {"question": "Where is a revolving door or a book?", "choices": ["bank", "money mall", "house"]}
words = st.sampled_from(WORDS)
graphs = st.lists(st.tuples(words, st.sampled_from(["has", "needs"]), words), min_size=2, max_size=24).filter(
    lambda triples: len({triple for triple in triples if triple[0] != triple[2]}) > 1
)


def assert_same_columns(retriever, other_knowledge, fact):
    trial = retriever.search_without(QUESTION, [np.array([fact])])
    [deleted] = retriever.with_knowledge(other_knowledge).search([QUESTION])
    ours, theirs = (question_columns(found, retriever.settings, ALL_COLUMNS) for found in (trial, deleted))
    for name in ("nodes", "text_facts", "source_facts"):
        assert ours[name] == theirs[name]
    np.testing.assert_equal(ours["path_features"], theirs["path_features"])


@given(graphs, st.integers(2, 8), st.booleans())
def test_a_trial_retrieves_what_a_graph_without_the_fact_gives(triples, cap, neighbours):
    triples = [triple for triple in triples if triple[0] != triple[2]]
    graph = KnowledgeGraph.from_triples(triples)
    retriever = Retriever(graph, RetrievalSettings(max_nodes=cap, neighbours=neighbours, path_context=True))
    for fact in range(min(len(graph), 5)):
        left = [triple for triple in triples if triple != graph.triple(fact)]
        assert_same_columns(retriever, KnowledgeGraph.from_triples(left), fact)


@given(st.lists(st.lists(words, min_size=1, max_size=5).map(" ".join), min_size=2, max_size=9, unique=True))
def test_a_trial_ranks_passages_as_a_file_without_the_passage_does(tmp_path_factory, passages):
    folder = tmp_path_factory.mktemp("passages")
    (folder / "all.txt").write_text("\n".join(passages))
    (folder / "rest.txt").write_text("\n".join(passages[1:]))
    whole, rest = (open_source(folder / name) for name in ("all.txt", "rest.txt"))
    terms = whole.spelling.search_terms(" ".join(WORDS[:5]), ())
    assert whole.scores(terms, np.array([0])).tolist() == pytest.approx([0, *rest.scores(terms, NO_FACTS)], abs=1e-6)


def ask(model, encoder, *files, **settings):
    sources = [KnowledgeGraph.from_triples(triples, f"file{place}") for place, triples in enumerate(files)]
    return next(Answerer(model, KnowledgeProcessor(encoder, sources, **settings))([QUESTION]))


@pytest.mark.parametrize("seed", range(3))
def test_effects_match_deletion_and_the_deciding_fact_is_found(model_type, encoder, seed):
    rng = np.random.default_rng(seed)
    pairs = [(head, tail) for head in WORDS[:4] for tail in WORDS[4:]]
    triples = [
        (head, str(rng.choice(["has", "needs", "keeps"])), tail) for head, tail in rng.permutation(pairs).tolist()
    ]
    model = lively_model(model_type, encoder, similarity_score=False)
    whole = ask(model, encoder, triples, path_context=True)

    def effect(triple):
        without = ask(model, encoder, [other for other in triples if other != triple], path_context=True)
        return whole["scores"][whole["index"]] - without["scores"][whole["index"]]

    assert whole["evidence"]
    for fact in whole["evidence"]:
        assert fact["effect"] == pytest.approx(effect(triples[fact["row"] - 1]), abs=1e-5)
    assert whole["evidence"][0]["effect"] > max(map(effect, triples)) - 0.05


def test_the_deciding_fact_is_found_behind_many_better_ranked_ones(encoder):
    model = lively_model("termsum", encoder, similarity_score=False)
    model.added_scores.path_score.output.weight.data.zero_()  # what is left is how well a relation matches the question
    triples = [*(("book", f"{n}", "bank") for n in range(15)), ("book", "revolving", "bank")]
    assert ask(model, encoder, triples)["evidence"][0]["row"] == 16


def test_a_repeated_fact_is_removed_everywhere_and_cites_every_row(model_type, encoder):
    model = lively_model(model_type, encoder, similarity_score=False)
    links = [("book", "has", choice) for choice in ("bank", "mall", "house")]
    other = [("library", "has", "security")]
    whole = ask(model, encoder, [*links, *other, *links], [*other, *links])
    fact = next(fact for fact in whole["evidence"] if fact["row"] == whole["index"] + 1)
    assert fact["repeats"] == [{"source": "file0", "row": fact["row"] + 4}, {"source": "file1", "row": fact["row"] + 1}]
    del links[whole["index"]]
    without = ask(model, encoder, [*links, *other], [*other, *links])
    assert fact["effect"] == pytest.approx(
        whole["scores"][whole["index"]] - without["scores"][whole["index"]], abs=1e-5
    )
    assert f"file0, rows {fact['row']}, {fact['row'] + 4}; file1, row {fact['row'] + 1}" in describe_answer(whole)


def test_trials_encode_no_text_again(encoder):
    model, encoded = lively_model("termsum", encoder), []
    model.encoder.register_forward_hook(lambda _, args, output: encoded.append(len(output.last_hidden_state)))
    assert ask(model, encoder, [("book", "has", choice) for choice in ("bank", "mall", "house")])["evidence"]
    assert sum(encoded) == 1 + len(QUESTION["choices"])
