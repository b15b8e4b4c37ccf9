"""AKS's attention over each source, and its choice among them."""

import torch
from torch import Tensor, nn

from .masking import masked_softmax


def attend_to_sources(tokens: Tensor, sources: Tensor, source_mask: Tensor) -> Tensor:
    """v_i = Σ_j softmax_j(h_i·k_j/√d) k_j (eq. 2-4); zero for an empty source.

    tokens (rows, n, d), sources (rows, sources, r, d), source_mask (rows, sources, r) → (rows, sources, n, d)
    """
    scores = tokens.unsqueeze(1) @ sources.mT * tokens.shape[-1] ** -0.5
    return masked_softmax(scores, source_mask.unsqueeze(2)) @ sources


class SourceSelector(nn.Module):
    """One weight for each source that has text. All sources share the parameters, so their number is free.

    hard (eq. 5-6): one-hot at the largest c_h·c_k/√d, with the softmax's gradient
    soft (eq. 7-9): softmax of w·v̄, where v̄ is the mean of v over the context; as printed, of sigmoid(w·v̄)
    The null source competes with a score that is linear in c_h.

    c_h (rows, d), c_k and v̄ (rows, sources, d), has_text (rows, sources) → (rows, sources)
    """

    def __init__(self, hidden_size: int, is_hard: bool, null_source: bool, printed_sigmoid: bool) -> None:
        super().__init__()
        self.is_hard, self.printed_sigmoid = is_hard, printed_sigmoid
        self.soft_score = None if is_hard else nn.Linear(hidden_size, 1, bias=False)
        self.null_score = nn.Linear(hidden_size, 1) if null_source else None

    def forward(self, context: Tensor, summaries: Tensor, attended: Tensor, has_text: Tensor) -> Tensor:
        if self.soft_score is None:
            scores = (summaries @ context.unsqueeze(-1)).squeeze(-1) * context.shape[-1] ** -0.5
        else:
            scores = self.soft_score(attended).squeeze(-1)
        candidates = has_text
        if self.null_score is not None:
            scores = torch.cat([scores, self.null_score(context)], dim=-1)
            candidates = nn.functional.pad(has_text, (0, 1), value=True)
        weights = masked_softmax(scores.sigmoid() if self.printed_sigmoid and not self.is_hard else scores, candidates)
        if self.is_hard:
            winner = nn.functional.one_hot(weights.argmax(-1), weights.shape[-1]) * candidates
            weights = winner + (weights - weights.detach())
        return weights[:, : has_text.shape[1]]
