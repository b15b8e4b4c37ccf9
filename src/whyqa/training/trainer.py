"""The `Trainer` for every model."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from torch.optim.lr_scheduler import LambdaLR, LRScheduler
from torch.utils.data import Sampler, SequentialSampler
from transformers import EvalPrediction, Trainer, TrainingArguments
from transformers.trainer import TRAINING_ARGS_NAME
from transformers.trainer_pt_utils import LengthGroupedSampler

from ..data.io.errors import InputError
from ..data.questions.record import full_text
from ..hub.processor import KnowledgeProcessor
from ..inference.metrics import accuracy
from ..modeling.base import KnowledgeModel, KnowledgeOutput
from .schedule import OPTIMIZERS, FrozenEpochs, Schedule

logger = logging.getLogger(__name__)


def _accuracy_metric(prediction: EvalPrediction) -> dict[str, float]:
    return {"accuracy": accuracy(prediction.predictions.argmax(-1), prediction.label_ids)["accuracy"]}


class KnowledgeTrainer(Trainer):
    """Adds the processor's collator, accuracy, two rates, freezing, batches of like length, and safe publishing.

    Takes the `Trainer`'s arguments, with the `KnowledgeProcessor` as `processing_class`, and the fields of `Schedule`.
    """

    def __init__(
        self,
        model: KnowledgeModel,
        args: TrainingArguments | None = None,
        *,
        processing_class: KnowledgeProcessor,
        **kwargs: Any,
    ) -> None:
        processing_class = processing_class.with_inputs(model.config.inputs)
        processing_class.require_sources_read()
        if not processing_class.retriever.sources and model.config.needs_knowledge:
            raise InputError(
                "Every score of this model comes from knowledge, so without any it cannot tell the choices apart. "
                "For a baseline, add --similarity_score true."
            )
        self.schedule = Schedule(**{name: kwargs.pop(name) for name in Schedule.__annotations__ if name in kwargs})
        self.schedule.freeze(model)
        args = args or TrainingArguments()
        args.remove_unused_columns = False
        if args.n_gpu > 1:
            # The Trainer would use DataParallel, and multiply the batch by the number of GPUs.
            logger.warning("Training on one of %d GPUs. docs/scale.md shows how to launch on several.", args.n_gpu)
            args._n_gpu = 1
        if args.ddp_find_unused_parameters is None:
            args.ddp_find_unused_parameters = self.schedule.frozen_epochs > 0
        if args.bf16 and args.device.type == "cpu":
            model.encoder.set_attn_implementation("eager")  # there, torch's fused kernel is many times slower
        kwargs = {"data_collator": processing_class.collate, "compute_metrics": _accuracy_metric, **kwargs}
        super().__init__(model, args, processing_class=processing_class, **kwargs)
        if self.schedule.frozen_epochs:
            self.add_callback(FrozenEpochs(model, self.schedule.frozen_epochs))
        self._source_weights: list[torch.Tensor] = []

    def create_optimizer(self, model: torch.nn.Module | None = None) -> torch.optim.Optimizer:
        if self.optimizer is None:
            model, args = model or self.model, self.args
            decayed = set(self.get_decay_parameter_names(model))
            groups: dict[tuple[float, float], list[torch.Tensor]] = {}
            for name, parameter in model.named_parameters():
                if parameter.requires_grad:
                    rate = args.learning_rate if "encoder" in name.split(".") else self.schedule.head_learning_rate
                    groups.setdefault((rate, args.weight_decay if name in decayed else 0.0), []).append(parameter)
            if self.schedule.optimizer == "stock" or args.optim != TrainingArguments.optim:
                optimizer, options = self.get_optimizer_cls_and_kwargs(args, model)
            else:
                optimizer, fastest = OPTIMIZERS[self.schedule.optimizer]
                options = {"betas": (args.adam_beta1, args.adam_beta2), "eps": args.adam_epsilon}
                options |= {"decoupled_weight_decay": True, **fastest}
            listed = [{"params": params, "lr": rate, "weight_decay": decay} for (rate, decay), params in groups.items()]
            self.optimizer: torch.optim.Optimizer = optimizer(listed, **options)
        return self.optimizer

    def create_scheduler(self, num_training_steps: int, optimizer: torch.optim.Optimizer | None = None) -> LRScheduler:
        if (decay := self.schedule.epoch_decay) is None or self.lr_scheduler is not None:
            return super().create_scheduler(num_training_steps, optimizer)
        steps_per_epoch = -(-len(self.get_train_dataloader()) // self.args.gradient_accumulation_steps)
        self.lr_scheduler: LRScheduler = LambdaLR(
            optimizer or self.optimizer, lambda step: decay ** (step // steps_per_epoch)
        )
        self._created_lr_scheduler = True
        return self.lr_scheduler

    def _get_train_sampler(self, train_dataset: Dataset | None = None) -> Sampler[int]:
        if self.args.train_sampling_strategy != "group_by_length":
            return super()._get_train_sampler(train_dataset)
        questions = self.train_dataset if train_dataset is None else train_dataset
        texts = questions.select_columns(["context", "question"]) if hasattr(questions, "select_columns") else questions
        size = self.args.train_batch_size * self.args.gradient_accumulation_steps * self.args.world_size
        return _LengthSampler(size, [len(full_text(row)) for row in texts], self.args.data_seed or self.args.seed)

    def _get_eval_sampler(self, eval_dataset: Dataset) -> Sampler[int]:
        """In order, so that predictions line up with their questions."""
        return SequentialSampler(eval_dataset)

    def compute_loss(
        self, model: torch.nn.Module, inputs: dict[str, torch.Tensor], return_outputs: bool = False, **kwargs: object
    ) -> torch.Tensor | tuple[torch.Tensor, KnowledgeOutput]:
        loss, outputs = super().compute_loss(model, inputs, return_outputs=True, **kwargs)
        if model.training and (weights := outputs.get("source_weights")) is not None:
            self._source_weights.append(weights.float().sum((0, 1)) / inputs["choice_mask"].sum())
        return (loss, outputs) if return_outputs else loss

    def log(self, logs: dict[str, float], *args: object, **kwargs: object) -> None:
        """Adds each source's mean weight, which under hard selection is how often it wins."""
        if self._source_weights and "loss" in logs:
            means = torch.stack(self._source_weights).mean(0).tolist()
            logs |= {f"source_{place}_weight": weight for place, weight in enumerate(means)}
            self._source_weights.clear()
        super().log(logs, *args, **kwargs)

    def _save(self, output_dir: str | None = None, state_dict: dict[str, torch.Tensor] | None = None) -> None:
        super()._save(output_dir, state_dict)
        folder = Path(output_dir or self.args.output_dir)
        if self.args.should_save and not folder.name.startswith("checkpoint-"):
            (folder / TRAINING_ARGS_NAME).unlink(missing_ok=True)  # a pickle

    def init_hf_repo(self, *args: object, **kwargs: object) -> None:
        """The stock method would create a public repository; `push_to_hub` creates it instead."""

    def _push_from_checkpoint(self, checkpoint_folder: str) -> None:
        """Checkpoints hold pickles and link to all the knowledge, so they are never uploaded."""

    def push_to_hub(self, commit_message: str | None = None, **options: object) -> str | None:
        """Publish the complete model as `hub_model_id`, privately unless `hub_private_repo` is False."""
        if not self.args.should_save:
            return None
        args = self.args
        options = {"private": args.hub_private_repo, "token": args.hub_token, "revision": args.hub_revision, **options}
        options |= {"processor": self.processing_class, "commit_message": commit_message}
        options.pop("blocking", None)
        return self.model.push_to_hub(args.hub_model_id or Path(args.output_dir).resolve().name, **options)


class _LengthSampler(LengthGroupedSampler):
    """Batches of like length in random order. The order depends only on seed and epoch, so a resumed run repeats it."""

    def __init__(self, batch_size: int, lengths: list[int], seed: int) -> None:
        super().__init__(batch_size, lengths=lengths)
        self.seed, self.epoch = seed, 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __iter__(self) -> Iterator[int]:
        self.generator = torch.Generator().manual_seed(self.seed + self.epoch)
        *batches, last = torch.tensor(list(super().__iter__())).split(self.batch_size)
        shuffled = [batches[place] for place in torch.randperm(len(batches), generator=self.generator)]
        return iter(torch.cat([*shuffled, last]).tolist())
