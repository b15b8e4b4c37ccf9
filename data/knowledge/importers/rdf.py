"""RDF in Turtle or N-Triples. A resource is known by its label, or else by the end of its IRI."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse

from ...io.errors import InputError
from ...io.files import reading_text
from ..graph_writer import Triples

SUFFIXES = (".ttl", ".nt")
_SKOS = "http://www.w3.org/2004/02/skos/core#"
# The most preferred first. A resource's other labels become its aliases.
_LABELS = (
    f"{_SKOS}prefLabel",
    "http://www.w3.org/2000/01/rdf-schema#label",
    "http://schema.org/name",
    "https://schema.org/name",
    "http://xmlns.com/foaf/0.1/name",
    f"{_SKOS}altLabel",
    f"{_SKOS}hiddenLabel",
)
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"


def _statements(path: Path) -> Iterator[tuple[Quad, int]]:
    """Each statement with its line; 0 in Turtle, where a statement has no line of its own."""
    row = 0
    with reading_text(path) as file:
        try:
            if path.suffix.lower() == ".nt":
                for row, line in enumerate(file, start=1):
                    yield from ((statement, row) for statement in parse(line, RdfFormat.N_TRIPLES))
            else:
                yield from ((statement, 0) for statement in parse(file.read(), RdfFormat.TURTLE, base_iri="file:///"))
        except SyntaxError as error:
            raise InputError(f"{path}{f', row {row}' if row else ''} is not valid RDF: {error.msg}") from None


def read_rdf(path: Path) -> Triples:
    labels: dict[object, list[tuple[bool, int, str]]] = defaultdict(list)
    facts = []
    for statement, row in _statements(path):
        predicate, value = statement.predicate.value, statement.object
        if predicate in _LABELS and isinstance(value, Literal):
            is_foreign = not (value.language or "en").startswith("en")
            labels[statement.subject].append((is_foreign, _LABELS.index(predicate), value.value))
        else:
            facts.append((statement.subject, statement.predicate, value, row))
    unnamed: dict[object, int] = {}

    def name(term: object) -> str:
        if term in labels:
            return min(labels[term])[2]
        if isinstance(term, Literal):
            return term.value
        if isinstance(term, NamedNode):
            last_part = re.split(r"[/#:]", term.value.rstrip("/#"))[-1]
            return "is a" if term.value == _TYPE else unquote(last_part).replace("_", " ")
        return f"unnamed{unnamed.setdefault(term, len(unnamed) + 1)}" if isinstance(term, BlankNode) else str(term)

    triples = Triples.from_rows(((name(s), name(p), name(o), row) for s, p, o, row in facts), str(path))
    triples.aliases = [(label, name(term)) for term, found in labels.items() for _, _, label in found]
    return triples
