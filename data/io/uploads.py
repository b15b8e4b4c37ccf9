"""The one way up to the Hub, which is private by default."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from huggingface_hub import HfApi

from .errors import InputError


class UploadOptions(TypedDict, total=False):
    private: bool | None
    token: str | bool | None
    revision: str | None
    commit_message: str | None
    commit_description: str | None
    create_pr: bool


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
    try:
        repo = api.create_repo(repo_id, repo_type=repo_type, private=private is not False, exist_ok=True)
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
    except Exception as error:  # the client raises its HTTP library's errors, which share no base with ours
        raise InputError(f"Could not publish to {repo_id}: {error} Check the name, and `hf auth login`.") from error
    return str(repo)
