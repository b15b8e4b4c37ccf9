"""The one exception that means "the input needs fixing"."""


class InputError(ValueError):
    """A mistake in a user's file, setting or argument. The command line prints it without a traceback."""


def require_format(found: object, supported: int, what: str) -> None:
    """Refuse stored data that this release cannot be sure to read whole."""
    if found != supported:
        raise InputError(
            f"{what} has format {found}, and this release of whyqa reads format {supported}. Upgrade whyqa."
        )
