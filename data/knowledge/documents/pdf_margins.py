"""Takes the running headers, footers and page numbers out of a PDF's pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .pdf_pages import Page, Run

_MARGIN, _EDGE = 0.14, 0.06  # of the page's height
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page |p\. ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of) ?\d{1,4})?[-–— ]*", re.I)


class _Line(NamedTuple):
    slot: int  # its height: from the top, or if negative from the bottom
    runs: list[Run]
    is_at_edge: bool

    def forms(self) -> set[tuple[object, ...]]:
        """What it has in common with its copies: all its text, or all but a number that rises with the page."""
        text = " ".join(run.marked_text for run in self.runs)
        counted = (
            (self.slot, text[: number.start()], int(number[0]) - self.runs[0].page, text[number.end() :])
            for number in re.finditer(r"\d{1,5}", text)
        )
        return {(self.slot, text), *counted}


def _line_up(runs: list[Run], others: list[Run]) -> bool:
    """As two rows of a table do, whose header may recur on every page."""
    pairs = zip(*(sorted(own, key=lambda run: run.left) for own in (runs, others)), strict=False)
    return len(runs) == len(others) > 1 and all(a.left < b.right and b.left < a.right for a, b in pairs)


def _outer_lines(page: Page, body_size: float) -> Iterator[_Line]:
    """Those in the top and bottom margins that a gap sets apart from the body."""
    for sign, depths in (
        (1, [run.baseline for run in page.runs]),
        (-1, [page.height - run.baseline for run in page.runs]),
    ):
        lines: list[tuple[float, list[Run]]] = []
        for depth, run in sorted(zip(depths, page.runs, strict=True), key=lambda pair: pair[0]):
            if lines and run.is_level_with(lines[-1][1][0]):
                lines[-1][1].append(run)
            else:
                lines.append((depth, [run]))
        count = 0
        for place, (depth, runs) in enumerate(lines[:3]):
            if depth > _MARGIN * page.height or max(run.size for run in runs) > 1.15 * body_size:
                break
            gap = lines[place + 1][0] - depth if place + 1 < len(lines) else page.height
            if depth > _EDGE * page.height and gap < 3 * body_size and _line_up(runs, lines[place + 1][1]):
                break
            if gap > 1.7 * body_size or depth < _EDGE * page.height:
                count = place + 1
        for depth, runs in lines[:count]:
            yield _Line(sign * round(depth / 4), runs, depth < _EDGE * page.height)


def drop_margins(pages: Sequence[Page], body_size: float) -> None:
    slots: dict[int, list[_Line]] = defaultdict(list)
    for page in pages:
        for line in _outer_lines(page, body_size):
            slots[line.slot].append(line)
    # A height at which the body starts or ends on other pages is no margin, whatever recurs there.
    uses = Counter(
        slot
        for page in pages
        for slot in {round(depth / 4) for run in page.runs for depth in (run.baseline, run.baseline - page.height)}
    )
    dropped: set[int] = set()
    for slot, lines in slots.items():
        copies = Counter(form for line in lines for form in line.forms())
        recurring = sum(any(copies[form] > 1 for form in line.forms()) for line in lines)
        # Headers that name the chapter recur too, except in a chapter of one page.
        is_running = 3 * recurring >= 2 * uses[slot] and recurring >= min(len(pages) / 2, 3)
        for line in lines:
            is_number = len(line.runs) == 1 and _PAGE_NUMBER.fullmatch(line.runs[0].text)
            is_small_print = len(pages) == 1 and line.is_at_edge and all(r.size < 0.8 * body_size for r in line.runs)
            if is_running or is_number or is_small_print:
                dropped.update(map(id, line.runs))
    for page in pages:
        page.runs = [run for run in page.runs if id(run) not in dropped]
