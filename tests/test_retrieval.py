import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import ReferenceGraph
from tiny import QUESTIONS, TRIPLES

from whyqa import KnowledgeGraph, KnowledgeProcessor
from whyqa.data.features.columns import add_knowledge, facts_read
from whyqa.data.features.structure import structure_vectors
from whyqa.data.retrieval.retriever import Retriever
from whyqa.data.retrieval.settings import RetrievalSettings

names = st.integers(0, 11).map("n{}".format)
graphs = st.lists(st.tuples(names, st.sampled_from("rst"), names), min_size=1, max_size=45)


def columns(knowledge, question, choices, **settings):
    retriever = Retriever(knowledge, RetrievalSettings(**settings))
    return add_knowledge(retriever, [{"question": question, "choices": choices}])[0]


@given(graphs, st.lists(names, max_size=4), st.lists(names, max_size=2), st.integers(1, 12), st.booleans(), st.data())
def test_the_compiled_walks_agree_with_the_reference(triples, asked, chosen, cap, neighbours, data):
    graph = KnowledgeGraph.from_triples(triples)
    retriever = Retriever(graph, RetrievalSettings(max_nodes=cap, neighbours=neighbours))
    [[found]] = retriever.search([{"question": " ".join(asked), "choices": [" ".join(chosen)]}])
    [hits] = found.graphs
    banned = data.draw(st.sets(st.integers(0, len(graph)), max_size=3))
    hits = hits.without(np.array(sorted(banned), np.int64))
    known = {name for head, _, tail in triples for name in (head, tail)}
    assert set(graph.node_names(hits.choice)) == set(chosen) & known
    assert set(graph.node_names(hits.question)) == set(asked) & known - set(chosen)

    reference = ReferenceGraph(graph.triples.tolist(), graph.adjacency.weights.tolist())
    question, choice = hits.question.tolist(), hits.choice.tolist()
    paths = reference.paths(question, choice, hits.shares.tolist(), banned)
    assert list(zip(*hits.paths, strict=True)) == paths
    assert hits.nodes.tolist() == reference.nodes(question, choice, paths, cap, neighbours, banned)
    assert sorted(hits.edges.facts.tolist()) == reference.facts_among(hits.nodes.tolist(), banned)
    edges = [
        [hits.nodes[head], relation, hits.nodes[tail]] for _, head, relation, tail in zip(*hits.edges, strict=True)
    ]
    assert edges == graph.triples[hits.edges.facts].tolist()


@given(graphs)
def test_the_store_keeps_each_distinct_fact_with_its_first_row(triples):
    graph = KnowledgeGraph.from_triples(triples)
    expected = {triple: triples.index(triple) + 1 for triple in triples if triple[0] != triple[2]}
    assert {graph.triple(fact): graph.fact(fact).row for fact in range(len(graph))} == expected
    assert len(graph) == len(expected)


def assert_best_fit(size, edges, rank):
    vectors, adjacency = structure_vectors(size, edges, rank), np.zeros((size, size))
    adjacency[edges[:, 0], edges[:, 2]] = adjacency[edges[:, 2], edges[:, 0]] = 1
    values, pairs = np.linalg.eigh(adjacency)
    kept = values > max(values[-rank - 1], 0) + 1e-6
    np.testing.assert_allclose(vectors @ vectors.T, pairs[:, kept] * values[kept] @ pairs[:, kept].T, atol=1e-5)


@given(st.lists(st.tuples(st.integers(0, 7), st.just(0), st.integers(0, 7)), max_size=14), st.permutations(range(8)))
def test_the_structure_term_is_the_best_low_rank_fit_in_any_node_order(edges, order):
    edges, order = np.array([e for e in edges if e[0] != e[2]], int).reshape(-1, 3), np.array(order)
    vectors, moved = structure_vectors(8, edges, 2), structure_vectors(8, order[edges], 2)[order]
    np.testing.assert_allclose(vectors @ vectors.T, moved @ moved.T, atol=1e-5)
    assert_best_fit(8, edges, 2)


def test_the_structure_term_is_whole_where_the_partial_solver_finds_too_few_pairs():
    tails = {0: [1], 2: [3, *range(13, 24)], 3: [5, 13, 14, 15], 4: [14, 23], 5: [12, *range(14, 21), 22]}
    tails |= {6: [7, 21], 13: [17], 14: [15], 21: [22]}
    assert_best_fit(24, np.array([(head, 0, tail) for head in tails for tail in tails[head]]), 4)


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Is S3 written in c++ or C#?", {"S3", "C++", "C#"}),
        ("Plain C, then.", {"C"}),
        ("From ZURICH to Zu\u0308rich", {"Zürich"}),
        ("The billing API's owner", {"billing-api"}),
        ("Ask IT about it", {"IT"}),
        ("It is what it is", set()),
        ("Two mice were playing with batteries", {"mouse", "play", "battery"}),
        ("Rubber bands snap", {"rubber band"}),
        ("The universe has planes", set()),
        ("Windows crashed", {"Windows"}),
        ("Anemia, diarrhea and tumors", {"anaemia", "diarrhoea", "tumour"}),
        ("First aid at -5 degrees", {"-5"}),
    ],
)
def test_linking(text, linked):
    nodes = """S3,C++,C#,C,Zürich,billing-api,billing,IT,mouse,play,battery,rubber band,rubber,band,university,plan,
        Windows,window,anaemia,diarrhoea,tumour,AIDS,-5,5""".split(",")
    graph = KnowledgeGraph.from_triples([(node, "is a", "thing") for node in nodes])
    assert set(columns(graph, text, ["x"])["nodes"][0].split("\n")) - {""} == linked


