"""The records that users get back. `docs/answers.md` explains their keys."""

from typing import NotRequired, TypedDict

from .data.knowledge.index import Place
from .data.retrieval.graph_hits import NamedPath


class Evidence(Place):
    text: str
    effect: float
    repeats: NotRequired[list[Place]]  # where else the same fact stands


class Disagreement(Place):
    choice: str  # that this source gives
    text: str


class TakenFor(TypedDict):
    written: str  # a name that was misspelt or shortened
    name: str


class Answer(TypedDict):
    id: NotRequired[str]
    label: NotRequired[int]
    answer: str
    index: int
    scores: list[float]
    supported: bool | None
    evidence: list[Evidence]
    paths: NotRequired[list[NamedPath]]
    source_weights: NotRequired[dict[str, float]]
    disagreements: NotRequired[list[Disagreement]]
    passed_over: NotRequired[list[Place]]  # passages that give orders to a language model
    taken_for: NotRequired[list[TakenFor]]
    reading: NotRequired[str]  # one line on how the question was read
    support_note: NotRequired[str]  # why this model never says "supported"


class Scores(TypedDict):
    """All but `unanswerable` and `left_unsupported` are over the answerable questions. A share of none is None."""

    n: int
    accuracy: float | None
    interval: list[float] | None
    accuracy_without_knowledge: NotRequired[float | None]
    accuracy_with_shuffled_knowledge: NotRequired[float | None]
    supported: NotRequired[float | None]
    accuracy_when_supported: NotRequired[float | None]
    accuracy_when_unsupported: NotRequired[float | None]
    unanswerable: NotRequired[int]
    left_unsupported: NotRequired[float | None]
    support_note: NotRequired[str]
    made_from_facts: NotRequired[bool]  # the questions were, so the score says little about real ones
    by: NotRequired[dict[str, Scores]]


class RunScores(TypedDict, total=False):
    validation: Scores
    test: Scores
    train_questions: int
    seconds: int
    started_from: str  # a trained model
    unchanged: bool  # training did no better than that model, so its weights were kept
    folds: list[float]  # each fold's test accuracy, where `test` pools them


class RunDescription(TypedDict):
    """What a card may say about a run. It holds none of the user's text or paths."""

    encoder: str
    benchmark: str | None
    fold: int | None
    scores: RunScores
    identity: str  # of the weights, knowledge and settings that scored so
