"""Tasks that only training can solve."""

import json
import random

import pytest
from invented import write_quiz

FAST = ["--frozen_layers", "0", "--unlinked_share", "0", "--learning_rate", "3e-3", "--save_strategy", "no"]
PAPER_PARTS = ["--path_score", "false", "--similarity_score", "false", "--max_text_facts", "0"]


def reworded_task(folder, numbers):
    """Every choice is linked, and no question has a word of its relation, so no fixed rule beats a guess."""
    relations = {
        "Who employs {}?": "works for",
        "Which town is home to {}?": "lives in",
        "Which ship belongs to {}?": "owns",
    }
    rng, facts, questions = random.Random(numbers[0]), ["head,relation,tail"], []
    for n in numbers:
        choices = [f"e{n}{letter}" for letter in "abc"]
        ends = dict(zip(relations, rng.sample(choices, 3), strict=True))
        facts += [f"e{n},{relations[asks]},{end}" for asks, end in ends.items()]
        asks = rng.choice(list(relations))
        questions.append({"question": asks.format(f"e{n}"), "choices": choices, "label": choices.index(ends[asks])})
    folder.mkdir()
    (folder / "facts.csv").write_text("\n".join(facts))
    return write_quiz(folder / "quiz.csv", questions), "--knowledge", folder / "facts.csv"


def test_a_model_learns_from_the_graph_and_works_on_another(model_type, encoder, tmp_path, whyqa_json):
    options = [
        "--model",
        model_type,
        "--encoder",
        encoder,
        "--num_train_epochs",
        "16",
        "--output_dir",
        tmp_path / "run",
    ]
    whyqa_json("train", *options, *FAST, "--dataset", *reworded_task(tmp_path / "first", range(200)))
    scores = whyqa_json("evaluate", tmp_path / "run", *reworded_task(tmp_path / "other", range(500, 600)), "--shuffled")
    assert scores["interval"][0] < scores["accuracy"] <= scores["interval"][1]
    assert scores["accuracy"] > 0.85
    assert max(scores["accuracy_without_knowledge"], scores["accuracy_with_shuffled_knowledge"]) < 0.5


def easy_task(folder):
    """The useful graph links only the right choice; the noise links both. Each question has its own names."""
    facts, noise, questions = ["head,relation,tail"], ["head,relation,tail"], []
    for n in range(200):
        right, wrong = random.Random(n).sample([f"e{n + 1000}", f"e{n + 2000}"], 2)
        facts += [f"e{n},is found at,{right}", f"{wrong},is a,house"]
        noise += [f"e{n},needs,{right}", f"e{n},needs,{wrong}"]
        choices = sorted([right, wrong], reverse=n % 2)
        questions.append({"question": f"Where is e{n}?", "choices": choices, "label": choices.index(right)})
    (folder / "useful.csv").write_text("\n".join(facts))
    (folder / "noise.csv").write_text("\n".join(noise))
    return write_quiz(folder / "quiz.csv", questions), folder / "useful.csv", folder / "noise.csv"


def train_paper_parts(whyqa_json, encoder, quiz, folder, *options):
    return whyqa_json(
        "train", "--encoder", encoder, "--dataset", quiz, "--output_dir", folder, *PAPER_PARTS, *FAST, *options
    )


def test_the_papers_parts_alone_learn_from_the_graph(paper_model, encoder, tmp_path, whyqa_json):
    quiz, useful, _ = easy_task(tmp_path)
    train_paper_parts(whyqa_json, encoder, quiz, tmp_path / "run", "--model", paper_model, "--knowledge", useful)
    scores = whyqa_json("evaluate", tmp_path / "run", quiz)
    assert scores["accuracy"] > 0.95
    assert scores["accuracy_without_knowledge"] < 0.65


@pytest.mark.parametrize("selection", ["soft", "hard"])
@pytest.mark.parametrize("order", [1, -1])
def test_selection_learns_to_prefer_the_useful_source(selection, order, encoder, tmp_path, whyqa_json):
    quiz, *sources = easy_task(tmp_path)
    options = ["--model", "aks", "--source_selection", selection, "--knowledge", *sources[::order]]
    options += ["--logging_steps", "15", "--num_train_epochs", "7"]
    train_paper_parts(whyqa_json, encoder, quiz, tmp_path / "run", *options)
    first, *_, last = (entry for entry in json.loads((tmp_path / "run/log.json").read_text()) if "loss" in entry)
    useful, noise = ("source_0_weight", "source_1_weight")[::order]
    assert first[useful] < 1.5 * first[noise]
    assert last[useful] > 2.5 * last[noise]
    assert whyqa_json("evaluate", tmp_path / "run", quiz)["accuracy"] > 0.9


def test_facts_alone_are_enough_to_train(encoder, facts, quiz, tmp_path, whyqa_json):
    def scores(*options):
        whyqa_json(
            "train", "--encoder", encoder, "--knowledge", facts, "--output_dir", tmp_path, "--overwrite", *options
        )
        return whyqa_json("evaluate", tmp_path, quiz)

    # The path score has a prior for questions that say a relation's name, so even an untrained model beats a guess.
    untrained, trained = scores("--max_steps", "1", "--learning_rate", "0", "--head_learning_rate", "0"), scores()
    assert trained["accuracy"] > max(untrained["accuracy"] + 0.08, trained["accuracy_without_knowledge"] + 0.3)
