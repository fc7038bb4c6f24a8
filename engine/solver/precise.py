"""Kernel sums to 24 digits, for pulls so large that float64 would lose f in their rounding.

A number is a pair of floats: its nearest, and what is left over.
"""

from typing import Any, TypeAlias

import numpy as np

from engine.arrays import Floats
from engine.solver.marks import entry, helper, inlined
from engine.solver.primitives import Clock, each, interrupted

Pair: TypeAlias = tuple[Any, Any]

SPLITTER = 2.0**27 + 1
SIXTH = 1 / 6, 2.0**-55 / 3
HALVINGS = 10
LARGEST_EXPONENT = 64.0
TERM_WORK = 100


@entry("matrix matrix vector number")
@helper
def precise_sums(X: Floats, centres: Floats, beta: Floats, gamma: float, clock: Clock) -> Floats:
    """Σⱼ βⱼ(K − 1) at each row of X, rounded once."""
    n = len(X)
    xs, ys, sums, rests = np.empty(n), np.empty(n), np.zeros(n), np.zeros(n)
    terms, tails = np.empty(n), np.empty(n)
    for i in each(n):
        xs[i], ys[i] = X[i, 0], X[i, 1]
    for j in range(len(beta)):
        pull, x, y = beta[j], centres[j, 0], centres[j, 1]
        if pull == 0:
            continue
        # In short passes, the processor works on many points at once.
        for i in each(n):
            terms[i], tails[i] = _small_exponent(exact_sum(xs[i], -x), exact_sum(ys[i], -y), gamma)
        for i in each(n):
            terms[i], tails[i] = _exp_less_one((terms[i], tails[i]))
        for _ in range(HALVINGS):
            for i in each(n):
                term = terms[i], tails[i]
                terms[i], tails[i] = _plus((2 * term[0], 2 * term[1]), _times(term, term))
        for i in each(n):
            sums[i], rests[i] = _plus(
                (sums[i], rests[i]), _times((terms[i], tails[i]), (pull, 0.0))
            )
        if interrupted(clock, TERM_WORK * n):
            break
    return sums


@inlined
def _small_exponent(dx: Pair, dy: Pair, gamma: float) -> Pair:
    """−γ·distance², halved `HALVINGS` times."""
    size, rest = _times(_plus(_times(dx, dx), _times(dy, dy)), (gamma, 0.0))
    scale = -(0.5**HALVINGS)
    return np.minimum(size, LARGEST_EXPONENT) * scale, (size < LARGEST_EXPONENT) * rest * scale


@inlined
def _exp_less_one(r: Pair) -> Pair:
    """By its series, whose later terms need no more than a float."""
    x = r[0]
    late = x * (1 / 24 + x * (1 / 120 + x * (1 / 720 + x * (1 / 5040 + x * (1 / 40320)))))
    return _times(
        r, _plus((1.0, 0.0), _times(r, _plus((0.5, 0.0), _times(r, _plus(SIXTH, (late, 0.0))))))
    )


@inlined
def exact_sum(a: Any, b: Any) -> Pair:
    both = a + b
    part = both - a
    return both, (a - (both - part)) + (b - part)


@inlined
def _plus(a: Pair, b: Pair) -> Pair:
    both, rest = exact_sum(a[0], b[0])
    return _tidy(both, rest + (a[1] + b[1]))


@inlined
def _times(a: Pair, b: Pair) -> Pair:
    """Dekker's product: halves of floats multiply exactly."""
    product, (p, q), (r, s) = a[0] * b[0], _halves(a[0]), _halves(b[0])
    rest = ((p * r - product) + p * s + q * r) + q * s
    return _tidy(product, rest + (a[0] * b[1] + a[1] * b[0]))


@inlined
def _halves(a: Any) -> Pair:
    scaled = SPLITTER * a
    upper = scaled - (scaled - a)
    return upper, a - upper


@inlined
def _tidy(large: Any, small: Any) -> Pair:
    both = large + small
    return both, small - (both - large)
