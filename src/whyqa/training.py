"""One training run, from settings to a complete model folder."""

import json
import logging
import os
import time
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import AutoTokenizer, TrainingArguments, set_seed

from . import run_folder
from .answering import Answerer
from .cards import describe_run, model_identity, write_card
from .data.benchmarks import NUM_FOLDS
from .data.errors import InputError
from .data.files import write_json
from .data.processor import KnowledgeProcessor
from .data.publishing import withheld_sources
from .evaluation import evaluate_answers
from .metrics import accuracy
from .recipe import Run, TextSettings, pick
from .registry import MODELS
from .run_data import RunData, load_run_data, with_unlinked_copies
from .run_settings import model_types
from .trainer import KnowledgeTrainer, Schedule

logger = logging.getLogger(__name__)


def _training_arguments(settings: dict[str, Any]) -> TrainingArguments:
    chosen = pick(settings, TrainingArguments)
    # Without use_cpu, CPU processes would each train alone.
    has_accelerator = torch.accelerator.is_available()
    chosen = {"use_cpu": not has_accelerator, "dataloader_pin_memory": has_accelerator, **chosen}
    chosen.setdefault("load_best_model_at_end", "no" not in (chosen["eval_strategy"], chosen["save_strategy"]))
    if chosen.get("bf16") == "auto":
        features = torch.cpu.get_capabilities()
        chosen["bf16"] = chosen["use_cpu"] and any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
    # The run is published once, when it is finished and has its card.
    args = TrainingArguments(**chosen | {"push_to_hub": False})
    if (launched := int(os.environ.get("WORLD_SIZE", 1))) != args.world_size:
        raise InputError(
            f"The launcher started {launched} processes, but training sees {args.world_size}, so each would train "
            "alone. docs/scale.md has the commands for several processes."
        )
    return args


def _new_model(settings: dict[str, Any]) -> Any:
    run = Run(**pick(settings, Run))
    config = {key: value for key, value in settings.items() if key in model_types(run.model)}
    try:
        return MODELS[run.model].from_encoder_pretrained(run.encoder, **config)
    except OSError as error:
        raise InputError(f"Cannot load the encoder {run.encoder}: {str(error).splitlines()[0]}") from None
    except ValueError as error:
        raise InputError(str(error)) from None


class Fitted(NamedTuple):
    answerer: Answerer
    data: RunData
    trainer: KnowledgeTrainer


def fit(settings: dict[str, Any]) -> Fitted | None:
    """Train, or resume an interrupted run, and save the model. All but the main process return None."""
    run, folder = Run(**pick(settings, Run)), Path(settings["output_dir"])
    try:
        args = _training_arguments(settings)
    except ValueError as error:
        raise InputError(str(error)) from None
    run_folder.require_free(folder, settings)
    with args.main_process_first(desc="preparing knowledge"):
        data = load_run_data(settings)
    set_seed(args.seed)
    model = _new_model(settings)
    tokenizer = AutoTokenizer.from_pretrained(run.encoder)
    # Some tokenizers state no limit.
    tokenizer.model_max_length = min(tokenizer.model_max_length, model.config.max_tokens)
    processor = KnowledgeProcessor(tokenizer, data.retriever, **pick(settings, TextSettings))
    if settings.get("push_to_hub"):
        withheld_sources(data.retriever, run.include_knowledge)  # refuses a wrong name now, not after training
    trainer = KnowledgeTrainer(
        model,
        args,
        train_dataset=with_unlinked_copies(data.splits["train"], data.retriever, run.unlinked_share, args.seed),
        eval_dataset=data.splits["validation"],
        processing_class=processor,
        **pick(settings, Schedule),
    )
    trainer.accelerator.wait_for_everyone()
    if args.should_save:
        run_folder.start(folder, settings, data.fingerprint)
    trainer.accelerator.wait_for_everyone()
    checkpoint = args.resume_from_checkpoint or run_folder.last_checkpoint(folder, args.world_size)
    if checkpoint:
        logger.info("Resuming from %s", checkpoint)
    trainer.train(resume_from_checkpoint=str(checkpoint) if checkpoint else None)
    trainer.save_model()
    if not args.should_save:
        return None
    # To be scored as saved, through the path that users call.
    saved = MODELS[run.model].from_pretrained(folder).to(args.device)
    return Fitted(Answerer(saved, processor, args.per_device_eval_batch_size), data, trainer)


def train_run(settings: dict[str, Any]) -> dict[str, Any] | None:
    """Train, score, write the card and perhaps publish. The main process returns the scores."""
    started = time.monotonic()
    if (fitted := fit(settings)) is None:
        return None
    answerer, data, trainer = fitted
    run, folder, args = Run(**pick(settings, Run)), Path(settings["output_dir"]), trainer.args
    scores: dict[str, Any] = {}
    for name, questions in data.splits.items():
        if name != "train":
            scores[name], answers = evaluate_answers(answerer, questions)
            run_folder.write_predictions(folder / f"predictions-{name}.jsonl", answers)
    scores |= {"train_questions": len(data.splits["train"]), "seconds": round(time.monotonic() - started)}
    description = describe_run(run.encoder, data.origin, scores, model_identity(folder, answerer.processor))
    write_json(folder / run_folder.RUN_FILE, description)
    write_card(folder, answerer, description)
    write_json(folder / "log.json", trainer.state.log_history)
    write_json(folder / run_folder.SCORES_FILE, scores)
    if settings.get("push_to_hub"):
        answerer.model.push_to_hub(
            args.hub_model_id or folder.resolve().name,
            private=args.hub_private_repo,
            token=args.hub_token,
            revision=args.hub_revision,
            include_knowledge=run.include_knowledge,
        )
    return scores


def train_folds(settings: dict[str, Any]) -> dict[str, Any] | None:
    """Train each fold that is not finished, and pool their test predictions."""
    root = Path(settings["output_dir"])
    if settings.get("push_to_hub") or not settings.get("score_test", True):
        raise InputError("--fold all scores every fold and publishes none. Push one fold's folder with `whyqa push`.")
    folders = [root / f"fold-{fold}" for fold in range(NUM_FOLDS)]
    for fold, folder in enumerate(folders):
        fold_settings = settings | {"fold": fold, "output_dir": str(folder)}
        if run_folder.finished_scores(folder) is None or settings.get("overwrite"):
            train_run(fold_settings)
        else:
            run_folder.require_same_settings(folder, fold_settings)
            logger.info("Fold %d is finished already", fold)
    if int(os.environ.get("RANK", 0)):
        return None
    lines = [line for f in folders for line in (f / "predictions-test.jsonl").read_text(encoding="utf-8").splitlines()]
    answers = [json.loads(line) for line in lines]
    by_fold = [(run_folder.finished_scores(folder) or {})["test"] for folder in folders]
    pooled = accuracy([answer["index"] for answer in answers], [answer["label"] for answer in answers])
    pooled["accuracy_without_knowledge"] = sum(f["accuracy_without_knowledge"] * f["n"] for f in by_fold) / len(answers)
    scores = {"test": pooled, "folds": [fold["accuracy"] for fold in by_fold]}
    write_json(root / run_folder.SCORES_FILE, scores)
    return scores


def train(settings: dict[str, Any]) -> dict[str, Any] | None:
    if isinstance(fold := settings.get("fold"), str) and fold != "all":
        raise InputError(f"fold must be a number from 0 to {NUM_FOLDS - 1} or all, found {fold!r}.")
    return train_folds(settings) if fold == "all" else train_run(settings)
