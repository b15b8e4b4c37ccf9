"""Operations that ignore padding, and stay finite where everything is padding."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

_CALL_COST = 48  # of one more call to an encoder on a CPU, in tokens
_GROUP_TOKENS = 1_024  # more would not stay in the CPU's cache


def skips_padding(values: Tensor) -> bool:
    """A CPU gains by leaving padding out. An accelerator would stand idle while the host reads where it is."""
    return values.device.type == "cpu"


def kept_places(mask: Tensor) -> Tensor:
    """Places in the flattened mask to work on: at least all the true ones."""
    return mask.flatten().nonzero()[:, 0] if skips_padding(mask) else torch.arange(mask.numel(), device=mask.device)


def masked_softmax(scores: Tensor, mask: Tensor, dim: int = -1) -> Tensor:
    """Softmax over the entries where `mask` is true; all zeros where there are none."""
    return scores.masked_fill(~mask, torch.finfo(scores.dtype).min).softmax(dim) * mask


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """(..., length, width) and (..., length) → (..., width)."""
    weights = mask.to(states.dtype).unsqueeze(-1)
    return (states * weights).sum(-2) / weights.sum(-2).clamp(min=1)


def pool(states: Tensor, mask: Tensor, pooling: str) -> Tensor:
    """A text's vector: its tokens' "mean" or "max", or its first token's ("cls"). Zero for an empty text."""
    if pooling == "mean":
        return masked_mean(states, mask)
    mask = mask.bool().unsqueeze(-1)
    pooled = (
        states[..., 0, :] if pooling == "cls" else states.masked_fill(~mask, torch.finfo(states.dtype).min).amax(-2)
    )
    return pooled.masked_fill(~mask.any(-2), 0)


def used_length(mask: Tensor) -> int:
    """How much of the last axis any row uses, and at least 1."""
    if not skips_padding(mask):
        return mask.shape[-1]
    used = mask.flatten(0, -2).any(0).nonzero()
    return int(used[-1]) + 1 if len(used) else 1


def mean_word_embedding(token_ids: Tensor, embeddings: nn.Module) -> Tensor:
    """(..., tokens), padded with −1 → (..., width), normalised: how nodes and relations are encoded from names."""
    is_token = token_ids.flatten(0, -2) >= 0
    places = kept_places(is_token)
    ids = token_ids.flatten()[places].long()
    vectors = embeddings(ids.clamp(min=0))
    owners = torch.where(ids >= 0, places // is_token.shape[1], len(is_token))  # padding goes to a spare row
    sums = vectors.new_zeros(len(is_token) + 1, vectors.shape[-1]).index_add(0, owners, vectors)[:-1]
    means = sums / is_token.sum(-1, keepdim=True).clamp(min=1)
    return nn.functional.layer_norm(means, means.shape[-1:]).unflatten(0, token_ids.shape[:-1])


def _group_sizes(lengths: list[int]) -> list[int]:
    """Cut rising `lengths` wherever the padding so far costs more than a call."""
    sizes, tokens = [0], 0
    for length in lengths:
        padded = sizes[-1] * length
        if padded - tokens > _CALL_COST or padded >= _GROUP_TOKENS:
            sizes.append(0)
            tokens = 0
        sizes[-1] += 1
        tokens += length
    return sizes


def by_length(function: Callable[[Tensor], Tensor], mask: Tensor) -> Tensor:
    """`function(rows)` for all rows of `mask`, run on groups of similar length so that little work goes on padding.

    A GPU prefers one large call.
    """
    lengths, order = mask.sum(-1).sort()
    sizes = _group_sizes(lengths.tolist()) if skips_padding(mask) else [len(order)]
    return torch.cat([function(rows) for rows in order.split(sizes)])[order.argsort()]
