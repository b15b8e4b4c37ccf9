"""Trains a study's unfinished runs, and records each as it ends."""

import json
import logging
import os
import shutil
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

import torch

from .. import __version__
from ..data.io.errors import InputError
from ..data.io.files import atomic_file, read_json, write_json
from ..inference.bulk import answer_all
from ..training import run_folder
from ..training.run import fit
from ..training.settings import RunSettings, resolve_settings
from .plan import PlannedRun, Study
from .scores import RESULT_FORMAT

logger = logging.getLogger(__name__)


def _commit() -> str | None:
    """Of the clone that whyqa runs from, if it does."""
    root = Path(__file__).parents[3]
    if not (root / ".git").exists() or not (root / "src" / "whyqa").is_dir() or not shutil.which("git"):
        return None
    command = ["git", "describe", "--always", "--dirty", "--exclude=*"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True).stdout.strip() or None


def _train_and_record(run: PlannedRun, settings: RunSettings, results: Path) -> None:
    started, commit = time.monotonic(), _commit()
    if (fitted := fit(settings)) is None:
        return
    split = "test" if "test" in fitted.data.splits else "validation"
    lines = [
        json.dumps({"id": answer["id"], "index": answer["index"], "right": answer["index"] == answer["label"]}) + "\n"
        for answer in answer_all(fitted.answerer, fitted.data.splits[split], evidence=False)
    ]
    record_path = results / f"{run.name}.json"
    with atomic_file(results / f"{run.name}.jsonl") as draft:
        draft.write_text("".join(lines), encoding="utf-8")
        record_path.unlink(missing_ok=True)  # an earlier run's record must never describe these answers
    device = fitted.answerer.model.device
    record = {
        "format": RESULT_FORMAT,
        "split": split,
        "validation_accuracy": fitted.trainer.state.best_metric,
        "train_questions": len(fitted.data.splits["train"]),
        "seconds": round(time.monotonic() - started),
        "device": device.type,
        "threads": torch.get_num_threads(),
        "bf16": fitted.trainer.args.bf16,
        "version": __version__,
        "commit": commit,
        "settings": run_folder.lasting(settings),
    }
    write_json(record_path, record)  # last, so it marks a finished run
    run_folder.remove_checkpoints(settings.folder)


def run_study(
    study: Study, overrides: dict[str, object], results: Path, models: Path, only: Sequence[str] = ()
) -> None:
    """`only` names variants, or single runs such as `best-0`. Every run's settings are checked before any trains."""
    if int(os.environ.get("WORLD_SIZE", 1)) > 1:
        raise InputError("A study trains in one process. To use several, give each its own runs with --only.")
    runs = list(study.runs(overrides))
    if unknown := set(only) - {name for run in runs for name in (run.variant, run.name)}:
        raise InputError(f"--only: no variant or run {min(unknown)!r}. The variants are {', '.join(study.variants)}.")
    pending = []
    for run in runs:
        settings = resolve_settings(run.recipe, run.overrides | {"output_dir": str(models / run.name)})
        if settings.push_to_hub or settings.fold == "all":
            raise InputError("A study's run trains one model and publishes none. Remove push_to_hub or `fold: all`.")
        record, is_chosen = results / f"{run.name}.json", not only or {run.variant, run.name} & set(only)
        if record.is_file() and not (is_chosen and settings.overwrite):
            if changed := run_folder.changed_settings(read_json(record)["settings"], settings):
                raise InputError(
                    f"{record} is from a run with other settings ({', '.join(changed)}). Repeat its settings, or "
                    "pass another -o, or --overwrite."
                )
        elif is_chosen:
            pending.append((run, settings))
    for place, (run, settings) in enumerate(pending, start=1):
        logger.info("Training %s, run %d of %d", run.name, place, len(pending))
        _train_and_record(run, settings, results)
