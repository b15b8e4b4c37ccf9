"""Makes a peft adapter train and save the layers that are not the encoder's. Left out, they would reload as noise."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from torch import nn


def _new_layers(model: nn.Module) -> Iterator[str]:
    for name, child in model.named_children():
        if name != "encoder" and list(child.parameters()):
            # peft wraps a layer's call, and a list is never called.
            yield from (
                (f"{name}.{place}" for place in range(len(child))) if isinstance(child, nn.ModuleList) else [name]
            )


def keep_new_layers(model: nn.Module, adapters: Mapping[str, Any]) -> None:
    """Call it once peft has put in the adapters, whose configs it adds to."""
    # An import statement would make peft a requirement of every checkpoint's code.
    tuners, utils = import_module("peft.tuners.tuners_utils"), import_module("peft.utils.other")
    for adapter, config in adapters.items():
        kept = list(config.modules_to_save or ())
        if config.inference_mode or not (missing := [name for name in _new_layers(model) if name not in kept]):
            continue
        for name, module in list(model.named_modules()):
            if isinstance(module, tuners.BaseTunerLayer) and not name.startswith("encoder."):
                model.set_submodule(name, module.get_base_layer())  # it will learn in full
        config.modules_to_save = kept + missing
        utils.set_additional_trainable_modules(model, config, model.config, adapter)
