"""A user's table of facts: head, relation and tail, with optional aliases."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...io.errors import InputError
from ...io.tables import NoHeaderError, cell_text, find_column, first_rows, header_key, one_line, open_table
from ..graph_writer import Triples

_NAMES = {
    "head": "head subject headentity entity1 source from start node1 entity subj s h".split(),
    "relation": "relation predicate relationship rel property attribute edge verb link pred type p r".split(),
    "tail": "tail object tailentity entity2 target to end node2 value obj o t".split(),
}
_ALIAS_COLUMNS = {
    "head": ("headaliases", "headalias", "subjectaliases", "subjectalias", "aliases", "alias"),
    "tail": ("tailaliases", "tailalias", "objectaliases", "objectalias"),
}
_ALIAS_RELATIONS = ("alias", "hasalias", "aka", "alsoknownas", "isalsoknownas")


@dataclass(frozen=True)
class _Layout:
    required: tuple[str, ...]  # head, relation, tail
    aliases: dict[str, str]  # column of aliases -> column of the name


def _recognise(header: Sequence[str], named: Mapping[str, str]) -> _Layout | None:
    found = {part: find_column(header, [named[part]] if part in named else names) for part, names in _NAMES.items()}
    columns = {part: column for part, column in found.items() if column is not None}
    if len(set(columns.values())) < 3:
        return None
    aliases = {
        column: columns[part] for part, names in _ALIAS_COLUMNS.items() if (column := find_column(header, names))
    }
    return _Layout(tuple(columns.values()), aliases)


def holds_triples(path: Path) -> bool:
    """Whether a text file is a table and not passages: it has our header, or three columns between tabs."""
    has_header = any(_recognise(cells, {}) for _, rows in first_rows(path) for cells in rows)
    return has_header or _headerless_delimiter(path) == "\t"


def _headerless_delimiter(path: Path) -> str | None:
    """Three columns are all data if the first row's relation comes again, which a header's would not."""
    for delimiter, rows in first_rows(path, count=10_000):
        filled = [cells for cells in rows if any(cells)]
        is_three_wide = filled and all(filled[0][:3]) and len(filled[0]) >= 3 and not any(filled[0][3:])
        if is_three_wide and filled[0][1] in (cells[1] for cells in filled[1:] if len(cells) > 1):
            return delimiter
    return None


def read_triples(path: Path, named: Mapping[str, str]) -> Triples:
    try:
        table = open_table(path, lambda header: _recognise(header, named))
    except NoHeaderError as error:
        if named or (delimiter := _headerless_delimiter(path)) is None:
            raise InputError(
                f"{path}: expected a header with the columns head, relation and tail, found {error.found}. Add or "
                "rename the header, or use `whyqa index` with --head_column, --relation_column and --tail_column."
            ) from None
        table = open_table(path, lambda header: _recognise(header, {}), assumed=(delimiter, list(_NAMES)))
    aliases: list[tuple[str, str]] = []

    def facts() -> Iterator[tuple[str, str, str, int]]:
        for number, row in table.rows():
            head, relation, tail = (cell_text(row.get(column)) for column in table.layout.required)
            for column, owner in table.layout.aliases.items():
                listed = row.get(column)
                names = listed if isinstance(listed, list) else re.split(r"[|;\n]", cell_text(listed))
                aliases.extend((cell_text(name), one_line(cell_text(row.get(owner)))) for name in names)
            if head and tail and header_key(relation) in _ALIAS_RELATIONS:
                aliases.extend([(tail, one_line(head)), (head, one_line(tail))])
            else:
                yield head, relation, tail, number

    triples = Triples.from_rows(facts(), str(path))
    triples.aliases = aliases
    return triples
