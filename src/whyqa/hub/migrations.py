"""Reads what earlier releases stored. Nothing on disk is changed, and no other module knows the older forms.

Version 0.1.0 saved TermSum as GTICQA or AKS with `pair_score: false`, and kept settings that a run's model never read.
"""

from collections.abc import Mapping
from typing import Any

from ..modeling.configuration import KnowledgeConfig
from ..modeling.models import MODELS
from ..modeling.termsum import TermSumConfig, TermSumForMultipleChoice
from .model_settings import without_lacking_settings

REMOVED_SETTINGS = {"pair_score": "A model without a paper's layers is `--model termsum`. See CHANGELOG.md."}


def upgrade_config(stored: Mapping[str, object]) -> dict[str, object]:
    """A model's `config.json`. Its weights need no change."""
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
