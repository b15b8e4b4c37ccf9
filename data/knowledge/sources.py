"""Turns what a user names as a source (a built-in, an index folder or a raw file) into an open index."""

import logging
import os
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from ..io.cells import one_line
from ..io.downloads import OPENBOOKQA, RemoteFile
from ..io.errors import InputError
from ..io.files import PathLike, atomic_folder, cached_folder, hash_file, hash_values
from ..io.replacing import require_only_own_files
from ..io.tables import TABLE_SUFFIXES
from ..questions import pathquestion, simplequestions
from ..questions.simple_benchmark import simple_graph
from .documents.formats import DOCUMENT_SUFFIXES, UNREAD_DOCUMENT_SUFFIXES, require_readable_document
from .documents.writer import write_document
from .folders import QUIZZES, folder_entries, why_not_knowledge
from .graph import GraphIndex
from .graph_writer import write_graph
from .importers import conceptnet, ddb, rdf, wordnet
from .importers.graphml import read_graphml
from .importers.table_file import NoTableError, read_table_file
from .importers.triple_layout import holds_triples
from .index import INDEX_FORMAT, MANIFEST, TABLES_FOLDER, Index, Provenance, index_files, read_manifest
from .passages import Passage, PassageIndex, write_passages
from .triples import Triples

# Raise this whenever an importer would make another index from the same file, so that caches are not reused.
IMPORTER_VERSION = 5
_MOST_NAMED = 20

logger = logging.getLogger(__name__)

Source = GraphIndex | PassageIndex
Sources = PathLike | Source | Sequence[PathLike | Source] | None


@dataclass(frozen=True)
class Import:
    """How to index a source: the files that decide its content, and what writes it."""

    provenance: Provenance
    files: Sequence[Path]
    write: Callable[[Path, Provenance], None]

    @classmethod
    def of_graph(cls, provenance: Provenance, files: Sequence[Path], read: Callable[[], Triples]) -> Import:
        return cls(provenance, files, lambda folder, provenance: write_graph(read(), folder, provenance))


def _conceptnet(path: Path | None = None) -> Import:
    dump, word_lists = path or conceptnet.DUMP.fetch(), conceptnet.local_word_lists()
    # A file in this format may hold anyone's facts, so only the built-in counts as openly licensed.
    provenance = conceptnet.PROVENANCE if path is None else Provenance(path.name)
    return Import.of_graph(
        provenance, [dump, *word_lists], lambda: conceptnet.read_conceptnet(dump, word_lists, path is not None)
    )


def _wordnet() -> Import:
    return Import.of_graph(wordnet.PROVENANCE, [], wordnet.read_wordnet)


def _ddb() -> Import:
    files = [ddb.NAMES.fetch(), ddb.TRIPLES.fetch()]
    return Import.of_graph(ddb.PROVENANCE, files, lambda: ddb.read_ddb(*files))


def _openbook() -> Import:
    archive = OPENBOOKQA.fetch()

    def write(folder: Path, provenance: Provenance) -> None:
        book = zipfile.Path(archive, "OpenBookQA-V1-Sep2018/Data/Main/openbook.txt").read_text(encoding="utf-8")
        lines = (one_line(line.strip().strip('"')) for line in book.splitlines())
        write_passages((Passage(line) for line in lines if line), folder, provenance)

    return Import(Provenance("openbook", "OpenBookQA (Mihaylov et al. 2018)"), [archive], write)


def _numbered(triples: Iterable[tuple[str, str, str]]) -> list[tuple[str, str, str, int]]:
    return [(*triple, row) for row, triple in enumerate(triples, start=1)]


def _benchmark_graph(
    provenance: Provenance, files: Iterable[RemoteFile], triples: Callable[[], list[tuple[str, str, str]]]
) -> Import:
    fetched = [file.fetch() for file in files]
    return Import.of_graph(provenance, fetched, lambda: Triples.from_rows(_numbered(triples()), provenance.name))


