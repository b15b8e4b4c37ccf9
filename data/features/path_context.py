"""What a path's own facts do not say: how the text names its ends, and which other choices its start reaches."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ..retrieval.graph_hits import GraphHits
from ..retrieval.walks import NONE

NUM_CONTEXT_FEATURES = 5


def _read_paths(hits: GraphHits) -> Iterator[tuple[list[int], int, int]]:
    """Each path's steps, its start, and its end's place among the choice's nodes."""
    columns = hits.best_paths.steps, hits.paths.starts, hits.paths.choice_places
    return zip(*(column[: hits.settings.max_paths].tolist() for column in columns), strict=True)


def path_context(by_choice: Sequence[GraphHits], places: Iterable[int]) -> dict[int, np.ndarray]:
    """(paths, 5) for the choices at `places`, in one graph; all zero unless the setting `path_context` is on.

    Three flags: the start is named literally, the end is literally the whole choice, the start has several words.
    Two counts of the choices that the start reaches in one hop: by this very step, and by any.
    A node that reaches several choices alike is probably what the question is about.
    """
    if not by_choice[0].settings.path_context:
        return {p: np.zeros((len(by_choice[p].best_paths.steps), NUM_CONTEXT_FEATURES), np.float32) for p in places}
    by_step: dict[tuple[int, int], set[int]] = defaultdict(set)
    by_start: dict[int, set[int]] = defaultdict(set)
    for choice, hits in enumerate(by_choice):
        for (first, second), start, position in _read_paths(hits):
            if second != NONE:
                break
            if hits.shares[position] == 1:
                by_step[start, first].add(choice)
                by_start[start].add(choice)

    def features(hits: GraphHits) -> np.ndarray:
        rows = [
            (
                start in hits.literal,
                int(hits.choice[position]) in hits.literal,
                " " in hits.source.node_name(start),
                len(by_step[start, first]) if second == NONE else 0,
                len(by_start[start]),
            )
            for (first, second), start, position in _read_paths(hits)
        ]
        return np.array(rows, np.float32).reshape(-1, NUM_CONTEXT_FEATURES)

    return {place: features(by_choice[place]) for place in places}
