"""RDF files, in every syntax that pyoxigraph reads."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pyoxigraph import BlankNode, NamedNode, RdfFormat, parse
from pyoxigraph import Literal as RdfLiteral

from ...io.errors import InputError
from ...io.files import reading_text
from ..triples import Triples
from .statements import Statement, Term, statement_triples

_FORMATS = {
    ".ttl": RdfFormat.TURTLE,
    ".nt": RdfFormat.N_TRIPLES,
    ".nq": RdfFormat.N_QUADS,
    ".trig": RdfFormat.TRIG,
    ".n3": RdfFormat.N3,
    ".jsonld": RdfFormat.JSON_LD,
    ".rdf": RdfFormat.RDF_XML,
    ".owl": RdfFormat.RDF_XML,
    ".xml": RdfFormat.RDF_XML,
    ".json": RdfFormat.JSON_LD,
}
RDF_SUFFIXES = tuple(suffix for suffix in _FORMATS if suffix != ".json")
# No context is ever fetched. This one, the commonest, says little more than where its terms live.
_SCHEMA_ORG = re.compile(r'("@context"\s*:\s*\[?\s*)"https?://schema\.org/?"')
_XML_START = re.compile(r"\s*<(?:[?!]|[\w:]+\s)")


def holds_rdf(path: Path) -> bool:
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in RDF_SUFFIXES
    with reading_text(path) as file:
        return bool(re.search(r'"@(?:context|graph|id)"\s*:', file.read(10_000)))


def _term(node: object) -> Term:
    if isinstance(node, RdfLiteral):
        return Term("text", node.value, (node.language or "").partition("-")[0])
    if isinstance(node, NamedNode | BlankNode):
        return Term("iri" if isinstance(node, NamedNode) else "blank", node.value)
    return Term("blank", str(node))  # a statement about a statement


def _statements(path: Path) -> Iterator[Statement]:
    """A statement has a row only in the formats that give it a line of its own."""
    syntax, row = _FORMATS[path.suffix.lower()], 0
    with reading_text(path) as file:
        if syntax in (RdfFormat.N_TRIPLES, RdfFormat.N_QUADS):
            parts: Iterable[tuple[int, str]] = enumerate(file, start=1)
        elif syntax == RdfFormat.JSON_LD:
            parts = [(0, _SCHEMA_ORG.sub(r'\1{"@vocab": "http://schema.org/"}', file.read()))]
        else:
            text = re.sub(r"^\s*<\?xml.*?\?>", "", file.read())  # it names the bytes' encoding, and they are decoded
            syntax = RdfFormat.TURTLE if syntax == RdfFormat.RDF_XML and not _XML_START.match(text) else syntax
            if syntax == RdfFormat.RDF_XML and not re.search(r"<(\w+:)?RDF\b|\brdf:about=", text):
                raise InputError(f"{path} is XML, but not RDF/XML. Save it as RDF/XML or Turtle.")
            parts = [(0, text)]
        try:
            for row, text in parts:
                for quad in parse(text, syntax, base_iri="file:///"):
                    yield Statement(_term(quad.subject), quad.predicate.value, _term(quad.object), row)
        except SyntaxError as error:
            fix = " Put its @context in the file: none is fetched." if "remote context" in str(error.msg) else ""
            raise InputError(f"{path}{f', row {row}' if row else ''} is not valid RDF: {error.msg}.{fix}") from None


def read_rdf(path: Path) -> Triples:
    return statement_triples(list(_statements(path)), str(path))
