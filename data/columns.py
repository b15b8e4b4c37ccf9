"""The knowledge columns: what retrieval found, as text and flat arrays that need neither graph nor tokenizer.

Each column holds one value for each choice. Lists of names and sentences are joined by newlines.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from .hits import OTHER_NODE, GraphHits, Hits
from .path_context import NUM_CONTEXT_FEATURES, path_context
from .settings import RetrievalSettings
from .structure import structure_vectors
from .walks import NONE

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
    }
)


def _sentences(hits: Hits, chains: list[list[int]]) -> list[str]:
    told = (", and ".join(hits.source.sentence(fact) for fact in chain) for chain in chains)
    return [text if text.endswith((".", "!", "?")) else f"{text}." for text in told]


def _join_nodes(graphs: list[GraphHits], cap: int) -> tuple[list[str], np.ndarray, list[np.ndarray]]:
    """Names and types of the joint subgraph, and where each graph's nodes are in it (NONE if past the cap)."""
    names = [hits.source.node_names(hits.nodes) for hits in graphs]
    if len(graphs) == 1:
        return names[0], graphs[0].node_types, [np.arange(len(names[0]))]
    joint: dict[str, tuple[int, str, int]] = {}
    # Key entities first, then each graph's next node in turn.
    for _, _, name, node_type in sorted(
        (node_type == OTHER_NODE, rank, name, node_type)
        for hits, own in zip(graphs, names, strict=True)
        for rank, (name, node_type) in enumerate(zip(own, hits.node_types.tolist(), strict=True))
    ):
        if len(joint) < cap:
            joint.setdefault(name.lower(), (len(joint), name, node_type))
    places = [np.array([joint.get(name.lower(), (NONE,))[0] for name in own], np.int64) for own in names]
    return [name for _, name, _ in joint.values()], np.array([kind for _, _, kind in joint.values()], np.int8), places


def _graph_hits(all_hits: Sequence[Hits]) -> list[GraphHits]:
    return [hits for hits in all_hits if isinstance(hits, GraphHits)]


def _choice_columns(
    all_hits: Sequence[Hits], contexts: list[np.ndarray], settings: RetrievalSettings
) -> dict[str, Any]:
    """One choice's value in each knowledge column, from its hits by source and its paths' context by graph."""
    graphs = _graph_hits(all_hits)
    names, node_types, places = _join_nodes(graphs, settings.max_nodes)
    relations: dict[str, int] = {}
    all_edges, all_steps = [np.empty((0, 3), np.int32)], [np.empty((0, 2), np.int32)]
    all_features = [np.empty((0, NUM_PATH_FEATURES), np.float32)]
    for hits, place, context in zip(graphs, places, contexts, strict=True):
        edges, steps = hits.edges, hits.best_paths.steps.copy()
        is_step = steps != NONE
        used, position = np.unique(np.concatenate([edges[:, 1], steps[is_step] // 2]), return_inverse=True)
        numbers = [relations.setdefault(hits.source.relations[relation], len(relations)) for relation in used.tolist()]
        renumbered = np.array(numbers, np.int32)[position]
        edges[:, 1], edges[:, ::2] = renumbered[: len(edges)], place[edges[:, ::2]]
        steps[is_step] = 2 * renumbered[len(edges) :] + steps[is_step] % 2
        all_edges.append(edges[(edges != NONE).all(axis=1)])
        all_steps.append(steps)
        all_features.append(np.hstack([hits.best_paths.features, context]))
    edges = np.concatenate(all_edges)
    return {
        "nodes": "\n".join(names),
        "node_types": node_types,
        "relations": "\n".join(relations),
        "edges": edges.ravel(),
        "structure": structure_vectors(len(names), edges, settings.structure_rank).ravel(),
        "paths": np.concatenate(all_steps, dtype=np.int32).ravel(),
        "path_features": np.concatenate(all_features).ravel(),
        "text_facts": "\n".join(text for hits in all_hits for text in _sentences(hits, hits.text_chains())),
        "source_facts": ["\n".join(_sentences(hits, hits.source_chains())) for hits in all_hits],
    }


def question_columns(hits_by_choice: Sequence[Sequence[Hits]], settings: RetrievalSettings) -> dict[str, list[Any]]:
    contexts = [path_context(by_choice) for by_choice in zip(*map(_graph_hits, hits_by_choice), strict=True)]
    choices = [
        _choice_columns(hits, [by_choice[place] for by_choice in contexts], settings)
        for place, hits in enumerate(hits_by_choice)
    ]
    return {name: [choice[name] for choice in choices] for name in KNOWLEDGE_SCHEMA.names}


def rotate_knowledge(row: dict[str, Any]) -> dict[str, Any]:
    """A control: each choice gets the next choice's knowledge."""
    return {**row, **{name: [*row[name][1:], row[name][0]] for name in KNOWLEDGE_SCHEMA.names}}
