"""A PDF with text. It stores only where words are drawn, so its paragraphs and headings are told from their looks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path

from ...io.errors import InputError
from .blocks import Block, Document, Span, Table, Text
from .lists import Indents, starts_item
from .pdf_margins import drop_margins
from .pdf_pages import Run, joined, read_pages, usual_size
from .pdf_tables import with_tables
from .prose import ends_sentence, may_be_title

_LARGER, _SMALLER = 1.08, 0.92  # than the body's font
_LONGEST_HEADING = 200
_WIDEST_INDENT = 15  # in sizes of the font
_WORD = re.compile(r"\w+(?:-\w+)*")


def _lines(parts: Iterable[Run | Table]) -> Iterator[Run | Table]:
    line: list[Run] = []
    for part in (*parts, None):
        if line and not (isinstance(part, Run) and part.is_level_with(line[-1])):
            yield joined(line)
            line = []
        if isinstance(part, Run):
            line.append(part)
        elif part:
            yield part


class _Layout:
    """What is usual in one document."""

    def __init__(self, lines: Sequence[Run], body_size: float) -> None:
        self.body_size = body_size
        body = [line for line in lines if line.size == body_size]
        self._is_body_bold = 2 * sum(line.is_bold for line in body) > len(body)
        # Only a break within a sentence is sure to be one within a paragraph.
        wrapped = [(above, line) for above, line in pairwise(body) if self._runs_on(above, line)]
        pitches = sorted(line.baseline - above.baseline for above, line in wrapped if line.page == above.page)
        pitches = [pitch / body_size for pitch in pitches if 0 < pitch < 3 * body_size]
        self._pitch = pitches[len(pitches) // 2] if pitches else 1.25
        self._wraps = bool(wrapped)
        self._by_page: dict[int, list[Run]] = defaultdict(list)
        for line in lines:
            self._by_page[line.page].append(line)
        self._words = {word for line in lines for word in _WORD.findall(line.text.lower())}
        halves = [pair for above, line in wrapped if (pair := self._halves(above.text, line.text))]
        self._hyphenates = sum(("".join(p) in self._words) - ("-".join(p) in self._words) for p in halves) > 0

    @staticmethod
    def _runs_on(above: Run, line: Run) -> bool:
        return not ends_sentence(above.text) and not line.marker and line.text[0].islower()

    @staticmethod
    def _halves(above: str, line: str) -> tuple[str, str] | None:
        first, second = re.search(r"(\w+)-$", above[-40:]), re.match(r"\w+", line)
        return (first[1].lower(), second[0].lower()) if first and second else None

    def heading_style(self, line: Run) -> tuple[float, bool] | None:
        is_bold = line.is_bold and not self._is_body_bold and line.size > _SMALLER * self.body_size
        return (line.size, line.is_bold) if is_bold or line.size > _LARGER * self.body_size else None

    def _is_full(self, above: Run, line: Run) -> bool:
        """Whether the first word of `line` would not have fitted on `above`, within its column."""
        near = (other for page in (above.page - 1, above.page) for other in self._by_page.get(page, ()))
        end = above.right + line.first_word_width + 1.5 * above.size
        column = [other.right for other in near if other.left < above.right and other.right > above.left]
        return sum(right > end for right in column) <= len(column) // 10

    def continues(self, paragraph: list[Run], line: Run) -> bool:
        above = paragraph[-1]
        # Within a sentence, a line may be mostly in another font, such as a file's name.
        may_differ = (
            self._runs_on(above, line) and max(line.size, above.size) <= self.body_size and line.page == above.page
        )
        if abs(line.size - above.size) > (0.15 if may_differ else 0.06) * line.size:
            return False
        drop = (line.baseline - above.baseline) / line.size
        is_new_column = line.page != above.page or (drop < 0 and line.left > above.right)
        if not is_new_column and not 0 < drop < self._pitch + 0.22:
            return False
        is_mid_sentence = not ends_sentence(above.text)
        if line.marker:
            may_wrap = is_mid_sentence and not paragraph[0].marker and self._wraps and self._is_full(above, line)
            return may_wrap and not starts_item(line.marked_text, is_mid_sentence=True)
        if self._runs_on(above, line) and (not paragraph[0].marker or is_new_column or line.left > above.left - 2):
            return True
        if line.is_bold != above.is_bold and (line.is_bold != is_mid_sentence or not self._is_full(above, line)):
            return False
        if line.size > _LARGER * self.body_size:
            return not is_new_column
        shift = 0 if is_new_column else (line.left - above.left) / line.size
        if abs(shift) > 0.8 and (len(paragraph) > 1 or not is_mid_sentence) and (shift > 0 or paragraph[0].marker):
            return False  # an indented first line, or the text after a list
        return (self._wraps or is_mid_sentence) and self._is_full(above, line)

    def spans(self, texts: list[str], paragraph: list[Run]) -> list[Span]:
        """A word that a hyphen breaks goes whole on its first line."""
        for place in range(len(texts) - 1, 0, -1):
            if halves := self._halves(texts[place - 1], texts[place]):
                is_compound = "-".join(halves) in self._words or not texts[place][0].islower()
                is_one_word = not is_compound and ("".join(halves) in self._words or self._hyphenates)
                rest, _, texts[place] = texts[place].partition(" ")
                texts[place - 1] = texts[place - 1].removesuffix("-" * is_one_word) + rest
        return [Span(text, page=line.page) for text, line in zip(texts, paragraph, strict=True)]


def _paragraphs(parts: Iterable[Run | Table], layout: _Layout) -> list[list[Run] | Table]:
    paragraphs: list[list[Run] | Table] = []
    last: list[Run] | None = None
    body: list[Run] | None = None  # which may go on after the footnotes at the bottom of its page
    for part in parts:
        if isinstance(part, Table):
            paragraphs.append(part)
            last = body = None
        elif last and layout.continues(last, part):
            last.append(part)
        elif body and body is not last and part.page > body[-1].page and layout.continues(body, part):
            (last := body).append(part)
        else:
            paragraphs.append(last := [part])
            body = last if part.size > _SMALLER * layout.body_size else body
    return paragraphs


def _blocks(paragraphs: Iterable[list[Run] | Table], layout: _Layout) -> list[Block]:
    blocks: list[Block] = []
    styles: dict[int, tuple[float, bool]] = {}  # of the headings, by their places
    indents = Indents(tolerance=layout.body_size / 2)
    item: tuple[float, int] | None = None  # the last one's indent and level
    for lines in paragraphs:
        if isinstance(lines, Table):
            blocks.append(lines)
            continue
        first, texts = lines[0], [line.marked_text for line in lines]
        style, text = layout.heading_style(first), " ".join(texts)
        is_large = first.size > _LARGER * layout.body_size and len(text) <= _LONGEST_HEADING
        is_bulleted = first.marker and not first.marker[0].isdigit()
        if style and (is_large or (may_be_title(text) and not is_bulleted and all(line.is_bold for line in lines))):
            styles[len(blocks)] = style
            blocks.append(Text("heading", layout.spans(texts, lines)))
        elif first.marker:
            if item and abs(first.left - item[0]) > _WIDEST_INDENT * first.size:  # the list goes on in another column
                indents.move(first.left - item[0])
            item = first.left, indents.level(first.left)
            blocks.append(Text("item", layout.spans([first.text, *texts[1:]], lines), item[1]))
            continue
        elif item and abs(first.left - item[0]) < 2:
            blocks.append(Text("paragraph", layout.spans(texts, lines), item[1]))
            continue
        else:
            blocks.append(Text("paragraph", layout.spans(texts, lines)))
        indents, item = Indents(tolerance=layout.body_size / 2), None
    ranks = {style: rank for rank, style in enumerate(sorted(set(styles.values()), reverse=True), start=1)}
    return [
        replace(block, level=ranks[styles[place]]) if place in styles and isinstance(block, Text) else block
        for place, block in enumerate(blocks)
    ]


def _page_ranges(numbers: Sequence[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return "page" + "s" * (len(numbers) > 1) + " " + ", ".join(f"{r[0]}" + f"-{r[-1]}" * (len(r) > 1) for r in runs)


def read_pdf(path: Path) -> Document:
    pages = read_pages(path)
    body_size = usual_size(run for page in pages for run in page.runs)
    drop_margins(pages, body_size)
    scanned = [page.number for page in pages if page.is_scanned]
    if scanned and all(page.is_scanned or not page.runs for page in pages):
        raise InputError(f"{path} is scanned: its pages are pictures, with no text. Run text recognition (OCR) on it.")
    parts = list(_lines(with_tables([run for page in pages for run in page.runs])))
    layout = _Layout([part for part in parts if isinstance(part, Run)], body_size)
    warning = f"could not read the scanned {_page_ranges(scanned)}. Run text recognition (OCR) on the file"
    return Document(_blocks(_paragraphs(parts, layout), layout), [warning] * bool(scanned))
