"""Answers a whole dataset in order, with a progress bar."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from datasets import Dataset
from tqdm.auto import tqdm

from ..data.io.errors import InputError
from ..data.questions.record import QUESTION_SCHEMA, Question
from ..data.questions.splits import question_rows
from ..outputs import Answer
from .answering import Answerer
from .workers import map_chunks

_TIE = 1e-3  # probabilities this close may change places in another batch


def answer_all(
    answerer: Answerer, questions: Dataset, evidence: bool, title: str = "Answering", num_proc: int | None = None
) -> Iterator[Answer]:
    if num_proc and num_proc > 1 and answerer.model.device.type != "cpu":
        raise InputError("--num_proc is for CPUs. For several GPUs, run one --shard on each --device.")
    answerer.processor.require_readable(question_rows(questions))
    records = questions.select_columns(QUESTION_SCHEMA.names).with_format("arrow")
    answers = map_chunks(partial(answerer, evidence=evidence), records, num_proc)
    yield from tqdm(answers, title, len(questions), unit=" questions", delay=2)


def expected_answers(answerer: Answerer, answered: Sequence[tuple[Question, Answer]]) -> dict[int, Answer]:
    """By each wrong answer's place, the known answer with its own evidence. Empty if evidence was not measured."""
    by_rank: dict[int, list[int]] = defaultdict(list)
    for place, (_, answer) in enumerate(answered):
        if answer["supported"] is not None and (label := answer.get("label", answer["index"])) != answer["index"]:
            by_rank[sum(score >= answer["scores"][label] - _TIE for score in answer["scores"])].append(place)
    found = (
        (place, answer)
        for rank, places in by_rank.items()
        for place, ranked in zip(places, answerer.ranked((answered[p][0] for p in places), True, rank), strict=True)
        for answer in ranked
        if answer["index"] == answer["label"]
    )
    return dict(tqdm(found, "Known answers", sum(map(len, by_rank.values())), unit=" questions", delay=2))
