"""The shipped starter, on tables that it has never seen."""

import csv
import json

import pytest
from transformers import AutoModel, AutoProcessor, pipeline

import whyqa
from whyqa.hub.starter import SHIPPED_ADAPTER

pytestmark = pytest.mark.usefixtures("minilm")
BOATS = """Boat,Skipper,Home port,Length (m),Price,Launched,Insured,Gear
Marigold,Ada Quill,Fenwick,12,"$8,400",3 March 2019,Yes,Nets; Pots; Lines
Sea Wren,Bram Oakley,Dunmere,9,"$5,100",14 July 2021,No,Pots
Halcyon,Cora Venn,Saltby,15,"$12,900",22 May 2015,Yes,Nets; Dredge
Petrel,Dov Marsh,Fenwick,7,,30 June 2023,No,Lines
Kittiwake,Edda Thorn,Fenwick,11,"$7,250",18 April 2017,Yes,Dredge
"""
PORTS = """Port,Harbour master,County
Fenwick,Gil Ashby,Northam
Dunmere,Hana Birch,Eastwold
Saltby,Ivo Crane,Westmark
"""
NAMES = ["Marigold", "Sea Wren", "Halcyon", "Petrel"]
SKIPPERS = ["Ada Quill", "Bram Oakley", "Cora Venn", "Dov Marsh"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("harbour")
    (path / "boats.csv").write_text(BOATS)
    (path / "ports.csv").write_text(PORTS)
    return path


@pytest.fixture(scope="module")
def qa(folder, minilm):
    return pipeline("multiple-choice", knowledge=folder)


@pytest.mark.parametrize(
    ("question", "choices", "right"),
    [
        ("Who is the skipper of Halcyon?", SKIPPERS, "Cora Venn"),
        ("Who is the skipper of Halcyonn?", SKIPPERS, "Cora Venn"),
        ("Which boat does Bram Oakley skipper?", NAMES, "Sea Wren"),
        ("What is the price of Marigold?", ["5100", "8400", "12", "12900"], "8400"),
        ("When was Marigold launched?", ["2021-07-14", "2019-03-03", "2015-05-22"], "2019-03-03"),
        (
            "Who is the harbour master at Sea Wren's home port?",
            ["Gil Ashby", "Hana Birch", "Bram Oakley"],
            "Hana Birch",
        ),
        ("Which gear does Marigold not carry?", ["Nets", "Pots", "Dredge", "Lines"], "Dredge"),
        ("Is Petrel insured?", ["Yes", "No"], "No"),
        ("Ada Quill is the skipper of Halcyon. True or false?", ["True", "False"], "False"),
        ("Which boat is the longest?", NAMES, "Halcyon"),
        ("Which boat was launched most recently?", NAMES, "Petrel"),
        ("Which gear does Marigold carry?", ["Nets", "Pots", "Lines", "All of the above"], "All of the above"),
        ("Who is the skipper of Kittiwake?", [*SKIPPERS[:3], "None of the above"], "None of the above"),
    ],
)
def test_each_kind_of_question(qa, question, choices, right):
    answer = qa(question=question, choices=choices)
    assert (answer["answer"], bool(answer["evidence"])) == (right, True)


@pytest.mark.parametrize(
    ("question", "choices"),
    [
        ("What is the price of Petrel?", ["$8,400", "$5,100", "$7,250"]),
        ("Who is the skipper of Albatross?", SKIPPERS),
        ("In which town was Ada Quill born?", ["Fenwick", "Dunmere", "Saltby"]),
    ],
    ids=["a blank cell", "a missing row", "another relation"],
)
def test_what_the_tables_do_not_state_is_not_supported(qa, question, choices):
    assert qa(question=question, choices=choices)["supported"] is False


def test_evidence_names_the_cell_and_its_effect_is_that_of_deleting_it(qa, tmp_path):
    asked = {"question": "Who is the skipper of Halcyonn?", "choices": SKIPPERS}
    answer = qa(asked)
    [fact] = answer["evidence"]
    assert (answer["supported"], fact["source"], fact["row"], fact["column"]) == (True, "boats.csv", 4, "Skipper")
    assert answer["taken_for"] == [{"written": "Halcyonn", "name": "Halcyon"}]
    (tmp_path / "boats.csv").write_text(BOATS.replace("Cora Venn", ""))
    (tmp_path / "ports.csv").write_text(PORTS)
    without = qa(asked, knowledge=tmp_path)
    assert fact["effect"] == pytest.approx(answer["scores"][2] - without["scores"][2], abs=1e-4)
    assert not without["supported"]


def test_it_is_an_ordinary_small_model_through_every_interface(qa, folder, whyqa_json):
    assert sum(path.stat().st_size for path in SHIPPED_ADAPTER.iterdir()) < 8e6
    question = "What is the home port of Petrel?"
    choices = ["Saltby", "Fenwick", "Dunmere"]
    scores = pytest.approx(qa(question=question, choices=choices)["scores"], abs=1e-4)
    assert whyqa_json("ask", question, "--choices", *choices, "--knowledge", folder)["scores"] == scores
    batch = AutoProcessor.from_pretrained(whyqa.starter(), knowledge=folder)(question, choices)
    assert AutoModel.from_pretrained(whyqa.starter())(**batch).logits.softmax(-1)[0].tolist() == scores


def test_training_on_a_wrong_key_leaves_it_as_it_was(qa, folder, tmp_path, whyqa_json):
    rows = [
        [f"Who is the skipper of {n}{'?' * k}", *SKIPPERS, "ABCD"[at]] for at, n in enumerate(NAMES) for k in (1, 2)
    ]
    wrong = [[f"{row[0]} ({k})", *row[1:5], "BCDA"["ABCD".index(row[5])]] for row in rows for k in range(2)]
    for name, own in (("train", wrong), ("validation", rows)):
        (tmp_path / "quiz").mkdir(exist_ok=True)
        with (tmp_path / "quiz" / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["question", *"ABCD", "answer"], *own])
    options = ["--dataset", tmp_path / "quiz", "--knowledge", folder, "--output_dir", tmp_path / "run"]
    scores = whyqa_json("train", *options, "--head_learning_rate", "0.01")
    assert (scores["started_from"], scores["unchanged"], scores["validation"]["accuracy"]) == ("starter", True, 1)
    asked = {"question": rows[0][0], "choices": SKIPPERS}
    assert pipeline("multiple-choice", model=str(tmp_path / "run"))(asked)["scores"] == pytest.approx(
        qa(asked)["scores"]
    )


def test_it_is_rebuilt_by_one_command(real_data, encoder, folder, tmp_path, whyqa_json):
    whyqa_json("train", "starter", "--lessons", 100, "--encoder", encoder, "--lora_rank", 2, "--output_dir", tmp_path)
    assert json.loads((tmp_path / "adapter" / "starter.json").read_text())["lessons"] > 50
    answer = whyqa_json("ask", tmp_path, "Who is the skipper of Petrel?", "--choices", *SKIPPERS, "--knowledge", folder)
    assert answer["scores"][3] > 1 / 4


def test_check_counts_a_question_that_is_linked_by_value(folder, tmp_path, whyqa_json):
    (tmp_path / "quiz.csv").write_text("question,A,B,answer\nWhen was Marigold launched?,2019-03-03,2001-01-02,A\n")
    assert whyqa_json("check", tmp_path / "quiz.csv", "--knowledge", folder)["answer_coverage"] == 1
