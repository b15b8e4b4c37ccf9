"""Every input that a model may declare: what builds it, from which columns, under which settings."""

from collections.abc import Callable, Set
from typing import NamedTuple

import numpy as np

from .collator import Arrays, Collator
from .columns import ALL_COLUMNS
from .readings import READING_COLUMNS


class InputGroup(NamedTuple):
    """Inputs that are built together."""

    names: tuple[str, ...]
    build: Callable[[Collator], Arrays]
    columns: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()  # those that matter to nothing else


def _text(kind: str) -> tuple[str, str]:
    return f"{kind}_input_ids", f"{kind}_attention_mask"


_GROUPS = (
    InputGroup(("choice_mask",), Collator.choice_mask),
    InputGroup(("input_ids", "attention_mask", "token_type_ids"), Collator.pairs, ("text_facts",)),
    InputGroup(_text("question"), Collator.questions),
    InputGroup(_text("choice"), Collator.choices),
    InputGroup(_text("informed"), Collator.informed_choices, ("text_facts",)),
    InputGroup(_text("statement"), Collator.statements),
    InputGroup(_text("fact"), Collator.facts, ("text_facts",)),
    InputGroup(_text("source"), Collator.sources, ("source_facts",), ("max_source_facts", "source_length")),
    InputGroup(("node_token_ids", "node_types"), Collator.nodes, ("nodes", "node_types"), ("max_nodes", "neighbours")),
    InputGroup(("edges",), Collator.edges, ("nodes", "relations", "edges")),
    InputGroup(("structure",), Collator.structure, ("nodes", "node_types", "structure"), ("structure_rank",)),
    InputGroup(("relation_token_ids",), Collator.relations, ("relations",)),
    InputGroup(("relation_keyword_ids",), Collator.relation_keywords, ("relations",)),
    InputGroup(("paths", "path_features"), Collator.paths, ("relations", "paths", "path_features")),
    InputGroup(
        (*_text("asked"), *_text("reading"), "readings", "reading_features"),
        Collator.readings,
        READING_COLUMNS,
        ("max_readings",),
    ),
)
ALL_INPUTS = frozenset(name for group in _GROUPS if ALL_COLUMNS.issuperset(group.columns) for name in group.names)


def _groups(inputs: Set[str]) -> list[InputGroup]:
    return [group for group in _GROUPS if not inputs.isdisjoint(group.names)]


def columns_for(inputs: Set[str]) -> frozenset[str]:
    return frozenset(column for group in _groups(inputs) for column in group.columns)


def unread_settings(inputs: Set[str]) -> set[str]:
    """The settings that can change nothing in these inputs."""
    return {name for group in _GROUPS if inputs.isdisjoint(group.names) for name in group.settings}


def build_inputs(collator: Collator, inputs: Set[str]) -> dict[str, np.ndarray]:
    return {
        name: array for group in _groups(inputs) for name, array in zip(group.names, group.build(collator), strict=True)
    }
