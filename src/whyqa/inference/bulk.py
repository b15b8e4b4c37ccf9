"""Answers a whole dataset in order, with a progress bar."""

from collections.abc import Iterator
from functools import partial

from datasets import Dataset
from tqdm.auto import tqdm

from ..data.io.errors import InputError
from ..data.questions.record import QUESTION_SCHEMA
from ..data.questions.splits import question_rows
from ..outputs import Answer
from .answering import Answerer
from .workers import map_chunks


def answer_all(
    answerer: Answerer, questions: Dataset, evidence: bool, title: str = "Answering", num_proc: int | None = None
) -> Iterator[Answer]:
    if num_proc and num_proc > 1 and answerer.model.device.type != "cpu":
        raise InputError("--num_proc is for CPUs. For several GPUs, run one --shard on each --device.")
    answerer.processor.require_readable(question_rows(questions))
    records = questions.select_columns(QUESTION_SCHEMA.names).with_format("arrow")
    answers = map_chunks(partial(answerer, evidence=evidence), records, num_proc)
    yield from tqdm(answers, title, len(questions), unit=" questions", delay=2)
