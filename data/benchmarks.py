"""The four benchmarks: where each comes from, and its splits. Files under `WHYQA_DATA` come before the Hub."""

import json
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import xxhash

from .errors import InputError
from .files import RemoteFile, local_data
from .layouts import Columns
from .question_reader import QuestionReader
from .remote import OPENBOOKQA, QAGNN_DATA

NUM_FOLDS = 5
IN_HOUSE_IDS = RemoteFile(
    "csqa/inhouse_split_qids.txt",
    f"{QAGNN_DATA}/csqa/inhouse_split_qids.txt",
    "bc24a08c60927c72510e2f046929178b6baf9f9b26b3ac103b63bcff8f4d1d6b",
)

Splits = dict[str, list[dict[str, Any]]]


def download_dataset(name: str, config: str | None = None) -> Any:
    """A Hub dataset, by split."""
    import datasets

    try:
        return datasets.load_dataset(name, config)
    except Exception as error:  # the client's network errors share no base class with its others
        raise InputError(f"Could not load the dataset {name} from the Hub: {error}") from None


def _read(patterns: Mapping[str, str], hub_name: str, hub_config: str | None = None) -> Splits:
    files = {split: local_data(pattern) for split, pattern in patterns.items()}
    if all(files.values()):
        return {split: list(QuestionReader.from_file(found[0], Columns())) for split, found in files.items()}
    hub = download_dataset(hub_name, hub_config)
    return {split: list(QuestionReader.from_rows(hub[split], hub_name, Columns())) for split in patterns}


def _csqa_official() -> Splits:
    files = {"train": "train_rand_split", "validation": "dev_rand_split", "test": "test_rand_split_no_answers"}
    return _read({split: f"csqa/{name}.jsonl" for split, name in files.items()}, "tau/commonsense_qa")


def _csqa() -> Splits:
    """The in-house split (Lin et al. 2019), whose test set is part of the official training set."""
    official = _csqa_official()
    in_house = set(IN_HOUSE_IDS.fetch().read_text(encoding="utf-8").split())
    return {
        "train": [question for question in official["train"] if question["id"] in in_house],
        "validation": official["validation"],
        "test": [question for question in official["train"] if question["id"] not in in_house],
    }


def _obqa() -> Splits:
    files = {"train": "train", "validation": "dev", "test": "test"}
    if not (archives := local_data(OPENBOOKQA.local)):
        return _read(dict.fromkeys(files, OPENBOOKQA.local), "allenai/openbookqa", "main")
    folder = zipfile.Path(archives[0], "OpenBookQA-V1-Sep2018/Data/Main/")
    rows = {split: (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines() for split, name in files.items()}
    return {
        split: list(QuestionReader.from_rows([json.loads(line) for line in lines], "OpenBookQA", Columns()))
        for split, lines in rows.items()
    }


def _medqa() -> Splits:
    patterns = {"train": "medqa/*train*.jsonl", "validation": "medqa/*dev.jsonl", "test": "medqa/*test.jsonl"}
    splits = _read(patterns, "GBaker/MedQA-USMLE-4-options-hf")
    for split, questions in splits.items():
        for place, question in enumerate(questions):
            question["id"] = f"{split}-{place:05}"
            # Some options end in a stray newline and quotation mark.
            question["choices"] = [choice.removesuffix('\n"').strip() for choice in question["choices"]]
    return splits


def _stories(part: str) -> list[dict[str, Any]]:
    files: list[Path] = local_data(f"storycloze/cloze_test_{part}__spring2016*.csv")
    if not files:
        raise InputError(
            "Story Cloze cannot be downloaded. Request the Spring 2016 validation and test sets at "
            "https://cs.rochester.edu/nlp/rocstories/, put the two CSV files, under their own names, in a folder "
            "called storycloze, and set WHYQA_DATA to the folder that holds it."
        )
    return list(QuestionReader.from_file(files[0], Columns()))


def _shuffled(stories: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In an order that no seed, platform or library version changes."""
    return sorted(stories, key=lambda story: xxhash.xxh3_64_intdigest(story["id"].encode()))


def _with_inner_split(rest: list[dict[str, Any]], test: list[dict[str, Any]]) -> Splits:
    """Checkpoints are chosen on a tenth of the training stories, never on those that are scored."""
    return {"train": rest[len(rest) // 10 :], "validation": rest[: len(rest) // 10], "test": test}


def _storycloze_fold(fold: int) -> Splits:
    stories = _shuffled(_stories("val") + _stories("test"))
    rest = [story for place, story in enumerate(stories) if place % NUM_FOLDS != fold]
    return _with_inner_split(rest, stories[fold::NUM_FOLDS])


BENCHMARKS: dict[str, Callable[[], Splits]] = {
    "csqa": _csqa,
    "csqa-official": _csqa_official,
    "obqa": _obqa,
    "medqa": _medqa,
    "storycloze": lambda: _storycloze_fold(0),
    "storycloze-official": lambda: _with_inner_split(_shuffled(_stories("val")), _stories("test")),
}


def read_benchmark(name: str, fold: int | None = None) -> Splits:
    if fold is None:
        return BENCHMARKS[name]()
    if not 0 <= fold < NUM_FOLDS:
        raise InputError(f"fold must be from 0 to {NUM_FOLDS - 1}, found {fold}.")
    return _storycloze_fold(fold)
