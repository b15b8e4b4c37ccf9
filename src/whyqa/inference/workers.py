"""Runs a function over chunks of questions, in order, in processes that share the model and the mapped index."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch.utils.data import DataLoader

from ..data.io.cells import Row
from ..data.io.errors import InputError

_CHUNK = 256


@dataclass
class _Chunks[T](torch.utils.data.Dataset[list[T] | InputError]):
    """A `DataLoader` over this keeps order, bounds its queue, and ends its workers with the parent."""

    function: Callable[[list[Row]], Iterable[T]]
    rows: Sequence[Row]  # or a dataset in Arrow format
    size: int

    def __len__(self) -> int:
        return -(-len(self.rows) // self.size)

    def __getitem__(self, chunk: int) -> list[T] | InputError:
        rows = self.rows[chunk * self.size : (chunk + 1) * self.size]
        try:
            return list(self.function(rows.to_pylist() if hasattr(rows, "to_pylist") else list(rows)))
        except InputError as error:
            return error  # raised in a worker, it would arrive inside a traceback


def _unchanged(results: object) -> object:
    return results


def map_chunks[T](
    function: Callable[[list[Row]], Iterable[T]], rows: Sequence[Row], processes: int | None
) -> Iterator[T]:
    workers = processes if processes and processes > 1 else 0
    chunks = _Chunks(function, rows, max(1, min(_CHUNK, -(-len(rows) // max(workers, 1)))))
    # Python's own default would load the model again in each worker, and run the caller's script again too.
    context = "fork" if workers and sys.platform == "linux" else None
    for results in DataLoader(
        chunks, batch_size=None, num_workers=workers, collate_fn=_unchanged, multiprocessing_context=context
    ):
        if isinstance(results, InputError):
            raise results
        yield from results
