"""Files as people and their programs save them give the right facts and questions."""

import datetime
import json
import re
import zipfile
from pathlib import Path

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from transformers import pipeline

from whyqa import InputError, KnowledgeGraph, load_questions
from whyqa.data.knowledge.sources import open_source
from whyqa.data.retrieval.retriever import Retriever

CASES = Path(__file__).with_name("cases")


def facts_of(source):
    graph = KnowledgeGraph.load(source)
    return [" | ".join(graph.triple(fact)) for fact in range(len(graph))]


def questions_of(source, **columns):
    rows = load_questions(source, split="train", **columns)
    return [(q["question"], q["choices"], None if q["label"] is None else q["choices"][q["label"]]) for q in rows]


def links(source, question, choice):
    [[found]] = Retriever(source).search([{"question": question, "choices": [choice]}])
    return found.is_linked


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


FACT_CASES = {
    "open-quote-facts.tsv": [
        "Kiln | is in | Tessel", 'Song | has title | "Wake up', "Mill | is in | Orvan", "Forge | is in | Orvan",
        "Well | is in | Brin",
    ],
    "source-column.csv": ["api | calls | db", "web | calls | api"],
    "gephi.csv": ["Avel | owns | mill", "Avel | repairs | mill", "Brin | visits | kiln"],
    "pipes.txt": [
        "Red Harbour | directed by | Ina Voss", "Red Harbour | release year | 1951",
        "Cold Field | directed by | Tom Reka", "Cold Field | release year | 1960",
    ],
    "iri-names.nt": ["Orvan: Part II | genre | Drama", "Tessel: Part II | genre | Comedy", "Up/Down | genre | Rock"],
    "iris-in-table.csv": ["Avel | child of | Brin"],
    "wikibase.ttl": ["Orvan | capital | Tessel"],
    "rdf-edges.ttl": [
        "user 1 | bought | product 1", "Paris | country | France", "Paris | country | USA", "hound | eats | meat",
    ],
}  # fmt: skip
METAL, GAS = ("Which metal rusts?", ["iron", "gold"], "iron"), ("Which gas glows red?", ["argon", "neon"], "neon")
QUESTION_CASES = {
    "open-quote-quiz.tsv": [
        ('"Wake up is a song by whom?', ["Avel", "Brin"], "Avel"), METAL,
        ('What is 12" in feet?', ["one", "two"], "one"), GAS,
    ],
    "quiz-template.xlsx": [GAS],
    "empty-answer-column.jsonl": [METAL, GAS],
    "block-quiz.txt": [METAL, GAS],
    "repeated-choice.csv": [("Who owns Bilipil?", ["Dirader", "Nubanir", "Dirader"], "Dirader")],
    "trivia.json": [('Who wrote "Red Harbour"?', ["Avel Brin", "Inés Voss", "Tom Reka"], "Inés Voss")],
    "wrong-answers-in-one-cell.csv": [(METAL[0], ["Gold", "Iron", "Lead", "Platinum", "Silver", "Tin"], "Iron")],
}  # fmt: skip


@pytest.mark.parametrize("name", FACT_CASES)
def test_fact_cases(name):
    assert facts_of(CASES / name) == FACT_CASES[name]


@pytest.mark.parametrize("name", QUESTION_CASES)
def test_question_cases(name):
    assert questions_of(CASES / name) == QUESTION_CASES[name]


