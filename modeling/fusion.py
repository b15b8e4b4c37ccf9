"""The two kinds of layer that mix tokens S (n × hidden) with nodes E (m × width)."""

import torch
from torch import Tensor, nn

from .masking import masked_softmax
from .parts import Dropout, QuietLinear

_UNSCALED_WIDTH = 64


def _read(linear: nn.Linear, attention: Tensor, features: Tensor, own: Tensor, other: Tensor) -> Tensor:
    """linear([attention · features; own; attention · other]). It projects before it attends where that is less work."""
    # A quantised or adapted layer is more than its weight.
    if (
        own.shape[1] <= other.shape[1]
        or not isinstance(linear, nn.Linear)
        or type(linear).forward is not nn.Linear.forward
    ):
        return linear(torch.cat([attention @ features, own, attention @ other], dim=-1))
    for_features, for_own, for_other = linear.weight.chunk(3, dim=1)
    read = nn.functional.linear(features, for_features) + nn.functional.linear(other, for_other)
    return nn.functional.linear(own, for_own, linear.bias) + attention @ read


class FineGrainedFusion(nn.Module):
    """FDID (GTICQA eq. 10-16). With s = W · LayerNorm(S) and e = LayerNorm(E):

    F = tanh(W_F [s; e]) along the sequence, R = sigmoid(F)
    C = (R_S ⊙ s)(R_E ⊙ e)ᵀ/√width, P = softmax of C over nodes, Q = softmax of Cᵀ over tokens
    S ← S + λ W_S [P F_E; s; P e], E ← E + W_E [Q F_S; e; Q s]

    Adam's first steps move S in proportion to width × layers, so λ = min(1, 64 / (width × layers)).
    """

    def __init__(self, hidden_size: int, width: int, dropout: float, num_layers: int = 1) -> None:
        super().__init__()
        self.text_scale = min(1, _UNSCALED_WIDTH / (width * num_layers))
        self.text_norm, self.node_norm = nn.LayerNorm(hidden_size), nn.LayerNorm(width)
        self.text_in = nn.Linear(hidden_size, width)
        self.joint = nn.Linear(width, width)
        self.text_out = QuietLinear(3 * width, hidden_size)
        self.node_out = nn.Linear(3 * width, width)
        self.dropout = Dropout(dropout)

    def forward(self, tokens: Tensor, token_mask: Tensor, nodes: Tensor, node_mask: Tensor) -> tuple[Tensor, Tensor]:
        s, e = self.text_in(self.text_norm(tokens)), self.node_norm(nodes)
        f_s, f_e = self.joint(s).tanh(), self.joint(e).tanh()
        c = (f_s.sigmoid() * s) @ (f_e.sigmoid() * e).mT * s.shape[-1] ** -0.5
        p, q = masked_softmax(c, node_mask.unsqueeze(1)), masked_softmax(c.mT, token_mask.unsqueeze(1))
        tokens = tokens.add(self.dropout(_read(self.text_out, p, f_e, s, e)), alpha=self.text_scale)
        return tokens, nodes + self.dropout(_read(self.node_out, q, f_s, e, s))


class MeanExchange(nn.Module):
    """MIF's exchange (GTICQA eq. 18): [s; e] ← [s; e] + MLP([s; e]) for the text slot s and the mean node e.

    slot (graphs, hidden), node (graphs, width) → the same shapes
    """

    def __init__(self, hidden_size: int, width: int, dropout: float) -> None:
        super().__init__()
        joint = hidden_size + width
        self.mlp = nn.Sequential(
            nn.Linear(joint, 2 * width), nn.GELU(), nn.Dropout(dropout), QuietLinear(2 * width, joint)
        )

    def forward(self, slot: Tensor, node: Tensor) -> tuple[Tensor, Tensor]:
        joint = torch.cat([slot, node], dim=-1)
        slot, node = (joint + self.mlp(joint)).split([slot.shape[-1], node.shape[-1]], dim=-1)
        return slot, node
