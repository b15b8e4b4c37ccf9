"""What plain text shows of its own structure: sentences, list markers and titles."""

import re
from collections.abc import Iterator
from itertools import pairwise

PASSAGE_LENGTH = 500
_LONGEST_SENTENCE = 2 * PASSAGE_LENGTH
_LONGEST_TITLE = 100
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_CLOSERS = "\"'”’»)]⁰¹²³⁴⁵⁶⁷⁸⁹"
_SENTENCE_END = re.compile(rf"[.!?…][{re.escape(_CLOSERS)}]* |[。！？][」』]?+ ?")
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|No|no|Fig|Art|Sec|Rev|vs|cf|approx|e\.g|i\.e|[A-Z])\. \Z"
)
# Word draws its bullets in symbol fonts, whose characters lie in the private-use area.
MARKER = re.compile(r"[-*+–•◦▪▫■□●○‣⁃∙·➢►✓☐\uf000-\uf0ff]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]")
_MARKED = re.compile(rf"\s*(?:{MARKER.pattern})\s+(?=\S)")


def after_marker(text: str) -> str | None:
    """The text of a list item that was typed with its bullet or number; None for other text."""
    return text[match.end() :] if (match := _MARKED.match(text)) else None


def raised(text: str) -> str:
    """A superscript, whose digits must not run into the number before it."""
    return text.translate(_SUPERSCRIPTS)


def ends_sentence(text: str) -> bool:
    """Or ends a lead-in, with its colon."""
    return text.rstrip().rstrip(_CLOSERS).endswith(tuple(".!?…:。！？："))


def is_lead_in(text: str) -> bool:
    return text.endswith((":", "："))


def may_be_title(text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and not text.rstrip(_CLOSERS).endswith(tuple(".!,;:。"))


def _sentence_starts(text: str) -> Iterator[int]:
    yield 0
    for match in _SENTENCE_END.finditer(text):
        end = match.end()
        if end < len(text) and not text[end].islower() and not _ABBREVIATION.search(text, max(end - 9, 0), end):
            yield end


def sentences(text: str) -> list[str]:
    """One with no end in sight is cut like a long paragraph."""
    bounds = pairwise([*_sentence_starts(text), len(text)])
    return [piece for start, end in bounds if (own := text[start:end].strip()) for _, piece in pieces(own)]


def last_sentence(text: str) -> str:
    return text[max(_sentence_starts(text)) :]


def _cuts(text: str) -> Iterator[int]:
    """Where each sentence ends, and places between the words of one that is too long to keep whole."""
    start = 0
    for end in [*_sentence_starts(text), len(text)][1:]:
        while end - start > _LONGEST_SENTENCE:
            start = text.rfind(" ", start, start + _LONGEST_SENTENCE) + 1 or start + _LONGEST_SENTENCE
            yield start
        yield (start := end)


def pieces(text: str) -> Iterator[tuple[int, str]]:
    """Runs of whole sentences that are about `PASSAGE_LENGTH` long at most, each with its offset."""
    if len(text) <= PASSAGE_LENGTH:
        yield 0, text
        return
    # Pieces of even length, so that a last short sentence is not left without its context.
    even_length = len(text) / -(-len(text) // PASSAGE_LENGTH)
    start = end = 0
    for cut in _cuts(text):
        if end > start and (cut - start > PASSAGE_LENGTH + 1 or end - start >= even_length):
            yield start, text[start:end].rstrip()
            start = end
        end = cut
    yield start, text[start:]
