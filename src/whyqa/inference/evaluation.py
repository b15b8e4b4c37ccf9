"""Scores a model on labelled questions, with and without its knowledge."""

from datasets import Dataset

from ..data.io.errors import InputError
from ..data.processor import Processor
from ..outputs import Answer, Scores
from .answering import Answerer
from .bulk import answer_all
from .metrics import accuracy


def require_labels(questions: Dataset, what: str) -> None:
    labels = list(questions["label"])
    if (missing := labels.count(None)) == len(labels):
        raise InputError(f"{what} has no answers. Add an answer column, or name it with --answer_column.")
    if missing:
        first = questions[labels.index(None)]
        raise InputError(
            f"{what} lacks the answer to {missing} of its questions; the first has the id or row {first['id']}: "
            f"{first['question']!r:.60}. Fill them in or remove them."
        )


def _accuracy(answers: list[Answer]) -> Scores:
    return accuracy([answer["index"] for answer in answers], [answer["label"] for answer in answers])


def _accuracy_when(answers: list[Answer], supported: bool) -> float | None:
    flagged = [answer for answer in answers if answer["supported"] == supported]
    return _accuracy(flagged)["accuracy"] if flagged else None


def _accuracy_through(processor: Processor, answerer: Answerer, questions: Dataset, title: str) -> float:
    other = Answerer(answerer.model, processor, answerer.batch_size)
    return float(_accuracy(list(answer_all(other, questions, False, title)))["accuracy"])


def score_answers(answerer: Answerer, questions: Dataset, answers: list[Answer]) -> Scores:
    """The answers' accuracy and interval, and the same model's accuracy with its knowledge off."""
    scores, processor = _accuracy(answers), answerer.processor
    without = scores["accuracy"]
    if processor.retriever.sources:
        without = _accuracy_through(processor.with_knowledge(None), answerer, questions, "Without knowledge")
    return {**scores, "accuracy_without_knowledge": without}


def evaluate_answers(
    answerer: Answerer, questions: Dataset, evidence: bool = False, shuffled: bool = False
) -> tuple[Scores, list[Answer]]:
    """The scores and the answers. `evidence` adds scores by the `supported` flag, and `shuffled` adds that control."""
    answers = list(answer_all(answerer, questions, evidence))
    scores = score_answers(answerer, questions, answers)
    if shuffled:
        control = answerer.processor.with_shuffled_knowledge()
        scores["accuracy_with_shuffled_knowledge"] = _accuracy_through(control, answerer, questions, "Shuffled")
    if answers[0]["supported"] is not None:
        scores["supported"] = sum(bool(answer["supported"]) for answer in answers) / len(answers)
        scores["accuracy_when_supported"] = _accuracy_when(answers, supported=True)
        scores["accuracy_when_unsupported"] = _accuracy_when(answers, supported=False)
    return scores, answers
