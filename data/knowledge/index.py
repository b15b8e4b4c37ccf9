"""What every index folder has: a manifest that says what it is and proves that it is whole."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, NotRequired, TypedDict

import numpy as np
import pyarrow as pa

from ..io.errors import InputError
from ..io.files import PathLike, hash_file, hash_values, read_versioned, write_json
from .spelling import SPELLINGS

# 2 has no sections, `table_columns`, `sheets` or `warnings`.
# 1 also has no `spelling`, `columns`, `left_out` or repeats.npy.
INDEX_FORMAT = 3
MANIFEST = "whyqa_index.json"
VECTORS_FILE = "vectors-*.npy"  # one for each sentence encoder; they are derived, so the manifest does not list them
TABLES_FOLDER = "tables"  # in the index of a document: another index, with the facts of its tables


@dataclass(frozen=True)
class Provenance:
    """Whose knowledge it is. Only knowledge with a `licence` is published without being asked for."""

    name: str
    credit: str | None = None
    licence: str | None = None


class Place(TypedDict):
    source: str
    row: int | None
    sheet: NotRequired[str]
    column: NotRequired[str]
    heading: NotRequired[str]  # in a document: those above it, joined with " > "
    page: NotRequired[int]  # in a PDF, from 1


class Fact(NamedTuple):
    text: str
    source: str
    row: int | None


class Section(NamedTuple):
    """Where in a document something is stated."""

    headings: tuple[str, ...] = ()
    page: int | None = None


def _hash_files(folder: Path) -> dict[str, str]:
    return {path.name: hash_file(path) for path in sorted(folder.iterdir())}


def write_manifest(folder: Path, kind: str, provenance: Provenance, **details: object) -> None:
    manifest = {"format": INDEX_FORMAT, "kind": kind, **asdict(provenance), **details, "files": _hash_files(folder)}
    write_json(folder / MANIFEST, {**manifest, "fingerprint": hash_values(manifest)})


def read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not a knowledge index: it has no {MANIFEST}. Build one with `whyqa index`.")
    return read_versioned(folder / MANIFEST, INDEX_FORMAT, "kind", "files")


def index_files(folder: Path) -> list[str]:
    """The names of the files that make up the index in `folder`, if there is one."""
    if not (folder / MANIFEST).is_file():
        return []
    tables = [f"{TABLES_FOLDER}/{name}" for name in index_files(folder / TABLES_FOLDER)]
    return [MANIFEST, *read_manifest(folder)["files"], *(path.name for path in folder.glob(VECTORS_FILE)), *tables]


def save_texts(folder: Path, name: str, texts: pa.Array | Sequence[str]) -> None:
    """Store strings as one run of UTF-8 bytes and the offset at which each starts."""
    array = pa.array(texts, pa.large_string())
    offsets = np.frombuffer(array.buffers()[1], np.int64)[: len(array) + 1]
    np.save(folder / f"{name}_offsets.npy", offsets)
    np.save(folder / f"{name}_bytes.npy", np.frombuffer(array.buffers()[2], np.uint8)[: offsets[-1]])


def save_sections(folder: Path, sections: Sequence[Section]) -> None:
    """`sections` has one for each fact, and then one for each repeat."""
    numbers = {section: number for number, section in enumerate(dict.fromkeys(sections))}
    save_texts(folder, "sections", [json.dumps(section, ensure_ascii=False) for section in numbers])
    np.save(folder / "section_numbers.npy", np.array([numbers[section] for section in sections], np.int32))


class Texts:
    """What `save_texts` stored. Memoryviews give single strings faster than an Arrow array does."""

    def __init__(self, offsets: np.ndarray, content: np.ndarray) -> None:
        self._offsets, self._content = offsets.data, content.data

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def __getitem__(self, place: int) -> str:
        return str(self._content[self._offsets[place] : self._offsets[place + 1]], "utf-8")


class Index:
    """An index folder, opened by memory map. It pickles as its path, so worker processes share the pages."""

    kind: ClassVar[str]

    def __init__(self, folder: PathLike) -> None:
        self.folder = Path(os.path.abspath(folder))
        self.manifest = read_manifest(self.folder)
        if damaged := self._damaged_file():
            raise InputError(f"The index {folder} is damaged: {damaged} is missing or changed. Build it again.")
        if self.manifest["kind"] != self.kind:
            raise InputError(f"Expected a {self.kind} index, but {folder} holds {self.manifest['kind']}.")
        self.name: str = self.manifest["name"]
        self.fingerprint: str = self.manifest["fingerprint"]
        self.provenance = Provenance(self.name, self.manifest["credit"], self.manifest["licence"])
        self.spelling = SPELLINGS[self.manifest.get("spelling", "words")]
        self._rows = self._array("rows")
        # (2, repeats): facts, rising, and the further rows that state them
        self._repeats = self._array("repeats") if "repeats.npy" in self.manifest["files"] else np.empty((2, 0), int)
        has_sections = "section_numbers.npy" in self.manifest["files"]
        self._sections = (self._texts("sections"), self._array("section_numbers")) if has_sections else None

    def _damaged_file(self) -> str | None:
        # The compiled walks do not check bounds, so they must never see a changed array.
        described = {key: value for key, value in self.manifest.items() if key != "fingerprint"}
        if hash_values(described) != self.manifest.get("fingerprint"):
            return MANIFEST
        for name, expected in self.manifest["files"].items():
            if not (self.folder / name).is_file() or hash_file(self.folder / name) != expected:
                return str(name)
        return None

    def _array(self, name: str) -> np.ndarray:
        return np.asarray(np.load(self.folder / f"{name}.npy", mmap_mode="r"))

    def _texts(self, name: str) -> Texts:
        return Texts(self._array(f"{name}_offsets"), self._array(f"{name}_bytes"))

    def sentence(self, fact: int) -> str:
        raise NotImplementedError

    def fact(self, fact: int) -> Fact:
        return Fact(self.sentence(fact), self.name, int(self._rows[fact]) or None)

    def repeated_in(self, fact: int) -> list[int]:
        """The rows after its first that state the fact."""
        start, end = self._repeats[0].searchsorted([fact, fact + 1])
        return [row for row in self._repeats[1, start:end].tolist() if row]

    def _repeats_of(self, fact: int) -> slice:
        return slice(*self._repeats[0].searchsorted([fact, fact + 1]))

    def _section(self, statement: int) -> Section:
        """Statements are the facts, and then the repeats."""
        if self._sections is None:
            return Section()
        texts, numbers = self._sections
        headings, page = json.loads(texts[numbers[statement]])
        return Section(tuple(headings), page)

    def _place(self, row: int, statement: int) -> Place:
        place, (headings, page) = Place(source=self.name, row=row or None), self._section(statement)
        if headings:
            place["heading"] = " > ".join(headings)
        if page:
            place["page"] = page
        return place

    def _stated_in(self, fact: int) -> list[Place]:
        repeats = self._repeats_of(fact)
        further = enumerate(self._repeats[1, repeats].tolist(), start=len(self) + repeats.start)
        return [self._place(int(self._rows[fact]), fact), *(self._place(row, statement) for statement, row in further)]

    def places(self, fact: int) -> list[Place]:
        """Each place that states the fact, in the file's order: source, row, and any sheet, column, heading or page."""
        return list({tuple(place.values()): place for place in self._stated_in(fact)}.values())

    def __len__(self) -> int:
        return len(self._rows)

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return type(self), (self.folder,)

    def __deepcopy__(self, memo: dict[int, object]) -> Index:
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r}, {len(self):,} facts)"
