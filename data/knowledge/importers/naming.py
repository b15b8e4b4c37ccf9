"""Which column names a table's rows, and which others identify them too."""

import re
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from ...io.header import find_column
from ..triples import relation_words
from ..words import base_form
from .cell_values import Kind, sample
from .wide_layout import Cells


def _forms(words: str) -> frozenset[str]:
    return frozenset(map(base_form, words.split()))


_ID = _forms("id identifier code no nr num number # ref reference key sku isbn serial registration plate barcode vin")
_NAME = _forms("name title")
_OTHER_NAME = _forms("alias aka nickname abbreviation acronym symbol")
_PLAIN = _forms("full short common official display unique internal column")
# Another party, or a way to reach the row's thing: unique only by chance.
_RELATED = _forms(
    """manager driver owner supervisor lead head contact customer client supplier vendor author assignee assigned by to
    parent boss coordinator holder teacher director maker manufacturer phone telephone mobile fax extension email
    address post postal zip room"""
)
_EVENT = _forms("order invoice ticket booking transaction payment loan job case claim receipt shipment delivery visit")
_REMARK = _forms("note comment remark detail summary status")
_CODE = re.compile(r"(?=.*\d)[^\sa-z]+(?: [^\sa-z]+)?|[a-z]{1,4}[-_]?\d+|[\da-f-]{16,}")
_LONGEST_NAME = 60  # on average
_FIRST_COLUMNS = 3  # a name further right must be headed as one


class Naming(NamedTuple):
    places: list[int]  # one column, those of a first and a last name, or none
    further: list[int]


def header_words(header: str) -> frozenset[str]:
    return frozenset(map(base_form, re.findall(r"[^\W\d_]+|#", relation_words(header).lower())))


def topic(header: str) -> frozenset[str]:
    """What a header names or numbers: "vehicle", for "Vehicle name" and for "Vehicle no."."""
    return header_words(header) - _ID - _NAME - _PLAIN


class _Candidate:
    def __init__(self, place: int, header: str, cells: list[str], kind: Kind, rows: int) -> None:
        self.place, self.words, self.topic = place, header_words(header), topic(header)
        filled, some = list(filter(None, cells)), sample(cells)
        distinct = len({cell.lower() for cell in filled})
        self.filled, self.distinct = len(filled) / rows, distinct / len(filled)
        self.is_headed_id = bool(self.words & _ID) and "of" not in self.words
        is_shaped = 2 * sum(bool(_CODE.fullmatch(cell)) for cell in some) > len(some)
        is_whole = kind == "number" and all(cell.isdigit() for cell in some)
        self.is_code = (kind == "text" and (is_shaped or self.is_headed_id)) or (is_whole and self.is_headed_id)
        self.is_whole = is_whole
        self.is_text = (
            kind == "text"
            and not self.is_code
            and mean(map(len, some)) <= _LONGEST_NAME
            and 4 * sum(bool(re.search(r"[;|]", cell)) for cell in some) <= len(some)
        )
        self.is_headed_name = bool(self.words & _NAME)
        self.is_unique = self.distinct >= 0.9 if place else self.distinct >= 0.75


def _name(candidates: Sequence[_Candidate], sheet_words: frozenset[str]) -> _Candidate | None:
    codes = [column for column in candidates if column.is_code and column.is_unique]
    code = next((c for c in codes if c.place < _FIRST_COLUMNS or not c.topic), None)
    own = sheet_words | (code.topic if code else frozenset())

    def is_of_row(column: _Candidate) -> bool:
        if column.topic <= own:
            return True
        if column.place and column.topic & (_RELATED | _REMARK):
            return False
        if not code or not code.topic or column.place < code.place:
            return True
        # After "Turbine" or "Turbine ID", a column of technicians is not the turbines' names.
        is_beside_id = code.is_headed_id and column.place == code.place + 1
        is_person = any(word.endswith(("er", "or", "ian", "ist")) for word in column.topic)
        return not (code.topic & _EVENT or is_person) and (is_beside_id or column.is_headed_name)

    def is_prominent(column: _Candidate) -> bool:
        is_beside_code = code is not None and abs(column.place - code.place) == 1
        return column.place < _FIRST_COLUMNS or is_beside_code or frozenset() < column.topic <= sheet_words

    texts = [column for column in candidates if column.is_text and is_of_row(column)]
    # Beside a code, which tells them apart, more things may share a name.
    named = [c for c in texts if c.is_headed_name and (c.is_unique or c.distinct > (0.5 if code else 0.65))]
    unique = [c for c in texts if c in named or (c.is_unique and is_prominent(c))]
    ranked = [
        *(column for column in named if "name" in column.words and column.topic <= own),
        *(column for column in unique if column.topic and column.topic <= sheet_words),
        *(column for column in unique if not (named and column.topic & _RELATED and column not in named)),
    ]
    if ranked or code:
        return ranked[0] if ranked else code
    first = next((column for column in candidates if column.place == 0), None)
    # A number heads the rows of "Room, Seats", but "Year, Sales" is asked about by value.
    return first if first and first.is_whole and first.distinct == 1 and first.topic & (_RELATED | _EVENT) else None


def choose_naming(table: Cells, kinds: Sequence[Kind], sheet: str, given: str | None) -> Naming:
    """`given` is the header of the naming column, where the user chose it."""
    columns = [
        _Candidate(place, header, cells, kind, len(table.row_numbers))
        for place, (header, cells, kind) in enumerate(zip(table.headers, table.columns, kinds, strict=True))
    ]
    name = _name([column for column in columns if column.filled > 0.6], header_words(sheet))
    person = [
        find_column(table.headers, names)
        for names in (("first name", "given name", "forename"), ("last name", "surname", "family name"))
    ]
    places = [name.place] if name else []
    if given:
        places = [table.headers.index(given)]
    elif all(person) and (
        not name or table.headers[name.place] in person or (name.is_code and not name.topic & _EVENT)
    ):
        places = [table.headers.index(str(header)) for header in person]
    elif not name and len(columns) == 2 and columns[0].is_text:
        places = [0]  # pairs, such as a person and a skill
    own = header_words(sheet).union(*(columns[place].topic for place in places))

    def identifies(column: _Candidate) -> bool:
        if column.place in places or column.distinct < (1 if len(table.row_numbers) < 10 else 0.9):
            return False
        if column.is_code and column.place == 0 and column.topic <= own | (column.topic - _RELATED):
            return True
        is_headed = (column.is_code and column.is_headed_id) or "name" in column.words or column.words & _OTHER_NAME
        return bool(is_headed) and column.topic - _OTHER_NAME <= own

    return Naming(places, [column.place for column in columns if identifies(column)])
