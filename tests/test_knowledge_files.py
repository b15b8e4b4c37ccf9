import gzip
import json
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from openpyxl import Workbook

from whyqa import InputError, KnowledgeGraph
from whyqa.data.retrieval.retriever import Retriever

FACTS = [("billing-api", "runs on", "S3"), ("NA", "is managed by", "007"), ("Zürich", "runs on", "C++")]
BODY = "".join(",".join(fact) + "\n" for fact in FACTS)
CLEAN = "head,relation,tail\n" + BODY


def write(tmp_path, text, name="facts.csv"):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


def contents(source):
    graph = KnowledgeGraph.load(source)
    return [graph.triple(fact) for fact in range(len(graph))], [graph.fact(fact).row for fact in range(len(graph))]


def linking(source, question, choice):
    [[found]] = Retriever(source).search([{"question": question, "choices": [choice]}])
    [hits] = found.by_source
    return [hits.source.sentence(fact) for fact in hits.linking_facts()]


@pytest.mark.parametrize(
    ("name", "text", "rows"),
    [
        ("a.csv", CLEAN, [2, 3, 4]),
        ("a.csv", BODY, [1, 2, 3]),
        ("a.txt", BODY.replace(",", "\t"), [1, 2, 3]),
        (
            "a.csv",
            "\ufeffOur systems\r\n\r\n Subject ;PREDICATE;object\r\n;;\r\n" + BODY.replace(",", " ; "),
            [5, 6, 7],
        ),
        (
            "a.TSV",
            CLEAN.replace(",", "\t").replace("runs on", "RUNS_ON").replace("is managed by", "isManagedBy"),
            [2, 3, 4],
        ),
        ("a.txt", CLEAN.replace(",", "|"), [2, 3, 4]),
        ("a.csv", "tail,note,head,relation\n" + "".join(f'{t},"two\nlines",{h},{r}\n' for h, r, t in FACTS), [2, 3, 4]),
        (
            "a.jsonl",
            "\n\n".join(json.dumps(dict(zip(["head", "relation", "tail"], f, strict=True))) for f in FACTS),
            [1, 3, 5],
        ),
    ],
    ids=range(8),
)
def test_tables_give_the_same_facts_with_their_own_rows(name, text, rows, tmp_path):
    assert contents(write(tmp_path, text, name)) == (FACTS, rows)


def test_a_workbook(tmp_path):
    book = Workbook()
    for row in (["Facts"], [], ["From", "Relationship", "To"], *FACTS):
        book.active.append(row)
    book.save(tmp_path / "facts.xlsx")
    assert contents(tmp_path / "facts.xlsx") == (FACTS, [4, 5, 6])


def test_aliases_in_a_column_or_as_rows(tmp_path):
    path = write(
        tmp_path, "head,relation,tail,aliases\nbilling-api,runs on,S3,invoicer|BAPI\nS3,also known as,the bucket,\n"
    )
    assert linking(path, "What does bapi run on?", "The Bucket") == ["billing-api runs on S3"]


