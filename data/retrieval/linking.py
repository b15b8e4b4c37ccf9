"""Finds the nodes that a text names."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from ..knowledge.graph import GraphIndex
from ..knowledge.spans import match_spans
from ..knowledge.spelling import CASED, EXACT, LOOSE
from ..knowledge.values import symbol_case
from .removal import NOTHING, Removal

_INFLECTIONS = 2


class Mention(NamedTuple):
    text: str
    nodes: list[int]
    share: float  # of the text's content words
    literal: list[int]  # the nodes that it names with no change of inflection or spelling
    start: int  # its first word
    end: int


def _named_nodes(
    graph: GraphIndex, found: dict[int, list[int]], text: str, span: str, only_stop_words: bool
) -> list[int]:
    if only_stop_words:
        # "IT" is the department and "it" is not.
        return found[CASED]
    if graph.is_lexical:
        # Such graphs spread a word's facts over its inflections. The last nodes have the most facts.
        return list(dict.fromkeys(found[EXACT] + found[LOOSE][-_INFLECTIONS:]))
    nodes = list(dict.fromkeys(found[EXACT] or found[LOOSE]))
    if case := symbol_case(span):
        cases = [symbol_case(graph.node_name(node)) for node in nodes]
        nodes = [node for node, own in zip(nodes, cases, strict=True) if own == case or own.lower() != case.lower()]
    if len(nodes) > 1:
        # Names that differ only in accents or other marks: the longest that is really there.
        written = {node: len(name) for node in nodes if (name := graph.node_name(node).casefold()) in text.casefold()}
        return [node for node, length in written.items() if length == max(written.values())] or nodes
    return nodes


def find_mentions(
    graph: GraphIndex,
    text: str,
    stop_words: Collection[str],
    phrases: Collection[str] | None = (),
    is_choice: bool = False,
    removal: Removal = NOTHING,
) -> list[Mention]:
    """The spans of `text` that name nodes, in reading order.

    A dictionary phrase hides the spans inside it. `phrases` adds to the graph's dictionary; None turns it off.
    """
    words = graph.spelling.split(text)
    folded = [graph.spelling.fold(word) for word in words]
    content_before = [0]
    for word in folded:
        content_before.append(content_before[-1] + (word not in stop_words))

    spans: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for start, end, kind, node in match_spans(graph.spelling.hash_words(words), graph.keys, graph.key_nodes):
        spans[start, end][kind].append(node)

    mentions = []
    hidden_until = 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if end <= hidden_until:
            continue
        if len(removal.nodes):
            spans[start, end].update({kind: removal.arrange(nodes) for kind, nodes in spans[start, end].items()})
        content = content_before[end] - content_before[start]
        is_whole_choice = is_choice and end - start == len(words)
        nodes = _named_nodes(
            graph, spans[start, end], text, " ".join(words[start:end]), not content and not is_whole_choice
        )
        if not nodes:
            continue
        surface = " ".join(folded[start:end])
        share = max(content, 1) / max(content_before[-1], 1)
        mentions.append(Mention(surface, nodes, share, spans[start, end][EXACT], start, end))
        # "The sun" must not hide "sun", so a phrase of everyday words needs two content words.
        can_hide = phrases is not None and (content > 1 or not graph.is_lexical)
        if can_hide and (surface in (phrases or ()) or any(graph.is_phrase[node] for node in nodes)):
            hidden_until = end
    return mentions
