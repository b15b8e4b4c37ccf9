"""Which of a retriever's sources may be published."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from ..io.errors import InputError
from ..knowledge.index import Index
from ..knowledge.sources import Source, open_source, with_tables
from .retriever import Retriever


def _meant_sources(sources: Sequence[Source], entry: str, other_names: Sequence[str]) -> list[Source]:
    """A name that only one source has, or a path. A path is matched by content, since two files may share a name."""
    named = [source for source in sources if source.name == entry]
    if len({source.fingerprint for source in named}) == 1:
        return named
    if os.path.exists(entry):
        fingerprints = {source.fingerprint for source in with_tables(open_source(Path(entry)))}
        if same := [source for source in sources if source.fingerprint in fingerprints]:
            return same
        problem = f"{entry} does not hold the same facts as any source here"
    else:
        problem = f"Several sources are called {entry!r}" if named else f"There is nothing called {entry!r} to include"
    listed = [f"{source.name} ({len(source):,} facts, in {source.folder})" for source in sources]
    raise InputError(
        f"{problem}. Expected a source's file, its folder, or a name that only it has: "
        f"{', '.join([*listed, *other_names])}."
    )


def withheld_sources(retriever: Retriever, include: Collection[str], also_known: Collection[str] = ()) -> list[Index]:
    """The sources that may not go up. `include` has those that the user asked for."""
    entries = [os.fspath(entry) for entry in ([include] if isinstance(include, str | os.PathLike) else include)]
    others = [*(["phrases"] if retriever.phrases else []), *also_known]
    included = [
        source
        for entry in entries
        if entry not in others
        for source in _meant_sources(retriever.sources, entry, others)
    ]
    if retriever.phrases and "phrases" not in entries:
        raise InputError("Retrieval needs your phrase list. To upload it, pass --include_knowledge phrases.")
    return [source for source in retriever.sources if not source.provenance.licence and source not in included]
