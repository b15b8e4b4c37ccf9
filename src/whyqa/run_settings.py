"""Resolves the settings of a training run, and checks them before any work starts."""

from dataclasses import fields
from typing import Any, Literal

from transformers import PreTrainedConfig, TrainingArguments

from .data.errors import InputError
from .recipe import data_types, field_types, read_recipe, typed_settings
from .registry import MODELS
from .trainer import Schedule

_SET_FOR_ADDED_SCORES = ("pair_score", "max_nodes", "head_learning_rate")


def model_types(model: str) -> dict[str, Any]:
    inherited = {field.name for field in fields(PreTrainedConfig)} | {"encoder_config", "format_version"}
    return {field.name: field.type for field in fields(MODELS[model].config_class) if field.name not in inherited}


def _asks_for_pair_network(overrides: dict[str, Any]) -> bool:
    """Whether a setting would do nothing without the paper's own layers."""
    of_one_model = set(model_types("gticqa")) ^ set(model_types("aks"))
    is_refused = str(overrides.get("pair_score")).lower() == "false"
    return not is_refused and not overrides.keys().isdisjoint({"model", "max_nodes", "pair_score", *of_one_model})


def resolve_settings(recipe_name: str | None, overrides: dict[str, Any]) -> dict[str, Any]:
    recipe = read_recipe(recipe_name or "own-files")
    if "dataset" in overrides:
        recipe.pop("fold", None)  # it belongs to the recipe's own dataset
    elif recipe_name is None:
        # Questions made from facts repeat a relation's words, so the copies would teach distrust of any other wording.
        recipe.pop("unlinked_share", None)
    if recipe.get("pair_score") is False and _asks_for_pair_network(overrides):
        recipe = {key: value for key, value in recipe.items() if key not in _SET_FOR_ADDED_SCORES}
    model = overrides.get("model", recipe.get("model", "gticqa"))
    if not isinstance(model, str) or model not in MODELS:
        raise InputError(f"model must be {' or '.join(MODELS)}, found {model!r}.")
    foreign = {key for other in MODELS for key in model_types(other)} - set(model_types(model))
    if misplaced := sorted(foreign & set(overrides)):
        raise InputError(f"{misplaced[0]} is not a setting of the model {model}.")
    # A recipe still serves under the other model, without the settings that only its own has.
    settings = {
        key: value for key, value in (read_recipe("default") | recipe | overrides).items() if key not in foreign
    }
    training = {field.name: field.type for field in fields(TrainingArguments) if field.init}
    training["bf16"] = bool | Literal["auto"]
    settings = typed_settings(settings, training | field_types(Schedule) | model_types(model) | data_types())
    name = recipe_name.rpartition("/")[2].removesuffix(".yaml").removesuffix(".yml") if recipe_name else model
    return {"model": model, "output_dir": f"runs/{name}", **settings}
