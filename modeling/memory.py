"""Remembers results while answers are measured, since a removed fact changes few of a question's inputs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np
import torch
from torch import Tensor

from .masking import skips_padding

_results: ContextVar[dict[object, Tensor] | None] = ContextVar("results", default=None)


@contextmanager
def remembering() -> Iterator[None]:
    """For one model, in one thread, while its weights stay as they are."""
    token = _results.set({})
    try:
        yield
    finally:
        _results.reset(token)


def is_remembering() -> bool:
    return _results.get() is not None


def recalled(
    kind: str, compute: Callable[[Tensor], Tensor], inputs: Callable[[], Sequence[Tensor]], like: Tensor
) -> Tensor:
    """`compute(rows)` for all rows of `like`, run only on those not met before.

    `inputs` gives all that decides a row's result, with zeros as padding, which differs from batch to batch.
    """
    if (results := _results.get()) is None or not skips_padding(like):
        return compute(torch.arange(len(like), device=like.device))
    rows = zip(*(values.numpy() for values in inputs()), strict=True)
    keys = [(kind, *(np.argwhere(part).tobytes() + part[part != 0].tobytes() for part in row)) for row in rows]
    if new := {key: place for place, key in enumerate(keys) if key not in results}:
        results.update(zip(new, compute(torch.tensor(list(new.values()))), strict=True))
    return torch.nn.utils.rnn.pad_sequence([results[key] for key in keys], batch_first=True)
