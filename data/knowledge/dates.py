"""Dates and clock times as people write them."""

import calendar
import datetime
import re

from dateutil.parser import parserinfo

from .quantity import EVERY_YEAR, LEAP_YEAR, Quantity, period

_NAMES = parserinfo()
MONTHS = frozenset(name.lower() for names in _NAMES.MONTHS for name in names)
_MONTH = rf"(?P<month>{'|'.join(sorted(MONTHS))})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>[12]\d{3})"
_WEEKDAY = re.compile(rf"^(?:{'|'.join(name for names in _NAMES.WEEKDAYS for name in names)}),? (?:the )?", re.I)
_EITHER_ORDER = re.compile(r"(\d\d?)([-/.])(\d\d?)\2([12]\d{3}|(?<!\.\d\.)\d\d)")  # 1.2.10 is a version
_ONE_ORDER = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_YEAR}([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        rf"{_DAY}(?:\.? | of |[-/]|){_MONTH}(?:(?:,? |[-/]|){_YEAR})?",
        rf"{_DAY}[- /]{_MONTH}[- /](?P<year>\d\d)",
        rf"{_MONTH}[- ](?:the )?{_DAY}(?:(?:, ?|[- ]){_YEAR})?",
        rf"{_MONTH}(?:,? | of |[-/]){_YEAR}",
        rf"{_YEAR}-(?P<month>\d\d)",
        rf"(?P<month>\d\d?)/{_YEAR}",
    )
]
_CLOCK = r"(?P<hour>\d\d?)(?:(?::|\.(?=\d\d ?[ap]))(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:\.\d+)?)?)?"
_TIME = re.compile(rf"{_CLOCK}(?: ?(?P<half>[ap])\.?m\.?| (?P<oclock>o['’]clock))?", re.I)
_DATE_AND_TIME = re.compile(r"(.{6,}?)(?:T|,? | at )(\d\d?:\d\d.*?)(?:Z|[-+]\d\d:\d\d)?")
NAMED_TIMES = {"noon": 720.0, "midday": 720.0, "midnight": 0.0}


def _date(year: str | None, month: str, day: str | None) -> tuple[Quantity, ...]:
    full_year = LEAP_YEAR if year is None else int(year)
    if full_year < 100:
        full_year += 2000 if full_year < 50 else 1900
    try:
        first = datetime.date(full_year, _NAMES.month(month) or int(month), int(day or 1))
    except ValueError:
        return ()
    days = 1 if day else calendar.monthrange(first.year, first.month)[1]
    return (period(first, days, "" if year else EVERY_YEAR),)


def only_day_first(text: str) -> bool | None:
    """Whether a date such as 17/03/2019 has its day first; None where it does not tell."""
    match = _EITHER_ORDER.match(text)
    if not match or len(read_dates(text, None)) != 1 or int(match[1]) == int(match[3]):
        return None
    return int(match[1]) > 12


def read_times(text: str) -> tuple[Quantity, ...]:
    """5:30 may be in the morning or the afternoon; 05:30 is in the morning."""
    if text.lower() in NAMED_TIMES:
        return (Quantity("time", NAMED_TIMES[text.lower()]),)
    match = _TIME.fullmatch(text)
    if not match or not (match["minute"] or match["half"] or match["oclock"]):
        return ()
    hour = int(match["hour"])
    if hour > (12 if match["half"] else 24):
        return ()
    if match["half"]:
        hours = [hour % 12 + 12 * (match["half"].lower() == "p")]
    else:
        hours = [hour, hour + 12] if 0 < hour < 12 and len(match["hour"]) == 1 else [hour]
    minutes = int(match["minute"] or 0) + int(match["second"] or 0) / 60
    return tuple(Quantity("time", 60 * hour + minutes) for hour in hours)


def read_dates(text: str, day_first: bool | None) -> tuple[Quantity, ...]:
    """Without `day_first`, 03/04/2027 has two readings."""
    text = _WEEKDAY.sub("", text)
    if match := _EITHER_ORDER.fullmatch(text):
        first, _, second, year = match.groups()
        readings = tuple(dict.fromkeys(_date(year, second, first) + _date(year, first, second)))
        return readings if day_first is None else readings[:1] if day_first else readings[-1:]
    for pattern in _ONE_ORDER:
        if match := pattern.fullmatch(text):
            return _date(match["year"], match["month"], match.groupdict().get("day"))
    if (match := _DATE_AND_TIME.fullmatch(text)) and (times := read_times(match[2])):
        dates = read_dates(match[1], day_first)
        return tuple(date._replace(amount=date.amount + times[0].amount / 1440, days=0) for date in dates)
    return ()
