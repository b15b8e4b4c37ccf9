"""Recognises where a table keeps its questions, choices and answers."""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from ..io.errors import InputError
from ..io.tables import Row, cell_text, find_column, header_key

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
    "rightanswer", "answer", "correct", "label", "solution", "gold", "key", "cop", "ans", "target",
)  # fmt: skip
_CHOICE_COLUMN = re.compile(
    r"(answeroption|answerchoice|option|opt|op|choice|answer|ans|ending|alternative|sol|"
    r"(?:randomfifth)?sentencequiz|)([a-z]|\d\d?)"
)
_STORY_SENTENCE = re.compile(r"inputsentence\d")


@dataclass(frozen=True)
class Columns:
    """Names the columns that are not recognised. `answer_format` is letter, text, from0 or from1."""

    question_column: str | None = None
    choice_columns: list[str] | None = None
    answer_column: str | None = None
    context_column: str | None = None
    id_column: str | None = None
    answer_format: str | None = None


@dataclass(frozen=True)
class QuestionLayout:
    question: list[str]  # joined by spaces
    choices: list[str]  # one column that lists them, a column for each, or none if the question holds them
    answer: str | None
    context: str | None
    id: str | None
    first_number: int | None = None  # where the layout itself says how answers are counted

    @property
    def required(self) -> list[str]:
        return [*self.question, *self.choices[:2], *([self.answer] if self.answer else [])]

    def read(self, row: Row) -> tuple[dict[str, object], list[str], str]:
        """A row's fields, the letter of each choice, and its answer as written."""
        question = row.get(self.question[0])
        if isinstance(question, Mapping):
            listed, question = question.get("choices"), question.get("stem")
        else:
            question = " ".join(filter(None, (cell_text(row.get(column)) for column in self.question)))
            cells = [row.get(column) for column in self.choices]
            listed = cells[0] if len(cells) == 1 else cells
        letters, choices = _lettered_choices(listed)
        while choices and not cell_text(choices[-1]):
            choices.pop()
        fields: dict[str, object] = {"question": question, "choices": choices}
        fields |= {name: row.get(column) for name, column in (("id", self.id), ("context", self.context)) if column}
        return fields, letters[: len(choices)], cell_text(row.get(self.answer)) if self.answer else ""


def _split_cell(cell: str) -> object:
    if cell.startswith(("[", "{")):
        for parse in (json.loads, ast.literal_eval):
            try:
                return parse(cell)
            except (ValueError, SyntaxError, TypeError, RecursionError):
                continue
    for separator in "\n|;":
        if separator in cell and not cell.startswith(("[", "{")):
            return cell.split(separator)
    raise InputError(f"expected the choices as a JSON list or separated by | or ;, found {cell!r:.60}")


def _lettered_choices(listed: object) -> tuple[list[str], list[object]]:
    if isinstance(listed, str):
        listed = _split_cell(listed.strip())
    letters: Sequence[object] = ascii_lowercase
    if isinstance(listed, Mapping) and isinstance(listed.get("text"), list):
        letters, listed = listed.get("label") or letters, listed["text"]
    elif isinstance(listed, Mapping):
        letters, listed = list(listed), list(listed.values())
    elif not isinstance(listed, list | tuple):
        raise InputError(f"expected a list of choices, found {listed!r:.60}")
    elif listed and all(isinstance(choice, Mapping) and "text" in choice for choice in listed):
        if all("label" in choice for choice in listed):
            letters = [choice["label"] for choice in listed]
        listed = [choice["text"] for choice in listed]
    return [cell_text(letter).lower() for letter in letters], list(listed)


def _choice_columns(header: Sequence[str]) -> tuple[list[str], int | None]:
    """The longest run such as A, B, C or ending0, ending1, and the number that its answers count from, if it says."""
    families: dict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
    for column in header:
        if match := _CHOICE_COLUMN.fullmatch(header_key(column)):
            prefix, mark = match.groups()
            families[prefix, mark.isdigit()][int(mark) if mark.isdigit() else ascii_lowercase.index(mark) + 1] = column
    runs = []
    for (prefix, _), columns in families.items():
        first = 0 if 0 in columns else 1
        places = [place for place in sorted(columns) if place < first + len(columns) + 2]
        if len(places) > 1 and places[0] == first:
            if len([c for c in header if header_key(c) in map(header_key, columns.values())]) > len(columns):
                raise InputError(f"The choice columns {list(columns.values())} have a repeated name. Check the header.")
            if places != list(range(first, first + len(places))):
                raise InputError(f"The choice columns {[columns[p] for p in places]} skip one. Check the header.")
            first_number = 0 if first == 0 else 1 if "sentencequiz" in prefix else None
            runs.append(([columns[place] for place in places], first_number))
    return max(runs, key=lambda run: len(run[0]), default=([], None))


def recognise(header: Sequence[str], named: Columns, has_named_fields: bool) -> QuestionLayout | None:
    """The layout of a table with this header, or None if it is not a header of questions."""
    given = [named.question_column, named.answer_column, named.context_column, named.id_column]
    if any(name and not find_column(header, [name]) for name in [*given, *(named.choice_columns or [])]):
        return None

    def column(name: str | None, usual: Sequence[str], among: Sequence[str] = header) -> str | None:
        return find_column(header, [name]) if name else find_column(among, usual)

    if found := column(named.question_column, _QUESTION):
        second_half = find_column(header, ["sent2"]) if header_key(found) == "sent1" else None
        question = [found, *([second_half] if second_half else [])]
    elif not (question := sorted((c for c in header if _STORY_SENTENCE.fullmatch(header_key(c))), key=header_key)):
        return None
    first_number = None
    if named.choice_columns:
        choices = [str(column(name, ())) for name in named.choice_columns]
    else:
        choices, first_number = _choice_columns([name for name in header if name not in question])
        if not choices and (listing := find_column(header, _CHOICE_LIST)):
            choices = [listing]
    if not choices and not has_named_fields:
        return None
    rest = [name for name in header if name not in (*question, *choices)]
    return QuestionLayout(
        question,
        choices,
        column(named.answer_column, _ANSWER, rest),
        column(named.context_column, _CONTEXT, rest),
        column(named.id_column, _ID, rest),
        first_number,
    )
