"""How scores and answers read in a terminal."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import cast

from ..data.knowledge.index import Place
from ..outputs import Answer, Evidence, Scores

_SHARES = {
    "accuracy_without_knowledge": "without knowledge",
    "accuracy_with_shuffled_knowledge": "with shuffled knowledge",
    "supported": "supported answers",
    "accuracy_when_supported": "accuracy when supported",
    "accuracy_when_unsupported": "accuracy when unsupported",
}
_HEADINGS = {
    "n": ("", "questions"),
    "accuracy": ("", "accuracy"),
    "interval": ("95%", "interval"),
    "accuracy_without_knowledge": ("without", "knowledge"),
    "accuracy_with_shuffled_knowledge": ("shuffled", "knowledge"),
    "supported": ("", "supported"),
    "accuracy_when_supported": ("right when", "supported"),
    "accuracy_when_unsupported": ("right when", "unsupported"),
    "unanswerable": ("", "unanswerable"),
    "left_unsupported": ("left", "unsupported"),
}
_LONGEST_NAME = 40


def printable(text: str) -> str:
    """A user's text cannot move the cursor or recolour the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def _figure(value: object) -> str:
    if isinstance(value, list):
        return "{:.0%}-{:.0%}".format(*value)
    return "-" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:.1%}"


def _table(by: Mapping[str, Scores]) -> list[str]:
    names = [printable(name) or "(blank)" for name in by]
    names = [name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..." for name in names]
    columns = [[name.ljust(max(map(len, names))) for name in ("", "", *names)]]
    for key, heading in _HEADINGS.items():
        values = [scores.get(key) for scores in by.values()]
        if any(value is not None for value in values):
            cells = [*heading, *map(_figure, values)]
            columns.append([cell.rjust(max(map(len, cells))) for cell in cells])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def describe_scores(scores: Scores) -> str:
    lines = []
    if scores["interval"]:
        interval = "95% interval {:.1%} to {:.1%}".format(*scores["interval"])
        lines.append(f"accuracy {scores['accuracy']:.1%} on {scores['n']:,} questions ({interval})")
    lines += [f"  {words}: {share:.1%}" for key, words in _SHARES.items() if (share := scores.get(key)) is not None]
    if count := scores.get("unanswerable"):
        left = "" if (share := scores["left_unsupported"]) is None else f", {share:.1%} left unsupported"
        lines.append(f"{count:,} unanswerable question{'s' * (count > 1)} (no answer is given){left}")
    if note := scores.get("support_note"):
        lines.append(printable(note))
    if by := scores.get("by"):
        lines += ["", *_table(by)]
    return "\n".join(lines)


def describe_places(fact: Place) -> str:
    """Such as "facts.csv, rows 4, 9; stock.xlsx, sheet Stock, row 4, column Price; rules.pdf, page 2, under Fees"."""
    numbers_in: dict[tuple[str, str | None, str, str | None, str | None], list[str]] = defaultdict(list)
    for place in (fact, *cast(Evidence, fact).get("repeats", ())):
        unit = "page" if "page" in place else "line" if "heading" in place else "row"
        number = place.get("page", place["row"])
        key = place["source"], place.get("sheet"), unit, place.get("column"), place.get("heading")
        numbers_in[key] += [str(number)] if number else []
    described = []
    for (source, sheet, unit, column, heading), numbers in numbers_in.items():
        parts = {
            "sheet": sheet,
            unit + "s" * (len(numbers) > 1): ", ".join(numbers),
            "column": column,
            "under": heading,
        }
        described.append(", ".join([source, *(f"{kind} {name}" for kind, name in parts.items() if name)]))
    return "; ".join(described)


def reading_notes(answer: Answer) -> list[str]:
    """How the question and its names were understood, and where the sources disagree."""
    notes = [f"Read as: {answer['reading']}"] if answer.get("reading") else []
    notes += [
        f"Another source gives {other['choice']}: {other['text']}  [{describe_places(other)}]"
        for other in answer.get("disagreements", ())
    ]
    notes += [
        f"Not read, as it gives orders to a language model: {describe_places(place)}"
        for place in answer.get("passed_over", ())
    ]
    return notes + ['Took "{written}" for "{name}"'.format(**taken) for taken in answer.get("taken_for", ())]


def describe_answer(answer: Answer) -> str:
    flag = None if answer.get("support_note") else answer["supported"]  # such a model's "no" says nothing of the facts
    support = {True: ", supported", False: ", not supported by the knowledge", None: ""}[flag]
    lines = [f"{answer['answer']} ({answer['scores'][answer['index']]:.0%}{support})"]
    for fact in answer["evidence"]:
        lines.append(f"  {fact['effect']:+z.2f}  {fact['text']}  [{describe_places(fact)}]")
    lines += [f"  {note}" for note in (*reading_notes(answer), answer.get("support_note")) if note]
    if weights := answer.get("source_weights"):
        lines.append("  source weights: " + ", ".join(f"{name} {weight:.2f}" for name, weight in weights.items()))
    return "\n".join(map(printable, lines))


def markdown_text(value: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|#!])", r"\\\1", " ".join(str(value).split()))
