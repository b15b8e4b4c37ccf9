"""`whyqa train starter`: trains the adapter, and saves it beside the whole model that it makes."""

import logging
import shutil
import time
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from transformers import set_seed

from ...data.io.files import hash_values, write_json
from ...data.knowledge.sources import KnowledgeGraph
from ...data.retrieval.retriever import Retriever
from ...data.retrieval.retriever_files import public_name
from ...hub.encoders import load_tokenizer
from ...hub.processor import KnowledgeProcessor
from ...hub.starter import ADAPTER_FOLDER, StarterRecord, assemble, merged_model, save_record
from ...inference.answering import Answerer
from ...inference.metrics import accuracy_of
from ...modeling.base import KnowledgeOutput
from ...outputs import RunScores, Scores
from .. import run_folder
from ..beginning import first_model
from ..calibration import MAX_QUESTIONS, Supports
from ..run import training_arguments
from ..settings import RunSettings
from ..trainer import KnowledgeTrainer
from .rows import Sitting, hold_sitting, in_runs, lesson_rows, plan_sittings, workplace_names

logger = logging.getLogger(__name__)
_DEV_LESSONS, _SCORED_PER_WORKPLACE = 4_000, 100
_WITHOUT_FACTS_WEIGHT = 0.5
_LOWEST = -1e4  # stands for −∞, whose gradient is not a number


def reading_loss(output: KnowledgeOutput, labels: Tensor, **_: object) -> Tensor:
    """With m and o the log of Σ exp z over the meant readings and over the others, and the null reading at 0:

    loss = log(1 + e^m + e^o) − m + ½ log(1 + e^o), or log(1 + e^o) where no reading is meant.
    The last term is the same question with its facts removed, which leaves the other readings' scores as they are.
    """
    assert output.reading_scores is not None
    meant, others = output.reading_scores.clamp(min=_LOWEST).logsumexp(-1).unbind(-1)
    without_facts = nn.functional.softplus(others)
    with_facts = nn.functional.softplus(without_facts - meant)
    return torch.where(meant > _LOWEST / 2, with_facts + _WITHOUT_FACTS_WEIGHT * without_facts, without_facts).mean()


def _fit_adapter(run: RunSettings, processor: KnowledgeProcessor) -> int | None:
    """The number of lessons, in the main process."""
    args = training_arguments(run)
    set_seed(args.seed)
    lora = LoraConfig(
        r=run.lora_rank, lora_alpha=run.lora_rank, target_modules=r"encoder\.encoder\..*\.(query|key|value|dense)"
    )
    model = get_peft_model(first_model(run), lora)
    sittings = plan_sittings(run.lessons, held_out=False, seed=run.data_seed or 0)
    with args.main_process_first(desc="making lessons"):
        rows = lesson_rows(sittings, run.num_proc)
        dev = lesson_rows(plan_sittings(min(_DEV_LESSONS, run.lessons), held_out=True, seed=0), run.num_proc)
    # Every lesson has its own graph. This one only tells the trainer that there is knowledge.
    reading = processor.with_knowledge(KnowledgeGraph.from_triples([("lesson", "has", "graph")]))
    trainer = KnowledgeTrainer(
        model,
        args,
        train_dataset=in_runs(rows, args.seed),
        eval_dataset=dev,
        processing_class=reading.with_inputs(model.config.inputs),
        compute_loss_func=reading_loss,
        compute_metrics=None,
        **asdict(run.schedule),
    )
    if args.should_save:
        run_folder.start(run, hash_values(sittings))
    trainer.accelerator.wait_for_everyone()
    checkpoint = run_folder.last_checkpoint(run.folder, args.world_size)
    trainer.train(resume_from_checkpoint=str(checkpoint) if checkpoint else None)
    if not args.should_save:
        return None
    model.peft_config["default"].base_model_name_or_path = public_name(run.encoder)
    model.half().save_pretrained(str(run.folder / ADAPTER_FOLDER))
    write_json(run.folder / "log.json", trainer.state.log_history)
    return len(rows)


def _sit(answerer: Answerer, sittings: list[Sitting]) -> Supports:
    supports = Supports()
    for sitting in sittings:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            retriever, lessons = hold_sitting(sitting, Path(folder))
            rows = [one._asdict() | {"label": next(iter(one.right), None)} for one in lessons if len(one.right) < 2]
            supports.add(Answerer(answerer.model, answerer.processor.with_knowledge(retriever.sources)), rows)
    return supports


def _scores(supports: Supports, threshold: float | None) -> Scores:
    right, wrong, unfounded = (
        sum(threshold is not None and support >= threshold for support in own)
        for own in (supports.right, supports.wrong, supports.unfounded)
    )
    scores = Scores(**accuracy_of([True] * len(supports.right) + [False] * len(supports.wrong)))
    scores["supported"] = (right + wrong) / scores["n"]
    scores["accuracy_when_supported"] = right / (right + wrong) if right + wrong else None
    scores["unanswerable"] = len(supports.unfounded)
    scores["left_unsupported"] = 1 - unfounded / len(supports.unfounded) if supports.unfounded else None
    return scores


def train_starter(settings: RunSettings) -> RunScores | None:
    started = time.monotonic()
    retriever = Retriever().changed(None, None, settings.retrieval)
    processor = KnowledgeProcessor(load_tokenizer(settings.encoder), retriever, **asdict(settings.text))
    with run_folder.claimed(settings) as run:
        if (count := _fit_adapter(run, processor)) is None:
            return None
        adapter = run.folder / ADAPTER_FOLDER
        answerer = Answerer(merged_model(adapter, run.encoder, run.config), processor)
        size = min(_SCORED_PER_WORKPLACE, run.lessons)
        people = _sit(answerer, [Sitting("validation", 0, min(MAX_QUESTIONS, run.lessons))])
        made = _sit(answerer, [Sitting(name, 1, size) for name in workplace_names(held_out=True)])
        both = Supports(people.right + made.right, people.wrong + made.wrong, people.unfounded + made.unfounded)
        threshold = both.threshold(answerer.model.config)
        record = StarterRecord(
            encoder=public_name(run.encoder),
            config=run.config,
            retrieval=run.retrieval,
            support_threshold=threshold,
            lessons=count,
            people=_scores(people, threshold),
            made=_scores(made, threshold),
        )
        save_record(adapter, record)
        assemble(adapter, run.folder, run.encoder)
        shutil.copyfile(run.folder / "README.md", adapter / "README.md")
        scores = RunScores(
            validation=record["people"], train_questions=count, seconds=round(time.monotonic() - started)
        )
        write_json(run.folder / run_folder.SCORES_FILE, scores)
    return scores
