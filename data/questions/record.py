"""The one question record: id, context, question, choices and label."""

from collections.abc import Mapping
from numbers import Integral
from typing import TypedDict

import pyarrow as pa

from ..io.cells import Row, cell_text
from ..io.errors import InputError
from .choices import first_equal, lettered_choices

MAX_CHOICES = 64
MAX_QUESTION_LENGTH = 50_000  # characters, with the context
MAX_CHOICE_LENGTH = 2_000


class Question(TypedDict):
    id: str | None
    context: str
    question: str
    choices: list[str]
    label: int | None  # from 0


QUESTION_SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "context": pa.string(),
        "question": pa.string(),
        "choices": pa.list_(pa.string()),
        "label": pa.int64(),
    }
)


def full_text(question: Row) -> str:
    return f"{question.get('context') or ''} {question['question']}".strip()


def _text(value: object, what: str) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise InputError(f"expected {what} as text, found {value!r:.60}")
    text = cell_text(value)
    if not text.isascii() and any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError(f"{what} holds half of a Unicode character: {text!a:.60}")
    return text


def make_question(fields: object) -> Question:
    """A checked record from a mapping with `question` and `choices`, and perhaps `id`, `context` and `label`."""
    if isinstance(fields, Mapping) and "question_stem" in fields:  # as the Hub has OpenBookQA
        fields = {"question": fields["question_stem"], **fields}
    if not isinstance(fields, Mapping) or "question" not in fields or "choices" not in fields:
        raise InputError(f"expected a dict with the keys question and choices, found {fields!r:.80}")
    context, question = _text(fields.get("context"), "the context"), _text(fields["question"], "the question")
    if not question:
        raise InputError("the question is empty")
    if (length := len(context) + len(question)) > MAX_QUESTION_LENGTH:
        raise InputError(f"the question has {length:,} characters, and the limit is {MAX_QUESTION_LENGTH:,}")
    letters, listed = lettered_choices(fields["choices"])
    if not 2 <= len(listed) <= MAX_CHOICES:
        raise InputError(f"expected 2 to {MAX_CHOICES} choices, found {len(listed)}")
    choices = [_text(choice, "a choice") for choice in listed]
    for place, choice in enumerate(choices, start=1):
        if not 0 < len(choice) <= MAX_CHOICE_LENGTH:
            raise InputError(f"choice {place} has {len(choice):,} characters; expected 1 to {MAX_CHOICE_LENGTH:,}")
    label = fields.get("label")
    if isinstance(label, float | Integral):  # a DataFrame's are floats, and the Hub hides one as -1
        label = None if label == -1 or label != label else int(label) if label == int(label) else label
    if label is None and (key := cell_text(fields.get("answerKey")).lower()) in letters:
        label = letters.index(key)
    if label is not None and not (isinstance(label, Integral) and 0 <= int(label) < len(choices)):
        raise InputError(f"expected a label from 0 to {len(choices) - 1}, found {label!r:.60}")
    return {
        "id": _text(fields.get("id"), "the id") or None,
        "context": context,
        "question": question,
        "choices": choices,
        "label": None if label is None else first_equal(choices, int(label)),
    }
