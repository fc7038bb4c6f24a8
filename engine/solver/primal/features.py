"""The explicit features of the linear, quadratic and poly kernels."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from engine.arrays import Floats, Matrix, blocks
from engine.lazy import lazy
from engine.refusal import Checkpoint, Refusal
from engine.settings import Settings
from engine.solver.causes import SolveCause
from engine.solver.jit import Clock, compiled, interrupted
from engine.solver.jit.vectors import multiply

UNCENTRED_ERROR_FACTOR = 1e3
"""Powers of x stay uncentred while that costs no more than this factor in accuracy."""


class Basis(Protocol):
    """Features that are sums of products of a term in x₁ and a term in x₂."""

    @property
    def constant(self) -> Floats | None:
        """(d,): what the kernel's own features have on top of these, and b has absorbed."""

    def along(self, axis: int, values: Floats) -> Floats:
        """The terms of one axis at these values, a row for each term."""

    def coefficients(self, w: Floats) -> Floats:
        """w·φ as the coefficient of each product: rows for x₂, and columns for x₁."""

    def direction(self, w: Floats) -> Floats:
        """w in the kernel's own features."""


class PolyParameters(NamedTuple):
    """The poly kernel's parameters. The linear and quadratic kernels have none."""

    gamma: float
    coef0: float


class Features(NamedTuple):
    basis: Basis
    values: Matrix
    """(d, n): φ at each point."""


@dataclass(frozen=True, eq=False)
class Polynomials:
    """Features φ(x), with φ(x)·φ(z) equal to the kernel up to terms that b absorbs."""

    powers: Floats
    """(m, 2): the exponents of the monomials in x − centre."""
    scales: Floats
    centre: tuple[float, float] = (0.0, 0.0)
    mix: Floats | None = None
    """(d, m): the features as sums of the scaled monomials, if they are not those themselves."""
    constant: Floats | None = None
    rotation: Floats | None = None
    """(d, d): takes w to the kernel's own, uncentred features."""

    @lazy
    def degree(self) -> int:
        return int(self.powers.max(initial=1))

    def features(self, X: Floats, checkpoint: Checkpoint) -> Floats:
        """(d, n)."""
        x, y = self.centre
        monomials = _monomials(checkpoint, X=X, x=x, y=y, powers=self.powers, scales=self.scales)
        if self.mix is None:
            return monomials
        features = np.empty((len(self.mix), len(X)))
        for rows in blocks(len(X)):
            checkpoint()
            with np.errstate(all="ignore"):
                features[:, rows] = self.mix @ monomials[:, rows]
        return features

    def differs_only_in_scale(self, other: "Polynomials") -> bool:
        same = self.mix is other.mix is None and self.centre == other.centre
        return same and np.array_equal(self.powers, other.powers) and bool(self.scales.all())

    def along(self, axis: int, values: Floats) -> Floats:
        """The powers of the values, one row each."""
        terms = np.empty((self.degree + 1, len(values)))
        terms[0] = 1
        np.subtract(values, self.centre[axis], out=terms[1])
        for power in range(2, len(terms)):
            np.multiply(terms[power - 1], terms[1], out=terms[power])
        return terms

    def coefficients(self, w: Floats) -> Floats:
        grid = np.zeros((self.degree + 1, self.degree + 1))
        first, second = self.powers.T.astype(np.intp)
        grid[second, first] = self.scales * (w if self.mix is None else w @ self.mix)
        return grid

    def direction(self, w: Floats) -> Floats:
        return w if self.rotation is None else self.rotation @ w


def polynomial_features(X: Floats, settings: Settings, checkpoint: Checkpoint) -> Features:
    basis = _basis(X, settings, checkpoint)
    return Features(basis, basis.features(X, checkpoint))


