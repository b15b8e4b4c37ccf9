from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..data.errors import InputError
from ..recipe import parse_overrides
from ..study_plan import read_study
from ..study_report import study_table, write_report
from ..study_scores import score_study


def run(args: Namespace) -> dict[str, Any]:
    study, overrides, name = read_study(args.study), parse_overrides(args.settings), Path(args.study).stem
    results = Path(args.output or f"results/{name}")
    models = Path(str(overrides.pop("output_dir", f"runs/studies/{results.name}")))
    if not args.report:
        from ..study import run_study

        run_study(study, overrides, results, models, args.only)
    if not (scores := score_study(study, results)):
        raise InputError(f"{results} holds no finished run of {args.study}.")
    write_report(scores, study.published_with, results)
    table = study_table(scores, study.published_with)
    return {"variants": list(map(asdict, scores)), "table": table, "output": str(results)}


def describe(result: dict[str, Any]) -> str:
    return f"{result['table']}\nThe table, plot and predictions are in {result['output']}"
