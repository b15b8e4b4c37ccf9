"""The `whyqa` command."""

from .entry import main

__all__ = ["main"]
