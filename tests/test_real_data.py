"""The benchmarks and graphs as their authors published them."""

from collections import Counter, defaultdict

import pytest

from whyqa import InputError, KnowledgeGraph, load_questions
from whyqa.data.features.columns import add_knowledge
from whyqa.data.questions.pathquestion import path_graph, path_splits
from whyqa.data.questions.simple_benchmark import simple_graph, simple_splits
from whyqa.data.questions.simplequestions import SimpleFact, simple_facts
from whyqa.data.retrieval.retriever import Retriever


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("csqa", [8500, 1221, 1241]),
        ("csqa-official", [9741, 1221, 1140]),
        ("obqa", [4957, 500, 500]),
        ("storycloze-official", [1684, 187, 1871]),
        ("simplequestions", [15464, 2280, 4471]),
        ("simplequestions-missing", [3976, 531, 1131]),
        ("pathquestion", [2166, 756, 660]),
    ],
)
def test_split_sizes(name, sizes, real_data):
    splits = load_questions(name)
    assert [len(splits[split]) for split in ("train", "validation", "test")] == sizes
    assert len({id for split in splits.values() for id in split["id"]}) == sum(sizes)
    assert splits["train"].column_names == ["id", "context", "question", "choices", "label"]
    assert (None in splits["test"]["label"]) == (name in ("csqa-official", "simplequestions-missing"))


def test_the_in_house_split_follows_the_published_ids(real_data):
    assert set(load_questions("csqa", split="train")["id"]) == set(
        (real_data / "csqa/inhouse_split_qids.txt").read_text().split()
    )


def test_medqa_choices_lose_their_stray_quotation_marks(real_data):
    splits = load_questions("medqa")
    assert (len(splits["validation"]), len(splits["test"])) == (1272, 1273)
    assert splits["validation"][0]["choices"][splits["validation"][0]["label"]] == "Ceftriaxone"
    assert not [choice for choices in splits["test"]["choices"] for choice in choices if choice.endswith('\n"')]


def test_each_story_is_scored_once_and_is_in_one_part_of_each_fold(real_data):
    scored = []
    for fold in range(5):
        splits = load_questions("storycloze", fold=fold)
        ids = [id for split in splits.values() for id in split["id"]]
        assert len(ids) == len(set(ids)) == 3742
        scored += splits["test"]["id"]
    assert len(scored) == len(set(scored)) == 3742
    [rick] = [q for q in splits["train"] if q["question"].startswith("Rick grew up in a troubled household. He never")]
    assert rick["choices"][rick["label"]] == "He is happy now."


def assert_no_place_is_favoured(questions):
    places = Counter(question["label"] for question in questions)
    assert {len(question["choices"]) for question in questions} == {4}
    assert max(places.values()) < 0.28 * len(questions)


def test_the_graph_states_a_simple_questions_answer_alone_and_a_missing_ones_not_at_all(real_data):
    facts, rows, relations = simple_facts("test"), simple_graph(), defaultdict(set)
    asked = "What is a film directed by wiebke von carolsfeld?"
    assert simple_facts("validation")[1] == SimpleFact(asked, "Wiebke Carolsfeld", "director", "Stay", True)
    for head, relation, tail in rows:
        relations[frozenset((head.casefold(), tail.casefold()))].add(relation)
    answerable, missing, rivalled = simple_splits()["test"], simple_splits(missing=True)["test"], 0
    assert len(answerable) + len(missing) == len(facts)
    for question in answerable + missing:
        fact = facts[int(question["id"].partition("-")[2])]
        links = [relations[frozenset((fact.topic.casefold(), choice.casefold()))] for choice in question["choices"]]
        stated = [place for place, found in enumerate(links) if fact.relation in found]
        assert stated == ([] if question["label"] is None else [question["label"]])
        assert [rows[row - 1] for row in question["gold_rows"]] == [fact.triple] * len(stated)
        rivalled += sum(map(bool, links)) > len(stated)
    assert rivalled > 0.7 * len(facts)
    assert_no_place_is_favoured(answerable)


def test_a_path_question_has_one_choice_at_the_end_of_its_path_and_its_topic_in_one_split(real_data):
    rows, tails, splits_of = path_graph(), defaultdict(set), defaultdict(set)
    for head, relation, tail in rows:
        tails[head, relation].add(tail)
    for split, questions in path_splits().items():
        assert Counter(question["hops"] for question in questions) == dict.fromkeys((2, 3), len(questions) / 2)
        for question in questions:
            path = [rows[row - 1] for row in question["gold_rows"]]
            reached = {path[0][0]}
            splits_of[path[0][0]].add(split)
            for _, relation, _ in path:
                reached = {tail for node in reached for tail in tails[node, relation]}
            assert [place for place, name in enumerate(question["choices"]) if name in reached] == [question["label"]]
    assert set(map(len, splits_of.values())) == {1}
    assert_no_place_is_favoured(path_splits()["train"])


def test_benchmarks_are_scored_by_their_columns_and_without_answers(real_data, trained, whyqa_json, whyqa_error):
    model = [trained("termsum"), "--knowledge", "none", "--batch_size", "128"]
    by_hops = whyqa_json("evaluate", *model, "pathquestion", "--by", "hops")["by"]
    assert {hops: scores["n"] for hops, scores in by_hops.items()} == {"2": 378, "3": 378}
    assert whyqa_json("evaluate", *model, "simplequestions-missing")["unanswerable"] == 531
    assert "has no answers" in whyqa_error("evaluate", *model, "csqa-official", "--split", "test")


def test_missing_stories_say_where_to_request_them(monkeypatch):
    monkeypatch.delenv("WHYQA_DATA", raising=False)
    with pytest.raises(InputError, match=r"cs\.rochester\.edu"):
        load_questions("storycloze")


@pytest.mark.parametrize(
    ("source", "question", "choice", "fact"),
    [
        ("conceptnet", "Where are revolving doors?", "bank", "revolving door is found at bank."),
        ("wordnet", "Was she happy?", "unhappy", "happy is the opposite of unhappy."),
        ("ddb", "What can cause iron deficiency?", "Celiac disease", "may cause iron deficiency"),
        ("openbook", "What is the source of energy for physical cycles?", "the sun", "the sun is the source of energy"),
    ],
)
def test_each_built_in_source_links(source, question, choice, fact, real_data):
    [row] = add_knowledge(Retriever(source), [{"question": question, "choices": [choice]}])
    assert fact in row["text_facts"][0].partition("\n")[0].lower()


def test_wordnet_tells_the_common_sense_first(real_data):
    [row] = add_knowledge(Retriever("wordnet"), [{"question": "?", "choices": ["dog"]}])
    assert row["source_facts"][0][0].startswith("dog means a member of the genus Canis")


def test_rows_of_the_official_dump(real_data):
    graph = KnowledgeGraph.load(real_data / "conceptnet/official_sample.csv")
    assert ("test", "is the opposite of", "breeze") in map(graph.triple, range(len(graph)))
    assert all(graph.node_name(node).isascii() and "/" not in graph.node_name(node) for node in range(graph.num_nodes))
