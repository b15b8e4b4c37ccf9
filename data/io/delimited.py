"""Rows of separated text, where a stray quotation mark never swallows the rows after it."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .cells import NumberedCells
from .errors import InputError
from .files import reading_text

DELIMITERS = ",;\t|"


def _swallowed_rows(lines: list[str], cells: list[str], delimiter: str) -> bool:
    """Whether a record of several lines is really several rows, between two marks that happen to pair up."""
    # In a quoted paragraph a comma or semicolon has a space after it, and between cells it seldom does.
    is_told_by_space = delimiter in ",;" and f"{delimiter} " not in lines[0].partition('"')[0]
    separator = re.escape(delimiter) + "(?! )" * is_told_by_space
    widths = {len(re.findall(separator, line)) + 1 for line in lines if line.strip()}
    is_row_like = min(widths) >= max(len(cells), 2) or (delimiter == "\t" and len(widths) == 1 and min(widths) > 2)
    return is_row_like and any(delimiter in cell and len(cell.splitlines()) > 1 for cell in cells)


def delimited_rows(path: Path, encoding: str, delimiter: str, strict: bool) -> Iterator[NumberedCells]:
    """A mark that does not quote a cell is text between tabs, where quoting is rare, and elsewhere an error."""
    with reading_text(path, newline="", encoding=encoding) as file:
        put_back: deque[str] = deque()
        taken: list[str] = []

        def lines() -> Iterator[str]:
            while line := put_back.popleft() if put_back else file.readline():
                taken.append(line)
                yield line

        number = 0
        while True:
            try:
                for cells in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True):
                    if len(taken) > 1 and _swallowed_rows(taken, cells, delimiter):
                        raise csv.Error(f"a quotation mark opens here, and takes in the next {len(taken) - 1} lines")
                    number += 1
                    taken.clear()
                    yield number, [cell.strip() for cell in cells]
                return
            except csv.Error as error:
                number += 1
                tidied = _loosely_quoted(taken[0], delimiter)
                if tidied is None and strict and delimiter != "\t":
                    raise InputError(f"{path}, row {number}: {error}. Check the row's quotation marks.") from None
                yield number, tidied or [cell.strip() for cell in taken[0].split(delimiter)]
                put_back.extendleft(reversed(taken[1:]))
                taken.clear()


def _loosely_quoted(line: str, delimiter: str) -> list[str] | None:
    """The cells of a line whose only fault is spaces after a closing mark."""
    tidied = re.sub(f'" +(?={re.escape(delimiter)}|\\s*$)', '"', line)
    with suppress(csv.Error):
        cells = next(csv.reader([tidied], delimiter=delimiter, skipinitialspace=True, strict=True))
        return [cell.strip() for cell in cells]
    return None
