"""A saved model's weights and the record of its run, opened with errors that a user can act on."""

import os
from pathlib import Path

from safetensors import SafetensorError
from transformers import AutoModel, PreTrainedConfig
from transformers.utils import cached_file

from ..data.io.errors import InputError
from ..data.io.files import PathLike, read_json
from ..modeling.base import KnowledgeModel
from ..modeling.models import MODELS

RUN_FILE = "run.json"  # a RunDescription


def load_model(name: PathLike, revision: str | None = None) -> KnowledgeModel:
    try:
        config, _ = PreTrainedConfig.get_config_dict(name, revision=revision)
        if config.get("model_type") not in MODELS:
            raise ValueError("it is not a whyqa model. Train one with `whyqa train`.")
        model: KnowledgeModel = AutoModel.from_pretrained(name, revision=revision, trust_remote_code=False)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        is_absent = isinstance(error, OSError) and not os.path.exists(name)
        cause = "there is no such folder, and no such model was found on the Hub." if is_absent else error
        raise InputError(f"Cannot load the model {name}: {cause}") from None
    return model


def trained_fold(name: PathLike, revision: str | None = None) -> int | None:
    """The fold that a model was trained for. Any other fold's dev and test questions were in its training."""
    path = cached_file(name, RUN_FILE, revision=revision, _raise_exceptions_for_missing_entries=False)
    fold: int | None = read_json(Path(path)).get("fold") if path else None
    return fold