def _simplequestions() -> Import:
    credit = "SimpleQuestions (Bordes et al. 2015; Diefenbach et al. 2017), with false facts planted"
    files = (file for pair in simplequestions.FILES.values() for file in pair)
    return _benchmark_graph(Provenance("simplequestions", credit), files, simple_graph)


def _pathquestion() -> Import:
    provenance = Provenance("pathquestion", "PathQuestion (Zhou, Huang and Zhu 2018)")
    return _benchmark_graph(provenance, pathquestion.GRAPH_FILES, pathquestion.path_graph)


BUILT_IN: dict[str, Callable[[], Import]] = {
    "conceptnet": _conceptnet,
    "wordnet": _wordnet,
    "ddb": _ddb,
    "openbook": _openbook,
    "simplequestions": _simplequestions,
    "pathquestion": _pathquestion,
}


def _document(path: Path) -> Import:
    require_readable_document(path)
    return Import(Provenance(path.name), [path], partial(write_document, path))


def _plan_import(source: PathLike, columns: Mapping[str, str]) -> Import:
    if isinstance(source, str) and source in BUILT_IN:
        return BUILT_IN[source]()
    path = Path(source)
    if path.is_dir():
        raise InputError(
            f"{source} is a folder, and an index holds one file. Index each file by itself, or give the folder to "
            "--knowledge, which indexes its files on first use."
        )
    if not path.is_file():
        raise InputError(f"No knowledge at {source}. Expected a file, a folder or one of {', '.join(BUILT_IN)}.")
    suffix = path.suffix.lower()
    if conceptnet.is_dump(path):
        return _conceptnet(path)
    if suffix == ".graphml":
        return Import.of_graph(Provenance(path.name), [path], lambda: read_graphml(path))
    if rdf.holds_rdf(path):
        return Import.of_graph(Provenance(path.name), [path], lambda: rdf.read_rdf(path))
    is_table = suffix in TABLE_SUFFIXES and (suffix != ".txt" or columns or holds_triples(path))
    if not is_table and suffix in (*DOCUMENT_SUFFIXES, *UNREAD_DOCUMENT_SUFFIXES):
        return _document(path)
    if suffix in TABLE_SUFFIXES:
        return Import.of_graph(Provenance(path.name), [path], lambda: read_table_file(path, columns))
    known = " ".join(dict.fromkeys([*TABLE_SUFFIXES, *DOCUMENT_SUFFIXES, *rdf.RDF_SUFFIXES, ".graphml"]))
    raise InputError(f"Cannot read {path} as knowledge. Expected a ConceptNet dump or a file that ends in {known}.")


def open_index(folder: Path) -> Source:
    return PassageIndex(folder) if read_manifest(folder).get("kind") == PassageIndex.kind else KnowledgeGraph(folder)


def with_tables(source: Source) -> list[Source]:
    """The source and, if it is the text of a document that has tables, the graph of those."""
    tables = source.folder / TABLES_FOLDER
    return [source, KnowledgeGraph(tables)] if tables.is_dir() else [source]


def _warned_of(source: Source) -> Source:
    for warning in source.manifest.get("warnings", []):
        logger.warning("%s: %s.", source.name, warning)
    return source


def _open_import(plan: Import) -> Source:
    key = hash_values(INDEX_FORMAT, IMPORTER_VERSION, asdict(plan.provenance), [hash_file(file) for file in plan.files])
    return _warned_of(open_index(cached_folder("indexes", key, lambda folder: plan.write(folder, plan.provenance))))


def open_source(source: PathLike | Source) -> Source:
    """Raw files and built-ins are indexed on first use, and cached by content. A document gives its text."""
    if isinstance(source, Index):
        return source
    if source not in BUILT_IN and os.path.isdir(source):
        return open_index(Path(source))
    return _open_import(_plan_import(source, {}))


def _is_plain_folder(source: PathLike | Source) -> bool:
    if isinstance(source, Index) or source in BUILT_IN:
        return False
    return os.path.isdir(source) and not Path(source, MANIFEST).exists()


