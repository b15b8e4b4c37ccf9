"""One training run, from settings to a complete model folder."""

import json
import logging
import os
import time
from dataclasses import asdict
from itertools import chain
from typing import Any, NamedTuple

import torch
from transformers import TrainingArguments, set_seed

from ..data.features.inputs import columns_for
from ..data.io.errors import InputError
from ..data.io.files import read_json, write_json
from ..data.io.replacing import require_own_file
from ..data.io.uploads import require_visibility
from ..data.questions.benchmarks import folds_of
from ..data.questions.splits import question_rows
from ..data.retrieval.retriever_files import public_name
from ..data.retrieval.sharing import withheld_sources
from ..hub.encoders import load_tokenizer
from ..hub.model_card import model_identity, write_card
from ..hub.processor import KnowledgeProcessor
from ..hub.saved_folder import push
from ..hub.saved_model import RUN_FILE
from ..inference.answering import Answerer
from ..inference.evaluation import evaluate_answers
from ..inference.hardware import cpu_has_bfloat16
from ..inference.metrics import accuracy
from ..inference.support import NO_THRESHOLD
from ..modeling.models import MODELS
from ..outputs import RunDescription, RunScores, Scores
from . import run_folder
from .beginning import Incumbent, first_model, origin_of_weights
from .calibration import Supports
from .data import RunData, load_run_data, with_unlinked_copies
from .settings import RunSettings
from .trainer import KnowledgeTrainer

logger = logging.getLogger(__name__)


def training_arguments(run: RunSettings) -> TrainingArguments:
    # Without use_cpu, CPU processes would each train alone.
    has_accelerator = torch.accelerator.is_available()
    chosen = {"use_cpu": not has_accelerator, "dataloader_pin_memory": has_accelerator, **run.arguments}
    chosen.setdefault("load_best_model_at_end", "no" not in (chosen["eval_strategy"], chosen["save_strategy"]))
    if chosen.get("bf16") == "auto":
        chosen["bf16"] = chosen["use_cpu"] and cpu_has_bfloat16()
    # The run is published once, when it is finished and has its card.
    args = TrainingArguments(**chosen | {"push_to_hub": False})
    if (launched := int(os.environ.get("WORLD_SIZE", 1))) != args.world_size:
        raise InputError(
            f"The launcher started {launched} processes, but training sees {args.world_size}, so each would train "
            "alone. docs/scale.md has the commands for several processes."
        )
    return args


class Fitted(NamedTuple):
    answerer: Answerer
    data: RunData
    trainer: KnowledgeTrainer
    is_unchanged: bool  # from the model that it started from


def fit(run: RunSettings) -> Fitted | None:
    """Train, or resume, and save the model in a claimed folder. All but the main process return None."""
    folder = run.folder
    try:
        args = training_arguments(run)
    except ValueError as error:
        raise InputError(str(error)) from None
    set_seed(args.seed)
    model = first_model(run)
    with args.main_process_first(desc="preparing knowledge"):
        data = load_run_data(run, columns_for(model.config.inputs))
    tokenizer = load_tokenizer(origin_of_weights(run))
    processor = KnowledgeProcessor(tokenizer, data.retriever, inputs=model.config.inputs, **asdict(run.text))
    processor.require_readable(row for split in data.splits.values() for row in question_rows(split))
    if run.push_to_hub:
        withheld_sources(data.retriever, run.include_knowledge)  # refuses a wrong name now, not after training
    trainer = KnowledgeTrainer(
        model,
        args,
        train_dataset=with_unlinked_copies(data.splits["train"], processor, run.unlinked_share, args.seed),
        eval_dataset=data.splits["validation"],
        processing_class=processor,
        **asdict(run.schedule),
    )
    trainer.accelerator.wait_for_everyone()
    if args.should_save:
        run_folder.start(run, data.fingerprint)
    trainer.accelerator.wait_for_everyone()
    checkpoint = args.resume_from_checkpoint or run_folder.last_checkpoint(folder, args.world_size)
    if checkpoint:
        logger.info("Resuming from %s", checkpoint)
    # Templates would only teach a trained model their own wording.
    is_unchanged = bool(run.start_from) and run.dataset is None
    if not is_unchanged:
        incumbent = Incumbent(trainer) if run.start_from else None
        trainer.train(resume_from_checkpoint=str(checkpoint) if checkpoint else None)
        is_unchanged = incumbent is not None and incumbent.defend()
    trainer.save_model()
    if not args.should_save:
        return None
    # To be scored as saved, through the path that users call.
    saved = MODELS[run.model].from_pretrained(folder).to(args.device)
    return Fitted(Answerer(saved, processor, args.per_device_eval_batch_size), data, trainer, is_unchanged)


