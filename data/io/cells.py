"""Rows, and a cell's value as text."""

import datetime
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from .errors import InputError

Row = Mapping[str, Any]  # cells, or whatever JSON, Parquet or a dataset holds
NumberedCells = tuple[int, list[str]]  # a row's number, as a spreadsheet shows it, and its cells


class ErrorCell(str):
    """Says which cell of a workbook has no value, and why. It is an error only in a column that is used."""


def one_line(text: str) -> str:
    return " ".join(text.split())


def cell_text(value: object) -> str:
    """A cell as it was typed: 7, not 7.0. Words such as NA and None stay text."""
    if type(value) is str:
        return value.replace("\0", "").strip()  # fixed-width exports pad with NUL
    if isinstance(value, ErrorCell):
        raise InputError(value)
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, float):
        # Spreadsheets keep 15 digits, so that 0.1 + 0.2 is 0.3.
        return (
            str(int(value)) if value.is_integer() else np.format_float_positional(value, 15, fractional=False, trim="-")
        )
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value).strip()
