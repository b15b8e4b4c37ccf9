"""Recognises quizzes and answer files, which would give the key away if they became knowledge."""

from collections.abc import Sequence

from ..io.cells import NumberedCells
from ..io.errors import InputError
from ..io.header import find_column, find_columns
from ..io.tables import HEADER_SEARCH_ROWS
from ..questions.layouts import Columns, recognise

_ANSWER_FILE = ("answer", "supported", "evidence")


def _is_quiz_header(cells: Sequence[str], has_named_fields: bool) -> bool:
    if len(find_columns(cells, _ANSWER_FILE)) == len(_ANSWER_FILE):
        return True
    if has_named_fields and sum(cell.lower().startswith("question ") for cell in cells) > 1:  # its parts are nested
        return True
    try:
        layout = recognise(cells, Columns(), has_named_fields)
    except InputError:  # choice columns with a fault
        return True
    return bool(layout and (layout.choices or find_column(layout.question, ["question"])))


def has_answer_key(header: Sequence[str]) -> bool:
    """Whether it heads questions with choices and answers. Questions with only their answers may be a list of FAQs."""
    try:
        layout = recognise(header, Columns(), False)
    except InputError:  # choice columns with a fault
        return False
    return bool(layout and layout.choices and layout.answer)


def has_quiz_header(rows: Sequence[NumberedCells], has_named_fields: bool = False) -> bool:
    searched = rows[: 1 if has_named_fields else HEADER_SEARCH_ROWS]
    return any(_is_quiz_header(cells, has_named_fields) for _, cells in searched)


def asks_questions(rows: Sequence[NumberedCells]) -> bool:
    """Whether most rows have a question, as a quiz does whatever its header."""
    asking = sum(any(cell.endswith(("?", "？")) and cell.count(" ") > 1 for cell in cells) for _, cells in rows)
    return 2 * asking >= len(rows) > 0