def test_only_dictionary_phrases_hide_words_in_conceptnet(tmp_path, monkeypatch):
    monkeypatch.delenv("WHYQA_DATA", raising=False)
    rows = [("rubber_band", "/d/wiktionary/en"), ("red_ball", "/d/verbosity")]
    rows += [(word, "/d/wiktionary/en") for word in ("rubber", "band", "red", "ball")]
    dump = tmp_path / "dump.csv"
    dump.write_text("".join(f'/a/[/r/IsA/]\t/r/IsA\t/c/en/{n}/n\t/c/en/thing\t{{"dataset": "{d}"}}\n' for n, d in rows))

    def linked(**options):
        retriever = Retriever(dump, **options)
        [row] = add_knowledge(retriever, [{"question": "Rubber bands and red balls", "choices": ["x"]}])
        return set(row["nodes"][0].split("\n"))

    assert linked() == {"rubber band", "red ball", "red", "ball"}
    assert linked(phrases=["Red Balls"]) == {"rubber band", "red ball"}
    assert len(linked(settings=RetrievalSettings(phrase_dictionary=False))) == 6
    assert len(linked(settings=RetrievalSettings(pruning=False, keybert=True, max_keywords=1))) == 6


def test_facts_link_first_then_chain_then_describe_key_words():
    row = columns(
        KnowledgeGraph.from_triples(TRIPLES), "Where is security?", ["bank", "mall", "zoo"], max_source_facts=3
    )
    chain = "security is used for money, and money is found at mall."
    assert row["text_facts"] == ["bank needs security.\nsecurity is used for money, and bank keeps money.", chain, ""]
    assert row["source_facts"][1] == [f"{chain}\nbank needs security."]
    relations = row["relations"][0].split("\n")
    assert row["paths"][0][:2].tolist() == [2 * relations.index("needs") + 1, -1]


def test_graphs_are_joined_by_node_name():
    first = KnowledgeGraph.from_triples([("Ann", "owns", "Rex")])
    second = KnowledgeGraph.from_triples([("REX", "bit", "ann")])
    row = columns([first, second], "What about Ann?", ["Rex"])
    nodes, relations = row["nodes"][0].lower().split("\n"), row["relations"][0].split("\n")
    edges = {(nodes[head], relations[relation], nodes[tail]) for head, relation, tail in row["edges"][0].reshape(-1, 3)}
    assert (sorted(nodes), edges) == (["ann", "rex"], {("ann", "owns", "rex"), ("rex", "bit", "ann")})


