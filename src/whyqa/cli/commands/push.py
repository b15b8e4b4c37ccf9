from argparse import Namespace
from typing import TypedDict

from ...hub.saved_folder import push


class _Result(TypedDict):
    url: str


def run(args: Namespace) -> _Result:
    return {
        "url": push(args.folder, args.repo, args.include_knowledge, private=not args.public, revision=args.revision)
    }


def describe(result: _Result) -> str:
    return f"Published to {result['url']}"
