"""Trains a study's unfinished runs, and records each as it ends."""

import logging
import os
import shutil
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

import torch

from ..data.io.errors import InputError
from ..data.io.files import read_json
from ..inference.bulk import answer_all
from ..training import run_folder
from ..training.run import fit
from ..training.settings import RunSettings, resolve_settings
from .plan import Study
from .records import read_result, require_free_for_result, without_paths, write_result

logger = logging.getLogger(__name__)


def _commit() -> str | None:
    """Of the clone that whyqa runs from, if it does."""
    root = Path(__file__).parents[3]
    if not (root / ".git").exists() or not (root / "src" / "whyqa").is_dir() or not shutil.which("git"):
        return None
    command = ["git", "describe", "--always", "--dirty", "--exclude=*"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True).stdout.strip() or None


def _train_and_record(settings: RunSettings, record_path: Path) -> None:
    started, commit = time.monotonic(), _commit()
    recorded_settings = without_paths(run_folder.lasting(settings))
    with run_folder.claimed(settings) as working:
        if (fitted := fit(working)) is None:
            return
        split = "test" if "test" in fitted.data.splits else "validation"
        answers = list(answer_all(fitted.answerer, fitted.data.splits[split], evidence=False))
        details = {
            "split": split,
            "validation_accuracy": fitted.trainer.state.best_metric,
            "train_questions": len(fitted.data.splits["train"]),
            "seconds": round(time.monotonic() - started),
            "device": fitted.answerer.model.device.type,
            "threads": torch.get_num_threads(),
            "bf16": fitted.trainer.args.bf16,
            "commit": commit,
            "settings": recorded_settings,
        }
        write_result(record_path, answers, details)
        run_folder.remove_checkpoints(working.folder)


def _require_same_settings(record_path: Path, settings: RunSettings) -> None:
    stored = without_paths(read_json(record_path, "settings")["settings"])
    if changed := run_folder.changed_settings(stored, settings.changed(**without_paths(settings.given))):
        raise InputError(
            f"{record_path} is from a run with other settings ({', '.join(changed)}). Repeat its settings, or pass "
            "another -o, or --overwrite."
        )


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
        require_free_for_result(record)
        if record.is_file() and not (is_chosen and settings.overwrite):
            _require_same_settings(record, settings)
            read_result(record)
        elif is_chosen:
            pending.append((settings, record))
    for place, (settings, record) in enumerate(pending, start=1):
        logger.info("Training %s, run %d of %d", record.stem, place, len(pending))
        _train_and_record(settings, record)
