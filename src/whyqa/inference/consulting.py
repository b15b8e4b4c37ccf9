"""Asks the reader a question that the tables do not settle, and then whether the text really says so."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from scipy.special import expit, softmax

from ..data.questions.record import Question
from ..data.retrieval.excerpts import Excerpts, as_text
from ..data.retrieval.library import Excerpt
from ..data.retrieval.retriever import Retriever
from ..modeling.selection import SourceSelector
from .reader import load_reader

# Fitted on dev handbooks, as docs/reader.md describes.
_THRESHOLDS = {"google/flan-t5-base": 0.6, "google/flan-t5-large": 0.5}
_MOST_WEIGHT = 100  # of the reader's choice, where the null reading has 1
_CHOOSE = "{text}\n\nQuestion: {question}\nOPTIONS:\n{options}Answer:"
_NOT_STATED = "unanswerable"
_CHECK = (
    'Read this and answer the question. If the question is unanswerable, say "unanswerable".\n\n{text}\n\n{question}'
)


class Opinion(NamedTuple):
    """What the reader makes of some excerpts."""

    chances: np.ndarray  # (choices,)
    stated: float  # the chance that the text states the likeliest choice
    read: list[Excerpt]  # from the one that is likeliest to state it

    @property
    def guess(self) -> np.ndarray:
        """Each choice's share of the null reading, whose weight grows with the odds that the text tells."""
        return self.chances / max(1 - self.stated, 1 / _MOST_WEIGHT)


def reader_threshold(retriever: Retriever) -> float | None:
    return retriever.settings.reader_threshold or _THRESHOLDS.get(retriever.settings.reader)


class Consultation:
    """One question's. `facts` are those of the tables' best reading, as text, if they have one."""

    def __init__(self, retriever: Retriever, question: Question, facts: str, device: torch.device) -> None:
        self.question, self.facts, self.excerpts = question, facts, Excerpts(retriever.library, question)
        reader = retriever.stored_reader or retriever.settings.reader
        self._read = cache(lambda prompt, answers: load_reader(reader, device)(prompt, answers))

    def _selects_text(self, excerpts: Sequence[Excerpt]) -> bool:
        """By AKS's hard selector, which has no weights: the source whose vector is nearer to the question's."""
        texts = [self.question["question"], self.facts, as_text(excerpts)]
        context, sources = torch.from_numpy(self.excerpts.library.encoder(texts))[None].split([1, 2], dim=1)
        selector = SourceSelector(sources.shape[-1], is_hard=True, null_source=False, printed_sigmoid=False)
        return bool(selector(context[:, 0], sources, sources, torch.tensor([[True, bool(excerpts)]]))[0, 1])

    def _chances(self, excerpts: Sequence[Excerpt]) -> np.ndarray:
        choices = self.question["choices"]
        options = "".join(f"- {choice}\n" for choice in choices)
        prompt = _CHOOSE.format(text=as_text(excerpts), question=self.question["question"], options=options)
        return np.asarray(softmax(self._read(prompt.lstrip(), tuple(choices)).totals))

    def _stated(self, excerpts: Sequence[Excerpt], choice: int) -> float:
        """(1 − u) · a / (a + u), with u = P("unanswerable") and a = the choice's likelihood per token.

        The choices are hidden, so their wording cannot give the answer away.
        """
        prompt = _CHECK.format(text=as_text(excerpts), question=self.question["question"])
        totals, lengths = self._read(prompt, (self.question["choices"][choice], _NOT_STATED))
        return float(-np.expm1(totals[1]) * expit(totals[0] / lengths[0] - totals[1]))

    def opinion(self, removed: Sequence[int] = ()) -> Opinion | None:
        """As if the text had never held the `removed` passages. None where the tables are the better source."""
        excerpts = self.excerpts.chosen(removed)
        if self.facts and not self._selects_text(excerpts):
            return None
        chances = self._chances(excerpts)
        nearest = self.excerpts.nearest(excerpts, best := int(chances.argmax()), removed)
        can_state = nearest and not self.excerpts.may_be_order(nearest[0])
        return Opinion(chances, self._stated(nearest[:1], best) if can_state else 0.0, nearest)
