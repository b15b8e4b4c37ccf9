"""Gives settings from YAML or the command line the types of the dataclass fields that they name."""

import difflib
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from ..data.io.errors import InputError


@cache
def field_types(group: type) -> dict[str, object]:
    hints = get_type_hints(group) if any(isinstance(f.type, str) for f in fields(group)) else {}
    return {f.name: hints.get(f.name, f.type) for f in fields(group) if f.init}


def _convert(key: str, value: object, kind: Any) -> object:
    adapter: TypeAdapter[object] = TypeAdapter(
        kind, config=ConfigDict(arbitrary_types_allowed=True, coerce_numbers_to_str=True)
    )
    readings = [value, [value]]
    if value is False and "Strategy" in str(kind):
        readings.append("no")  # which YAML reads as false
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


def typed_settings(settings: Mapping[str, object], types: Mapping[str, object]) -> dict[str, object]:
    """Each value as its key's type. An unknown key is an error."""
    for key in settings:
        if key not in types:
            close = difflib.get_close_matches(str(key), types, n=2)
            hint = f"Did you mean {' or '.join(close)}?" if close else "docs/training.md lists the settings."
            raise InputError(f"Unknown setting {key!r}. {hint}")
    return {key: _convert(key, value, types[key]) for key, value in settings.items()}


def pick(settings: Mapping[str, object], group: type) -> dict[str, Any]:
    """The settings that are fields of a dataclass, as arguments for it."""
    names = {f.name for f in fields(group)}
    return {key: value for key, value in settings.items() if key in names}
