"""Rows with named fields, from JSON, Parquet or a DataFrame."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .cells import Row, cell_text
from .errors import InputError
from .files import reading_text
from .header import find_column

MAX_LOADED_BYTES = 500 * 10**6  # workbooks and .json files, which are read whole
RECORD_SUFFIXES = (".json", ".jsonl", ".ndjson", ".parquet")


def _parse_json(text: str, path: Path, first_line: int) -> object:
    try:
        return json.loads(text, parse_float=str)  # 1.10 stays as it was typed
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, row {first_line + error.lineno - 1}: not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise InputError(f"{path}, row {first_line}: the JSON is nested too deeply.") from None


def file_records(path: Path) -> Iterator[tuple[int, object]]:
    if path.suffix.lower() == ".parquet":
        from pyarrow import ArrowInvalid, parquet

        try:
            batches = parquet.ParquetFile(path).iter_batches(1024)
            yield from enumerate((row for batch in batches for row in batch.to_pylist()), start=1)
        except ArrowInvalid as error:
            raise InputError(f"{path} is not a readable Parquet file: {error}") from None
        return
    with reading_text(path) as file:
        # `datasets` and pandas write JSON Lines under the name .json.
        is_one_list = re.match(r"\s*\[\s*\{", file.read(1000)) and path.stat().st_size <= MAX_LOADED_BYTES
        file.seek(0)
        text = file.read() if is_one_list or path.suffix.lower() == ".json" else ""
        if text and not re.match(r"\s*\{.*\}\s*\n\s*\{", text):
            content = _parse_json(text, path, 1)
            if isinstance(content, dict):
                lists = [v for v in content.values() if isinstance(v, list) and v and isinstance(v[0], dict | list)]
                content = lists[0] if len(lists) == 1 and not find_column(list(content), ["question"]) else [content]
            yield from enumerate(content if isinstance(content, list) else [content], start=1)
            return
        file.seek(0)
        for number, line in enumerate(file, start=1):
            if line.strip():
                yield number, _parse_json(line.rstrip(), path, number)


def record_cells(record: object, name: str = "") -> dict[str, str]:
    """A record as one row: a nested field is named after its path, and a list has an item on each line."""
    if isinstance(record, dict):
        parts = [record_cells(value, f"{name} {key}".strip()) for key, value in record.items()]
    elif isinstance(record, list):
        parts = [record_cells(item, name) for item in record or [None]]
    else:
        return {name: cell_text(record)}
    cells: dict[str, str] = {}
    for part in parts:
        for key, text in part.items():
            cells[key] = f"{cells[key]}\n{text}" if key in cells else text
    return cells


def is_frame(value: object) -> bool:
    """Whether it is a pandas DataFrame, found out without importing pandas."""
    return "pandas" in sys.modules and isinstance(value, sys.modules["pandas"].DataFrame)


def frame_rows(frame: Any) -> list[Row]:
    """With plain lists for arrays, and None for whatever is missing."""

    def plain(value: object) -> object:
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return value.tolist() if isinstance(value, np.ndarray) else value

    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    return [{str(name): plain(value) for name, value in row.items()} for row in rows]
