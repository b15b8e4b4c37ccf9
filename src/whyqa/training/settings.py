"""A run's settings: the defaults, then a recipe, then the command line, checked before any work starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Literal, Self, cast

from transformers import TrainingArguments

from ..data.io.errors import InputError
from ..data.knowledge.sources import BUILT_IN
from ..data.processor import TextSettings
from ..data.questions.layouts import Columns
from ..data.retrieval.settings import RetrievalSettings
from ..hub.migrations import REMOVED_SETTINGS, upgrade_run_settings
from ..hub.model_settings import lacking_settings, without_lacking_settings
from ..modeling.models import MODELS
from ..modeling.termsum import TermSumConfig
from .recipe import DEFAULT_ENCODER, read_recipe
from .schedule import Schedule
from .setting_types import field_types, pick, typed_settings


@dataclass(frozen=True)
class _Run:
    """What to train, and on what."""

    model: str
    output_dir: str
    encoder: str = DEFAULT_ENCODER
    dataset: str | None = None
    eval_dataset: str | None = None
    knowledge: list[str] | None = None
    phrases: str | None = None
    fold: int | Literal["all"] | None = None
    max_train_samples: int | None = None
    max_eval_samples: int | None = None
    data_seed: int | None = None
    start_from: str | None = None
    lessons: int = 0
    lora_rank: int = 64
    unlinked_share: float = 0.0
    score_test: bool = True
    num_proc: int | None = None
    overwrite: bool = False
    push_to_hub: bool = False
    include_knowledge: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class RunSettings(_Run):
    """Everything about one run. `docs/training.md` explains each setting."""

    columns: Columns
    text: TextSettings
    schedule: Schedule
    # These hold only what was given, since a prepared dataset, the encoder and the machine supply the rest.
    retrieval: dict[str, object]  # fields of RetrievalSettings
    config: dict[str, object]  # of the model's config
    arguments: dict[str, object]  # of TrainingArguments
    given: dict[str, object]  # all of it, as a recipe

    @classmethod
    def of(cls, given: dict[str, object]) -> Self:
        return cls(
            **pick(given, _Run),
            columns=Columns(**pick(given, Columns)),
            text=TextSettings(**pick(given, TextSettings)),
            schedule=Schedule(**pick(given, Schedule)),
            retrieval=pick(given, RetrievalSettings),
            config={
                key: given[key] for key in MODELS[str(given["model"])].config_class.setting_types() if key in given
            },
            arguments=pick(given, TrainingArguments),
            given=given,
        )

    def changed(self, **changes: object) -> Self:
        return self.of(self.given | changes)

    @property
    def folder(self) -> Path:
        return Path(self.output_dir)


@cache
def run_setting_types() -> dict[str, object]:
    """Every key that a recipe may have, under one model or another."""
    types = {argument.name: argument.type for argument in fields(TrainingArguments) if argument.init}
    for model in MODELS.values():
        types |= model.config_class.setting_types()
    for group in (Schedule, Columns, RetrievalSettings, TextSettings, _Run):
        types |= field_types(group)
    return types | {"bf16": bool | Literal["auto"]}


def _require_known(settings: Mapping[str, object], model: object) -> str:
    if not isinstance(model, str) or model not in MODELS:
        raise InputError(f"model must be one of {', '.join(MODELS)}, found {model!r}.")
    for key in settings:
        if key in REMOVED_SETTINGS:
            raise InputError(f"{key} is no longer a setting. {REMOVED_SETTINGS[key]}")
        if key in lacking_settings(model):
            owners = " or ".join(f"--model {other}" for other in MODELS if key not in lacking_settings(other))
            raise InputError(f"{key} is not a setting of the model {model}. Leave it out, or pass {owners}.")
    return model


def _unnamed_recipe(overrides: Mapping[str, object]) -> str:
    """Users' own files start from the starter, unless the settings ask for some other model."""
    if overrides.get("start_from"):
        return "from-starter"
    named = typed_settings({"knowledge": overrides.get("knowledge")}, run_setting_types())["knowledge"]
    are_files = named and all(name not in BUILT_IN and name != "none" for name in cast(list[str], named))
    shaping = {"model", "encoder", "start_from", *lacking_settings("termsum"), *TermSumConfig.setting_types()}
    return "from-starter" if are_files and shaping.isdisjoint(overrides) else "own-files"


def resolve_settings(recipe_name: str | None, overrides: Mapping[str, object]) -> RunSettings:
    recipe = read_recipe(recipe_name or _unnamed_recipe(overrides))
    if Path(recipe_name or "").name == "settings.yaml":
        recipe = upgrade_run_settings(recipe)  # a run wrote it
    recipe = read_recipe("default") | recipe
    if "dataset" in overrides:
        recipe.pop("fold", None)  # it belongs to the recipe's own dataset
    elif recipe_name is None:
        # Questions made from facts repeat a relation's words, so the copies would teach distrust of any other wording.
        recipe.pop("unlinked_share", None)
    by_model = typed_settings({name: recipe.pop(name, {}) for name in MODELS}, dict.fromkeys(MODELS, dict[str, object]))
    _require_known(recipe, recipe["model"])
    model = _require_known(overrides, overrides.get("model", recipe["model"]))
    # Under another model, a recipe goes without the settings that only its own has.
    given = without_lacking_settings(recipe, model) | cast(dict[str, object], by_model[model]) | dict(overrides)
    _require_known(given, model)
    name = Path(recipe_name).stem if recipe_name else model
    return RunSettings.of(typed_settings({"output_dir": f"runs/{name}", **given}, run_setting_types()))
