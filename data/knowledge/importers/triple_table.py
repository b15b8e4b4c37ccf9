"""A user's table of facts: head, relation and tail, with optional aliases."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice, product
from pathlib import Path

from ...io.cells import cell_text, one_line
from ...io.errors import InputError
from ...io.header import header_key
from ...io.tables import Table
from ..triples import Triples
from .statements import PREFIXES, Statement, Term, statement_triples
from .triple_layout import PARTS, TripleLayout, is_direction, is_iri

_ALIAS_RELATIONS = ("alias", "hasalias", "aka", "alsoknownas", "isalsoknownas")
_LITERAL = re.compile(r'"?(.*?)"?(?:@([a-z]{2,3})(?:-\w+)*|\^\^\S+)?', re.DOTALL)
_SAMPLE = 50


def _values(value: object) -> list[str]:
    """A list, as JSON and Parquet may hold, gives a fact for each item."""
    if not isinstance(value, list | dict):
        return [cell_text(value)]
    if isinstance(value, dict) or any(isinstance(item, list | dict) for item in value):
        raise InputError(f"expected text or a list of texts, found {value!r:.60}")
    return [text for item in value if (text := cell_text(item))]


def _term(cell: str) -> Term:
    if cell.startswith("_:"):
        return Term("blank", cell)
    if is_iri(cell) or re.fullmatch(r"[a-z][a-z\d]*:[^\s/]\S*", cell):
        prefix, _, rest = cell.partition(":")
        return Term("iri", PREFIXES[prefix] + rest if prefix in PREFIXES else cell.strip("<>"))
    match = _LITERAL.fullmatch(cell)
    return Term("text", match[1], match[2] or "") if match else Term("text", cell)


def _with_a_true_relation(table: Table[TripleLayout], path: Path) -> TripleLayout:
    sample = [row for _, row in islice(table.rows(), _SAMPLE)]
    for column in table.layout.relations:
        values = [text for row in sample if (text := str(row.get(column) or ""))]
        if not sample or not all(map(is_direction, values)):
            return replace(table.layout, relations=[column])
    raise InputError(
        f"{path}: {' and '.join(map(repr, table.layout.relations))} should name each fact's relation, and does not. "
        "Add a column called relation, or run `whyqa index` with --relation_column."
    )


def _facts(
    table: Table[TripleLayout], path: Path, aliases: list[tuple[str, str]]
) -> Iterator[tuple[str, str, str, int]]:
    """Adds to `aliases` as it goes."""
    head_column, relation_column, tail_column = table.layout.required
    is_alias = cache(lambda relation: header_key(relation) in _ALIAS_RELATIONS)
    for number, row in table.rows():
        head, relation, tail = row.get(head_column), row.get(relation_column), row.get(tail_column)
        if type(head) is type(relation) is type(tail) is str and not table.layout.aliases and not is_alias(relation):
            yield cell_text(head), cell_text(relation), cell_text(tail), number  # nearly every row
            continue
        try:
            heads, relations, tails = map(_values, (head, relation, tail))
            for column, owner in table.layout.aliases.items():
                listed = [name for cell in _values(row.get(column)) for name in re.split(r"[|;\n]", cell)]
                aliases += product(map(str.strip, listed), map(one_line, _values(row.get(owner))))
            for head, relation, tail in product(heads, relations, tails):
                if is_alias(relation) and head and tail:
                    aliases += [(tail, one_line(head)), (head, one_line(tail))]
                else:
                    yield head, relation, tail, number
        except InputError as error:
            raise InputError(f"{path}, row {number}: {error}. Correct or remove the row.") from None


def read_triples(table: Table[TripleLayout], path: Path) -> Triples:
    table = replace(table, layout=_with_a_true_relation(table, path))
    aliases: list[tuple[str, str]] = []
    facts = _facts(table, path, aliases)
    first = list(islice(facts, _SAMPLE))
    if first and all(is_iri(relation) or (head[:1] == "<" and is_iri(head)) for head, relation, _, _ in first):
        statements = [Statement(_term(h), _term(r).value, _term(t), row) for h, r, t, row in chain(first, facts)]
        triples = statement_triples(statements, str(path))
    else:
        triples = Triples.from_rows(chain(first, facts), str(path))
    columns = dict(zip(PARTS, table.layout.required, strict=True))
    return replace(triples, aliases=triples.aliases + aliases, columns=columns)
