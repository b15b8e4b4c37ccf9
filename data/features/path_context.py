"""What a path's own facts do not say: how the text names its ends, and which other choices its start reaches."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..retrieval.graph_hits import GraphHits
from ..retrieval.walks import NONE

NUM_CONTEXT_FEATURES = 5


def path_context(by_choice: Sequence[GraphHits]) -> list[np.ndarray]:
    """(paths, 5) for each choice, in one graph; all zero unless the setting `path_context` is on.

    Three flags: the start is named literally, the end is literally the whole choice, the start has several words.
    Two counts of the choices that the start reaches in one hop: by this very step, and by any.
    A node that reaches several choices alike is probably what the question is about.
    """
    if not by_choice[0].settings.path_context:
        return [np.zeros((len(hits.best_paths.steps), NUM_CONTEXT_FEATURES), np.float32) for hits in by_choice]
    by_step: dict[tuple[int, int], set[int]] = defaultdict(set)
    by_start: dict[int, set[int]] = defaultdict(set)
    listed = [
        list(
            zip(
                hits.best_paths.steps.tolist(),
                hits.paths.starts.tolist(),
                hits.paths.choice_places.tolist(),
                strict=False,
            )
        )
        for hits in by_choice
    ]
    for choice, (hits, paths) in enumerate(zip(by_choice, listed, strict=True)):
        for (first, second), start, position in paths:
            if second == NONE and hits.shares[position] == 1:
                by_step[start, first].add(choice)
                by_start[start].add(choice)
    return [
        np.array(
            [
                (
                    start in hits.literal,
                    int(hits.choice[position]) in hits.literal,
                    " " in hits.source.node_name(start),
                    len(by_step[start, first]) if second == NONE else 0,
                    len(by_start[start]),
                )
                for (first, second), start, position in paths
            ],
            np.float32,
        ).reshape(-1, NUM_CONTEXT_FEATURES)
        for hits, paths in zip(by_choice, listed, strict=True)
    ]
