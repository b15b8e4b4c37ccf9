"""The knowledge columns: what retrieval found, as text and flat arrays that need neither graph nor tokenizer.

Each column holds one value for each choice. Lists of names and sentences are joined by newlines.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from itertools import chain, count

import numpy as np
import pyarrow as pa

from ..io.cells import Row
from ..knowledge.graph import GraphIndex
from ..knowledge.values import name_key
from ..questions.record import QUESTION_SCHEMA
from ..retrieval.graph_hits import OTHER_NODE, GraphHits
from ..retrieval.hits import ChoiceHits, Hits
from ..retrieval.retriever import Retriever
from ..retrieval.settings import RetrievalSettings
from ..retrieval.walks import NONE
from .path_context import NUM_CONTEXT_FEATURES, path_context
from .readings import READING_COLUMNS, reading_cells
from .structure import structure_vectors

NUM_PATH_FEATURES = 4 + NUM_CONTEXT_FEATURES
KNOWLEDGE_SCHEMA = pa.schema(
    {
        "nodes": pa.list_(pa.string()),
        "node_types": pa.list_(pa.list_(pa.int8())),
        "relations": pa.list_(pa.string()),
        "edges": pa.list_(pa.list_(pa.int32())),  # head, relation, tail, head, ...
        "structure": pa.list_(pa.list_(pa.float32())),  # (nodes, structure_rank), flattened
        "paths": pa.list_(pa.list_(pa.int32())),  # first step, second step, first step, ...
        "path_features": pa.list_(pa.list_(pa.float32())),
        "text_facts": pa.list_(pa.string()),
        "source_facts": pa.list_(pa.list_(pa.string())),  # one text for each source
        "asked": pa.list_(pa.string()),
        "reading_texts": pa.list_(pa.string()),
        "readings": pa.list_(pa.list_(pa.int32())),
        "reading_features": pa.list_(pa.list_(pa.float32())),
    }
)
# Readings are slow to find in a graph of everyday words, so they are made only for a model that asks for them.
ALL_COLUMNS = frozenset(KNOWLEDGE_SCHEMA.names).difference(READING_COLUMNS)

Cell = str | list[str] | np.ndarray  # one choice's value in one column


def _sentences(hits: Hits, chains: list[list[int]]) -> list[str]:
    told = (", and ".join(hits.source.sentence(fact) for fact in facts) for facts in chains)
    return [text if text.endswith((".", "!", "?")) else f"{text}." for text in told]


def _joining_keys(names: list[str]) -> list[tuple[str, int]]:
    """Nodes of one graph stay apart, even where their names are alike."""
    seen: dict[str, Iterator[int]] = defaultdict(count)
    return [(key, next(seen[key])) for key in map(name_key, names)]


def _join_nodes(graphs: list[GraphHits], cap: int) -> tuple[list[str], np.ndarray, list[np.ndarray]]:
    """Names and types of the joint subgraph, and where each graph's nodes are in it (NONE if past the cap)."""
    names = [hits.source.node_names(hits.nodes) for hits in graphs]
    if len(graphs) == 1:
        return names[0], graphs[0].node_types, [np.arange(len(names[0]))]
    keys = list(map(_joining_keys, names))
    joint: dict[tuple[str, int], tuple[int, str, int]] = {}
    # Key entities first, then each graph's next node in turn.
    for _, _, name, node_type, key in sorted(
        (node_type == OTHER_NODE, rank, name, node_type, key)
        for hits, own, own_keys in zip(graphs, names, keys, strict=True)
        for rank, (name, node_type, key) in enumerate(zip(own, hits.node_types.tolist(), own_keys, strict=True))
    ):
        if len(joint) < cap:
            joint.setdefault(key, (len(joint), name, node_type))
    places = [np.array([joint.get(key, (NONE,))[0] for key in own], np.int64) for own in keys]
    return [name for _, name, _ in joint.values()], np.array([kind for _, _, kind in joint.values()], np.int8), places


