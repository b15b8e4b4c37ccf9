"""A term in the logit for how well each chain of facts matches what the question asks. Not in either paper."""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn

from .masking import masked_mean, used_length
from .parts import QuietLinear

CHAIN_TABLES = frozenset(f"{kind}_{part}" for kind in ("asked", "reading") for part in ("input_ids", "attention_mask"))

# A reading's fields: codes, role masks, spans, the texts of its chain, and the choices whose roles it needs.
_CODE_SIZES = (12, 4, 4, 2, 16)  # what is asked, what it gives, the kind of value, negation, the steps' directions
_FIELDS = (len(_CODE_SIZES), 2, 4, 9, 2)
_NUM_TEXTS, _NUM_FEATURES, _NUM_ROLES = _FIELDS[3], 10, 5
_REACH = 10  # tokens from a name, beyond which distance is not told apart
_NARROW = 8  # of a text's vector, which is all that reaches the layers but for its cosines
_SHARPNESS = 4.0
EVEN_GUESS = math.log(1 / 4)  # a choice's share of the null reading
_GROUP_TOKENS = 2_048  # more would not stay in a CPU's cache

Encode = Callable[..., Tensor]


class _Block(nn.Module):
    """x ← x + Attention(LayerNorm(x)), then x ← x + MLP(LayerNorm(x)). (readings, length, width)"""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.project, self.output = nn.LayerNorm(width), nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.GELU(), nn.Linear(2 * width, width)
        )

    def forward(self, tokens: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.project(self.norm(tokens)).unflatten(-1, (3, 2, -1)).permute(2, 0, 3, 1, 4)
        attended = nn.functional.scaled_dot_product_attention(query, key, value, mask[:, None, None])
        tokens = tokens + self.output(attended.transpose(1, 2).flatten(2))
        return tokens + self.mlp(tokens)


@torch.no_grad()
def _word_matches(asked: Tensor, texts: Tensor, text_mask: Tensor, embeddings: nn.Module) -> Tensor:
    """The cosines of word embeddings, zero for a text's frame. → (questions, length, texts, tokens)"""
    places = torch.arange(texts.shape[1], device=texts.device)
    is_word = (places > 1) & (places < text_mask.sum(-1, keepdim=True) - 2)
    distinct, at = texts.unique(return_inverse=True)
    own, theirs = (nn.functional.normalize(embeddings(ids), dim=-1) for ids in (asked, distinct))
    return (own @ theirs.T)[..., at] * is_word


class ChainScore(nn.Module):
    """Each reading r marks the question's tokens h_t with how near they are to its texts v_k and its names:

    x_t = W h_t + U [cos(h_t, v_k); best word match of t in k]_k + place of t beside each name + code of r
    z_r = w · pool(Blocks(x)) + Σ_c log P(the role that r needs | choice c)
    score = log(¼ + Σ_r exp z_r) over the readings that make the choice right; z = 0 is the null reading

    No relation has weights of its own, so it carries over to any table.
    readings (rows, readings, 22), features (rows, readings, 10), owner (rows,) → score (rows,), z (rows, readings)
    """

    def __init__(self, hidden_size: int, width: int, dropout: float = 0.1) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.token, self.text = nn.Linear(hidden_size, width), nn.Linear(hidden_size, _NARROW)
        self.matches = nn.Linear(2 * _NUM_TEXTS, width)
        self.places = nn.Embedding(2 * (2 * _REACH + 2), width)
        self.codes = nn.Embedding(sum(_CODE_SIZES), width)
        self.features = nn.Linear(_NUM_FEATURES + _NUM_TEXTS * (_NARROW + 2), width)
        self.blocks = nn.ModuleList(_Block(width) for _ in range(2))
        self.output = nn.Sequential(
            nn.LayerNorm(2 * width), nn.Linear(2 * width, width), nn.GELU(), QuietLinear(width, 1)
        )
        self.roles = QuietLinear(hidden_size, _NUM_ROLES)

    def _places(self, spans: Tensor, length: int) -> Tensor:
        """(readings, 4) → (readings, length, width). A token in a name is at distance 0."""
        start, end = spans.unflatten(-1, (2, 2)).unsqueeze(1).unbind(-1)
        tokens = torch.arange(length, device=spans.device)[:, None]
        distance = (tokens - start).clamp(-_REACH, 0) + (tokens - end + 1).clamp(0, _REACH) + _REACH
        offsets = torch.arange(2, device=spans.device) * (2 * _REACH + 2)
        return self.places(torch.where(end > start, distance, 2 * _REACH + 1) + offsets).sum(2) / 2

    def _read(self, tokens: Tensor, mask: Tensor) -> Tensor:
        for block in self.blocks:
            tokens = block(tokens, mask)
        most = tokens.masked_fill(~mask.unsqueeze(-1), torch.finfo(tokens.dtype).min).amax(1)
        return self.output(torch.cat([masked_mean(tokens, mask), most], dim=-1)).squeeze(-1)

    def _role_terms(self, vectors: Tensor, choices: Tensor, role_masks: Tensor) -> Tensor:
        allowed = role_masks.unsqueeze(-1) >> torch.arange(_NUM_ROLES, device=vectors.device) & 1
        chances = (_SHARPNESS * self.roles(vectors)).float().softmax(-1)[choices]
        return (((chances * allowed).sum(-1) + 1e-12).log() * (choices >= 0)).sum(-1)

    def forward(
        self, inputs: dict[str, Tensor], owner: Tensor, encode: Encode, embeddings: nn.Module
    ) -> tuple[Tensor, Tensor]:
        asked, mask = inputs["asked_input_ids"], inputs["asked_attention_mask"]
        text_ids, text_mask = inputs["reading_input_ids"], inputs["reading_attention_mask"]
        states, vectors = encode(asked, mask, recall=True), encode(text_ids, text_mask, pooled=True)
        unit = nn.functional.normalize
        vectors = unit(vectors, dim=-1)
        words = _word_matches(asked, text_ids, text_mask, embeddings) * mask[..., None, None]
        # By question and text: each token's two matches; and the whole question's, and the share of the text in it.
        by_token = torch.stack([unit(states, dim=-1) @ vectors.T, words.amax(-1)], dim=-1).transpose(1, 2)
        found = words.amax(1).sum(-1) / (text_mask.sum(-1) - 4).clamp(min=1)
        by_text = torch.stack([unit(masked_mean(states, mask), dim=-1) @ vectors.T, found], dim=-1)
        vectors = vectors * vectors.shape[-1] ** 0.5
        projected, narrow = self.token(self.dropout(states)), self.dropout(self.text(self.dropout(vectors)))

        rows, places = (inputs["readings"][..., 0] >= 0).nonzero().unbind(-1)
        codes, role_masks, spans, texts, choices = inputs["readings"][rows, places].split(_FIELDS, dim=-1)
        question, is_text = owner[rows], (texts >= 0).unsqueeze(-1)
        described = torch.cat([_SHARPNESS * by_text[question[:, None], texts], narrow[texts]], dim=-1) * is_text
        described = torch.cat([inputs["reading_features"][rows, places].to(states.dtype), described.flatten(1)], dim=-1)
        first_codes = torch.tensor((0, *_CODE_SIZES[:-1])).cumsum(0).to(codes.device)
        whole = self.features(described) + self.codes(codes + first_codes).sum(1) / 2

        def score_group(group: Tensor) -> Tensor:
            own = question[group]
            length = used_length(mask[own])
            matches = by_token[own[:, None], texts[group], :length] * is_text[group].unsqueeze(-1)
            tokens = projected[own, :length] + self.matches(_SHARPNESS * matches.transpose(1, 2).flatten(2))
            return self._read(tokens + self._places(spans[group], length) + whole[group, None], mask[own, :length])

        size = max(1, _GROUP_TOKENS // mask.shape[1] if mask.device.type == "cpu" else len(rows))
        scores = torch.cat([score_group(group) for group in torch.arange(len(rows), device=rows.device).split(size)])
        scores = _SHARPNESS * scores.float() + self._role_terms(vectors, choices, role_masks)
        spread = scores.new_full(inputs["readings"].shape[:2], -math.inf).index_put((rows, places), scores)
        return nn.functional.pad(spread, (0, 1), value=EVEN_GUESS).logsumexp(-1), spread
