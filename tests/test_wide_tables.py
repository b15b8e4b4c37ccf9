"""Tables with a row for each thing, workbooks of several sheets, and folders."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from whyqa import InputError, KnowledgeGraph
from whyqa.data.knowledge.graph import ShuffledGraph
from whyqa.data.knowledge.quantities import compare, read_quantities
from whyqa.data.knowledge.sources import build_index, open_sources

HEADER = "Branch,Budget,Seats,Facilities\n"
BODY = "Mill Lane,£8400,40,Cafe; Garden\nOld Quay,£900,,Cafe\nTop Field,£1200,25,n/a\n"
FACTS = [
    "Mill Lane, Budget: £8400", "Mill Lane, Seats: 40", "Mill Lane, Facilities: Cafe", "Mill Lane, Facilities: Garden",
    "Old Quay, Budget: £900", "Old Quay, Facilities: Cafe", "Top Field, Budget: £1200", "Top Field, Seats: 25",
]  # fmt: skip
QUIZ = "question,A,B,answer\nPick the metal,iron,wood,A\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="a.csv"):
        """A workbook's content is the CSV text of each sheet."""
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
            return path
        book = Workbook(write_only=True)
        for title, text in content.items():
            sheet = book.create_sheet(title)
            for row in csv.reader(io.StringIO(text)):
                sheet.append(row)
        book.save(path)
        return path

    return save


@pytest.fixture
def load(saved):
    return lambda content: KnowledgeGraph.load(saved(content, "a.csv" if isinstance(content, str) else "a.xlsx"))


def sentences(graph):
    return [graph.sentence(fact) for fact in range(len(graph))]


def ends(graph, sentence):
    head, _, tail = graph.triples[sentences(graph).index(sentence)]
    return head, tail


@pytest.mark.parametrize(
    "text",
    [
        HEADER + BODY,
        "Our branches\nOwner:,Ina\n\n" + HEADER + "\n" + BODY.replace("\n", "\n,,,\n") + "Source: our survey\n",
        HEADER + BODY + "Total,£10500,65,\n",
        HEADER + BODY + "All branches,£10500,65,\n",
        HEADER + BODY + ",£10500,65,\n",
        HEADER + BODY.replace("Old", HEADER + "Old"),
        (HEADER + BODY).replace("; ", "|").replace(",", ";"),
        (HEADER + BODY).replace(",", "\t"),
        HEADER + BODY.replace("Cafe; Garden", '"Cafe\nGarden"'),
        HEADER + BODY.replace("Cafe; Garden", '"Cafe, Garden"'),
        "".join("," + line.replace(",", ",,", 1) + "\n" for line in (HEADER + BODY).splitlines()),
    ],
    ids=range(11),
)
def test_a_table_gives_the_same_facts_however_it_is_kept(text, load):
    assert sentences(load(text)) == FACTS
    if "\t" not in text and ";Budget" not in text:
        assert sentences(load({"Branches": text})) == FACTS


def test_records_are_rows(saved):
    rows = [{"name": "Ina", "home": {"town": "Brin"}, "skills": ["Dutch", "welding"]}, {"name": "Tom", "age": 31}]
    expected = ["Ina, home town: Brin", "Ina, skills: Dutch", "Ina, skills: welding", "Tom, age: 31"]
    assert sentences(KnowledgeGraph.load(saved(json.dumps(rows), "a.json"))) == expected


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('Team,Coach\nReds,"Voss, Ina"\nBlues,"Voss, Tom"\n', "Reds, Coach: Voss, Ina"),
        ('Team,Fees\nReds,"1,200"\nBlues,200\n', "Reds, Fees: 1,200"),
        ("Team,Size,Weight\n,,kg\nReds,,70\nBlues,4,80\n", "Reds, Weight (kg): 70"),
        (",2026,,2027,\nTeam,Won,Lost,Won,Lost\nReds,1,2,3,4\nBlues,5,6,7,8\n", "Reds, 2026 Won: 1"),
        ("Team,2026,2027\nReds,10,20\nBlues,50,60\n", "Reds, 2026: 10"),
        ("Film,Year,Minutes\nTotal Recall,1990,113\nHeat,1995,170\n", "Total Recall, Year: 1990"),
        ("Branch,District\nOrvan,Orvan\nQuay,Brin\n", "Orvan, District: Orvan"),
        ("Name,Type,Price\nKiln,oven,5\nName,Type,Price\nMill,tool,6\n", "Kiln, Type: oven"),
        ("Name,Type,From,To\nIna,leave,2027-01-04,2027-01-08\nTom,course,2027-02-01,2027-02-02\n", "Ina, Type: leave"),
        ("Name,Relationship,Linked to\nIna,works at,Mill\n", "Ina works at Mill"),
    ],
    ids=range(10),
)
def test_layouts_that_look_like_others(text, first, load):
    assert sentences(load(text))[0] == first


