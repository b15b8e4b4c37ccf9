"""How scores and answers read in a terminal."""

import re
from collections import defaultdict

from ..outputs import Answer, Evidence, Scores

_SHARES = {
    "accuracy_without_knowledge": "without knowledge",
    "accuracy_with_shuffled_knowledge": "with shuffled knowledge",
    "supported": "supported answers",
    "accuracy_when_supported": "accuracy when supported",
    "accuracy_when_unsupported": "accuracy when unsupported",
}


def printable(text: str) -> str:
    """A user's text cannot move the cursor or recolour the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def describe_scores(scores: Scores) -> str:
    low, high = scores["interval"]
    lines = [f"accuracy {scores['accuracy']:.1%} on {scores['n']:,} questions (95% interval {low:.1%} to {high:.1%})"]
    lines += [f"  {words}: {share:.1%}" for key, words in _SHARES.items() if (share := scores.get(key)) is not None]
    return "\n".join(lines)


def describe_places(fact: Evidence) -> str:
    """Such as "facts.csv, rows 4, 9; more.csv, row 2"."""
    by_source: dict[str, list[str]] = defaultdict(list)
    for place in (fact, *fact.get("repeats", ())):
        by_source[place["source"]] += [str(place["row"])] if place["row"] else []
    return "; ".join(
        f"{source}, row{'s' * (len(rows) > 1)} {', '.join(rows)}" if rows else source
        for source, rows in by_source.items()
    )


def describe_answer(answer: Answer) -> str:
    support = {True: ", supported", False: ", not supported by the knowledge", None: ""}[answer["supported"]]
    lines = [f"{answer['answer']} ({answer['scores'][answer['index']]:.0%}{support})"]
    for fact in answer["evidence"]:
        lines.append(f"  {fact['effect']:+.2f}  {fact['text']}  [{describe_places(fact)}]")
    if weights := answer.get("source_weights"):
        lines.append("  source weights: " + ", ".join(f"{name} {weight:.2f}" for name, weight in weights.items()))
    return "\n".join(map(printable, lines))


def markdown_text(value: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|#!])", r"\\\1", " ".join(str(value).split()))
