"""Operations that ignore padding, and stay finite where everything is padding."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

_ROWS_PER_GROUP = 24


def masked_softmax(scores: Tensor, mask: Tensor, dim: int = -1) -> Tensor:
    """Softmax over the entries where `mask` is true; all zeros where there are none."""
    return scores.masked_fill(~mask, torch.finfo(scores.dtype).min).softmax(dim) * mask


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """(..., length, width) and (..., length) → (..., width)."""
    weights = mask.to(states.dtype).unsqueeze(-1)
    return (states * weights).sum(-2) / weights.sum(-2).clamp(min=1)


def used_length(mask: Tensor) -> int:
    """How much of the last axis any row uses, and at least 1."""
    used = mask.flatten(0, -2).any(0).nonzero()
    return int(used[-1]) + 1 if len(used) else 1


def mean_word_embedding(token_ids: Tensor, embeddings: nn.Module) -> Tensor:
    """(..., tokens), padded with −1 → (..., width), normalised: how nodes and relations are encoded from names."""
    is_token = token_ids.flatten(0, -2) >= 0
    vectors = embeddings(token_ids.flatten(0, -2)[is_token].long())
    sums = vectors.new_zeros(len(is_token), vectors.shape[-1]).index_add(0, is_token.nonzero()[:, 0], vectors)
    means = sums / is_token.sum(-1, keepdim=True).clamp(min=1)
    return nn.functional.layer_norm(means, means.shape[-1:]).unflatten(0, token_ids.shape[:-1])


def by_length(function: Callable[[Tensor], Tensor], mask: Tensor) -> Tensor:
    """`function(rows)` for all rows of `mask`, run on groups of similar length so that little work goes on padding.

    A GPU prefers one large call.
    """
    order = mask.sum(-1).argsort()
    groups = -(-len(order) // _ROWS_PER_GROUP) if mask.device.type == "cpu" else 1
    return torch.cat([function(rows) for rows in order.tensor_split(groups)])[order.argsort()]
