from argparse import Namespace
from pathlib import Path
from typing import TypedDict

from ...data.features.builder import KnowledgeBuilder
from ...data.features.prepared import PreparedQuestions, origin_of, require_free_for_prepared
from ...data.io.errors import InputError
from ...data.io.replacing import require_no_input
from ...data.questions.splits import choose_split
from ..arguments import given_inputs, given_retriever, given_splits, take_shard


class _Result(TypedDict):
    splits: dict[str, int]
    output: str


def run(args: Namespace) -> _Result:
    if not args.knowledge and not args.recipe:
        raise InputError("Name the knowledge with --knowledge SOURCE, or take it from a --recipe.")
    require_no_input(Path(args.output), given_inputs(args))
    require_free_for_prepared(Path(args.output))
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