def _fit_and_score(run: RunSettings) -> RunScores | None:
    started = time.monotonic()
    if (fitted := fit(run)) is None:
        return None
    answerer, data, trainer, is_unchanged = fitted
    folder, config = run.folder, answerer.model.config
    if not is_unchanged:
        # Questions that repeat the facts' own words cannot show that the flag holds for anyone else's.
        rows = [] if data.is_validation_made else chain(data.unanswerable, question_rows(data.splits["validation"]))
        config.support_threshold = Supports().add(answerer, rows).threshold(config)
        config.save_pretrained(folder)

    def score(split: str) -> Scores:
        scores, answers = evaluate_answers(answerer, data.splits[split])
        run_folder.write_predictions(folder / f"predictions-{split}.jsonl", answers)
        return scores

    scores = RunScores(validation=score("validation"))
    if data.is_validation_made:
        scores["validation"]["made_from_facts"] = True
    if "test" in data.splits:
        scores["test"] = score("test")
    scores["train_questions"] = 0 if is_unchanged and run.dataset is None else len(data.splits["train"])
    scores["seconds"] = round(time.monotonic() - started)
    if config.support_threshold is None and data.retriever.sources:
        scores["validation"]["support_note"] = NO_THRESHOLD
    if run.start_from:
        scores["started_from"], scores["unchanged"] = public_name(run.start_from), is_unchanged
    description = RunDescription(
        encoder=public_name(run.start_from or run.encoder),
        benchmark=data.origin.benchmark,
        fold=data.origin.fold,
        scores=scores,
        identity=model_identity(folder, answerer.processor),
    )
    write_json(folder / RUN_FILE, description)
    write_card(folder, answerer.model, answerer.processor, description)
    write_json(folder / "log.json", trainer.state.log_history)
    write_json(folder / run_folder.SCORES_FILE, scores)
    return scores


def train_run(run: RunSettings) -> RunScores | None:
    """Train, score, write the card and perhaps publish. The main process returns the scores."""
    hub: dict[str, Any] = {name: run.arguments.get(f"hub_{name}") for name in ("token", "revision")}
    hub["private"] = run.arguments.get("hub_private_repo")
    repo_id = str(run.arguments.get("hub_model_id") or run.folder.resolve().name)
    if run.push_to_hub:
        require_visibility(repo_id, "model", hub["private"], hub["token"])
    with run_folder.claimed(run) as working:
        scores = _fit_and_score(working)
    if scores and run.push_to_hub:
        push(run.folder, repo_id, run.include_knowledge, **hub)
    return scores


def train_folds(run: RunSettings) -> RunScores | None:
    """Train each fold that is not finished, and pool their test predictions."""
    if run.push_to_hub or not run.score_test:
        raise InputError("--fold all scores every fold and publishes none. Push one fold's folder with `whyqa push`.")
    folders = [run.folder / f"fold-{fold}" for fold in range(len(folds_of(run.dataset)))]
    require_own_file(run.folder / run_folder.SCORES_FILE, lambda start: '"folds": [' in start)
    for fold, folder in enumerate(folders):
        fold_settings = run.changed(fold=fold, output_dir=str(folder))
        if not (folder / run_folder.SCORES_FILE).is_file() or run.overwrite:
            train_run(fold_settings)
        else:
            run_folder.require_same_settings(fold_settings)
            logger.info("Fold %d is finished already", fold)
    if int(os.environ.get("RANK", 0)):
        return None
    lines = [line for f in folders for line in (f / "predictions-test.jsonl").read_text(encoding="utf-8").splitlines()]
    answers = [json.loads(line) for line in lines]
    by_fold = [read_json(folder / run_folder.SCORES_FILE, "test")["test"] for folder in folders]
    pooled = Scores(**accuracy([answer["index"] for answer in answers], [answer["label"] for answer in answers]))
    pooled["accuracy_without_knowledge"] = sum(f["accuracy_without_knowledge"] * f["n"] for f in by_fold) / len(answers)
    scores = RunScores(test=pooled, folds=[fold["accuracy"] for fold in by_fold])
    write_json(run.folder / run_folder.SCORES_FILE, scores)
    return scores


def train(run: RunSettings) -> RunScores | None:
    return train_folds(run) if run.fold == "all" else train_run(run)
