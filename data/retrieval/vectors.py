"""Each passage's meaning as a vector. They are worked out once, and stored with the index."""

import shutil
from itertools import batched
from pathlib import Path

import numpy as np
from tqdm.auto import tqdm

from ..io.files import atomic_file, cached_folder, hash_values
from ..knowledge.index import VECTORS_FILE
from ..knowledge.passages import PassageIndex
from .sentences import SentenceEncoder

_BATCH = 256


def with_headings(text: str, headings: tuple[str, ...]) -> str:
    """The nearest two say what a passage is about. Those above them are shared by too many."""
    return "".join(f"{heading.rstrip(':.')}: " for heading in headings[-2:]) + text


def _vectors_file(source: PassageIndex, encoder: SentenceEncoder) -> Path:
    """The index's own or, where it has none from this encoder, the cache's."""
    name = VECTORS_FILE.replace("*", encoder.fingerprint)
    if (source.folder / name).is_file():
        return source.folder / name

    def write(folder: Path) -> None:
        texts = (with_headings(source.sentence(fact), source.headings(fact)) for fact in range(len(source)))
        shown = tqdm(texts, f"Encoding {source.name}", len(source), unit=" passages", delay=2)
        parts = [encoder(batch).astype(np.float16) for batch in batched(shown, _BATCH, strict=False)]
        np.save(folder / name, np.concatenate(parts))

    return cached_folder("vectors", hash_values(source.fingerprint, name), write) / name


def passage_vectors(source: PassageIndex, encoder: SentenceEncoder) -> np.ndarray:
    """(passages, hidden)"""
    return np.asarray(np.load(_vectors_file(source, encoder)), np.float32)


def store_vectors(source: PassageIndex, encoder: SentenceEncoder, folder: Path) -> None:
    """Into `folder`, which is the index or a copy of it."""
    path = _vectors_file(source, encoder)
    if not (folder / path.name).is_file():
        with atomic_file(folder / path.name) as draft:
            shutil.copyfile(path, draft)
