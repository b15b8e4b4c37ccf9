from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TypedDict

from ...data.io.errors import InputError
from ...studies.plan import read_study
from ...studies.report import require_free_for_report, study_table, write_report
from ...studies.scores import score_study
from ..setting_flags import parse_settings


class _Result(TypedDict):
    variants: list[dict[str, object]]
    table: str
    output: str


def run(args: Namespace) -> _Result:
    study, name = read_study(args.study), Path(args.study).stem
    results = Path(args.output or f"results/{name}")
    require_free_for_report(results)
    if not args.report:
        from ...studies.runner import run_study
        from ...training.settings import run_setting_types

        overrides = parse_settings(args.settings, run_setting_types())
        models = Path(str(overrides.pop("output_dir", f"runs/studies/{results.name}")))
        run_study(study, overrides, results, models, args.only)
    if not (scores := score_study(study, results)):
        raise InputError(f"{results} holds no finished run of {args.study}.")
    write_report(scores, study.published_with, results)
    table = study_table(scores, study.published_with)
    return {"variants": list(map(asdict, scores)), "table": table, "output": str(results)}


def describe(result: _Result) -> str:
    return f"{result['table']}\nThe table, plot and predictions are in {result['output']}"
