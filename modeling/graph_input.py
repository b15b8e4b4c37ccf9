"""Turns a batch's names and edge lists into node vectors and a `GraphBatch`."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .masking import kept_places

_QUESTION, _CHOICE = 0, 1
_NUM_NODE_TYPES = 3
_SELF_LOOP, _TO_MEAN_NODE, _FROM_MEAN_NODE, _FIRST_RELATION = range(4)


class GraphBatch(NamedTuple):
    """Graphs of m nodes each, padding included. Node i of graph g has the number g·m + i.

    Every node has a self-loop. A fact gives two edges, whose types differ by direction.
    """

    edge_index: Tensor  # (2, edges): source j, target i
    edge_type: Tensor  # (edges,): a row of the graph's `edge_types`
    edge_types: Tensor  # (graphs, types, width)
    structure: Tensor  # (edges,): C_ij, or −∞ for padding


class NodeEmbedding(nn.Module):
    """e_i = W · name_i + type_i, where name_i is the mean of the encoder's word embeddings.

    names (graphs, m, embedding), node_types (graphs, m) → (graphs, m, width)
    """

    def __init__(self, embedding_size: int, width: int) -> None:
        super().__init__()
        self.name = nn.Linear(embedding_size, width)
        self.node_type = nn.Embedding(_NUM_NODE_TYPES, width)

    def forward(self, names: Tensor, node_types: Tensor) -> Tensor:
        return self.name(names) + self.node_type(node_types.clamp(min=0))


class EdgeEmbedding(nn.Module):
    """One vector for each relation and direction, from its name, after those for self-loops and MIF's mean node.

    names (graphs, relations, embedding) → (graphs, 3 + 2 · relations, width)
    """

    def __init__(self, embedding_size: int, width: int) -> None:
        super().__init__()
        self.directed = nn.Linear(embedding_size, 2 * width)
        self.special = nn.Embedding(_FIRST_RELATION, width)

    def forward(self, names: Tensor) -> Tensor:
        directed = self.directed(names).view(len(names), 2 * names.shape[1], -1)
        special = self.special(torch.arange(_FIRST_RELATION, device=names.device))
        return torch.cat([special.to(directed.dtype).expand(len(names), -1, -1), directed], dim=1)


def build_graph(
    edges: Tensor, node_types: Tensor, structure: Tensor | None, edge_types: Tensor, mean_node: bool
) -> GraphBatch:
    """edges (graphs, e, 3), padded with −1; structure (graphs, m, rank) is V in C = V Vᵀ.

    With `mean_node`, each graph gets a last node that is linked to its key entities.
    """
    count, size = len(node_types), node_types.shape[1] + mean_node
    places = kept_places(edges[..., 0] >= 0)
    kept = edges.flatten(0, 1)[places].long()
    (head, relation, tail), is_edge = kept.clamp(min=0).unbind(-1), kept[:, 0] >= 0
    offset = places // edges.shape[1] * size
    head, tail, forward = head + offset, tail + offset, _FIRST_RELATION + 2 * relation
    every = torch.arange(count * size, device=edges.device)
    parts = [(every, every, torch.full_like(every, _SELF_LOOP)), (head, tail, forward), (tail, head, forward + 1)]
    is_real = [torch.ones_like(every, dtype=torch.bool), is_edge, is_edge]
    if mean_node:
        is_key = (node_types == _QUESTION) | (node_types == _CHOICE)
        places = kept_places(is_key)
        graph, key = places // is_key.shape[1], places % is_key.shape[1]
        is_real += [is_key.flatten()[places]] * 2
        key, mean = graph * size + key, graph * size + size - 1
        parts += [(key, mean, torch.full_like(key, _TO_MEAN_NODE)), (mean, key, torch.full_like(key, _FROM_MEAN_NODE))]
    source, target, edge_type = (torch.cat(part) for part in zip(*parts, strict=True))
    if structure is None:
        terms = torch.zeros(len(source), device=edges.device)
    else:
        vectors = nn.functional.pad(structure.float(), (0, 0, 0, int(mean_node))).flatten(0, 1)
        terms = (vectors[source] * vectors[target]).sum(-1)
    return GraphBatch(
        torch.stack([source, target]), edge_type, edge_types, terms.masked_fill(~torch.cat(is_real), -float("inf"))
    )
