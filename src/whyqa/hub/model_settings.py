"""Which settings each kind of model has: its config's own, and those of retrieval that reach its inputs."""

from collections.abc import Mapping
from functools import cache

from ..data.features.inputs import unread_settings
from ..modeling.models import MODELS


@cache
def lacking_settings(model: str) -> frozenset[str]:
    """Settings that other models have, and that could change nothing in this one."""
    config = MODELS[model].config_class
    of_any_model = {key for other in MODELS.values() for key in other.config_class.setting_types()}
    return frozenset(of_any_model - config.setting_types().keys() | unread_settings(config.possible_inputs()))


def without_lacking_settings(settings: Mapping[str, object], model: str) -> dict[str, object]:
    return {key: value for key, value in settings.items() if key not in lacking_settings(model)}
