"""The decision function f of a round, in the two forms that the solver finds it in."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, as_complex, blocks
from engine.refusal import carry_on
from engine.solver.certificate import SNAP, TOLERANCE
from engine.solver.dual.kernel_sums import kernel_sums, kernel_sums_on_grid
from engine.solver.high_precision.double_double import precise_sums
from engine.solver.inputs import as_points
from engine.solver.jit.vectors import EPSILON, gaussian_rows
from engine.solver.primal.features import Basis, Polynomials

CLOSE_UP = 0.01
"""γ·width². A closer view would show the rounding of a large α, so f is interpolated there."""
NODES = 8
FAINTEST = 1e-300
"""Stands for an f that has a sign, though it is lost in rounding or underflows."""
LEAST_RATIO = 1e-9
"""Two sums whose logarithms are closer are equal."""
SCREEN_CELLS = 62
SCREEN_POINTS, SCREEN_SUPPORT = 2000, 40
"""From this many of each, a grid costs less than the sums that it saves."""


class FeatureFunction(NamedTuple):
    """f = w·φ(x) + b."""

    basis: Basis
    w: Floats
    b: float
    tie: float = 0.0
    """A smaller |f| counts as 0."""

    def at(self, X: ArrayLike) -> Floats:
        points = as_points(X)
        grid, values = self.basis.coefficients(self.w), np.empty(len(points))
        for rows in blocks(len(points), 10_000):
            first, second = (self.basis.along(axis, points[rows, axis]) for axis in range(2))
            values[rows] = np.einsum("ij,ij->j", grid.T @ second, first) + self.b
            if (np.abs(values[rows]) <= TOLERANCE).any():  # Nothing larger is ever snapped.
                sizes = np.einsum("ij,ij->j", np.abs(grid.T) @ np.abs(second), np.abs(first))
                values[rows] = _snapped(values[rows], EPSILON * (2 * sizes + abs(self.b)), self.tie)
        return values

    def sign_at(self, X: ArrayLike) -> Floats:
        """Numbers with the sign of f. For a line, one product gives them unless one is near 0."""
        points = as_points(X)
        if isinstance(self.basis, Polynomials) and self.basis.degree == 1 and len(points):
            (constant, w1), (w2, _) = self.basis.coefficients(self.w).tolist()
            x, y = self.basis.centre
            terms = w1 * x, w2 * y, -constant, -self.b
            values = points @ (w1, w2) - sum(terms)
            size = (abs(w1) + abs(w2)) * max(points.max(), -points.min()) + sum(map(abs, terms))
            if np.abs(values).min() > TOLERANCE + 16 * EPSILON * size:
                return values
        return self.at(points)

    def field(self, xs: Floats, ys: Floats) -> Floats:
        grid = self.basis.coefficients(self.w)
        return self.basis.along(1, ys).T @ grid @ self.basis.along(0, xs) + self.b

    def sign_field(self, xs: Floats, ys: Floats) -> Floats:
        return self.field(xs, ys)

    def fades_out(self) -> bool:
        return False

    def features(self, X: Floats) -> Floats | None:
        """(d, n), or None for the rbf kernel."""
        return self.basis.features(X, carry_on) if isinstance(self.basis, Polynomials) else None

    def bias(self) -> float:
        """The b of the kernel's own, uncentred features."""
        constant = self.basis.constant
        return float(self.b if constant is None else self.b - self.w @ constant)

    def norm(self) -> float:
        return math.hypot(*self.w.tolist())

    def direction(self) -> Floats:
        """w in the kernel's own features."""
        return self.basis.direction(self.w) + 0.0


