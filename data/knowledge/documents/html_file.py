"""A web page's content, without its scripts, styles and navigation."""

import codecs
import re
from pathlib import Path

from lxml import etree

from ...io.errors import InputError
from ...io.files import reading_text
from .blocks import Block, Cell, Document, Kind, Span, table_blocks, text_blocks
from .prose import raised

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_LISTS = frozenset("ul ol menu dl".split())
_BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dt fieldset figcaption figure footer form
    header hr legend li main p pre section summary td th tr""".split()
).union(_HEADINGS, _LISTS)
_NOT_TEXT = frozenset("title script style noscript template nav svg iframe select button del".split())
_NOT_TEXT_ROLES = ("navigation", "search", "menu", "menubar")
_HIDING_STYLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_DECLARED_ENCODING = re.compile(rb"<meta[^>]{0,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
_WIDEST_CELL = 100


def _is_link_mark(element: etree._Element) -> bool:
    """A sign that links to a footnote, back from one, or to its own heading."""
    if not element.get("href", "").startswith("#"):
        return False
    is_raised = element.getparent().tag == "sup" or element.find("sup") is not None
    return is_raised or (element.text or "").strip() in ("¶", "#", "↩", "↩︎")


def _is_text(element: etree._Element) -> bool:
    if not isinstance(element.tag, str) or element.tag in _NOT_TEXT:  # a comment's tag is a function
        return False
    if element.get("role") in _NOT_TEXT_ROLES or element.get("hidden") in ("", "hidden"):
        return False
    return not _is_link_mark(element) and not _HIDING_STYLE.search(element.get("style", ""))


def _count(cell: etree._Element, attribute: str) -> int:
    value = cell.get(attribute, "")
    return max(int(value), 1) if value.isdecimal() and len(value) < 6 else 1


class _Reader:
    def __init__(self, first_line: int) -> None:
        self.blocks: list[Block] = []
        self._offset, self._line = first_line - 1, first_line
        self._lines: list[tuple[list[str], int]] = []  # the paragraph so far: the pieces of each line, and its number
        self._is_mid_line = self._has_plain_text = False
        self._kind: Kind = "paragraph"
        self._level = 0

    def _add(self, text: str | None, is_bold: bool, is_preformatted: bool) -> None:
        for place, part in enumerate((text or "").split("\n")):
            if place:
                self._line += 1
                if is_preformatted:
                    self._break()
                self._is_mid_line = False
            self._has_plain_text |= not is_bold and bool(part.strip())
            if self._is_mid_line:
                self._lines[-1][0].append(part)
            elif part.strip():
                self._lines.append(([part], self._line))
                self._is_mid_line = True

    def _break(self) -> None:
        self._lines.append((["\n"], self._line))
        self._is_mid_line = False

    def flush(self) -> None:
        spans = [Span("".join(parts), line) for parts, line in self._lines]
        blocks = list(text_blocks(self._kind, spans, self._level, not self._has_plain_text))
        self.blocks += blocks
        if blocks and self._kind == "item":
            self._kind = "paragraph"
        self._lines, self._is_mid_line, self._has_plain_text = [], False, False

    def _reach(self, element: etree._Element) -> None:
        # The parser stops counting lines at 65,535, and the count of those in the text goes on.
        self._line = max(self._line, (element.sourceline or 0) + self._offset)

    def _cell(self, element: etree._Element) -> Cell:
        outer = self.blocks, self._kind, self._level
        self.blocks, self._kind, self._level = [], "paragraph", 0
        self.read(element)
        cell = Cell(self.blocks, element.tag == "th" or element.getparent().getparent().tag == "thead")
        self.blocks, self._kind, self._level = outer
        return cell

    def _row(self, row: etree._Element, covered: dict[int, int]) -> list[Cell]:
        """`covered` has, by column, how many more rows a cell above reaches into."""
        cells: list[Cell] = []
        for element in (*filter(_is_text, row), None):
            while covered.get(len(cells)):
                covered[len(cells)] -= 1
                cells.append(Cell(copy_of="above"))
            if element is not None:
                width = min(_count(element, "colspan"), _WIDEST_CELL)
                covered |= dict.fromkeys(range(len(cells), len(cells) + width), _count(element, "rowspan") - 1)
                cells += [self._cell(element), *[Cell(copy_of="left")] * (width - 1)]
        return cells

    def _table(self, table: etree._Element) -> None:
        rows: list[tuple[int | None, list[Cell]]] = []
        covered: dict[int, int] = {}
        for part in filter(_is_text, table):
            for element in filter(_is_text, part) if part.tag in ("thead", "tbody", "tfoot") else [part]:
                self._reach(element)
                if element.tag == "tr":
                    rows.append((self._line, self._row(element, covered)))
                else:
                    self.read(element)
        self.flush()
        self.blocks += table_blocks(rows)

    def read(self, element: etree._Element, is_bold: bool = False, is_preformatted: bool = False) -> None:
        self._reach(element)
        tag = element.tag
        if tag == "br":
            return self._break()
        if is_block := tag in _BLOCKS or tag == "table":
            self.flush()
        if tag == "table" and element.get("role") != "presentation":
            return self._table(element)
        outer = self._kind, self._level
        if tag in _HEADINGS and not self._level:
            self._kind, self._level = "heading", _HEADINGS[tag]
        elif tag in ("li", "dt", "dd"):
            self._kind, self._level = "item", self._level + 1 + (tag == "dd")
        elif tag in _LISTS and element.getparent().tag in _LISTS:  # a list put beside its parent item
            self._level += 1
        has_own_kind = outer != (self._kind, self._level)
        is_bold, is_preformatted = is_bold or tag in ("b", "strong"), is_preformatted or tag == "pre"
        self._add(raised(element.text or "") if tag == "sup" else element.text, is_bold, is_preformatted)
        for child in element:
            if _is_text(child):
                self.read(child, is_bold, is_preformatted)
            self._add(child.tail, is_bold, is_preformatted)
        if is_block:
            self.flush()
        if has_own_kind:
            self._kind, self._level = outer


def html_blocks(html: str, path: Path, first_line: int = 1) -> list[Block]:
    parser = etree.HTMLParser(encoding="utf-8", no_network=True)
    root = etree.fromstring(html.encode(), parser)
    if fatal := parser.error_log.filter_from_fatals():  # the parser has left out the rest
        line = fatal[0].line + first_line - 1
        raise InputError(f"{path} is not readable HTML from line {line} on. Print it to PDF, and use that.")
    reader = _Reader(first_line)
    for element in () if root is None else filter(_is_text, (root, *root.itersiblings())):
        reader.read(element)
    reader.flush()
    return reader.blocks


def _declared_encoding(path: Path) -> str | None:
    """Only an old encoding is taken on trust: UTF-8, UTF-16 and Windows-1252 are told from the bytes."""
    with path.open("rb") as file:
        declared = _DECLARED_ENCODING.search(file.read(2048))
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
    except LookupError:
        return None
    is_old = name.startswith(("cp", "iso", "koi", "euc", "gb", "big", "shift")) and name not in ("cp1252", "iso8859-1")
    return name if is_old else None


def read_html(path: Path) -> Document:
    with reading_text(path, encoding=_declared_encoding(path)) as file:
        return Document(html_blocks(file.read(), path))
