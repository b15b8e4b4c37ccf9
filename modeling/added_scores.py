"""The terms in the logit that neither paper has: cosines of texts that are encoded apart, and a path score."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from .configuration import KnowledgeConfig
from .masking import mean_word_embedding
from .path_score import BestPathScore, SummedPathScore, name_match

Text = tuple[Tensor, Tensor]  # ids and mask, of (..., length)

_NO_FACT_COSINE = 0.3  # about that of an unrelated sentence in the same field


def similarity(question: Tensor, choice: Tensor, scale: float) -> Tensor:
    """s · cos(question, choice). (rows, hidden) each → (rows,)"""
    return scale * nn.functional.cosine_similarity(question, choice, dim=-1)


def fact_similarity(statement: Tensor, facts: Tensor, is_fact: Tensor, scale: float) -> Tensor:
    """log(exp(0.3 s) + Σ_f exp(s · cos(statement, f))) − 0.3 s: how nearly the best fact says what the statement does.

    statement (rows, hidden), facts (rows, facts, hidden), is_fact (rows, facts) → (rows,)
    """
    scores = similarity(statement.unsqueeze(1), facts, scale) - scale * _NO_FACT_COSINE
    return nn.functional.pad(scores.masked_fill(~is_fact, -float("inf")), (0, 1)).logsumexp(-1)


def _mean_states(texts: dict[str, Text], encode: Callable[[Tensor, Tensor], Tensor]) -> dict[str, Tensor]:
    """(..., hidden) for each kind of text. All kinds share the encoder's calls."""
    longest = max(ids.shape[-1] for ids, _ in texts.values())
    ids, mask = (
        torch.cat([nn.functional.pad(part.flatten(0, -2), (0, longest - part.shape[-1])) for part in parts])
        for parts in zip(*texts.values(), strict=True)
    )
    means = encode(ids * mask, mask).split([ids[..., 0].numel() for ids, _ in texts.values()])
    return {kind: rows.unflatten(0, texts[kind][0].shape[:-1]) for kind, rows in zip(texts, means, strict=True)}


@torch.no_grad()
def _name_matches(names: Tensor, ids: Tensor, mask: Tensor, embeddings: nn.Embedding) -> Tensor:
    return name_match(embeddings(names.clamp(min=0).long()), names >= 0, embeddings(ids), mask)


class AddedScores(nn.Module):
    """The sum of the terms that the config asks for.

    `inputs` has one row a choice, except that the question's have one a question, at the place that `owner` gives.
    → (rows,)
    """

    def __init__(self, config: KnowledgeConfig, embedding_size: int) -> None:
        super().__init__()
        self.config = config
        self.path_score: nn.Module | None = None
        if config.path_score and config.path_pooling == "max":
            self.path_score = BestPathScore(embedding_size, config.path_hidden_size)
        elif config.path_score:
            self.path_score = SummedPathScore(embedding_size, config.encoder.hidden_size, config.path_hidden_size)

    def forward(
        self,
        inputs: dict[str, Tensor],
        owner: Tensor,
        encode: Callable[[Tensor, Tensor], Tensor],
        embeddings: nn.Embedding,
    ) -> Tensor:
        config, scale = self.config, self.config.similarity_scale
        compared = ["choice"] * config.similarity_score + ["informed"] * config.informed_score
        texts = {
            kind: (inputs[f"{kind}_input_ids"], inputs[f"{kind}_attention_mask"])
            for kind in ("choice", "informed", "statement", "fact", "question")
            if f"{kind}_input_ids" in inputs
        }
        means = _mean_states(texts, encode) if texts else {}
        terms = [similarity(means["question"][owner], means[kind], scale) for kind in compared]
        if config.fact_score:
            terms.append(fact_similarity(means["statement"], means["fact"], texts["fact"][1].any(-1), scale))
        if self.path_score is not None:
            relations = mean_word_embedding(inputs["relation_token_ids"], embeddings)
            asked = []
            if isinstance(self.path_score, SummedPathScore):
                ids, mask = (part[owner] for part in texts["question"])
                asked = [_name_matches(inputs["relation_keyword_ids"], ids, mask, embeddings), means["question"][owner]]
            terms.append(self.path_score(relations, inputs["paths"], inputs["path_features"], *asked))
        return sum(terms[1:], terms[0])
