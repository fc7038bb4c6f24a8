"""Explicit features of the rbf kernel, for fits whose α is too large for the dual.

Along one axis, exp(−γ(u − v)²) = Σₐ tₐ(u)·tₐ(v) with tₐ(u) = exp(−γu²)·(√(2γ)·u)ᵃ / √a!.
The rounding in f then grows like ‖w‖, and not like Σα, which is about ‖w‖². The first
feature, t₀·t₀, is taken less 1, so that a tiny γ keeps its digits.
"""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Mask, Matrix, blocks
from engine.refusal import Checkpoint
from engine.solver.jit import Clock, compiled, interrupted
from engine.solver.primal.qr import Q, apply_q, householder_qr

NEGLIGIBLE = 1e-12
"""The most that a term which is left out may add to f."""
HARD_ALPHA_SUM = 1e28
"""The Σα that a hard margin is allowed for. A small γ keeps ten more degrees."""
MAX_TERMS = 1200
MAX_ENTRIES = 4_000_000
MAX_QR_WORK = 1_500_000_000


@dataclass(frozen=True, eq=False)
class Series:
    centre: Floats
    gamma: float
    kept: Mask
    """Which products of a term in x₂ and a term in x₁ are used."""
    largest_alpha_sum: float
    """The largest Σα at which the other products are negligible."""
    rotation: Floats
    """Its rows span the scene's points: w needs no more coordinates than there are points."""

    @property
    def constant(self) -> Floats:
        """What the kernel's own features have on top of these, and b has absorbed."""
        return self.rotation[:, 0]

    def along(self, axis: int, values: Floats) -> Floats:
        """The terms at the values, one row each, and then t₀ − 1 and 1."""
        return _terms(values - self.centre[axis], self.gamma, len(self.kept)).T

    def coefficients(self, w: Floats) -> Floats:
        grid = np.zeros((len(self.kept) + 2,) * 2)
        grid[:-2, :-2][self.kept] = self.direction(w)
        # pq − 1 = p·(q − 1) + (p − 1)·1
        grid[0, -2] = grid[-2, -1] = grid[0, 0]
        grid[0, 0] = 0.0
        return grid

    def direction(self, w: Floats) -> Floats:
        return w @ self.rotation


def series(
    X: Floats, centre: Floats, gamma: float, C: float, checkpoint: Checkpoint
) -> tuple[Series, Floats] | None:
    """The series that is exact in the box around X, and X's (d, n) features.

    None if it needs too many terms, or has none because all the points stand in one place.
    """
    reach = float(np.abs(X - centre).max())
    peak = 2 * gamma * reach * reach
    count = 40 + peak + 14 * math.sqrt(peak)
    if count > MAX_TERMS or count * max(count, 100) * len(X) > MAX_QR_WORK / 10:
        return None
    first, second = (_terms(X[:, axis] - centre[axis], gamma, int(count)) for axis in range(2))
    across, up = (_term_maxima(far, gamma, int(count)) for far in np.abs(X - centre).max(axis=0))
    alpha_sum = min(C * len(X), HARD_ALPHA_SUM) / min(max(peak, 1e-20), 1.0) ** 10
    checkpoint()
    strength = np.sqrt((second[:, :-2] ** 2).T @ first[:, :-2] ** 2)
    kept = strength * np.outer(up, across) > NEGLIGIBLE / alpha_sum
    kept[0, 0] = True
    rows, columns = np.nonzero(kept)
    entries = len(rows) * len(X)
    if entries > MAX_ENTRIES or entries * min(len(rows), len(X)) > MAX_QR_WORK:
        return None
    vectors = np.empty((len(X), len(rows)))
    for some in blocks(len(X), 32):
        checkpoint()
        vectors[some] = second[some, rows] * first[some, columns]
    vectors[:, 0] = second[:, 0] * first[:, -2] + second[:, -2]
    features, rotation = _compress(checkpoint, vectors)
    if len(features) == 0:
        return None
    return Series(centre, gamma, kept, alpha_sum, rotation), features


def _term_maxima(reach: float, gamma: float, count: int) -> Floats:
    """The most that each term can be within this reach of the centre."""
    peaks = np.minimum(np.sqrt(np.arange(count) / (2 * gamma)), reach)
    return np.diagonal(_terms(peaks, gamma, count))


def _terms(offsets: Floats, gamma: float, count: int) -> Floats:
    terms = np.ones((len(offsets), count + 2))
    terms[:, 0], terms[:, -2] = np.exp(-gamma * offsets**2), np.expm1(-gamma * offsets**2)
    terms[:, 1:count] = np.outer(offsets, np.sqrt(2 * gamma / np.arange(1, count)))
    np.cumprod(terms[:, :count], axis=1, out=terms[:, :count])
    return terms


@compiled
def _compress(clock: Clock, vectors: Matrix) -> tuple[Matrix, Matrix]:
    """The n rows in an orthonormal basis of their span, as (rank, n), and that basis as rows."""
    n, d = vectors.shape
    triangle, permutation = vectors.copy(), np.arange(n)
    q = householder_qr(clock, triangle, permutation, 0.0)
    rank = len(q.reflectors)
    features, basis = np.empty((rank, n)), np.zeros((rank, d))
    for k in range(rank):
        for row in range(n):
            features[k, permutation[row]] = triangle[row, k]
        basis[k, k] = 1.0
        apply_q(Q(q.reflectors[: k + 1], q.swaps), basis[k])
        if interrupted(clock, 2 * k * d):
            break
    return features, basis
