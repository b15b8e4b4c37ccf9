"""Opens a saved model for a command, with errors that a user can act on."""

import os
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import PreTrainedConfig
from transformers.utils import cached_file

from .answering import Answerer
from .data.errors import InputError
from .data.files import PathLike, read_json
from .data.processor import KnowledgeProcessor
from .data.sources import Sources
from .modeling.base import KnowledgeModel
from .registry import MODELS
from .run_folder import RUN_FILE


def load_model(name: PathLike, revision: str | None = None) -> KnowledgeModel:
    try:
        config, _ = PreTrainedConfig.get_config_dict(name, revision=revision)
        if config.get("model_type") not in MODELS:
            raise ValueError("it is not a whyqa model. Train one with `whyqa train`.")
        model: KnowledgeModel = MODELS[config["model_type"]].from_pretrained(name, revision=revision)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        is_absent = isinstance(error, OSError) and not os.path.exists(name)
        cause = "there is no such folder, and no such model was found on the Hub." if is_absent else error
        raise InputError(f"Cannot load the model {name}: {cause}") from None
    return model


def trained_fold(name: PathLike, revision: str | None = None) -> int | None:
    """The Story Cloze fold that a model was trained for. Any other fold's dev and test stories were in its training."""
    path = cached_file(name, RUN_FILE, revision=revision, _raise_exceptions_for_missing_entries=False)
    fold: int | None = read_json(Path(path)).get("fold") if path else None
    return fold


def load_answerer(
    name: PathLike, knowledge: Sources = None, revision: str | None = None, device: Any = None, batch_size: int = 32
) -> Answerer:
    model = load_model(name, revision)
    try:
        model.to(device or torch.accelerator.current_accelerator(check_available=True) or "cpu")
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"Cannot use the device {device}: {error}") from None
    return Answerer(model, KnowledgeProcessor.from_pretrained(name, knowledge, revision=revision), batch_size)
