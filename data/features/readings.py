"""A choice's votes as columns, and those as arrays. The model sees each reading, and never whether it holds."""

import math
import re
from collections.abc import Sequence
from itertools import chain

import numpy as np

from ..retrieval.joined import Property, Step
from ..retrieval.names import Name
from ..retrieval.reading import Vote
from ..retrieval.votes import Ballot

READING_COLUMNS = ("asked", "reading_texts", "readings", "reading_features")
# A reading is 5 codes, 2 role masks, 4 offsets into the question, and 11 texts by their place or -1.
SPANS, TEXTS, NUM_READING_FIELDS = slice(7, 11), slice(11, 22), 22
NUM_READING_FEATURES = 10
_KINDS = ("", "number", "date", "time")
_NO_NAME = Name(0, 0, (), share=0)
_CAPITAL_NEXT = re.compile(r" [A-Z\d]")


def _step_text(properties: Sequence[Property], step: Step) -> str:
    """Like every text here, it has one token of frame at each end."""
    name = properties[step >> 1].name
    return f"x {name} ?" if step & 1 else f"? {name} x"


def _texts(vote: Vote, properties: Sequence[Property]) -> list[str]:
    """The first, middle and last step; those reversed; what the rows at the two ends are; the value; the choices."""
    steps = vote.reading.chain
    placed = (steps[0], steps[1] if len(steps) > 2 else None, steps[-1])
    rows = [
        properties[step >> 1].subject * is_row
        for step, is_row in ((steps[0], ~steps[0] & 1), (steps[-1], steps[-1] & 1))
    ]
    choices = [" ".join(text.split()) for text, _ in vote.conditions]
    return [
        *("" if step is None else _step_text(properties, step ^ flip) for flip in (0, 1) for step in placed),
        *(row and f"a {row} ." for row in rows),
        vote.reading.value and f"= {vote.reading.value} .",
        *(f"> {choice} ." for choice in choices),
        *[""] * (2 - len(choices)),
    ]


def _name_features(name: Name, ballot: Ballot) -> tuple[float, ...]:
    """How fully and how well it is written, whether it looks like a whole name, and how common the thing is."""
    if name is _NO_NAME:
        return (0,) * 5
    degree = sum(fan.size for node in name.nodes for fan in ballot.walker.fans(node).values())
    is_capital = name.start > 0 and ballot.text[name.start].isupper()
    return (
        name.share,
        name.typos / 2,
        is_capital,
        bool(_CAPITAL_NEXT.match(ballot.text, name.end)),
        math.log1p(degree) / 4,
    )


def reading_cells(ballot: Ballot, votes: Sequence[Vote]) -> dict[str, str | np.ndarray]:
    places = {"": -1}
    fields: list[int] = []
    features: list[float] = []
    described: dict[Name, tuple[float, ...]] = {}
    for vote in votes:
        reading = vote.reading
        names = reading.target or _NO_NAME, reading.subject or _NO_NAME
        directions = sum((step & 1) << place for place, step in enumerate(reading.chain)) + (1 << len(reading.chain))
        fields += reading.ask, reading.gives, _KINDS.index(reading.kind), reading.is_negated, directions
        fields += [*(roles for _, roles in vote.conditions), 0, 0][:2]
        fields += chain.from_iterable(name[:2] for name in names)
        fields += [places.setdefault(text, len(places) - 1) for text in _texts(vote, ballot.walker.graphs.properties)]
        for name in names:
            features += described.get(name) or described.setdefault(name, _name_features(name, ballot))
    return {
        "asked": ballot.text,
        "reading_texts": "\n".join(list(places)[1:]),
        "readings": np.array(fields, np.int32),
        "reading_features": np.array(features, np.float32),
    }


def placed_readings(cell: Sequence[int], text_places: list[int], token_ends: np.ndarray) -> np.ndarray:
    """With texts by their place in a batch, and spans in tokens. `token_ends` are offsets into the question."""
    readings = np.array(cell, np.int64).reshape(-1, NUM_READING_FIELDS)
    readings[:, TEXTS] = np.array([*text_places, -1])[readings[:, TEXTS]]
    readings[:, SPANS] = token_ends.searchsorted(readings[:, SPANS], "right")
    return readings.ravel()
