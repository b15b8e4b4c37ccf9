"""AKS (Li, Tian, Zhang, Liu and Zhao 2022): adaptive choice among knowledge sources."""

import torch
from huggingface_hub.dataclasses import strict
from torch import Tensor, nn

from .base import KnowledgeModel
from .configuration import PAIR_INPUTS, KnowledgeConfig, text_inputs
from .masking import kept_places, masked_mean, pool, used_length
from .parts import Gain
from .selection import SourceSelector, attend_to_sources

SOURCE_SELECTIONS = ("soft", "hard", "join")


@strict
class AksConfig(KnowledgeConfig):
    """AKS.

    Args:
        source_selection: "soft" weighs the sources, "hard" picks one, and "join" reads them as one text.
        null_source: let the selection refuse all knowledge.
        printed_sigmoid: put the paper's sigmoid before soft selection's softmax.
        knowledge_scale: the starting value of the learned scale on the selected knowledge.
        dropout: before the last layer.
    """

    model_type = "aks"

    source_selection: str = "soft"
    null_source: bool = True
    printed_sigmoid: bool = False
    knowledge_scale: float = 0.1
    dropout: float = 0.1

    def __post_init__(self, **kwargs: object) -> None:
        super().__post_init__(**kwargs)
        if self.source_selection not in SOURCE_SELECTIONS:
            raise ValueError(f"source_selection must be one of {SOURCE_SELECTIONS}, found {self.source_selection!r}.")
        self._require(dropout=0 <= self.dropout < 1)

    @property
    def layer_inputs(self) -> frozenset[str]:
        return PAIR_INPUTS | text_inputs("source")


def join_sources(input_ids: Tensor, mask: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """(rows, sources, length) → (rows, 1, longer): one text, with only its first opening token."""
    mask = mask.clone()
    mask[..., 0] &= mask[..., 0].cumsum(-1) == 1
    order = (~mask).flatten(1).to(torch.uint8).argsort(stable=True)[:, :limit]
    return input_ids.flatten(1).gather(1, order).unsqueeze(1), mask.flatten(1).gather(1, order).unsqueeze(1)


class AksForMultipleChoice(KnowledgeModel):
    """One encoder reads the context with a choice (h) and each source's text (k). The context attends over each source.

    logit = w · mean_i(h_i + γ Σ_s β_s v_si), with source weights β and a learned scale γ (eq. 10-11)
    """

    config: AksConfig

    def build_layers(self) -> None:
        config = self.config
        self.selector = None
        if config.source_selection != "join":
            is_hard = config.source_selection == "hard"
            self.selector = SourceSelector(self.hidden_size, is_hard, config.null_source, config.printed_sigmoid)
        self.knowledge_gain = Gain(config.knowledge_scale)
        self.dropout = nn.Dropout(config.dropout)
        self.head = nn.Linear(self.hidden_size, 1, bias=False)

    def _encode_sources(self, input_ids: Tensor, mask: Tensor, like: Tensor) -> Tensor:
        """(rows, sources, length) → (rows, sources, length, hidden)."""
        states, places = (
            like.new_zeros(mask.shape[:2].numel(), mask.shape[2], self.hidden_size),
            kept_places(mask.any(-1)),
        )
        if len(places):
            encoded = self.encode(input_ids.flatten(0, 1)[places], mask.flatten(0, 1)[places])
            states = states.index_copy(0, places, encoded.to(states.dtype))
        return states.unflatten(0, mask.shape[:2])

    def score_choices(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor | None]:
        mask = inputs["attention_mask"]
        tokens = self.encode(inputs["input_ids"], mask, inputs["token_type_ids"])
        source_ids, source_mask = inputs["source_input_ids"], inputs["source_attention_mask"]
        if self.selector is None:
            source_ids, source_mask = join_sources(source_ids, source_mask, self.config.max_tokens)
        length = used_length(source_mask)
        source_ids, source_mask = source_ids[..., :length], source_mask[..., :length]
        sources = self._encode_sources(source_ids, source_mask, like=tokens)

        context = pool(tokens, mask, self.config.pooling)
        attended = masked_mean(attend_to_sources(tokens, sources, source_mask), mask.unsqueeze(1))
        weights = None
        if self.selector is not None:
            weights = self.selector(
                context, pool(sources, source_mask, self.config.pooling), attended, source_mask.any(-1)
            )
            attended = attended * weights.unsqueeze(-1)
        informed = context + self.knowledge_gain(attended.sum(1))
        return self.head(self.dropout(informed)).squeeze(-1), weights
