"""Settings as flags: `--key value`, `--key a b` for a list, and `--key` alone for true."""

import argparse
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from ..data.io.errors import InputError


class _Values(argparse.Action):
    def __call__(self, parser: object, namespace: Namespace, values: Any, option_string: object = None) -> None:
        """One value stands alone, since many settings take either one or a list."""
        setattr(namespace, self.dest, values[0] if isinstance(values, list) and len(values) == 1 else values)


class _SettingsParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}.")  # its usage would list hundreds of flags


def add_setting_flags(parser: argparse._ActionsContainer, types: Mapping[str, object]) -> None:
    for name, kind in types.items():
        parser.add_argument(
            *dict.fromkeys([f"--{name}", f"--{name.replace('_', '-')}"]),
            action=_Values,
            nargs="+" if "list[" in str(kind) else "?",
            const=None if "list[" in str(kind) else True,
            default=argparse.SUPPRESS,
            metavar="VALUE",
        )


def parse_settings(words: Sequence[str], types: Mapping[str, object]) -> dict[str, object]:
    """An unknown flag becomes a key too, for `resolve_settings` to name beside the likeliest known one."""
    parser = _SettingsParser(add_help=False, allow_abbrev=False)
    add_setting_flags(parser, types)
    settings, unknown = parser.parse_known_args(words)
    if unknown and not unknown[0].startswith("--"):
        raise InputError(f"Expected --key value, found {unknown[0]!r}.")
    return vars(settings) | {flag[2:].partition("=")[0].replace("-", "_"): True for flag in unknown[:1]}
