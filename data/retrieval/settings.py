"""Retrieval's settings."""

from dataclasses import dataclass, fields

from ..io.errors import InputError

MAX_NODES = 2_000


@dataclass(frozen=True)
class RetrievalSettings:
    """All that decides the knowledge columns, apart from the sources. `docs/knowledge.md` explains each."""

    pruning: bool = True
    phrase_dictionary: bool = True
    keybert: bool = False
    keyword_encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    max_keywords: int = 8
    max_entities: int = 48
    max_nodes: int = 16
    neighbours: bool = False
    structure_rank: int = 4
    max_paths: int = 24
    path_context: bool = False
    max_text_facts: int = 2
    text_hops: int = 2
    max_source_facts: int = 6
    linking_passages: bool = True
    shuffle_relations: bool = False
    max_readings: int = 96
    reader: str = ""
    reader_threshold: float = 0.0

    def __post_init__(self) -> None:
        for field in fields(self):
            value, kind = getattr(self, field.name), type(field.default)
            if type(value) is not kind:
                raise InputError(f"{field.name} must be of type {kind.__name__}, found {value!r}.")
            lowest = 1 if field.name in ("max_keywords", "max_entities", "text_hops") else 0
            highest = 2 if field.name == "text_hops" else MAX_NODES
            if isinstance(value, int) and not lowest <= value <= highest:
                raise InputError(f"{field.name} must be from {lowest} to {highest}, found {value}.")
        if not 0 <= self.reader_threshold <= 1:
            raise InputError(f"reader_threshold must be from 0 to 1, found {self.reader_threshold}.")

    @property
    def has_reader(self) -> bool:
        return self.reader not in ("", "none")
