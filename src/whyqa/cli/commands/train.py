from argparse import Namespace

from ...outputs import RunScores
from ...reports.wording import describe_scores
from ...training.run import train
from ...training.settings import resolve_settings, run_setting_types
from ...training.starter.run import train_starter
from ..setting_flags import parse_settings


class _Result(RunScores):
    output_dir: str


def run(args: Namespace) -> _Result | None:
    has_recipe = bool(args.settings) and not args.settings[0].startswith("--")
    overrides = parse_settings(args.settings[has_recipe:], run_setting_types())
    settings = resolve_settings(args.settings[0] if has_recipe else None, overrides)
    scores = train_starter(settings) if settings.lessons else train(settings)
    return None if scores is None else {**scores, "output_dir": settings.output_dir}


def describe(result: _Result) -> str:
    saved = f"Saved in {result['output_dir']}"
    if result.get("unchanged") and not result["train_questions"]:
        return f"{saved}\nIt is {result['started_from']!r} with your knowledge. With no --dataset, nothing was trained."
    if result.get("unchanged"):
        saved += (
            f"\nTraining did no better than {result['started_from']} on the held-out questions, so its weights stay."
        )
    if (made := result.get("validation")) and made.get("made_from_facts"):
        return (
            f"{saved}\nIt has not been scored on real questions. Write some, and run `whyqa evaluate` on them.\n"
            f"On {made['n']:,} questions made from the facts, worded like those it trained on, it got "
            f"{made['accuracy']:.1%}. That shows only that training worked."
        )
    by_split = {"validation": result.get("validation"), "test": result.get("test")}
    lines = [f"{split}: {describe_scores(scores)}" for split, scores in by_split.items() if scores]
    return "\n".join([*lines, saved])
