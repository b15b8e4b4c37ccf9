"""A number, date or time, and how two of them compare."""

import datetime
import math
from typing import Literal, NamedTuple

from .units import same_unit

EVERY_YEAR = "every year"  # the unit of a day and month with no year
LEAP_YEAR = 2000  # such dates are put in it, so that 29 February is one


class Quantity(NamedTuple):
    kind: Literal["number", "date", "time"]
    amount: float  # in the base unit; a date's ordinal; minutes since midnight
    written: float = 0.0  # a number before its unit was converted
    unit: str = ""  # a currency, "%" or a dimension; nothing for a counted noun
    days: int = 0  # how many a date covers; 0 for a moment


def period(first: datetime.date, days: int = 1, unit: str = "") -> Quantity:
    return Quantity("date", float(first.toordinal()), unit=unit, days=days)


def _order(first: float, second: float) -> int:
    # Converting a unit leaves an error in the last digits.
    return 0 if math.isclose(first, second, rel_tol=1e-14) else -1 if first < second else 1


def _as_date(value: Quantity, yearly: bool) -> Quantity | None:
    if value.kind == "number" and not (yearly or value.unit) and value.amount % 1 == 0 and 1000 <= value.amount < 3000:
        first = datetime.date(int(value.amount), 1, 1)
        return period(first, (first.replace(year=first.year + 1) - first).days)
    if value.kind != "date" or (yearly and value.days > 1):
        return None
    return period(datetime.date.fromordinal(int(value.amount)).replace(year=LEAP_YEAR)) if yearly else value


def compare(cell: Quantity, other: Quantity) -> int | None:
    """-1, 0 or 1 as `cell` is below, equal to or above `other`; None where they measure different things.

    A year or a month equals any date inside it.
    """
    if "date" in (cell.kind, other.kind):
        yearly = EVERY_YEAR in (cell.unit, other.unit)
        first, second = _as_date(cell, yearly), _as_date(other, yearly)
        if first is None or second is None:
            return None
        if any(a.amount <= b.amount < a.amount + a.days for a, b in ((first, second), (second, first))):
            return 0
        return _order(first.amount, second.amount)
    if cell.kind != other.kind:
        return None
    if cell.kind == "number" and not (cell.unit and other.unit):
        return _order(cell.written, other.written)
    return _order(cell.amount, other.amount) if same_unit(cell.unit, other.unit) else None
