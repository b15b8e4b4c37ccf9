"""Units of measure and currencies, by the names that people write."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple


class Unit(NamedTuple):
    name: str  # a currency, "%" or a dimension
    factor: float = 1.0
    offset: float = 0.0
    is_money: bool = False


# Pint also reads "cats" as hundredths of an atmosphere and "pins" as picoinches, so only everyday units count.
_EVERYDAY = frozenset(
    """microgram milligram gram kilogram metric_ton ounce pound stone nanometer micrometer millimeter centimeter meter
    kilometer inch foot yard mile hectare acre microliter milliliter centiliter deciliter liter gallon fluid_ounce
    cubic_centimeter millisecond second minute hour day week month year mile_per_hour kilometer_per_hour knot milliwatt
    watt kilowatt megawatt gigawatt horsepower watt_hour kilowatt_hour megawatt_hour kilojoule calorie kilocalorie
    millivolt volt kilovolt milliampere ampere milliampere_hour hertz kilohertz megahertz gigahertz byte kilobyte
    megabyte gigabyte terabyte kibibyte mebibyte gibibyte degree_Celsius degree_Fahrenheit bar kilopascal
    pound_force_per_square_inch millimole mole""".split()
)
_SPELLINGS = {
    "sqm": "m**2", "sqft": "ft**2", "kilo": "kg", "kilos": "kg", "mcg": "microgram", "kmh": "kph", "kb": "kB",
    "mb": "MB", "gb": "GB", "tb": "TB", "kw": "kW", "kwh": "kWh", "°c": "degC", "°f": "degF", "degrees c": "degC",
    "degrees f": "degF", "degrees celsius": "degC", "degrees fahrenheit": "degF", "fl oz": "floz", "wk": "week",
    "wks": "week",
}  # fmt: skip
_LETTERS = frozenset("mgtlLhsVW")  # any other single letter is more often part of a code, as in 3D or 12A
_CURRENCY_NAMES = {
    "£": "GBP", "€": "EUR", "₹": "INR", "₩": "KRW", "us$": "USD", "a$": "AUD", "au$": "AUD", "c$": "CAD", "ca$": "CAD",
    "nz$": "NZD", "hk$": "HKD", "s$": "SGD", "r$": "BRL", "dollar": "$", "us dollar": "USD", "euro": "EUR",
    "pound": "GBP", "pounds sterling": "GBP", "yen": "JPY", "yuan": "CNY", "rupee": "INR", "kr": "kr", "zł": "PLN",
    "usd": "USD", "eur": "EUR", "gbp": "GBP",
}  # fmt: skip
_SHARED_SIGNS = {
    "$": {"USD", "CAD", "AUD", "NZD", "HKD", "SGD", "MXN"},
    "¥": {"JPY", "CNY"},
    "kr": {"SEK", "NOK", "DKK", "ISK"},
}
_UNIT = re.compile(r"(?:(?P<power>square|sq|cubic|cu)\.? )?(?P<name>°?[^\W\d_]+)(?:\^?(?P<exponent>[23]))?")


@cache
def _registry() -> Any:
    import pint  # takes half a second

    return pint.UnitRegistry()


@cache
def _currency_codes() -> frozenset[str]:
    from babel.core import get_global

    # Only those in use: withdrawn ones, such as ARM or SUR, begin product codes.
    lands = get_global("territory_currencies").values()
    return frozenset(code for land in lands for code, _, end, tender in land if tender and not end)


def read_currency(text: str) -> Unit | None:
    name = _CURRENCY_NAMES.get(text.lower()) or _CURRENCY_NAMES.get(text.lower().removesuffix("s"))
    is_sign = len(text) == 1 and unicodedata.category(text) == "Sc"
    if name or is_sign or (len(text) == 3 and text.isupper() and text in _currency_codes()):
        return Unit(name or text, is_money=True)
    return None


def _expression(text: str) -> str | None:
    """One unit, perhaps squared or cubed, as Pint writes it."""
    if spelt := _SPELLINGS.get(text.lower()):
        return spelt
    match = _UNIT.fullmatch(text) or _UNIT.fullmatch(text.lower())
    if not match or (len(match["name"]) == 1 and match["name"] not in _LETTERS):
        return None
    power = match["exponent"] or {"s": 2, "c": 3, "1": 1}[(match["power"] or "1")[0]]
    for spelling in (match["name"], match["name"].lower()):
        for prefix, name, _ in _registry().parse_unit_name(spelling):
            if prefix + name in _EVERYDAY and (len(spelling) > 2 or spelling[1:] != "s" or spelling == "ms"):
                return prefix + name if power == 1 else f"{prefix}{name}**{power}"
    return None


def _measure(text: str) -> Unit | None:
    parts = [_expression(part) for part in re.split(" ?/ ?| per ", text, maxsplit=1)]
    expression = "/".join(filter(None, parts))
    if not all(parts) or ("deg" in expression and not expression.replace("_", "").isalpha()):
        return None
    zero, one = (_registry().Quantity(amount, expression).to_base_units() for amount in (0.0, 1.0))
    return Unit(str(one.units), one.magnitude - zero.magnitude, zero.magnitude)


@lru_cache(maxsize=1 << 14)
def read_units(text: str) -> tuple[Unit, ...]:
    """Nothing for a word that is no unit, and two readings for "pounds"."""
    text = unicodedata.normalize("NFKC", text)
    if text.lower() in ("%", "percent", "per cent"):
        return (Unit("%"),)
    return tuple(filter(None, (read_currency(text), _measure(text))))


def same_unit(first: str, second: str) -> bool:
    return first == second or first in _SHARED_SIGNS.get(second, ()) or second in _SHARED_SIGNS.get(first, ())