@pytest.mark.parametrize(
    ("text", "subject", "further"),
    [
        ("Fleet no.,Van name,Driver\nV-1,Heron,Ina\nV-2,Wren,Tom\n", "Van name", ["Fleet no."]),
        ("Product,Supplier code,SKU\nKiln,S1,K-1\nMill,S2,K-2\n", "Product", ["SKU"]),
        ("Turbine,Technician,Height\nT-1,Ina,80\nT-2,Tom,90\n", "Turbine", []),
        ("Order no.,Customer name,Sum\n1001,Ina,80\n1002,Tom,90\n", "Order no.", []),
        ("Author,Title,Phone number\nIna,Red Harbour,4112\nTom,Cold Field,4113\n", "Title", []),
        ("ID,First name,Surname\n1,Ina,Voss\n2,Tom,Voss\n", "First name and Surname", ["ID"]),
        ("Day,Shop,Sold\n2027-01-04,Quay,5\n2027-01-05,Quay,6\n", "row", []),
    ],
    ids=range(7),
)
def test_the_naming_column(text, subject, further, load):
    columns = load(text).columns
    assert ({column.subject for column in columns}, [c.header for c in columns if c.is_name]) == ({subject}, further)


def test_the_naming_column_can_be_chosen(saved, tmp_path):
    path = saved(HEADER + BODY)
    assert build_index(path, tmp_path / "index", {"name": "budget"}).sentence(0) == "£8400, Branch: Mill Lane"
    with pytest.raises(InputError, match="no column 'Town'"):
        build_index(path, tmp_path / "index", {"name": "Town"})


def test_unnamed_rows_and_long_cells_are_kept_but_never_linked(load):
    graph = load(f"Day,Shop,Note\n2027-01-04,Quay,{'word ' * 500}end\n2027-01-05,Quay,fine\n")
    assert graph.sentence(2) == f"row 2, Note: {'word ' * 500}end"
    assert set(graph.node_names(graph.key_nodes)) == {"2027-01-04", "2027-01-05", "Quay", "fine"}


def test_namesakes_stay_apart_and_a_repeated_row_does_not(load):
    graph = load("ID,Name,Team\n1,Ina,Reds\n2,Ina,Blues\n3,Tom,Reds\n4,Avel,Reds\n")
    assert ends(graph, "Ina, Team: Reds")[0] != ends(graph, "Ina, Team: Blues")[0]
    graph = load(HEADER + BODY + "Old Quay,£900,,Cafe\n")
    assert (sentences(graph), [place["row"] for place in graph.places(4)]) == (FACTS, [3, 5])


