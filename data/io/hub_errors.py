"""Tells the ways in which the Hub can fail apart."""

import os

from huggingface_hub import constants, errors

from .errors import InputError, causes
from .files import PathLike


def hub_failure(error: BaseException) -> str | None:
    """The cause and its fix, or None if the Hub was not the cause."""
    chain = list(causes(error))
    statuses = {getattr(getattr(cause, "response", None), "status_code", None) for cause in chain} - {None}

    def came_from(*kinds: type) -> bool:
        return any(isinstance(cause, kinds) for cause in chain)

    if came_from(errors.GatedRepoError):
        return "it is gated. Accept its terms on its Hub page, and log in with `hf auth login`."
    if statuses & {401, 403}:
        # The Hub gives the same answer for a private repository and for none, unless it knows who is asking.
        return "you are not authorised to use it. Check the name, and log in with `hf auth login`."
    if came_from(errors.RevisionNotFoundError):
        return "the Hub has no such revision of it. Check --revision."
    if came_from(errors.RepositoryNotFoundError, errors.HFValidationError) or 404 in statuses:
        return "it was not found on the Hub. Check the name."
    if statuses:
        return f"the Hub answered with the error {max(statuses)}. Try again later."  # type: ignore[type-var]
    # The client's HTTP library has network errors of its own, which are not OSErrors.
    is_cut_off = any(kind.__name__ == "TransportError" for cause in chain for kind in type(cause).__mro__)
    if is_cut_off or came_from(errors.LocalEntryNotFoundError, ConnectionError, TimeoutError):
        fix = "Unset HF_HUB_OFFLINE." if constants.HF_HUB_OFFLINE else "Check the connection, and try again."
        return f"this machine is offline or cannot reach the Hub, and has no whole copy. {fix}"
    return None


def load_failure(what: str, name: PathLike, error: BaseException) -> InputError:
    """For a model or an encoder, which is a folder or a Hub id."""
    cause = None if os.path.exists(name) else hub_failure(error)
    return InputError(f"Cannot load the {what} {name}: {f'there is no such folder, and {cause}' if cause else error}")
