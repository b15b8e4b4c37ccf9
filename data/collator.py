"""Rows with knowledge columns as one batch of arrays, padded only to the batch's own sizes."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np

from .columns import NUM_PATH_FEATURES
from .questions import full_text
from .tokens import TextEncoder
from .words import STOP_WORDS

PADDING = -1
MAX_NAME_TOKENS = 12


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


@lru_cache(maxsize=4096)
def _keywords(relation: str) -> str:
    """A relation without its stop words, which nearly every question would match."""
    return " ".join(word for word in relation.split() if word not in STOP_WORDS)


def _pad(rows: Sequence[Any], fill: int, dtype: type, item: tuple[int, ...] = ()) -> np.ndarray:
    """(rows, longest, *item) from flat rows. Never empty along the padded axis, so that models need no special case."""
    size = int(np.prod(item))
    longest = max(1, max(map(len, rows), default=0) // max(size, 1))
    padded: np.ndarray = np.full((len(rows), longest * size), fill, dtype)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return padded.reshape(len(rows), longest, *item)


def _tokens(name: str, rows: Sequence[list[int]], pad_id: int, group: int | None = None) -> dict[str, np.ndarray]:
    """(rows, longest), or (rows / group, group, longest)."""
    ids = _pad(rows, pad_id, np.int64)
    mask = np.arange(ids.shape[1]) < np.array([len(row) for row in rows], np.int64)[:, None]
    shape = ids.shape if group is None else (-1, group, ids.shape[1])
    return {f"{name}input_ids": ids.reshape(shape), f"{name}attention_mask": mask.astype(np.int64).reshape(shape)}


def _names(lists: list[list[str]], encoder: TextEncoder) -> np.ndarray:
    """(lists, names, tokens). Each distinct name is tokenized once."""
    distinct = encoder.words(chain.from_iterable(lists))
    places = {name: place for place, name in enumerate(distinct)}
    table = _pad([*(ids[:MAX_NAME_TOKENS] for ids in distinct.values()), []], PADDING, np.int32)
    return np.asarray(table[_pad([[places[name] for name in names] for names in lists], len(places), np.int64)])


def collate(
    rows: Sequence[Mapping[str, Any]], encoder: TextEncoder, pad_id: int, structure_rank: int, budgets: Sequence[int]
) -> dict[str, np.ndarray]:
    """Arrays of (questions, choices, ...). `budgets` has each source's length in tokens."""
    all_choices = [row["choices"] for row in rows]
    # A row may ask for only some choices to be scored. The others still decide where its question is cut.
    rows = [
        {**row, "choices": [row["choices"][c] for c in row["rescored"]]} if "rescored" in row else row for row in rows
    ]
    width = max(len(row["choices"]) for row in rows)

    def column(name: str, absent: Any) -> list[Any]:
        return [value for row in rows for value in chain(row[name], [absent] * (width - len(row[name])))]

    choices, text_facts = column("choices", None), [_lines(text) for text in column("text_facts", "")]
    no_sources = [""] * max(len(budgets), 1)
    source_facts = [
        [_lines(text) for text in (texts if len(texts) else no_sources)] for texts in column("source_facts", [])
    ]
    words = encoder.words(chain(*all_choices, *text_facts, *chain.from_iterable(source_facts)))
    longest_choices = [max(len(words[choice]) for choice in listed) for listed in all_choices]
    questions = encoder.questions([full_text(row) for row in rows], longest_choices)

    told = [[words[fact] for fact in facts] for facts in text_facts]
    pairs = [
        encoder.pair(questions[place // width], words[choice], facts) if choice else ([], [])
        for place, (choice, facts) in enumerate(zip(choices, told, strict=True))
    ]
    sources = [
        encoder.alone(encoder.sentences([words[fact] for fact in facts], budget)) if facts else []
        for by_source in source_facts
        for facts, budget in zip(by_source, budgets or [0], strict=True)
    ]
    most_facts = max(1, *map(len, told))
    each_fact = [facts[place] if place < len(facts) else [] for facts in told for place in range(most_facts)]
    informed = [encoder.informed(words[c], facts) if c else [] for c, facts in zip(choices, told, strict=True)]
    statements = [encoder.alone(questions[p // width] + words[c]) if c else [] for p, c in enumerate(choices)]
    relations = [_lines(names) for names in column("relations", "")]
    by_choice = {
        **_tokens("", [ids for ids, _ in pairs], pad_id),
        "token_type_ids": _pad([types for _, types in pairs], 0, np.int64),
        **_tokens("choice_", [encoder.alone(words[choice]) if choice else [] for choice in choices], pad_id),
        **_tokens("informed_", informed, pad_id),
        **_tokens("statement_", statements, pad_id),
        **_tokens("fact_", [encoder.fact(ids) if ids else [] for ids in each_fact], pad_id, most_facts),
        **_tokens("source_", sources, pad_id, len(no_sources)),
        "node_token_ids": _names([_lines(names) for names in column("nodes", "")], encoder),
        "relation_token_ids": _names(relations, encoder),
        "relation_keyword_ids": _names([[_keywords(name) for name in names] for names in relations], encoder),
        "node_types": _pad(column("node_types", []), PADDING, np.int64),
        "edges": _pad(column("edges", []), PADDING, np.int32, (3,)),
        "paths": _pad(column("paths", []), PADDING, np.int64, (2,)),
        "path_features": _pad(column("path_features", []), 0, np.float32, (NUM_PATH_FEATURES,)),
    }
    if structure_rank:
        by_choice["structure"] = _pad(column("structure", []), 0, np.float32, (structure_rank,))
    batch = {name: array.reshape(len(rows), width, *array.shape[1:]) for name, array in by_choice.items()}
    batch |= _tokens("question_", [encoder.alone(question) for question in questions], pad_id)
    if all(row.get("label") is not None for row in rows):
        batch["labels"] = np.array([row["label"] for row in rows], np.int64)
    return batch
