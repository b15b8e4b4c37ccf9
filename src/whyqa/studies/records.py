"""A finished run's two files: its record, and the predictions that the record vouches for."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import numpy as np

from .. import __version__
from ..data.io.errors import InputError
from ..data.io.files import atomic_file, hash_file, hash_values, read_versioned, write_json
from ..data.io.replacing import first_line_has, require_own_file
from ..data.io.tables import TABLE_SUFFIXES
from ..data.loading import is_local
from ..outputs import Answer

RESULT_FORMAT = 1
_PATH_SETTINGS = ("encoder", "keyword_encoder", "dataset", "eval_dataset", "knowledge", "phrases", "include_knowledge")
_CONTENT_SUFFIXES = (*TABLE_SUFFIXES, ".safetensors", ".bin")


@dataclass(frozen=True)
class Result:
    split: str
    ids: list[str]
    is_right: np.ndarray
    validation_accuracy: float | None
    seconds: float


def _content_name(path: Path) -> str:
    held = [*path.glob("*"), *path.glob("*/state.json")]
    files = [file for file in sorted(held) if file.is_file() and file.suffix.lower() in _CONTENT_SUFFIXES]
    return f"local {hash_values(*map(hash_file, files if path.is_dir() else [path]))[:12]}"


def without_paths(settings: Mapping[str, object]) -> dict[str, object]:
    """Records are shared, so a file is named by its content, and any other path not at all."""

    def shareable(key: str, value: object) -> object:
        if isinstance(value, list):
            return [shareable(key, item) for item in value]
        if key in _PATH_SETTINGS and is_local(value):
            return _content_name(Path(value))
        return "local" if isinstance(value, str) and PureWindowsPath(value).root else value

    return {key: shareable(key, value) for key, value in settings.items()}


def require_free_for_result(record_path: Path) -> None:
    require_own_file(record_path, lambda start: '"validation_accuracy": ' in start)
    require_own_file(record_path.with_suffix(".jsonl"), first_line_has("id", "index", "right"))


def write_result(record_path: Path, answers: Iterable[Answer], details: Mapping[str, object]) -> None:
    lines = [json.dumps({"id": a["id"], "index": a["index"], "right": a["index"] == a["label"]}) for a in answers]
    record = {"format": RESULT_FORMAT, "version": __version__, "predictions": hash_values(lines), **details}
    # Both are whole on disk before either replaces an earlier one. The record comes last, and marks a finished run.
    with atomic_file(record_path) as record_draft, atomic_file(record_path.with_suffix(".jsonl")) as draft:
        write_json(record_draft, record)
        draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def read_result(record_path: Path) -> Result:
    record = read_versioned(record_path, RESULT_FORMAT, "split", "validation_accuracy", "seconds")
    path = record_path.with_suffix(".jsonl")
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    if not lines or record.get("predictions") not in (None, hash_values(lines)):
        raise InputError(
            f"{path} is not the predictions that {record_path.name} describes. Restore it, or train that run again "
            f"with --only {record_path.stem} --overwrite."
        )
    answers = [json.loads(line) for line in lines]
    ids, is_right = [answer["id"] for answer in answers], np.array([answer["right"] for answer in answers], float)
    return Result(record["split"], ids, is_right, record["validation_accuracy"], record["seconds"])
