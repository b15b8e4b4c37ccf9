"""Finds and reads recipes and studies, which are YAML files."""

from pathlib import Path
from typing import Any

import yaml

from ..data.io.errors import InputError
from ..data.io.files import reading_text

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
RECIPES = Path(__file__).with_name("recipes")


def shipped(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def read_shipped_or_file(name: str, kind: str, folder: Path) -> dict[str, Any]:
    path = folder / f"{name}.yaml" if name in shipped(folder) else Path(name)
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


def read_recipe(name: str) -> dict[str, object]:
    return read_shipped_or_file(name, "recipe", RECIPES)
