"""Documents as knowledge: every format gives the same passages, with their headings and places."""

import io
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from whyqa import KnowledgeGraph, KnowledgeProcessor
from whyqa.data.io.errors import InputError
from whyqa.data.knowledge.sources import open_source, open_sources
from whyqa.reports.wording import describe_places

OPENING = (
    "The yard opens at six on working days and closes when the last van is back, which in the winter months is "
    "seldom later than eight in the evening. Visitors sign the book at the gate."
)
FEES = [["Service", "Fee", "Notes"], ["Wash", "£4", "Outside only"], ["Polish", "£12", "Book a day ahead"]]
HANDBOOK = [
    ("h1", "Yard rules"),
    ("p", OPENING),
    ("h2", "Kit"),
    ("p", "Mind the step. Always carry these:"),
    ("li1", "A torch"),
    ("li1", "Clothing"),
    ("li2", "Gloves"),
    ("li1", "Water"),
    ("h2", "Fees"),
    ("table", FEES),
    ("p", "Pay at the desk."),
]
KIT = ("Yard rules", "Kit", "Always carry these:")
PASSAGES = [
    (("Yard rules",), OPENING),
    (KIT[:2], "Mind the step. Always carry these:"),
    (KIT, "A torch"),
    (KIT, "Clothing"),
    ((*KIT, "Clothing"), "Gloves"),
    (KIT, "Water"),
    (("Yard rules", "Fees"), "Service: Wash; Fee: £4; Notes: Outside only"),
    (("Yard rules", "Fees"), "Service: Polish; Fee: £12; Notes: Book a day ahead"),
    (("Yard rules", "Fees"), "Pay at the desk."),
]


def write_markdown(path, parts):
    def written(kind, content):
        if kind == "table":
            header, *rows = (f"| {' | '.join(row)} |" for row in content)
            return "\n".join([header, "|---" * len(content[0]) + "|", *rows])
        start = {"h1": "# ", "h2": "## ", "li1": "- ", "li2": "  - "}.get(kind)
        return start + content if start else textwrap.fill(content, 70)

    path.write_text("\n\n".join(written(*part) for part in parts), encoding="utf-8")


def write_html(path, parts):
    def written(kind, content):
        if kind == "table":
            rows = ("".join(f"<{'td' if at else 'th'}>{cell}" for cell in row) for at, row in enumerate(content))
            return "<table>\n<tr>" + "\n<tr>".join(rows) + "</table>"
        depth = int(kind[2]) if kind.startswith("li") else 0
        return "<ul>" * depth + f"<li>{content}" + "</ul>" * depth if depth else f"<{kind}>{content}</{kind}>"

    path.write_text("\n".join(written(*part) for part in parts), encoding="utf-8")


def write_word(path, parts):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Confidential"
    styles = {"h1": "Heading 1", "h2": "Heading 2", "li1": "List Bullet", "li2": "List Bullet 2"}
    for kind, content in parts:
        if kind != "table":
            document.add_paragraph(content, styles.get(kind))
            continue
        for row, texts in zip(document.add_table(len(content), len(content[0])).rows, content, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    document.save(path)


def write_pdf(path, parts, height=800, **options):
    body = ParagraphStyle("body", fontSize=10, leading=12, spaceAfter=8, allowWidows=1, allowOrphans=1)
    body.splitLongWords = False
    styles = {
        "p": body,
        "h1": ParagraphStyle("h1", body, fontSize=16, leading=20),
        "h2": ParagraphStyle("h2", body, fontName="Helvetica-Bold"),
        "li1": ParagraphStyle("li1", body, leftIndent=18, spaceAfter=0, bulletText="-"),
        "li2": ParagraphStyle("li2", body, leftIndent=36, bulletIndent=18, spaceAfter=0, bulletText="-"),
    }

    def drawn(kind, content):
        if kind != "table":
            return platypus.Paragraph(content, styles[kind])
        cells = [[platypus.Paragraph(cell, body) for cell in row] for row in content]
        return platypus.Table(cells, colWidths=70, repeatRows=1, spaceAfter=10)

    def margins(canvas, document):
        canvas.setFont("Helvetica", 10)
        canvas.drawString(40, height - 15, "Confidential")
        canvas.drawString(40, 10, f"Third edition, sheet {document.page + 4}")

    template = platypus.SimpleDocTemplate(str(path), pagesize=(450, height), topMargin=36, bottomMargin=36, **options)
    decorate = margins if height < 800 else lambda *_: None
    template.build([drawn(*part) for part in parts], onFirstPage=decorate, onLaterPages=decorate)


WRITERS = {".md": write_markdown, ".html": write_html, ".docx": write_word, ".pdf": write_pdf}


@pytest.fixture
def saved(tmp_path):
    def save(name, content, **options):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, list):
            WRITERS[path.suffix](path, content, **options)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def passages(path):
    index = open_source(path)
    return [(index.headings(fact), index.sentence(fact)) for fact in range(len(index))]


