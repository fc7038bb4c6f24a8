"""f(x) written out, as a lecturer would put it on the board."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.polynomial.polynomial import polyval2d, polyvander

from engine.arrays import Floats
from engine.fit import Round
from engine.settings import Settings
from engine.table import format_short, simple_fraction

MOST_TERMS = 10
"""A cubic has ten. A longer f is written as its sum over the support vectors."""
NOISE = 1e-9
"""A term that is a smaller share of f than this, throughout the data, is rounding."""
TOLERANCE = 0.02
"""How far the written f may be from the true one at a point, as a share of max(1, |f|)."""
NEAR = 20
"""Up to here the usual digits of a line need no check, which a drag would pay for."""
FINEST_SHARE = 1e-12
"""A narrower range than this share of the coordinates has too few floats to interpolate on."""
CHECKED_POINTS = 500
MORE_DIGITS = (6, 8, 11, 15)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True, eq=False)
class Polynomial:
    """Σ coefficients[i, j]·(x₁ − centre₁)ⁱ·(x₂ − centre₂)ʲ."""

    coefficients: Floats
    centre: tuple[float, float] = (0.0, 0.0)
    digits: int | None = None
    """The significant digits to write, where the usual ones would give another f."""

    def at(self, X: Floats) -> Floats:
        first, second = (X - self.centre).T
        return np.asarray(polyval2d(first, second, self.coefficients))

    def terms(self, fractions: bool = False) -> list[tuple[float, str]]:
        """Each coefficient with its monomial: the highest degree first, and x₁ before x₂."""
        names = [
            f"({written_sum([(1, name), (-middle, '')], fractions, MORE_DIGITS[-1])})"
            if middle
            else name
            for name, middle in zip(("x₁", "x₂"), self.centre, strict=True)
        ]
        powers = sorted(
            np.argwhere(self.coefficients).tolist(), key=lambda p: (-sum(p), all(p), -p[0])
        )
        return [
            (float(self.coefficients[i, j]), _power(names[0], i) + _power(names[1], j))
            for i, j in powers
        ]

    def written(self, fractions: bool = False) -> str:
        return written_sum(self.terms(fractions), fractions, self.digits)


def formula(solved: Round, fractions: bool = False, most_terms: int = MOST_TERMS) -> str:
    """What follows "f(x) = ", such as "0.5x₁ + 0.5x₂ − 2"."""
    if solved.norm_w == 0:
        return written(solved.b, fractions)
    if solved.w is not None and max(solved.norm_w, np.abs(solved.X).max()) <= NEAR:
        w = np.where(np.abs(solved.w) > NOISE * solved.norm_w, solved.w, 0).tolist()
        return written_sum(zip([*w, bias(solved)], ("x₁", "x₂", ""), strict=True), fractions)
    if solved.settings.kernel != "rbf":
        expanded = polynomial(solved)
        if np.count_nonzero(expanded.coefficients) <= most_terms or _has_no_sum(solved.settings):
            return expanded.written(fractions)
    kernel = kernel_formula(solved.settings, "xᵢ", fractions)
    return written_sum([(1, f"Σ αᵢyᵢ·{kernel}"), (bias(solved), "")], fractions)


def kernel_formula(settings: Settings, other: str = "z", fractions: bool = False) -> str:
    """What follows "K(x, z) = ", with the parameters put in."""
    match settings.kernel:
        case "linear":
            return f"x·{other}"
        case "quadratic":
            return f"φ(x)·φ({other})"
        case "poly":
            terms = [(settings.gamma, f"x·{other}"), (settings.coef0, "")]
            return _power(f"({written_sum(terms, fractions)})", int(settings.degree))
        case "rbf":
            return f"exp({written_sum([(-settings.gamma, f'‖x − {other}‖²')], fractions)})"


def bias(solved: Round) -> float:
    """b, or 0 where it is only rounding beside f."""
    return solved.b if abs(solved.b) > NOISE * min(1, np.abs(solved.values).max()) else 0.0


@lru_cache(maxsize=2)
def polynomial(solved: Round) -> Polynomial:
    """f under any kernel but rbf, in powers of x.

    Far from the origin those cancel each other, so it is in powers of x − a round centre.
    """
    middle, reach = _extent(solved.X)
    unit = 10 ** np.floor(np.log10(reach))
    centre = np.where(np.abs(middle) > 2 * reach, np.round(middle / unit) * unit, 0.0)
    step = len(solved.X) // CHECKED_POINTS + 1
    X, values = solved.X[::step], solved.values[::step]
    for about, more in (((0.0, 0.0), ()), (tuple(centre.tolist()), MORE_DIGITS)):
        exact = coefficients(solved, about)
        for digits in (None, *more):
            read = [[_as_read(each, digits) for each in row] for row in exact.tolist()]
            error = np.abs(Polynomial(np.array(read), about).at(X) - values)
            if (error <= TOLERANCE * np.maximum(1, np.abs(values))).all():
                return Polynomial(exact, about, digits)
    return Polynomial(exact, about, digits)


def coefficients(solved: Round, about: tuple[float, ...] = (0.0, 0.0)) -> Floats:
    """Those of `Polynomial`: f is interpolated across the data, and expanded about that place."""
    settings, (middle, reach) = solved.settings, _extent(solved.X)
    degree = {"linear": 1, "quadratic": 2}.get(settings.kernel) or int(settings.degree)
    powers = np.arange(degree + 1)
    nodes = middle[:, None] + reach[:, None] * np.cos(np.pi * powers / degree)
    first, second = polyvander((nodes - middle[:, None]) / reach[:, None], degree)
    local = np.linalg.solve(first, np.linalg.solve(second, solved.field(*nodes)).T)
    noise = NOISE * np.abs(local).max()
    local[(np.add.outer(powers, powers) > degree) | (np.abs(local) < noise)] = 0
    # ((x − middle)/reach)ᵏ by the binomial theorem, in powers of (x − about)/reach.
    choose = np.array([[math.comb(k, i) for k in powers] for i in powers], float)
    falling = np.maximum(powers - powers[:, None], 0)
    with np.errstate(all="ignore"):
        first, second = (choose * shift**falling for shift in (about - middle) / reach)
        moved = first @ local @ second.T
        moved[np.abs(moved) < NOISE * (np.abs(first) @ np.abs(local) @ np.abs(second).T)] = 0
        return np.where(moved, moved / reach[0] ** powers[:, None] / reach[1] ** powers, 0)


def written(value: float, fractions: bool = False, digits: int | None = None) -> str:
    """A number that is known not to be noise, with that many significant digits if asked."""
    if digits is None or (fractions and simple_fraction(value)):
        return format_short(value, fractions=fractions, scale=0)
    return re.sub(r"e\+?(-?)0*", r"e\1", f"{value:.{digits}g}").replace("-", "−")


def written_sum(
    terms: Iterable[tuple[float, str]], fractions: bool = False, digits: int | None = None
) -> str:
    """Each number times its symbol, such as "x₁ − 0.5x₂ + 2". Terms that are 0 are left out."""
    text = ""
    for value, symbol in terms:
        if value == 0:
            continue
        size = written(abs(value), fractions, digits)
        if symbol and size == "1":
            size = ""
        elif symbol and not size.replace(".", "").isdecimal():
            size = f"({size})" if "/" in size else f"{size}·"
        sign = (" − " if value < 0 else " + ") if text else "−" * bool(value < 0)
        text += sign + size + symbol
    return text or "0"


def lowered(number: int) -> str:
    return str(number).translate(_LOWERED)


def _power(base: str, exponent: int) -> str:
    return (
        "" if exponent == 0 else base if exponent == 1 else base + str(exponent).translate(_RAISED)
    )


def _has_no_sum(settings: Settings) -> bool:
    """These kernels are their features, so the sum would say less in no less room."""
    return settings.kernel in ("linear", "quadratic")


def _as_read(value: float, digits: int | None) -> float:
    if value == 0 or not math.isfinite(value):
        return value
    return float(written(value, digits=digits).replace("−", "-"))


def _extent(X: Floats) -> tuple[Floats, Floats]:
    """The middle of the points, and how far they reach from it. That is never 0."""
    low, high = np.array([(column.min(), column.max()) for column in X.T]).T
    span = np.where(high > low, high - low, (high - low).max() or 1)
    return low / 2 + high / 2, np.maximum(span / 2, FINEST_SHARE * np.abs(high))
