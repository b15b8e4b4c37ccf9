"""Recognises where a table keeps its questions, choices and answers."""

import html
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from string import ascii_lowercase

from ..io.cells import NumberedCells, Row, cell_text
from ..io.errors import InputError
from ..io.header import bare_key, find_column, find_columns, header_key, named_column, position_names
from .choices import flagged_choice, lettered_choices, split_cell, without_marks

_QUESTION = ("question", "questionstem", "questiontext", "stem", "prompt", "query", "q", "sent1", "ctx", "goal", "text")
_CONTEXT = ("context", "passage", "story", "article", "paragraph")
_ID = ("id", "qid", "questionid", "uid", "inputstoryid", "storyid")
_CHOICE_LIST = (
    "choices",
    "options",
    "endings",
    "candidates",
    "alternatives",
    "answeroptions",
    "answerchoices",
    "answers",
)
_ANSWER = (
    "answerkey", "answeridx", "answerindex", "answerrightending", "correctanswer", "correctoption", "correctchoice",
    "bestanswer", "rightanswer", "answer", "correct", "correctanswers", "label", "solution", "gold", "key", "cop",
    "ans", "target",
)  # fmt: skip
_CHOICE_COLUMN = re.compile(
    r"(answeroption|answerchoice|option|opt|op|choice|answer|ans|ending|alternative|sol|"
    r"(?:randomfifth)?sentencequiz|)([a-z]|\d\d?)"
)
_RIGHT = ("bestanswer", "correctanswer", "rightanswer", "correctoption", "correctchoice", "answer", "correct", "right")
_WRONG = re.compile(r"(?:(?:incorrect|wrong|false)(?:answer|option|choice)?|distract[oe]r)(?:(s)|\d*|[a-f])")
_STORY_SENTENCE = re.compile(r"inputsentence\d")


@dataclass(frozen=True)
class Columns:
    """Unrecognised columns, by name or position from 1. `answer_format` is letter, text, from0 or from1."""

    question_column: str | None = None
    choice_columns: list[str] | None = None
    answer_column: str | None = None
    context_column: str | None = None
    id_column: str | None = None
    answer_format: str | None = None

    @property
    def names(self) -> list[str]:
        id_column = None if self.id_column == "none" else self.id_column
        named = [self.question_column, self.answer_column, self.context_column, id_column, *(self.choice_columns or ())]
        return list(filter(None, named))


@dataclass(frozen=True)
class QuestionLayout:
    question: list[str]  # joined by spaces
    choices: list[str]  # one column that lists them, a column for each, or none if the question holds them
    answers: list[str]  # the columns that may hold the answer, likeliest first
    context: str | None
    id: str | None
    first_number: int | None = None  # where the layout itself says how answers are counted
    sorts_choices: bool = False  # where the right one always comes first, which would win every tie
    is_html: bool = False

    @property
    def answer(self) -> str | None:
        return next(iter(self.answers), None)

    @property
    def required(self) -> list[str]:
        return [*self.question, *self.choices[:2], *self.answers[:1]]

    def _listed(self, row: Row) -> object:
        def cell(column: str) -> object:
            value = row.get(column)
            return split_cell(cell_text(value), may_be_one=len(self.choices) > 1) if isinstance(value, str) else value

        if len(self.choices) == 1:
            return cell(self.choices[0])
        if self.answer not in self.choices:
            return [row.get(column) for column in self.choices]
        lists = [
            lettered_choices(cell(column) or [])[1] if _lists_wrong_answers(column) else [row.get(column)]
            for column in self.choices
        ]
        if not cell_text(row.get(str(self.answer))):
            raise InputError(f"{self.answer!r} is empty")
        return [choice for choice in chain(*lists) if cell_text(choice)]

    def read(self, row: Row) -> tuple[dict[str, object], list[str], str]:
        """A row's fields, the letter of each choice, and its answer as written."""
        question = row.get(self.question[0])
        if isinstance(question, Mapping):
            listed, question = question.get("choices"), question.get("stem") or question.get("text")
            listed = self._listed(row) if listed is None else listed
        else:
            question = " ".join(filter(None, (cell_text(row.get(column)) for column in self.question)))
            listed = self._listed(row)
        letters, choices = lettered_choices(listed)
        choices, answer = without_marks(choices), row.get(self.answer or "")
        answer = (
            cell_text(answer[0] if isinstance(answer, list) and len(answer) == 1 else answer) if self.answer else ""
        )
        if not answer and (flagged := flagged_choice(listed)):
            answer = flagged
        if self.is_html:
            question, answer = html.unescape(cell_text(question)), html.unescape(answer)
            choices = [html.unescape(cell_text(choice)) for choice in choices]
        if self.sorts_choices:
            choices.sort(key=lambda choice: cell_text(choice).casefold())
        fields: dict[str, object] = {"question": question, "choices": choices}
        fields |= {name: row.get(column) for name, column in (("id", self.id), ("context", self.context)) if column}
        return fields, letters[: len(choices)], str(answer)