RDF_XML = """<?xml version="1.0"?><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://x.org/#">
<rdf:Description rdf:about="http://x.org/#Avel"><owns rdf:resource="http://x.org/#mill"/><owns>kiln</owns>
</rdf:Description></rdf:RDF>"""
GRAPHML = """<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="n" for="node" attr.name="label" attr.type="string"/>
<key id="e" for="edge" attr.name="label" attr.type="string"/><graph edgedefault="undirected">
<node id="1"><data key="n">mill</data></node><node id="Avel"/><node id="kiln"/>
<edge source="Avel" target="1"><data key="e">owns</data></edge>
<edge source="Avel" target="kiln"><data key="e">owns</data></edge></graph></graphml>"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"head": "Avel", "relation": "owns", "tail": ["mill", "kiln"]}]'),
        ("a.json", '{"triples": [["Avel", "owns", "mill"], ["Avel", "owns", "kiln"]]}'),
        ("a.jsonld", '{"@context": {"@vocab": "http://x.org/"}, "@id": "http://x.org/Avel", "owns": ["mill", "kiln"]}'),
        ("a.json", '{"@context": "https://schema.org", "name": "Avel", "owns": [{"name": "mill"}, "kiln"]}'),
        ("a.jsonl", '[\n{"head": "Avel\\u0000", "relation": "owns", "tail": ["mill", "kiln"]}\n]'),
        ("a.txt", "```\nAvel|OWNS|mill\nAVEL|owns|kiln\n```"),
        ("a.csv", "head,relation,tail\n<http://x.org/Avel>,owns,<http://x.org/mill>\n<http://x.org/Avel>,owns,kiln"),
        ("a.owl", RDF_XML),
        ("a.owl", "@prefix : <http://x.org/> . :Avel :owns (:mill :kiln) ."),
        ("a.graphml", GRAPHML),
        ("a.csv", "s,p,o\nex:q1,rdfs:label,Avel@en\nex:q1,ex:owns,ex:mill\nex:q1,ex:owns,kiln\n"),
        ("a.csv", "start,end,source,type,target\n2020,2021,Avel,owns,mill\n2020,2021,Avel,owns,kiln\n"),
        ("a.txt", "Who owns what\n\nAvel | owns | mill\nAvel | owns | kiln\n"),
        ("a.txt", "| head | relation | tail |\n|---|---|---|\n| Avel | owns | mill |\n| Avel | owns | kiln |\n"),
        ("a.tsv", 'head\trelation\ttail\tnote\n"Avel"\towns\tmill\t"two\nlines, ""quoted"""\nAvel\towns\tkiln\t\n'),
        ("a.tsv", 'head\trelation\ttail\tnote\nAvel\towns\tmill\t"big\nAvel\towns\tkiln\t12"\n'),
    ],
    ids=range(16),
)
def test_other_forms_of_the_same_facts(name, text, saved):
    assert sorted(facts_of(saved(name, text))) == ["Avel | owns | kiln", "Avel | owns | mill"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "Source,Target,Type\nAvel,mill,Directed\n", "should name each fact's relation"),
        ("a.csv", "source,target,type,from,to\na,b,c,d,e\n", "could run from 'source'"),
        ("a.json", '[{"head": "a", "relation": "b", "tail": {"c": 1}}]', "row 1: expected text or a list"),
        ("a.jsonld", '{"@context": "http://127.0.0.1:9/c", "name": "a"}', "not valid RDF"),
        ("a.xml", "<notes><note/></notes>", "not valid RDF|not RDF/XML"),
        ("a.graphml", "<graphml>", "not valid GraphML"),
        ("a.txt", "wer\twas\twen\na\tlikes\tb\n", "a position from 1"),
    ],
    ids=range(7),
)
def test_unclear_facts_are_refused(name, text, message, saved):
    with pytest.raises(InputError, match=message):
        KnowledgeGraph.load(saved(name, text))


def test_things_of_one_name_stay_apart_and_unnamed_ones_are_described(saved):
    assert links(CASES / "rdf-edges.ttl", "Where is Paris?", "USA")
    assert not links(CASES / "rdf-edges.ttl", "What goes with France?", "USA")
    turtle = '@prefix : <http://x.org/> . :Avel :home [ :town "Brin"@de ] . :Cora :home [ :town "Orvan"@de ] .'
    assert "home of Cora | town | Orvan" in facts_of(saved("a.ttl", turtle))


