"""The pipeline and the commands that answer."""

import csv
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from invented import World
from safetensors.torch import load_file, save_file
from tiny import QUESTIONS, TRIPLES, lively_model, small_processor
from transformers import AutoModel, AutoProcessor, pipeline

from whyqa import InputError, KnowledgeGraph
from whyqa.inference.answering import Answerer


@pytest.fixture(scope="module")
def questions():
    return World(seed=0, size=60).questions(40)


@pytest.fixture
def qa(trained, model_type):
    return pipeline("multiple-choice", model=str(trained(model_type)))


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_every_interface_gives_the_same_answer(qa, trained, model_type, questions, whyqa_json, tmp_path):
    question = {key: questions[0][key] for key in ("question", "choices")}
    answer = qa(question)
    assert {"answer", "index", "scores", "supported", "evidence"} <= set(answer) and "label" not in answer  # noqa: PT018
    assert set(answer["evidence"][0]) == {"text", "source", "row", "effect"}
    assert list(answer.get("source_weights", [])) == (["facts.csv"] if model_type == "aks" else [])
    assert qa(**question) == next(qa(iter([question]))) == answer
    assert whyqa_json("ask", trained(model_type), question["question"], "--choices", *question["choices"]) == answer
    qa.save_pretrained(tmp_path / "saved")
    moved = (tmp_path / "saved").rename(tmp_path / "moved")
    assert pipeline("multiple-choice", model=str(moved))(question) == answer
    batch = AutoProcessor.from_pretrained(moved)(questions=[question["question"]], choices=[question["choices"]])
    assert AutoModel.from_pretrained(moved)(**batch).logits.softmax(-1)[0].tolist() == pytest.approx(
        answer["scores"], abs=1e-5
    )


def test_the_first_fact_is_the_questions_row_and_an_edit_changes_the_answer(qa, questions, facts, tmp_path):
    right = [
        (q, a) for q, a in zip(questions, qa(questions), strict=True) if a["index"] == q["label"] and a["supported"]
    ]
    assert len(right) > 15
    assert all(answer["evidence"][0]["row"] == question["rows"][0] for question, answer in right)
    question, answer = max(right, key=lambda pair: pair[1]["evidence"][0]["effect"])
    rows = facts.read_text().splitlines()
    row = answer["evidence"][0]["row"] - 1
    assert rows[row].replace(",", " ") == answer["evidence"][0]["text"]
    rows[row] = rows[row].replace(answer["answer"], "Newname")
    (tmp_path / "edited.csv").write_text("\n".join(rows))
    asked = {"question": question["question"], "choices": [answer["answer"], "Newname"]}
    assert (qa(asked)["index"], qa(asked, knowledge=tmp_path / "edited.csv")["index"]) == (0, 1)


def test_knowledge_that_no_term_reads_is_refused(encoder):
    with pytest.raises(InputError, match="facts holds a graph, and nothing in this model reads it"):
        Answerer(lively_model("termsum", encoder, path_score=False), small_processor(encoder))


def test_a_fact_that_is_merely_present_does_not_support(encoder):
    model = lively_model("gticqa", encoder, path_score=False)
    model.head[-1].weight.data.zero_()
    answers = list(Answerer(model, small_processor(encoder))(QUESTIONS))
    assert answers[0]["evidence"]
    assert [answer["supported"] for answer in answers] == [False] * 3


def test_a_question_that_links_to_nothing_gets_an_unsupported_answer(qa):
    answer = qa({"question": "¿Qué? 你好", "choices": ["sí", "?", "no"], "id": 7, "context": "Hola."})
    assert (answer["id"], answer["supported"], answer["evidence"], sum(answer["scores"])) == (
        "7",
        False,
        [],
        pytest.approx(1),
    )
    assert qa(QUESTIONS[0], evidence=False)["supported"] is None


@pytest.mark.parametrize(
    "question",
    ["Why?", {"question": "Why?"}, {"question": "Why?", "choices": "ab"}, {"question": "", "choices": ["a", "b"]}],
)
def test_the_pipeline_names_bad_input(question, trained):
    with pytest.raises(InputError):
        pipeline("multiple-choice", model=str(trained()))(question)


def test_threads_share_one_pipeline(qa, questions):
    expected = [qa(question) for question in questions[:16]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(qa, questions[:16])) == expected


def test_predict_keeps_order_across_processes_and_shards(trained, quiz, tmp_path, whyqa_json):
    def predict(*options):
        whyqa_json("predict", trained(), quiz, "-o", tmp_path / "out.jsonl", "--no_evidence", *options)
        return [(answer["id"], answer["index"], answer["label"]) for answer in lines(tmp_path / "out.jsonl")]

    whole = predict()
    assert [id for id, _, _ in whole] == [str(row) for row in range(2, 152)]
    assert predict("--num_proc", "2") == predict("--shard", "0/2") + predict("--shard", "1/2") == whole


def test_text_stays_text_in_csv(trained, tmp_path, whyqa_json):
    (tmp_path / "quiz.csv").write_text('id,question,A,B\n@1,=1+1 Zürich?,=cmd(),+cmd()\n-5,"a\nb",-x,-x\n')
    whyqa_json("predict", trained(), tmp_path / "quiz.csv", "-o", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["id"], first["question"], first["answer"][0]) == ("'@1", "'=1+1 Zürich?", "'")
    assert (second["id"], second["question"], second["answer"]) == ("-5", "a\nb", "'-x")


