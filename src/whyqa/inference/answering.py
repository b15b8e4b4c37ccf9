"""The one inference path, behind the pipeline and every command."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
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
from .consulting import Consultation, reader_threshold
from .disagreements import add_disagreements
from .evidence import add_evidence
from .readings import cited_facts
from .scoring import Job, Scored, Scorer, probabilities
from .support import NO_READER_THRESHOLD, NO_THRESHOLD, measure_support, reading_chances, text_support
from .text_evidence import add_text_evidence, source_weights

_WINDOW = 8  # batches that are sorted by length together
_SETTLED = 0.6  # the chance that a question is about the tables, from which the reader is not asked


def _stated_facts(case: Case) -> str:
    found, vote = case.by_choice[case.answer["index"]], case.best_vote(case.answer["index"])
    return " ".join(source.sentence(fact) for source, fact in cited_facts(vote, found)) if vote else ""


class Answerer:
    """Answers question records in batches, in their order, and measures the evidence. Threads may share one."""

    def __init__(
        self, model: KnowledgeModel, processor: Processor, batch_size: int = 32, always_read: bool = False
    ) -> None:
        """With `always_read`, a reader answers from memory where there is no text."""
        if batch_size < 1:
            raise InputError(f"batch_size must be at least 1, found {batch_size}.")
        self.model, self.batch_size = model.eval(), batch_size
        self.processor = processor.with_inputs(model.config.inputs)
        self.processor.require_sources_read()
        self.scorer, self.always_read = Scorer(self.model, self.processor, batch_size), always_read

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
                if not is_control:
                    cases = [self._with_reader(own) for own in cases]
                    if evidence:
                        self._explain(list(chain(*cases)))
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

    def _with_reader(self, cases: list[Case]) -> list[Case]:
        """One question's answers, ranked anew by the reader, unless there is no text or the tables settle it."""
        first, retriever = cases[0], self.processor.retriever
        has_text = retriever.library.sources or first.question["context"] or self.always_read
        if not retriever.settings.has_reader or not has_text:
            return cases
        if 1 - reading_chances(first)[1] < _SETTLED:
            consultation = Consultation(retriever, first.question, _stated_facts(first), self.model.device)
            if opinion := consultation.opinion():
                answers = islice(self._answers(first.question, first.scored, opinion.guess), len(cases))
                cases = [replace(first, answer=own, consultation=consultation, opinion=opinion) for own in answers]
            for case in cases if consultation.excerpts.orders else ():
                case.answer["passed_over"] = [order.places[0] for order in consultation.excerpts.orders]
        for case in cases:
            case.answer.setdefault("source_weights", source_weights(case))
        return cases

    def _explain(self, cases: Sequence[Case]) -> None:
        add_evidence(self.scorer, cases)
        for case in cases:
            add_text_evidence(case)
            add_disagreements(case, self.processor.retriever.library)
        threshold, of_reader = self.model.config.support_threshold, reader_threshold(self.processor.retriever)
        supports = [0.0] * len(cases) if threshold is None else measure_support(self.scorer, cases)
        for case, support in zip(cases, supports, strict=True):
            by_text = of_reader is not None and text_support(case) >= of_reader
            case.answer["supported"] = by_text or (threshold is not None and support >= threshold)
            if not case.answer["supported"] and (of_reader if case.opinion else threshold) is None:
                case.answer["support_note"] = NO_READER_THRESHOLD if case.opinion else NO_THRESHOLD

    def _answers(self, question: Question, scored: Scored, guess: np.ndarray | None = None) -> Iterator[Answer]:
        scores = probabilities(question["choices"], scored.logits_with(guess))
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
