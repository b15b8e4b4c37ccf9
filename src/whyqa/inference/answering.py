"""The one inference path, behind the pipeline and every command."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from itertools import chain, islice

import numpy as np

from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.processor import Processor
from ..data.questions.choices import first_equal
from ..data.questions.record import Question, make_question
from ..data.retrieval.hits import ChoiceHits
from ..modeling.base import KnowledgeModel
from ..modeling.memory import remembering
from ..outputs import Answer
from .cases import Case
from .evidence import add_evidence
from .scoring import Job, Scored, Scorer, probabilities
from .support import NO_THRESHOLD, measure_support

_WINDOW = 8  # batches that are sorted by length together


class Answerer:
    """Answers question records in batches, in their order, and measures the evidence. Threads may share one."""

    def __init__(self, model: KnowledgeModel, processor: Processor, batch_size: int = 32) -> None:
        if batch_size < 1:
            raise InputError(f"batch_size must be at least 1, found {batch_size}.")
        self.model, self.batch_size = model.eval(), batch_size
        self.processor = processor.with_inputs(model.config.inputs)
        self.processor.require_sources_read()
        self.scorer = Scorer(self.model, self.processor, batch_size)

    def __call__(self, questions: Iterable[Row], evidence: bool = True) -> Iterator[Answer]:
        """Without `evidence`, an answer's `evidence` is empty and its `supported` is None."""
        return (best for [best] in self.ranked(questions, evidence, top_k=1))

    def ranked(self, questions: Iterable[Row], evidence: bool, top_k: int) -> Iterator[list[Answer]]:
        """Each question's `top_k` likeliest answers, each with its own evidence."""
        processor, remaining = self.processor, iter(questions)
        # Under a shuffled control, the sources' facts are not the ones that the model read.
        is_control = processor.shuffle_knowledge or processor.retriever.settings.shuffle_relations
        while window := [make_question(question) for question in islice(remaining, self.batch_size * _WINDOW)]:
            with remembering() if evidence or self.model.config.chain_score else nullcontext():
                cases = self.cases(window, processor.retriever.search(window), top_k)
                if evidence and not is_control:
                    add_evidence(self.scorer, list(chain(*cases)))
                    self._flag(list(chain(*cases)))
            yield from ([case.answer for case in own] for own in cases)

    def cases(
        self, questions: Sequence[Question], found: Sequence[list[ChoiceHits]], top_k: int = 1
    ) -> list[list[Case]]:
        """The answers that this retrieval gives, as yet without evidence."""
        rows = map(self.scorer.row, (question["choices"] for question in questions), found, strict=True)
        jobs = list(map(Job, rows, self.processor.cut_questions(questions), strict=True))
        return [
            [Case(job, question, hits, scored, answer) for answer in islice(self._answers(question, scored), top_k)]
            for job, question, hits, scored in zip(jobs, questions, found, self.scorer(jobs), strict=True)
        ]

    def _flag(self, cases: Sequence[Case]) -> None:
        if (threshold := self.model.config.support_threshold) is None:
            for case in cases:
                case.answer["supported"], case.answer["support_note"] = False, NO_THRESHOLD
            return
        for case, support in zip(cases, measure_support(self.scorer, cases), strict=True):
            case.answer["supported"] = support >= threshold

    def _answers(self, question: Question, scored: Scored) -> Iterator[Answer]:
        scores = probabilities(question["choices"], scored.logits)
        for index in np.argsort(-scores, kind="stable").tolist():
            if first_equal(question["choices"], index) == index:
                yield self._answer(question, scored, scores.tolist(), index)

    def _answer(self, question: Question, scored: Scored, scores: list[float], index: int) -> Answer:
        answer = Answer(answer=question["choices"][index], index=index, scores=scores, supported=None, evidence=[])
        if question["label"] is not None:
            answer = {"label": question["label"], **answer}
        if question["id"] is not None:
            answer = {"id": question["id"], **answer}
        if scored.source_weights is not None:
            weights = answer["source_weights"] = {}
            for source, weight in zip(self.processor.retriever.sources, scored.source_weights[index], strict=False):
                name = source.name
                while name in weights:
                    name += "'"
                weights[name] = float(weight)
        return answer
