"""The one inference path, behind the pipeline and every command."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch
from scipy.special import softmax

from ..data.features.columns import question_columns
from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.processor import Processor
from ..data.questions.choices import first_equal
from ..data.questions.record import Question, full_text, make_question
from ..data.retrieval.hits import ChoiceHits
from ..modeling.base import KnowledgeModel
from ..outputs import Answer
from .evidence import plan_trials, report_evidence

_WINDOW = 8  # batches that are sorted by length together


class _Job(NamedTuple):
    """Choices of one question to score, each with its knowledge."""

    question: Question
    question_ids: list[int]
    choices: dict[int, ChoiceHits]  # by place in the question


class _Scored(NamedTuple):
    logits: np.ndarray  # (choices,)
    source_weights: np.ndarray | None  # (choices, sources)


def _probabilities(question: Question, logits: np.ndarray) -> np.ndarray:
    """Equal choices are one answer: the first has the probability of them all."""
    places = [first_equal(question["choices"], place) for place in range(len(logits))]
    return np.bincount(places, softmax(logits), len(logits))


class Answerer:
    """Answers question records in batches, in their order, and measures the evidence. Threads may share one."""

    def __init__(self, model: KnowledgeModel, processor: Processor, batch_size: int = 32) -> None:
        if batch_size < 1:
            raise InputError(f"batch_size must be at least 1, found {batch_size}.")
        self.model, self.batch_size = model.eval(), batch_size
        self.processor = processor.with_inputs(model.config.inputs)
        self.processor.require_sources_read()

    def __call__(self, questions: Iterable[Row], evidence: bool = True) -> Iterator[Answer]:
        """Without `evidence`, an answer's `evidence` is empty and its `supported` is None."""
        processor, remaining = self.processor, iter(questions)
        # Under a shuffled control, the sources' facts are not the ones that the model read.
        is_control = processor.shuffle_knowledge or processor.retriever.settings.shuffle_relations
        while window := [make_question(question) for question in islice(remaining, self.batch_size * _WINDOW)]:
            parts = zip(window, processor.cut_questions(window), processor.retriever.search(window), strict=True)
            jobs = [_Job(question, ids, dict(enumerate(found))) for question, ids, found in parts]
            scored = self._score(jobs)
            answers = list(map(self._answer, window, scored))
            if evidence and not is_control:
                self._add_evidence(jobs, scored, answers)
            yield from answers

    def _row(self, job: _Job) -> Row:
        settings, columns = self.processor.retriever.settings, self.processor.columns
        choices = [job.question["choices"][place] for place in job.choices]
        return {"choices": choices, **question_columns(list(job.choices.values()), settings, columns)}

    @torch.inference_mode()
    def _score(self, jobs: Sequence[_Job]) -> list[_Scored]:
        order = sorted(range(len(jobs)), key=lambda place: len(full_text(jobs[place].question)))
        results: dict[int, _Scored] = {}
        for start in range(0, len(order), self.batch_size):
            batch = {place: jobs[place] for place in order[start : start + self.batch_size]}
            arrays = self.processor.arrays(
                list(map(self._row, batch.values())), [j.question_ids for j in batch.values()]
            )
            output = self.model(**{name: torch.as_tensor(a, device=self.model.device) for name, a in arrays.items()})
            logits = output.logits.cpu().double().numpy()
            weights = None if output.source_weights is None else output.source_weights.cpu().double().numpy()
            for row, (place, job) in enumerate(batch.items()):
                results[place] = _Scored(logits[row, : len(job.choices)], None if weights is None else weights[row])
        return [results[place] for place in range(len(jobs))]

    def _answer(self, question: Question, scored: _Scored) -> Answer:
        probabilities = _probabilities(question, scored.logits)
        index, scores = int(probabilities.argmax()), probabilities.tolist()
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

    def _add_evidence(self, jobs: Sequence[_Job], scored: Sequence[_Scored], answers: Sequence[Answer]) -> None:
        plans = [plan_trials(list(job.choices.values()), a["index"]) for job, a in zip(jobs, answers, strict=True)]
        trials = [(place, trial) for place, plan in enumerate(plans) for trial in plan.trials]
        # Choices are scored apart, so only those whose knowledge a trial changes are scored again.
        rescored = self._score([jobs[place]._replace(choices=trial.changed) for place, trial in trials])
        for (place, trial), new in zip(trials, rescored, strict=True):
            logits = scored[place].logits.copy()
            logits[list(trial.changed)] = new.logits
            trial.probability = float(_probabilities(jobs[place].question, logits)[answers[place]["index"]])
        for plan, answer in zip(plans, answers, strict=True):
            report_evidence(plan, answer)
