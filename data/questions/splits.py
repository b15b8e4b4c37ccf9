"""Any benchmark, file, folder, Hub dataset or `datasets` object as splits of question records."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import datasets
import pyarrow as pa

from ..io.cells import Row
from ..io.downloads import download_dataset
from ..io.errors import InputError
from ..io.files import PathLike, cached_folder
from ..io.records import frame_rows, is_frame
from ..io.tables import TABLE_SUFFIXES
from .benchmarks import BENCHMARKS, find_benchmark, read_fold
from .layouts import Columns
from .reader import QuestionReader
from .record import QUESTION_SCHEMA, Question

_SPLIT_NAMES = {"train": "train|training", "validation": "validation|valid|val|dev", "test": "test"}
_ROWS_IN_MEMORY = 20_000

QuestionSource = PathLike | Iterable[Row] | Mapping[str, Iterable[Row]]


def to_dataset(questions: Iterable[Question]) -> datasets.Dataset:
    return datasets.Dataset(pa.Table.from_pylist(list(questions), QUESTION_SCHEMA))


def question_rows(questions: datasets.Dataset) -> Iterator[Row]:
    """Many times faster than iterating over the dataset."""
    for batch in questions.select_columns(QUESTION_SCHEMA.names).with_format("arrow").iter(1024):
        yield from batch.to_pylist()


def cached_dataset(key: str, rows: Iterable[Row], schema: pa.Schema) -> datasets.Dataset:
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


def _rows_reader(rows: datasets.Dataset | Iterable[Row], where: str, columns: Columns) -> QuestionReader:
    if not isinstance(rows, datasets.Dataset):
        return QuestionReader.from_rows(frame_rows(rows) if is_frame(rows) else list(rows), where, columns)
    dataset: datasets.Dataset = rows.with_format(None)
    is_ours = set(QUESTION_SCHEMA.names) <= set(dataset.column_names)
    is_class = any(isinstance(dataset.features.get(name), datasets.ClassLabel) for name in ("label", "answer"))
    if (is_ours or is_class) and not (columns.answer_format or columns.answer_column):
        columns = replace(columns, answer_format="from0")
    return QuestionReader.from_rows(dataset, where, columns)


def open_readers(source: QuestionSource, columns: Columns) -> dict[str, QuestionReader]:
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
    splits: Mapping[str, Any] = source if isinstance(source, Mapping) else {"train": source}
    return {split_name(name): _rows_reader(rows, f"{where} ({name})", columns) for name, rows in splits.items()}


def is_hub_name(source: object) -> bool:
    """`owner/name` or `owner/name:config`, where no such path exists."""
    return (
        isinstance(source, str)
        and bool(re.fullmatch(r"\w[\w.-]*/[\w.-]+(:[\w.-]+)?", source))
        and not source.lower().endswith(TABLE_SUFFIXES)
        and not os.path.exists(source)
    )


def read_splits(source: QuestionSource, fold: int | None, columns: Columns) -> datasets.DatasetDict:
    if fold is not None:
        splits = read_fold(source, fold)
    elif benchmark := find_benchmark(source):
        splits = benchmark.read()
    else:
        readers = open_readers(source, columns)
        return datasets.DatasetDict({name: _reader_dataset(reader) for name, reader in readers.items()})
    return datasets.DatasetDict({name: to_dataset(rows) for name, rows in splits.items()})
