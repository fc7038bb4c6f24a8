"""The operations of `vectors.py` as loops that numba turns into vector instructions."""

import math
from typing import Any

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.jit import jitable, vectors
from engine.solver.jit.heap import sift_down
from engine.solver.jit.vectors import EPSILON

EXP2_SERIES = (
    0.6931471805599453,
    0.24022650695910097,
    0.055504108664821625,
    0.009618129107606887,
    0.0013333558146406469,
    0.00015403530441738847,
    1.5252733841558449e-05,
    1.3215442586429446e-06,
    1.0178057086967843e-07,
    7.0725862145606216e-09,
    4.4558180309131884e-10,
)
"""(2ʳ − 1)/r for |r| ≤ ½, to the last digit: its Chebyshev series, in rising powers of r."""
ROUNDER = 2.0**52 + 1023
"""Adding this rounds to a whole k, and leaves the biased exponent of 2ᵏ in the lowest bits."""
LOWEST = -(2**63)
LEAST_EXPONENT = -80.0


def dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


def dot_and_size(a: Floats, b: Floats) -> tuple[float, float]:
    total, size = 0.0, 0.0
    for i in range(len(a)):
        total, size = total + a[i] * b[i], size + abs(a[i] * b[i])
    return total, size


def add_scaled(out: Floats, scale: float, a: Floats) -> None:
    for i in range(len(out)):
        out[i] += scale * a[i]


def l1_norm(a: Floats) -> float:
    size = 0.0
    for i in range(len(a)):
        size += abs(a[i])
    return size


def multiply(out: Floats, a: Floats) -> None:
    for i in range(len(out)):
        out[i] *= a[i]


def add_product(out: Matrix, A: Matrix, B: Matrix) -> None:
    # Four rows of B at a time, so that `out` is read and written a quarter as often.
    last = len(B) - 1
    for j in range(0, len(B), 4):
        k, m, n = min(j + 1, last), min(j + 2, last), min(j + 3, last)
        p, q, r, s = B[j], B[k], B[m], B[n]
        for i in range(len(out)):
            a, b, c, d = A[j, i], A[k, i] * (k > j), A[m, i] * (m > k), A[n, i] * (n > m)
            if a != 0 or b != 0 or c != 0 or d != 0:
                row = out[i]
                for column in range(len(row)):
                    row[column] += a * p[column] + b * q[column] + c * r[column] + d * s[column]


def givens_rotate(a: Floats, b: Floats, cos: float, sin: float) -> None:
    for i in range(len(a)):
        a[i], b[i] = cos * a[i] + sin * b[i], cos * b[i] - sin * a[i]


def dot_columns(F: Matrix, w: Floats) -> tuple[Floats, Floats]:
    sums, errors = np.zeros(F.shape[1]), np.zeros(F.shape[1])
    for j in range(len(w)):
        weight, feature = w[j], F[j]
        for i in range(len(sums)):
            sums[i] += weight * feature[i]
            errors[i] += EPSILON * abs(weight) * abs(feature[i])
    return sums, errors


def masked_argmax(values: Floats, lower: Floats, upper: Floats) -> int:
    return _first_largest(1.0, values, lower, upper)


def masked_argmin(values: Floats, lower: Floats, upper: Floats) -> int:
    return _first_largest(-1.0, values, lower, upper)


@jitable
def _first_largest(sign: float, values: Floats, lower: Floats, upper: Floats) -> int:
    # Only minima and maxima of integers are vectorised, and only without a branch.
    n = len(values)
    best, first = LOWEST, n
    for i in range(n):
        best = max(best, _sortable(sign * values[i], lower[i] < upper[i]))
    for i in range(n):
        first = min(first, i + n * (_sortable(sign * values[i], lower[i] < upper[i]) != best))
    return first if best > LOWEST else -1


@jitable
def _sortable(value: float, allowed: bool) -> Any:
    """An integer that sorts as the value does, or the lowest of all."""
    bits, mask = np.float64(value + 0.0).view(np.int64), -np.int64(allowed)
    return ((bits ^ ((bits >> 63) & ~LOWEST)) & mask) | (LOWEST & ~mask)


def top_k(values: Floats, count: int) -> Indices:
    keys, rows, least = np.full(count, -np.inf), np.full(count, -1), -np.inf
    for i in range(len(values)):
        if values[i] > least:
            sift_down(keys, rows, count, 0, values[i], i)
            least = keys[0]
    found = 0
    for row in rows:
        rows[found] = row
        found += row >= 0
    return rows[:found]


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
    # numba's own exp is a scalar call. With t = k + r, 2ᵗ − 1 = 2ᵏ·(2ʳ − 1) + (2ᵏ − 1).
    c, rate = EXP2_SERIES, -gamma / math.log(2)
    for i in range(len(out)):
        dx, dy = xs[i] - x, ys[i] - y
        t = rate * (dx * dx + dy * dy)
        t = t if t > LEAST_EXPONENT else LEAST_EXPONENT
        rounded = t + ROUNDER
        r = t - (rounded - ROUNDER)
        power = np.int64(np.float64(rounded).view(np.int64) << 52).view(np.float64)
        # Short chains that the processor can work on side by side.
        r2 = r * r
        r4 = r2 * r2
        first = (c[0] + c[1] * r) + (c[2] + c[3] * r) * r2
        second = (c[4] + c[5] * r) + (c[6] + c[7] * r) * r2
        series = first + (second + ((c[8] + c[9] * r) + c[10] * r2) * r4) * r4
        out[i] += scale * ((power * r) * series + (power - minus))


def gaussian_rows(centres: Floats, nodes: Floats, gamma: float, less_one: bool) -> Matrix:
    rows, level = np.zeros((len(centres), len(nodes))), np.zeros(len(nodes))
    less = 1.0 if less_one else 2.0**LEAST_EXPONENT  # so that a far node has exactly 0
    for j in range(len(centres)):
        vectors.add_gaussian(rows[j], 1.0, nodes, level, centres[j], 0.0, gamma, less)
    return rows
