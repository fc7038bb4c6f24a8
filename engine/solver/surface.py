"""The function f of a round, in the two forms that the solver finds it in."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.arrays import Floats, blocks
from engine.refusal import carry_on
from engine.solver import compiler
from engine.solver.certificate import SNAP, TOLERANCE
from engine.solver.polynomials import Polynomials
from engine.solver.precise import precise_sums
from engine.solver.primitives import EPSILON
from engine.solver.series import Series
from engine.solver.sums import kernel_sums

CLOSE_UP = 0.01
"""γ·width². A closer view would show the rounding of large pulls, so f is interpolated there."""
NODES = 8


class FeatureSurface(NamedTuple):
    """f = w·φ(x) + b, where each feature is a sum of products of a term in x₁ and one in x₂."""

    basis: Polynomials | Series
    w: Floats
    b: float

    def at(self, X: Floats) -> Floats:
        return _snapped(*self.with_rounding(X))

    def with_rounding(self, X: Floats) -> tuple[Floats, Floats]:
        grid, values, rounding = self.basis.coefficients(self.w), np.empty(len(X)), np.empty(len(X))
        for rows in blocks(len(X)):
            first, second = self.basis.along(0, X[rows, 0]), self.basis.along(1, X[rows, 1])
            sizes = np.einsum("ij,ij->j", np.abs(grid.T) @ np.abs(second), np.abs(first))
            sums = np.einsum("ij,ij->j", grid.T @ second, first)
            values[rows], rounding[rows] = sums + self.b, EPSILON * (2 * sizes + abs(self.b))
        return values, rounding

    def field(self, xs: Floats, ys: Floats) -> Floats:
        grid = self.basis.coefficients(self.w)
        return self.basis.along(1, ys).T @ grid @ self.basis.along(0, xs) + self.b

    def bias(self) -> float:
        """The b of the kernel's own, uncentred features."""
        constant = self.basis.constant
        return float(self.b if constant is None else self.b - self.w @ constant)

    def norm(self) -> float:
        return math.hypot(*self.w.tolist())

    def direction(self) -> Floats:
        """w in the kernel's own features."""
        return self.basis.direction(self.w) + 0.0


class GaussianSurface(NamedTuple):
    """f = Σ βⱼ·exp(−γ‖x − xⱼ‖²) + b. It keeps the sums at the points, for the next warm start."""

    points: Floats
    beta: Floats
    gamma: float
    b: float
    sums: Floats
    rounding: float
    drift: float
    remainder: Floats = np.empty(0)
    """What refined pulls have beyond the digits of β."""

    def at(self, X: Floats) -> Floats:
        return _snapped(*self.with_rounding(X))

    def with_rounding(self, X: Floats) -> tuple[Floats, float]:
        # The interpreter passes over X in numpy, so only the number of pulls makes it slow.
        size = int(np.count_nonzero(self.beta))
        small = self.remainder if len(self.remainder) else self.beta
        sums = compiler.run(kernel_sums, size, carry_on, X, self.points, small, self.gamma)
        if len(self.remainder):
            sums += compiler.run(
                precise_sums, size, carry_on, X, self.points, self.beta, self.gamma
            )
        return sums + self.b, 2 * self.rounding + EPSILON * abs(self.b)

    def field(self, xs: Floats, ys: Floats) -> Floats:
        """The Gaussian is a product of one in x₁ and one in x₂."""
        values = np.full((len(ys), len(xs)), self.b)
        if self._is_flat():
            return values
        if len(self.remainder) and self.gamma * max(np.ptp(xs), np.ptp(ys)) ** 2 < CLOSE_UP:
            (x_nodes, across), (y_nodes, up) = _interpolation(xs), _interpolation(ys)
            nodes = np.stack(np.meshgrid(x_nodes, y_nodes), axis=-1).reshape(-1, 2)
            return up @ self.with_rounding(nodes)[0].reshape(NODES, NODES) @ across.T
        centres, beta = self.points[self.beta != 0], self.beta[self.beta != 0]
        nearly_one = self.gamma * np.ptp(centres, axis=0).max() ** 2 < 1
        for rows in blocks(len(beta)):
            across = -self.gamma * (centres[rows, :1] - xs) ** 2
            up = -self.gamma * (centres[rows, 1:] - ys) ** 2
            if nearly_one:  # K − 1 = pq + p + q, where p and q are the two factors less 1.
                across, up = np.expm1(across), np.expm1(up).T * beta[rows]
                values += up @ (across + 1) + beta[rows] @ across
            else:  # The floor keeps subnormal numbers, which are slow, out of the product.
                across, up = np.exp(np.maximum(across, -300)), np.exp(np.maximum(up, -300))
                values += (up.T * beta[rows]) @ across
        return values

    def bias(self) -> float:
        return float(self.b)

    def norm(self) -> float:
        return 0.0 if self._is_flat() else math.sqrt(abs(self.beta @ (self.sums - self.sums[0])))

    def _is_flat(self) -> bool:
        return bool(self.sums.max() - self.sums.min() <= 16 * self.rounding)


Surface: TypeAlias = FeatureSurface | GaussianSurface


def _interpolation(values: Floats) -> tuple[Floats, Floats]:
    """Chebyshev nodes that span the values, and the matrix that takes f from those to these."""
    from numpy.polynomial.chebyshev import chebpts2, chebvander

    middle, half = values.min() / 2 + values.max() / 2, np.ptp(values) / 2
    nodes = middle + half * chebpts2(NODES)
    known, wanted = (chebvander((at - middle) / (half or 1), NODES - 1) for at in (nodes, values))
    return nodes, wanted @ np.linalg.pinv(known)


def _snapped(values: Floats, rounding: Floats | float) -> Floats:
    return np.where(np.abs(values) <= np.minimum(SNAP * rounding, TOLERANCE), 0.0, values)