def test_rdf_uses_labels(tmp_path):
    turtle = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :q1 rdfs:label "Zurigo"@it, "Zürich"@en ; :locatedIn :Swiss_Plateau ; :p2 "008" ; a :City .
        :p2 rdfs:label "has the code" ."""
    path = write(tmp_path, turtle, "a.ttl")
    expected = [
        ("Zürich", "located in", "Swiss Plateau"),
        ("Zürich", "has the code", "008"),
        ("Zürich", "is a", "City"),
    ]
    assert contents(path) == (expected, [None] * 3)
    assert linking(path, "What is Zurigo?", "city") == ["Zürich is a City"]
    assert contents(write(tmp_path, "# a note\n<x:/a> <x:/likes> <x:/b> .\n", "a.nt")) == ([("a", "likes", "b")], [2])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", CLEAN + "x,,y\n", "row 5: expected a head, a relation and a tail"),
        ("a.csv", CLEAN + "Washington, D.C.,is in,USA\n", "row 5: expected 3 cells"),
        ("a.csv", "wer,was,wen\na,likes,b\n", "--head_column"),
        ("a.csv", "head,relation,tail\n", "holds no facts"),
        ("a.nt", "<x:a> <x:b> <x:c> .\n<x:a> oops\n", "row 2 is not valid RDF"),
        ("a.txt", "\n\n", "holds no text"),
        ("a.png", "PNG", "Cannot read"),
    ],
    ids=range(7),
)
def test_bad_knowledge_is_refused_with_its_cause(name, text, message, tmp_path, whyqa_error):
    assert message in whyqa_error("index", write(tmp_path, text, name), "-o", tmp_path / "index")
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_columns_can_be_named(tmp_path, whyqa_json):
    named = ["--head_column", "wer", "--relation_column", "was", "--tail_column", "wen"]
    assert whyqa_json("index", write(tmp_path, "wer,was,wen\n" + BODY), "-o", tmp_path / "index", *named)["facts"] == 3
    assert contents(tmp_path / "index")[0] == FACTS


DUMP = """/a/[/r/AtLocation/]\t/r/AtLocation\t/c/en/test_case/n/wikt/en_1\t/c/en/lab\t{"surfaceText": "a \\"b"}
/a/[/r/Synonym/]\t/r/Synonym\t/c/ja/テスト\t/c/en/test\t{}
/a/[/r/ExternalURL/]\t/r/ExternalURL\t/c/en/test\thttp://example.org/test\t{}
/a/[/r/HasA/]\t/r/HasA\t/c/en/lab\t/c/en/bench\t{}
"""


def test_a_conceptnet_dump_keeps_english_edges_and_their_own_relations(tmp_path):
    (tmp_path / "dump.csv.gz").write_bytes(gzip.compress(DUMP.encode()))
    assert contents(tmp_path / "dump.csv.gz") == (
        [("test case", "is found at", "lab"), ("lab", "has", "bench")],
        [1, 4],
    )
    (tmp_path / "cut.csv.gz").write_bytes(gzip.compress(DUMP.encode() * 9000)[:-200])
    with pytest.raises(InputError, match=r"not a whole ConceptNet file|Cannot read"):
        KnowledgeGraph.load(tmp_path / "cut.csv.gz")


def test_an_index_is_mapped_cached_by_content_and_pickled_by_path(tmp_path):
    graph = KnowledgeGraph.load(write(tmp_path, CLEAN))
    assert isinstance(graph.triples.base, np.memmap)
    assert len(pickle.dumps(graph)) < 400
    assert KnowledgeGraph.load(write(tmp_path, CLEAN)).folder == graph.folder
    assert contents(write(tmp_path, CLEAN.replace("S3", "S4")))[0][0][2] == "S4"


def test_a_damaged_or_newer_index_is_refused(tmp_path):
    original = KnowledgeGraph.from_triples(FACTS).folder
    for place, name in enumerate(path.name for path in original.iterdir()):
        copy = shutil.copytree(original, tmp_path / str(place))
        content = bytearray((copy / name).read_bytes())
        content[-5] ^= 1
        (copy / name).write_bytes(content)
        with pytest.raises(InputError, match="damaged"):
            KnowledgeGraph(copy)
    (copy / "whyqa_index.json").write_text('{"format": 4}')
    with pytest.raises(InputError, match=r"format 4.*Upgrade"):
        KnowledgeGraph(copy)


def test_indexing_never_destroys_other_data_or_the_earlier_index(tmp_path, whyqa_json, whyqa_error, monkeypatch):
    path = write(tmp_path, CLEAN)
    assert "holds other data" in whyqa_error("index", path, "-o", tmp_path)
    whyqa_json("index", path, "-o", tmp_path / "index")

    def full_disk(*args):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(np, "save", full_disk)
    assert "No space left" in whyqa_error("index", write(tmp_path, CLEAN + "a,b,c\n"), "-o", tmp_path / "index")
    assert contents(tmp_path / "index")[0] == FACTS
    assert sorted(path.name for path in tmp_path.iterdir()) == ["facts.csv", "index"]


def test_two_processes_can_build_the_same_cache(tmp_path):
    path = write(tmp_path, CLEAN + "".join(f"a{n},likes,b{n}\n" for n in range(20_000)))
    with ProcessPoolExecutor(2) as pool:
        assert [len(graph) for graph in pool.map(KnowledgeGraph.load, [path, path])] == [20_003] * 2


@pytest.mark.parametrize("count", [499, 500, 1001])
def test_facts_survive_being_read_in_blocks(count):
    triples = [(f"head {n // 3}", f"verb{n // 400}", f"tail {n}") for n in range(count)]
    graph = KnowledgeGraph.from_triples(triples)
    assert [graph.triple(fact) for fact in range(len(graph))] == triples
