"""Numbers as people write them, with a currency, a unit or a counted noun."""

import math
import re
from decimal import Decimal

from text_to_num import text2num

from .quantity import Quantity
from .units import Unit, read_currency, read_units

NUMBER_WORDS = frozenset(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion""".split()
)
_AMOUNT = re.compile(
    r"(?P<sign>[-+]|minus )?(?:(?P<currency>[A-Z]{0,2}[^\w\s.,+-]|[A-Z]{3}(?= )|USD|EUR|GBP|kr) ?)?(?P<late_sign>-)?"
    r"(?P<digits>[0-9]{1,3}(?:[ '’][0-9]{3})+(?:[.,][0-9]+)?(?![0-9])|\.?[0-9]+(?:[.,][0-9]+)*)"
    r"(?P<exponent>E[-+][0-9]{1,3})?(?P<rest>.*)"
)
_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_WORDED = re.compile(
    rf"(?:a (?=hundred|thousand|million))?(?P<words>(?:{_WORD})(?:(?:[- ]|,? and |, )(?:{_WORD}))*)(?P<rest> .*)?", re.I
)
_SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "bn": 10**9, "billion": 10**9}
_SCALE = re.compile(r"(k| thousand| million| ?bn| billion)\b")
_MONEY_SCALE = re.compile(r" ?(k|m|bn|thousand|million|billion)\b", re.I)
_NOUN = re.compile(r"(?: (?!(?:and|or|to|of)\b)[a-z]{2,}(?:-[a-z]+)?){1,3}")
_GROUPED = {
    mark: re.compile(rf"(0|[1-9]\d*|[1-9]\d{{0,2}}(?:(?:[{group}]\d\d)*|(?:[{group}]\d{{3}})*)[{group}]\d{{3}}|)"
                     rf"(?:[{mark}](\d+))?")
    for mark, group in ((".", ", '’"), (",", ". '’"))
}  # fmt: skip


def read_digits(digits: str, decimal_mark: str) -> Decimal | None:
    """None for 007, and where the marks do not fit."""
    match = _GROUPED[decimal_mark].fullmatch(digits)
    return Decimal(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0")) if match else None


def only_decimal_mark(text: str) -> str | None:
    """The mark that a number must be read with: a comma for 1,5, and neither for 1,500."""
    match = _AMOUNT.fullmatch(text)
    marks = [mark for mark in ".," if match and read_digits(match["digits"], mark) is not None]
    return marks[0] if len(marks) == 1 else None


def measured(number: float, unit: Unit | None) -> Quantity:
    if unit is None:
        return Quantity("number", number, number)
    return Quantity("number", number * unit.factor + unit.offset, number, unit.name)


def _with_unit(number: float, rest: str, nouns: bool) -> tuple[Quantity, ...]:
    name = rest[1:] if rest[:1] in (" ", "-") else rest
    # In a sentence, "12 in stock" is no length.
    if name and (nouns or name != "in") and (units := read_units(name)):
        return tuple(measured(number, unit) for unit in units)
    return (measured(number, None),) if not rest or (nouns and _NOUN.fullmatch(rest)) else ()


def _worded(text: str, nouns: bool) -> tuple[Quantity, ...]:
    match = _WORDED.fullmatch(text)
    if not match or (match["rest"] or "").istitle():  # Seven Stones is a name
        return ()
    try:
        number = text2num(match["words"].lower().replace(",", ""), "en")
    except ValueError:
        return ()
    return _with_unit(float(number), match["rest"] or "", nouns)


def read_amounts(text: str, decimal_mark: str, nouns: bool) -> tuple[Quantity, ...]:
    """`decimal_mark` settles 1,500 and 1.500. With `nouns`, the number may be followed by what it counts."""
    if text.startswith("(") and text.endswith(")") and not text[1:-1].isdigit():  # a loss, in accounts
        text = "-" + text[1:-1]
    if not (match := _AMOUNT.fullmatch(text)):
        return _worded(text, nouns)
    digits, rest = match["digits"], match["rest"]
    number = read_digits(digits, only_decimal_mark(text) or decimal_mark)
    currency = read_currency(match["currency"]) if match["currency"] else None
    is_phone = not (currency or rest) and (
        (match["sign"] == "+" and len(digits) > 7) or (digits.count(" ") > 1 and len(digits.split()[0]) == 3)
    )
    # A float keeps 15 digits: longer codes that differ would be equal.
    is_code = (digits.isdigit() and len(digits) > 13) or (match["late_sign"] and match["sign"])
    is_decade = rest == "s" and digits.endswith("0")
    if number is None or (match["currency"] and not currency) or is_phone or is_code or is_decade:
        return ()
    if scale := (_MONEY_SCALE if currency else _SCALE).match(rest):
        number, rest = number * _SCALES[scale[1].strip().lower()], rest[scale.end() :]
    value = float(number.scaleb(int((match["exponent"] or "E0")[1:])))
    if not math.isfinite(value):
        return ()
    if match["late_sign"] or match["sign"] in ("-", "minus "):
        value = -value
    if not currency:
        return _with_unit(value, rest, nouns)
    named = read_currency(rest.strip())
    is_rate = nouns and re.fullmatch(r"(?:/| a | per )[a-z]+| each", rest)
    return (measured(value, named or currency),) if named or is_rate or not rest else ()
