"""A quiz typed as text: a question, a line for each choice, and perhaps the answer. Moodle calls this Aiken."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from ..io.cells import Row
from ..io.errors import InputError
from ..io.files import reading_text

_CHOICE = re.compile(r"(\*?)\s*\(?([A-Za-z])[.)]\s+(\S.*)")
_ANSWER = re.compile(r"(?:(?:correct|right)\s+)?(?:answer|ans|correct)\s*[:=-]\s*(.*)", re.IGNORECASE)
_NUMBER = re.compile(r"^(?:Q(?:uestion)?\s*\d*[.):]|\d+[.)])\s+", re.IGNORECASE)


def holds_blocks(path: Path) -> bool:
    with reading_text(path) as file:
        found = [_CHOICE.fullmatch(line.strip()) for line in islice(filter(str.strip, file), 200)]
    return "ab" in "".join(match[2].lower() if match else " " for match in found)


def holds_only_blocks(path: Path) -> bool:
    """Whether the whole file is such a quiz, and not prose with a lettered list."""
    try:
        records = [record for _, record in block_records(path)] if holds_blocks(path) else []
    except InputError:
        return False
    return any(record["answer"] or record["question"].endswith("?") for record in records)


def _start_question(paragraphs: list[list[tuple[int, str]]], is_first: bool) -> tuple[int, dict[str, Any]]:
    """The last paragraph asks. Earlier ones are its context, but for the file's title."""
    *earlier, asking = paragraphs
    numbered = next((place for place, (_, line) in enumerate(asking) if _NUMBER.match(line)), 0)
    above = [line for paragraph in (*earlier, asking[:numbered]) for _, line in paragraph]
    context = [line for line in above if not is_first or line.endswith((".", "?", "!")) or len(line) > 80]
    question = _NUMBER.sub("", " ".join(line for _, line in asking[numbered:]))
    return asking[numbered][0], {"context": " ".join(context), "question": question, "choices": [], "answer": None}


def block_records(path: Path) -> Iterator[tuple[int, Row]]:
    """Each question, by the line on which it starts."""
    paragraphs: list[list[tuple[int, str]]] = [[]]
    start, record = 0, dict[str, Any]()
    with reading_text(path) as file:
        for number, line in enumerate(map(str.strip, file), start=1):
            choice, answer, has_text = _CHOICE.fullmatch(line), _ANSWER.fullmatch(line), any(paragraphs)
            if choice and choice[2] in "Aa" and has_text:
                yield from [(start, record)] if record else []
                start, record = _start_question(list(filter(None, paragraphs)), is_first=not record)
                paragraphs, has_text = [[]], False
            is_open = record and not has_text and not record.get("is_closed")
            if choice and is_open and choice[2].lower() == chr(ord("a") + len(record["choices"])):
                record["choices"].append(choice[3])
                record["answer"] = choice[2] if choice[1] else record["answer"]
            elif answer and is_open:
                record |= {"answer": answer[1], "is_closed": True}
            elif answer or (choice and record and choice[2] not in "AaQ" and (is_open or has_text)):
                raise InputError(
                    f"{path}, row {number}: {line!r:.60} does not follow the choices before it. Put each choice on one "
                    "line, in the order A, B, C, and then the answer."
                )
            elif line:
                paragraphs[-1].append((number, line))
            else:
                paragraphs.append([])
    if left := next(filter(None, paragraphs), None):
        raise InputError(
            f"{path}, row {left[0][0]}: {left[0][1]!r:.60} has no choices after it. Add them or remove it."
        )
    yield start, record
