"""CAT's structure term (GTICQA eq. 6)."""

import numpy as np
from scipy.linalg import eigh

_TIE = 1e-6


def structure_vectors(num_nodes: int, edges: np.ndarray, rank: int) -> np.ndarray:
    """V of shape (nodes, rank) that minimises ‖A − V Vᵀ‖² for the symmetrised 0/1 adjacency A.

    `edges` is (edges, 3): head, relation, tail. Unused columns are zero.
    """
    vectors = np.zeros((num_nodes, rank), np.float32)
    if not rank or not len(edges):
        return vectors
    linked, ends = np.unique(edges[:, ::2], return_inverse=True)
    heads, tails = ends.reshape(-1, 2).T
    size = len(linked)
    adjacency = np.zeros((size, size))
    adjacency[heads, tails] = adjacency[tails, heads] = 1
    # One pair more than is needed shows whether the cut falls inside a tie.
    values, pairs = eigh(adjacency, subset_by_index=(max(size - rank - 1, 0), size - 1), check_finite=False)
    # Part of a tied group is an arbitrary slice of its eigenspace and would depend on node order.
    kept = values > max(values[0] if size > rank else 0, 0) + _TIE
    vectors[linked, : kept.sum()] = pairs[:, kept] * np.sqrt(values[kept])
    return vectors
