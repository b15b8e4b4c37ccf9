"""A run's folder: whether it is new, interrupted or finished, and what it keeps beside the model."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import yaml
from filelock import FileLock, Timeout

from ..data.io.errors import InputError
from ..data.io.files import atomic_file, read_json
from ..data.io.replacing import require_no_input, require_only_own_files
from ..data.loading import is_local
from ..data.retrieval.retriever_files import KEYWORD_FOLDER, KNOWLEDGE_FOLDERS, PHRASES_FILE, retriever_files
from ..hub.migrations import upgrade_run_settings
from ..hub.model_card import CARD_FILE
from ..hub.saved_model import RUN_FILE
from ..outputs import Answer
from .recipe import read_recipe
from .settings import RunSettings

SETTINGS_FILE = "settings.yaml"
SCORES_FILE = "scores.json"  # written last, so it marks a finished run
_INPUTS_FILE = "inputs.fingerprint"
_LOCK_FILE = "_training.lock"
_NEXT, _PREVIOUS = "_next", "_previous"  # a run that will replace this one, and this one while it is being replaced
_OWN = (
    "config.json", SCORES_FILE, "model*.safetensors*", "checkpoint-[0-9]*", "predictions-validation.jsonl",
    "predictions-test.jsonl", RUN_FILE, CARD_FILE, "log.json", "adapter", PHRASES_FILE, KEYWORD_FOLDER,
    *KNOWLEDGE_FOLDERS,
)  # fmt: skip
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


def changed_settings(stored: Mapping[str, object], settings: RunSettings) -> list[str]:
    earlier, now = upgrade_run_settings(stored), lasting(settings)
    return sorted(key for key in earlier.keys() | now.keys() if earlier.get(key) != now.get(key))


def _changed_since_start(settings: RunSettings) -> list[str]:
    return changed_settings(read_recipe(str(settings.folder / SETTINGS_FILE)), settings)


def require_same_settings(settings: RunSettings) -> None:
    if changed := _changed_since_start(settings):
        raise InputError(
            f"{settings.folder} holds a run with other settings ({', '.join(changed)}). Repeat its settings to go on "
            "with it, or pass another --output_dir, or --overwrite."
        )


def _own_paths(folder: Path) -> list[Path]:
    return [path for pattern in _OWN for path in folder.glob(pattern)]


def _require_free(settings: RunSettings) -> None:
    """Refuse a folder in which this run would destroy something."""
    folder = settings.folder
    if not (folder / _INPUTS_FILE).exists():
        return require_only_own_files(folder, [_LOCK_FILE])
    named = [settings.encoder, settings.start_from, settings.dataset, settings.eval_dataset, settings.phrases]
    named += settings.knowledge or ()
    for path in _own_paths(folder):
        require_no_input(path, filter(is_local, named))
    for name in KNOWLEDGE_FOLDERS:
        stored = [pattern.partition("/")[2] for pattern in retriever_files(folder) if pattern.startswith(f"{name}/")]
        require_only_own_files(folder / name, stored)
    if settings.overwrite:
        return
    if (folder / SCORES_FILE).is_file():
        raise InputError(f"{folder} holds a finished run. Pass another --output_dir, or --overwrite to replace it.")
    if last_checkpoint(folder):
        require_same_settings(settings)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / _LOCK_FILE, timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"Another training is using {folder}. Wait for it, or pass another --output_dir.") from None
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _LOCK_FILE).unlink()
            for path in made:
                path.rmdir()  # only where the run left nothing
        lock.release()


def _replace_with_next(folder: Path) -> None:
    """Other files in the folder stay. The config leaves first and comes last, so that no mixture ever loads."""
    shutil.rmtree(folder / _PREVIOUS, ignore_errors=True)
    (folder / _PREVIOUS).mkdir()
    for path in _own_paths(folder):
        path.rename(folder / _PREVIOUS / path.name)
    for path in sorted((folder / _NEXT).iterdir(), key=lambda path: (path.name == SCORES_FILE, path.name == _OWN[0])):
        if path.is_dir() and (folder / path.name).exists():
            shutil.copytree(path, folder / path.name, dirs_exist_ok=True)  # logs
        else:
            path.replace(folder / path.name)
    for name in (_PREVIOUS, _NEXT):
        shutil.rmtree(folder / name)


@contextmanager
def claimed(settings: RunSettings) -> Iterator[RunSettings]:
    """Hold the run's folder against other trainings, and yield the settings to train with.

    A run that replaces another trains in a subfolder, and takes the other's place only if the block succeeds.
    """
    folder, is_main = settings.folder, not int(os.environ.get("RANK", 0))
    with _locked(folder) if is_main else nullcontext():
        _require_free(settings)
        is_replacing = (folder / _INPUTS_FILE).exists() and (settings.overwrite or not last_checkpoint(folder))
        yield settings.changed(output_dir=str(folder / _NEXT)) if is_replacing else settings
        if is_replacing and is_main:
            _replace_with_next(folder)


def start(settings: RunSettings, fingerprint: str) -> None:
    """Record the settings. `fingerprint` identifies the questions and knowledge, which a resumed run must share."""
    folder = settings.folder
    has_same_inputs = last_checkpoint(folder) and (folder / _INPUTS_FILE).read_text(encoding="utf-8") == fingerprint
    is_replacing = folder.name == _NEXT and (folder.parent / _INPUTS_FILE).exists()
    if is_replacing and not (has_same_inputs and not _changed_since_start(settings)):
        shutil.rmtree(folder, ignore_errors=True)  # an abandoned replacement
    if last_checkpoint(folder) and not has_same_inputs:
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
    except OSError, InputError:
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