def texts(path):
    return [text for _, text in passages(path)]


def scanned(pages):
    """A PDF with a picture in the place of each None."""
    canvas = Canvas(file := io.BytesIO(), pagesize=(400, 400))
    for text in pages:
        canvas.drawString(50, 200, text) if text else canvas.drawImage(ImageReader(Image.new("L", (9, 9))), 0, 0)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.mark.parametrize("suffix", WRITERS)
def test_every_format_gives_the_same_passages_and_facts(suffix, saved):
    path = saved(f"rules{suffix}", HANDBOOK)
    assert passages(path) == PASSAGES
    text, tables = open_sources(path)
    assert [tables.sentence(fact) for fact in (0, 3)] == ["Wash, Fee: £4", "Polish, Notes: Book a day ahead"]
    place = {"source": path.name, "row": {".md": 24, ".html": 13}.get(suffix), "heading": "Yard rules > Fees"}
    place |= {"page": 1} if suffix == ".pdf" else {}
    assert (text.places(7), tables.places(3)) == ([place], [place | {"column": "Notes"}])


def test_headings_are_searched_and_tell_passages_apart(saved):
    index = open_source(saved("a.md", "# Dogs\n\nWait here.\n\n# Cats\n\nWait here.\n\nWait here.\n\n# Horses\n"))
    assert [[place["row"] for place in index.places(fact)] for fact in range(len(index))] == [[3], [7, 9], [11]]
    assert index.scores(index.spelling.search_terms("cat", ()), []).nonzero()[0].tolist() == [1]


@pytest.mark.parametrize("name", ["a.md", "a.txt", "a.html"])
def test_a_long_paragraph_is_split_at_sentence_ends_and_each_part_has_its_line(name, saved):
    sentences = [f"Rule {number} says to ask Dr. Voss, e.g. at 3.30 on Monday." for number in range(600)]
    lines = textwrap.wrap(" ".join(sentences), 70)
    index = open_source(saved(name, "\n".join(lines)))
    parts = [index.sentence(fact) for fact in range(len(index))]
    assert " ".join(parts) == " ".join(sentences)
    for fact, part in enumerate(parts):
        assert re.fullmatch(r"Rule .{40,490} Monday\.", part)
        row = index.fact(fact).row
        assert 0 <= " ".join(lines[row - 1 : row + 1]).find(part[:10]) < len(lines[row - 1])


@pytest.mark.parametrize(
    "lines",
    [
        ["The sun is the source of energy for cycles on Earth.", "A magnet attracts metals such as iron and nickel."],
        ["the sun is the source of energy for cycles on Earth", "a magnet attracts metals such as iron and nickel"],
        ["The sun is the source of energy for cycles on Earth", "A magnet attracts metals such as iron and nickel."],
    ],
)
def test_a_text_file_of_facts_gives_a_passage_for_each_line(lines, saved):
    assert texts(saved("a.txt", "\n".join(lines))) == lines


def test_wrapped_text_gives_paragraphs_and_lists(saved):
    text = f"Rules\n=====\n\n{textwrap.fill(OPENING, 60)}\n\nCarry:\n- A torch\n  - A bulb\n"
    assert passages(saved("a.txt", text)) == [
        (("Rules",), OPENING),
        (("Rules",), "Carry:"),
        (("Rules", "Carry:"), "A torch"),
        (("Rules", "Carry:", "A torch"), "A bulb"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "<!-- draft -->\n\nAsk *the* [desk](https://a.test) for <b>`<name>`</b>.[^1]\n\n[^1]: Or ring."),
        (
            "a.htm",
            "<title>T</title><style>p {}</style><nav>Home</nav><script>go()</script><p hidden>Old</p><!-- draft -->"
            "Ask <i>th</i>e <a href='/desk'>desk</a> for &lt;name&gt;.<sup><a href='#n'>1</a></sup></html>Or ring.",
        ),
    ],
)
def test_markup_is_not_text(name, content, saved):
    assert " ".join(texts(saved(name, content))) == "Ask the desk for <name>. Or ring."


def test_merged_cells_labels_and_layout_tables(saved):
    page = """<table><tr><td><h1>Vans</h1>
    <table><tr><th>Depot<th>Van<tr><td rowspan=2>North<td>Wren<tr><td>Heron</table>
    <table><tr><th>Owner<td>Ina<tr><th>Town<td>Orvan</table>
    <td>Aside.<tr><td>Foot.<td></table>"""
    expected = ["Depot: North; Van: Wren", "Depot: North; Van: Heron", "Owner: Ina", "Town: Orvan", "Aside.", "Foot."]
    assert passages(saved("a.html", page)) == [(("Vans",), text) for text in expected]


