"""The settings that every model has, and the inputs that they make it read."""

from dataclasses import fields
from typing import ClassVar

from huggingface_hub.dataclasses import strict
from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

MODEL_FORMAT = 3
SUPPORTED_ENCODERS = ("bert", "deberta-v2", "distilbert", "electra", "modernbert", "mpnet", "roberta", "xlm-roberta")

PAIR_INPUTS = frozenset({"input_ids", "attention_mask", "token_type_ids"})  # question, choice and facts as one text


PADDED_WITH_MINUS_ONE = frozenset({"node_token_ids", "node_types", "edges", "relation_token_ids", "paths"})


def text_inputs(*kinds: str) -> frozenset[str]:
    return frozenset(f"{kind}_{part}" for kind in kinds for part in ("input_ids", "attention_mask"))


@strict
class KnowledgeConfig(PreTrainedConfig):
    """The encoder, and the score terms that any model can add to its logit.

    Args:
        encoder_config: the text encoder's own config.
        pooling: how tokens become a text's vector: "mean", "cls" or "max". A new model takes its encoder's own.
        path_score: add a term for the paths from question to choice.
        path_pooling: "sum" adds up all paths, read with the question. "max" scores the best one by the graph alone.
        similarity_score: add `similarity_scale` times the cosine of question and choice, encoded apart.
        informed_score: the same, with the choice followed by its facts.
        fact_score: the same, between the question with the choice and the nearest of its facts.
        chain_score: add a term for how well the chains of facts that lead to a choice match what is asked.
        encoder_dropout: False turns off the encoder's own dropout, which is slow on a CPU.
        support_threshold: what an answer's support must reach for `supported`. Training fits it; None means never.
    """

    sub_configs_defaults: ClassVar[dict[str, SubConfigSpec]] = {
        "encoder_config": SubConfigSpec(AutoConfig, model_type="bert")
    }
    keys_to_ignore_at_inference: ClassVar[list[str]] = ["source_weights", "reading_scores"]

    encoder_config: dict | PreTrainedConfig | None = None
    pooling: str = "mean"
    path_score: bool = True
    path_pooling: str = "sum"
    path_hidden_size: int = 64
    similarity_score: bool = True
    informed_score: bool = False
    fact_score: bool = False
    chain_score: bool = False
    chain_hidden_size: int = 64
    similarity_scale: float = 20.0
    encoder_dropout: bool = True
    support_threshold: float | None = None
    format_version: int = MODEL_FORMAT

    def __post_init__(self, **kwargs: object) -> None:
        super().__post_init__(**kwargs)
        if self.format_version not in range(1, MODEL_FORMAT + 1):
            raise ValueError(
                f"This model has format {self.format_version}, and this release of whyqa reads up to {MODEL_FORMAT}. "
                "Upgrade whyqa."
            )
        self.format_version = MODEL_FORMAT  # earlier weights are converted as they load
        if self.encoder.model_type not in SUPPORTED_ENCODERS or getattr(self.encoder, "is_decoder", False):
            raise ValueError(
                f"Cannot use an encoder of type {self.encoder.model_type!r}. Expected a bidirectional encoder of one "
                f"of these types: {', '.join(SUPPORTED_ENCODERS)}."
            )
        self._require(
            pooling=self.pooling in ("mean", "cls", "max"),
            path_hidden_size=self.path_hidden_size > 0,
            chain_hidden_size=self.chain_hidden_size > 0 and self.chain_hidden_size % 2 == 0,
            path_pooling=self.path_pooling in ("sum", "max"),
        )
        # transformers keeps an unknown setting without a word, and this one would change which model is meant.
        if kwargs.get("pair_score") is False:
            raise ValueError(
                "A model without a paper's layers is a TermSum model. AutoModel loads a saved one as that."
            )

    @classmethod
    def setting_types(cls) -> dict[str, object]:
        """The settings that a user may give."""
        fixed = {field.name for field in fields(PreTrainedConfig)} | {
            "encoder_config",
            "format_version",
            "support_threshold",
        }
        return {field.name: field.type for field in fields(cls) if field.name not in fixed}

    @property
    def terms(self) -> list[str]:
        """The score terms that are on."""
        return [term for term in ("path", "similarity", "informed", "fact", "chain") if getattr(self, f"{term}_score")]

    @property
    def layer_inputs(self) -> frozenset[str]:
        """The tensors that the model's own layers read, as against its score terms."""
        return frozenset()

    @property
    def inputs(self) -> frozenset[str]:
        """The tensors that the model reads. Retrieval and the processor build no others."""
        by_term = {
            "path": {"paths", "path_features", "relation_token_ids"},
            "similarity": text_inputs("question", "choice"),
            "informed": text_inputs("question", "informed"),
            "fact": text_inputs("statement", "fact"),
            "chain": {"readings", "reading_features", *text_inputs("asked", "reading")},
        }
        if self.path_pooling == "sum":
            by_term["path"] = {*by_term["path"], "relation_keyword_ids", *text_inputs("question")}
        return self.layer_inputs.union({"choice_mask"}, *(by_term[term] for term in self.terms))

    @property
    def needs_knowledge(self) -> bool:
        """Whether all choices would score the same without it."""
        return False

    @classmethod
    def possible_inputs(cls) -> frozenset[str]:
        """What this kind of model reads under any settings."""
        return cls(informed_score=True, fact_score=True, chain_score=True).inputs

    @property
    def encoder(self) -> PreTrainedConfig:
        return self.encoder_config

    @property
    def max_tokens(self) -> int:
        starts_at_two = self.encoder.model_type in ("mpnet", "roberta", "xlm-roberta")
        return int(self.encoder.max_position_embeddings) - 2 * starts_at_two

    def _require(self, **is_valid: bool) -> None:
        for name, valid in is_valid.items():
            if not valid:
                raise ValueError(f"{name} cannot be {getattr(self, name)!r}. {type(self).__name__} gives its range.")
