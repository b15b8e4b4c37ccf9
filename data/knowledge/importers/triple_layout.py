"""Recognises where a table keeps its heads, relations and tails, and whether a text file is such a table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from ...io.cells import NumberedCells
from ...io.errors import InputError
from ...io.header import find_column, find_columns, header_key, named_column, position_names
from ...io.tables import filled_width, open_grids, usual_width
from .cell_values import column_kind

PARTS = ("head", "relation", "tail")
RELATION_NAMES = (
    "relation predicate relationship rel relationtype relationshiptype property attribute edge edgetype edgelabel verb "
    "pred interaction type label link p r"
).split()
# Those that mean nothing else. A table of things may well have a Type or a Label.
_SURE_RELATION_NAMES = "relation relationship predicate rel relationtype relationshiptype edgetype edgelabel".split()
# Names that go together, the surest first. A lone `source` or `start` is more often a citation or a date.
_ENDS = [
    pair.split("/")
    for pair in """head/tail subject/object headentity/tailentity entity1/entity2 node1/node2 subj/obj s/o h/t
    source/target from/to src/dst source/destination startid/endid start/end entity/value""".split()
]
_ALIAS_COLUMNS = {
    "head": ("headaliases", "headalias", "subjectaliases", "subjectalias", "aliases", "alias"),
    "tail": ("tailaliases", "tailalias", "objectaliases", "objectalias"),
}
_TABLE_SHARE = 0.9  # of a text file's lines


@dataclass(frozen=True)
class TripleLayout:
    head: str
    relations: list[str]  # the columns that may hold it, likeliest first
    tail: str
    aliases: dict[str, str] = field(default_factory=dict)  # column of aliases -> column of the name

    @property
    def required(self) -> tuple[str, str, str]:
        return self.head, self.relations[0], self.tail


def is_direction(value: str) -> bool:
    """Gephi's column `Type` holds these, and no relation."""
    return value.lower() in ("directed", "undirected", "mutual")


def _ends(header: Sequence[str], named: Mapping[str, str]) -> tuple[str | None, str | None]:
    taken = [named_column(header, name) for name in named.values()]
    free = [column for column in header if column not in taken]
    pairs = [(find_column(free, [head]), find_column(free, [tail])) for head, tail in _ENDS]
    whole = [pair for pair in pairs if all(pair)]
    if not named.keys() & {"head", "tail"} and [header_key(str(head)) for head, _ in whole[:2]] == ["source", "from"]:
        raise InputError(
            f"The facts could run from {whole[0][0]!r} to {whole[0][1]!r}, or from {whole[1][0]!r} to {whole[1][1]!r}. "
            "Say which: run `whyqa index` with --head_column and --tail_column."
        )
    head, tail = (
        named_column(header, named[part]) if part in named else next(filter(None, found), None)
        for part, found in zip(("head", "tail"), zip(*whole, *pairs, strict=True), strict=True)
    )
    return head, tail


def _layout(header: Sequence[str], named: Mapping[str, str]) -> TripleLayout | None:
    head, tail = _ends(header, named)
    found = [named_column(header, named["relation"])] if "relation" in named else find_columns(header, RELATION_NAMES)
    relations = [column for column in found if column and column not in (head, tail)]
    if not head or not tail or head == tail or not relations:
        return None
    owners = {"head": head, "tail": tail}
    aliases = {column: owners[part] for part, names in _ALIAS_COLUMNS.items() if (column := find_column(header, names))}
    return TripleLayout(head, relations, tail, aliases)


def _around_a_relation(header: Sequence[str]) -> TripleLayout | None:
    """Three columns of which the middle one is headed like a relation, whatever the others are called."""
    if len(names := list(filter(None, header))) != 3 or len(set(names)) != 3:
        return None
    head, relation, tail = names
    usual = ["attribute", "property"] if find_column([tail], ["value"]) else []
    return TripleLayout(head, [relation], tail) if find_column([relation], _SURE_RELATION_NAMES + usual) else None


