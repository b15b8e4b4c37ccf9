"""The rules for every upload: private by default, and nothing without an open licence unless it is named."""

from collections.abc import Collection
from pathlib import Path

from huggingface_hub import HfApi

from .errors import InputError
from .index import Index
from .retriever import Retriever
from .retriever_files import KNOWLEDGE_FOLDERS, PHRASES_FILE


def withheld_sources(retriever: Retriever, include: Collection[str], also_known: Collection[str] = ()) -> list[Index]:
    """The sources that may not go up. `include` has those that the user asked for, by name or path."""
    named = {Path(name).name for name in ([include] if isinstance(include, str) else include)}
    known = [*(source.name for source in retriever.sources), *(["phrases"] if retriever.phrases else []), *also_known]
    if unknown := named - set(known):
        raise InputError(f"There is nothing called {min(unknown)!r} to include. Expected any of: {', '.join(known)}.")
    if retriever.phrases and "phrases" not in named:
        raise InputError("Retrieval needs your phrase list. To upload it, pass --include_knowledge phrases.")
    return [source for source in retriever.sources if not source.provenance.licence and source.name not in named]


def upload(
    folder: Path,
    repo_id: str,
    repo_type: str,
    private: bool | None = None,
    token: str | bool | None = None,
    revision: str | None = None,
    commit_message: str | None = None,
    commit_description: str | None = None,
    create_pr: bool = False,
) -> str:
    """Upload a staged folder as one commit, and return the repository's URL."""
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
            # What an earlier push left must not mix with this one.
            delete_patterns=[
                *(f"{name}/*" for name in KNOWLEDGE_FOLDERS),
                PHRASES_FILE,
                "model*.safetensors*",
                "*.arrow",
            ],
        )
    except Exception as error:  # the client raises its HTTP library's errors, which share no base with ours
        raise InputError(f"Could not publish to {repo_id}: {error} Check the name, and `hf auth login`.") from error
    return str(repo)
