"""Which parts of a model learn, when, and how fast."""

from dataclasses import dataclass, field

import torch
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from ..data.io.errors import InputError
from ..modeling.base import KnowledgeModel

OPTIMIZERS = {"radam": (torch.optim.RAdam, {"foreach": True}), "adam": (torch.optim.Adam, {"fused": True})}


@dataclass
class Schedule:
    """How the pretrained encoder and the new layers learn. `learning_rate` is the encoder's rate."""

    optimizer: str = field(default="radam", metadata={"help": "radam, adam, or stock for the one that optim names"})
    head_learning_rate: float = field(default=1e-3, metadata={"help": "The rate for all that is not the encoder"})
    epoch_decay: float | None = field(default=None, metadata={"help": "Multiply the rates by this after each epoch"})
    frozen_epochs: float = field(default=0, metadata={"help": "Epochs before the encoder starts to learn"})
    frozen_layers: int = field(default=0, metadata={"help": "The encoder's lowest layers, which never learn"})
    freeze_word_embeddings: bool = field(
        default=True, metadata={"help": "Keeps unseen names comparable, and is faster"}
    )

    def __post_init__(self) -> None:
        if self.optimizer not in (*OPTIMIZERS, "stock"):
            raise InputError(f"optimizer must be radam, adam or stock, found {self.optimizer!r}.")

    def freeze(self, model: KnowledgeModel) -> None:
        layers = model.encoder_layers
        if not 0 <= self.frozen_layers <= len(layers):
            raise InputError(f"frozen_layers must be from 0 to {len(layers)}, found {self.frozen_layers}.")
        if self.frozen_layers:
            model.encoder.embeddings.requires_grad_(False)
            layers[: self.frozen_layers].requires_grad_(False)
        if self.freeze_word_embeddings:
            model.word_embeddings.requires_grad_(False)


class FrozenEpochs(TrainerCallback):
    def __init__(self, model: KnowledgeModel, epochs: float) -> None:
        # By name, since FSDP replaces the parameters.
        self.names = {name for name, parameter in model.encoder.named_parameters() if parameter.requires_grad}
        self.encoder, self.epochs = model.encoder, epochs

    def _set_learning(self, learns: bool) -> None:
        for name, parameter in self.encoder.named_parameters():
            if name in self.names:
                parameter.requires_grad_(learns)

    def on_step_begin(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object
    ) -> None:
        self._set_learning((state.epoch or 0) >= self.epochs)

    def on_train_end(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: object
    ) -> None:
        self._set_learning(True)
