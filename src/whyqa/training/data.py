"""A training run's retriever and its splits, with their knowledge columns."""

import logging
from collections.abc import Iterator, Set
from dataclasses import asdict, dataclass

import numpy as np
from datasets import Dataset, concatenate_datasets

from ..data.features.builder import KnowledgeBuilder, hash_questions
from ..data.features.columns import prepared_schema, question_columns
from ..data.features.prepared import Origin, PreparedQuestions, origin_of
from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.io.files import hash_values
from ..data.knowledge.fact_questions import questions_from_facts
from ..data.loading import load_questions
from ..data.processor import Processor
from ..data.questions.record import QUESTION_SCHEMA, full_text
from ..data.questions.splits import cached_dataset, choose_split, question_rows, to_dataset
from ..data.retrieval.retriever import Retriever
from ..inference.evaluation import no_answers_error
from .settings import RunSettings

logger = logging.getLogger(__name__)
_HELD_OUT, _HELD_OUT_TO_COMPARE = 0.1, 0.25
_MADE_QUESTIONS, _MOST_UNANSWERABLE = 600, 200


@dataclass
class RunData:
    retriever: Retriever
    splits: dict[str, Dataset]  # train, validation and perhaps test
    origin: Origin
    unanswerable: list[Row]
    is_validation_made: bool  # from the facts

    @property
    def fingerprint(self) -> str:
        texts = {name: hash_questions(split) for name, split in self.splits.items()}
        return hash_values(self.retriever.fingerprint, texts)


def hold_out(questions: Dataset, seed: int, share: float) -> tuple[Dataset, Dataset]:
    """Training and dev questions. Repeats of a question stay on one side, or dev would be too easy."""
    texts = [full_text(row).casefold() for row in questions.select_columns(["context", "question"])]
    distinct = list(dict.fromkeys(texts))
    if len(distinct) < 2:
        raise InputError("Training needs at least two different questions, so that one can be held out.")
    order = np.random.default_rng(seed).permutation(len(distinct))
    held = {distinct[place] for place in order[: max(1, round(len(distinct) * share))]}
    is_held = np.array([text in held for text in texts])
    return questions.select(np.flatnonzero(~is_held)), questions.select(np.flatnonzero(is_held))


def _take_unanswerable(splits: dict[str, Dataset], name: str, run: RunSettings) -> list[Row]:
    """Move a split's rows with no answer out of it. They serve only to fit the threshold for `supported`."""
    is_blank = np.array([label is None for label in splits[name]["label"]])
    if is_blank.all():
        raise no_answers_error(f"The {name} split of {run.dataset}")
    if not is_blank.any():
        return []
    logger.warning("%d questions of the %s split have no answer, and are taken as unanswerable.", is_blank.sum(), name)
    blank, splits[name] = (splits[name].select(np.flatnonzero(kept)) for kept in (is_blank, ~is_blank))
    return list(question_rows(blank))


def _sample(questions: Dataset, count: int | None, seed: int) -> Dataset:
    if count is not None and count < 1:
        raise InputError(f"max_train_samples and max_eval_samples must be at least 1, found {count}.")
    if count is None or count >= len(questions):
        return questions
    return questions.select(np.sort(np.random.default_rng(seed).permutation(len(questions))[:count]))


def with_unlinked_copies(questions: Dataset, processor: Processor, share: float, seed: int) -> Dataset:
    """Add copies of some questions as if the facts that link them to their answers were missing.

    Where every answer is linked, a model would learn that any link beats none, and rely on facts that are beside the
    point. The copies teach it that such a link counts against a choice. They keep only the wrong choices that are
    linked: to tell the answer from other unlinked ones, a model would have to memorise it, and stop reading the facts.
    """
    if not 0 <= share <= 1:
        raise InputError(f"unlinked_share must be from 0 to 1, found {share}.")
    retriever, columns = processor.retriever, processor.columns
    if not retriever.sources or not (count := int(len(questions) * share)):
        return questions

    chosen = _sample(questions, count, seed).select_columns(QUESTION_SCHEMA.names)

    def unlinked() -> Iterator[Row]:
        for batch in chosen.with_format("arrow").iter(128):
            rows = batch.to_pylist()
            for row, by_choice in zip(rows, retriever.search(rows), strict=True):
                linking = by_choice[row["label"]].linking_facts()
                left = [found.without(linking) for found in by_choice]
                if rivals := [choice for choice, found in enumerate(left) if found.is_linked]:
                    kept = [row["label"], *rivals]
                    copy = row | {"choices": [row["choices"][choice] for choice in kept], "label": 0}
                    yield copy | question_columns([left[choice] for choice in kept], retriever.settings, columns)

    key = hash_values("linked rivals", retriever.fingerprint, sorted(columns), hash_questions(chosen))
    parts = questions, cached_dataset(key, unlinked(), prepared_schema(columns))
    return concatenate_datasets([part.select_columns([*QUESTION_SCHEMA.names, *sorted(columns)]) for part in parts])


def load_run_data(run: RunSettings, columns: Set[str]) -> RunData:
    """`columns` are the knowledge columns that the model needs."""
    seed, layout = run.data_seed or 0, asdict(run.columns)
    if run.dataset is None and not run.knowledge:
        raise InputError(
            "Nothing to train on. Name a recipe, or pass --knowledge FACTS and perhaps --dataset QUESTIONS."
        )
    fold = None if run.fold is None else int(run.fold)
    loaded = {} if run.dataset is None else load_questions(run.dataset, fold=fold, **layout)
    splits = dict(loaded)
    if run.eval_dataset:
        given = load_questions(run.eval_dataset, **layout)
        splits["validation"] = given[choose_split(given, None)]

    stored = loaded.retriever if isinstance(loaded, PreparedQuestions) else None
    retriever = (stored or Retriever()).changed(run.knowledge, run.phrases, run.retrieval)
    is_unchanged = stored and retriever.fingerprint == stored.fingerprint and not run.eval_dataset

    if run.dataset is None:
        made = questions_from_facts(retriever.sources, run.max_train_samples or _MADE_QUESTIONS, seed)
        splits["train"] = to_dataset(made)
    if "train" not in splits:
        raise InputError(f"{run.dataset} has no train split, only {', '.join(splits)}.")
    splits = {name: splits[name] for name in ("train", "validation", "test") if name in splits}
    if "test" in splits and (not run.score_test or None in splits["test"]["label"]):
        del splits["test"]
    unanswerable = [row for name in splits for row in _take_unanswerable(splits, name, run)]
    if "validation" not in splits:
        share = _HELD_OUT_TO_COMPARE if run.start_from else _HELD_OUT
        splits["train"], splits["validation"] = hold_out(splits["train"], seed, share)
    for name, split in splits.items():
        splits[name] = _sample(split, run.max_train_samples if name == "train" else run.max_eval_samples, seed)
    if not is_unchanged or not columns <= set(splits["train"].column_names):
        trained_on = {name: splits[name] for name in ("train", "validation")}
        splits |= KnowledgeBuilder(trained_on, retriever, run.num_proc, columns).build()
    is_made = run.dataset is None and not run.eval_dataset
    return RunData(retriever, splits, origin_of(run.dataset, fold, loaded), unanswerable[:_MOST_UNANSWERABLE], is_made)
