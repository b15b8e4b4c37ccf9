"""A Word document, with its tracked changes accepted. Its page headers, footers and comments are not text."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.package import Package
from docx.parts.document import DocumentPart
from lxml.etree import _Element as Element
from tqdm.auto import tqdm

from ...io.errors import InputError
from .blocks import Block, Cell, Document, Span, as_notes, table_blocks, text_blocks
from .prose import raised

MAX_UNZIPPED_BYTES = 10**9
MAX_XML_BYTES = 200 * 10**6
_OLE_START = b"\xd0\xcf\x11\xe0"  # of a .doc, and of a .docx with a password
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN, _BOX = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:r", "w:txbxContent"))
_TEXTS = qn("w:t"), qn("m:t")
_CHARACTERS = {qn("w:tab"): " ", qn("w:ptab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_NOTES = {qn("w:footnoteReference"): RELATIONSHIP_TYPE.FOOTNOTES, qn("w:endnoteReference"): RELATIONSHIP_TYPE.ENDNOTES}
# A fallback repeats a text box for older programs.
_NOT_TEXT = {
    *map(qn, ("w:pPr", "w:rPr", "w:del", "w:moveFrom")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_BODY_TEXT = 9  # the outline level of what is no heading
_WIDEST_CELL = 63  # Word's own limit on columns


def _value(element: Element | None, *path: str) -> str | None:
    """A property's value. One that is there with no value is switched on."""
    for name in path:
        element = None if element is None else next(element.iterchildren(qn(f"w:{name}")), None)
    return None if element is None else str(element.get(qn("w:val"), "on"))


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost of its descendants with these tags, through wrappers such as content controls and links."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_TEXT:
            yield from _within(child, *tags)


class _Format(NamedTuple):
    """A paragraph's or a style's. None is for what it inherits."""

    outline: str | None = None
    list_id: str | None = None
    list_level: str | None = None
    bold: str | None = None
    name: str | None = None

    @classmethod
    def of(cls, element: Element) -> _Format:
        paths = ("pPr", "outlineLvl"), ("pPr", "numPr", "numId"), ("pPr", "numPr", "ilvl"), ("rPr", "b"), ("name",)
        return cls(*(_value(element, *path) for path in paths))

    def over(self, inherited: _Format) -> _Format:
        return _Format(*(base if own is None else own for own, base in zip(self, inherited, strict=True)))

    @property
    def rank(self) -> int:
        """As a heading, where the title is 1; otherwise 0."""
        name = (self.name or "").lower()
        if numbered := re.fullmatch(r"heading (\d)", name):
            return min(int(numbered[1]) + 1, _BODY_TEXT)
        outline = int(self.outline or _BODY_TEXT)
        return 1 if name == "title" else min(outline + 2, _BODY_TEXT) * (outline < _BODY_TEXT)

    @property
    def list_depth(self) -> int:
        # The styles "List Bullet 2" and so on are lists of their own, which only look nested.
        styled = re.fullmatch(r"list (?:bullet|number) (\d)", (self.name or "").lower())
        return max(int(self.list_level or 0) + 1, int(styled[1]) if styled else 0) * _is_on(self.list_id)


def _style_formats(styles: Element) -> dict[str | None, _Format]:
    by_id = {style.get(qn("w:styleId")): style for style in styles.iterchildren(qn("w:style"))}
    formats = {}
    for name in by_id:
        whole, base, seen = _Format(), name, set()
        while base in by_id and base not in seen:
            seen.add(base)
            whole, base = whole.over(_Format.of(by_id[base])), _value(by_id[base], "basedOn")
        formats[name] = whole
    return formats


