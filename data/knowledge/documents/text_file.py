"""Plain text, which may have a fact on each line or be wrapped at a fixed width."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from ...io.files import reading_text
from .blocks import Block, Document, Span, Text
from .lists import Indents, starts_item
from .prose import after_marker, ends_sentence, may_be_title

_WIDTHS = range(30, 200)  # at which people wrap
_FULL = 0.85  # of the width; text that was wrapped by hand is ragged
_MOST_TITLE_WORDS = 8
_RULE = re.compile(r" *([-=~*_])\1{2,}(?: +\1+)*")
_COLUMNS = re.compile(r"[^\s.!?:] {3,}\S| \| ")
_HASHES = re.compile(r"(#{1,6}) +(\S.*)")


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word would not have fitted."""
    return _FULL * width < len(line) + 1 + len(following.split(maxsplit=1)[0]) and _FULL * len(line) < width


def _wrap_width(lines: Sequence[str], has_gaps: bool) -> int | None:
    """Wrapped lines break within sentences, only when they are full, and lead on to a sentence's end."""
    broken = [
        (line, following)
        for line, following in pairwise(lines)
        if line and following and not (ends_sentence(line) or after_marker(following) or _RULE.fullmatch(following))
    ]
    sure = [(line, following) for line, following in broken if following.lstrip()[0].islower()]
    if not (telling := sure or broken * has_gaps):
        return None
    width = sorted(len(line) for line, _ in telling)[len(telling) * 4 // 5]
    if width not in _WIDTHS or 3 * sum(_is_full(*pair, width) for pair in telling) < 2 * len(telling):
        return None
    # A list of facts with no full stops has long lines too, but few of them lead on to one.
    sentence_ends = sum(ends_sentence(line) or ". " in line for line in lines)
    return width if 8 * sentence_ends > len(broken) and any(map(ends_sentence, lines)) else None


def _paragraphs(lines: Sequence[str], width: int | None) -> Iterator[list[Span]]:
    spans: list[Span] = []
    for number, line in enumerate(lines, start=1):
        if spans:
            last = spans[-1].text
            is_full = bool(width and line) and _is_full(last, line, width or 0)
            runs_on = bool(width) and not ends_sentence(last) and line.lstrip()[:1].islower()
            is_item = starts_item(line, is_full and not ends_sentence(last) and not after_marker(spans[0].text))
            stands_alone = _RULE.fullmatch(line) or _HASHES.match(line) or _COLUMNS.search(after_marker(last) or last)
            if is_item or stands_alone or not (is_full or runs_on):
                yield spans
                spans = []
        if line and not _RULE.fullmatch(line):
            spans.append(Span(line, number))
    yield from [spans] * bool(spans)


def read_text(path: Path) -> Document:
    with reading_text(path) as file:
        lines = [line.replace("\0", "").rstrip().expandtabs() for line in file]
    has_gaps = any(not line and following for line, following in pairwise(lines[1:]))
    paragraphs = list(_paragraphs(lines, _wrap_width(lines, has_gaps)))
    plain = [spans for spans in paragraphs if not after_marker(spans[0].text)]
    is_prose = 3 * sum(ends_sentence(spans[-1].text) for spans in plain) > len(plain)
    blocks: list[Block] = []
    indents, underlines = Indents(), dict[str, int]()
    for spans in paragraphs:
        first, number = spans[0].text, spans[0].line or 1
        above, below = lines[number - 2] if number > 1 else "", "".join(lines[number : number + 1])
        may_head = has_gaps and len(spans) == 1 and not above.strip("=-") and may_be_title(first.strip())
        if hashes := _HASHES.match(first):
            blocks.append(Text("heading", [Span(hashes[2], number), *spans[1:]], len(hashes[1])))
        elif may_head and _RULE.fullmatch(below) and " " not in below:
            blocks.append(Text("heading", spans, underlines.setdefault(below[-1], len(underlines) + 1)))
        elif item := after_marker(first):
            level = indents.level(len(first) - len(first.lstrip()))
            blocks.append(Text("item", [Span(item, number), *spans[1:]], level))
            continue
        elif may_head and is_prose and not below and len(first.split()) <= _MOST_TITLE_WORDS:
            blocks.append(Text("heading", spans, 7 + bool(blocks)))  # the first is the title of the whole
        else:
            blocks.append(Text("paragraph", spans))
        indents = Indents()
    return Document(blocks)
