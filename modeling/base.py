"""What all models share: the encoder, the loss, saving and loading."""

import os
from dataclasses import dataclass, fields
from functools import partial
from pathlib import PureWindowsPath
from typing import Any, Self

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoProcessor, PreTrainedModel, ProcessorMixin
from transformers import initialization as init
from transformers.dynamic_module_utils import custom_object_save
from transformers.utils import ModelOutput

from .adapters import keep_new_layers
from .added_scores import AddedScores
from .chain_score import CHAIN_TABLES, ChainScore
from .configuration import PADDED_WITH_MINUS_ONE, KnowledgeConfig, text_inputs
from .encoders import allow_checkpointing, stated_pooling
from .masking import by_length, kept_places, pool, skips_padding, used_length
from .memory import is_remembering, recalled
from .parts import QuietLinear


@dataclass
class KnowledgeOutput(ModelOutput):
    """`logits` is (questions, choices), with the lowest float where a question has fewer choices.

    AKS adds `source_weights`, (questions, choices, sources). What they lack of 1 went to the null source.
    The chain score adds `reading_scores`, (questions, choices, readings): each reading's log odds, or −∞.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    source_weights: Tensor | None = None
    reading_scores: Tensor | None = None


class KnowledgeModel(PreTrainedModel):
    """Scores each choice by itself: logit = the subclass's `score_choices` + the config's score terms."""

    config: KnowledgeConfig
    base_model_prefix = "encoder"
    supports_gradient_checkpointing = True
    _supports_sdpa = True
    accepts_loss_kwargs = False  # the loss is a mean, so the Trainer must divide it when it accumulates

    def __init__(self, config: KnowledgeConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.encoder: PreTrainedModel = encoder if encoder is not None else AutoModel.from_config(config.encoder)
        if getattr(self.encoder, "pooler", None) is not None:
            self.encoder.pooler = None  # unused weights stop distributed training
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout) and not config.encoder_dropout:
                module.p = 0.0
        self.hidden_size: int = config.encoder.hidden_size
        self.embedding_size: int = self.word_embeddings.embedding_dim
        self.added_scores = AddedScores(config, self.embedding_size) if set(config.terms) - {"chain"} else None
        self.chain_score = ChainScore(self.hidden_size, config.chain_hidden_size) if config.chain_score else None
        self.build_layers()
        self.post_init()
        # What FSDP shards apart. Not the embeddings, as the encoder would have it: names are read through them too.
        self._no_split_modules = {type(layer).__name__ for layer in self.encoder_layers}

    def build_layers(self) -> None:
        """Add the layers that `score_choices` uses, if any."""

    @classmethod
    def from_encoder_pretrained(cls, encoder: str, **settings: object) -> Self:
        """A new model around a pretrained encoder. `settings` are fields of the config."""
        if unknown := set(settings) - {field.name for field in fields(cls.config_class)}:
            raise ValueError(f"{cls.config_class.__name__} has no setting {', '.join(sorted(unknown))}.")
        encoder_config = AutoConfig.from_pretrained(encoder)
        config = cls.config_class(encoder_config=encoder_config, **{"pooling": stated_pooling(encoder), **settings})
        pretrained = AutoModel.from_pretrained(encoder, dtype=torch.float32)
        config.encoder_config = pretrained.config
        return cls(config, pretrained).train()

    @property
    def word_embeddings(self) -> nn.Embedding:
        return self.encoder.get_input_embeddings()

    @property
    def encoder_layers(self) -> nn.ModuleList:
        count = self.config.encoder.num_hidden_layers
        return next(part for part in self.encoder.modules() if isinstance(part, nn.ModuleList) and len(part) == count)

    def resize_token_embeddings(self, *args: object, **kwargs: object) -> nn.Embedding:
        embeddings: nn.Embedding = self.encoder.resize_token_embeddings(*args, **kwargs)
        self.config.encoder.vocab_size = self.encoder.config.vocab_size
        return embeddings

    def _set_gradient_checkpointing(self, *args: object, **kwargs: object) -> None:
        allow_checkpointing(self.encoder_layers)
        super()._set_gradient_checkpointing(*args, **kwargs)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name == "peft_config":  # the one sign that peft gives a model of having adapted it
            keep_new_layers(self, value)

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, nn.Linear):
            init.normal_(module.weight, std=(0.02 if isinstance(module, QuietLinear) else 1) * module.in_features**-0.5)
            if module.bias is not None:
                init.zeros_(module.bias)
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight)
        elif isinstance(module, nn.LayerNorm):
            init.ones_(module.weight)
            init.zeros_(module.bias)
        else:
            for parameter in module.parameters(recurse=False):
                init.zeros_(parameter)

    def run_encoder(self, input_ids: Tensor, mask: Tensor, token_type_ids: Tensor) -> Tensor:
        types = {"token_type_ids": token_type_ids} if getattr(self.config.encoder, "type_vocab_size", 0) > 1 else {}
        mask = nn.functional.pad(mask[:, 1:].long(), (1, 0), value=1)  # even an empty text must attend to something
        return self.encoder(input_ids=input_ids, attention_mask=mask, **types).last_hidden_state

    def encode(
        self, input_ids: Tensor, mask: Tensor, types: Tensor | None = None, pooled: bool = False, recall: bool = False
    ) -> Tensor:
        """(texts, length) → (texts, length, hidden), or pooled. A CPU encodes each distinct text once.

        While results are being remembered, pooled ones are, and so are those for which `recall` is set.
        """

        def encode_group(texts: Tensor) -> Tensor:
            length = used_length(texts[:, 1].bool())
            states = self.run_encoder(*texts[..., :length].unbind(1))
            if pooled:
                return pool(states, texts[:, 1, :length], self.config.pooling)
            return nn.functional.pad(states, (0, 0, 0, mask.shape[1] - length))

        def encode_all(texts: Tensor) -> Tensor:
            return by_length(lambda rows: encode_group(texts[rows]), texts[:, 1])

        texts = torch.stack([input_ids, mask.long(), torch.zeros_like(input_ids) if types is None else types], dim=1)
        if not skips_padding(mask):
            return encode_all(texts)
        texts, place = texts.unique(dim=0, return_inverse=True)
        if not pooled and not recall:
            return encode_all(texts).index_select(0, place)
        kind = "text" if pooled else "tokens"
        found = recalled(kind, lambda rows: encode_all(texts[rows]), lambda: [texts * texts[:, 1:2]], like=texts)
        if not pooled:  # they may have been padded to another length, and a negative pad cuts
            found = nn.functional.pad(found, (0, 0, 0, mask.shape[1] - found.shape[1]))
        return found.index_select(0, place)

    def score_choices(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor | None]:
        """Inputs of (rows, ...), one row a choice → the logits (rows,) and any source weights (rows, sources)."""
        raise NotImplementedError

    def _score_new_choices(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor | None]:
        if not (names := sorted(self.config.layer_inputs)) or not is_remembering():
            return self.score_choices(inputs)

        def unpadded(name: str) -> Tensor:
            if name.endswith("input_ids"):
                return inputs[name] * inputs[name.replace("input_ids", "attention_mask")]
            return inputs[name] + 1 if name in PADDED_WITH_MINUS_ONE else inputs[name]

        def compute(rows: Tensor) -> Tensor:
            scores, weights = self.score_choices({name: inputs[name][rows] for name in names})
            return scores[:, None] if weights is None else torch.cat([scores[:, None], weights], dim=1)

        both = recalled("choice", compute, lambda: list(map(unpadded, names)), like=inputs[names[0]])
        return both[:, 0], both[:, 1:] if both.shape[1] > 1 else None

    def forward(
        self, labels: Tensor | None = None, return_dict: bool = True, **batch: Tensor
    ) -> KnowledgeOutput | tuple[Tensor, ...]:
        """Takes a batch from `KnowledgeProcessor`. All but the question and labels are (questions, choices, ...)."""
        for option in ("output_hidden_states", "output_attentions"):
            if batch.get(option) or getattr(self.config, option):
                raise ValueError(
                    f"{option} is not offered: the encoder runs on several texts for each choice. "
                    "Call model.encoder for a text's own."
                )
        names = self.config.inputs
        if missing := names - batch.keys():
            raise ValueError(
                f"The batch lacks {min(missing)}, so its processor is another model's. "
                "Use processor.with_inputs(model.config.inputs)."
            )
        batch = {name: batch[name].bool() if name.endswith("_mask") else batch[name] for name in names}
        is_choice = batch["choice_mask"]
        questions = {name: batch.pop(name) for name in names & (text_inputs("question") | CHAIN_TABLES)}
        rows = kept_places(is_choice)
        inputs = {name: value.flatten(0, 1)[rows] for name, value in batch.items()}
        scores, weights = self._score_new_choices(inputs)
        owner, readings = rows // is_choice.shape[1], None
        if self.added_scores is not None:
            encode = partial(self.encode, pooled=True)
            scores = scores + self.added_scores(inputs | questions, owner, encode, self.word_embeddings)
        if self.chain_score is not None:
            term, readings = self.chain_score(inputs | questions, owner, self.encode, self.word_embeddings)
            scores = scores + term

        def by_question(values: Tensor, fill: float = 0) -> Tensor:
            spread = values.new_full((is_choice.numel(), *values.shape[1:]), fill).index_copy(0, rows, values)
            return spread.unflatten(0, is_choice.shape)

        logits = by_question(scores.float()).masked_fill(~is_choice, torch.finfo(torch.float32).min)
        weights = None if weights is None else by_question(weights.detach())
        loss = None if labels is None else nn.functional.cross_entropy(logits, labels)
        output = KnowledgeOutput(loss, logits, weights, None if readings is None else by_question(readings, -torch.inf))
        return output if return_dict else output.to_tuple()

    @classmethod
    def from_pretrained(cls, *args: object, output_loading_info: bool = False, **kwargs: object) -> Any:
        """As usual, except that missing weights are an error: random ones would run and give wrong answers."""
        model, info = super().from_pretrained(*args, output_loading_info=True, **kwargs)
        if missing := sorted(info["missing_keys"]):
            raise ValueError(
                f"{model.name_or_path} lacks {len(missing)} of the model's weights, such as {missing[0]}. Restore the "
                "checkpoint; to start from a plain encoder, use from_encoder_pretrained."
            )
        return (model, info) if output_loading_info else model

    def save_pretrained(self, save_directory: str | os.PathLike[str], push_to_hub: bool = False, **kwargs: Any) -> None:
        """Weights, config and this folder's code, so that the model loads without the package."""
        hub_options = {name: kwargs.pop(name) for name in ("repo_id", "token", "private") if name in kwargs}
        # FSDP swaps a model's class for a subclass of its own.
        own = next(
            kind
            for kind in type(self).__mro__
            if not kind.__name__.startswith("FSDP") and issubclass(kind, KnowledgeModel)
        )
        module = own.__module__.rpartition(".")[2]  # it defines the config too
        model_class = f"{module}.{own.__name__}"
        self.config.auto_map = {
            "AutoConfig": f"{module}.{type(self.config).__name__}",
            "AutoModel": model_class,
            "AutoModelForMultipleChoice": model_class,
        }
        self.config.encoder.name_or_path = ""  # it may be a local path
        super().save_pretrained(save_directory, **kwargs | {"save_original_format": False})
        if kwargs.get("is_main_process", True):
            custom_object_save(own, save_directory)
        if push_to_hub:
            self.push_to_hub(hub_options.pop("repo_id", PureWindowsPath(save_directory).name), **hub_options)

    def push_to_hub(self, repo_id: str, processor: ProcessorMixin | None = None, **options: object) -> str:
        """Publish through the processor, which holds the knowledge: by default the one that was saved beside this."""
        if processor is None and os.path.isdir(self.name_or_path):
            processor = AutoProcessor.from_pretrained(self.name_or_path, trust_remote_code=False)
        if processor is None:
            raise ValueError(
                "A model and its processor are published together: model.push_to_hub(repo, processor=...)."
            )
        return processor.push_to_hub(repo_id, model=self, **options)
