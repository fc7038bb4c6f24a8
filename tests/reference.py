"""An independent solver for tests: the textbook QP through clarabel's interior-point method.

It shares no code with the engine, and is meant for small, well-scaled scenes.
"""

from dataclasses import dataclass

import numpy as np
import pytest
from scipy import sparse


def kernel_matrix(A, B, settings):
    if settings.kernel == "rbf":
        return np.exp(-settings.gamma * ((A[:, None] - B[None]) ** 2).sum(axis=2))
    if settings.kernel == "poly":
        return (settings.gamma * A @ B.T + settings.coef0) ** settings.degree
    if settings.kernel == "quadratic":
        A, B = (np.c_[P, P**2, P[:, 0] * P[:, 1]] for P in (A, B))
    return A @ B.T


@dataclass
class Reference:
    dropped: np.ndarray
    values: np.ndarray
    """f at every point, dropped or not."""
    norm_w: float
    objective: float
    """Of the hinge loss over the points that are not dropped."""


def hinge_reference(X, y, settings, dropped=None, weights=1.0):
    clarabel = pytest.importorskip("clarabel")  # It has no wheel for Windows on Arm.
    dropped = np.zeros(len(y), bool) if dropped is None else dropped
    eigenvalues, vectors = np.linalg.eigh(kernel_matrix(X, X, settings))
    used = eigenvalues > 1e-14 * eigenvalues.max()
    features = vectors[:, used] * np.sqrt(eigenvalues[used])
    F, labels = features[~dropped], y[~dropped]
    n, d = F.shape
    C = (np.full(len(y), settings.C) * weights)[~dropped]
    slacks = 0 if settings.hard_margin else n
    constraints = np.block(
        [
            [labels[:, None] * F, labels[:, None], np.eye(n, slacks)],
            [np.zeros((slacks, d + 1)), np.eye(slacks)],
        ]
    )
    options = clarabel.DefaultSettings()
    options.verbose = False
    options.tol_gap_abs = options.tol_gap_rel = options.tol_feas = 1e-12
    solution = clarabel.DefaultSolver(
        sparse.csc_matrix(np.diag(np.r_[np.ones(d), np.zeros(1 + slacks)])),
        np.r_[np.zeros(d + 1), C[:slacks]],
        sparse.csc_matrix(-constraints),
        np.r_[-np.ones(n), np.zeros(slacks)],
        [clarabel.NonnegativeConeT(n + slacks)],
        options,
    ).solve()
    assert "Solved" in str(solution.status), solution.status
    w = np.array(solution.x[:d])
    b = _middle_bias(F @ w, labels, C) if slacks else solution.x[d]
    return Reference(dropped, features @ w + b, float(np.linalg.norm(w)), solution.obj_val)


def ramp_reference(X, y, settings, weights=1.0):
    """The rounds of CCCP."""
    rounds = [hinge_reference(X, y, settings, None, weights)]
    while True:
        wrong = y * rounds[-1].values < settings.drop_below - 1e-7
        if np.array_equal(wrong, rounds[-1].dropped) or len(set(y[~wrong])) < 2:
            return rounds
        rounds.append(hinge_reference(X, y, settings, wrong, weights))


def _middle_bias(sums, y, C):
    """The total loss is least at a kink, or all the way between two."""
    order = np.argsort(y - sums)
    kinks, slopes = (y - sums)[order], (np.cumsum(C[order]) - C[y > 0].sum()) / C.sum()
    return (kinks[np.argmax(slopes > -1e-12)] + kinks[np.argmax(slopes > 1e-12)]) / 2
