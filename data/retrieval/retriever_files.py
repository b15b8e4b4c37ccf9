"""Stores a retriever inside a model's or a prepared dataset's folder, so that the folder is complete."""

import os
import re
import shutil
from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import TypedDict

from ..io.errors import InputError
from ..io.files import atomic_folder, read_json, read_versioned, write_json
from ..knowledge.index import MANIFEST, Index, index_files
from ..knowledge.passages import PassageIndex
from ..knowledge.sources import BUILT_IN, Source, Sources, open_index
from .reader_files import store_reader
from .retriever import Retriever
from .sentences import SentenceEncoder
from .settings import RetrievalSettings
from .vectors import store_vectors

RETRIEVAL_FORMAT = 2  # 1 has no reader
RETRIEVAL_FILE = "retrieval.json"
# The stock Trainer uploads its whole folder except names that start with "_", so private data goes under those.
KNOWLEDGE_FOLDERS = _OPEN_FOLDER, _PRIVATE_FOLDER = "knowledge", "_knowledge"
PHRASES_FILE = "_phrases.json"
KNOWLEDGE_PATTERNS = (*(f"{name}/*" for name in KNOWLEDGE_FOLDERS), PHRASES_FILE)
KEYWORD_FOLDER, READER_FOLDER = "keyword_encoder", "reader"


class MissingKnowledgeError(InputError):
    """The folder describes sources that it does not hold."""


class SourceDescription(TypedDict):
    name: str
    credit: str | None
    licence: str | None
    kind: str
    facts: int
    fingerprint: str


def describe_source(source: Index) -> SourceDescription:
    """A source's identity, fit for publishing: a user's file is not named."""
    return SourceDescription(
        name=source.name if source.provenance.credit else "own facts",
        credit=source.provenance.credit,
        licence=source.provenance.licence,
        kind=source.kind,
        facts=len(source),
        fingerprint=source.fingerprint,
    )


def public_name(name_or_path: str, kind: str = "encoder") -> str:
    """A Hub id as it is, and no part of a local path, from this machine or any other."""
    is_hub_id = re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name_or_path) and not os.path.exists(name_or_path)
    return name_or_path if is_hub_id else f"a local {kind}"


def retriever_files(folder: Path) -> list[str]:
    """Glob patterns for what `save_retriever` wrote into `folder`."""
    indexes = [path.relative_to(folder) for name in KNOWLEDGE_FOLDERS for path in folder.glob(f"{name}/*")]
    stored = [f"{index.as_posix()}/{name}" for index in indexes for name in index_files(folder / index)]
    return [RETRIEVAL_FILE, PHRASES_FILE, f"{KEYWORD_FOLDER}/**/*", f"{READER_FOLDER}/*", *stored]


def _source_folder(folder: Path, place: int, licence: str | None) -> Path:
    return folder / (_OPEN_FOLDER if licence else _PRIVATE_FOLDER) / str(place)


def _store_source(source: Index, target: Path, link: bool) -> None:
    if target.is_symlink():
        target.unlink()
    if target.exists() and target.samefile(source.folder):
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    if link and not target.exists():
        target.symlink_to(source.folder, target_is_directory=True)
        return
    with atomic_folder(target) as draft:
        for name in (*source.manifest["files"], MANIFEST):
            shutil.copyfile(source.folder / name, draft / name)


def _store_sources(sources: dict[Path, Index], folder: Path, link: bool) -> None:
    if any(source.folder.parent.parent == folder and source.folder != target for target, source in sources.items()):
        raise InputError(f"{folder} holds knowledge that saving there would overwrite. Save to another folder.")
    for target, source in sources.items():
        _store_source(source, target, link)
    for stale in {path.parent for name in KNOWLEDGE_FOLDERS for path in folder.glob(f"{name}/*/{MANIFEST}")} - set(
        sources
    ):
        stale.unlink() if stale.is_symlink() else shutil.rmtree(stale)


