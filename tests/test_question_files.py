"""Every way to save a quiz gives the same records, or a message that names the cause."""

import csv
import io
import json

import datasets
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from pyarrow import parquet

from whyqa import InputError, load_questions

QUIZ = [("Who is Bond, James?", ["007", "NA", "None"], 0), ("Where is Zürich?", ["north", "south"], 1)]
CLEAN = 'question,A,B,C,answer\n"Who is Bond, James?",007,NA,None,A\nWhere is Zürich?,north,south,,B\n'
BODY = CLEAN.partition("\n")[2]


def read(source, **columns):
    return [(q["question"], q["choices"], q["label"]) for q in load_questions(source, split="train", **columns)]


def read_text(tmp_path, text, name="quiz.csv", **columns):
    (tmp_path / name).write_bytes(text.encode())
    return read(tmp_path / name, **columns)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").rstrip(),
        "sep=;\n" + CLEAN.replace(",", ";").replace("Bond;", "Bond,"),
        CLEAN.replace(",", "\t").replace("Bond\t", "Bond,"),
        "My quiz, week 3\n\n,,,,\n" + CLEAN.replace("\nWhere", "\n\n,,,,\nWhere") + "\n\n",
        " QUESTION , Option A ,option_b,OPTION C, Correct Answer \n"
        + BODY.replace(",A\n", ", a \n").replace(",B\n", ",(b)\n"),
        "question,answerA,answerB,answerC,label\n" + BODY.replace(",A\n", ",007\n").replace(",B\n", ",SOUTH\n"),
        "sent1,ending0,ending1,ending2,label\n" + BODY.replace(",A\n", ",0\n").replace(",B\n", ",1\n"),
        "Question,Choice 1,Choice 2,Choice 3,Answer\n" + BODY.replace(",A\n", ",1.0\n").replace(",B\n", ",2\n"),
        CLEAN.replace(",B\n", ",south\n"),
        CLEAN.replace("\nWhere", "\nquestion,A,B,C,answer\nWhere"),
        'question,choices,answer\n"Who is Bond, James?",007|NA|None,A\nWhere is Zürich?,"[""north"", ""south""]",B\n',
    ],
)
def test_delimited_forms(text, tmp_path):
    assert read_text(tmp_path, text) == QUIZ


