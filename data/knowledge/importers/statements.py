"""RDF statements as facts. A resource is known by its label, or else by the end of its IRI."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple
from urllib.parse import unquote

from ...io.cells import one_line
from ..triples import MAX_NAME_LENGTH, Senses, Triples, relation_words, split_camel_case

_RDF, _SKOS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2004/02/skos/core#"
_WIKIBASE = "http://wikiba.se/ontology#"
PREFIXES = {
    "rdf": _RDF,
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": _SKOS,
    "schema": "http://schema.org/",
    "foaf": "http://xmlns.com/foaf/0.1/",
}
# The most preferred first. A resource's other labels become its aliases.
_LABELS = (
    f"{_SKOS}prefLabel",
    f"{PREFIXES['rdfs']}label",
    "http://schema.org/name",
    "https://schema.org/name",
    f"{PREFIXES['foaf']}name",
    f"{_SKOS}altLabel",
    "http://schema.org/alternateName",
    "https://schema.org/alternateName",
    f"{_SKOS}hiddenLabel",
)
# After these, a capital starts an article's title, which may hold a slash.
_TITLE = re.compile(r"/(?:resource|wiki|page)/([^a-z].*)")


class Term(NamedTuple):
    kind: Literal["iri", "blank", "text"]
    value: str
    language: str = ""  # without its region


class Statement(NamedTuple):
    subject: Term
    predicate: str
    object: Term
    row: int


def _iri_name(iri: str, with_folder: bool = False) -> str:
    address, _, fragment = iri.rstrip("/#").partition("#")
    *folders, name = address.split("/") if "/" in address else address.split(":", 1 + address.startswith("urn:"))
    if title := _TITLE.search(address):
        name = title[1]
    elif with_folder:
        name = f"{folders[-1]}/{name}"
    elif name.isdecimal() and len(folders) > 3:
        name = f"{folders[-1]} {name}"  # user/1 is not product/1
    return unquote(fragment.lstrip("/") or name).replace("_", " ").strip() or iri


class _Names:
    def __init__(self, statements: list[Statement], language: str) -> None:
        self._senses, self._names = Senses(), dict[Term, str]()
        self.labels: dict[Term, list[tuple[bool, int, int, str]]] = defaultdict(list)
        self._defined_by: dict[str, Term] = {}
        self._first_use: dict[Term, Statement] = {}
        self._iris = {term.value for s in statements for term in (s.subject, s.object) if term.kind == "iri"}
        self._folder_sizes = Counter(iri.rpartition("/")[0] for iri in self._iris)
        for place, statement in enumerate(statements):
            subject, predicate, value, _ = statement
            if _is_label(statement):
                rank = value.language not in (language, ""), _LABELS.index(predicate), place
                self.labels[subject].append((*rank, value.value))
            elif predicate == f"{_WIKIBASE}directClaim":
                self._defined_by[value.value] = subject
            elif value.kind == "blank" and not predicate.startswith(_RDF):
                self._first_use.setdefault(value, statement)

    def relation(self, iri: str) -> str:
        """Wikibase labels a property's entity, and not the predicate that its facts use."""
        entity = self._defined_by.get(iri, Term("iri", iri.replace("/prop/direct/", "/entity/")))
        labels = self.labels.get(Term("iri", iri)) or self.labels.get(entity)
        return min(labels)[-1] if labels else "is a" if iri == f"{_RDF}type" else _iri_name(iri)

    def _has_slash_in_name(self, iri: str) -> bool:
        """AC/DC, where AC is no resource, holds nothing else, and stands among resources."""
        folder = iri.rpartition("/")[0]
        above, _, name = folder.rpartition("/")
        is_alone = self._folder_sizes[folder] == 1 and folder not in self._iris
        return name[:1].isupper() and is_alone and self._folder_sizes[above] > 0

    def _shown(self, term: Term) -> str:
        if term in self.labels:
            return min(self.labels[term])[-1]
        if term.kind == "iri":
            return _iri_name(term.value, self._has_slash_in_name(term.value))
        if (use := self._first_use.get(term)) and (use.subject.kind == "iri" or use.subject in self.labels):
            return f"{relation_words(self.relation(use.predicate))} of {self._shown(use.subject)}"
        return "(unnamed)"

    def node(self, term: Term) -> str:
        if term.kind == "text":
            return term.value
        if term not in self._names:
            self._names[term] = self._senses.name(term, self._shown(term))
        return self._names[term]

    def aliases(self) -> Iterator[tuple[str, str]]:
        for term, name in self._names.items():
            yield from ((label[-1], name) for label in self.labels.get(term, ()))
            if term not in self.labels and (words := split_camel_case(shown := self._shown(term))) != shown:
                yield words, name


def _is_label(statement: Statement) -> bool:
    value = statement.object
    return statement.predicate in _LABELS and value.kind == "text" and 0 < len(value.value.strip()) <= MAX_NAME_LENGTH


def _without_lists(statements: list[Statement]) -> Iterator[Statement]:
    """A statement about a list becomes one about each member."""
    firsts, rests = (
        {s.subject: s.object for s in statements if s.predicate == _RDF + end} for end in ("first", "rest")
    )
    for statement in (s for s in statements if s.subject not in firsts):
        cells, cell = dict[Term, Term](), statement.object
        while cell in firsts and cell not in cells:
            cells[cell], cell = firsts[cell], rests.get(cell, cell)
        yield from (statement._replace(object=member) for member in cells.values() or [statement.object])


def statement_triples(statements: list[Statement], where: str) -> Triples:
    """Text is kept in one language: English if there is any, or else the commonest."""
    languages = Counter(s.object.language for s in statements if s.object.language)
    language = "en" if "en" in languages or not languages else languages.most_common(1)[0][0]
    names, left_out = _Names(statements, language), Counter[str]()

    def facts() -> Iterator[tuple[str, str, str, int]]:
        for statement in _without_lists(statements):
            subject, predicate, value, row = statement
            if _is_label(statement) or predicate.startswith(_WIKIBASE):
                continue
            if value.language not in (language, ""):
                left_out["in other languages"] += 1
            elif not 0 < len(one_line(value.value)) <= MAX_NAME_LENGTH:
                left_out["too long" if value.value.strip() else "empty"] += 1
            else:
                yield names.node(subject), names.relation(predicate), names.node(value), row

    triples = Triples.from_rows(facts(), where)
    return replace(triples, aliases=list(names.aliases()), left_out=dict(left_out))
