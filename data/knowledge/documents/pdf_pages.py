"""A PDF's text as it is drawn: runs of words, with their places and fonts, in the order of drawing."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import pypdfium2
from pypdfium2 import raw
from tqdm.auto import tqdm

from ...io.errors import InputError
from .prose import MARKER, raised

MAX_PAGES = 10_000
# PDFium writes \x02 for a hyphen at the end of a line, and leaves out the break after it.
_WORD = re.compile(r"[^\s\x00-\x1f]+\x02?")
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|-medi|cmbx|sfbx", re.IGNORECASE)
_TAKES_POWERS = re.compile(r"(?<![a-z])(?:[cmk]m|ft|in|[a-z])$|[x×]10$")
_CONTENTS_ENTRY = re.compile(r"\.{5}\d{1,4}$")
_FORCE_BOLD = 1 << 18
_CELL_GAP = 0.7  # of the font's size
_SCAN_COVER = 0.5  # of the page, by pictures
_MOST_STAMPED = 100  # characters on a scanned page, such as a scanner's name and the date


@dataclass(slots=True)
class Run:
    """Words on one line with no wide gap between them. Points are from the page's top left corner."""

    text: str
    page: int
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    first_word_width: float
    marker: str = ""  # of a list item; `left` is where the text after it starts

    def is_level_with(self, other: Run) -> bool:
        return self.page == other.page and abs(self.baseline - other.baseline) < 0.55 * max(self.size, other.size)

    @property
    def marked_text(self) -> str:
        return f"{self.marker} {self.text}".lstrip()


@dataclass
class Page:
    number: int
    height: float
    runs: list[Run]
    is_scanned: bool


def usual_size(runs: Iterable[Run]) -> float:
    """The size of font that most of the text has."""
    sizes: Counter[float] = Counter()
    for run in runs:
        sizes[run.size] += len(run.text)
    return max(sizes, key=sizes.__getitem__, default=1)


def joined(runs: list[Run]) -> Run:
    """Runs on one line as one, which is bold only if all its words are."""
    if len(runs) == 1:
        return runs[0]
    first, size = runs[0], usual_size(runs)
    usual = next(run for run in runs if run.size == size)
    return replace(
        first,
        text=" ".join([first.text, *(run.marked_text for run in runs[1:])]),
        left=min(run.left for run in runs),
        right=max(run.right for run in runs),
        baseline=usual.baseline,
        size=size,
        is_bold=usual.is_bold and all(run.is_bold or not run.text[0].isalnum() for run in runs),
    )


class _Frame:
    """Turns the page's own coordinates into those of the page as it is shown."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._box, self._turns = page.get_bbox(), page.get_rotation() // 90

    def point(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self._box
        distances = x - left, y - bottom, right - x, top - y
        return distances[self._turns], distances[self._turns - 1]


def _with_superscript(word: str, handle: object, first: int) -> str:
    """Smaller digits at a word's end are a power after a unit or a ten, and otherwise the mark of a footnote."""
    smaller = 0.85 * abs(raw.FPDFText_GetFontSize(handle, first))
    stem = word
    while stem[-1].isdigit() and abs(raw.FPDFText_GetFontSize(handle, first + len(stem) - 1)) < smaller:
        stem = stem[:-1]
    if stem == word or stem[-1].isupper():  # as in CO2, where they are lowered
        return word
    return stem + raised(word[len(stem) :]) if _TAKES_POWERS.search(stem) else stem


