"""One self-contained HTML page on which to review a run's answers."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

import jinja2

from ..data.io.files import atomic_file
from ..data.questions.record import Question
from ..outputs import Answer, Scores
from .wording import describe_places, reading_notes

MAX_REVIEWED = 20_000


def write_review_page(
    path: Path, answered: Sequence[tuple[Question, Answer]], scores: Scores | None, expected: Mapping[int, Answer]
) -> None:
    """`scores` is None if the questions have no key. `expected` has the known answer, by each wrong one's place."""
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((files(__package__) / "templates/review.html").read_text("utf-8"))
    answers = [answer for _, answer in answered]
    # Where there is a key, a row with no answer is unanswerable, so support for any choice goes against the key.
    disputed = {
        place
        for place, answer in enumerate(answers)
        if scores and answer["supported"] and answer.get("label") != answer["index"]
    }
    shown = {
        "expected": expected,
        "disputed": disputed,
        "support_note": answers[0].get("support_note"),
        "wrong": sum(answer.get("label", answer["index"]) != answer["index"] for answer in answers),
        "unsupported": sum(answer["supported"] is False for answer in answers),
        "measured": answers[0]["supported"] is not None,
    }
    with atomic_file(path) as draft:
        template.stream(answered=answered, scores=scores, places=describe_places, notes=reading_notes, **shown).dump(
            str(draft), encoding="utf-8"
        )
