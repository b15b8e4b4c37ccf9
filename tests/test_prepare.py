import datasets
import pytest
from invented import World

from whyqa import KnowledgeProcessor, load_questions
from whyqa.data.features.columns import add_knowledge
from whyqa.data.retrieval.retriever import Retriever


def cache_file(dataset):
    return dataset.cache_files[0]["filename"]


def test_the_cache_follows_content_and_settings(encoder, facts, quiz, tmp_path):
    first = load_questions(quiz, facts, split="train")
    (tmp_path / "copy.csv").write_text(quiz.read_text())
    assert cache_file(load_questions(tmp_path / "copy.csv", facts, split="train")) == cache_file(first)
    (tmp_path / "copy.csv").write_text(quiz.read_text().replace("?", "!"))
    assert load_questions(tmp_path / "copy.csv", facts, split="train")[0]["question"].endswith("!")
    one_node = load_questions(quiz, KnowledgeProcessor(encoder, facts, max_nodes=1), split="train")
    assert [len(types) for types in one_node[0]["node_types"]] == [1] * 4
    other_facts = World(seed=9, size=60).write_facts(tmp_path / "facts.csv")
    assert any(first[0]["text_facts"])
    assert not any(load_questions(quiz, other_facts, split="train")[0]["text_facts"])


def test_processes_and_shards_give_the_rows_of_live_retrieval(facts, quiz, tmp_path, whyqa_json):
    def prepare(*options):
        whyqa_json("prepare", quiz, "--knowledge", facts, "--max_paths", "23", "-o", tmp_path / "out", *options)
        return datasets.load_from_disk(str(tmp_path / "out"))["train"].to_list()

    whole = prepare("--num_proc", "2")
    assert prepare("--shard", "0/2") + prepare("--shard", "1/2") == whole
    live = add_knowledge(Retriever(facts), load_questions(quiz, split="train").to_list())
    assert [row["nodes"] for row in whole] == [row["nodes"] for row in live]


def test_training_reuses_a_prepared_folder_and_its_settings(encoder, facts, quiz, tmp_path, whyqa_json, monkeypatch):
    whyqa_json("prepare", quiz, "--knowledge", facts, "--max_nodes", "7", "-o", tmp_path / "prepared")
    monkeypatch.setattr("whyqa.training.data.KnowledgeBuilder", lambda *args: pytest.fail("retrieved again"))
    options = ["--encoder", encoder, "--max_steps", "1", "--output_dir", tmp_path / "run"]
    whyqa_json("train", "--dataset", tmp_path / "prepared", *options)
    assert KnowledgeProcessor.from_pretrained(tmp_path / "run").max_nodes == 7


def test_a_full_disk_leaves_the_earlier_output(facts, quiz, tmp_path, whyqa_json, whyqa_error, monkeypatch):
    command = ["prepare", quiz, "--knowledge", facts, "-o", tmp_path / "out"]
    whyqa_json(*command)

    def full_disk(*args):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("shutil.copyfile", full_disk)
    assert "No space left" in whyqa_error(*command, "--shard", "0/2")
    assert len(load_questions(tmp_path / "out", split="train")) == 150
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_a_large_file_is_read_through_the_cache(tmp_path):
    (tmp_path / "big.csv").write_text("question,A,B,answer\n" + "".join(f"q{n},x,y,B\n" for n in range(20_001)))
    questions = load_questions(tmp_path / "big.csv", split="train")
    assert questions.cache_files
    assert (len(questions), questions[-1]["question"], questions[-1]["label"]) == (20_001, "q20000", 1)
