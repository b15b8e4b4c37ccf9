"""The records that users get back. `docs/answers.md` explains their keys."""

from typing import NotRequired, TypedDict

from .data.retrieval.graph_hits import NamedPath


class Place(TypedDict):
    source: str
    row: int | None


class Evidence(Place):
    text: str
    effect: float
    repeats: NotRequired[list[Place]]  # where else the same fact stands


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


class Scores(TypedDict):
    n: int
    accuracy: float
    interval: list[float]
    accuracy_without_knowledge: NotRequired[float]
    accuracy_with_shuffled_knowledge: NotRequired[float]
    supported: NotRequired[float]
    accuracy_when_supported: NotRequired[float | None]
    accuracy_when_unsupported: NotRequired[float | None]


class RunScores(TypedDict, total=False):
    validation: Scores
    test: Scores
    train_questions: int
    seconds: int
    folds: list[float]  # each fold's test accuracy, where `test` pools them


class RunDescription(TypedDict):
    """What a card may say about a run. It holds none of the user's text or paths."""

    encoder: str
    benchmark: str | None
    fold: int | None
    scores: RunScores
    identity: str  # of the weights, knowledge and settings that scored so
