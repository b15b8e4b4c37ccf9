"""Public files and Hub datasets. A copy under `WHYQA_DATA` comes before a download."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from .errors import InputError
from .files import cached_folder
from .hub_errors import hub_failure

if TYPE_CHECKING:
    from datasets import DatasetDict


def local_data(pattern: str) -> list[Path]:
    """The files under `WHYQA_DATA` that match a glob pattern."""
    root = os.environ.get("WHYQA_DATA")
    if not root:
        return []
    if not Path(root).is_dir():
        raise InputError(f"WHYQA_DATA is {root}, which is not a folder. Correct it or unset it.")
    return sorted(Path(root).glob(pattern))


@dataclass(frozen=True)
class RemoteFile:
    """A public file. `local` is the glob pattern of its copy under `WHYQA_DATA`."""

    local: str
    url: str
    sha256: str

    def fetch(self) -> Path:
        if copies := local_data(self.local):
            return copies[0]
        name = self.url.rsplit("/", 1)[-1]
        return cached_folder("downloads", self.sha256, lambda folder: self._download(folder, name)) / name

    def _download(self, folder: Path, name: str) -> None:
        import pooch

        fix = f"Try again, or put a copy at $WHYQA_DATA/{self.local}."
        try:
            pooch.retrieve(self.url, f"sha256:{self.sha256}", fname=name, path=folder, progressbar=True)
        except OSError as error:
            raise InputError(f"Could not download {self.url} ({type(error).__name__}). {fix}") from None
        except ValueError:
            raise InputError(f"The download of {self.url} has the wrong checksum and was discarded. {fix}") from None


def download_dataset(name: str, config: str | None = None) -> DatasetDict:
    """A Hub dataset, by split."""
    import datasets

    try:
        return datasets.load_dataset(name, config)
    except Exception as error:  # the client's network errors share no base class with its others
        raise InputError(f"Could not load the dataset {name} from the Hub: {_refusal(name) or error}") from None


def _refusal(dataset: str) -> str | None:
    """`datasets` drops the cause of its failure, so the Hub is asked again."""
    from huggingface_hub import auth_check

    try:
        auth_check(dataset, repo_type="dataset")
    except Exception as error:
        return hub_failure(error)
    return None


# More than one reader needs these.
QAGNN_DATA = "https://raw.githubusercontent.com/michiyasunaga/qagnn/53eb88998e3365b19239a77ba4038042ca0a449a/data"

OPENBOOKQA = RemoteFile(
    "obqa/OpenBookQA-V1-Sep2018.zip",
    "https://s3-us-west-2.amazonaws.com/ai2-website/data/OpenBookQA-V1-Sep2018.zip",
    "82368cf05df2e3b309c17d162e10b888b4d768fad6e171e0a041954c8553be46",
)
