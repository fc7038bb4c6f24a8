"""Operations on whole vectors, in numpy. `loops.py` has each as a loop, which compiles better."""

import numpy as np

from engine.arrays import Floats, Indices, Matrix

EPSILON = float(np.finfo(np.float64).eps)
EXP_WORK = 8
"""What one exponential costs, in multiplications."""


def dot(a: Floats, b: Floats) -> float:
    """a·b. Entries of b past the length of a are ignored."""
    return a @ b[: len(a)]  # type: ignore[return-value]


def dot_and_size(a: Floats, b: Floats) -> tuple[float, float]:
    """a·b, and Σ |aᵢbᵢ|, which its rounding error grows with."""
    return a @ b, np.abs(a) @ np.abs(b)  # type: ignore[return-value]


def l1_norm(a: Floats) -> float:
    return np.abs(a).sum()


def add_scaled(out: Floats, scale: float, a: Floats) -> None:
    out += scale * a


def multiply(out: Floats, a: Floats) -> None:
    out *= a


def add_product(out: Matrix, A: Matrix, B: Matrix) -> None:
    """Add AᵀB."""
    out += A.T @ B


def givens_rotate(a: Floats, b: Floats, cos: float, sin: float) -> None:
    """A Givens rotation, in place. Entries of b past the length of a are left alone."""
    b = b[: len(a)]
    a[:], b[:] = cos * a + sin * b, cos * b - sin * a


def dot_columns(F: Matrix, w: Floats) -> tuple[Floats, Floats]:
    """w·φ for each column φ of F, and a bound on its rounding error."""
    return w @ F, EPSILON * np.abs(w) @ np.abs(F)


def masked_argmax(values: Floats, lower: Floats, upper: Floats) -> int:
    """The first index of the largest value among those with lower < upper; −1 if there are none."""
    best = int(np.where(lower < upper, values, -np.inf).argmax())
    return best if lower[best] < upper[best] else -1


def masked_argmin(values: Floats, lower: Floats, upper: Floats) -> int:
    return masked_argmax(-values, lower, upper)


def top_k(values: Floats, count: int) -> Indices:
    """The rows of the `count` largest values, in any order, leaving out those that are −∞."""
    rows = np.argpartition(-values, min(count, len(values)) - 1)[:count]
    return rows[values[rows] > -np.inf]


def add_gaussian(
    out: Floats,
    scale: float,
    xs: Floats,
    ys: Floats,
    x: float,
    y: float,
    gamma: float,
    minus: float,
) -> None:
    """Add scale·(K − minus) between (x, y) and each point.

    As Σβ = 0, taking 1 from K changes nothing, and a tiny γ then keeps all its digits.
    """
    out += scale * (np.expm1(-gamma * ((xs - x) ** 2 + (ys - y) ** 2)) + (1 - minus))


def gaussian_rows(centres: Floats, nodes: Floats, gamma: float, less_one: bool) -> Matrix:
    """exp(−γ(node − centre)²), or that less 1, with a row for each centre on a line."""
    # The floor keeps subnormal numbers, which are slow, out of later products.
    exponents = np.maximum(-gamma * (centres[:, None] - nodes) ** 2, -300)
    return np.expm1(exponents) if less_one else np.exp(exponents)
