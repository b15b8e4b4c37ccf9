"""Turns any document's blocks into passages."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

from ...io.cells import one_line
from ..index import Section
from ..passages import Passage
from .blocks import Block, Span, Table, Text
from .headers import find_header
from .prose import PASSAGE_LENGTH, is_lead_in, last_sentence, pieces

Headings = tuple[str, ...]


def under_headings(blocks: Sequence[Block]) -> Iterator[tuple[Headings, Block]]:
    """Each block but the headings, with those above it. A heading with nothing under it is a paragraph."""
    above: list[tuple[int, str]] = []
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, Text) and block.kind == "heading":
            above = [(level, text) for level, text in above if level < block.level]
            is_ended = isinstance(following, Text) and following.kind == "heading" and following.level <= block.level
            if following and not is_ended and len(block.text) <= PASSAGE_LENGTH:
                above.append((block.level, block.text))
                continue
            block = Text("paragraph", block.spans)
        yield tuple(text for _, text in above), block


def _text_passages(spans: Sequence[Span], headings: Headings) -> list[Passage]:
    filled = [span._replace(text=text) for span in spans if (text := one_line(span.text))]
    ends = list(accumulate(len(span.text) + 1 for span in filled))
    passages = []
    for offset, text in pieces(" ".join(span.text for span in filled)) if filled else ():
        start = filled[bisect_right(ends, offset)]
        passages.append(Passage(text, start.line, Section(headings, start.page)))
    return passages


def _row_text(header: Sequence[str], cells: Sequence[str]) -> str:
    values = [", ".join(cell.split("\n")).replace(".,", ".") if "\n" in cell else cell for cell in cells]
    if not header and len(filled := list(filter(None, values))) == 2:
        header, values = filled[:1], filled[1:]  # a label and its value
    pairs = zip_longest(header, values, fillvalue="")
    return "; ".join(f"{name.rstrip(':')}: {value}" if name else value for name, value in pairs if value)


def _table_passages(table: Table, headings: Headings) -> Iterator[Passage]:
    header, places = find_header(table)
    below = table.rows[places.stop :]
    # A header's words reach the passages through the cells under it, and a blank form has none.
    is_header_used = all(any(any(row.cells[at : at + 1]) for row in below) for at, name in enumerate(header) if name)
    for place, row in enumerate(table.rows):
        if is_header_used and (place in places or row.cells == header):
            continue
        span = Span(_row_text(header if place >= places.stop else (), row.cells), row.line, row.page)
        passages = _text_passages([span], headings)
        yield from passages[:1]
        for later in passages[1:]:  # these no longer say which row they are about
            name = one_line(next(filter(None, row.cells)))
            yield later._replace(section=Section((*headings, name), row.page)) if name in passages[0].text else later


def cut_passages(blocks: Sequence[Block]) -> Iterator[Passage]:
    section: Headings = ()
    leads: list[tuple[int, str]] = []  # a list's lead-in and its open items, by depth
    for headings, block in under_headings(blocks):
        if headings != section:
            section, leads = headings, []
        if isinstance(block, Table):
            leads = []
            yield from _table_passages(block, headings)
        elif block.kind == "note":
            yield from _text_passages(block.spans, headings)
        else:
            # A further paragraph of an item lies under that item, like a list inside it.
            depth = block.level + (block.kind == "paragraph" and block.level > 0)
            leads = [(level, text) for level, text in leads if level < depth]
            passages = _text_passages(block.spans, (*headings, *(text for _, text in leads)))
            yield from passages
            if passages and is_lead_in(passages[-1].text):
                is_whole = block.kind == "item" and len(passages) == 1
                leads.append((block.level, passages[0].text if is_whole else last_sentence(passages[-1].text)))
            elif passages and block.kind == "item":
                leads.append((block.level, passages[0].text))
