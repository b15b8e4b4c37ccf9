"""A run's folder: whether it is new, interrupted or finished, and what it keeps beside the model."""

import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml

from ..data.io.errors import InputError
from ..data.io.files import atomic_file, read_json, require_replaceable
from ..hub.migrations import upgrade_run_settings
from ..hub.model_card import CARD_FILE
from ..outputs import Answer, RunScores
from .settings import RunSettings

SETTINGS_FILE = "settings.yaml"
SCORES_FILE = "scores.json"  # written last, so it marks a finished run
_INPUTS_FILE = "inputs.fingerprint"
# These may change between a run and its resumption.
_INCIDENTAL = (
    "overwrite",
    "output_dir",
    "num_proc",
    "resume_from_checkpoint",
    "hub_token",
    "disable_tqdm",
    "report_to",
)


def lasting(settings: RunSettings) -> dict[str, object]:
    return {key: value for key, value in settings.given.items() if key not in _INCIDENTAL}


def finished_scores(folder: Path) -> RunScores | None:
    return read_json(folder / SCORES_FILE) if (folder / SCORES_FILE).is_file() else None


def changed_settings(stored: Mapping[str, object], settings: RunSettings) -> list[str]:
    earlier, now = upgrade_run_settings(stored), lasting(settings)
    return sorted(key for key in earlier.keys() | now.keys() if earlier.get(key) != now.get(key))


def require_same_settings(settings: RunSettings) -> None:
    folder = settings.folder
    if changed := changed_settings(yaml.safe_load((folder / SETTINGS_FILE).read_text(encoding="utf-8")), settings):
        raise InputError(
            f"{folder} holds a run with other settings ({', '.join(changed)}). Repeat its settings to go on with it, "
            "or pass another --output_dir, or --overwrite."
        )


def require_free(settings: RunSettings) -> None:
    """Refuse a folder in which this run would destroy something."""
    folder = settings.folder
    require_replaceable(folder, _INPUTS_FILE)
    if settings.overwrite:
        return
    if finished_scores(folder) is not None:
        raise InputError(f"{folder} holds a finished run. Pass another --output_dir, or --overwrite to replace it.")
    if last_checkpoint(folder):
        require_same_settings(settings)


def start(settings: RunSettings, fingerprint: str) -> None:
    """Record the settings. `fingerprint` identifies the questions and knowledge, which a resumed run must share."""
    folder = settings.folder
    if settings.overwrite:
        (folder / SCORES_FILE).unlink(missing_ok=True)
        for outdated in (*folder.glob("predictions-*.jsonl"), folder / CARD_FILE):
            outdated.unlink(missing_ok=True)
        remove_checkpoints(folder)
    elif last_checkpoint(folder) and (folder / _INPUTS_FILE).read_text(encoding="utf-8") != fingerprint:
        raise InputError(f"The questions or knowledge have changed since {folder} was interrupted. Pass --overwrite.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _INPUTS_FILE).touch()
    for name, text in (
        (_INPUTS_FILE, fingerprint),
        (SETTINGS_FILE, yaml.safe_dump(lasting(settings), allow_unicode=True)),
    ):
        with atomic_file(folder / name) as draft:
            draft.write_text(text, encoding="utf-8")


def _is_complete(checkpoint: Path, world_size: int) -> bool:
    # The Trainer writes its state last; other processes write their random states beside it.
    try:
        read_json(checkpoint / "trainer_state.json")
    except (OSError, InputError):
        return False
    return len(list(checkpoint.glob("rng_state*.pth"))) >= world_size


def last_checkpoint(folder: Path, world_size: int = 1) -> Path | None:
    numbered = [path for path in folder.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdigit()]
    complete = [path for path in numbered if _is_complete(path, world_size)]
    return max(complete, key=lambda path: int(path.name.removeprefix("checkpoint-")), default=None)


def remove_checkpoints(folder: Path) -> None:
    for checkpoint in folder.glob("checkpoint-*"):
        shutil.rmtree(checkpoint)


def write_predictions(path: Path, answers: Iterable[Answer]) -> None:
    with atomic_file(path) as draft:
        kept = ({key: answer.get(key) for key in ("id", "label", "index", "scores")} for answer in answers)
        draft.write_text("".join(json.dumps(answer, ensure_ascii=False) + "\n" for answer in kept), encoding="utf-8")