def test_a_workbook_of_several_kinds_of_sheet(saved, tmp_path, whyqa_json, caplog):
    sheets = {
        "Read me": "Kept by Ina.\nAsk before you edit.\n",
        "Branches": HEADER + BODY,
        "Staff": "Our staff\n\nName,Works at\nIna,Old Quay\nTom,Mill Lane\n",
        "Links": "head,relation,tail\nTom,reports to,Ina\nIna,works at,Old Quay\n",
        "Test": QUIZ,
    }
    graph = KnowledgeGraph.load(path := saved(sheets, "a.xlsx"))
    assert sentences(graph) == [*FACTS, "Ina, Works at: Old Quay", "Tom, Works at: Mill Lane", "Tom reports to Ina"]
    assert ends(graph, "Ina, Works at: Old Quay")[1] == ends(graph, "Old Quay, Budget: £900")[0]
    assert graph.places(len(FACTS)) == [
        {"source": "a.xlsx", "row": 4, "sheet": "Staff", "column": "Works at"},
        {"source": "a.xlsx", "row": 3, "sheet": "Links"},
    ]
    assert "'Read me' (notes), 'Test' (questions)" in caplog.text
    report = whyqa_json("index", path, "-o", tmp_path / "index")["sheets"]
    assert [sheet["read_as"] for sheet in report] == ["rows", "rows", "triples", "notes", "questions"]
    assert [column["kind"] for column in report[0]["columns"]] == ["number", "number", "text"]
    shuffled = ShuffledGraph(graph.folder)
    assert sentences(shuffled) != sentences(graph)
    assert all(shuffled.places(fact) == graph.places(fact) for fact in range(len(graph)))


def test_a_numbered_row_is_not_that_number_elsewhere(load):
    graph = load({"Orders": "Order no.,Boxes\n1,2\n2,7\n", "Staff": "Name,Order\nIna,2\nTom,1\n"})
    order = ends(graph, "2, Boxes: 7")[0]
    assert ends(graph, "1, Boxes: 2")[1] != order == ends(graph, "Ina, Order: 2")[1]


@pytest.mark.parametrize(
    "text",
    [
        "Team,Won,Lost\nReds,1,2\nBlues,3,4\nGreys,5,6\n\nCoach,Town\nIna,Brin\n",
        "Team,Won,Lost,,Coach,Town\nReds,1,2,,Ina,Brin\nBlues,3,4\nGreys,5,6\n",
    ],
    ids=["below", "beside"],
)
def test_two_tables_on_one_sheet(text, load):
    assert sentences(load({"All": text}))[-2:] == ["Greys, Lost: 6", "Ina, Town: Brin"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Van,Payload (kg)\nWren,7500\n", "7.5 tonnes"),
        ("Van,Price (£m)\nWren,1.5\n", "£1,500,000"),
        ("Van;Price\nWren;1.250\nHeron;2,5\n", "1250"),
        ("Van,Bought\nWren,03/04/2027\nHeron,03/17/2027\n", "4 March 2027"),
        ("Van,Bought,Sold\nWren,03/04/2027,17/05/2027\n", "3 April 2027"),
        ("Van,Bought (month first)\nWren,03/04/2027\n", "4 March 2027"),
        ("head,relation,tail\nWren,bought,03/04/2027\nHeron,bought,03/17/2027\n", "4 March 2027"),
    ],
    ids=range(7),
)
def test_a_value_is_read_as_its_column_writes_it(text, value, load):
    assert compare(load(text).quantity(0), read_quantities(value)[0]) == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Van,Bought\nWren,03/04/2027\nHeron,05/06/2027\n", r"'Bought' could have .* Add \(day first\)"),
        ("Van,Bought\nWren,03/04/2027\nHeron,13/06/2027\nJay,06/13/2027\n", "'Bought' has dates in both orders"),
        (HEADER + BODY + "Far End,£1,200,5,Cafe\n", "row 5: expected 4 cells"),
        (BODY, "Add a header"),
        (QUIZ, "would give the key away"),
    ],
    ids=range(5),
)
def test_an_unclear_table_is_refused_with_its_cause(text, message, load):
    with pytest.raises(InputError, match=message):
        load(text)


def test_doubtful_cells_are_named_at_every_use(load, caplog):
    for _ in range(2):
        graph = load("Van,Cost,Sale date\nWren,#DIV/0!,46477\nHeron,5,46480\n")
    assert len(graph) == 3
    assert caplog.text.count("row 2 holds #DIV/0!") == caplog.text.count("'Sale date' is read as numbers") == 2


