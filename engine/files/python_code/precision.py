"""The plainest estimator that gives a round's f to 1e-3.

SVC keeps the kernel in single precision, and f is a sum of terms αᵢyᵢK(xᵢ, x) that mostly cancel.
The thresholds come from running SVC on seeded scenes.
"""

from enum import IntEnum
from itertools import product

import numpy as np

from engine.analysis.features import explicit_features
from engine.arrays import Floats
from engine.fit import Role, Round
from engine.settings import Settings

HARMLESS_ROUNDING = 5e-5
"""In that sum. SVC's error stays within a few times this."""
MOST_WORK = 5.0
"""SVC's steps grow with that rounding times the number of points. Past this it takes minutes."""
MOST_WORK_IF_FLAT = 5e-3
"""Where w is 0, a whole class is on its edge, and SVC stalls far sooner, unless points are few."""
FEW_POINTS = 60
MOST_ERROR = 3e-4
SMALL_ERROR = 5e-3
"""Below this, refining succeeds even if a point lies that close to its edge."""
MOST_ENTRIES = 10**6


class Estimator(IntEnum):
    SVC = 0
    REFINED_SVC = 1
    INTERIOR_POINT = 2


def estimator_for(solved: Round, centred: bool) -> Estimator:
    settings = solved.settings
    # A polynomial's error is largest at the corners of the points' box.
    box = np.array(list(product(*zip(solved.X.min(axis=0), solved.X.max(axis=0), strict=True))))
    X, corners = (explicit_features(each, settings.kernel) for each in (solved.X, box))
    if centred:
        centre = X[~solved.dropped_mask].mean(axis=0)
        X, corners = X - centre, corners - centre
    with np.errstate(over="ignore", invalid="ignore"):
        farthest = X[[np.argmax((X**2).sum(axis=1))]]
        largest = _kernel(settings, farthest, farthest).item()
        rounding = 2.0**-24 * largest * np.linalg.norm(solved.alpha)
    is_flat = solved.norm_w == 0 and len(X) > FEW_POINTS
    if not rounding * len(X) < (MOST_WORK_IF_FLAT if is_flat else MOST_WORK):
        return Estimator.INTERIOR_POINT
    on_edge = solved.roles == Role.FREE
    if rounding <= HARMLESS_ROUNDING or not on_edge.any():
        return Estimator.SVC
    if len(X) * on_edge.sum() > MOST_ENTRIES:
        return Estimator.INTERIOR_POINT
    errors = _errors_in_single_precision(solved, X, np.concatenate([X, corners]))
    if errors.max() < MOST_ERROR:
        return Estimator.SVC
    # Refining needs SVC to find the right support vectors, so no other point may reach its edge.
    keeps_its_side = 2 * errors[: len(X)] < np.abs(solved.margins - 1)
    can_refine = (keeps_its_side | on_edge).all() or errors.max() < SMALL_ERROR
    return Estimator.REFINED_SVC if can_refine else Estimator.INTERIOR_POINT


def _errors_in_single_precision(solved: Round, X: Floats, places: Floats) -> Floats:
    """How far f moves at `places` if the edge points' equations have the rounded kernel."""
    edge, support = X[solved.roles == Role.FREE], solved.alpha > 0
    exact = _kernel(solved.settings, edge, X[support])
    residuals = (exact.astype(np.float32) - exact) @ (solved.alpha * solved.y)[support]
    system = np.pad(_kernel(solved.settings, edge, edge), (0, 1), constant_values=1)
    system[-1, -1] = 0
    *coefficients, b = np.linalg.lstsq(system, np.append(residuals, 0))[0]
    return np.abs(_kernel(solved.settings, places, edge) @ coefficients + b)


def _kernel(settings: Settings, A: Floats, B: Floats) -> Floats:
    if settings.kernel == "rbf":
        return np.exp(-settings.gamma * ((A[:, None] - B) ** 2).sum(axis=2))
    if settings.kernel == "poly":
        return (settings.gamma * A @ B.T + settings.coef0) ** settings.degree
    return A @ B.T