def _lists_wrong_answers(column: str) -> bool:
    return bool((match := _WRONG.fullmatch(bare_key(column))) and match[1])


def _choice_columns(header: Sequence[str]) -> tuple[list[str], int | None]:
    """The longest run such as A, B, C or ending0, ending1, and the number that its answers count from, if it says."""
    families: dict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
    for column in header:
        if match := _CHOICE_COLUMN.fullmatch(bare_key(column)):
            prefix, mark = match.groups()
            families[prefix, mark.isdigit()][int(mark) if mark.isdigit() else ascii_lowercase.index(mark) + 1] = column
    runs = []
    for (prefix, _), columns in families.items():
        first = 0 if 0 in columns else 1
        places = [place for place in sorted(columns) if place < first + len(columns) + 2]
        if len(places) > 1 and places[0] == first:
            if len([c for c in header if bare_key(c) in map(bare_key, columns.values())]) > len(columns):
                raise InputError(f"The choice columns {list(columns.values())} have a repeated name. Check the header.")
            if places != list(range(first, first + len(places))):
                raise InputError(f"The choice columns {[columns[p] for p in places]} skip one. Check the header.")
            first_number = 0 if first == 0 else 1 if "sentencequiz" in prefix else None
            runs.append(([columns[place] for place in places], first_number))
    return max(runs, key=lambda run: len(run[0]), default=([], None))


def _layout(header: Sequence[str], named: Columns, has_named_fields: bool) -> QuestionLayout | None:
    if not all(named_column(header, name) for name in named.names):
        return None

    def columns(name: str | None, usual: Sequence[str], among: Sequence[str] = header) -> list[str]:
        return list(filter(None, [named_column(header, name)])) if name else find_columns(among, usual)

    if question := columns(named.question_column, _QUESTION)[:1]:
        question += find_columns(header, ["sent2"]) if header_key(question[0]) == "sent1" else []
    elif not (question := sorted((c for c in header if _STORY_SENTENCE.fullmatch(header_key(c))), key=header_key)):
        return None
    first_number, right = None, []
    if named.choice_columns:
        choices = [column for name in named.choice_columns for column in columns(name, ())]
    else:
        choices, first_number = _choice_columns([name for name in header if name not in question])
        choices = choices or find_columns(header, _CHOICE_LIST)[:1]
        if not choices and (wrong := [name for name in header if _WRONG.fullmatch(bare_key(name))]):
            right = columns(named.answer_column, _RIGHT)[:1]
            choices = right and right + wrong
    if not choices and not has_named_fields:
        return None
    rest = [name for name in header if name not in (*question, *choices)]
    return QuestionLayout(
        question,
        choices,
        right or columns(named.answer_column, _ANSWER, rest),
        next(iter(columns(named.context_column, _CONTEXT, rest)), None),
        next(iter(columns(named.id_column, _ID, rest)), None),
        first_number,
        sorts_choices=bool(right),
        # The Open Trivia Database, whose field this is, escapes its text as HTML.
        is_html=has_named_fields and "incorrect_answers" in choices,
    )


def _is_by_position(named: Columns) -> bool:
    return bool(named.question_column and named.choice_columns) and all(map(str.isdecimal, named.names))


def recognise(header: Sequence[str], named: Columns, has_named_fields: bool) -> QuestionLayout | None:
    """The layout of a table with this header, or None if it is not a header of questions."""
    layout = _layout(header, named, has_named_fields)
    if layout and _is_by_position(named) and not has_named_fields and not find_column(layout.question, _QUESTION):
        return None  # any row would fit
    return layout


def guess_by_position(rows: list[NumberedCells], named: Columns) -> tuple[QuestionLayout, int] | None:
    """Where every column is named by position. The first full row is a header if a short name stands for a question."""
    header = position_names(max((len(cells) for _, cells in rows), default=0))
    if not _is_by_position(named) or not (layout := _layout(header, named, has_named_fields=False)):
        return None
    for number, cells in rows:
        row = dict(zip(header, cells, strict=False))
        if all(row.get(column) for column in (*layout.question, *layout.choices[:2])):
            return layout, number + bool(re.fullmatch(r"[^\W\d]+", row[layout.question[0]]))
    return None
