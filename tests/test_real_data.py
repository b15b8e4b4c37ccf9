"""The benchmarks and graphs as their authors published them."""

import pytest

from whyqa import InputError, KnowledgeGraph, load_questions
from whyqa.data.features.columns import add_knowledge
from whyqa.data.retrieval.retriever import Retriever


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("csqa", [8500, 1221, 1241]),
        ("csqa-official", [9741, 1221, 1140]),
        ("obqa", [4957, 500, 500]),
        ("storycloze-official", [1684, 187, 1871]),
    ],
)
def test_split_sizes(name, sizes, real_data):
    splits = load_questions(name)
    assert [len(splits[split]) for split in ("train", "validation", "test")] == sizes
    assert len({id for split in splits.values() for id in split["id"]}) == sum(sizes)
    assert splits["train"].column_names == ["id", "context", "question", "choices", "label"]
    assert (None in splits["test"]["label"]) == (name == "csqa-official")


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