def _basis(X: Floats, settings: Settings, checkpoint: Checkpoint) -> Polynomials:
    """The features for this scene: the very same object from one step of a drag to the next."""
    poly = None
    degree = 1 if settings.kernel == "linear" else 2
    if settings.kernel == "poly":
        degree = int(settings.degree)
        poly = PolyParameters(float(settings.gamma), float(settings.coef0))
    x, x_spread, y, y_spread = _mean_and_spread(checkpoint, X)
    if not math.isfinite(x + x_spread + y + y_spread):
        raise Refusal(SolveCause.OVERFLOW)
    affordable = UNCENTRED_ERROR_FACTOR ** (1 / degree) - 1
    if abs(x) <= affordable * x_spread and abs(y) <= affordable * y_spread:
        return _uncentred(degree, poly)
    key = degree, poly, _rounded(x, x_spread), _rounded(y, y_spread)
    if not (kept := _cache_slot(key)):
        kept.append(_centred(*key, checkpoint))
    return kept[0]


@lru_cache(maxsize=64)
def _cache_slot(key: Hashable) -> list[Polynomials]:
    """A list to hold this key's basis. A cache on `_centred` would key on the checkpoint too."""
    return []


def _rounded(middle: float, spread: float) -> tuple[float, float]:
    """The middle and the spread, rounded so that a drag seldom changes them."""
    if spread == 0:
        return middle, 1.0
    unit = math.ldexp(0.5, math.frexp(spread)[1])
    return round(2 * middle / unit) * unit / 2, 2 * unit


@lru_cache(maxsize=64)
def _uncentred(degree: int, poly: PolyParameters | None) -> Polynomials:
    totals = range(degree if poly and poly.coef0 == 0 else 1, degree + 1)
    powers = np.array([(total - k, k) for total in totals for k in range(total + 1)], np.float64)
    if poly is None:
        return Polynomials(powers, np.ones(len(powers)))
    # The multinomial expansion of (γ·x₁z₁ + γ·x₂z₂ + coef0)^degree.
    counts = [math.comb(degree, int(a + b)) * math.comb(int(a + b), int(a)) for a, b in powers]
    order = powers.sum(axis=1)
    with np.errstate(all="ignore"):
        scales = poly.gamma ** (order / 2) * poly.coef0 ** ((degree - order) / 2)
        return Polynomials(powers, np.sqrt(counts) * scales)


def _centred(
    degree: int,
    poly: PolyParameters | None,
    first: tuple[float, float],
    second: tuple[float, float],
    checkpoint: Checkpoint,
) -> Polynomials:
    plain, centre = _uncentred(degree, poly), (first[0], second[0])
    if degree == 1:
        return Polynomials(plain.powers, plain.scales, centre, None, plain.scales * centre)
    if not np.isfinite(plain.scales).all():
        raise Refusal(SolveCause.OVERFLOW)
    from engine.solver.high_precision.centring import recentre

    powers = _uncentred(degree, None).powers
    moved = recentre(plain.powers, plain.scales, powers, centre, (first[1], second[1]), checkpoint)
    return Polynomials(powers, np.ones(len(powers)), centre, *moved)


@compiled
def _mean_and_spread(clock: Clock, X: Matrix) -> tuple[float, float, float, float]:
    """The mean of each column, and the mean distance from it."""
    n, x, y, x_spread, y_spread = len(X), 0.0, 0.0, 0.0, 0.0
    for i in range(n):
        x, y = x + (X[i, 0] - X[0, 0]), y + (X[i, 1] - X[0, 1])
    x, y = X[0, 0] + x / n, X[0, 1] + y / n
    for i in range(n):
        x_spread, y_spread = x_spread + abs(X[i, 0] - x), y_spread + abs(X[i, 1] - y)
    return x, x_spread / n, y, y_spread / n


@compiled
def _monomials(
    clock: Clock, X: Matrix, x: float, y: float, powers: Matrix, scales: Floats
) -> Matrix:
    F, offsets = np.empty((len(powers), len(X))), (X[:, 0] - x, X[:, 1] - y)
    for j in range(len(F)):
        feature = F[j]
        feature.fill(scales[j])
        for axis in range(2):
            for _ in range(int(powers[j, axis])):
                multiply(feature, offsets[axis])
        if interrupted(clock, 20 * len(X)):
            break
    return F
