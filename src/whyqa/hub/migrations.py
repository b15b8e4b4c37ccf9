"""Reads what earlier releases stored. Nothing on disk is changed, and no other module knows the older forms.

Version 0.1.0 saved TermSum as GTICQA or AKS with `pair_score: false`, and kept settings that a run's model never read.
Its learned numbers had no dimension, which FSDP refuses. (`Index` itself reads its format 1, which only lacks parts.)
"""

from collections.abc import Mapping
from typing import Any

from transformers.conversion_mapping import register_checkpoint_conversion_mapping
from transformers.core_model_loading import ConversionOps, WeightConverter

from ..modeling.configuration import KnowledgeConfig
from ..modeling.models import MODELS
from ..modeling.termsum import TermSumConfig, TermSumForMultipleChoice
from .model_settings import without_lacking_settings

REMOVED_SETTINGS = {"pair_score": "A model without a paper's layers is `--model termsum`. See CHANGELOG.md."}


def upgrade_config(stored: Mapping[str, object]) -> dict[str, object]:
    """A model's `config.json`. Its weights are converted by `register_weight_upgrades`."""
    config = dict(stored)
    if config.pop("pair_score", True):
        return config
    lacking = MODELS[str(config["model_type"])].config_class.setting_types().keys() - TermSumConfig.setting_types()
    config = {key: value for key, value in config.items() if key not in {*lacking, "auto_map"}}
    return config | {"model_type": TermSumConfig.model_type, "architectures": [TermSumForMultipleChoice.__name__]}


def upgrade_run_settings(stored: Mapping[str, object]) -> dict[str, object]:
    """A run's `settings.yaml`, or the settings in a study's record."""
    settings = dict(stored)
    if not settings.pop("pair_score", True):
        settings["model"] = TermSumConfig.model_type
    return without_lacking_settings(settings, str(settings["model"])) if settings.get("model") in MODELS else settings


def upgrading(config_class: type[KnowledgeConfig]) -> type[KnowledgeConfig]:
    """What `AutoConfig` uses for this class, so that a stored config can turn out to be another model's."""

    def new(cls: type, *args: object, **settings: Any) -> KnowledgeConfig:
        return config_class(*args, **settings)

    def from_dict(stored: Mapping[str, object], **options: object) -> KnowledgeConfig:
        config = upgrade_config(stored)
        return MODELS[str(config["model_type"])].config_class.from_dict(config, **options)

    return type(config_class.__name__, (config_class,), {"__new__": new, "from_dict": staticmethod(from_dict)})


class _AsVector(ConversionOps):
    def convert(self, input_dict: dict[str, Any], target_patterns: list[str], **kwargs: object) -> dict[str, object]:
        [found] = input_dict.values()
        return {target_patterns[0]: (found[0] if isinstance(found, list) else found).reshape(1)}

    @property
    def reverse_op(self) -> ConversionOps:
        return self


def register_weight_upgrades() -> None:
    for model_type, old, new in (
        ("gticqa", "self_weight", "self_weight"),
        ("aks", "scale_change", "knowledge_gain.change"),
    ):
        register_checkpoint_conversion_mapping(model_type, [WeightConverter(old, new, [_AsVector()])], overwrite=True)
