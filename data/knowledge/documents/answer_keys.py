"""Recognises a document that is a quiz with its key, which a folder must not offer as knowledge."""

import re
from collections.abc import Sequence

from ..quizzes import has_answer_key
from .blocks import Block, Table

_ANSWER_LINE = re.compile(r"\b(?:answer|ans|correct)\s*[:=-]\s*\(?[a-h]\)?\.?$", re.IGNORECASE)


def is_review_page(start: str) -> bool:
    return "<title>whyqa review</title>" in start


def gives_answers(blocks: Sequence[Block]) -> bool:
    return any(
        has_answer_key(block.rows[0].cells)
        if isinstance(block, Table)
        else any(_ANSWER_LINE.search(span.text.rstrip()[-40:]) for span in block.spans)
        for block in blocks
    )
