"""The one way up to the Hub, which is private by default."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypedDict

from huggingface_hub import HfApi
from huggingface_hub.errors import RepositoryNotFoundError

from .errors import InputError
from .hub_errors import hub_failure


class UploadOptions(TypedDict, total=False):
    private: bool | None
    token: str | bool | None
    revision: str | None
    commit_message: str | None
    commit_description: str | None
    create_pr: bool


def require_visibility(repo_id: str, repo_type: str, private: bool | None, token: str | bool | None) -> None:
    """A push that is private, by default or by request, must not go into a public repository."""
    api = HfApi(token=token)
    with _publishing(repo_id), suppress(RepositoryNotFoundError):
        name = repo_id if "/" in repo_id else api.get_full_repo_name(repo_id)
        if private is not False and not api.repo_info(name, repo_type=repo_type).private:
            raise InputError(
                f"{name} exists and is public, and this push is private. Nothing was uploaded. Name another "
                "repository, or publish openly with --public (in training --hub_private_repo false, in Python "
                "private=False)."
            )


@contextmanager
def _publishing(repo_id: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # the client raises its HTTP library's errors, which share no base with ours
        raise InputError(f"Could not publish to {repo_id}: {hub_failure(error) or error}") from error


def upload(
    folder: Path,
    repo_id: str,
    repo_type: str,
    replaced: Sequence[str],
    private: bool | None = None,
    token: str | bool | None = None,
    revision: str | None = None,
    commit_message: str | None = None,
    commit_description: str | None = None,
    create_pr: bool = False,
) -> str:
    """Upload a staged folder as one commit, and return the repository's URL.

    Earlier files that match the patterns in `replaced` are deleted, so that they cannot mix with these.
    """
    api = HfApi(token=token)
    with _publishing(repo_id):
        repo = api.create_repo(repo_id, repo_type=repo_type, private=private is not False, exist_ok=True)
        require_visibility(repo.repo_id, repo_type, private, token)
        if revision and revision != "main" and not revision.startswith("refs/pr/"):
            api.create_branch(repo.repo_id, branch=revision, repo_type=repo_type, exist_ok=True)
        api.upload_folder(
            repo_id=repo.repo_id,
            repo_type=repo_type,
            folder_path=folder,
            revision=revision,
            commit_message=commit_message or f"Upload the {repo_type} with whyqa",
            commit_description=commit_description,
            create_pr=create_pr,
            delete_patterns=list(replaced),
        )
    return str(repo)
