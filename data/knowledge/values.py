"""Words that keep what makes a value: its sign, decimal point, unit, currency, comparison or version."""

import unicodedata

import regex

_UNITS = (
    r"[kmµμn]?g|mcg|[kcmµμn]?m|[mcd]?l|[kmgt]i?b|[kmg]?w|[kmg]?wh|[km]?v|ma|mah|[kmg]?hz|ms|s|min|h|lbs?|oz|ft|mph|iu"
    r"|m?mol|k?cal|°[cf]?|k|thousand|million|billion"
)
_WORDED = {
    "minus": "-", "less than": "<", "fewer than": "<", "more than": ">", "greater than": ">", "at least": "≥",
    "at most": "≤", "<=": "≤", ">=": "≥", "!=": "≠",
}  # fmt: skip
_LETTER = r"[\p{L}\p{M}\p{N}]"
_VALUE = regex.compile(
    rf"""
    (?P<comparison>(?<![-=<>])(?:[<>≤≥≠≈~]|[<>!]=)\ ?|\b(?i:{"|".join(map(regex.escape, list(_WORDED)[:7]))})\ )?
    (?P<sign>(?<!{_LETTER}|[-)%])[-+±])?
    (?:(?P<currency>\p{{Sc}})\ ?(?P<sign>-)?)?
    (?P<number>(?:(?<!{_LETTER}|\.)\.)?\d+(?:[-.,:/^]\d+)*)
    (?: \ ?(?P<unit>[%‰]|(?i:{_UNITS})(?!{_LETTER}))
      | (?=[\x22'])(?<![\x22'].{{0,60}})(?P<unit>[\x22'])(?!{_LETTER})  # inches and feet, where no quotation is open
      | (?(currency)(?!)|(?:\ (?!.\ ?\d))?(?P<currency>\p{{Sc}}))
      | (?P<unit>{_LETTER}*) )
    (?P<tail>[+-](?!{_LETTER}|-))?
    | (?P<word>{_LETTER}+(?:(?<=\d)[.:]\d{_LETTER}*)*
        # C++ and C#; A* and O-, but not "pre- and post-"
        (?:(?:[+\#]+|(?<=\b\p{{L}}{{1,2}}|[\p{{Lu}}\d])[-*](?![->*]))(?!{_LETTER}))?)
    """,
    regex.VERBOSE,
)
_PLAIN_WORD = regex.compile(r"\S+")
_SAME = str.maketrans(dict.fromkeys("‐‑‒–−", "-") | dict.fromkeys("’‘ʼ`´", "'") | {"⁄": "/"})
_POWER = regex.compile(r"(?<=\d)(?=[⁰¹²³⁴⁵⁶⁷⁸⁹¼-¾⅐-⅞])")
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{M}+")
_JOINER = regex.compile(rf"(?<={_LETTER})_+(?={_LETTER})|(?<=\p{{L}})-(?={_LETTER})|(?<=\d)-(?=\p{{L}})| - (?=\p{{L}})")


def normal_text(text: str) -> str:
    # NFKC alone would turn 10² into 102.
    return (
        text
        if text.isascii()
        else unicodedata.normalize("NFKC", _POWER.sub("^", text).translate(_SAME)).translate(_SAME)
    )


def _spelt(match: regex.Match[str]) -> str:
    if match["word"]:
        return match["word"]
    comparison = (match["comparison"] or "").strip().lower()
    number = "0" * match["number"].startswith(".") + match["number"]
    parts = _WORDED.get(comparison, comparison), match["sign"], match["currency"], number, match["unit"], match["tail"]
    return "".join(filter(None, parts))


def split_values(text: str) -> list[str]:
    """A value is one word, however it is spaced: "5 mg" is "5mg", and "5 €" is "€5"."""
    if text.isascii() and text.replace(" ", "").isalpha():
        return text.split()
    return [_spelt(match) for match in _VALUE.finditer(normal_text(text))]


def value_spans(text: str) -> list[tuple[int, int]]:
    """Where the words of `split_values` are, in a text that `normal_text` gave."""
    is_plain = text.isascii() and text.replace(" ", "").isalpha()
    return [match.span() for match in (_PLAIN_WORD if is_plain else _VALUE).finditer(text)]


def fold_value(word: str) -> str:
    """Lower case, without Latin and Greek accents. In other scripts a mark makes another letter."""
    return word.lower() if word.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", word.casefold()))


def name_key(name: str) -> str:
    """The same for names that differ only by case, hyphen, underscore, space or kind of apostrophe."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return name.lower()
    return _JOINER.sub(" ", normal_text(name).replace("`", "'")).lower()


def symbol_case(name: str) -> str:
    """The letters of a name whose capitals matter, as in Co and CO or 5 mW and 5 MW; otherwise nothing."""
    letters = "".join(filter(str.isalpha, name))
    return letters if len(letters) == 2 and not letters.islower() else ""