def test_word_keeps_boxes_notes_and_nested_tables_and_reads_no_entity(tmp_path):
    def paragraph(text):
        return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"

    (secret := tmp_path / "secret.txt").write_text("Secret")
    document, box = docx.Document(), f"<w:txbxContent>{paragraph('In a box.')}</w:txbxContent>"
    runs = f"""<w:ins><w:r><w:t>Added.</w:t></w:r></w:ins><w:del><w:r><w:delText>Gone.</w:delText></w:r></w:del>
    <w:r><w:footnoteReference w:id="2"/><mc:AlternateContent><mc:Choice>{box}</mc:Choice>
    <mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"""
    compatibility = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')} {compatibility}>{runs}</w:p>"))
    notes = f"""<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]>
    <w:footnotes {nsdecls("w")}><w:footnote w:id="2">{paragraph("A note.&e;")}</w:footnote></w:footnotes>"""
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode(), document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    outer = document.add_table(2, 2)
    for table, words in ((outer, "Van Seats Wren 3"), (None, "Row Belts Front 2")):
        table = table or outer.cell(1, 1).add_table(2, 2)
        for place, word in enumerate(words.split()):
            table.cell(*divmod(place, 2)).paragraphs[0].text = word
    document.save(path := tmp_path / "a.docx")
    assert texts(path) == ["Added.", "A note.", "In a box.", "Van: Wren; Seats: 3", "Row: Front; Belts: 2"]
    assert len(open_source(path).places(2)) == 1


def test_a_pdfs_paragraphs_and_tables_go_on_across_pages_without_its_margins(saved):
    paragraphs = [f"Rule {number}. {OPENING} {OPENING}" for number in range(7)]
    rows = [["Van", "Seats"], *([f"Van {number}", str(number)] for number in range(20))]
    path = saved("a.pdf", [*(("p", text) for text in paragraphs), ("table", rows)], height=260)
    assert texts(path) == [*paragraphs, *(f"Van: {van}; Seats: {seats}" for van, seats in rows[1:])]
    text, tables = open_sources(path)
    assert text.places(6)[0]["page"] < text.places(26)[0]["page"] == tables.places(19)[0]["page"]


def test_a_footnotes_mark_does_not_change_a_number(saved):
    line = "The hall of 40 m<super>2</super> costs £5<super>1</super> for each evening."
    assert texts(saved("a.pdf", [("p", line)])) == ["The hall of 40 m² costs £5 for each evening."]


def test_a_table_that_gives_no_facts_stays_as_passages(saved):
    unclear = ("table", [["Van", "Bought"], ["Wren", "03/04/2027"]])
    assert [source.kind for source in open_sources(saved("a.md", [unclear]))] == ["passages"]
    text, tables = open_sources(saved("b.md", [unclear, ("table", FEES)]))
    assert (text.sentence(0), len(tables)) == ("Van: Wren; Bought: 03/04/2027", 4)


@pytest.mark.usefixtures("minilm")
def test_both_sources_survive_indexing_and_saving(saved, encoder, tmp_path, whyqa_json):
    path = saved("rules.pdf", HANDBOOK)
    expected = [(source.fingerprint, source.places(3)) for source in open_sources(path)]
    for _ in range(2):
        report = whyqa_json("index", path, "-o", tmp_path / "index")
    assert (report["facts"], report["tables"]["facts"], len(KnowledgeGraph.load(tmp_path / "index"))) == (9, 4, 4)
    KnowledgeProcessor(encoder, tmp_path / "index").save_pretrained(tmp_path / "model")
    shutil.rmtree(tmp_path / "index")
    sources = KnowledgeProcessor.from_pretrained(tmp_path / "model").retriever.sources
    assert [(source.fingerprint, source.places(3)) for source in sources] == expected


def test_places_name_the_heading_and_the_line_or_page():
    pages = [{"source": "a.pdf", "row": None, "heading": "Yard > Fees", "page": page} for page in (2, 5)]
    fact = {"source": "a.md", "row": 7, "heading": "Kit", "repeats": pages}
    assert describe_places(fact) == "a.md, line 7, under Kit; a.pdf, pages 2, 5, under Yard > Fees"


