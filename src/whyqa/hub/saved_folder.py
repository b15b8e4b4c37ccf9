"""A whole saved folder: answering with it, and publishing it."""

from collections.abc import Collection
from pathlib import Path
from typing import Unpack

import torch

from ..data.io.errors import InputError
from ..data.io.files import PathLike
from ..data.io.uploads import UploadOptions
from ..data.knowledge.sources import Sources
from ..inference.answering import Answerer
from .processor import KnowledgeProcessor
from .saved_model import load_model
from .starter import starter


def load_answerer(
    name: PathLike | None,
    knowledge: Sources = None,
    revision: str | None = None,
    device: str | None = None,
    batch_size: int = 32,
    **reading: object,
) -> Answerer:
    """With no `name`, the starter. `reading` may replace its `reader` and `reader_threshold`."""
    name = starter() if name is None else name
    model = load_model(name, revision)
    try:
        model.to(device or torch.accelerator.current_accelerator(check_available=True) or "cpu")
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"Cannot use the device {device}: {error}") from None
    given = {key: value for key, value in reading.items() if value is not None}
    return Answerer(model, KnowledgeProcessor.from_pretrained(name, knowledge, revision=revision, **given), batch_size)


def push(
    folder: PathLike, repo_id: str, include_knowledge: Collection[str] = (), **options: Unpack[UploadOptions]
) -> str:
    """Publish a saved model or a prepared dataset, and return its URL.

    A new repository is private unless `private=False`. Knowledge without an open licence goes up only if its name is
    in `include_knowledge`. Other options: `token`, `revision`, `commit_message`, `commit_description`, `create_pr`.
    """
    if not Path(folder).is_dir():
        raise InputError(f"{folder} is not a folder. Expected a saved model or a prepared dataset.")
    from ..data.features.prepared import PREPARED_FILE, PreparedQuestions  # `datasets` is slow to import

    if Path(folder, PREPARED_FILE).is_file():
        return PreparedQuestions.load(Path(folder)).push_to_hub(repo_id, include_knowledge, **options)
    return KnowledgeProcessor.from_pretrained(folder).push_to_hub(repo_id, None, include_knowledge, **options)
