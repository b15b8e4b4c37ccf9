"""The reader's files: fetched when there is first text to read, and stored in a model that holds documents."""

import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..io.files import atomic_folder
from ..io.hub_errors import load_failure

logger = logging.getLogger(__name__)
_FILES = ["*.json", "*.safetensors", "*.model", "*.jinja", "merges.txt", "vocab.txt"]


def reader_folder(name: str) -> Path:
    """A download's size is said before it starts."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import snapshot_download  # slow to import, and most commands need no reader

    download: Callable[..., Any] = partial(snapshot_download, name, allow_patterns=_FILES, ignore_patterns=["*/*"])
    try:
        with suppress(FileNotFoundError):
            cached = Path(download(local_files_only=True))
            if any(cached.glob("*.safetensors")):
                return cached
        size = sum(file.file_size for file in download(dry_run=True) if file.will_download)
        logger.warning("There is text to read. Downloading the reader %s (%s MB), once.", name, f"{size / 1e6:,.0f}")
        return Path(download())
    except Exception as error:  # the client's network errors share no base class with its others
        raise load_failure("reader", name, error) from None


def store_reader(name: str, target: Path) -> None:
    folder = reader_folder(name)
    if folder.resolve() != target.resolve():
        with atomic_folder(target) as draft:
            for path in {path for pattern in _FILES for path in folder.glob(pattern)}:
                shutil.copyfile(path, draft / path.name)