def recognise_triples(header: Sequence[str], named: Mapping[str, str]) -> TripleLayout | None:
    layout = _layout(header, named) or (None if named else _around_a_relation(header))
    if layout and len(named) == 3 and all(map(str.isdecimal, named.values())):
        # Any row would fit, so it takes two usual names to make it a header.
        usual = find_columns(layout.required, [*RELATION_NAMES, *chain(*_ENDS)])
        return layout if len(usual) > 1 else None
    return layout


def _relation_place(columns: list[list[str]]) -> int:
    """The middle, unless it shares names with one end while the other end shares none: things recur on both sides."""
    first, middle, last = map(set, columns)
    for place, end, other in ((0, first, last), (2, last, first)):
        if middle & other and not end & (middle | other) and len(end) < len(columns[0]):
            return place
    return 1


def guess_triples(rows: list[NumberedCells], named: Mapping[str, str]) -> tuple[TripleLayout, int] | None:
    """Unless positions are given, the first full row is a fact only if one of its cells comes again."""
    header = position_names(max((len(cells) for _, cells in rows), default=0))
    if named:
        layout = _layout(header, named) if all(map(str.isdecimal, named.values())) else None
        places = [header.index(column) for column in layout.required] if layout else [len(header)]
        start = next((n for n, cells in rows if len(cells) > max(places) and all(cells[p] for p in places)), None)
        return (layout, start) if layout and start else None
    full = [(number, cells) for number, cells in rows if filled_width(cells) > 2]
    if not full or usual_width(rows)[0] != 3 or len(places := [p for p, cell in enumerate(full[0][1]) if cell]) != 3:
        return None
    others = [row for row in full if row[1] != full[0][1]]
    if others and any(column_kind([cells[p] for _, cells in others if len(cells) > p]) != "text" for p in places):
        full = [full[0], *others]  # over values, a first row that comes again whole is a repeated header
    columns = [[cells[place].lower() for _, cells in full if len(cells) > places[-1]] for place in places]
    relation = _relation_place(columns)
    is_fact = any(column[0] in column[1:] for column in (columns[relation], columns[0], columns[2]))
    if not is_fact and not is_iri(columns[relation][0]):
        return None
    head, tail = (header[place] for place in places if place != places[relation])
    return TripleLayout(head, [header[places[relation]]], tail), full[0][0]


def is_iri(cell: str) -> bool:
    """Whether a relation is written as in RDF: whole, in brackets or with a prefix."""
    return bool(re.fullmatch(r"<[a-z]+:\S+>|https?://\S+|[a-z][a-z\d]*:[A-Za-z]\w*", cell))


def holds_triples(path: Path) -> bool:
    """Whether a text file is a table: nearly all its lines have the same cells, and do not read as sentences."""
    for grid in open_grids(path):
        rows = grid.first_rows()
        header = next((place for place, (_, cells) in enumerate(rows[:50]) if recognise_triples(cells, {})), None)
        start = next((place for place, (_, cells) in enumerate(rows[:5]) if filled_width(cells) > 2), 0)
        body = [cells for _, cells in rows[start if header is None else header :]]
        widths = [filled_width(cells) for cells in body]
        is_even = sum(
            width == 3 or (width > 3 and (header is not None or grid.name in "\t|")) for width in widths
        ) >= _TABLE_SHARE * len(body)
        is_prose = grid.name in ",;" and 2 * sum(cells[-1].endswith((".", "?", "!", ":")) for cells in body) > len(body)
        if header is not None and not is_prose and len(body) > 1 and (is_even or header == 0 or grid.name in "\t|"):
            return True
        middles = [cells[1].lower() for cells in body if len(cells) > 2]
        has_relations = 3 * len(set(middles)) <= 2 * len(middles)  # they recur, as clauses do not
        if body and is_even and not is_prose and (grid.name in "\t|" or (has_relations and guess_triples(rows, {}))):
            return True
    return False
