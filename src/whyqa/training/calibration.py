"""Fits a model's threshold for `supported` on dev questions, asked with and without the facts that they need."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Self

from ..data.io.cells import Row
from ..data.questions.record import make_question
from ..inference.answering import Answerer
from ..inference.cases import Case
from ..inference.support import fit_threshold, measure_support, stating_facts
from ..modeling.configuration import KnowledgeConfig
from ..modeling.memory import remembering

MAX_QUESTIONS = 500
_LEAST_CHANCE, _LEAST_EFFECT = 0.5, 0.2


@dataclass
class Supports:
    """The support that each kind of answer got."""

    right: list[float] = field(default_factory=list)
    wrong: list[float] = field(default_factory=list)
    unfounded: list[float] = field(default_factory=list)

    def add(self, answerer: Answerer, rows: Iterable[Row]) -> Self:
        """A row with no label is unanswerable as it stands."""
        retriever, questions = answerer.processor.retriever, list(map(make_question, islice(rows, MAX_QUESTIONS)))
        if not retriever.sources or answerer.processor.shuffle_knowledge or retriever.settings.shuffle_relations:
            return self
        with remembering():
            cases = [case for [case] in answerer.cases(questions, retriever.search(questions))]
            for case, support in zip(cases, measure_support(answerer.scorer, cases), strict=True):
                is_right = case.question["label"] == case.answer["index"]
                kind = self.unfounded if case.question["label"] is None else self.right if is_right else self.wrong
                kind.append(support)
            self._add_bereft(answerer, [case for case in cases if case.question["label"] is not None])
        return self

    def _add_bereft(self, answerer: Answerer, cases: list[Case]) -> None:
        needed = [(case, stating_facts(case, case.answer["label"])) for case in cases]
        # A reading that rests on many cells may still be stated without some of them, so only look-ups are used.
        needed = [(case, facts) for case, facts in needed if any(map(len, facts)) and _is_look_up(case)]
        found = [answerer.processor.retriever.search_without(case.question, facts) for case, facts in needed]
        bereft = [case for [case] in answerer.cases([case.question for case, _ in needed], found)]
        self.unfounded += measure_support(answerer.scorer, bereft)

    def threshold(self, config: KnowledgeConfig) -> float | None:
        """Never below that of the model that training started from."""
        least = max(config.support_threshold or 0, _LEAST_CHANCE if config.chain_score else _LEAST_EFFECT)
        return fit_threshold(self.right, self.wrong, self.unfounded, least)


def _is_look_up(case: Case) -> bool:
    vote = case.best_vote(case.answer["label"])
    return vote is None or (vote.reading.is_look_up and vote.is_direct)