def _store_reading(retriever: Retriever, stored: dict[Path, Index], folder: Path) -> bool:
    """The reader and the passages' vectors, if there are documents to read or the reader has no public name."""
    documents = {target: source for target, source in stored.items() if isinstance(source, PassageIndex)}
    name = retriever.settings.reader
    if not retriever.settings.has_reader or not (documents or public_name(name, "") != name):
        return False
    store_reader(retriever.stored_reader or name, folder / READER_FOLDER)
    for target, source in documents.items():
        store_vectors(source, retriever.sentences, target)
    return True


def save_retriever(retriever: Retriever, folder: Path, left_out: Collection[Index] = ()) -> None:
    """Sources in `left_out` are described but not stored."""
    folder = Path(os.path.abspath(folder))
    # A trainer saves the processor into every checkpoint, where copies of the knowledge would fill the disk.
    is_checkpoint = folder.name.startswith("checkpoint-")
    stored: dict[Path, Index] = {
        _source_folder(folder, place, source.provenance.licence): source
        for place, source in enumerate(retriever.sources)
        if source not in left_out
    }
    _store_sources(stored, folder, link=is_checkpoint and os.name == "posix")
    settings = asdict(retriever.settings)
    has_reader = not is_checkpoint and _store_reading(retriever, stored, folder)
    has_encoder = has_reader or (retriever.settings.keybert and not is_checkpoint)
    if has_encoder and Path(retriever.sentences.name).resolve() != (folder / KEYWORD_FOLDER).resolve():
        retriever.sentences.save(folder / KEYWORD_FOLDER)
    if is_checkpoint:
        settings["keyword_encoder"] = retriever.sentences.name
    else:
        settings["keyword_encoder"] = public_name(settings["keyword_encoder"])
        settings["reader"] = settings["reader"] and public_name(settings["reader"], "reader")
    if retriever.phrases:
        write_json(folder / PHRASES_FILE, sorted(retriever.phrases))
    description = {
        "format": RETRIEVAL_FORMAT,
        "settings": settings,
        "has_keyword_encoder": has_encoder,
        "has_reader": has_reader,
        "has_phrases": bool(retriever.phrases),
        "sources": [describe_source(source) for source in retriever.sources],
        "stop_words": sorted(retriever.stop_words),
    }
    write_json(folder / RETRIEVAL_FILE, description)


def _stored_sources(folder: Path, described: list[SourceDescription]) -> list[Source]:
    paths = [_source_folder(folder, place, source["licence"]) for place, source in enumerate(described)]
    if missing := [source["name"] for source, path in zip(described, paths, strict=True) if not path.exists()]:
        wanted = [source["name"] if source["name"] in BUILT_IN else "YOUR_FILE" for source in described]
        raise MissingKnowledgeError(
            f"This model came without its knowledge ({', '.join(missing)}). Pass `--knowledge {' '.join(wanted)}`. In "
            f"Python, load AutoProcessor.from_pretrained(model, knowledge={wanted}), or pass that to the pipeline."
        )
    sources = [open_index(path) for path in paths]
    for source, expected in zip(sources, described, strict=True):
        if source.fingerprint != expected["fingerprint"]:
            raise InputError(f"{source.folder} is not the index that was saved there. To change it, use --knowledge.")
    return sources


def load_retriever(folder: Path, knowledge: Sources = None, **overrides: object) -> Retriever:
    """`knowledge`, where given, replaces the stored sources."""

    def needed(name: str) -> Path:
        if not (folder / name).exists():
            raise InputError(f"{folder} is not complete: it has no {name}. Restore it.")
        return (folder / name).absolute()

    keys = "settings", "has_keyword_encoder", "has_phrases", "sources", "stop_words"
    description = read_versioned(needed(RETRIEVAL_FILE), RETRIEVAL_FORMAT, *keys)
    uses_stored_encoder = description["has_keyword_encoder"] and "keyword_encoder" not in overrides
    return Retriever(
        _stored_sources(folder, description["sources"]) if knowledge is None else knowledge,
        RetrievalSettings(**{**description["settings"], **overrides}),
        read_json(needed(PHRASES_FILE)) if description["has_phrases"] else (),
        description["stop_words"],
        SentenceEncoder(str(needed(KEYWORD_FOLDER))) if uses_stored_encoder else None,
        str(needed(READER_FOLDER)) if description.get("has_reader") and "reader" not in overrides else None,
    )
