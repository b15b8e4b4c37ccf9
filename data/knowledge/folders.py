"""Which files in a folder are knowledge."""

import os
from collections.abc import Iterator
from pathlib import Path

from ..io.files import cached_folder, hash_file
from ..io.records import RECORD_SUFFIXES
from ..io.tables import TABLE_SUFFIXES, table_grids
from ..io.workbooks import WORKBOOK_SUFFIXES
from ..questions.blocks import holds_only_blocks
from .documents.answer_keys import is_review_page
from .documents.formats import DOCUMENT_SUFFIXES, UNREAD_DOCUMENT_SUFFIXES
from .importers import conceptnet, rdf
from .importers.triple_layout import holds_triples
from .index import MANIFEST
from .quizzes import asks_questions, has_quiz_header

_HIDDEN = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")
_OWN_FOLDER_MARKS = (MANIFEST, "retrieval.json")  # of an index; of a model or a prepared dataset
_SAMPLE = 200
_PAGE_START = 4096
QUIZZES = "questions or answers"


def folder_entries(folder: Path, seen: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Its files at any depth, in the order of their names. A folder that whyqa wrote is one entry."""
    seen |= {folder.resolve()}  # a link may lead back
    for name in sorted(os.listdir(folder), key=lambda name: (name.casefold(), name)):
        path = folder / name
        if name.startswith(_HIDDEN) or name.endswith(("~", ".lock")) or path.resolve() in seen:
            continue
        if path.is_dir() and not any((path / mark).exists() for mark in _OWN_FOLDER_MARKS):
            yield from folder_entries(path, seen)
        else:
            yield path


def _holds_questions(path: Path) -> bool:
    samples = (grid.first_rows(_SAMPLE) for grid in table_grids(path, most_records=_SAMPLE))
    has_named_fields = path.suffix.lower() in RECORD_SUFFIXES
    return any(has_quiz_header(rows, has_named_fields) or asks_questions(rows) for rows in samples)


def _is_quiz(path: Path) -> bool:
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        return _holds_questions(path)

    def note(folder: Path) -> None:
        if _holds_questions(path):
            (folder / "quiz").touch()

    # A workbook is read whole, which takes too long to do at every start.
    return (cached_folder("workbooks", hash_file(path), note) / "quiz").exists()


def _is_quiz_text(path: Path) -> bool:
    """A quiz as blocks, or as a table. Prose may have a line that reads like a quiz's header, but not as its first."""
    first_rows = (grid.first_rows(1) for grid in table_grids(path))
    return holds_only_blocks(path) or any(has_quiz_header(rows) and len(rows[0][1]) > 1 for rows in first_rows)


def _is_review_page(path: Path) -> bool:
    with path.open(encoding="utf-8", errors="replace") as file:
        return is_review_page(file.read(_PAGE_START))


def why_not_knowledge(path: Path) -> str | None:
    """What a folder's entry is, if it is no table, graph or document."""
    suffix = path.suffix.lower()
    if not path.is_file():
        return "whyqa's own folders" if path.is_dir() else "other kinds of file"
    if not os.access(path, os.R_OK):
        return "files that you have no permission to read"
    if suffix == ".xml" and b"rdf-syntax-ns" not in path.read_bytes():
        return "other kinds of file"
    if suffix == ".graphml" or conceptnet.is_dump(path) or rdf.holds_rdf(path):
        return None
    if suffix == ".txt" and not holds_triples(path):
        return QUIZZES if _is_quiz_text(path) else None
    if suffix != ".txt" and suffix in (*DOCUMENT_SUFFIXES, *UNREAD_DOCUMENT_SUFFIXES):
        return QUIZZES if suffix == ".html" and _is_review_page(path) else None
    if suffix not in TABLE_SUFFIXES:
        return "other kinds of file"
    return QUIZZES if _is_quiz(path) else None
