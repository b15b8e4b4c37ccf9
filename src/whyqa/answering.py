"""The one inference path, behind the pipeline and every command."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np
import torch
from scipy.special import softmax

from .data.columns import question_columns
from .data.errors import InputError
from .data.hits import Hits
from .data.passages import PassageIndex
from .data.processor import KnowledgeProcessor
from .data.questions import full_text, make_question
from .evidence import Trial, plan_trials, report_evidence
from .modeling.base import KnowledgeModel
from .modeling.configuration import KnowledgeConfig

_WINDOW = 8  # batches that are sorted by length together


def require_usable_sources(config: KnowledgeConfig, processor: KnowledgeProcessor) -> None:
    """Refuse knowledge that these settings would never show to the model."""
    settings, model_type = processor.retriever.settings, config.model_type
    for source in processor.retriever.sources:
        if not config.pair_score:
            reads_paths = config.path_score and settings.max_paths and not isinstance(source, PassageIndex)
            if reads_paths or (settings.max_text_facts and (config.informed_score or config.fact_score)):
                continue
            raise InputError(
                f"With pair_score off, nothing in this model reads {source.name}. Train with --informed_score or "
                "--fact_score and max_text_facts above 0, or pass --knowledge none."
            )
        if settings.max_text_facts or (model_type == "aks" and settings.max_source_facts):
            continue
        if model_type == "aks":
            raise InputError(f"AKS reads {source.name} as text, but max_source_facts is 0. Set it above 0.")
        if isinstance(source, PassageIndex):
            raise InputError(
                f"{source.name} holds passages. GTICQA reads those only as text after the choice, and this model has "
                "max_text_facts 0. Give it a graph, or train with --max_text_facts 2 or --model aks."
            )


class Answerer:
    """Answers question records in batches, in their order, and measures the evidence. Threads may share one."""

    def __init__(self, model: KnowledgeModel, processor: KnowledgeProcessor, batch_size: int = 32) -> None:
        require_usable_sources(model.config, processor)
        if batch_size < 1:
            raise InputError(f"batch_size must be at least 1, found {batch_size}.")
        self.model, self.processor, self.batch_size = model.eval(), processor, batch_size

    def __call__(self, questions: Iterable[Mapping[str, Any]], evidence: bool = True) -> Iterator[dict[str, Any]]:
        """Without `evidence`, an answer's `evidence` is empty and its `supported` is None."""
        remaining = iter(questions)
        while window := [make_question(question) for question in islice(remaining, self.batch_size * _WINDOW)]:
            found = self.processor.retriever.search(window)
            scored = self._score(window, found)
            answers = [self._answer(question, *result) for question, result in zip(window, scored, strict=True)]
            # Under a shuffled control, the sources' facts are not the ones that the model read.
            if evidence and not (
                self.processor.shuffle_knowledge or self.processor.retriever.settings.shuffle_relations
            ):
                self._add_evidence(window, found, [logits for logits, _ in scored], answers)
            yield from answers

    @torch.inference_mode()
    def _score(
        self, questions: Sequence[Mapping[str, Any]], found: Sequence[Sequence[Sequence[Hits]]]
    ) -> list[tuple[np.ndarray, np.ndarray | None]]:
        """Each question's logits (choices,) and source weights (choices, sources)."""
        settings = self.processor.retriever.settings
        order = sorted(range(len(questions)), key=lambda place: len(full_text(questions[place])))
        results: dict[int, tuple[np.ndarray, np.ndarray | None]] = {}
        for start in range(0, len(order), self.batch_size):
            places = order[start : start + self.batch_size]
            rows = [{**questions[p], **question_columns(found[p], settings), "label": None} for p in places]
            output = self.model(**self.processor.collate(rows).to(self.model.device))
            logits = output.logits.cpu().double().numpy()
            weights = None if output.source_weights is None else output.source_weights.cpu().double().numpy()
            for row, place in enumerate(places):
                results[place] = logits[row, : len(found[place])], None if weights is None else weights[row]
        return [results[place] for place in range(len(questions))]

    def _answer(self, question: Mapping[str, Any], logits: np.ndarray, weights: np.ndarray | None) -> dict[str, Any]:
        index = int(logits.argmax())
        answer = {name: question[name] for name in ("id", "label") if question[name] is not None}
        answer |= {"answer": question["choices"][index], "index": index, "scores": softmax(logits).tolist()}
        answer |= {"supported": None, "evidence": []}
        if weights is not None:
            answer["source_weights"] = {}
            for source, weight in zip(self.processor.retriever.sources, weights[index].tolist(), strict=False):
                name = source.name
                while name in answer["source_weights"]:
                    name += "'"
                answer["source_weights"][name] = weight
        return answer

    def _add_evidence(
        self,
        questions: Sequence[Mapping[str, Any]],
        found: Sequence[Sequence[Sequence[Hits]]],
        logits: Sequence[np.ndarray],
        answers: Sequence[dict[str, Any]],
    ) -> None:
        plans = [plan_trials(hits, answer["index"]) for hits, answer in zip(found, answers, strict=True)]
        trials: list[tuple[int, Trial]] = [(place, trial) for place, plan in enumerate(plans) for trial in plan.trials]
        # Choices are scored apart, so only those whose knowledge a trial changes are scored again.
        reruns = [{**questions[place], "rescored": list(trial.changed)} for place, trial in trials]
        rescored = self._score(reruns, [list(trial.changed.values()) for _, trial in trials])
        for (place, trial), (new_logits, _) in zip(trials, rescored, strict=True):
            changed = logits[place].copy()
            changed[list(trial.changed)] = new_logits
            trial.probability = float(softmax(changed)[answers[place]["index"]])
        for plan, answer in zip(plans, answers, strict=True):
            answer |= report_evidence(plan, answer["scores"][answer["index"]])
