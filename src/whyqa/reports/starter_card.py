"""The starter's card: `model_cards/starter.md`, filled in with one build's dev scores."""

from collections.abc import Mapping
from importlib.resources import files

import jinja2


def render_starter_card(record: Mapping[str, object]) -> str:
    environment = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)
    environment.filters["share"] = lambda share: "" if share is None else f"{share:.1%}"
    return environment.from_string((files("whyqa.model_cards") / "starter.md").read_text("utf-8")).render(record)
