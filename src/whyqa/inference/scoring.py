"""The model's logits for choices whose knowledge has been retrieved."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from scipy.special import logsumexp, softmax

from ..data.features.columns import question_columns
from ..data.io.cells import Row
from ..data.processor import Processor
from ..data.questions.choices import first_equal
from ..data.retrieval.hits import ChoiceHits
from ..modeling.base import KnowledgeModel
from ..modeling.chain_score import EVEN_GUESS


class Job(NamedTuple):
    """Choices of one question to score."""

    row: Row  # their text and knowledge columns
    question_ids: list[int]


class Scored(NamedTuple):
    logits: np.ndarray  # (choices,)
    source_weights: np.ndarray | None  # (choices, sources)
    reading_scores: np.ndarray | None  # (choices, readings)

    def logits_with(self, guess: np.ndarray | None) -> np.ndarray:
        """The reader's guess g takes the place of the chain score's even one: log(¼ + Σ e^z) becomes log(g + Σ e^z)."""
        if guess is None:
            return self.logits
        readings = -np.inf if self.reading_scores is None else logsumexp(self.reading_scores, axis=1)
        with_guess = np.logaddexp(readings, np.log(guess.clip(min=1e-12)))
        return np.asarray(self.logits - np.logaddexp(readings, EVEN_GUESS) + with_guess)


def probabilities(choices: Sequence[str], logits: np.ndarray) -> np.ndarray:
    """Equal choices are one answer: the first has the probability of them all."""
    return np.bincount([first_equal(choices, place) for place in range(len(logits))], softmax(logits), len(logits))


@dataclass(frozen=True)
class Scorer:
    model: KnowledgeModel
    processor: Processor
    batch_size: int

    def row(self, choices: Sequence[str], by_choice: Sequence[ChoiceHits], only: Sequence[int] | None = None) -> Row:
        """Of all the choices, or only of those at these places."""
        settings, columns = self.processor.retriever.settings, self.processor.columns
        listed = choices if only is None else [choices[place] for place in only]
        return {"choices": listed, **question_columns(by_choice, settings, columns, only)}

    @torch.inference_mode()
    def __call__(self, jobs: Sequence[Job]) -> list[Scored]:
        # A question's jobs stay together, so that the texts that they share are encoded once.
        order = sorted(range(len(jobs)), key=lambda place: len(jobs[place].question_ids))
        results: dict[int, Scored] = {}
        for start in range(0, len(order), self.batch_size):
            batch = {place: jobs[place] for place in order[start : start + self.batch_size]}
            arrays = self.processor.arrays(*zip(*batch.values(), strict=True))
            output = self.model(**{name: torch.as_tensor(a, device=self.model.device) for name, a in arrays.items()})
            parts = [
                None if output.get(name) is None else output[name].cpu().double().numpy() for name in Scored._fields
            ]
            for row, (place, job) in enumerate(batch.items()):
                size = len(job.row["choices"])
                results[place] = Scored._make(None if part is None else part[row, :size] for part in parts)
        return [results[place] for place in range(len(jobs))]
