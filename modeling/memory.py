"""Remembers texts' vectors while answers are measured, since a removed fact changes few of a question's texts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch
from torch import Tensor

_vectors: ContextVar[dict[bytes, Tensor] | None] = ContextVar("vectors", default=None)


@contextmanager
def remembering_texts() -> Iterator[None]:
    """For one model, in one thread, while its weights stay as they are."""
    token = _vectors.set({})
    try:
        yield
    finally:
        _vectors.reset(token)


def recalled(texts: Tensor, encode: Callable[[Tensor], Tensor]) -> Tensor:
    """`encode(texts)`, run only on those not met before. texts (texts, 3, length): ids, mask and types."""
    if (vectors := _vectors.get()) is None:
        return encode(texts)
    keys = [text[:, text[1] > 0].tobytes() for text in texts.numpy()]
    if new := [place for place, key in enumerate(keys) if key not in vectors]:
        vectors.update(zip((keys[place] for place in new), encode(texts[new]), strict=True))
    return torch.stack([vectors[key] for key in keys])
