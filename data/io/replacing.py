"""The one rule for outputs: never replace an input, and replace only what whyqa wrote."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from .errors import InputError
from .files import PathLike

_DESKTOP_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}
_START = 1 << 20  # bytes by which a file is known


def is_within(path: PathLike, folder: PathLike) -> bool:
    """Whether `path` is `folder` or lies in it, whatever links or letter case spell them."""
    path = Path(path).resolve()
    return os.path.exists(folder) and any(part.exists() and part.samefile(folder) for part in (path, *path.parents))


def require_no_input(target: Path, inputs: Iterable[PathLike]) -> None:
    for path in inputs:
        if os.path.exists(path) and is_within(path, target):
            raise InputError(f"Writing to {target} would replace an input, {path}. Name another output.")


def require_own_file(target: Path, is_ours: Callable[[str], object], inputs: Collection[PathLike] = ()) -> None:
    """`is_ours` tells from the start of a file whether it is an earlier output of this kind."""
    require_no_input(target, inputs)
    for path in inputs:
        if Path(path).is_dir() and Path(path).resolve() == target.resolve().parent:
            raise InputError(f"{target} is in the input folder {path}, and could be read as part of it. Name another.")
    if not target.exists():
        return
    if target.is_file():
        with target.open(encoding="utf-8-sig", errors="replace") as file:
            if not (start := file.read(_START)) or is_ours(start):
                return
    raise InputError(f"{target} holds other data, which would be lost. Name another file, or delete it first.")


def first_line_has(*keys: str) -> Callable[[str], bool]:
    """Knows a JSON Lines file by its keys."""
    return lambda start: all(f'"{key}": ' in start.partition("\n")[0] for key in keys)


def require_only_own_files(folder: Path, own: Collection[str]) -> None:
    """`own` has the glob patterns of the files that whyqa wrote there."""
    ours = {path for pattern in own for path in folder.glob(pattern)}
    held = folder.rglob("*") if folder.is_dir() else [folder] * folder.exists()
    for path in held:
        if (path.is_symlink() or not path.is_dir()) and path not in ours and path.name not in _DESKTOP_FILES:
            raise InputError(
                f"{folder} holds other data, which would be lost, such as {path.name}. Name a new or empty folder."
            )
