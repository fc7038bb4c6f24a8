"""Kernel sums to 24 digits, for an α so large that float64 would lose f in its rounding.

A double-double number is a pair of floats: its nearest, and what is left over.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from engine.arrays import Floats, blocks
from engine.refusal import Checkpoint

Pair: TypeAlias = tuple[Any, Any]

SPLITTER = 2.0**27 + 1
SIXTH = 1 / 6, 2.0**-55 / 3
HALVINGS = 10
LARGEST_EXPONENT = 64.0
TERMS_PER_BLOCK = 8192


def precise_sums(
    X: Floats, centres: Floats, beta: Floats, gamma: float, checkpoint: Checkpoint
) -> Floats:
    """Σⱼ βⱼ(K − 1) at each row of X, rounded once."""
    centres, beta, sums = centres[beta != 0], beta[beta != 0], np.zeros(len(X))
    for rows in blocks(len(X), 1 + TERMS_PER_BLOCK // (len(beta) + 1)):
        checkpoint()
        with np.errstate(all="ignore"):
            dx, dy = (two_sum(X[rows, axis, None], -centres[:, axis]) for axis in range(2))
            term = _expm1(_small_exponent(dx, dy, gamma))
            for _ in range(HALVINGS):  # e²ˣ − 1 = 2(eˣ − 1) + (eˣ − 1)²
                term = _add((2 * term[0], 2 * term[1]), _multiply(term, term))
            large, small = _multiply(term, (beta, 0.0))
        sums[rows] = [math.fsum(row) for row in np.c_[large, small.sum(axis=1)].tolist()]
    return sums


def _small_exponent(dx: Pair, dy: Pair, gamma: float) -> Pair:
    """−γ·distance², halved `HALVINGS` times."""
    size, rest = _multiply(_add(_multiply(dx, dx), _multiply(dy, dy)), (gamma, 0.0))
    scale = -(0.5**HALVINGS)
    return np.minimum(size, LARGEST_EXPONENT) * scale, (size < LARGEST_EXPONENT) * rest * scale


def _expm1(r: Pair) -> Pair:
    """eʳ − 1 by its Taylor series, whose later terms need no more than a float."""
    x = r[0]
    late = x * (1 / 24 + x * (1 / 120 + x * (1 / 720 + x * (1 / 5040 + x * (1 / 40320)))))
    return _multiply(
        r, _add((1.0, 0.0), _multiply(r, _add((0.5, 0.0), _multiply(r, _add(SIXTH, (late, 0.0))))))
    )


def two_sum(a: Any, b: Any) -> Pair:
    """a + b, and its rounding error."""
    both = a + b
    part = both - a
    return both, (a - (both - part)) + (b - part)


def _add(a: Pair, b: Pair) -> Pair:
    both, rest = two_sum(a[0], b[0])
    return _fast_two_sum(both, rest + (a[1] + b[1]))


def _multiply(a: Pair, b: Pair) -> Pair:
    """Dekker's product: halves of floats multiply exactly."""
    product, (p, q), (r, s) = a[0] * b[0], _split(a[0]), _split(b[0])
    rest = ((p * r - product) + p * s + q * r) + q * s
    return _fast_two_sum(product, rest + (a[0] * b[1] + a[1] * b[0]))


def _split(a: Any) -> Pair:
    scaled = SPLITTER * a
    upper = scaled - (scaled - a)
    return upper, a - upper


def _fast_two_sum(large: Any, small: Any) -> Pair:
    both = large + small
    return both, small - (both - large)
