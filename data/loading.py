"""`load_questions`: questions from anywhere, with their knowledge columns if asked."""

import os
from typing import Any, TypeGuard

import datasets

from .features.builder import KnowledgeBuilder
from .features.columns import ALL_COLUMNS
from .features.prepared import PreparedQuestions, find_prepared, origin_of
from .knowledge.sources import BUILT_IN, Sources
from .processor import Processor
from .questions.benchmarks import BENCHMARKS, find_benchmark
from .questions.layouts import Columns
from .questions.source_rows import SourceRows
from .questions.splits import QuestionSource, choose_split, question_rows, read_splits
from .retrieval.retriever import Retriever


def load_questions(
    source: QuestionSource,
    knowledge: Processor | Retriever | Sources = None,
    *,
    split: str | None = None,
    fold: int | None = None,
    num_proc: int | None = None,
    **columns: Any,
) -> datasets.DatasetDict | datasets.Dataset:
    """A `DatasetDict` of question records, or one `Dataset` if `split` is given.

    `knowledge` adds the knowledge columns: pass the processor that will read them, or sources, which are searched with
    the default settings. `columns` are the fields of `Columns`, for tables whose layout is not recognised.
    """
    folder = find_prepared(source) if fold is None else None
    splits = PreparedQuestions.load(folder) if folder else read_splits(source, fold, Columns(**columns))
    origin = origin_of(source, fold, splits)
    if split is not None:
        split = choose_split(splits, split)
        splits = {split: splits[split]}
    if knowledge is not None:
        if isinstance(knowledge, Processor):
            retriever, wanted = knowledge.retriever, knowledge.columns
        else:
            retriever, wanted = knowledge if isinstance(knowledge, Retriever) else Retriever(knowledge), ALL_COLUMNS
        splits = PreparedQuestions(KnowledgeBuilder(splits, retriever, num_proc, wanted).build(), retriever, origin)
    return splits if split is None else splits[split]


def load_source_rows(source: QuestionSource, split: str, fold: int | None, columns: Columns) -> SourceRows:
    """The rows behind a split of `load_questions`, with all their columns."""
    if fold is not None or not (folder := find_prepared(source)):
        return SourceRows.open(source, split, fold, columns)
    prepared = PreparedQuestions.load(folder)
    benchmark = find_benchmark(prepared.origin.benchmark)
    # Every prepared dataset has a label column, even one whose file had no answers.
    return SourceRows(
        str(source), lambda: question_rows(prepared[split]), bool(benchmark and benchmark.is_unanswerable)
    )


def is_local(name: object) -> TypeGuard[str]:
    """Whether a setting's value means a file or folder. A benchmark's or a built-in source's name never does."""
    return isinstance(name, str) and name not in (*BENCHMARKS, *BUILT_IN, "none") and os.path.exists(name)
