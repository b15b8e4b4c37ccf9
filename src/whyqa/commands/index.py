from argparse import Namespace
from typing import Any

from ..data.sources import build_index


def run(args: Namespace) -> dict[str, Any]:
    columns = {part: name for part in ("head", "relation", "tail") if (name := getattr(args, f"{part}_column"))}
    manifest = build_index(args.source, args.output, columns).manifest
    counts: dict[str, Any] = {
        key: manifest[key] for key in ("kind", "facts", "nodes", "repeats_and_self_loops") if key in manifest
    }
    return {**counts, "relations": len(manifest.get("relations", [])), "output": args.output}


def describe(result: dict[str, Any]) -> str:
    if result["kind"] != "graph":
        return f"Indexed {result['facts']:,} passages in {result['output']}"
    return (
        f"Indexed {result['facts']:,} facts, {result['nodes']:,} nodes and {result['relations']:,} relations in "
        f"{result['output']}. Repeats and self-loops left out: {result['repeats_and_self_loops']:,}"
    )
