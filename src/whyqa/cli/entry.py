"""Runs a command, and prints its result or its error. Each command imports only what it needs."""

import json
import logging
import os
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from importlib import import_module

from ..data.io.errors import InputError, causes
from .grammar import command_parser

# safetensors, tokenizers and torch write files themselves, and report a failure only in words.
_FAILED_WRITE = re.compile(
    "No space left|not enough space|quota exceeded|File too large|file write failed|unexpected pos"
)


def _quieten_libraries() -> None:
    """Their reports on loading weights would bury ours. A user's own settings stand."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("TQDM_DELAY", "2")  # seconds, before which no progress bar appears
    logger = logging.getLogger("whyqa")
    if not logger.handlers:
        logger.addHandler(logging.StreamHandler())
        logger.setLevel(logging.INFO)
        logger.propagate = False


def _message(error: Exception) -> str | None:
    """What to tell the user, or None for a fault of ours, whose traceback is wanted."""
    if isinstance(error, InputError):
        return str(error)
    if failed := next((cause for cause in causes(error) if _FAILED_WRITE.search(str(cause))), None):
        return (
            f"Could not write a file; the disk may be full ({failed}). Earlier outputs are whole. Make room, and retry."
        )
    if isinstance(error, json.JSONDecodeError):
        return f"A JSON file that starts with {error.doc[:40]!r} is damaged: {error}. Restore it or make it again."
    return str(error) if isinstance(error, OSError) else None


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
    except Exception as error:
        if (message := _message(error)) is None:
            raise
        print(f"whyqa: {message}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    if result is not None:
        text = json.dumps(result) if args.json else command.describe(result)
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding))
    return 0
