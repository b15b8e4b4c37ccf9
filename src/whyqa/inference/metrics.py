"""Accuracy with its interval, as an `evaluate` metric that works offline."""

from collections.abc import Sequence
from typing import TypedDict

import datasets
import evaluate
from scipy.stats import binomtest


class Measured(TypedDict):
    n: int
    accuracy: float
    interval: list[float]


def accuracy_of(marks: Sequence[bool]) -> Measured:
    """`marks` say whether each answer is right."""
    interval = binomtest(sum(marks), len(marks)).proportion_ci(method="wilson")
    return {"n": len(marks), "accuracy": sum(marks) / len(marks), "interval": [float(end) for end in interval]}


class Accuracy(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="The share of right answers, with Wilson's 95% interval.",
            citation="",
            features=datasets.Features(predictions=datasets.Value("int64"), references=datasets.Value("int64")),
        )

    def _compute(self, predictions: list[int], references: list[int]) -> Measured:
        return accuracy_of([predicted == label for predicted, label in zip(predictions, references, strict=True)])


def accuracy(predictions: Sequence[int], labels: Sequence[int]) -> Measured:
    return Accuracy(keep_in_memory=True).compute(predictions=predictions, references=labels)
