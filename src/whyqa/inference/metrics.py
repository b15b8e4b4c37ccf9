"""Accuracy with its interval, as an `evaluate` metric that works offline."""

from collections.abc import Sequence

import datasets
import evaluate
from scipy.stats import binomtest

from ..outputs import Scores


class Accuracy(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="The share of right answers, with Wilson's 95% interval.",
            citation="",
            features=datasets.Features(predictions=datasets.Value("int64"), references=datasets.Value("int64")),
        )

    def _compute(self, predictions: list[int], references: list[int]) -> Scores:
        right = sum(predicted == label for predicted, label in zip(predictions, references, strict=True))
        interval = binomtest(right, len(references)).proportion_ci(method="wilson")
        return {"n": len(references), "accuracy": right / len(references), "interval": [float(end) for end in interval]}


def accuracy(predictions: Sequence[int], labels: Sequence[int]) -> Scores:
    """`n`, `accuracy` and `interval`."""
    return Accuracy(keep_in_memory=True).compute(predictions=predictions, references=labels)
