"""The kinds of document, and their limits. A format's library is imported only when such a file is read."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from ...io.errors import InputError
from .blocks import Document


class _Format(NamedTuple):
    name: str  # `read_NAME` in `NAME_file.py` reads it
    max_bytes: int


_FORMATS = {
    ".txt": _Format("text", 200 * 10**6),
    ".md": _Format("markdown", 50 * 10**6),
    ".markdown": _Format("markdown", 50 * 10**6),
    ".html": _Format("html", 100 * 10**6),
    ".htm": _Format("html", 100 * 10**6),
    ".docx": _Format("word", 500 * 10**6),
    ".pdf": _Format("pdf", 10**9),
}
DOCUMENT_SUFFIXES = tuple(_FORMATS)
UNREAD_DOCUMENT_SUFFIXES = (".doc", ".odt", ".rtf", ".pages")


def require_readable_document(path: Path) -> None:
    """By its name and size alone, so that a refusal is quick."""
    suffix = path.suffix.lower()
    if suffix not in _FORMATS:
        raise InputError(f"{path} is a {suffix} file, which whyqa does not read. Save it as .docx or .pdf.")
    if (size := path.stat().st_size) > (limit := _FORMATS[suffix].max_bytes):
        raise InputError(f"{path} has {size:,} bytes, and a {suffix} file may have {limit:,}. Split it.")


def read_document(path: Path) -> Document:
    name = _FORMATS[path.suffix.lower()].name
    document: Document = getattr(import_module(f".{name}_file", __package__), f"read_{name}")(path)
    return document
