"""A saved model's weights and the record of its run, opened with errors that a user can act on."""

from pathlib import Path

from safetensors import SafetensorError
from transformers import AutoModel
from transformers.utils import cached_file

from ..data.io.files import PathLike, read_json
from ..data.io.hub_errors import load_failure
from ..modeling.base import KnowledgeModel
from ..modeling.models import MODELS

RUN_FILE = "run.json"  # a RunDescription


def load_model(name: PathLike, revision: str | None = None) -> KnowledgeModel:
    try:
        config = Path(cached_file(name, "config.json", revision=revision) or Path(name, "config.json"))
        if read_json(config, "model_type")["model_type"] not in MODELS:
            raise ValueError("it is not a whyqa model. Train one with `whyqa train`.")
        model: KnowledgeModel = AutoModel.from_pretrained(name, revision=revision, trust_remote_code=False)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise load_failure("model", name, error) from None
    return model


def trained_fold(name: PathLike, revision: str | None = None) -> int | None:
    """The fold that a model was trained for. Any other fold's dev and test questions were in its training."""
    try:
        path = cached_file(name, RUN_FILE, revision=revision, _raise_exceptions_for_missing_entries=False)
    except OSError as error:
        raise load_failure("model", name, error) from None
    fold: int | None = read_json(Path(path), "fold")["fold"] if path else None
    return fold
