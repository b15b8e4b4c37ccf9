from argparse import Namespace
from typing import Any

from ..hub import push


def run(args: Namespace) -> dict[str, Any]:
    return {
        "url": push(args.folder, args.repo, args.include_knowledge, private=not args.public, revision=args.revision)
    }


def describe(result: dict[str, Any]) -> str:
    return f"Published to {result['url']}"