def _words(text_page: pypdfium2.PdfTextPage, frame: _Frame, number: int) -> Iterator[Run]:
    handle = text_page.raw
    # Read by index, since the library's text of a whole page need not line up with its characters.
    text = "".join([chr(min(raw.FPDFText_GetUnicode(handle, at), 0x10FFFF)) for at in range(text_page.count_chars())])
    box, matrix, font = raw.FS_RECTF(), raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    x, y, flags = ctypes.c_double(), ctypes.c_double(), ctypes.c_int()
    for word in _WORD.finditer(text):
        first, last = word.start(), word.end() - 1
        raw.FPDFText_GetMatrix(handle, first, matrix)
        if 0.5 * abs(matrix.a) < abs(matrix.b) < 2 * abs(matrix.a):  # a watermark across the page
            continue
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        raw.FPDFText_GetLooseCharBox(handle, last, box)
        raw.FPDFText_GetFontInfo(handle, first, font, len(font), flags)
        start, baseline = frame.point(x.value, y.value)
        edges = start, frame.point(box.left, box.top)[0], frame.point(box.right, box.bottom)[0]
        size = abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d)
        is_bold = bool(_BOLD_FONT.search(font.value) or flags.value & _FORCE_BOLD)
        spelt = _with_superscript(word[0], handle, first) if word[0][-1].isdigit() else word[0].replace("\x02", "-")
        if not spelt.isascii():  # a character may come as two halves
            spelt = spelt.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        left, right = min(edges), max(edges)
        yield Run(spelt, number, left, right, baseline, round(size, 1) or 1, is_bold, right - left)


def _line_runs(words: list[Run]) -> Iterator[Run]:
    if not words or _CONTENTS_ENTRY.search("".join(word.text for word in words[-7:])):
        return
    # The letter o is Word's bullet for a second level, and a word only where a plain space follows it.
    is_ring = len(words) > 1 and words[0].text == "o" and words[1].left - words[0].right > _CELL_GAP * words[1].size
    if len(words) > 1 and (is_ring or MARKER.fullmatch(words[0].text)):
        words[1].marker, words = words[0].text, words[1:]
    gaps = [after.left - before.right for before, after in pairwise(words)]
    start = 0
    for place, gap in enumerate(gaps, start=1):
        if gap > _CELL_GAP * words[place].size:
            yield joined(words[start:place])
            start = place
    yield joined(words[start:])


def _runs(words: Iterator[Run]) -> Iterator[Run]:
    line: list[Run] = []
    for word in words:
        if line and not word.is_level_with(line[-1]):
            yield from _line_runs(line)
            line = []
        line.append(word)
    yield from _line_runs(line)


def _mark_drawn_bullets(page: pypdfium2.PdfPage, frame: _Frame, runs: list[Run]) -> None:
    """Browsers draw a bullet as a shape."""
    dots: dict[int, list[float]] = {}
    for shape in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = shape.get_bounds()
        if 2 < right - left < 9 and abs(right - left - top + bottom) < 1:
            x, y = frame.point((left + right) / 2, (bottom + top) / 2)
            dots.setdefault(round(y), []).append(x)
    for run in runs if dots else ():
        heights = range(round(run.baseline - 0.6 * run.size), round(run.baseline))
        if any(0 < run.left - x < 2 * run.size for height in heights for x in dots.get(height, ())):
            run.marker = run.marker or "•"


def _is_scanned(page: pypdfium2.PdfPage, runs: list[Run]) -> bool:
    if sum(len(run.text) for run in runs) > _MOST_STAMPED:
        return False
    if not runs:
        return bool(raw.FPDFPage_CountObjects(page.raw) > 20 or any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])))
    boxes = [picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > _SCAN_COVER * page.get_width() * page.get_height())


def _page(document: pypdfium2.PdfDocument, number: int) -> Page:
    with closing(document[number - 1]) as page:
        frame = _Frame(page)
        runs = list(_runs(_words(page.get_textpage(), frame, number)))
        _mark_drawn_bullets(page, frame, runs)
        return Page(number, page.get_height(), runs, _is_scanned(page, runs))


def read_pages(path: Path) -> list[Page]:
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            if len(document) > MAX_PAGES:
                raise InputError(f"{path} has {len(document):,} pages, and a PDF may have {MAX_PAGES:,}. Split it.")
            numbers = tqdm(range(1, len(document) + 1), f"Reading {path.name}", unit=" pages", delay=2)
            return [_page(document, number) for number in numbers]
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{path} is locked with a password. Save a copy that has none.") from None
        raise InputError(f"{path} is damaged, or is no PDF. Save or export it again.") from None
