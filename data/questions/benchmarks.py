"""The benchmarks: where each comes from, and its splits. Files under `WHYQA_DATA` come before the Hub."""

import json
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..io.downloads import OPENBOOKQA, QAGNN_DATA, RemoteFile, download_dataset, local_data
from ..io.errors import InputError
from .drawing import lot
from .layouts import Columns
from .mctest import mctest_splits
from .pathquestion import path_splits
from .reader import QuestionReader
from .record import Question
from .simple_benchmark import simple_splits

_CSQA, _OBQA, _MEDQA = "tau/commonsense_qa", "allenai/openbookqa", "GBaker/MedQA-USMLE-4-options-hf"
_NUM_FOLDS = 5
IN_HOUSE_IDS = RemoteFile(
    "csqa/inhouse_split_qids.txt",
    f"{QAGNN_DATA}/csqa/inhouse_split_qids.txt",
    "bc24a08c60927c72510e2f046929178b6baf9f9b26b3ac103b63bcff8f4d1d6b",
)

Splits = dict[str, list[Question]]


@dataclass(frozen=True)
class Benchmark:
    """All that commands, cards and uploads know about a benchmark."""

    title: str
    credit: str
    hub_id: str | None
    read: Callable[[], Splits]
    folds: Sequence[Callable[[], Splits]] = ()
    train_size: int = 0  # as published, so that a card can say when a run had only part
    restricted_as: str | None = None  # the name to give before its text is uploaded
    is_unanswerable: bool = False  # its questions have no answers, rather than hidden ones


def _read(patterns: Mapping[str, str], hub_name: str, hub_config: str | None = None) -> Splits:
    files = {split: local_data(pattern) for split, pattern in patterns.items()}
    if all(files.values()):
        return {split: list(QuestionReader.from_file(found[0], Columns())) for split, found in files.items()}
    hub = download_dataset(hub_name, hub_config)
    return {split: list(QuestionReader.from_rows(hub[split], hub_name, Columns())) for split in patterns}


def _csqa_official() -> Splits:
    files = {"train": "train_rand_split", "validation": "dev_rand_split", "test": "test_rand_split_no_answers"}
    return _read({split: f"csqa/{name}.jsonl" for split, name in files.items()}, _CSQA)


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
        return _read(dict.fromkeys(files, OPENBOOKQA.local), _OBQA, "main")
    folder = zipfile.Path(archives[0], "OpenBookQA-V1-Sep2018/Data/Main/")
    rows = {split: (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines() for split, name in files.items()}
    return {
        split: list(QuestionReader.from_rows([json.loads(line) for line in lines], "OpenBookQA", Columns()))
        for split, lines in rows.items()
    }


def _medqa() -> Splits:
    patterns = {"train": "medqa/*train*.jsonl", "validation": "medqa/*dev.jsonl", "test": "medqa/*test.jsonl"}
    splits = _read(patterns, _MEDQA)
    for split, questions in splits.items():
        for place, question in enumerate(questions):
            question["id"] = f"{split}-{place:05}"
            # Some options end in a stray newline and quotation mark.
            question["choices"] = [choice.removesuffix('\n"').strip() for choice in question["choices"]]
    return splits


def _stories(part: str) -> list[Question]:
    files: list[Path] = local_data(f"storycloze/cloze_test_{part}__spring2016*.csv")
    if not files:
        raise InputError(
            "Story Cloze cannot be downloaded. Request the Spring 2016 validation and test sets at "
            "https://cs.rochester.edu/nlp/rocstories/, put the two CSV files, under their own names, in a folder "
            "called storycloze, and set WHYQA_DATA to the folder that holds it."
        )
    return list(QuestionReader.from_file(files[0], Columns()))


def _shuffled(stories: list[Question]) -> list[Question]:
    """In an order that no seed, platform or library version changes."""
    return sorted(stories, key=lambda story: lot(story["id"]))


def _with_inner_split(rest: list[Question], test: list[Question]) -> Splits:
    """Checkpoints are chosen on a tenth of the training stories, never on those that are scored."""
    return {"train": rest[len(rest) // 10 :], "validation": rest[: len(rest) // 10], "test": test}


def _storycloze_fold(fold: int) -> Splits:
    stories = _shuffled(_stories("val") + _stories("test"))
    rest = [story for place, story in enumerate(stories) if place % _NUM_FOLDS != fold]
    return _with_inner_split(rest, stories[fold::_NUM_FOLDS])


def _storycloze_official() -> Splits:
    return _with_inner_split(_shuffled(_stories("val")), _stories("test"))


_story_benchmark = partial(
    Benchmark, credit="Mostafazadeh et al. 2016", hub_id="LSDSem/story_cloze", restricted_as="storycloze"
)
_simple_benchmark = partial(Benchmark, credit="Bordes et al. 2015; Diefenbach et al. 2017; CC BY 3.0", hub_id=None)
_STORY_FOLDS = [partial(_storycloze_fold, fold) for fold in range(_NUM_FOLDS)]

BENCHMARKS = {
    "csqa": Benchmark(
        "CommonsenseQA, in-house split", "Talmor et al. 2019; split by Lin et al. 2019", _CSQA, _csqa, train_size=8_500
    ),
    "csqa-official": Benchmark("CommonsenseQA", "Talmor et al. 2019", _CSQA, _csqa_official, train_size=9_741),
    "obqa": Benchmark("OpenBookQA", "Mihaylov et al. 2018", _OBQA, _obqa, train_size=4_957),
    "medqa": Benchmark("MedQA-USMLE", "Jin et al. 2020", _MEDQA, _medqa, train_size=10_178),
    "storycloze": _story_benchmark("Story Cloze, one of five folds", read=_STORY_FOLDS[0], folds=_STORY_FOLDS),
    "storycloze-official": _story_benchmark("Story Cloze", read=_storycloze_official),
    "simplequestions": _simple_benchmark("SimpleQuestions, with four choices", read=simple_splits),
    "simplequestions-missing": _simple_benchmark(
        "SimpleQuestions, with the facts missing", read=partial(simple_splits, missing=True), is_unanswerable=True
    ),
    "pathquestion": Benchmark("PathQuestion, with four choices", "Zhou, Huang and Zhu 2018", None, path_splits),
    "mctest": Benchmark(
        "MCTest, MC500", "Richardson, Burges and Renshaw 2013", None, mctest_splits, restricted_as="mctest"
    ),
}


def find_benchmark(source: object) -> Benchmark | None:
    return BENCHMARKS.get(source) if isinstance(source, str) else None


def folds_of(source: object) -> Sequence[Callable[[], Splits]]:
    if not (benchmark := find_benchmark(source)) or not benchmark.folds:
        folded = " and ".join(name for name, other in BENCHMARKS.items() if other.folds)
        raise InputError(f"Only the dataset {folded} has folds.")
    return benchmark.folds


def read_fold(source: object, fold: int) -> Splits:
    folds = folds_of(source)
    if not 0 <= fold < len(folds):
        raise InputError(f"fold must be from 0 to {len(folds) - 1}, found {fold}.")
    return folds[fold]()