def _first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)


def _open_entry(path: Path, name: str) -> Source | str:
    """A folder's file as a source, or else what it is."""
    if cause := why_not_knowledge(path):
        return cause
    try:
        source = _open_import(replace(_plan_import(path, {}), provenance=Provenance(name)))
    except NoTableError:
        return "files with no table"
    return QUIZZES if source.manifest.get("gives_answers") else source


def _open_folder(folder: Path, opened: set[Path], names: set[str]) -> list[Source]:
    """Its sources, named by their paths inside it. Adds to the files `opened` and to the `names` in use."""
    sources, left_out, has_opened = [], defaultdict(list), False
    for path in folder_entries(folder):
        name = path.relative_to(folder).as_posix()
        if path.resolve() in opened:
            has_opened = True
            continue
        longer = (f"{folder.resolve().name}/{name}", *(f"{name} ({count + 2})" for count in range(len(names))))
        try:
            entry = _open_entry(path, next(option for option in (name, *longer) if option not in names))
        except InputError as error:
            logger.warning("Not used as knowledge: %s", error)
            entry = "files that cannot be read"
        if isinstance(entry, str):
            left_out[entry].append(name)
        else:
            sources += with_tables(entry)
            opened.add(path.resolve())
            names.add(entry.name)
    listed = "; ".join(f"{cause} ({_first_few(files)})" for cause, files in left_out.items())
    if not sources and not has_opened:
        raise InputError(
            f"{folder} is not a knowledge index, and holds no table, graph or document to use. "
            f"It has {listed or 'no files'}."
        )
    if left_out:
        logger.warning("Not used as knowledge from %s: %s.", folder, listed)
    return sources


def open_sources(knowledge: Sources) -> list[Source]:
    """None, "none" and an empty list all mean no knowledge. A folder that is no index gives what its files do.

    A document, or its index, gives its text and then any graph of its tables. An open source stands for itself alone.
    """
    if knowledge is None:
        return []
    listed = [knowledge] if isinstance(knowledge, str | os.PathLike | Index) else list(knowledge)
    if listed == ["none"]:
        return []
    single = {place: open_source(source) for place, source in enumerate(listed) if not _is_plain_folder(source)}
    paths = {place: Path(source) for place, source in enumerate(listed) if not isinstance(source, Index)}
    opened, names = {path.resolve() for path in paths.values()}, {source.name for source in single.values()}
    sources = []
    for place in range(len(listed)):
        if place not in single:
            sources += _open_folder(paths[place], opened, names)
        else:
            sources += with_tables(single[place]) if place in paths else [single[place]]
    return sources


def build_index(source: PathLike, folder: PathLike, columns: Mapping[str, str] | None = None) -> Source:
    """Index a source into `folder`. `columns` names a table's head, relation and tail, or its rows' name."""
    plan = _plan_import(source, columns or {})
    require_only_own_files(Path(folder), index_files(Path(folder)))
    with atomic_folder(Path(folder)) as draft:
        plan.write(draft, plan.provenance)
    return _warned_of(open_index(Path(folder)))


class KnowledgeGraph(GraphIndex):
    """A graph to use as `knowledge`. `KnowledgeGraph(folder)` opens an index."""

    @classmethod
    def load(cls, source: PathLike) -> Self:
        """Open a built-in graph, an index folder or a raw file, which is indexed on first use.

        A document gives the graph of its tables.
        """
        return cls(with_tables(open_source(source))[-1].folder)

    @classmethod
    def from_triples(cls, triples: Iterable[tuple[str, str, str]], name: str = "facts") -> Self:
        """Index triples held in memory. Their rows count from 1."""
        rows = _numbered(triples)
        key = hash_values(INDEX_FORMAT, IMPORTER_VERSION, name, rows)
        return cls(
            cached_folder("indexes", key, lambda to: write_graph(Triples.from_rows(rows, name), to, Provenance(name)))
        )
