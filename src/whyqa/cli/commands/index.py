from argparse import Namespace
from typing import NotRequired, TypedDict

from ...data.knowledge.sources import build_index


class _Result(TypedDict):
    kind: str
    facts: int
    nodes: NotRequired[int]
    repeats_and_self_loops: NotRequired[int]
    relations: int
    output: str


def run(args: Namespace) -> _Result:
    columns = {part: name for part in ("head", "relation", "tail") if (name := getattr(args, f"{part}_column"))}
    manifest = build_index(args.source, args.output, columns).manifest
    result = _Result(
        kind=manifest["kind"], facts=manifest["facts"], relations=len(manifest.get("relations", [])), output=args.output
    )
    if "nodes" in manifest:
        result["nodes"], result["repeats_and_self_loops"] = manifest["nodes"], manifest["repeats_and_self_loops"]
    return result


def describe(result: _Result) -> str:
    if result["kind"] != "graph":
        return f"Indexed {result['facts']:,} passages in {result['output']}"
    return (
        f"Indexed {result['facts']:,} facts, {result['nodes']:,} nodes and {result['relations']:,} relations in "
        f"{result['output']}. Repeats and self-loops left out: {result['repeats_and_self_loops']:,}"
    )
