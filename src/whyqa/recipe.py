"""A run's settings: the defaults, then a recipe, then the command line."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, get_type_hints

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from .data.errors import InputError
from .data.files import reading_text
from .data.layouts import Columns
from .data.retriever import Retriever
from .data.settings import RetrievalSettings


@dataclass
class Run:
    """What to train, and on what."""

    model: str = "gticqa"
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    dataset: str | None = None
    eval_dataset: str | None = None
    knowledge: list[str] | None = None
    phrases: str | None = None
    fold: int | str | None = None
    max_train_samples: int | None = None
    max_eval_samples: int | None = None
    unlinked_share: float = 0.0
    score_test: bool = True
    num_proc: int | None = None
    overwrite: bool = False
    include_knowledge: list[str] = field(default_factory=list)


@dataclass
class TextSettings:
    """The processor's own settings."""

    max_length: int = 256
    source_length: list[int] = field(default_factory=lambda: [48])
    shuffle_knowledge: bool = False


def shipped(folder: str) -> list[str]:
    """The names of the package's `recipes` or `studies`."""
    return sorted(entry.name.removesuffix(".yaml") for entry in (files(__package__) / folder).iterdir())


def read_shipped_or_file(name: str, kind: str, folder: str) -> dict[str, Any]:
    path = Path(str(files(__package__) / folder / f"{name}.yaml")) if name in shipped(folder) else Path(name)
    if not path.is_file():
        offered = ", ".join(other for other in shipped(folder) if other != "default")
        raise InputError(f"No {kind} {name!r}. Expected a YAML file or one of {offered}.")
    try:
        with reading_text(path) as file:
            content = yaml.safe_load(file) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected lines of `key: value`, found {content!r:.60}.")
    return content


def read_recipe(name: str) -> dict[str, Any]:
    return read_shipped_or_file(name, "recipe", "recipes")


def parse_overrides(words: Sequence[str]) -> dict[str, Any]:
    """`--key value`, `--key=value`, `--key a b` for a list, and `--key` alone for true."""
    values: dict[str, list[str]] = {}
    key = None
    for word in words:
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            key = name.replace("-", "_")
            values[key] = [value] if equals else []
        elif key is None:
            raise InputError(f"Expected --key value, found {word!r}.")
        else:
            values[key].append(word)
    return {key: listed[0] if len(listed) == 1 else listed or True for key, listed in values.items()}


@cache
def field_types(group: type) -> dict[str, Any]:
    hints = get_type_hints(group) if any(isinstance(f.type, str) for f in fields(group)) else {}
    return {f.name: hints.get(f.name, f.type) for f in fields(group) if f.init}


def _convert(key: str, value: Any, kind: Any) -> Any:
    adapter = TypeAdapter(kind, config=ConfigDict(arbitrary_types_allowed=True, coerce_numbers_to_str=True))
    readings = [
        value,
        [value],
        *(["no"] if value is False and "Strategy" in str(kind) else []),
    ]  # YAML reads no as false
    if isinstance(value, str) and kind not in (str, str | None, list[str], list[str] | None):
        try:
            # "3", "null" and "{a: 1}" on the command line mean what they would in a recipe; "no" stays a word.
            readings.insert(0, value if value == "no" else yaml.safe_load(value))
        except yaml.YAMLError:
            readings.insert(0, value)
    for reading in readings:
        if reading is True and "bool" not in str(kind):
            break
        try:
            return adapter.validate_python(reading)
        except ValidationError:
            continue
    raise InputError(f"{key}: expected {getattr(kind, '__name__', None) or kind}, found {value!r}.")


def typed_settings(settings: dict[str, Any], types: dict[str, Any]) -> dict[str, Any]:
    """Each value as its key's type. An unknown key is an error."""
    for key in settings:
        if key not in types:
            close = difflib.get_close_matches(str(key), types, n=2)
            hint = f"Did you mean {' or '.join(close)}?" if close else "docs/training.md lists the settings."
            raise InputError(f"Unknown setting {key!r}. {hint}")
    return {key: _convert(key, value, types[key]) for key, value in settings.items()}


def pick(settings: dict[str, Any], group: type) -> dict[str, Any]:
    """The settings that are fields of a dataclass."""
    names = {f.name for f in fields(group)}
    return {key: value for key, value in settings.items() if key in names}


def data_types() -> dict[str, Any]:
    """The keys that decide how questions are read and what is retrieved."""
    return field_types(Run) | field_types(Columns) | field_types(RetrievalSettings) | field_types(TextSettings)


def make_retriever(run: Run, retrieval: dict[str, Any], stored: Retriever | None = None) -> Retriever:
    """`stored`, a prepared dataset's retriever, supplies whatever the run does not set."""
    stored = stored or Retriever()
    phrases = stored.phrases
    if run.phrases:
        with reading_text(Path(run.phrases)) as file:
            phrases = frozenset(file)
    settings = replace(stored.settings, **retrieval)
    ranker = stored.ranker if settings.keyword_encoder == stored.settings.keyword_encoder else None
    return Retriever(
        stored.sources if run.knowledge is None else run.knowledge, settings, phrases, stored.stop_words, ranker
    )
