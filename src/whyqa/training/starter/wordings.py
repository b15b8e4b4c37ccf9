"""The wordings that a workplace's questions are drawn from: its own, and frames that fit any table."""

import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from .workplace import Step, Workplace

_MAX_STEPS = 3
# The frames for each sort of column, each with the kind of question that it makes and whether it starts from a value.
_FOR_ANY = {"ask": "ask", "ask-back": "ask"}
_FOR_NAMES = {"not": "not", "not-back": "not", "check": "check", "check-not": "check-not", "count": "count"}
_FOR_NAMES |= {"is-a": "is-a", "is-not-a": "is-not-a"}
_FOR_FLAGS = {"check-flag": "check", "has": "has", "lacks": "lacks", "count-flag": "count-flag"}
_FOR_DATES = {"latest": "most", "earliest": "least", "after": "over", "before": "under", "check": "check"}
_FOR_NUMBERS = {
    name: name
    for name in """most least over under at-least at-most check check-over check-under check-more check-less top-value
    bottom-value count-over count-under not-back""".split()
} | {"not-back": "not"}
_BACKWARD = ("ask-back", "not-back", "count")


class Wording(NamedTuple):
    kind: str
    steps: list[Step]
    text: str
    value: str = ""  # that it describes in other words


@cache
def frames() -> dict[str, list[str]]:
    listed = yaml.safe_load(Path(__file__).with_name("frames.yaml").read_text(encoding="utf-8"))
    return {name: lines.strip().splitlines() for name, lines in listed.items()}


def own_wordings(place: Workplace) -> list[Wording]:
    found = []
    for key, lines in place.description.questions.items():
        kind, _, rest = key.partition(" ")
        path, _, value = rest.partition(" = ")
        steps = [Step(step.lstrip("~"), step.startswith("~")) for step in path.split(" > ")]
        found += [Wording(kind, steps, line, value) for line in lines.strip().splitlines()]
    return found


def _noun(place: Workplace, column: str, rng: random.Random) -> str:
    header = place.headers[column].partition(" (")[0].replace("_", " ").lower()
    return rng.choice([*place.columns[column].called, *[header] * (rng.random() < 0.6)] or [header])


def framed_wording(place: Workplace, rng: random.Random) -> Wording:
    column = rng.choice(list(place.columns))
    sort = place.sort_of(Step(column))
    special = {"yesno": _FOR_FLAGS, "number": _FOR_NUMBERS, "date": _FOR_DATES, "time": _FOR_DATES}.get(
        sort, _FOR_NAMES
    )
    frame, kind = rng.choice(list((special if sort == "yesno" or rng.random() < 0.6 else _FOR_ANY).items()))
    text = rng.choice(frames()[frame]).replace("{c}", _noun(place, column, rng))
    text = text.replace("{row}", place.owners[column].lower())
    is_backward = frame in _BACKWARD
    return Wording(kind, [Step(column, is_backward)], text.replace("{y}", "{x}") if is_backward else text)


def kinship_wording(place: Workplace, rng: random.Random) -> Wording | None:
    """Nouns in a row, where a table refers to itself and only their order tells the chains apart."""
    if not (loops := [c for c in place.columns if place.table_of(Step(c)) == place.owners[c]]):
        return None
    table = place.owners[rng.choice(loops)]
    column = rng.choice([c for c in [*place.columns, *loops] if place.owners[c] == table and place.columns[c].called])
    noun = rng.choice(place.columns[column].called)
    text = rng.choice([f"the {noun} of {{x}}", f"{{x}}'s {noun}"])
    asked = rng.choice([f"{rng.choice(['What is', 'Who is', 'Name', ''])} {text}?".strip(), *[""] * 2])
    own = [w for w in own_wordings(place) if w.kind == "ask" and w.steps == [Step(column)]]
    wording = Wording("ask", [Step(column)], asked) if asked or not own else rng.choice(own)
    return nested(place, wording, rng, rng.choice([1, 1, 2, 2]), forward_share=0.95) if wording.text else None


def nested(place: Workplace, wording: Wording, rng: random.Random, depth: int, forward_share: float = 0.5) -> Wording:
    """With {x} reached by further steps: "the skipper of {x}", or "the boat whose skipper is {x}"."""
    steps, phrase = list(wording.steps), "{x}"
    for _ in range(min(depth, _MAX_STEPS - len(steps))):
        table, is_backward = place.table_of(steps[0].flipped), rng.random() > forward_share
        leading = [Step(name, is_backward) for name, column in place.columns.items() if column.called]
        if not table or not (leading := [step for step in leading if place.table_of(step) == table]):
            break
        steps.insert(0, rng.choice(leading))
        noun, row = rng.choice(place.columns[steps[0].column].called), table.lower()
        if is_backward:
            forms = [
                f"the {row} whose {noun} is {{x}}",
                f"the {row} with {noun} {{x}}",
                f"{{x}}'s {row}",
                f"the {{x}} {row}",
            ]
            forms = forms[: 2 if place.table_of(steps[0].flipped) == table else 4]
        else:
            # After "X's", only another possessive reads in one way.
            forms = [f"{{x}}'s {noun}", f"the {noun} of {{x}}"][
                : 1 if "{x}'s" in wording.text.replace("{x}", phrase) else 2
            ]
        phrase = phrase.replace("{x}", rng.choice(forms))
    return wording._replace(steps=steps, text=wording.text.replace("{x}", phrase))
