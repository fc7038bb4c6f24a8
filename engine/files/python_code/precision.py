"""Whether scikit-learn's SVC can give a round's f to 1e-3.

It keeps the kernel in single precision, and f is a sum of terms αᵢyᵢK(xᵢ, x) that mostly cancel.
"""

import numpy as np

from engine.arrays import Floats
from engine.fit import Role, Round
from engine.settings import Settings

HARMLESS_ROUNDING = 5e-5
"""In that sum. On seeded scenes, SVC's error stayed within a few times this."""
HOPELESS_ROUNDING = 5e-3
"""From here on, SVC also takes very long."""
MOST_ERROR = 3e-4
MOST_ENTRIES = 10**6
PROBES = 500


def svc_can_match(solved: Round, centred: bool) -> bool:
    settings, X = solved.settings, solved.X
    if settings.kernel == "quadratic":
        X = np.column_stack([X, X**2, X[:, 0] * X[:, 1]])
    if centred:
        X = X - X[~solved.dropped_mask].mean(axis=0)
    with np.errstate(over="ignore", invalid="ignore"):
        farthest = X[[np.argmax((X**2).sum(axis=1))]]
        largest = _kernel(settings, farthest, farthest).item()
        rounding = 2.0**-24 * largest * np.linalg.norm(solved.alpha)
    if not HARMLESS_ROUNDING < rounding < HOPELESS_ROUNDING:
        return bool(rounding <= HARMLESS_ROUNDING)
    return _error_in_single_precision(solved, X) < MOST_ERROR


def _error_in_single_precision(solved: Round, X: Floats) -> float:
    """How far f moves if the edge points' equations are solved with the rounded kernel."""
    edge, support = X[solved.roles == Role.EDGE], solved.alpha > 0
    if not solved.alpha_is_unique or len(edge) * solved.n_support > MOST_ENTRIES:
        return np.inf
    if not len(edge):
        return 0.0
    exact = _kernel(solved.settings, edge, X[support])
    residuals = (exact.astype(np.float32) - exact) @ (solved.alpha * solved.y)[support]
    system = np.pad(_kernel(solved.settings, edge, edge), (0, 1), constant_values=1)
    system[-1, -1] = 0
    *coefficients, b = np.linalg.lstsq(system, np.append(residuals, 0))[0]
    probes = X[:: max(1, len(X) // PROBES)]
    return float(np.abs(_kernel(solved.settings, probes, edge) @ coefficients + b).max())


def _kernel(settings: Settings, A: Floats, B: Floats) -> Floats:
    if settings.kernel == "rbf":
        return np.exp(-settings.gamma * ((A[:, None] - B) ** 2).sum(axis=2))
    if settings.kernel == "poly":
        return (settings.gamma * A @ B.T + settings.coef0) ** settings.degree
    return A @ B.T