class _Reader:
    def __init__(self, part: DocumentPart) -> None:
        self._styles = _style_formats(part.styles.element)
        self._notes = {
            (link.reltype, note.get(qn("w:id"))): note
            for link in part.rels.values()
            if link.reltype in _NOTES.values()
            for note in parse_xml(link.target_part.blob)
        }

    def _style(self, element: Element, *path: str) -> _Format:
        return self._styles.get(_value(element, *path), _Format())

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        own = _Format.of(paragraph).over(self._style(paragraph, "pPr", "pStyle"))
        if re.fullmatch(r"toc (?:\d|heading)", (own.name or "").lower()):
            return
        texts, asides, is_bold = [], list[Block](), True
        for run in _within(paragraph, _RUN, qn("m:r")):
            if _is_on(_value(run, "rPr", "vanish")) or _is_on(_value(run, "rPr", "strike")):
                continue
            for part in _within(run, *_TEXTS, *_CHARACTERS, *_NOTES, _BOX):
                if part.tag == _BOX:
                    asides += self.blocks(_within(part, _PARAGRAPH, _TABLE))
                elif part.tag in _NOTES:
                    if (note := self._notes.pop((_NOTES[part.tag], part.get(qn("w:id"))), None)) is not None:
                        asides += self.blocks(_within(note, _PARAGRAPH, _TABLE))
                else:
                    text = _CHARACTERS.get(part.tag) or part.text or ""
                    texts.append(raised(text) if _value(run, "rPr", "vertAlign") == "superscript" else text)
                    if is_bold and texts[-1].strip():
                        is_bold = _is_on(_value(run, "rPr", "b") or self._style(run, "rPr", "rStyle").bold or own.bold)
        spans = [Span(line) for line in "".join(texts).splitlines(keepends=True)]
        if rank := own.rank:
            yield from text_blocks("heading", spans, rank)
        else:
            yield from text_blocks("item" if own.list_depth else "paragraph", spans, own.list_depth, is_bold)
        yield from as_notes(asides)

    def _row(self, row: Element) -> list[Cell]:
        cells = [Cell()] * min(int(_value(row, "trPr", "gridBefore") or 0), _WIDEST_CELL)
        is_header = _is_on(_value(row, "trPr", "tblHeader"))
        for cell in _within(row, _CELL):
            blocks = list(self.blocks(_within(cell, _PARAGRAPH, _TABLE)))
            is_covered = not blocks and _value(cell, "tcPr", "vMerge") not in (None, "restart")
            cells.append(Cell(blocks, is_header, "above" if is_covered else None))
            cells += [Cell(copy_of="left")] * (min(int(_value(cell, "tcPr", "gridSpan") or 1), _WIDEST_CELL) - 1)
        return cells

    def blocks(self, elements: Iterable[Element]) -> Iterator[Block]:
        for element in elements:
            if element.tag == _TABLE:
                yield from table_blocks([(None, self._row(row)) for row in _within(element, _ROW)])
            else:
                yield from self._paragraph(element)


def _require_small_unzipped(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
    xml = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
    for what, counted, limit in (("in all", parts, MAX_UNZIPPED_BYTES), ("of XML", xml, MAX_XML_BYTES)):
        if (size := sum(part.file_size for part in counted)) > limit:
            raise InputError(f"{path} unzips to {size:,} bytes {what}, and a .docx file may have {limit:,}. Split it.")


def read_word(path: Path) -> Document:
    with path.open("rb") as file:
        if file.read(len(_OLE_START)) == _OLE_START:
            raise InputError(f"{path} is locked, or is an old .doc file. Save it as .docx, with no password.")
    try:
        _require_small_unzipped(path)
        part = Package.open(str(path)).main_document_part
        body = list(_within(part.element.body, _PARAGRAPH, _TABLE))
        blocks = list(_Reader(part).blocks(tqdm(body, f"Reading {path.name}", unit=" paragraphs", delay=2)))
    except InputError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in the library
        raise InputError(f"{path} is damaged, or is no Word document ({error}). Save it again as .docx.") from None
    embedded = sum(1 for _ in part.element.iter(qn("w:altChunk"), qn("w:object")))
    return Document(blocks, [f"left out {embedded:,} embedded files or objects"] * bool(embedded))