@pytest.mark.usefixtures("minilm")
def test_index_and_check_show_how_a_table_was_read(tmp_path, whyqa_json):
    index = ["index", CASES / "relation-first.txt", "-o", tmp_path / "index"]
    assert whyqa_json(*index)["sample"][0] == ["owns", "avel", "mill"]
    report = whyqa_json(*index, "--head_column", "2", "--relation_column", "1", "--tail_column", "3")
    assert (report["facts"], report["sample"][0], len(report["sample"])) == (5, ["Avel", "owns", "mill"], 5)
    [source] = whyqa_json("check", CASES / "block-quiz.txt", "--knowledge", CASES / "gephi.csv")["sources"]
    assert source["columns"] == {"head": "Source", "relation": "Label", "tail": "Target"}
    prose = whyqa_json("index", CASES / "prose.txt", "-o", tmp_path / "index")
    assert (prose["kind"], prose["facts"]) == ("passages", 4)


def test_a_slash_in_a_name_is_told_from_a_folder(saved):
    lines = [f"<http://x.org/r/{name}> <http://x.org/plays> <http://x.org/r/Rock> ." for name in ("AC/DC", "band/Avel")]
    assert facts_of(saved("a.nt", "\n".join(lines))) == ["AC/DC | plays | Rock", "Avel | plays | Rock"]


def test_clauses_between_commas_are_text(saved):
    notes = saved(
        "a.txt", "At dawn, Ann walks, then eats\nAt dawn, Tom runs, then sleeps\nAt dusk, both read, then rest"
    )
    assert open_source(notes).kind == "passages"


def test_a_choice_may_say_that_it_is_right(saved):
    row = {"question": GAS[0], "answers": [{"text": "argon", "correct": False}, {"text": "neon", "correct": True}]}
    assert questions_of(saved("a.json", json.dumps([row]))) == [GAS]


def test_wrong_answers_between_commas_are_not_taken_for_one(saved):
    with pytest.raises(InputError, match="row 2: expected the choices as a JSON list or separated"):
        questions_of(saved("a.csv", 'question,best answer,wrong answers\nWhich?,Iron,"Gold, Tin, Lead"'))


def test_a_relation_in_the_last_column_is_known_by_the_names_that_recur(saved):
    assert facts_of(saved("a.txt", "Avel\tBrin\tknows\nBrin\tCora\tknows\n"))[0] == "Avel | knows | Brin"


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (
            "My quiz\n\n1. Which metal rusts?\n*a. iron\nb. gold\n"
            "2. Which gas\nglows red?\n(A) argon\n(B) neon\nAnswer: b",
            {},
        ),
        (
            "question,options,answer\nWhich metal rusts?,A) iron B) gold,A\nWhich gas glows red?,1. argon|2. neon,neon",
            {},
        ),
        ("question,A,B,answer,label\nWhich metal rusts?,iron,gold,,A\nWhich gas glows red?,argon,neon,,B", {}),
        (
            "id,question,A,B,answer\n1,Which metal rusts?,iron,gold,A\n1,Which gas glows red?,argon,neon,B",
            {"id_column": "none"},
        ),
        *(
            (
                f"{header}A,Which metal rusts?,iron,gold\nB,Which gas glows red?,argon,neon",
                {"question_column": "2", "choice_columns": ["3", "4"], "answer_column": "1"},
            )
            for header in ("", "richtig,Frage,eins,zwei\n", "key,question,x,y\n")
        ),
    ],
    ids=range(7),
)
def test_other_forms_of_the_same_questions(text, columns, saved):
    assert questions_of(saved("quiz.txt", text), **columns) == [METAL, GAS]


def test_wrong_answers_in_their_own_columns_or_named_by_flags(saved):
    path = saved("a.csv", "question,distractor1,distractor2,correct_answer\nWhich gas glows red?,argon,,neon")
    assert questions_of(path) == [GAS]
    named = {"choice_columns": ["Best Answer", "Incorrect Answers"], "answer_column": "Best Answer"}
    [(_, choices, answer)] = questions_of(CASES / "wrong-answers-in-one-cell.csv", **named)
    assert (len(choices), answer) == (6, "Iron")


def test_a_typed_quiz_with_a_broken_line_is_refused(saved):
    with pytest.raises(InputError, match=r"row 4: 'D\) tin' does not follow"):
        questions_of(saved("quiz.txt", "Which?\nA) iron\nB) gold\nD) tin\n"))


