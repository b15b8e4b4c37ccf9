"""The cache, content hashes, and writes that are whole or absent."""

import json
import math
import os
import shutil
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import xxhash
from charset_normalizer import from_bytes
from filelock import FileLock

from .errors import InputError

PathLike = str | os.PathLike[str]


_ENCODING_SAMPLE = 1 << 22
_MOST_CHAOS = 0.5  # Cyrillic or Greek that is read as Windows-1252 scores above this


def cache_dir() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "whyqa"
    return Path(os.environ.get("WHYQA_CACHE") or default).expanduser()


def hash_file(path: Path) -> str:
    digest = xxhash.xxh3_128()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def hash_values(*values: object) -> str:
    return xxhash.xxh3_128_hexdigest(json.dumps(values, sort_keys=True).encode())


def read_json(path: Path, *keys: str) -> Any:
    """A file that whyqa wrote. With `keys`, it must be an object that has them."""
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise InputError(f"{path} is damaged: {error}. Restore it or make it again.") from None
    return _with_keys(content, path, keys)


def _with_keys(content: Any, path: Path, keys: Sequence[str]) -> Any:
    if missing := [key for key in keys if not isinstance(content, dict) or key not in content]:
        raise InputError(f"{path} is damaged: it has no {missing[0]!r}. Restore it or make it again.")
    return content


def read_versioned(path: Path, supported: int, *keys: str) -> dict[str, Any]:
    """A stored description, refused unless this release is sure to read it whole. Formats count from 1."""
    content = read_json(path, "format")
    if (found := content["format"]) not in range(1, supported + 1):
        raise InputError(
            f"{path} has format {found}, and this release of whyqa reads up to {supported}. Upgrade whyqa."
        )
    return dict(_with_keys(content, path, keys))


def write_json(path: Path, value: object) -> None:
    with atomic_file(path) as draft:
        draft.write_text(json.dumps(value, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def text_encoding(path: Path) -> str:
    """UTF-8, or what Excel saves: UTF-16 and Windows-1252."""
    with path.open("rb") as file:
        sample = file.read(_ENCODING_SAMPLE)
        while not sample[-2:].isascii() and len(sample) < 2 * _ENCODING_SAMPLE and (more := file.read(2)):
            sample += more  # to the end of a character
    found = from_bytes(
        sample, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf, preemptive_behaviour=False
    )
    # The library ranks by how much like prose the text looks, and would turn a table of symbols into "â‚¬5".
    best = min(found, key=lambda match: match.encoding == "cp1252", default=None)
    if best is None or (best.encoding == "cp1252" and best.chaos > _MOST_CHAOS):
        raise _not_text(path)
    return best.encoding.replace("utf_8", "utf_8_sig")


def _not_text(path: Path) -> InputError:
    return InputError(f'{path} is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8 (in Excel, "CSV UTF-8").')


@contextmanager
def reading_text(path: Path, newline: str | None = None, encoding: str | None = None) -> Iterator[TextIO]:
    """Open a user's text file."""
    try:
        with path.open(encoding=encoding or text_encoding(path), newline=newline) as file:
            yield file
    except UnicodeDecodeError:
        raise _not_text(path) from None


def _draft_beside(target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    return target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.partial")


@contextmanager
def atomic_file(target: Path) -> Iterator[Path]:
    """Yield a path to write, which replaces `target` only if the block succeeds."""
    target = target.resolve()
    draft = _draft_beside(target)
    try:
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def atomic_folder(target: Path) -> Iterator[Path]:
    """Yield a folder to fill, which replaces `target` only if the block succeeds."""
    target = target.resolve()
    draft = _draft_beside(target)
    previous = draft.with_suffix(".previous")
    draft.mkdir()
    try:
        yield draft
        if target.exists():
            target.rename(previous)
        draft.rename(target)
        shutil.rmtree(previous, ignore_errors=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if previous.exists() and not target.exists():
            previous.rename(target)


def cached_folder(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder for `key`, filled first if it is absent. Of several processes, one fills and the rest wait."""
    target = cache_dir() / kind / key
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.exists():
                with atomic_folder(target) as draft:
                    fill(draft)
    return target
