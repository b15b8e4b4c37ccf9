"""Attention among nodes (kFA) and over them (pooling)."""

import torch
from torch import Tensor, nn

from .masking import masked_softmax
from .parts import Dropout


class FocusAttention(nn.Module):
    """k-focus attention (GTICQA eq. 8-9): E ← LayerNorm(E + W_O · softmax(top_k(Q Kᵀ/√d)) V), for each head.

    nodes (graphs, m, width), mask (graphs, m) → (graphs, m, width)
    """

    def __init__(self, width: int, num_heads: int, k: int, dropout: float) -> None:
        super().__init__()
        self.num_heads, self.k = num_heads, k
        self.project = nn.Linear(width, 3 * width, bias=False)
        self.output = nn.Linear(width, width)
        self.dropout = Dropout(dropout)
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.project(nodes).unflatten(-1, (3, self.num_heads, -1)).permute(2, 0, 3, 1, 4)
        scores = (query * query.shape[-1] ** -0.5) @ key.mT
        # Added, not filled in: a sum costs nothing in the backward pass. Two of these still fit in the type.
        hide = scores.new_full((), torch.finfo(scores.dtype).min / 4)
        scores = scores + ~mask[:, None, None] * hide
        if self.k < nodes.shape[1]:
            # A threshold keeps tied scores together, so that node order cannot matter.
            kth_best = scores.detach().kthvalue(nodes.shape[1] - self.k + 1, keepdim=True).values
            scores = scores.addcmul((scores < kth_best).view(torch.uint8), hide)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        return self.norm(nodes + self.dropout(self.output(attended)))


class AttentionPool(nn.Module):
    """g = Σ_j softmax_j((W s)·e_j/√d) e_j (GTICQA eq. 22); zero for an empty graph.

    text (graphs, hidden), nodes (graphs, m, width), mask (graphs, m) → (graphs, width)
    """

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(hidden_size, width)

    def forward(self, text: Tensor, nodes: Tensor, mask: Tensor) -> Tensor:
        scores = self.query(text).unsqueeze(1) @ nodes.mT * nodes.shape[-1] ** -0.5
        return (masked_softmax(scores, mask.unsqueeze(1)) @ nodes).squeeze(1)
