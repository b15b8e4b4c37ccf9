"""TermSum: the score terms alone, with no layer of either paper."""

import torch
from huggingface_hub.dataclasses import strict
from torch import Tensor

from .base import KnowledgeModel
from .configuration import KnowledgeConfig


@strict
class TermSumConfig(KnowledgeConfig):
    """TermSum. Its settings are the terms' own, and at least one term is on."""

    model_type = "termsum"

    def __post_init__(self, **kwargs: object) -> None:
        super().__post_init__(**kwargs)
        if not self.terms:
            raise ValueError(
                "TermSum needs a term: path_score, similarity_score, informed_score, fact_score or chain_score."
            )

    @property
    def needs_knowledge(self) -> bool:
        return not (self.similarity_score or self.informed_score)


class TermSumForMultipleChoice(KnowledgeModel):
    """The encoder reads the question and each choice apart, never as a pair.

    logit = Σ_t term_t, over the terms that the config turns on
    """

    config: TermSumConfig

    def score_choices(self, inputs: dict[str, Tensor]) -> tuple[Tensor, None]:
        return torch.zeros_like(inputs["choice_mask"], dtype=torch.long), None
