"""Whether α is the only one that gives its f. Only the points on an edge have any freedom."""

import numpy as np

from engine.arrays import Floats

NEGLIGIBLE = 1e-9


def alpha_is_unique(
    X: Floats, y: Floats, alpha: Floats, C: Floats, features: Floats | None
) -> bool:
    """The arguments are those of the points on an edge.

    `features` is (d, n), or None for the rbf kernel, under which distinct points are independent.
    """
    can_rise, can_fall = alpha < C, alpha > 0
    place = np.unique(X, axis=0, return_inverse=True)[1].ravel()
    risers, fallers, count = (np.bincount(place, w) for w in (can_rise, can_fall, None))
    if ((count > 1) & (risers > 0) & (fallers > 0)).any():
        return False  # Coincident points can pass α between them.
    if features is None or len(y) < 2:
        return True
    # Another α differs by a δ with Σ δᵢyᵢφᵢ = 0 and Σ δᵢyᵢ = 0 that stays within the bounds.
    offsets = features - features[:, :1]
    sizes = np.abs(features).max(axis=1, keepdims=True)
    columns = np.vstack([offsets / np.where(sizes > 0, sizes, 1.0), np.ones(len(y))]) * y
    _, singular, directions = np.linalg.svd(columns, full_matrices=False)
    columns = directions[singular > 1e-13 * singular[0]]
    if len(columns) == len(y):
        return True
    # Making the rows orthonormal has magnified their rounding.
    negligible = max(NEGLIGIBLE, 1e-15 * singular[0] / singular[len(columns) - 1])
    free = can_rise & can_fall
    if np.linalg.matrix_rank(columns[:, free], negligible) < np.count_nonzero(free):
        return False
    bounded = columns[:, ~free] * np.where(can_rise[~free], 1.0, -1.0)
    span = np.linalg.qr(columns[:, free])[0]
    return not _hull_holds_origin(bounded - span @ (span.T @ bounded), negligible)


def _hull_holds_origin(columns: Floats, negligible: float) -> bool:
    """Whether some mix of the columns, with weights ≥ 0 that sum to 1, is 0."""
    if np.linalg.norm(columns, axis=0).min() < negligible:
        return True
    from scipy.optimize import nnls

    system = np.vstack([columns, np.ones(columns.shape[1])])
    return bool(nnls(system, np.r_[np.zeros(len(columns)), 1.0])[1] < negligible)
