"""Token ids for questions, choices, names and facts, cut to length without losing what matters."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from tokenizers import Tokenizer

from ..io.cells import Row
from ..io.errors import InputError
from ..questions.record import full_text

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

_SENTENCE_END = re.compile(r"[.!?][\"')\]]*\s+(?=[^a-z\s])|\n+")
_CACHED_TEXTS = 200_000
_SPECIAL_TOKENS = 4  # the most that a pair of texts gets


def _asking_sentence(text: str) -> tuple[int, int]:
    """The span of the last sentence with a question mark, or else of the last sentence."""
    anchor = text.rfind("?") if "?" in text else len(text) - 1
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return max((end for end in ends if end <= anchor), default=0), min(
        (e for e in ends if e > anchor), default=len(text)
    )


def uncut_texts(question: Row) -> list[str]:
    """For each choice, what must reach the encoder whole: the sentence that asks, and the choice."""
    text = full_text(question)
    asking = text[slice(*_asking_sentence(text))]
    return [f"{asking} {choice}" for choice in question["choices"]]


def may_exceed(question: Row, limit: int) -> bool:
    """False where no tokenizer is needed to see that a question fits, as a token has at least one byte."""
    return any(len(text.encode()) + _SPECIAL_TOKENS > limit for text in uncut_texts(question))


class TextEncoder:
    """Works on a private copy of the tokenizer that is never reconfigured, so threads can share it."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, max_length: int, has_facts: bool) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a user's "[SEP]" is text
        # GTICQA adds one token of its own.
        self.hard_limit: int = min(tokenizer.model_max_length, 100_000) - 1
        self.max_length = min(max_length, self.hard_limit)
        self._text_length = self.max_length * 3 // 4 if has_facts else self.max_length
        self.pad_id: int = tokenizer.pad_token_id
        self._cache: dict[str, list[int]] = {}

        self._full_stop: list[int] = self._tokenizer.encode(".", add_special_tokens=False).ids
        probe = self._tokenizer.encode("a", "a")
        first = [place for place, sequence in enumerate(probe.sequence_ids) if sequence == 0]
        second = [place for place, sequence in enumerate(probe.sequence_ids) if sequence == 1]
        self._opening, self._closing = probe.ids[: first[0]], probe.ids[second[-1] + 1 :]
        self._separator = probe.ids[first[-1] + 1 : second[0]]
        self._second_type = probe.type_ids[second[0]]

    def words(self, texts: Iterable[str]) -> dict[str, list[int]]:
        """Each distinct text's ids as they would be inside a sentence, without special tokens."""
        cache = self._cache
        if len(cache) > _CACHED_TEXTS:
            cache = self._cache = {}
        wanted = dict.fromkeys(texts)
        new = [text for text in wanted if text not in cache]
        encodings = self._tokenizer.encode_batch_fast([text and f" {text}" for text in new], add_special_tokens=False)
        cache.update(zip(new, (encoding.ids for encoding in encodings), strict=True))
        return {text: cache[text] for text in wanted}

    def questions(self, texts: list[str], longest_choices: list[int]) -> list[list[int]]:
        """Ids that leave room for the longest choice, and for facts. Earlier text goes first; what asks never does."""
        specials = len(self._opening) + len(self._separator) + len(self._closing)
        encodings = self._tokenizer.encode_batch(texts, add_special_tokens=False)
        questions = []
        for text, encoding, choice in zip(texts, encodings, longest_choices, strict=True):
            ids = encoding.ids
            room = self._text_length - specials - choice
            if len(ids) > room:
                start, end = _asking_sentence(text)
                asks = [start < token_end <= end for _, token_end in encoding.offsets]
                if sum(asks) + specials + choice > self.hard_limit:
                    raise InputError(
                        f"The sentence that asks and its longest choice have {sum(asks) + choice:,} tokens, and the "
                        f"encoder reads {self.hard_limit - specials:,}. Shorten the question {text[start:end]!r:.60}."
                    )
                others = [place for place, is_asking in enumerate(asks) if not is_asking]
                dropped = set(others[: len(ids) - room])
                ids = [token for place, token in enumerate(ids) if place not in dropped]
            questions.append(ids)
        return questions

    def with_offsets(self, text: str) -> tuple[list[int], np.ndarray]:
        """A text's last tokens, with the special ones, and the offset at which each but the closing ones ends."""
        encoding, kept = self._tokenizer.encode(text, add_special_tokens=False), len(self.alone([])) - self.hard_limit
        ends = [0] * len(self._opening) + [end for _, end in encoding.offsets[kept:]]
        return self.alone(encoding.ids[kept:]), np.array(ends)

    def alone(self, ids: list[int]) -> list[int]:
        return self._opening + ids + self._closing

    def fact(self, ids: list[int]) -> list[int]:
        return self.alone(ids[: self.max_length - len(self.alone([]))])

    def informed(self, choice: list[int], facts: Sequence[list[int]]) -> list[int]:
        """`choice. facts`, or the choice alone where it has none."""
        told = self.sentences(facts, self.max_length - len(self.alone(choice + self._full_stop)))
        return self.alone(choice + self._full_stop + told if told else choice)

    def sentences(self, sentences: Sequence[list[int]], budget: int) -> list[int]:
        """Whole sentences, in order, within `budget` tokens. Only a first sentence that is too long is cut."""
        ids: list[int] = []
        for sentence in sentences:
            if len(ids) + len(sentence) > budget:
                return ids or sentence[: max(budget, 0)]
            ids += sentence
        return ids

    def pair(self, question: list[int], choice: list[int], facts: Sequence[list[int]]) -> tuple[list[int], list[int]]:
        """Ids and token types of `question | choice | facts`."""
        first = self._opening + question + self._separator
        room = self.max_length - len(first) - len(choice) - len(self._separator) - len(self._closing)
        told = self.sentences(facts, room)
        second = choice + (self._separator + told if told else []) + self._closing
        return first + second, [0] * len(first) + [self._second_type] * len(second)
