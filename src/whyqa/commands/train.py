from argparse import Namespace
from typing import Any

from ..recipe import parse_overrides
from ..wording import describe_scores


def run(args: Namespace) -> dict[str, Any] | None:
    has_recipe = bool(args.settings) and not args.settings[0].startswith("--")
    overrides = parse_overrides(args.settings[has_recipe:])

    from ..run_settings import resolve_settings
    from ..training import train

    settings = resolve_settings(args.settings[0] if has_recipe else None, overrides)
    scores = train(settings)
    return None if scores is None else {**scores, "output_dir": settings["output_dir"]}


def describe(result: dict[str, Any]) -> str:
    lines = [f"{split}: {describe_scores(result[split])}" for split in ("validation", "test") if split in result]
    return "\n".join([*lines, f"Saved in {result['output_dir']}"])
