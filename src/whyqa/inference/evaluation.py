"""Scores a model on questions, with and without its knowledge. A question with no answer is unanswerable."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from datasets import Dataset

from ..data.io.errors import InputError
from ..data.processor import Processor
from ..outputs import Answer, Scores
from .answering import Answerer
from .bulk import answer_all
from .metrics import accuracy_of

_Marks = dict[int, bool]  # whether each answerable question, by its place, was answered rightly


def no_answers_error(what: str) -> InputError:
    return InputError(f"{what} has no answers. Add an answer column, or name it with --answer_column.")


def _is_right(answer: Answer) -> bool:
    return answer["index"] == answer["label"]


def _share(marks: Iterable[object]) -> float | None:
    listed = list(map(bool, marks))
    return sum(listed) / len(listed) if listed else None


def _marks_through(processor: Processor, answerer: Answerer, questions: Dataset, title: str) -> _Marks:
    places = [place for place, label in enumerate(questions["label"]) if label is not None]
    if not places:
        return {}
    answers = answer_all(
        Answerer(answerer.model, processor, answerer.batch_size, bool(answerer.processor.retriever.library.sources)),
        questions.select(places),
        False,
        title,
    )
    return dict(zip(places, map(_is_right, answers), strict=True))


def _scores(all_answers: Sequence[Answer], controls: Mapping[str, _Marks], places: Sequence[int]) -> Scores:
    answers = [all_answers[place] for place in places]
    answerable = [answer for answer in answers if "label" in answer]
    unanswerable = [answer for answer in answers if "label" not in answer]
    is_measured = answers[0]["supported"] is not None

    def control(name: str) -> float | None:
        return _share(controls[name][place] for place in places if place in controls[name])

    scores = Scores(n=0, accuracy=None, interval=None)
    if answerable:
        scores = Scores(**accuracy_of(list(map(_is_right, answerable))))
    scores["accuracy_without_knowledge"] = control("without")
    if "shuffled" in controls:
        scores["accuracy_with_shuffled_knowledge"] = control("shuffled")
    if is_measured:
        scores["supported"] = _share(answer["supported"] for answer in answerable)
        scores["accuracy_when_supported"] = _share(_is_right(a) for a in answerable if a["supported"])
        scores["accuracy_when_unsupported"] = _share(_is_right(a) for a in answerable if not a["supported"])
    if unanswerable:
        scores["unanswerable"] = len(unanswerable)
        scores["left_unsupported"] = _share(not a["supported"] for a in unanswerable) if is_measured else None
    return scores


def score_answers(
    answerer: Answerer,
    questions: Dataset,
    answers: list[Answer],
    shuffled: bool = False,
    groups: Sequence[str] | None = None,
) -> Scores:
    """The answers' scores, beside the same model's with its knowledge off. `groups` has a name for each question."""
    processor = answerer.processor
    controls = {"without": {place: _is_right(answer) for place, answer in enumerate(answers) if "label" in answer}}
    if processor.retriever.sources:
        controls["without"] = _marks_through(processor.with_knowledge(None), answerer, questions, "Without knowledge")
    if shuffled:
        controls["shuffled"] = _marks_through(processor.with_shuffled_knowledge(), answerer, questions, "Shuffled")
    scores = _scores(answers, controls, range(len(answers)))
    if note := answers[0].get("support_note"):
        scores["support_note"] = note
    if groups is not None:
        members: dict[str, list[int]] = defaultdict(list)
        for place, name in enumerate(groups):
            members[name].append(place)
        scores["by"] = {name: _scores(answers, controls, members[name]) for name in sorted(members)}
    return scores


def evaluate_answers(
    answerer: Answerer,
    questions: Dataset,
    evidence: bool = False,
    shuffled: bool = False,
    groups: Sequence[str] | None = None,
) -> tuple[Scores, list[Answer]]:
    """The scores and the answers. `evidence` adds scores by the `supported` flag, and `shuffled` adds that control.

    Unanswerable questions and `groups` add the former too.
    """
    answers = list(answer_all(answerer, questions, evidence or groups is not None or None in questions["label"]))
    return score_answers(answerer, questions, answers, shuffled, groups), answers
