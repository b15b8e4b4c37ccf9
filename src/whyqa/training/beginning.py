"""The model that a run begins with: a new one around an encoder, or a trained one that it must beat."""

from copy import deepcopy

from ..data.io.errors import InputError
from ..data.io.hub_errors import load_failure
from ..hub.saved_model import load_model
from ..hub.starter import starter
from ..modeling.base import KnowledgeModel
from ..modeling.models import MODELS
from .settings import RunSettings
from .trainer import KnowledgeTrainer


def origin_of_weights(run: RunSettings) -> str:
    """The folder or Hub name that holds the first weights, and the tokenizer."""
    return starter() if run.start_from == "starter" else run.start_from or run.encoder


def first_model(run: RunSettings) -> KnowledgeModel:
    if run.start_from:
        return _trained_model(run)
    try:
        return MODELS[run.model].from_encoder_pretrained(run.encoder, **run.config)
    except OSError as error:
        raise load_failure("encoder", run.encoder, error) from None
    except ValueError as error:
        raise InputError(str(error)) from None


def _trained_model(run: RunSettings) -> KnowledgeModel:
    if fixed := sorted(run.given.keys() & {"encoder", *run.config}):
        raise InputError(f"start_from takes a trained model as it is, so {fixed[0]} cannot be set. Leave one out.")
    model = load_model(origin_of_weights(run))
    if (kind := model.config.model_type) != run.model:
        raise InputError(f"{run.start_from} is a {kind} model. Pass --model {kind}.")
    return model.train()


class Incumbent:
    """A trained model's weights, which stay unless further training does clearly better on the dev questions."""

    def __init__(self, trainer: KnowledgeTrainer) -> None:
        self.trainer, self.weights = trainer, deepcopy(trainer.model.state_dict())
        self.marks = self._marks()

    def _marks(self) -> list[bool]:
        predicted = self.trainer.predict(self.trainer.eval_dataset)
        return list(predicted.predictions.argmax(-1) == predicted.label_ids)

    def defend(self) -> bool:
        """Put the weights back, unless they lose by more than one standard error. True if they stay."""
        changes = [int(now) - int(before) for now, before in zip(self._marks(), self.marks, strict=True)]
        if sum(changes) > sum(map(abs, changes)) ** 0.5:
            return False
        self.trainer.model.load_state_dict(self.weights)
        return True
