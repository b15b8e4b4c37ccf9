from argparse import Namespace
from pathlib import Path
from typing import TypedDict

from ...data.features.builder import KnowledgeBuilder
from ...data.features.prepared import PREPARED_FILE, PreparedQuestions, origin_of
from ...data.io.errors import InputError
from ...data.io.files import require_replaceable
from ...data.questions.splits import choose_split
from ..arguments import given_retriever, given_splits, take_shard


class _Result(TypedDict):
    splits: dict[str, int]
    output: str


def run(args: Namespace) -> _Result:
    if not args.knowledge and not args.recipe:
        raise InputError("Name the knowledge with --knowledge SOURCE, or take it from a --recipe.")
    require_replaceable(Path(args.output), PREPARED_FILE)
    splits, retriever = given_splits(args), given_retriever(args)
    names = [choose_split(splits, args.split)] if args.split else list(splits)
    built = KnowledgeBuilder(
        {name: take_shard(splits[name], args.shard) for name in names}, retriever, args.num_proc
    ).build()
    PreparedQuestions(built, retriever, origin_of(args.questions, args.fold, splits)).save(Path(args.output))
    return {"splits": {name: len(built[name]) for name in names}, "output": args.output}


def describe(result: _Result) -> str:
    counts = ", ".join(f"{count:,} {name}" for name, count in result["splits"].items())
    return f"Prepared {counts} questions in {result['output']}"
