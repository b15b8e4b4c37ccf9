"""`load_questions`: any benchmark, file, folder, Hub dataset or `datasets` object as question records."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import datasets
import pyarrow as pa

from .benchmarks import BENCHMARKS, download_dataset, read_benchmark
from .builder import KnowledgeBuilder
from .errors import InputError
from .files import cached_folder
from .layouts import Columns
from .prepared import Origin, PreparedQuestions, find_prepared
from .question_reader import QuestionReader
from .questions import QUESTION_SCHEMA
from .retriever import Retriever
from .tables import TABLE_SUFFIXES

_SPLIT_NAMES = {"train": "train|training", "validation": "validation|valid|val|dev", "test": "test"}
_ROWS_IN_MEMORY = 20_000


def to_dataset(questions: Iterable[dict[str, Any]]) -> datasets.Dataset:
    return datasets.Dataset(pa.Table.from_pylist(list(questions), QUESTION_SCHEMA))


def cached_dataset(key: str, rows: Iterable[dict[str, Any]], schema: pa.Schema) -> datasets.Dataset:
    """A mapped dataset, for which `rows` are read only if the cache lacks `key`."""

    def fill(folder: Path) -> None:
        remaining = iter(rows)
        with pa.ipc.new_stream(str(folder / "rows.arrow"), schema) as writer:
            while batch := list(islice(remaining, 256)):
                writer.write_table(pa.Table.from_pylist(batch, schema))

    return datasets.Dataset.from_file(str(cached_folder("questions", key, fill) / "rows.arrow"))


def _reader_dataset(reader: QuestionReader) -> datasets.Dataset:
    """Large tables go through the cache, so that memory does not grow with them."""
    is_small = reader.count <= _ROWS_IN_MEMORY
    return to_dataset(reader) if is_small else cached_dataset(reader.fingerprint, reader, QUESTION_SCHEMA)


def split_name(name: str) -> str:
    """`dev`, `val` and `valid` all mean `validation`."""
    return next((split for split, names in _SPLIT_NAMES.items() if re.fullmatch(names, name.lower())), name)


def choose_split(splits: Collection[str], wanted: str | None) -> str:
    """The split that was asked for; otherwise the dev split, so that no one tunes on test by accident."""
    if wanted is None:
        return next(name for name in ("validation", "test", *splits) if name in splits)
    if split_name(wanted) not in splits:
        raise InputError(f"There is no split {wanted!r}. Expected one of {', '.join(splits)}.")
    return split_name(wanted)


def _split_files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in TABLE_SUFFIXES):
        for split in {split_name(word) for word in re.findall("[a-zA-Z]+", path.stem)} & set(_SPLIT_NAMES):
            if files.setdefault(split, path) != path:
                raise InputError(f"Both {files[split]} and {path} could be the {split} split. Move one away.")
    if not files:
        raise InputError(f"{folder} has no question file with train, dev or test in its name. Name the file itself.")
    return files


def _rows_reader(rows: Any, where: str, columns: Columns) -> QuestionReader:
    if isinstance(rows, datasets.Dataset):
        rows = rows.with_format(None)
        is_ours = set(QUESTION_SCHEMA.names) <= set(rows.column_names)
        is_class = any(isinstance(rows.features.get(name), datasets.ClassLabel) for name in ("label", "answer"))
        if (is_ours or is_class) and not (columns.answer_format or columns.answer_column):
            columns = replace(columns, answer_format="from0")
    return QuestionReader.from_rows(rows if isinstance(rows, datasets.Dataset) else list(rows), where, columns)


def open_readers(source: Any, columns: Columns) -> dict[str, QuestionReader]:
    """A checked reader for each split of a user's questions. A single table is the split `train`."""
    where = "The dataset"
    if isinstance(source, str | os.PathLike):
        path, where = Path(source), str(source)
        if path.is_file():
            return {"train": QuestionReader.from_file(path, columns)}
        if (path / "dataset_dict.json").is_file() or (path / "dataset_info.json").is_file():
            source = datasets.load_from_disk(where)
        elif path.is_dir():
            return {split: QuestionReader.from_file(file, columns) for split, file in _split_files(path).items()}
        elif is_hub_name(source):
            source = download_dataset(*where.split(":", 1))
        else:
            known = ", ".join(BENCHMARKS)
            raise InputError(
                f"No questions at {source}. Expected a file, a Hub dataset (owner/name) or one of {known}."
            )
    splits = source if isinstance(source, Mapping) else {"train": source}
    return {split_name(name): _rows_reader(rows, f"{where} ({name})", columns) for name, rows in splits.items()}


def is_hub_name(source: Any) -> bool:
    """`owner/name` or `owner/name:config`, where no such path exists."""
    return (
        isinstance(source, str)
        and bool(re.fullmatch(r"\w[\w.-]*/[\w.-]+(:[\w.-]+)?", source))
        and not source.lower().endswith(TABLE_SUFFIXES)
        and not os.path.exists(source)
    )


def _prepared_folder(source: Any) -> Path | None:
    """The folder of a dataset that `whyqa prepare` made, here or on the Hub; None for any other source."""
    if is_benchmark(source) or not isinstance(source, str | os.PathLike):
        return None
    return find_prepared(source, on_hub=is_hub_name(source) and ":" not in str(source))


def is_benchmark(source: Any) -> bool:
    return isinstance(source, str) and source in BENCHMARKS


def origin_of(source: Any, fold: int | None, splits: Any) -> Origin:
    if isinstance(splits, PreparedQuestions):
        return splits.origin
    return Origin(source, fold) if is_benchmark(source) else Origin()


def load_questions(
    source: Any,
    knowledge: Any = None,
    *,
    split: str | None = None,
    fold: int | None = None,
    num_proc: int | None = None,
    **columns: Any,
) -> Any:
    """A `DatasetDict` of question records, or one `Dataset` if `split` is given.

    `knowledge` adds the knowledge columns: pass the processor that will read them, or sources, which are searched with
    the default settings. `columns` are the fields of `Columns`, for tables whose layout is not recognised.
    """
    if fold is not None and source != "storycloze":
        raise InputError("Only the dataset storycloze has folds.")
    if is_benchmark(source):
        splits = datasets.DatasetDict({name: to_dataset(rows) for name, rows in read_benchmark(source, fold).items()})
    elif folder := _prepared_folder(source):
        splits = PreparedQuestions.load(folder)
    else:
        readers = open_readers(source, Columns(**columns))
        splits = datasets.DatasetDict({name: _reader_dataset(reader) for name, reader in readers.items()})
    origin = origin_of(source, fold, splits)
    if split is not None:
        split = choose_split(splits, split)
        splits = {split: splits[split]}
    if knowledge is not None:
        retriever = getattr(knowledge, "retriever", knowledge)
        retriever = retriever if isinstance(retriever, Retriever) else Retriever(knowledge)
        splits = PreparedQuestions(KnowledgeBuilder(splits, retriever, num_proc).build(), retriever, origin)
    return splits if split is None else splits[split]
