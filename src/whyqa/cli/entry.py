"""Runs a command, and prints its result or its error. Each command imports only what it needs."""

import json
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from importlib import import_module

from ..data.io.errors import InputError
from .grammar import command_parser


def _quieten_libraries() -> None:
    """Their reports on loading weights would bury ours. A user's own settings stand."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    logger = logging.getLogger("whyqa")
    if not logger.handlers:
        logger.addHandler(logging.StreamHandler())
        logger.setLevel(logging.INFO)
        logger.propagate = False


def main(argv: Sequence[str] | None = None) -> int:
    parser = command_parser()
    args, settings = parser.parse_known_args(argv)
    # These two have the Trainer's settings as flags, which takes importing torch.
    if settings and args.command not in ("train", "study"):
        parser.error(f"unrecognized arguments: {' '.join(settings)}")
    args.settings = settings
    _quieten_libraries()
    try:
        # Libraries print their logs, and standard output is for the result alone.
        with redirect_stdout(sys.stderr):
            command = import_module(f".commands.{args.command}", __package__)
            result = command.run(args)
    except (InputError, OSError) as error:
        print(f"whyqa: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    if result is not None:
        text = json.dumps(result) if args.json else command.describe(result)
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding))
    return 0
