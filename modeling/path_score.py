"""A term in the logit for each path from question to choice. Not in either paper."""

import torch
from torch import Tensor, nn

from .masking import masked_mean
from .parts import QuietLinear

# They bring a share, three log degrees, three flags and two counts to about one size.
_FEATURE_SCALES = (1, 0.25, 0.25, 0.25, 1, 1, 1, 0.5, 0.5)
_MAX_SHARPNESS = 3.0
_MATCH_PRIOR = 4.0


def name_match(name_vectors: Tensor, name_mask: Tensor, words: Tensor, word_mask: Tensor) -> Tensor:
    """How nearly the question says each relation's name: the mean over the name's tokens of their best cosine.

    It has no weights to learn, so it holds for relations that training never saw.
    (rows, relations, tokens, embedding), (rows, length, embedding) → (rows, relations)
    """
    unit = nn.functional.normalize
    cosines = unit(name_vectors, dim=-1).flatten(1, 2) @ unit(words, dim=-1).mT
    best = cosines.masked_fill(~word_mask.unsqueeze(1), 0).amax(-1).view(*name_mask.shape, 1)
    return masked_mean(best, name_mask).squeeze(-1)


class PathScore(nn.Module):
    """Over paths p with steps r_1 and perhaps r_2, the score is Σ_p d_p f(p) / √max(1, Σ_p d_p) ("sum"), or
    log(1 + Σ_p d_p exp(3 f(p))) ("max")

    d_p = p's share of the choice / √(1 + degree of p's middle / 2), so that hubs count for little
    f(p) = w · GELU(z) + 4 · max(0, mean match of p's steps − ½)
    z = (W_1 r_1 + W_2 r_2 + W_q q) / 2 + W_x [features; matches; directions], with W_1 and W_2 by direction

    relations (rows, relations, embedding), matches (rows, relations), question (rows, hidden),
    paths (rows, paths, 2), features (rows, paths, 9) → (rows,)
    """

    def __init__(self, embedding_size: int, hidden_size: int, width: int, pooling: str) -> None:
        super().__init__()
        self.pooling = pooling
        self.steps = nn.Linear(embedding_size, 4 * width)
        self.question = nn.Linear(hidden_size, width)
        self.features = nn.Linear(len(_FEATURE_SCALES) + 4, width)
        self.output = QuietLinear(width, 1)

    def forward(self, relations: Tensor, matches: Tensor, question: Tensor, paths: Tensor, features: Tensor) -> Tensor:
        is_step, steps = paths >= 0, paths.clamp(min=0)
        rows = torch.arange(len(paths), device=paths.device)[:, None, None]
        by_place = self.steps(relations).view(len(paths), 2 * relations.shape[1], 2, -1)
        step_vectors = by_place[rows, steps, torch.arange(2, device=paths.device)] * is_step.unsqueeze(-1)
        step_matches = matches[rows, steps // 2] * is_step
        features = features.to(relations.dtype)
        share, middle = features[..., 0], features[..., 2]
        described = torch.cat(
            [features * features.new_tensor(_FEATURE_SCALES), step_matches, is_step * (steps % 2)], dim=-1
        )
        question = nn.functional.layer_norm(question, question.shape[-1:])
        z = step_vectors.sum(2) / 2 + self.question(question).unsqueeze(1) / 2 + self.features(described)
        learned = self.output(nn.functional.gelu(z)).squeeze(-1)
        prior = _MATCH_PRIOR * (step_matches.sum(-1) / is_step.sum(-1).clamp(min=1) - 0.5).clamp(min=0)
        discount = share * 2 ** ((1 - middle) / 2)
        if self.pooling == "max":
            return nn.functional.pad(_MAX_SHARPNESS * (learned + prior) + discount.log(), (0, 1)).logsumexp(-1)
        return ((learned + prior) * discount).sum(-1) / discount.sum(-1).clamp(min=1).sqrt()