class _Relations:
    """Numbers the relations that one choice's edges and paths use, from whichever graph."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def renumber(self, graph: GraphIndex, relations: np.ndarray) -> np.ndarray:
        used, position = np.unique(relations, return_inverse=True)
        numbers = [self.numbers.setdefault(graph.relations[relation], len(self.numbers)) for relation in used.tolist()]
        return np.array(numbers, np.int32)[position]


def _subgraph_cells(graphs: list[GraphHits], relations: _Relations, cap: int, rank: int) -> dict[str, Cell]:
    names, node_types, places = _join_nodes(graphs, cap)
    by_graph = [np.empty((0, 3), np.int32)]
    for hits, place in zip(graphs, places, strict=True):
        own = hits.edges
        edges = np.array((place[own.heads], relations.renumber(hits.source, own.relations), place[own.tails]), np.int32)
        by_graph.append(edges.T[(edges != NONE).all(axis=0)])
    edges = np.concatenate(by_graph)
    structure = structure_vectors(len(names), edges, rank)
    return {"nodes": "\n".join(names), "node_types": node_types, "edges": edges.ravel(), "structure": structure.ravel()}


def _path_cells(graphs: list[GraphHits], contexts: list[np.ndarray], relations: _Relations) -> dict[str, Cell]:
    all_steps, features = [np.empty((0, 2), np.int32)], [np.empty((0, NUM_PATH_FEATURES), np.float32)]
    for hits, context in zip(graphs, contexts, strict=True):
        steps = hits.best_paths.steps.copy()
        is_step = steps != NONE
        steps[is_step] = 2 * relations.renumber(hits.source, steps[is_step] // 2) + steps[is_step] % 2
        all_steps.append(steps)
        features.append(np.hstack([hits.best_paths.features, context]))
    return {"paths": np.concatenate(all_steps).ravel(), "path_features": np.concatenate(features).ravel()}


def _choice_cells(
    found: ChoiceHits, contexts: list[np.ndarray], settings: RetrievalSettings, columns: Set[str]
) -> dict[str, Cell]:
    """`contexts` has the context of the choice's paths in each graph."""
    cells: dict[str, Cell] = {}
    relations = _Relations()
    if "nodes" in columns:
        rank = settings.structure_rank if "structure" in columns else 0
        cells |= _subgraph_cells(found.graphs, relations, settings.max_nodes, rank)
    if "paths" in columns:
        cells |= _path_cells(found.graphs, contexts, relations)
    if "text_facts" in columns:
        cells["text_facts"] = "\n".join(
            text for hits in found.by_source for text in _sentences(hits, hits.text_chains())
        )
    if "source_facts" in columns:
        cells["source_facts"] = ["\n".join(_sentences(hits, hits.source_chains())) for hits in found.by_source]
    if "readings" in columns:
        cells |= reading_cells(found.ballot, found.votes)
    return cells | {"relations": "\n".join(relations.numbers)}


def question_columns(
    by_choice: Sequence[ChoiceHits], settings: RetrievalSettings, columns: Set[str], only: Sequence[int] | None = None
) -> dict[str, list[Cell] | int]:
    """A cell for each choice, or `only` for those at these places."""
    by_graph = zip(*(found.graphs for found in by_choice), strict=True) if "paths" in columns else ()
    places = range(len(by_choice)) if only is None else only
    contexts = [path_context(hits, places) for hits in by_graph]
    choices = [
        _choice_cells(by_choice[place], [context[place] for context in contexts], settings, columns) for place in places
    ]
    return {
        "num_sources": len(by_choice[0].by_source),
        **{name: [cells[name] for cells in choices] for name in columns},
    }


def facts_read(hits: Hits, columns: Set[str]) -> list[int]:
    """Every fact that reaches these columns, the best-ranked first."""
    chains = hits.text_chains() if "text_facts" in columns else []
    chains += hits.source_chains() if "source_facts" in columns else []
    if isinstance(hits, GraphHits):
        chains += [hits.path_facts()] if "paths" in columns else []
        chains += [hits.edges.facts.tolist()] if "nodes" in columns else []
    return list(dict.fromkeys(chain(*chains)))


def add_knowledge(retriever: Retriever, questions: Sequence[Row], columns: Set[str] = ALL_COLUMNS) -> list[Row]:
    """The questions with these knowledge columns. No work is done for the others."""
    return [
        {**question, **question_columns(by_choice, retriever.settings, columns)}
        for question, by_choice in zip(questions, retriever.search(questions), strict=True)
    ]


def prepared_schema(columns: Set[str]) -> pa.Schema:
    wanted = (column for column in KNOWLEDGE_SCHEMA if column.name in columns)
    return pa.schema([*QUESTION_SCHEMA, ("num_sources", pa.int32()), *wanted])


def rotate_knowledge(row: Row) -> Row:
    """A control: each choice gets the next choice's knowledge."""
    return {**row, **{name: [*row[name][1:], row[name][0]] for name in row.keys() & KNOWLEDGE_SCHEMA.names}}