def test_equal_choices_are_one_answer(trained, whyqa_json):
    qa, question = pipeline("multiple-choice", model=str(trained())), "Who owns Bilipil?"
    once = qa(question=question, choices=["x", "y"])["scores"]
    twice = qa({"question": question, "choices": ["x", "y", "x"], "label": 2})
    assert twice["scores"] == pytest.approx([2 * once[0] / (1 + once[0]), once[1] / (1 + once[0]), 0], abs=1e-5)
    assert twice["label"] == 0


@given(st.text("aé€ü’£½ ±", min_size=1).map("x{}x".format), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_every_encoding_that_excel_saves(tmp_path_factory, word, encoding):
    path = tmp_path_factory.mktemp("text") / "quiz.txt"
    path.write_text(f"question\tA\tB\nWhich of these two words is the one we want?\t{word[:8]}x\tthe other", encoding)
    assert questions_of(path)[0][1][0] == f"{word[:8]}x"


def test_a_workbook_reads_as_it_looks(tmp_path):
    with pytest.raises(InputError, match="the cell E4 of the sheet 'Sheet' holds #N/A"):
        load_questions(CASES / "formats.xlsx")
    book = load_workbook(CASES / "formats.xlsx")
    book.active["E4"], book.active["XFD1048576"], book.active["H2"] = "z", "far off", "#REF!"
    book.save(tmp_path / "quiz.xlsx")
    questions = load_questions(tmp_path / "quiz.xlsx", split="train")
    assert list(questions["choices"]) == [["5%", "20%", "100%"], ["007", "1.10", "$5.50"], ["x", "y", "z"]]
    assert list(questions["context"])[:2] == ["The rate rose in May."] * 2
    book.active["E4"] = "=1+1"
    book.save(tmp_path / "quiz.xlsx")
    with pytest.raises(InputError, match=r"E4.*a formula that has not been calculated"):
        load_questions(tmp_path / "quiz.xlsx")


SHOWN = [
    (0.125, "0.0%", "12.5%"),
    (-1234.5, "#,##0.00;[Red](#,##0.00)", "-1,234.50"),
    (8400, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$8,400"),
    (5, "#,##0.00\\ [$€-407]", "5.00 €"),
    (2.5, '0.# "kg"', "2.5 kg"),
    (2.5, "0", "3"),
    (5551234, "000-0000", "555-1234"),
    (1.5, "# ?/?", "1 1/2"),
    (12345, "0.00E+00", "1.23E+04"),
    (0.1 + 0.2, "General", "0.3"),
    (datetime.datetime(2027, 3, 4), "m/d/yy", "2027-03-04"),
    (datetime.datetime(2027, 3, 1), "mmm-yy", "March 2027"),
    (datetime.time(9, 30), "h:mm", "09:30"),
]


@pytest.mark.parametrize("suffix", ["xlsx", "xls"])
def test_number_formats(suffix, tmp_path):
    new, old = Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("Sheet")
    for row, (value, code, _) in enumerate(SHOWN):
        for column, cell in enumerate((f"row {row}", "is", value)):
            new.active.cell(row + 1, column + 1, cell).number_format = code
            sheet.write(row, column, cell, xlwt.easyxf(num_format_str=code))
    {"xlsx": new, "xls": old}[suffix].save(tmp_path / f"facts.{suffix}")
    assert [fact.rpartition(" | ")[2] for fact in facts_of(tmp_path / f"facts.{suffix}")] == [s for _, _, s in SHOWN]


def test_an_ods_sheet_with_merged_and_endless_empty_cells(tmp_path):
    def row(*cells):
        made = (c if c.startswith("<") else f"<t:table-cell><x:p>{c}</x:p></t:table-cell>" for c in cells)
        return f'<t:table-row>{"".join(made)}<t:table-cell t:number-columns-repeated="16000"/></t:table-row>'

    merged = '<t:table-cell t:number-rows-spanned="2"><x:p>Red<x:s/>Mill</x:p></t:table-cell>'
    rows = row("head", "relation", "tail") + '<t:table-row t:number-rows-repeated="1000000"/>'
    rows += row(merged, "takes", "5%") + row("<t:covered-table-cell/>", "costs", "$5.50")
    names = " ".join(
        f'xmlns:{p}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for p, n in [("t", "table"), ("x", "text")]
    )
    with zipfile.ZipFile(tmp_path / "facts.ods", "w") as archive:
        archive.writestr("content.xml", f"<d {names}><t:table>{rows}</t:table></d>")
    assert facts_of(tmp_path / "facts.ods") == ["Red Mill | takes | 5%", "Red Mill | costs | $5.50"]
    assert KnowledgeGraph.load(tmp_path / "facts.ods").fact(0).row == 1_000_002


DIFFERENT = [
    ("-5", "5"), ("5 mg", "0.5 mg"), ("5 mg", "5 g"), ("5", "5 kg"), ("5%", "5"), ("$5", "€5"), ("<5", ">5"),
    ("5", "more than 5"), ("Python 3", "Python 3.12"), ("Co", "CO"), ("5 mW", "5 MW"), ("5 m", "5 ms"), ("O-", "O"),
    ("A+", "A-"), ("バス", "パス"), ("काम", "कीम"), ("1.5", "15"), ("10²", "102"), ("3/4", "3"),
    ('12"', "12'"),
]  # fmt: skip
SAME = [
    ("billing-api", "billing api"), ("billing_api", "Billing API"), ("O'Neil", "O’Neil"), ("COVID-19", "covid 19"),
    ("−5", "-5"), ("HR", "hr"),
]  # fmt: skip


@pytest.mark.parametrize(("first", "second"), DIFFERENT)
def test_values_are_not_words(first, second):
    for stated, other in ((first, second), (second, first)):
        graph = KnowledgeGraph.from_triples([("freezer", "shows", stated)])
        assert links(graph, "What does the freezer show?", stated)
        assert not links(graph, "What does the freezer show?", other)
    both = KnowledgeGraph.from_triples([("freezer", "shows", first), ("oven", "shows", second)])
    assert (both.num_nodes, links(both, "And the oven?", first), links(both, "And the oven?", second)) == (
        4,
        False,
        True,
    )


def test_values_are_not_words_in_passages(saved):
    notes = saved("notes.txt", "The freezer is kept at -5 today.")
    assert [links(notes, "How cold is the freezer?", choice) for choice in ("-5", "5")] == [True, False]


@pytest.mark.parametrize(("first", "second"), SAME)
def test_spellings_of_one_name_are_one_node(first, second):
    graph = KnowledgeGraph.from_triples([("web", "calls", first), (second, "is owned by", "Finance")])
    assert graph.num_nodes == 3
    assert all(links(graph, "What does web call?", choice) for choice in (first, second, "Finance"))


@pytest.mark.parametrize(("stated", "asked"), [("5 mg", "5mg"), ("€5", "5 €"), ("<5", "less than 5"), ("0.5", ".5")])
def test_a_value_links_however_it_is_spaced(stated, asked):
    assert links(KnowledgeGraph.from_triples([("dose", "is", stated)]), "What is the dose?", asked)


def test_relations_read_as_words():
    names = ["has pH", "HAS_PH", "pH", "hasIPAddress", "managed-by", "runs on macOS", "IsA"]
    graph = KnowledgeGraph.from_triples([("a", name, f"b{place}") for place, name in enumerate(names)])
    assert graph.relations == ["has pH", "pH", "has ip address", "managed by", "runs on macOS", "is a"]


@given(
    st.lists(
        st.text("ab5.-+$% _'é", min_size=1).map(str.strip).filter(lambda name: re.search("[b5]", name)), min_size=1
    )
)
def test_every_name_links_to_its_own_fact(names):
    graph = KnowledgeGraph.from_triples([(f"owner{place}", "has", name) for place, name in enumerate(names)])
    assert all(links(graph, f"And owner{place}?", name) for place, name in enumerate(names))
