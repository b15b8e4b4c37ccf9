"""What differs between pretrained encoders: their pooling, and whether their layers can be checkpointed."""

import json
from pathlib import Path

from torch import nn
from transformers.modeling_layers import GradientCheckpointingLayer
from transformers.utils import cached_file

_POOLING_FLAGS = {"cls": "pooling_mode_cls_token", "max": "pooling_mode_max_tokens"}


def stated_pooling(encoder: str) -> str:
    """As a sentence-transformers model states it; otherwise the mean."""
    quiet = {f"_raise_exceptions_for_{kind}": False for kind in ("missing_entries", "connection_errors")}
    path = cached_file(encoder, "1_Pooling/config.json", **quiet)
    stated = json.loads(Path(path).read_text(encoding="utf-8")) if path else {}
    modes = (
        mode
        for mode, flag in _POOLING_FLAGS.items()
        if stated.get(flag) or stated.get("pooling_mode") in (mode, [mode])
    )
    return next(modes, "mean")


def allow_checkpointing(layers: nn.ModuleList) -> None:
    """Some encoders, such as MPNet, were written without it."""
    for layer in layers:
        if not isinstance(layer, GradientCheckpointingLayer):
            layer.__class__ = type(type(layer).__name__, (GradientCheckpointingLayer, type(layer)), {})
