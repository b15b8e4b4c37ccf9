"""What an importer gives: facts as columns."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

import pyarrow as pa

from ..io.cells import one_line
from ..io.errors import InputError
from .columns import Column, Notation
from .index import Section
from .values import name_key

MAX_FACTS = 100_000_000
MAX_NAME_LENGTH = 2_000
SENSE_MARK = "\0"  # what follows it in a name is not shown, and keeps two things of one name apart
_ROW_BLOCK = 500  # so few that they are freed before the garbage collector looks at them
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z][a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def split_camel_case(name: str) -> str:
    """Only where nothing else parts the words, and never after one small letter, as in pH and mRNA."""
    return name if re.search(r"[\s_-]", name) else _CAMEL_CASE.sub(" ", name)


def relation_words(name: str) -> str:
    """`managedBy`, `managed_by` and `MANAGED-BY` all read "managed by". A word like pH keeps its capitals."""
    words = re.sub(r"_|(?<=[^\W\d])-(?=[^\W\d])", " ", split_camel_case(name.strip())).split()
    return " ".join(word if word[0].islower() else word.lower() for word in words)


class ColumnReading(TypedDict):
    header: str
    kind: str
    has_lists: bool


class SheetReading(TypedDict):
    """How one table was read. Sheets of notes and of questions are left out."""

    sheet: str | None
    read_as: Literal["rows", "triples", "notes", "questions"]
    heading: NotRequired[str | None]  # over a table in a document
    header_row: NotRequired[int | None]
    rows: NotRequired[int]
    named_by: NotRequired[str | None]
    columns: NotRequired[list[ColumnReading]]


@dataclass
class Triples:
    """`table` has head, relation and tail; row (0 for none), weight and column (in `table_columns`) are optional."""

    table: pa.Table
    aliases: list[tuple[str, str]] = field(default_factory=list)  # (alias, node name)
    # Given for a graph of everyday words, in which only dictionary phrases hide the words inside them.
    phrases: Collection[str] | pa.Array | None = None
    symmetric: Collection[str] = ()
    # Relations whose tails are descriptions, which no text links to.
    descriptive: Collection[str] = ()
    licence_text: str | None = None  # where the licence asks that every copy carry it
    columns: dict[str, str] | None = None  # of a table: where head, relation and tail were taken from
    left_out: dict[str, int] = field(default_factory=dict)  # how many statements, by cause
    table_columns: list[tuple[Column, Notation]] = field(default_factory=list)
    unlinkable: list[str] = field(default_factory=list)  # nodes that no text names, such as "row 12"
    sheets: list[SheetReading] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)  # for tables in a document: one for each row of `table`

    @classmethod
    def from_rows(cls, rows: Iterable[tuple[str, str, str, int]], where: str) -> Triples:
        """From a user's (head, relation, tail, row), checked and with the relation spelt as words."""
        schema = pa.schema({"head": pa.string(), "relation": pa.string(), "tail": pa.string(), "row": pa.int32()})
        blocks, block = [], []
        spelt: dict[str, str] = {}
        first_spellings: dict[str, str] = {}
        for head, relation, tail, row in rows:
            if relation not in spelt:
                words = relation_words(relation)
                spelt[relation] = first_spellings.setdefault(name_key(words), words)
            parts = one_line(head), spelt[relation], one_line(tail)
            if not all(parts) or max(map(len, parts)) > MAX_NAME_LENGTH:
                raise InputError(
                    f"{where}{f', row {row}' if row else ''}: expected a head, a relation and a tail of 1 to "
                    f"{MAX_NAME_LENGTH:,} characters each, found {tuple(part[:40] for part in parts)}. Correct or "
                    "remove the row."
                )
            block.append((*parts, row))
            if len(block) == _ROW_BLOCK:
                blocks.append(pa.table(list(zip(*block, strict=True)), schema))
                block = []
                if len(blocks) * _ROW_BLOCK > MAX_FACTS:
                    raise InputError(f"{where} has more than {MAX_FACTS:,} facts, the limit. Split it into sources.")
        blocks.append(pa.table(list(zip(*block, strict=True)), schema) if block else schema.empty_table())
        return cls(pa.concat_tables(blocks))


class Senses:
    """Names things that have an identity of their own, so that two with one name stay two nodes."""

    def __init__(self) -> None:
        self._places: dict[str, dict[object, int]] = defaultdict(dict)

    def name(self, thing: object, name: str) -> str:
        places = self._places[name_key(one_line(name))]
        place = places.setdefault(thing, len(places))
        return one_line(name) + (f"{SENSE_MARK}{place}" if place else "")
