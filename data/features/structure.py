"""CAT's structure term (GTICQA eq. 6)."""

import numpy as np
from scipy.linalg.lapack import dsyevr

_TIE = 1e-6


def _top_eigenpairs(matrix: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Up to `count`, rising."""
    size = len(matrix)
    if size > count:
        values, vectors, found, _, _ = dsyevr(matrix.T, range="I", il=size - count + 1, iu=size, lower=True)
        # Among close eigenvalues LAPACK may find too few. Its documented cure is to compute them all.
        if found == count:
            return values[:count], vectors
    values, vectors = np.linalg.eigh(matrix)
    return values[-count:], vectors[:, -count:]


def structure_vectors(num_nodes: int, edges: np.ndarray, rank: int) -> np.ndarray:
    """V of shape (nodes, rank) that minimises ‖A − V Vᵀ‖² for the symmetrised 0/1 adjacency A.

    `edges` is (edges, 3): head, relation, tail. Unused columns are zero.
    """
    vectors = np.zeros((num_nodes, rank), np.float32)
    if not rank or not len(edges):
        return vectors
    adjacency = np.zeros((num_nodes, num_nodes), bool)
    adjacency[edges[:, 0], edges[:, 2]] = adjacency[edges[:, 2], edges[:, 0]] = True
    # Nodes with the same neighbours, such as a hub's leaves, share their row of V. Merging k of them, with weight √k,
    # keeps every eigenvalue but zeros, and the solver's time is cubic in the size.
    groups: dict[bytes, int] = {}
    first_twin = np.array(
        [*map(groups.setdefault, adjacency.view(f"V{num_nodes}").ravel().tolist(), range(num_nodes), strict=True)]
    )
    merged = np.array(list(groups.values()))
    weights = np.sqrt(np.bincount(first_twin)[merged])
    # One pair more than is needed shows whether the cut falls inside a tie.
    values, pairs = _top_eigenpairs(adjacency.take(merged, 0).take(merged, 1) * weights * weights[:, None], rank + 1)
    # Part of a tied group is an arbitrary slice of its eigenspace and would depend on node order.
    kept = values > max(values[0] if len(values) > rank else 0, 0) + _TIE
    vectors[merged, : kept.sum()] = pairs[:, kept] * np.sqrt(values[kept]) / weights[:, None]
    return vectors.take(first_twin, 0)