class GaussianFunction(NamedTuple):
    """f = Σ βⱼ·exp(−γ‖x − xⱼ‖²) + b. It keeps the sums at the points, for the next warm start."""

    points: Floats
    beta: Floats
    gamma: float
    b: float
    sums: Floats
    """Σⱼ βⱼ(K − 1) at each point."""
    error: float = 0.0
    """A bound on their rounding error."""
    drift: float = math.inf
    """What they have gathered of it, over warm starts."""
    tie: float = 0.0
    remainder: Floats = np.empty(0)
    """What refined coefficients have beyond the digits of β."""

    def at(self, X: ArrayLike) -> Floats:
        points = as_points(X)
        values, error = self._with_error(points)
        if self.has_faint_bias():
            return _snapped(values, 0.0, abs(self.b) / 2)
        snapped = _snapped(values, error, self.tie)
        if self.fades_out() and (faint := snapped == 0).any():
            snapped[faint] = np.sign(self._log_ratio(points[faint])) * FAINTEST
        return snapped

    def sign_at(self, X: ArrayLike) -> Floats:
        """Numbers with the sign of f. Among many points, f is summed only near the boundary."""
        points = as_points(X)
        if len(points) < SCREEN_POINTS or np.count_nonzero(self.beta) < SCREEN_SUPPORT:
            return self.at(points)
        signs = self._certain_signs(*points.T.copy())
        near = np.flatnonzero(signs == 0)
        signs[near] = self.at(points.take(near, axis=0))
        return signs

    def _certain_signs(self, x: Floats, y: Floats) -> Floats:
        """±1 for a point in a cell of a grid that f cannot cross 0 in, and else 0.

        No second derivative of f exceeds √12·γ‖w‖, which bounds how far f sags between nodes.
        """
        left, bottom = float(x.min()), float(y.min())
        dx, dy = (float(x.max()) - left) / SCREEN_CELLS, (float(y.max()) - bottom) / SCREEN_CELLS
        sag = math.sqrt(12) * self.gamma * self.norm() * (dx * dx + dy * dy) / 8
        least = sag + 16 * self.error + TOLERANCE
        if not (least < 1 and dx > 1e-9 * abs(left) and dy > 1e-9 * abs(bottom)):
            return np.zeros(len(x))
        steps = np.arange(SCREEN_CELLS + 2.0)
        values = self.field(left + dx * steps, bottom + dy * steps)
        nodes = np.sign(values) * (np.abs(values) > least)
        pairs = nodes[1:] + nodes[:-1]
        cells = np.trunc((pairs[:, 1:] + pairs[:, :-1]) / 4)
        rows, columns = ((y - bottom) / dy).astype(np.intp), ((x - left) / dx).astype(np.intp)
        return cells.take(rows * len(cells) + columns)

    def _with_error(self, X: Floats) -> tuple[Floats, float]:
        small = self.remainder if len(self.remainder) else self.beta
        sums = kernel_sums(carry_on, X=X, centres=self.points, beta=small, gamma=self.gamma)
        if len(self.remainder):
            sums += precise_sums(X, self.points, self.beta, self.gamma, carry_on)
        return sums + self.b, 2 * self.error + EPSILON * abs(self.b)

    def field(self, xs: Floats, ys: Floats) -> Floats:
        if self._is_flat():
            return np.full((len(ys), len(xs)), self.b)
        if len(self.remainder) and self.gamma * max(np.ptp(xs), np.ptp(ys)) ** 2 < CLOSE_UP:
            (x_nodes, across), (y_nodes, up) = _interpolation(xs), _interpolation(ys)
            nodes = np.stack(np.meshgrid(x_nodes, y_nodes), axis=-1).reshape(-1, 2)
            return up @ self._with_error(nodes)[0].reshape(NODES, NODES) @ across.T
        grid = kernel_sums_on_grid(
            carry_on,
            xs=xs.copy(),
            ys=ys.copy(),
            centres=self.points,
            beta=self.beta,
            gamma=self.gamma,
        )
        return grid + self.b

    def has_faint_bias(self) -> bool:
        """Whether b, which is f far from the points, is real but would pass for a tie."""
        return 0 < abs(self.b) <= self.tie

    def fades_out(self) -> bool:
        """Whether b is 0, so that far from the points f is too small for a float."""
        if self.b != 0 or self._is_flat():
            return False
        wide = self.gamma * np.ptp(self.points, axis=0).max() ** 2 < CLOSE_UP
        return not wide and all(len(sizes) for _, sizes in self._classes())

    def sign_field(self, xs: Floats, ys: Floats) -> Floats:
        """Where f fades out, the logarithm of its positive terms over its negative terms."""
        # The terms of wide Gaussians may cancel to within their rounding, and never underflow.
        wide = self.gamma * (np.ptp(xs) ** 2 + np.ptp(ys) ** 2) < 30
        if not self.fades_out() or (wide and self.error > self.tie / 1000):
            return self.field(xs, ys)
        sums = []
        for centres, sizes in self._classes():
            across = gaussian_rows(centres[:, 0], xs, self.gamma, less_one=False)
            up = gaussian_rows(centres[:, 1], ys, self.gamma, less_one=False)
            sums.append((up.T * (sizes / np.abs(self.beta).max())) @ across)
        ratio = np.log(sums[0]) - np.log(sums[1])
        rows, columns = np.nonzero(np.minimum(*sums) < 1e-100)
        ratio[rows, columns] = self._log_ratio(np.c_[xs[columns], ys[rows]])
        return np.where(np.abs(ratio) < LEAST_RATIO, 0.0, ratio)

    def _log_ratio(self, X: Floats) -> Floats:
        ratio = np.zeros(len(X))
        for sign, (centres, sizes) in zip((1, -1), self._classes(), strict=True):
            for rows in blocks(len(X), 1 + 50_000 // len(sizes)):
                squares = (centres[:, :1] - X[rows, 0]) ** 2 + (centres[:, 1:] - X[rows, 1]) ** 2
                logs = np.log(sizes)[:, None] - self.gamma * squares
                top = logs.max(axis=0)
                terms = np.exp(np.maximum(logs - top, -50))
                ratio[rows] += sign * (top + np.log(terms.sum(axis=0)))
        return np.where(np.abs(ratio) < LEAST_RATIO, 0.0, ratio)

    def _classes(self) -> list[tuple[Floats, Floats]]:
        """The places with a positive net β and its size there, and then those with a negative."""
        places, place_of = np.unique(as_complex(self.points), return_inverse=True)
        net, gross = np.bincount(place_of, self.beta), np.bincount(place_of, np.abs(self.beta))
        centres, floor = np.c_[places.real, places.imag], 1e-12 * gross + EPSILON * gross.sum()
        return [(centres[side > floor], side[side > floor]) for side in (net, -net)]

    def features(self, X: Floats) -> None:
        return None

    def bias(self) -> float:
        return float(self.b)

    def norm(self) -> float:
        return 0.0 if self._is_flat() else math.sqrt(abs(self.beta @ (self.sums - self.sums[0])))

    def _is_flat(self) -> bool:
        return bool(self.sums.max() - self.sums.min() <= 16 * self.error)


DecisionFunction: TypeAlias = FeatureFunction | GaussianFunction


def _interpolation(values: Floats) -> tuple[Floats, Floats]:
    """Chebyshev nodes that span the values, and the matrix that takes f from those to these."""
    from numpy.polynomial.chebyshev import chebpts2, chebvander

    middle, half = values.min() / 2 + values.max() / 2, np.ptp(values) / 2
    nodes = middle + half * chebpts2(NODES)
    known, wanted = (chebvander((at - middle) / (half or 1), NODES - 1) for at in (nodes, values))
    return nodes, wanted @ np.linalg.pinv(known)


def _snapped(values: Floats, error: Floats | float, tie: float) -> Floats:
    """As in the certificate, so that a point on the boundary has f = 0 on every path."""
    return np.where(
        np.abs(values) <= np.minimum(np.maximum(SNAP * error, tie), TOLERANCE), 0.0, values
    )
