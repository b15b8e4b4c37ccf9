"""The one exception that means "the input needs fixing"."""

from collections.abc import Iterator


class InputError(ValueError):
    """A mistake in a user's file, setting or argument. The command line prints it without a traceback."""


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and then each that led to it. Libraries wrap the one that says what happened."""
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