UNREADABLE = {
    "scan.pdf": (scanned([None, None]), "is scanned"),
    "cut.pdf": (scanned(["Some text."])[:200], "is damaged"),
    "cut.docx": (b"PK\x03\x04", "is damaged"),
    "locked.docx": (b"\xd0\xcf\x11\xe0", "is locked"),
    "old.doc": (b"\xd0\xcf\x11\xe0", "Save it as .docx"),
    "deep.html": ("<div>a" * 400, "not readable HTML"),
    "empty.md": ("", "holds no text"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_file_that_cannot_be_read_is_named_alone_or_in_a_folder(name, saved, caplog):
    content, message = UNREADABLE[name]
    path = saved(f"kb/{name}", content)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        open_sources(path)
    saved("kb/rules.md", HANDBOOK)
    saved("kb/vans.csv", "Van,Seats\nWren,3\n")
    assert [source.name for source in open_sources(path.parent)] == ["rules.md", "rules.md", "vans.csv"]
    assert re.search(f"{name}.*{message}", caplog.text)


def test_a_locked_pdf_and_scanned_pages_are_named(saved, caplog):
    with pytest.raises(InputError, match=r"a\.pdf is locked"):
        open_sources(saved("a.pdf", HANDBOOK, encrypt="password"))
    for _ in range(2):
        assert texts(saved("b.pdf", scanned([None, "Some text.", None, None]))) == ["Some text."]
    assert caplog.text.count("b.pdf: could not read the scanned pages 1, 3-4.") == 2


def test_a_folder_gives_no_document_that_holds_a_key(saved, caplog):
    keys = {
        "blocks.txt": "Which rusts?\n*A) iron\nB) gold\n",
        "commas.txt": "question,A,B,answer\nWhich rusts?,iron,gold,A\n",
        "quiz.docx": [("p", "Which rusts?"), ("li1", "iron"), ("li1", "gold"), ("p", "Answer: A")],
        "quiz.md": [("table", [["Question", "A", "B", "Answer"], ["Which rusts?", "iron", "gold", "A"]])],
        "review.html": "<title>whyqa review</title><p>Which rusts? Iron.",
    }
    for name, content in keys.items():
        saved(f"kb/{name}", content)
    saved("kb/faq.md", [("table", [["Question", "Answer"], ["When do you open?", "At six."]])])
    folder = saved("kb/steps.txt", "To close up:\na) Lock the door.\nb) Post the key.\n\nThen go home.\n").parent
    assert {source.name for source in open_sources(folder)} == {"faq.md", "steps.txt"}
    assert f"questions or answers ({', '.join(keys)})" in caplog.text


def test_limits_on_size(saved, monkeypatch):
    with (path := saved("a.pdf", b"")).open("wb") as file:
        file.truncate(10**9 + 1)
    with pytest.raises(InputError, match="may have 1,000,000,000"):
        open_sources(path)
    with zipfile.ZipFile(path := saved("a.docx", b""), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", "")
        archive.infolist()[0].file_size = 10**9
    with pytest.raises(InputError, match="unzips to 1,000,000,000 bytes of XML"):
        open_sources(path)
    monkeypatch.setattr("whyqa.data.knowledge.documents.pdf_pages.MAX_PAGES", 2)
    with pytest.raises(InputError, match="has 3 pages"):
        open_sources(saved("b.pdf", scanned(["One.", "Two.", "Three."])))


def test_no_formats_library_is_imported_until_it_is_needed():
    libraries = {"docx", "lxml", "markdown_it", "pypdfium2"}
    code = f"import sys, whyqa.data.knowledge.sources; print({libraries} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


WORDS = st.sampled_from("owl Barn £5 hunts. night: 12 Quay? x-ray mice, é".split())
PHRASES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
PARTS = st.one_of(
    st.tuples(st.sampled_from(["h1", "h2", "li1", "p"]), PHRASES),
    st.tuples(st.just("p"), st.tuples(PHRASES, st.integers(1, 150)).map(lambda pair: " ".join([pair[0]] * pair[1]))),
    st.tuples(st.just("table"), st.lists(st.lists(PHRASES, min_size=3, max_size=3), min_size=1, max_size=3)),
)


@pytest.mark.parametrize("suffix", WRITERS)
@given(st.lists(PARTS, min_size=1, max_size=8))
def test_no_word_is_lost(tmp_path_factory, suffix, parts):
    counter = iter(range(10**6))

    def distinct(content):
        if isinstance(content, list):
            return list(map(distinct, content))
        return " ".join(f"{word[0]}w{next(counter)}w{word[1:]}" for word in content.split())

    parts = [(kind, distinct(content)) for kind, content in parts]
    WRITERS[suffix](path := tmp_path_factory.mktemp("words") / f"a{suffix}", parts)
    written, read = (set(re.findall(r"w\d+w", str(content))) for content in (parts, passages(path)))
    assert written == read
