"""Turns the arguments that several commands share into questions and a retriever."""

import re
from argparse import Namespace
from typing import Any

from datasets import Dataset, DatasetDict

from ..data.io.errors import InputError
from ..data.loading import is_local, load_questions, load_source_rows
from ..data.questions.benchmarks import find_benchmark
from ..data.questions.layouts import Columns
from ..data.questions.source_rows import SourceRows
from ..data.questions.splits import choose_split
from ..data.retrieval.retriever import Retriever
from ..training.recipe import read_recipe
from ..training.setting_types import pick, typed_settings
from .grammar import RETRIEVAL_TYPES


def given_inputs(args: Namespace) -> list[str]:
    """The files and folders of questions and knowledge that the command reads."""
    names = [args.questions, *(args.knowledge or ()), getattr(args, "phrases", None), getattr(args, "recipe", None)]
    return [name for name in names if is_local(name)]


def _given_fold(args: Namespace) -> int | None:
    benchmark = find_benchmark(args.questions)
    if args.fold is None and benchmark and benchmark.folds and getattr(args, "model", None) is not None:
        from ..hub.saved_model import trained_fold

        return trained_fold(args.model, args.revision)
    return args.fold


def given_splits(args: Namespace) -> DatasetDict:
    return load_questions(args.questions, fold=_given_fold(args), **pick(vars(args), Columns))


class GivenSplit:
    """The split that a command is to read."""

    def __init__(self, args: Namespace) -> None:
        splits = given_splits(args)
        self._args, self._name = args, choose_split(splits, args.split)
        self.questions: Dataset = splits[self._name]

    def source_rows(self) -> SourceRows:
        args = self._args
        return load_source_rows(args.questions, self._name, _given_fold(args), Columns(**pick(vars(args), Columns)))

    def has_key(self) -> bool:
        """Whether it tells the answers, so that a row with none is unanswerable."""
        return any(label is not None for label in self.questions["label"]) or self.source_rows().has_answer_column


def take_shard(questions: Dataset, shard: str | None) -> Dataset:
    """Shards are runs of rows, so their outputs, joined in order, are the whole file's."""
    if shard is None:
        return questions
    match = re.fullmatch(r"(\d+)/(\d+)", shard)
    if not match or not int(match[1]) < int(match[2]) <= len(questions):
        raise InputError(f"--shard: expected I/N with I below N, and N at most {len(questions)}; found {shard!r}.")
    return questions.shard(int(match[2]), int(match[1]), contiguous=True)


def given_retriever(args: Namespace) -> Retriever:
    types = {"knowledge": list[str] | None, **RETRIEVAL_TYPES}
    given = (read_recipe(args.recipe) if args.recipe else {}) | {k: v for k, v in vars(args).items() if v is not None}
    settings: dict[str, Any] = typed_settings({key: given[key] for key in types if key in given}, types)
    return Retriever().changed(settings.pop("knowledge", None), settings.pop("phrases", None), settings)
