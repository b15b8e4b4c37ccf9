"""Everyday words: how text splits into them, and what their inflections share."""

import re
import threading
import unicodedata
from functools import lru_cache

import Stemmer

# A trailing + or # belongs to the word, so that C, C++ and C# differ.
_WORD = re.compile(r"[^\W_]+(?:[+#]+(?![^\W_]))?")
_ENDING = re.compile(r"(?:ie[sd]|e[sd]?|y(?:ing)?|(?:(.)\1?)??(?:ings?|ed)|s)?")
_LONG_WORD_ENDING = re.compile(r"(?:ie[sd]|e[sd]?|y(?:ing)?|ings?|(?<!s)s)$")
_BRITISH = [
    (re.compile(british), american)
    for british, american in [
        (r"[ao]e(?=\w{3})", "e"),
        (r"(?<=rrh|.pn)oe", "e"),
        (r"(?<=\w{3})our", "or"),
        (r"(?<=\w{3}[iy])s(?=e[sd]?$|ing$|ation)", "z"),
        (r"(?<=\w\w[tb])re(?=s?$)", "er"),
        (r"sulph", "sulf"),
    ]
]
_MAYBE_BRITISH = re.compile("|".join(pattern.pattern for pattern, _ in _BRITISH))
# The stemmer covers regular forms. Lemmatisers guess wrong without context: "wives" to "wive", "stove" to "stave".
_IRREGULAR = dict(
    pair.split(":")
    for pair in """
    ate:eat became:become began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build
    buses:bus calves:calf came:come caught:catch children:child chose:choose chosen:choose drank:drink drawn:draw
    drew:draw driven:drive drove:drive eaten:eat fallen:fall fed:feed feet:foot fell:fall felt:feel flew:fly
    flown:fly forgot:forget forgotten:forget fought:fight found:find froze:freeze frozen:freeze gases:gas gave:give
    geese:goose given:give goes:go gone:go got:get grew:grow grown:grow halves:half heard:hear held:hold hid:hide
    hidden:hide kept:keep knew:know knives:knife known:know leaves:leaf led:lead loaves:loaf lost:lose made:make
    men:man met:meet mice:mouse oxen:ox paid:pay ran:run ridden:ride rode:ride said:say sang:sing sat:sit seen:see
    sent:send shelves:shelf slept:sleep sold:sell spent:spend spoke:speak spoken:speak stole:steal stolen:steal
    stood:stand sung:sing swam:swim taken:take taught:teach teeth:tooth thieves:thief threw:throw thrown:throw
    told:tell took:take understood:understand went:go wives:wife woke:wake wolves:wolf women:woman won:win
    wore:wear worn:wear written:write wrote:write
    """.split()
)

STOP_WORDS = frozenset(
    """
    a about after again all also am an and another any are as at be because been before being between both but by
    can could d did didn do does doesn doing don during each either else even ever every for from had has have having
    he her here hers herself him himself his how i if in into is isn it its itself just likely ll m may me might more
    most much must my myself no nor not of off often on once one only onto or other our ours ourselves out over own re
    s same shall she should so some someone something such t than that the their theirs them themselves then there
    these they this those through to too under until up upon us ve very was wasn we were what when where whether
    which while who whom whose why will with would you your yours yourself
    """.split()
)

_per_thread = threading.local()  # a Stemmer must not be shared between threads


def split_words(text: str) -> list[str]:
    return _WORD.findall(text if text.isascii() else unicodedata.normalize("NFKC", text))


def word_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD.finditer(text)]


def fold(word: str) -> str:
    """Lower case, without accents."""
    if word.isascii():
        return word.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))


@lru_cache(maxsize=1 << 16)
def base_form(word: str) -> str:
    """A key that the inflections and the British and American spellings of a folded word share."""
    if len(word) > 5 and _MAYBE_BRITISH.search(word):
        for british, american in _BRITISH:
            word = british.sub(american, word)
    word = _IRREGULAR.get(word, word)
    if not hasattr(_per_thread, "stemmer"):
        _per_thread.stemmer = Stemmer.Stemmer("english", 0)
    stem: str = _per_thread.stemmer.stemWord(word)
    kept = len(stem) if word.startswith(stem) else len(stem) - 1
    if _ENDING.fullmatch(word, kept):
        return stem
    # The stemmer took more than an inflection, which would join "university" to "universe".
    return _LONG_WORD_ENDING.sub("", word)
