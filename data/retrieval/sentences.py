"""The frozen sentence encoder, which retrieval keeps apart so that it does not drift while a model trains."""

import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import xxhash

from ..io.hub_errors import load_failure

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer


class SentenceEncoder:
    """It is loaded when first used."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lock = threading.Lock()  # its tokenizer is not safe between threads

    @cached_property
    def model(self) -> SentenceTransformer:
        from sentence_transformers import SentenceTransformer

        try:
            return SentenceTransformer(self.name, device="cpu")  # it runs in forked workers, which cannot use a GPU
        except OSError as error:
            raise load_failure("sentence encoder", self.name, error) from None

    @cached_property
    def fingerprint(self) -> str:
        """Of its weights, so that it is the same under any name or path."""
        digest = xxhash.xxh3_64()
        for weights in self.model.parameters():
            digest.update(weights.detach().float().numpy().tobytes())
        return digest.hexdigest()

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, hidden), of unit length."""
        with self.lock:
            return np.asarray(self.model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False))

    def save(self, folder: Path) -> None:
        self.model.save(str(folder), create_model_card=False)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self.name,)
