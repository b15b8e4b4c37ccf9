"""What every format's reader gives: headings, paragraphs, list items and tables, in reading order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ...io.cells import one_line
from .prose import after_marker, ends_sentence, may_be_title

BOLD_LEVEL = 10  # of a heading that is only a bold line: below any that a format can declare

Kind = Literal["heading", "paragraph", "item", "note"]


class Span(NamedTuple):
    """Whole words from one place in the file. A line break that the author forced ends the text."""

    text: str
    line: int | None = None
    page: int | None = None


@dataclass(frozen=True)
class Text:
    """A note, such as a footnote, stands beside the text around it and does not interrupt a list."""

    kind: Kind
    spans: Sequence[Span]
    level: int = 0  # from 1: a heading's rank, or the depth of the list that the text is in

    @property
    def text(self) -> str:
        return one_line(" ".join(span.text for span in self.spans))


class TableRow(NamedTuple):
    cells: list[str]
    line: int | None = None
    page: int | None = None


@dataclass(frozen=True)
class Table:
    rows: list[TableRow]
    has_header: bool | None = None  # None where the markup does not tell


Block = Text | Table


@dataclass
class Document:
    blocks: list[Block]
    warnings: list[str] = field(default_factory=list)


class Cell(NamedTuple):
    """A table's cell, in a format where it can hold anything."""

    blocks: Sequence[Block] = ()
    is_header: bool = False
    copy_of: Literal["above", "left"] | None = None  # for the further places that a merged cell covers


def _parted_at_breaks(spans: Sequence[Span]) -> Iterator[list[Span]]:
    """A forced line break ends a paragraph if it is doubled, follows a sentence or comes before a bullet."""
    part: list[Span] = []
    for span in spans:
        is_blank = not span.text.strip()
        if is_blank and "\n" not in span.text:
            continue
        if part and part[-1].text.endswith("\n"):
            if is_blank or ends_sentence(part[-1].text) or after_marker(span.text):
                yield part
                part = []
        elif part and is_blank:
            part[-1] = part[-1]._replace(text=part[-1].text + "\n")
        if not is_blank:
            part.append(span)
    if part:
        yield part


def text_blocks(kind: Kind, spans: Sequence[Span], level: int = 0, is_bold: bool = False) -> Iterator[Text]:
    """A paragraph as its author meant it: one with a typed bullet is an item, and a short bold one is a heading."""
    if kind == "heading":
        yield from [Text(kind, spans, level)] * any(span.text.strip() for span in spans)
        return
    for part in _parted_at_breaks(spans):
        block = Text(kind, part, level)
        if kind == "paragraph" and is_bold and not level and may_be_title(block.text):
            block = Text("heading", part, BOLD_LEVEL)
        elif kind == "paragraph" and (item := after_marker(part[0].text)):
            block = Text("item", [part[0]._replace(text=item), *part[1:]], level + 1)
        yield block
        kind = "paragraph" if kind == "item" else kind


def as_notes(blocks: Sequence[Block]) -> list[Block]:
    return [replace(block, kind="note") if isinstance(block, Text) else block for block in blocks]


def cell_lines(blocks: Sequence[Block]) -> str:
    """A line for each paragraph or forced break, as in a spreadsheet's cell."""
    texts = (" ".join(span.text for span in block.spans) for block in blocks if isinstance(block, Text))
    return "\n".join(filter(None, (one_line(line) for text in texts for line in text.split("\n"))))


def _holds_a_section(cell: Cell) -> bool:
    headings = (block for block in cell.blocks[:-1] if isinstance(block, Text) and block.kind == "heading")
    return any(heading.level < BOLD_LEVEL for heading in headings)


def _is_heading(cell: Cell) -> bool:
    return cell.is_header or all(isinstance(block, Text) and block.kind == "heading" for block in cell.blocks)


def _has_header(rows: Sequence[Sequence[Cell]]) -> bool | None:
    marked = [own for row in rows if len(own := [_is_heading(cell) for cell in row if cell.blocks]) > 1]
    if marked and all(marked[0]):
        return True
    return False if marked and all(row[0] for row in marked) else None


def table_blocks(rows: Sequence[tuple[int | None, Sequence[Cell]]]) -> Iterator[Block]:
    """From each row's line and cells: the table, and then any inside it. One that only lays out a page is its text."""
    cells = [cell for _, row in rows for cell in row if not cell.copy_of]
    is_one_column = all(sum(bool(cell.blocks) for cell in row) < 2 for _, row in rows)
    if len(rows) < 2 or is_one_column or any(map(_holds_a_section, cells)):
        yield from (block for cell in cells for block in cell.blocks)
        return
    texts: list[TableRow] = []
    for line, row in rows:
        own: list[str] = []
        is_top_header = not texts and sum(bool(cell.blocks) for cell in row) > 1
        for place, cell in enumerate(row):
            if cell.copy_of == "above" and texts:
                own.append("".join(texts[-1].cells[place : place + 1]))
            else:
                own.append(own[-1] if cell.copy_of == "left" and is_top_header else cell_lines(cell.blocks))
        texts.append(TableRow(own, line))
    yield Table(texts, _has_header([row for _, row in rows]))
    yield from (block for cell in cells for block in cell.blocks if isinstance(block, Table))
