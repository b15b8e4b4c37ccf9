"""The configs of both models."""

from typing import Any, ClassVar

from huggingface_hub.dataclasses import strict
from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

MODEL_FORMAT = 1
SUPPORTED_ENCODERS = ("bert", "deberta-v2", "distilbert", "electra", "modernbert", "mpnet", "roberta", "xlm-roberta")
SOURCE_SELECTIONS = ("soft", "hard", "join")


@strict
class KnowledgeConfig(PreTrainedConfig):
    """What both models share.

    Args:
        encoder_config: the text encoder's own config.
        pair_score: the paper's own network, which reads question and choice together. False leaves the terms below.
        path_score: add a term for the paths from question to choice.
        path_pooling: "sum" adds up all paths, read with the question. "max" scores the best one by the graph alone.
        similarity_score: add `similarity_scale` times the cosine of question and choice, encoded apart.
        informed_score: the same, with the choice followed by its facts.
        fact_score: the same, between the question with the choice and the nearest of its facts.
        dropout: in the layers that are added to the encoder.
        encoder_dropout: False turns off the encoder's own dropout, which is slow on a CPU.
    """

    sub_configs_defaults: ClassVar[dict[str, Any]] = {"encoder_config": SubConfigSpec(AutoConfig, model_type="bert")}
    keys_to_ignore_at_inference: ClassVar[list[str]] = ["source_weights"]

    encoder_config: dict | PreTrainedConfig | None = None
    pair_score: bool = True
    path_score: bool = True
    path_pooling: str = "sum"
    path_hidden_size: int = 64
    similarity_score: bool = True
    informed_score: bool = False
    fact_score: bool = False
    similarity_scale: float = 20.0
    dropout: float = 0.1
    encoder_dropout: bool = True
    format_version: int = MODEL_FORMAT

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if self.format_version != MODEL_FORMAT:
            raise ValueError(
                f"This model has format {self.format_version}, and this release of whyqa reads format {MODEL_FORMAT}. "
                "Upgrade whyqa."
            )
        if self.encoder.model_type not in SUPPORTED_ENCODERS or getattr(self.encoder, "is_decoder", False):
            raise ValueError(
                f"Cannot use an encoder of type {self.encoder.model_type!r}. Expected a bidirectional encoder of one "
                f"of these types: {', '.join(SUPPORTED_ENCODERS)}."
            )
        self._require(
            path_hidden_size=self.path_hidden_size > 0,
            path_pooling=self.path_pooling in ("sum", "max"),
            dropout=0 <= self.dropout < 1,
        )
        if not self.pair_score and not self.has_added_scores:
            raise ValueError("With pair_score off, the model needs a path, similarity, informed or fact score.")

    @property
    def has_added_scores(self) -> bool:
        return self.path_score or self.similarity_score or self.informed_score or self.fact_score

    @property
    def encoder(self) -> Any:
        return self.encoder_config

    @property
    def max_tokens(self) -> int:
        starts_at_two = self.encoder.model_type in ("mpnet", "roberta", "xlm-roberta")
        return int(self.encoder.max_position_embeddings) - 2 * starts_at_two

    def _require(self, **is_valid: bool) -> None:
        for name, valid in is_valid.items():
            if not valid:
                raise ValueError(f"{name} cannot be {getattr(self, name)!r}. {type(self).__name__} gives its range.")


@strict
class GticqaConfig(KnowledgeConfig):
    """GTICQA. The defaults suit a CPU; the paper has width 200 with 2 CAT, 5 FDID and 3 MIF layers.

    Args:
        graph_hidden_size: the width of nodes; a multiple of `num_focus_heads`.
        num_cat_layers: graph layers before fusion.
        structure_term: add CAT's structure term to its attention. Without it, CAT attends as GAT does.
        focus_k: how many nodes each node attends to in kFA. 0 removes the layer.
        fusion: False removes both FDID and MIF.
        num_mif_layers: at most the encoder's number of layers.
    """

    model_type = "gticqa"

    graph_hidden_size: int = 64
    num_cat_layers: int = 2
    structure_term: bool = True
    focus_k: int = 120
    num_focus_heads: int = 2
    fusion: bool = True
    num_fdid_layers: int = 1
    num_mif_layers: int = 1

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if not self.fusion:
            self.num_fdid_layers = self.num_mif_layers = 0
        if self.num_mif_layers > self.encoder.num_hidden_layers:
            raise ValueError(
                f"num_mif_layers is {self.num_mif_layers}, but the encoder has {self.encoder.num_hidden_layers} layers."
            )
        self._require(
            num_focus_heads=self.num_focus_heads > 0,
            graph_hidden_size=self.graph_hidden_size > 0 and self.graph_hidden_size % max(self.num_focus_heads, 1) == 0,
            **{n: getattr(self, n) >= 0 for n in ("num_cat_layers", "focus_k", "num_fdid_layers", "num_mif_layers")},
        )


@strict
class AksConfig(KnowledgeConfig):
    """AKS.

    Args:
        source_selection: "soft" weighs the sources, "hard" picks one, and "join" reads them as one text.
        null_source: let the selection refuse all knowledge.
        printed_sigmoid: put the paper's sigmoid before soft selection's softmax.
        knowledge_scale: the starting value of the learned scale on the selected knowledge.
    """

    model_type = "aks"

    source_selection: str = "soft"
    null_source: bool = True
    printed_sigmoid: bool = False
    knowledge_scale: float = 0.1

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if self.source_selection not in SOURCE_SELECTIONS:
            raise ValueError(f"source_selection must be one of {SOURCE_SELECTIONS}, found {self.source_selection!r}.")