def test_a_folder_gives_its_tables_and_never_a_key(saved, tmp_path, caplog):
    for name in ("b.csv", "sub/b.csv", "A.csv", ".hidden/c.csv", "~$b.xlsx"):
        saved(HEADER + BODY, f"kb/{name}")
    unused = {
        "quiz.csv": QUIZ,
        "quiz.xlsx": {"Quiz": QUIZ, "Key": "No.,Letter\nQ1,A\nQ2,B\n"},
        "quiz.jsonl": '{"question": {"stem": "Pick", "choices": ["a", "b"]}, "answerKey": "A"}',
        "fragen.csv": "Frage,eins,zwei,richtig\nWas rostet hier?,Eisen,Holz,eins\n",
        "answers.csv": "id,question,answer,expected,result,confidence,supported,evidence\n1,Pick,iron,,,9%,no,\n",
        "answers.jsonl": '{"answer": "iron", "index": 0, "scores": [1], "supported": true, "evidence": []}',
        "list.csv": "milk\neggs\n",
        "logo.png": "x",
        "scan.pdf": "%PDF",
    }
    for name, content in unused.items():
        saved(content, f"kb/{name}")
    saved(HEADER + BODY, "more/b.csv")
    names = [source.name for source in open_sources([tmp_path / "kb", tmp_path / "more"])]
    assert names == ["A.csv", "b.csv", "sub/b.csv", "more/b.csv"]
    *_, warning = caplog.messages
    assert all(name in warning for name in unused)


def test_a_folder_with_nothing_to_use_or_to_index(saved, tmp_path, whyqa_error):
    folder = saved(QUIZ, "kb/quiz.csv").parent
    with pytest.raises(InputError, match=r"holds no table, graph or document.*quiz\.csv"):
        open_sources(folder)
    assert "give the folder to --knowledge" in whyqa_error("index", folder, "-o", tmp_path / "index")


CELLS = st.sampled_from(["", "red", "Old Quay", "12", "£3.50", "2027-03-04", "007", "Yes", 'a 12" pipe'])


@given(
    rows=st.lists(st.lists(CELLS, min_size=3, max_size=3).filter(any), min_size=1, max_size=6), gap=st.integers(0, 2)
)
def test_every_filled_cell_is_a_fact_in_its_place(rows, gap, tmp_path_factory):
    header, path = ["Name", "Left", "Middle", "Right"], tmp_path_factory.mktemp("table") / "a.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [*[[]] * gap, header, *([f"Thing {'ABCDEF'[n]}", *row] for n, row in enumerate(rows))]
        )
    graph = KnowledgeGraph.load(path)
    found = [(p["row"], p["column"], graph.triple(fact)[2]) for fact in range(len(graph)) for p in graph.places(fact)]
    assert found == [
        (number, column, cell)
        for number, row in enumerate(rows, start=gap + 2)
        for column, cell in zip(header[1:], row, strict=True)
        if cell
    ]


@pytest.mark.parametrize("header", ["24h", "10%", "5 km"])
def test_a_header_may_read_like_a_value(load, header):
    graph = load(f"Branch,Budget,Seats,{header}\nMill Lane,£8400,40,Yes\nOld Quay,£900,12,No\n")
    assert sentences(graph)[:2] == FACTS[:2]
    assert len(graph) == 6


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (1, 2, 0, 3)])
def test_the_column_that_the_file_is_named_after_names_its_rows(saved, order):
    rows = [("Supplier", "Town", "Delivery day", "Minimum"), ("Larkfield", "Evesham", "Tuesday", "250")]
    rows += [("Oakhanger", "Ledbury", "Friday", "600"), ("Redkiln", "Frome", "Monday", "375")]
    path = saved("".join(",".join(row[place] for place in order) + "\n" for row in rows), "suppliers.csv")
    assert "Larkfield, Town: Evesham" in sentences(KnowledgeGraph.load(path))
