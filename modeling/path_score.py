"""A term in the logit for each path from question to choice. Not in either paper."""

import torch
from torch import Tensor, nn

from .masking import masked_mean
from .parts import QuietLinear

_NUM_FEATURES = 4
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
    """score = Σ_p d_p f(p) / √max(1, Σ_p d_p), over paths p with steps r_1 and perhaps r_2

    d_p = p's share of the choice / √(1 + degree of p's middle / 2), so that hubs count for little
    f(p) = w · GELU(z) + 4 · max(0, mean match of p's steps − ½)
    z = (W_1 r_1 + W_2 r_2 + W_q q) / 2 + W_x [features; matches; directions], with W_1 and W_2 by direction

    relations (rows, relations, embedding), matches (rows, relations), question (rows, hidden),
    paths (rows, paths, 2), features (rows, paths, 4) → (rows,)
    """

    def __init__(self, embedding_size: int, hidden_size: int, width: int) -> None:
        super().__init__()
        self.steps = nn.Linear(embedding_size, 4 * width)
        self.question = nn.Linear(hidden_size, width)
        self.features = nn.Linear(_NUM_FEATURES + 4, width)
        self.output = QuietLinear(width, 1)

    def forward(self, relations: Tensor, matches: Tensor, question: Tensor, paths: Tensor, features: Tensor) -> Tensor:
        is_step, steps = paths >= 0, paths.clamp(min=0)
        rows = torch.arange(len(paths), device=paths.device)[:, None, None]
        by_place = self.steps(relations).view(len(paths), 2 * relations.shape[1], 2, -1)
        step_vectors = by_place[rows, steps, torch.arange(2, device=paths.device)] * is_step.unsqueeze(-1)
        step_matches = matches[rows, steps // 2] * is_step
        features = features.to(relations.dtype)
        share, middle = features[..., 0], features[..., 2]
        described = torch.cat([features[..., :1], features[..., 1:] / 4, step_matches, is_step * (steps % 2)], dim=-1)
        question = nn.functional.layer_norm(question, question.shape[-1:])
        z = step_vectors.sum(2) / 2 + self.question(question).unsqueeze(1) / 2 + self.features(described)
        learned = self.output(nn.functional.gelu(z)).squeeze(-1)
        prior = _MATCH_PRIOR * (step_matches.sum(-1) / is_step.sum(-1).clamp(min=1) - 0.5).clamp(min=0)
        discount = share * 2 ** ((1 - middle) / 2)
        return ((learned + prior) * discount).sum(-1) / discount.sum(-1).clamp(min=1).sqrt()
