"""Finds the tables among a PDF's runs of words, by how they line up. Programs draw a table cell by cell."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .blocks import Table, TableRow
from .pdf_pages import Run

Box = list[Run]  # a cell's lines
Extent = tuple[float, float]
_LINE_PITCH, _ROW_PITCH = 1.65, 4  # the most, in sizes of the font
_LONGEST_CELL = 12  # lines, where all of a row's are so long; those are columns of text


def _extent(box: Box) -> Extent:
    return min(run.left for run in box), max(run.right for run in box)


def _overlap(first: Extent, second: Extent) -> float:
    return min(first[1], second[1]) - max(first[0], second[0])


def _is_under(run: Run, above: Run) -> bool:
    is_close = run.page == above.page and 0.5 * run.size < run.baseline - above.baseline < _LINE_PITCH * run.size
    return is_close and run.size == above.size and _overlap((run.left, run.right), (above.left, above.right)) > 0


def _is_beside(run: Run, box: Box) -> bool:
    """Cells may be aligned by their tops, their middles or their bottoms."""
    reach = _LINE_PITCH * run.size * _LONGEST_CELL
    is_near = box[0].baseline - reach < run.baseline < box[-1].baseline + 0.55 * run.size
    return run.page == box[0].page and is_near and run.left > _extent(box)[1]


def _row_at(runs: Sequence[Run], start: int) -> list[Box]:
    """The cells that are drawn from left to right from `start`, each from its top to its bottom."""
    row = [[runs[start]]]
    for place in range(start + 1, len(runs)):
        run, box = runs[place], row[-1]
        is_clear = len(row) < 2 or run.left > _extent(row[-2])[1]
        if _is_under(run, box[-1]) and is_clear and (len(row) > 1 or len(box) < _LONGEST_CELL):
            box.append(run)
        elif _is_beside(run, box):
            row.append([run])
        else:
            break
    return row


def _is_row(row: list[Box]) -> bool:
    """Its cells stand side by side, and none starts a full line below the others, as after a paragraph."""
    if len(row) < 2 or min(map(len, row)) >= _LONGEST_CELL:
        return False
    tops, bottoms = [box[0].baseline for box in row], [box[-1].baseline for box in row]
    middles = [(top + bottom) / 2 for top, bottom in zip(tops, bottoms, strict=True)]
    return any(max(heights) - min(heights) < 0.7 * row[0][0].size for heights in (tops, middles, bottoms))


def _columns(rows: Sequence[list[Box]], known: Sequence[Extent] = ()) -> list[Extent]:
    merged: list[Extent] = []
    for left, right in sorted([*known, *(_extent(box) for row in rows for box in row)]):
        if merged and left < merged[-1][1]:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _follows(row: list[Box], above: list[Box]) -> bool:
    first = row[0][0]
    if first.page != above[0][0].page:
        return first.page == above[0][0].page + 1
    return 0 < first.baseline - max(box[-1].baseline for box in above) < _ROW_PITCH * first.size


def _fits(row: list[Box], columns: list[Extent]) -> bool:
    """No cell lies across two columns, and few need a new one, as under a short or centred header."""
    counts = [sum(_overlap(_extent(box), column) > 0 for column in columns) for box in row]
    return max(counts) < 2 and len(_columns([row], columns)) >= max(len(columns), len(row))


def _rows_at(runs: Sequence[Run], start: int) -> list[list[Box]]:
    rows: list[list[Box]] = []
    columns: list[Extent] = []
    while start < len(runs) and _is_row(row := _row_at(runs, start)):
        if rows and not (_follows(row, rows[-1]) and _fits(row, columns)):
            break
        rows.append(row)
        columns = _columns([row], columns)
        start += sum(map(len, row))
    return rows


def _cell_text(box: Box) -> str:
    texts = [box[0].marked_text]
    for above, run in pairwise(box):
        is_hyphenated = above.text.endswith("-") and above.text[-2:-1].isalnum()
        texts += ["\n" if run.marker else "" if is_hyphenated else " ", run.marked_text]
    return "".join(texts)


def _table(rows: list[list[Box]]) -> Table:
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    columns = [_extent([run for row in full for run in row[place]]) for place in range(width)]
    texts: list[TableRow] = []
    for row in rows:
        cells = [""] * width
        for order, box in enumerate(row):
            overlaps = [_overlap(_extent(box), column) for column in columns]
            place = order if len(row) == width else overlaps.index(max(overlaps))
            cells[place] = f"{cells[place]} {_cell_text(box)}".lstrip()
        if not texts or cells != texts[0].cells:  # a header comes again on each page
            texts.append(TableRow(cells, page=row[0][0].page))
    if all(box[0].is_bold for box in rows[0]):
        return Table(texts, has_header=True)
    return Table(texts, has_header=False if all(row[0][0].is_bold for row in rows) else None)


def _is_justified(row: list[Box]) -> bool:
    gaps = [after[0].left - before[0].right for before, after in pairwise(row)]
    are_words = len(row) > 2 and all(" " not in box[0].text for box in row)
    return are_words and max(gaps) - min(gaps) < 1 and max(gaps) < 2.5 * row[0][0].size


def _is_stretched_prose(rows: list[list[Box]]) -> bool:
    """Justified lines have wide gaps too, but the same between all their words, and seldom one under another."""
    is_ragged = len(_columns(rows)) > max(map(len, rows)) + 1 or len({len(row) for row in rows}) == len(rows)
    return is_ragged or all(map(_is_justified, rows))


def with_tables(runs: Sequence[Run]) -> Iterator[Run | Table]:
    """The runs, with a table in the place of those that make it up."""
    start = 0
    while start < len(runs):
        rows = _rows_at(runs, start)
        if len(rows) > 1 and not _is_stretched_prose(rows):
            yield _table(rows)
            start += sum(len(box) for row in rows for box in row)
        else:
            count = sum(map(len, rows[0])) if rows and _is_justified(rows[0]) else 1
            yield from runs[start : start + count]
            start += count
