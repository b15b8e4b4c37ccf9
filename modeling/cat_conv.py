"""The conjoint attention layer (He, Ong and Bai 2021; GTICQA eq. 3-7), with relations."""

import warnings

import torch
from torch import Tensor, nn

from .graph_input import GraphBatch
from .parts import Dropout

# PyG scripts a few classes that we do not use as it is imported, and torch warns of each.
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "`torch.jit.script`", FutureWarning)
    from torch_geometric.nn import MessagePassing
    from torch_geometric.utils import scatter, softmax


class CATConv(MessagePassing):
    """α_ij = softmax_j(LeakyReLU(a·[W h_i; W h_j; U r_ij]) + C_ij), over i's neighbours and i itself
    h_i' = θ/|N_i| · W h_i + Σ_j α_ij (W h_j + U r_ij), θ = sigmoid(t)

    nodes (graphs, m, width) → the same shape. Each edge costs a few scalars: its weight is scattered into a dense
    matrix, and one batched product sends every message.
    """

    def __init__(self, width: int) -> None:
        try:
            super().__init__(aggr="add", node_dim=0)
        except TypeError as error:  # PyG 2.8 calls a private function of `typing`, which Python 3.15 changed
            raise ValueError(
                "GTICQA needs torch-geometric's layers, which do not run here. Use Python 3.14."
            ) from error
        self.node = nn.Linear(width, width, bias=False)
        self.relation = nn.Linear(width, width, bias=False)
        self.attend_nodes = nn.Linear(width, 2, bias=False)  # as target, as source
        self.attend_relation = nn.Linear(width, 1, bias=False)
        self.self_weight = nn.Parameter(torch.zeros(1))

    def forward(self, nodes: Tensor, graph: GraphBatch) -> Tensor:
        count, size, _ = nodes.shape
        num_types = graph.edge_types.shape[1]
        source, target = graph.edge_index
        values, relations = self.node(nodes), self.relation(graph.edge_types)
        as_target, as_source = self.attend_nodes(values).flatten(0, 1).unbind(-1)
        by_relation = self.attend_relation(relations).flatten()[target // size * num_types + graph.edge_type]
        alpha = self.edge_updater(
            graph.edge_index, logit=(as_source, as_target), by_relation=by_relation, structure=graph.structure
        ).to(values.dtype)

        def spread(column: Tensor, columns: int) -> Tensor:
            dense = alpha.new_zeros(count * size * columns).index_add(0, target * columns + column, alpha)
            return dense.view(count, size, columns)

        messages = spread(source % size, size) @ values + spread(graph.edge_type, num_types) @ relations
        neighbourhood = scatter(graph.structure.isfinite().to(values.dtype), target, dim_size=count * size).view(
            count, size, 1
        )
        return messages + self.self_weight.sigmoid() / neighbourhood * values

    def edge_update(
        self, logit_i: Tensor, logit_j: Tensor, by_relation: Tensor, structure: Tensor, index: Tensor, size_i: int
    ) -> Tensor:
        logits = nn.functional.leaky_relu(logit_i + logit_j + by_relation, 0.2).float() + structure
        return softmax(logits, index, num_nodes=size_i)


class CATBlock(nn.Module):
    """E ← LayerNorm(E + GELU(CAT(E)))"""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.conv = CATConv(width)
        self.dropout = Dropout(dropout)
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Tensor, graph: GraphBatch) -> Tensor:
        return self.norm(nodes + self.dropout(nn.functional.gelu(self.conv(nodes, graph))))
