"""Two forms of a term in the logit for the paths from question to choice. Not in either paper."""

import torch
from torch import Tensor, nn

from .masking import masked_mean
from .parts import QuietLinear

# They bring a share, three log degrees, three flags and two counts to about one size.
_FEATURE_SCALES = (1, 0.25, 0.25, 0.25, 1, 1, 1, 0.5, 0.5)
_SHARPNESS = 3.0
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


class _PathReader(nn.Module):
    """z_p = (W_1 r_1 + W_2 r_2) / 2 + W_x x_p, for a path p with steps r_1 and perhaps r_2, W_1 and W_2 by direction

    d_p = p's share of the choice / √(1 + degree of p's middle / 2), so that hubs count for little

    relations (rows, relations, embedding), paths (rows, paths, 2), features (rows, paths, 9)
    """

    def __init__(self, embedding_size: int, width: int, num_extra: int = 0) -> None:
        super().__init__()
        self.steps = nn.Linear(embedding_size, 4 * width)
        self.features = nn.Linear(len(_FEATURE_SCALES) + num_extra, width)
        self.output = QuietLinear(width, 1)

    def read(self, relations: Tensor, paths: Tensor, features: Tensor, *extra: Tensor) -> tuple[Tensor, Tensor]:
        """z (rows, paths, width) and d (rows, paths). `extra` joins the features in x."""
        rows = torch.arange(len(paths), device=paths.device)[:, None, None]
        by_place = self.steps(relations).view(len(paths), 2 * relations.shape[1], 2, -1)
        steps = by_place[rows, paths.clamp(min=0), torch.arange(2, device=paths.device)] * (paths >= 0).unsqueeze(-1)
        features = features.to(relations.dtype)
        scales = torch.tensor(_FEATURE_SCALES, dtype=features.dtype).to(features.device, non_blocking=True)
        described = torch.cat([features * scales, *extra], dim=-1)
        return steps.sum(2) / 2 + self.features(described), features[..., 0] * 2 ** ((1 - features[..., 2]) / 2)


class SummedPathScore(_PathReader):
    """score = Σ_p d_p f(p) / √max(1, Σ_p d_p), where x_p also has the steps' matches and directions
    f(p) = w · GELU(z_p + W_q q / 2) + 4 · max(0, mean match of p's steps − ½)

    matches (rows, relations), question (rows, hidden) → (rows,)
    """

    def __init__(self, embedding_size: int, hidden_size: int, width: int) -> None:
        super().__init__(embedding_size, width, num_extra=4)
        self.question = nn.Linear(hidden_size, width)

    def forward(self, relations: Tensor, paths: Tensor, features: Tensor, matches: Tensor, question: Tensor) -> Tensor:
        is_step, steps = paths >= 0, paths.clamp(min=0)
        step_matches = matches.gather(1, steps.flatten(1) // 2).view_as(steps) * is_step
        z, discount = self.read(relations, paths, features, step_matches, is_step * (steps % 2))
        z = z + self.question(nn.functional.layer_norm(question, question.shape[-1:])).unsqueeze(1) / 2
        learned = self.output(nn.functional.gelu(z)).squeeze(-1)
        prior = _MATCH_PRIOR * (step_matches.sum(-1) / is_step.sum(-1).clamp(min=1) - 0.5).clamp(min=0)
        return ((learned + prior) * discount).sum(-1) / discount.sum(-1).clamp(min=1).sqrt()


class BestPathScore(_PathReader):
    """score = log(1 + Σ_p d_p exp(3 w · GELU(z_p))), a smooth maximum → (rows,)

    It does not read the question, and takes relations as unit vectors, so it can learn at a high rate.
    """

    def forward(self, relations: Tensor, paths: Tensor, features: Tensor) -> Tensor:
        z, discount = self.read(relations * relations.shape[-1] ** -0.5, paths, features)
        scores = _SHARPNESS * self.output(nn.functional.gelu(z)).squeeze(-1) + discount.log()
        return nn.functional.pad(scores, (0, 1)).logsumexp(-1)