def test_the_csv_is_for_a_person_with_a_spreadsheet(trained, quiz, tmp_path, whyqa_json):
    for name in ("out.csv", "out.jsonl"):
        whyqa_json("predict", trained(), quiz, "-o", tmp_path / name, "--shard", "0/3")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file, quiz.open() as asked:
        rows = list(zip(csv.DictReader(file), csv.DictReader(asked), lines(tmp_path / "out.jsonl"), strict=False))
    for row, question, answer in rows:
        expected = question[question["answer"]]
        assert row == {
            "id": answer["id"],
            "question": question["question"],
            "answer": answer["answer"],
            "expected": expected,
            "result": "right" if expected == answer["answer"] else "wrong",
            "confidence": f"{round(100 * max(answer['scores']))}%",
            "supported": "yes" if answer["supported"] else "no",
            "evidence": "\n".join(f"{fact['text']} (facts.csv, row {fact['row']})" for fact in answer["evidence"]),
        }
    assert {row["result"] for row, _, _ in rows} == {"right", "wrong"}


def test_a_failed_predict_leaves_inputs_and_earlier_output_whole(trained, quiz, tmp_path, whyqa_error):
    earlier = '{"answer": "a", "index": 0, "scores": [1], "supported": null, "evidence": []}'
    (tmp_path / "out.jsonl").write_text(earlier)
    late_fault = quiz.read_text() * 2 + f"{'book ' * 200}?,a,b,c,d,A\n"
    (tmp_path / "quiz.csv").write_text(late_fault)
    command = ["predict", trained(), tmp_path / "quiz.csv", "--no_evidence", "-o"]
    assert "Shorten the question" in whyqa_error(*command, tmp_path / "out.jsonl")
    assert "would replace an input" in whyqa_error(*command, tmp_path / "quiz.csv")
    assert "ends in .csv or .jsonl" in whyqa_error(*command, tmp_path / "out.txt")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "out.jsonl": earlier,
        "quiz.csv": late_fault,
    }


def test_check_reports_reading_and_coverage(tmp_path, whyqa_json):
    (tmp_path / "quiz.csv").write_text("Question;Option A;Option B;Answer\nWhere are books?;library;zoo;b\nWhy?;x;y;\n")
    report = whyqa_json("check", tmp_path / "quiz.csv", "--knowledge", KnowledgeGraph.from_triples(TRIPLES).folder)
    assert [report[key] for key in ("n", "labelled", "coverage", "answer_coverage", "first_uncovered")] == [
        2,
        1,
        0.5,
        0,
        ["3"],
    ]
    assert (report["columns"]["choices"], report["columns"]["answer_format"]) == (["Option A", "Option B"], "letter")


def test_a_damaged_model_never_runs(trained, tmp_path, whyqa_error):
    def damaged(name, damage):
        folder = shutil.copytree(
            trained(), tmp_path / str(len(list(tmp_path.iterdir()))), ignore=shutil.ignore_patterns("checkpoint-*")
        )
        damage(folder / name)
        return whyqa_error("ask", folder, "Why?", "--choices", "a", "b")

    def newer(key):
        return lambda path: path.write_text(json.dumps({**json.loads(path.read_text()), key: 99}))

    def drop_head(path):
        save_file({name: value.clone() for name, value in load_file(path).items() if "head" not in name}, path)

    assert "lacks 3 of the model's weights" in damaged("model.safetensors", drop_head)
    assert "Cannot load the model" in damaged("model.safetensors", lambda path: path.write_bytes(b"cut"))
    assert "Upgrade whyqa" in damaged("config.json", newer("format_version"))
    assert "Upgrade whyqa" in damaged("retrieval.json", newer("format"))
    assert "Upgrade whyqa" in damaged("processor_config.json", newer("format"))
    assert "damaged" in damaged("_knowledge/0/triples.npy", lambda path: path.write_bytes(b""))
    assert "--knowledge YOUR_FILE" in damaged("_knowledge", shutil.rmtree)
    assert "no tokenizer.json" in damaged("tokenizer.json", lambda path: path.unlink())
    assert "no such folder" in whyqa_error("ask", tmp_path / "absent", "Why?", "--choices", "a", "b")


@pytest.mark.parametrize(
    "imports", ["whyqa", "transformers, whyqa", "whyqa.modeling.base", "whyqa.inference.answering", "whyqa, evaluate"]
)
def test_the_auto_classes_are_registered_in_any_order_of_imports(imports):
    program = f"import {imports}; from transformers import AutoConfig; print(type(AutoConfig.for_model('termsum')))"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "whyqa.modeling.termsum.TermSumConfig" in done.stdout, done.stderr


def test_help_and_commands_without_a_model_do_not_import_torch(quiz, facts):
    for words in (["--help"], ["check", str(quiz), "--knowledge", str(facts)]):
        done = subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "whyqa", *words], capture_output=True, text=True, check=True
        )
        assert done.stdout
        assert "torch" not in {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
