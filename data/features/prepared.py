"""A prepared dataset's folder: what `save_to_disk` writes, with the retriever that made its knowledge columns."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Unpack

import datasets
from huggingface_hub import DatasetCardData, hf_hub_download, snapshot_download

from ..io.errors import InputError
from ..io.files import atomic_folder, read_versioned, write_json
from ..io.hub_errors import load_failure
from ..io.replacing import require_only_own_files
from ..io.uploads import UploadOptions, upload
from ..questions.benchmarks import find_benchmark
from ..questions.splits import is_hub_name
from ..retrieval.retriever import Retriever
from ..retrieval.retriever_files import (
    KNOWLEDGE_PATTERNS,
    describe_source,
    load_retriever,
    retriever_files,
    save_retriever,
)
from ..retrieval.sharing import withheld_sources

PREPARED_FORMAT = 1
PREPARED_FILE = "whyqa_prepared.json"


class Origin(NamedTuple):
    """Where questions came from. A user's own have no `benchmark`."""

    benchmark: str | None = None
    fold: int | None = None


class PreparedQuestions(datasets.DatasetDict):
    """Splits with knowledge columns, and the retriever that made them."""

    def __init__(
        self,
        splits: Mapping[str, datasets.Dataset] | tuple[()] = (),
        retriever: Retriever | None = None,
        origin: Origin | None = None,
    ) -> None:
        super().__init__(splits)
        self.retriever, self.origin = retriever or Retriever(), origin or Origin()

    @classmethod
    def load(cls, folder: Path) -> PreparedQuestions:
        description = read_versioned(folder / PREPARED_FILE, PREPARED_FORMAT, "benchmark", "fold")
        origin = Origin(description["benchmark"], description["fold"])
        return cls(datasets.load_from_disk(str(folder)), load_retriever(folder), origin)

    def save(self, folder: Path) -> None:
        require_free_for_prepared(folder)
        with atomic_folder(folder) as draft:
            self.save_to_disk(draft)
            save_retriever(self.retriever, draft)
            write_json(draft / PREPARED_FILE, {"format": PREPARED_FORMAT, **self.origin._asdict()})

    def push_to_hub(
        self, repo_id: str, include_knowledge: Collection[str] = (), **options: Unpack[UploadOptions]
    ) -> str:
        """Publish, privately unless `private=False`. The columns quote the knowledge, so none can be left out."""
        benchmark = find_benchmark(self.origin.benchmark)
        restricted = [benchmark.restricted_as] if benchmark and benchmark.restricted_as else []
        withheld = [source.name for source in withheld_sources(self.retriever, include_knowledge, restricted)]
        if withheld := withheld + [name for name in restricted if name not in include_knowledge]:
            raise InputError(
                f"This dataset quotes text with no open licence: {', '.join(withheld)}. If you have the right to "
                f"upload it, pass --include_knowledge {' '.join(withheld)}."
            )
        with TemporaryDirectory() as staging:
            self.save(Path(staging))
            Path(staging, "README.md").write_text(self._card(), encoding="utf-8")
            return upload(Path(staging), repo_id, "dataset", [*KNOWLEDGE_PATTERNS, "*.arrow"], **options)

    def _card(self) -> str:
        files = [{"split": str(split), "path": f"{split}/*.arrow"} for split in self]
        header = DatasetCardData(tags=["whyqa"], configs=[{"config_name": "default", "data_files": files}]).to_yaml()
        credits = [
            f"- {source['name']}: {source['credit'] or 'the uploader'}; {source['licence'] or 'no open licence'}"
            for source in map(describe_source, self.retriever.sources)
        ]
        return (
            f"---\n{header}\n---\n\n# Questions with retrieved knowledge\n\nThe questions of "
            f"{self.origin.benchmark or 'the uploader'}, under their own terms, with whyqa's knowledge columns. Train "
            "on them with `whyqa train --dataset` and this repository's id. The knowledge is from:\n\n"
            + "\n".join(credits)
            + "\n"
        )


def require_free_for_prepared(folder: Path) -> None:
    own = []
    if (folder / PREPARED_FILE).is_file():
        in_a_split = ("data-*-of-*.arrow", "cache-*.arrow", "dataset_info.json", "state.json")
        own = [PREPARED_FILE, "dataset_dict.json", *(f"*/{name}" for name in in_a_split), *retriever_files(folder)]
    require_only_own_files(folder, own)


def find_prepared(source: object) -> Path | None:
    """The folder of a dataset that `whyqa prepare` made, here or on the Hub; None for any other source."""
    if find_benchmark(source) or not isinstance(source, str | os.PathLike):
        return None
    if not is_hub_name(source) or ":" in str(source):
        return Path(source) if Path(source, PREPARED_FILE).is_file() else None
    try:
        hf_hub_download(str(source), PREPARED_FILE, repo_type="dataset")
    except Exception:  # an ordinary dataset, or none: loading it as one reports which
        return None
    try:
        return Path(snapshot_download(str(source), repo_type="dataset"))
    except Exception as error:
        raise load_failure("dataset", source, error) from None


def origin_of(source: object, fold: int | None, splits: Mapping[str, datasets.Dataset]) -> Origin:
    if isinstance(splits, PreparedQuestions):
        return splits.origin
    return Origin(str(source), fold) if find_benchmark(source) else Origin()
