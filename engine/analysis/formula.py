"""f(x) written out, as a lecturer would put it on the board."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.polynomial.polynomial import polyval2d, polyvander

from engine.arrays import Floats
from engine.fit import Round
from engine.settings import Settings

MOST_TERMS = 10
"""A cubic has ten. A longer f is written as its sum over the support vectors."""
NOISE = 1e-9
"""A term that is a smaller share of f than this, throughout the data, is rounding."""
TOLERANCE = 0.02
"""How far the written f may be from the true one at a point, as a share of max(1, |f|)."""
USUAL_DIGITS, MOST_PLAIN_DIGITS, ALL_DIGITS = 3, 5, 15
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True, eq=False)
class Polynomial:
    """Σ coefficients[i, j]·(x₁ − centre₁)ⁱ·(x₂ − centre₂)ʲ."""

    coefficients: Floats
    centre: tuple[float, float] = (0.0, 0.0)
    digits: int = USUAL_DIGITS
    """The significant digits that it is written with."""

    def at(self, X: Floats) -> Floats:
        return np.asarray(polyval2d(*(X - self.centre).T, self.coefficients))

    def terms(self, fractions: bool = False) -> list[tuple[float, str]]:
        """Each coefficient with its monomial: the highest degree first, and x₁ before x₂."""
        names = [
            f"({written_sum([(1, name), (-middle, '')], fractions, ALL_DIGITS)})"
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
    low, high = solved.X.min(axis=0), solved.X.max(axis=0)
    reach = np.where(high > low, high - low, np.ptp(solved.X, axis=0).max() or 1) / 2
    middle = low / 2 + high / 2
    unit = 10 ** np.floor(np.log10(reach))
    centre = np.where(np.abs(middle) > 2 * reach, np.round(middle / unit) * unit, 0.0)
    # The points where f is least are those where its terms cancel most.
    nearest = np.argsort(np.abs(solved.values))[:200]
    X, values = solved.X[nearest], solved.values[nearest]
    for about, most in (((0.0, 0.0), MOST_PLAIN_DIGITS), (tuple(centre.tolist()), ALL_DIGITS)):
        exact = _coefficients(solved, middle, reach, about)
        for digits in range(USUAL_DIGITS, most + 1):
            rounded = np.vectorize(_rounded)(exact, digits)
            error = np.abs(Polynomial(rounded, about).at(X) - values)
            if (error <= TOLERANCE * np.maximum(1, np.abs(values))).all():
                return Polynomial(exact, about, digits)
    return Polynomial(exact, about, ALL_DIGITS)


def written(value: float, fractions: bool = False, digits: int = USUAL_DIGITS) -> str:
    """As short as it can be: 2, 0.5, 0.707 or, with `fractions`, 1/2."""
    if fractions and math.isfinite(value):
        simple = Fraction(value).limit_denominator(200)
        if math.isclose(simple, value, rel_tol=1e-8):
            return str(simple).replace("-", "−")
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    value = _rounded(value, digits) + 0.0
    if value == 0 or 1e-4 <= abs(value) < 10.0 ** max(6, digits):
        return np.format_float_positional(value, trim="-").replace("-", "−")
    mantissa, exponent = np.format_float_scientific(value, digits - 1, trim="-").split("e")
    return f"{mantissa}×10{raised(int(exponent))}".replace("-", "−")


def written_sum(
    terms: Iterable[tuple[float, str]], fractions: bool = False, digits: int = USUAL_DIGITS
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


def raised(number: int) -> str:
    return str(number).translate(_RAISED).replace("-", "⁻")


def lowered(number: int) -> str:
    return str(number).translate(_LOWERED)


def _power(base: str, exponent: int) -> str:
    return "" if exponent == 0 else base if exponent == 1 else base + raised(exponent)


def _has_no_sum(settings: Settings) -> bool:
    """These kernels are their features, so the sum would say less in no less room."""
    return settings.kernel in ("linear", "quadratic")


def _rounded(value: float, digits: int) -> float:
    """To that many significant digits, but to no fewer than the units, or 1234 would be 1230."""
    whole = len(f"{abs(value):.0f}")
    return float(f"{value:.{max(digits, whole if whole <= 6 else 0)}g}")


def _coefficients(solved: Round, middle: Floats, reach: Floats, about: tuple[float, ...]) -> Floats:
    """Interpolate f across the data, where it is exact, and expand that about another place."""
    settings = solved.settings
    degree = {"linear": 1, "quadratic": 2}.get(settings.kernel) or int(settings.degree)
    powers = np.arange(degree + 1)
    nodes = middle[:, None] + reach[:, None] * np.cos(np.pi * powers / degree)
    first, second = (polyvander(u, degree) for u in (nodes - middle[:, None]) / reach[:, None])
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
        return np.asarray(moved / np.outer(reach[0] ** powers, reach[1] ** powers))
