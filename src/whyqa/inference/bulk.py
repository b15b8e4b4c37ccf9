"""Answers a whole dataset in order, in this process or in several that share the model and the mapped index."""

from collections.abc import Iterator

import torch
from datasets import Dataset
from torch.utils.data import DataLoader
from tqdm.auto import tqdm

from ..data.io.errors import InputError
from ..data.questions.record import QUESTION_SCHEMA
from ..data.questions.splits import question_rows
from ..outputs import Answer
from .answering import Answerer

_CHUNK = 256


class _Chunks(torch.utils.data.Dataset[list[Answer] | InputError]):
    """A `DataLoader` over this keeps order, bounds its queue, and ends its workers with the parent."""

    def __init__(self, answerer: Answerer, questions: Dataset, evidence: bool, size: int) -> None:
        self.answerer, self.questions, self.evidence, self.size = answerer, questions, evidence, size

    def __len__(self) -> int:
        return -(-len(self.questions) // self.size)

    def __getitem__(self, chunk: int) -> list[Answer] | InputError:
        rows = self.questions[chunk * self.size : (chunk + 1) * self.size].to_pylist()
        try:
            return list(self.answerer(rows, self.evidence))
        except InputError as error:
            return error  # raised in a worker, it would arrive inside a traceback


def answer_all(
    answerer: Answerer, questions: Dataset, evidence: bool, title: str = "Answering", num_proc: int | None = None
) -> Iterator[Answer]:
    workers = num_proc if num_proc and num_proc > 1 else 0
    if workers and answerer.model.device.type != "cpu":
        raise InputError("--num_proc is for CPUs. For several GPUs, run one --shard on each --device.")
    answerer.processor.require_readable(question_rows(questions))
    records = questions.select_columns(QUESTION_SCHEMA.names).with_format("arrow")
    chunks = _Chunks(answerer, records, evidence, min(_CHUNK, -(-len(questions) // max(workers, 1))))
    with tqdm(desc=title, total=len(questions), unit=" questions", delay=2) as progress:
        for answers in DataLoader(chunks, batch_size=None, num_workers=workers, collate_fn=_unchanged):
            if isinstance(answers, InputError):
                raise answers
            yield from answers
            progress.update(len(answers))


def _unchanged(answers: object) -> object:
    return answers
