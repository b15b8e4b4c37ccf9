"""Turns the arguments that several commands share into questions and a retriever."""

import re
from argparse import Namespace
from typing import Any

from datasets import Dataset

from ..data.errors import InputError
from ..data.layouts import Columns
from ..data.loading import choose_split, load_questions
from ..data.retriever import Retriever
from ..data.settings import RetrievalSettings
from ..recipe import Run, field_types, make_retriever, parse_overrides, pick, read_recipe, typed_settings


def read_splits(args: Namespace) -> Any:
    fold = args.fold
    if fold is None and args.questions == "storycloze" and "model" in args:
        from ..saved_model import trained_fold

        fold = trained_fold(args.model, args.revision)
    return load_questions(args.questions, fold=fold, **pick(vars(args), Columns))


def read_split(args: Namespace) -> Dataset:
    splits = read_splits(args)
    return splits[choose_split(splits, args.split)]


def take_shard(questions: Dataset, shard: str | None) -> Dataset:
    """Shards are runs of rows, so their outputs, joined in order, are the whole file's."""
    if shard is None:
        return questions
    match = re.fullmatch(r"(\d+)/(\d+)", shard)
    if not match or not int(match[1]) < int(match[2]) <= len(questions):
        raise InputError(f"--shard: expected I/N with I below N, and N at most {len(questions)}; found {shard!r}.")
    return questions.shard(int(match[2]), int(match[1]), contiguous=True)


def read_retriever(args: Namespace) -> Retriever:
    types = field_types(RetrievalSettings) | {name: field_types(Run)[name] for name in ("knowledge", "phrases")}
    recipe = {key: value for key, value in (read_recipe(args.recipe) if args.recipe else {}).items() if key in types}
    settings = typed_settings(recipe | parse_overrides(args.settings), types)
    run = Run(knowledge=args.knowledge or settings.get("knowledge"), phrases=settings.get("phrases"))
    return make_retriever(run, pick(settings, RetrievalSettings))
