"""A study's file: which variants of a recipe to train, and over which seeds or folds."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ..data.io.errors import InputError
from ..training.recipe import read_shipped_or_file

STUDIES = Path(__file__).with_name("plans")


class Variant(BaseModel):
    model_config = ConfigDict(extra="forbid")

    recipe: str | None = None  # in place of the study's
    settings: dict[str, object] = {}
    runs: int | None = Field(None, ge=1)  # only the first so many seeds or folds
    published: float | None = None


class PlannedRun(NamedTuple):
    variant: str
    number: int
    recipe: str | None
    overrides: dict[str, object]

    @property
    def name(self) -> str:
        return f"{self.variant}-{self.number}"


class Study(BaseModel):
    """The first variant is the baseline."""

    model_config = ConfigDict(extra="forbid")

    recipe: str | None = None
    settings: dict[str, object] = {}
    seeds: list[int] | None = Field(None, min_length=1)
    folds: list[int] | None = Field(None, min_length=1)
    published_with: str | None = None  # the encoder, graph and split of the published figures
    variants: dict[str, Variant] = Field(min_length=1)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.seeds is None) == (self.folds is None):
            raise ValueError("give either seeds or folds")
        if len(set(self.numbers)) < len(self.numbers):
            raise ValueError("a seed or fold is listed twice")
        for name, variant in self.variants.items():
            if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]*", name):
                raise ValueError(f"{name!r} will name files, so use only lower-case letters, digits, _, . and -")
            if variant.published is not None and not self.published_with:
                raise ValueError("published figures need published_with, to name their encoder, graph and split")
        return self

    @property
    def numbers(self) -> list[int]:
        return self.seeds or self.folds or []

    def runs(self, overrides: dict[str, object]) -> Iterator[PlannedRun]:
        """Every variant's first run comes before any second one. A variant's settings win over `overrides`."""
        key = "seed" if self.seeds else "fold"
        if key in overrides:
            raise InputError(f"The study sets each run's {key}. Edit its {key}s, or choose runs with --only.")
        for place, number in enumerate(self.numbers):
            for name, variant in self.variants.items():
                if variant.runs is None or place < variant.runs:
                    settings = self.settings | overrides | variant.settings | {key: number}
                    yield PlannedRun(name, number, variant.recipe or self.recipe, settings)


def read_study(name: str) -> Study:
    """A shipped study or a YAML file."""
    content = read_shipped_or_file(name, "study", STUDIES)
    if isinstance(variants := content.get("variants"), dict):
        content["variants"] = {str(key): variant or {} for key, variant in variants.items()}
    try:
        return Study.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the study"
        raise InputError(f"{name}, {where}: {first['msg']}. docs/studies.md describes the file.") from None
