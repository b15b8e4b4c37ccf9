"""Parses `[MODEL] QUESTIONS`, with flags anywhere between."""

import argparse
import os
from typing import Any


class CommandParser(argparse.ArgumentParser):
    """With `nargs="?"`, argparse would take the first word for the questions as soon as a flag follows it."""

    _after_model: argparse.Action | None = None

    def make_model_optional(self) -> None:
        model, self._after_model = (action for action in self._actions if not action.option_strings)
        model.required = self._after_model.required = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        parsed, unknown = super().parse_known_args(args, namespace)
        if self._after_model and not unknown and getattr(parsed, name := self._after_model.dest) is None:
            # A model's folder alone is a command whose questions were forgotten, or taken by a flag's list.
            if parsed.model is None or os.path.isfile(os.path.join(parsed.model, "processor_config.json")):
                self.error(f"the following arguments are required: {name} (before any flag that takes a list)")
            setattr(parsed, name, parsed.model)
            parsed.model = None
        return parsed, unknown
