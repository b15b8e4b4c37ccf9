from argparse import Namespace
from pathlib import Path
from typing import Any

from ..data.builder import KnowledgeBuilder
from ..data.errors import InputError
from ..data.files import require_replaceable
from ..data.loading import choose_split, origin_of
from ..data.prepared import PREPARED_FILE, PreparedQuestions
from .arguments import read_retriever, read_splits, take_shard


def run(args: Namespace) -> dict[str, Any]:
    if not args.knowledge and not args.recipe:
        raise InputError("Name the knowledge with --knowledge SOURCE, or take it from a --recipe.")
    require_replaceable(Path(args.output), PREPARED_FILE)
    splits, retriever = read_splits(args), read_retriever(args)
    names = [choose_split(splits, args.split)] if args.split else list(splits)
    built = KnowledgeBuilder(
        {name: take_shard(splits[name], args.shard) for name in names}, retriever, args.num_proc
    ).build()
    PreparedQuestions(built, retriever, origin_of(args.questions, args.fold, splits)).save(Path(args.output))
    return {"splits": {name: len(built[name]) for name in names}, "output": args.output}


def describe(result: dict[str, Any]) -> str:
    counts = ", ".join(f"{count:,} {name}" for name, count in result["splits"].items())
    return f"Prepared {counts} questions in {result['output']}"