def test_passages_that_link_come_first_and_keep_their_lines(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Owls hunt, and owls fly at night.\n\nAn owl eats mice\nCats chase a ball.\n")
    [by_choice] = Retriever(path).search([{"question": "What do owls hunt at night?", "choices": ["mouse", "grass"]}])
    [mouse], [grass] = (found.by_source for found in by_choice)
    assert [mouse.source.fact(fact) for fact in mouse.linking_facts()] == [("An owl eats mice", "notes.txt", 3)]
    assert (mouse.source_chains(), grass.source_chains(), grass.text_chains()) == ([[1], [0]], [[0], [1]], [])


def test_keybert_keeps_the_best_candidates_in_any_batch_and_travels_with_the_processor(encoder, tmp_path):
    graph = KnowledgeGraph.from_triples(TRIPLES)
    processor = KnowledgeProcessor(encoder, graph, keybert=True, keyword_encoder=encoder, max_keywords=2)
    questions = [{"question": "Money, books, doors, a house or a mall?", "choices": ["bank"]}, *QUESTIONS]
    questions.append({"question": "security library house door", "choices": ["book"]})
    together = [row["nodes"] for row in add_knowledge(processor.retriever, questions)]
    [alone] = add_knowledge(processor.retriever, questions[:1])
    assert alone["nodes"] == together[0]
    assert sorted(alone["node_types"][0].tolist())[:3] == [0, 0, 1]
    processor.save_pretrained(tmp_path / "saved")
    reloaded = KnowledgeProcessor.from_pretrained((tmp_path / "saved").rename(tmp_path / "moved"))
    assert reloaded.retriever.sentences.name.startswith(str(tmp_path / "moved"))
    assert [row["nodes"] for row in add_knowledge(reloaded.retriever, questions)] == together


def test_path_context_tells_literal_names_and_how_many_choices_a_node_reaches():
    facts = [("revolving door", "is found at", "bank"), ("revolving door", "is found at", "mall")]
    graph = KnowledgeGraph.from_triples([*facts, ("revolving door", "is a", "gate"), ("guard", "is found at", "bank")])
    question = {"question": "Where do guards watch a revolving door?", "choices": ["bank", "malls", "gate", "sea"]}
    [row] = add_knowledge(Retriever(graph, RetrievalSettings(path_context=True)), [question])
    assert [features.reshape(-1, 9)[:, 4:].tolist()[:2] for features in row["path_features"]] == [
        [[0, 1, 0, 1, 1], [1, 1, 1, 2, 3]],
        [[1, 0, 1, 2, 3]],
        [[1, 1, 1, 1, 3]],
        [],
    ]
    [plain] = add_knowledge(Retriever(graph), [question])
    assert not plain["path_features"][0].reshape(-1, 9)[:, 4:].any()


def test_shuffled_relations_keep_every_link_and_each_relations_count():
    graph = KnowledgeGraph.from_triples([("hub", f"verb{n % 5}", f"end{n}") for n in range(20)])
    question = {"question": "hub", "choices": [f"end{n}" for n in range(20)]}
    shuffled = pickle.loads(pickle.dumps(Retriever(graph, RetrievalSettings(shuffle_relations=True))))
    true, false = (
        [text.split() for text in add_knowledge(retriever, [question])[0]["text_facts"]]
        for retriever in (Retriever(shuffled.sources), shuffled)
    )
    assert [fact[::2] for fact in true] == [fact[::2] for fact in false]
    assert sorted(fact[1] for fact in true) == sorted(fact[1] for fact in false)
    assert sum(before == after for before, after in zip(true, false, strict=True)) < 10


def test_any_matching_passage_can_be_allowed_to_link(tmp_path):
    (tmp_path / "notes.txt").write_text("Owls hunt at night.\nCats chase a ball.\n")
    question = {"question": "When do owls hunt?", "choices": ["after dark", "never"]}
    for linking, told in ((True, ""), (False, "Owls hunt at night.")):
        retriever = Retriever(tmp_path / "notes.txt", RetrievalSettings(linking_passages=linking))
        assert add_knowledge(retriever, [question])[0]["text_facts"] == [told, told]


def test_a_paths_features_are_its_share_of_the_choice_and_its_nodes_sizes():
    facts = [("ann", "owns", "rex"), ("tom", "fears", "rex"), *(("rex", "bit", f"p{n}") for n in range(4))]
    row = columns(KnowledgeGraph.from_triples([*facts, ("tom", "is", "old")]), "ann?", ["the brave tom"])
    assert row["path_features"][0][:4].tolist() == pytest.approx([0.5, np.log2(2 + 1), np.log2(2 + 6), np.log2(2 + 2)])


def test_the_rarest_entities_are_kept():
    graph = KnowledgeGraph.from_triples([("rare", "likes", "x"), *(("common", "likes", end) for end in "xyz")])
    assert columns(graph, "common or rare?", ["q"], max_entities=1)["nodes"] == ["rare"]


def test_facts_about_a_word_start_with_those_that_it_heads():
    graph = KnowledgeGraph.from_triples([("owl", "eats", "vole"), *(("fox", "eats", end) for end in ("owl", "hen"))])
    assert columns(graph, "?", ["owl"])["source_facts"] == [["owl eats vole.\nfox eats owl."]]


def test_text_hops_keeps_chains_out_of_the_text():
    graph = KnowledgeGraph.from_triples(TRIPLES)
    assert columns(graph, "Where is security?", ["bank", "mall"], text_hops=1)["text_facts"] == [
        "bank needs security.",
        "",
    ]


def test_a_graph_of_words_tells_a_fact_once_for_all_its_inflections(tmp_path):
    facts = [("teacher", "AtLocation"), ("teachers", "AtLocation"), ("teacher", "RelatedTo")]
    (tmp_path / "dump.csv").write_text(
        "".join(f"/a/[/r/{r}/]\t/r/{r}\t/c/en/{h}\t/c/en/school\t{{}}\n" for h, r in facts)
    )
    [told] = columns(tmp_path / "dump.csv", "Where are teachers?", ["school"])["text_facts"]
    assert told == "teachers is found at school.\nteacher is related to school."


def test_a_choice_reads_every_fact_of_its_subgraph_and_names_its_paths():
    graph = KnowledgeGraph.from_triples([("rex", "fears", "ann"), ("ann", "knows", "tom"), ("sky", "is", "blue")])
    [[found]] = Retriever(graph, RetrievalSettings(max_source_facts=0)).search(
        [{"question": "ann, tom?", "choices": ["rex"]}]
    )
    assert sorted(facts_read(found.graphs[0], {"nodes"})) == [0, 1]
    assert found.graphs[0].name_paths(np.array([0])) == [
        {"nodes": ["ann", "rex"], "relations": ["fears"], "forward": [False]}
    ]


def test_a_word_that_the_question_has_too_does_not_link_a_passage_to_the_choice(tmp_path):
    (tmp_path / "notes.txt").write_text("Owls hunt at night.\nCats chase a ball.\n")
    assert columns(tmp_path / "notes.txt", "When do owls hunt?", ["owls never do", "at night"])["text_facts"] == [
        "",
        "Owls hunt at night.",
    ]
