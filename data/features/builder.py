"""The `datasets` builder that adds the knowledge columns to any questions."""

import os
import sys
from collections.abc import Iterator, Mapping, Set

import datasets
import pyarrow as pa
import xxhash
from threadpoolctl import threadpool_limits

from ..io.files import cache_dir, hash_values
from ..questions.record import QUESTION_SCHEMA
from ..retrieval.retriever import Retriever
from .columns import ALL_COLUMNS, add_knowledge, prepared_schema

_BATCH = 128
_QUESTIONS_PER_PROCESS = 1_000  # fewer do not repay starting one


def count_workers(num_questions: int, num_proc: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(num_proc, num_questions) if num_proc else min(cores, num_questions // _QUESTIONS_PER_PROCESS))


def hash_questions(questions: datasets.Dataset) -> str:
    digest = xxhash.xxh3_128()
    for batch in questions.select_columns(QUESTION_SCHEMA.names).iter(1024):
        digest.update(repr(batch).encode())
    return digest.hexdigest()


class KnowledgeBuilder(datasets.ArrowBasedBuilder):
    """Cached by the questions' content, the columns, and the retriever's sources, settings and version."""

    VERSION = datasets.Version("1.0.0")

    def __init__(
        self,
        splits: Mapping[str, datasets.Dataset],
        retriever: Retriever,
        num_proc: int | None,
        columns: Set[str] = ALL_COLUMNS,
    ) -> None:
        self.splits = {name: split.select_columns(QUESTION_SCHEMA.names) for name, split in splits.items()}
        self.retriever, self.columns, self.schema = retriever, columns, prepared_schema(columns)
        self.workers = count_workers(max(map(len, splits.values())), num_proc)
        self._parent = os.getpid()
        texts = {name: hash_questions(split) for name, split in self.splits.items()}
        key = hash_values(retriever.fingerprint, sorted(columns), texts)
        super().__init__(cache_dir=str(cache_dir() / "prepared"), dataset_name="questions", config_name=key)

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(features=datasets.Features.from_arrow_schema(self.schema))

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        return [
            datasets.SplitGenerator(name, {"split": name, "shards": list(range(min(self.workers, len(split))))})
            for name, split in self.splits.items()
        ]

    def _generate_tables(self, split: str, shards: list[int]) -> Iterator[tuple[datasets.builder.Key, pa.Table]]:
        if os.getpid() != self._parent and "torch" in sys.modules:
            # A forked child hangs on its parent's thread pool.
            sys.modules["torch"].set_num_threads(1)
        questions = self.splits[split]
        # The eigenproblems are too small to gain from threads.
        with threadpool_limits(1, user_api="blas"):
            for place, shard in enumerate(shards):
                part = questions.shard(min(self.workers, len(questions)), shard, contiguous=True)
                for number, batch in enumerate(part.with_format("arrow").iter(_BATCH)):
                    rows = add_knowledge(self.retriever, batch.to_pylist(), self.columns)
                    yield datasets.builder.Key(place, number), pa.Table.from_pylist(rows, self.schema)

    def build(self) -> datasets.DatasetDict:
        try:
            self.download_and_prepare(num_proc=self.workers if self.workers > 1 else None)
        except datasets.exceptions.DatasetGenerationError as error:
            raise (error.__cause__ or error) from None
        return self.as_dataset()
