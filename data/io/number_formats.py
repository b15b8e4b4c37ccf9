"""A workbook's number as its cell shows it: 5%, 007, 1.10, $5.50."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from .cells import cell_text, one_line

_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<plain>.)'
)
_DIGITS = "0#?"
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=1024)
def _sections(number_format: str) -> list[tuple[str, tuple[str, ...]]]:
    """For positive, negative and zero: the code, in which each piece of literal text is a NUL, and those pieces."""
    sections: list[tuple[str, tuple[str, ...]]] = [("", ())]
    for part in _PART.finditer(re.sub("(?i)general", "G", number_format)):
        code, texts = sections[-1]
        if part["plain"] == ";":
            sections.append(("", ()))
        elif part.lastgroup:
            text = part[part.lastgroup]
            sections[-1] = (code + text, texts) if part["plain"] else (code + "\0", (*texts, text))
    return sections


def _digits(value: float, code: str) -> str:
    """`code` runs from the first placeholder for a digit to the last."""
    if "/" in code and "?" in code:
        fraction = Fraction(value).limit_denominator(999)
        return (
            " ".join(map(str, filter(None, divmod(fraction, 1) if re.match(r"[0#?]+[ \0]", code) else [fraction])))
            or "0"
        )
    before, _, after = code.upper().partition("E")[0].partition(".")
    places = sum(map(after.count, _DIGITS))
    if "E" in code.upper():
        return f"{value:.{places}E}"
    rounded = _WIDE.quantize(Decimal(f"{value:.15g}"), Decimal(1).scaleb(-places))
    whole_digits, _, decimals = f"{rounded:f}".partition(".")
    whole_digits = f"{int(whole_digits):,}" if "," in before else whole_digits.zfill(before.count("0"))
    if before.strip(_DIGITS + ","):  # a mask, such as 000-0000
        left, filled = list(whole_digits), ""
        for mark in reversed(before):
            filled = (mark if mark not in _DIGITS else left.pop() if left else "") + filled
        whole_digits = "".join(left) + filled
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole_digits}.{decimals}" if decimals else whole_digits


def _shown_number(value: float, number_format: str) -> str:
    sections = _sections(number_format)
    if re.search(r"\[[<>=]", number_format):  # conditions, as in phone numbers: the last section is the general one
        sections = sections[-1:]
    # A negative number's own section may show it only by colour or brackets, and zero's as a dash.
    code, texts = sections[0]
    if not (span := re.search(r"[0#?](?:.*[0#?])?,*|G", code)):
        return cell_text(value)
    digits = span[0].rstrip(",")
    size = abs(value) * 100 ** code.count("%") / 1000 ** (len(span[0]) - len(digits))
    text = code[: span.start()] + (cell_text(size) if digits == "G" else _digits(size, digits)) + code[span.end() :]
    pieces = iter(texts)
    return "-" * (value < 0) + one_line(re.sub("\0", lambda _: next(pieces), text))


def shown(value: object, number_format: str) -> str:
    """Dates are written year first, since a workbook's own order depends on who opens it."""
    if isinstance(value, float | int) and not isinstance(value, bool) and number_format != "General":
        return _shown_number(value, number_format) if math.isfinite(value) else cell_text(value)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in number_format.lower())
    if isinstance(value, datetime.datetime | datetime.time):
        code = _sections(number_format)[0][0].lower()
        if isinstance(value, datetime.datetime) and ("d" in code) != ("y" in code):
            return f"{value.day} {value:%B}" if "d" in code else f"{value:%B %Y}" if "m" in code else str(value.year)
        text = cell_text(value)
        return text.removesuffix(":00") if "s" not in code else text
    return cell_text(value)
