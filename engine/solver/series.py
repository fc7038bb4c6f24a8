"""Explicit features of the rbf kernel, for fits whose α is too large for the dual.

Along one axis, exp(−γ(u − v)²) = Σₐ tₐ(u)·tₐ(v) with tₐ(u) = exp(−γu²)·(√(2γ)·u)ᵃ / √a!.
The rounding in f then grows like ‖w‖, and not like Σα, which is about ‖w‖².
"""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Mask
from engine.refusal import Checkpoint
from engine.solver import compiler
from engine.solver.householder import compress

NEGLIGIBLE = 1e-20
"""A term that is this small beside the first one, at every point, is left out."""
MAX_TERMS = 400
MAX_ENTRIES = 8_000_000
MAX_FEATURES = 700


@dataclass(frozen=True, eq=False)
class Series:
    centre: Floats
    gamma: float
    kept: Mask
    """Which products of a term in x₂ and a term in x₁ are used."""
    rotation: Floats
    """Its rows span the scene's points: w needs no more coordinates than there are points."""

    def along(self, axis: int, values: Floats) -> Floats:
        return _terms(values - self.centre[axis], self.gamma, self.kept.shape[1 - axis])

    def coefficients(self, w: Floats) -> Floats:
        grid = np.zeros(self.kept.shape)
        grid[self.kept] = self.direction(w)
        return grid

    def direction(self, w: Floats) -> Floats:
        return w @ self.rotation


def series(X: Floats, gamma: float, checkpoint: Checkpoint) -> tuple[Series, Floats] | None:
    """The series for this scene and its (d, n) features, or None if it needs too many terms."""
    centre = X.min(axis=0) / 2 + X.max(axis=0) / 2
    reach = float(np.abs(X - centre).max())
    peak = 2 * gamma * reach * reach
    count = 40 + peak + 14 * math.sqrt(peak)
    if count > MAX_TERMS or count * len(X) > MAX_ENTRIES / 10:
        return None
    first, second = (_terms(X[:, axis] - centre[axis], gamma, int(count)) for axis in range(2))
    kept = (second**2).T @ first**2 > (NEGLIGIBLE * min(1.0, peak)) ** 2
    rows, columns = np.nonzero(kept)
    if len(rows) * len(X) > MAX_ENTRIES or min(len(rows), len(X)) > MAX_FEATURES:
        return None
    vectors = np.ascontiguousarray(second[:, rows] * first[:, columns])
    features, rotation = compiler.run(compress, len(X), checkpoint, vectors)
    return Series(centre, gamma, kept, rotation), features


def _terms(offsets: Floats, gamma: float, count: int) -> Floats:
    factors = np.empty((len(offsets), count))
    factors[:, 0] = np.exp(-gamma * offsets**2)
    factors[:, 1:] = np.outer(offsets, np.sqrt(2 * gamma / np.arange(1, count)))
    return np.cumprod(factors, axis=1, out=factors)