LAYOUTS = {
    "list": lambda q, c, i: {"question": q, "choices": c, "label": i},
    "csqa": lambda q, c, i: {
        "question": {
            "stem": q,
            "question_concept": "x",
            "choices": [{"label": k, "text": t} for k, t in zip("ABC", c, strict=False)],
        },
        "answerKey": "ABC"[i],
    },
    "hub": lambda q, c, i: {
        "question_stem": q,
        "choices": {"text": c, "label": list("ABC"[: len(c)])},
        "answerKey": "ABC"[i],
    },
    "medqa": lambda q, c, i: {
        "question": q,
        "options": dict(zip("ABC", c, strict=False)),
        "answer": c[i],
        "answer_idx": "ABC"[i],
    },
    "columns": lambda q, c, i: {"sent1": q, "sent2": "", **{f"ending{n}": t for n, t in enumerate(c)}, "label": i},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_nested_layouts_in_each_format(layout, tmp_path):
    rows = [LAYOUTS[layout](*question) for question in QUIZ]
    lines = "\n\n".join(map(json.dumps, rows))
    assert read_text(tmp_path, lines, "quiz.jsonl") == read_text(tmp_path, lines, "lines.json") == QUIZ
    assert read_text(tmp_path, json.dumps({"questions": rows}, indent=2), "quiz.json") == QUIZ
    parquet.write_table(pa.Table.from_pylist(rows), tmp_path / "quiz.parquet")
    assert read(tmp_path / "quiz.parquet") == read(datasets.Dataset.from_list(rows)) == read(rows) == QUIZ


def test_a_workbook_with_a_title_numbers_and_another_sheet(tmp_path):
    book = Workbook()
    book.active.append(["Notes on the quiz"])
    sheet = book.create_sheet("Quiz")
    for row in (
        [],
        [None, "Week 3"],
        [None, "Question", "A", "B", "Answer"],
        [],
        [None, "Six plus one?", 7, "007", "b"],
    ):
        sheet.append(row)
    book.save(tmp_path / "quiz.xlsx")
    [question] = load_questions(tmp_path / "quiz.xlsx", split="train")
    assert (question["id"], question["choices"], question["label"]) == ("5", ["7", "007"], 1)


cells = (
    st.text(st.characters(exclude_categories=["Cs", "Cc"]) | st.sampled_from('\n",;|'), min_size=1)
    .map(str.strip)
    .filter(bool)
)


@given(
    st.lists(st.tuples(cells, st.lists(cells, min_size=2, max_size=4), st.integers(0, 1)), min_size=1),
    st.sampled_from(",;\t"),
)
def test_any_text_survives_a_csv(tmp_path_factory, quiz, delimiter):
    text = io.StringIO()
    rows = [[question, *choices, *[""] * (4 - len(choices)), "AB"[label]] for question, choices, label in quiz]
    csv.writer(text, delimiter=delimiter).writerows([["question", *"ABCD", "answer"], *rows])
    assert read_text(tmp_path_factory.mktemp("csv"), text.getvalue(), answer_format="letter") == [
        (question, choices, choices.index(choices[label])) for question, choices, label in quiz
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,A,B,C,answer\nq,x,y,z,1\nr,x,y,z,2\n", "counted from 0 or counted from 1.*--answer_format from0"),
        ("question,A,B,answer\nBlood group?,B,A,A\n", "letters or the choices' text"),
        ("question,A,B,answer\nOne plus one?,2,1,2\n", "the choices' text or counted from 1"),
        (CLEAN + "\nWhy?,x,y,,C\n", "row 5: the answer 'C' names none of its choices"),
        (CLEAN + ",x,y,z,A\nWhy?,x,,z,A\n", "row 4: the question is empty\n  row 5: choice 2 has 0 characters"),
        (CLEAN + "Why, then?,x,y,z,A\n", "row 4: expected 5 cells"),
        (CLEAN + "Why?,x,y,A\n", "row 4: expected 5 cells"),
        (CLEAN + '"Why?,x,y,z,A\nHow?,x,y,z,A\n', "row 4.*quotation marks"),
        ('question,A,B,answer\n"Why?,x,y,A\nSize 12",x,y,B\n', "row 2: a quotation mark opens here"),
        ('question, A, B\nWhy?, x, "y\nSize?, x, 12"\n', "row 2: a quotation mark opens here"),
        ("passage,question,A,B\nThe rate rose in May.,,,\n,What rose?,x,y\n", "row 2: the question is empty"),
        ("id,question,A,B\n7,q,x,y\n8,r,x,y\n7,s,x,y\n", "row 4: the id '7' is repeated from row 2"),
        ("question,A,B,answer,Answer\nq,x,y,A,B\n", "two columns called 'answer'"),
        ("question,A,B,C,C,answer\nq,x,y,z,w,A\n", "a repeated name"),
        ("question,A,B,D,answer\nq,x,y,z,A\n", "skip one"),
        ("frage,eins,zwei\nq,x,y\n", r"found \['frage', 'eins', 'zwei'\].*--question_column"),
        ("question,A,B,answer\n", "holds no questions"),
        ("", "found no rows"),
        (f"question,A,B,answer\n{'q' * 60_000},x,y,A\n", "the limit is 50,000"),
        (f"question,choices\nq,{'x|' * 70}x\n", "expected 2 to 64 choices, found 71"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_or_ambiguous_file_is_refused_with_its_cause(text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read_text(tmp_path, text)


def test_columns_and_counting_can_be_named(tmp_path):
    options = {"question_column": "frage", "choice_columns": ["Eins", "zwei", "drei"], "answer_column": "richtig"}
    text = "Frage,eins,zwei,drei,richtig\nq,x,y,z,1\n"
    assert [read_text(tmp_path, text, **options, answer_format=name)[0][2] for name in ("from0", "from1")] == [1, 0]


def test_other_encodings_and_broken_files_are_named(tmp_path):
    for name, content, message in [
        ("a.csv", "question,A,B\nГде находится Москва?,Россия,Франция".encode("cp1251"), "not UTF-8"),
        ("c.xlsx", b"nothing", "not a readable workbook"),
        ("d.parquet", b"nothing", "not a readable Parquet"),
        ("e.jsonl", b'{"question": "q", "choices": ["a", "b"]}\n{oops', "row 2: not valid JSON"),
    ]:
        (tmp_path / name).write_bytes(content)
        with pytest.raises(InputError, match=message):
            load_questions(tmp_path / name)


def test_a_folder_gives_splits(tmp_path):
    for name in ("quiz_train.csv", "dev.csv", "latest.csv"):
        (tmp_path / name).write_text(CLEAN)
    assert set(load_questions(tmp_path)) == {"train", "validation"}
