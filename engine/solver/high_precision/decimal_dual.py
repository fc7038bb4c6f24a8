"""A textbook active-set method on the dual, in decimals so long that no rounding matters.

It takes the small scenes whose ties float64 cannot break, such as grids under a high degree.
A ridge far below the last digit of a float makes the dual strictly concave.
"""

import math
from decimal import Context, Decimal, localcontext
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.refusal import Checkpoint, Refusal
from engine.solver.causes import SolveCause
from engine.solver.certificate import Solution, certify, heavier_class, is_certified
from engine.solver.decision_function import FeatureFunction
from engine.solver.jit.vectors import EPSILON
from engine.solver.primal.features import Polynomials
from engine.solver.problem import Problem

Decimals: TypeAlias = NDArray[Any]

MOST_POINTS = 300
SPARE_DIGITS = 40
HARD_MARGIN_C = 1e100
"""The C of a hard margin. If an α reaches it, the classes are not separable."""

_decimals = np.vectorize(Decimal, otypes=[object])


def solve(
    problem: Problem, weights: Floats, basis: Polynomials, max_squared_norm: float
) -> Solution | None:
    """None for too many points, or if the answer cannot be certified once it is in floats."""
    y, C = problem.y, problem.C_of(weights)
    # Coincident points of one class act as one, with the sum of their Cᵢ.
    distinct, group = np.unique(np.c_[problem.X, y], axis=0, return_inverse=True)
    if len(distinct) > MOST_POINTS:
        return None
    bounds = np.minimum(C, HARD_MARGIN_C) if problem.settings.hard_margin else C
    digits = SPARE_DIGITS + max(
        0, math.ceil(math.log10(bounds.max()) + math.log10(max_squared_norm + 1))
    )
    with localcontext(Context(prec=2 * digits + SPARE_DIGITS)):
        F, labels = _features(basis, _decimals(distinct[:, :2])), _decimals(distinct[:, 2])
        ridge, totals, group = Decimal(max_squared_norm + 1) / 10**digits, 0 * labels, group.ravel()
        np.add.at(totals, group, _decimals(bounds))
        low, high = np.minimum(labels * totals, 0), np.maximum(labels * totals, 0)
        beta = _maximise(F, labels, low, high, ridge, problem.checkpoint)
        w = F @ beta
        # What only the ridge keeps from being 0 is 0.
        sizes = np.abs(w.astype(float)) * math.sqrt(max_squared_norm)
        w[sizes < 1e-30 * min(1.0, float(abs(beta).max()) * max_squared_norm)] = 0
        sums = (w @ F).astype(float)[group]
        alpha = bounds * (abs(beta) / np.where(totals > 0, totals, 1)).astype(float)[group]
    if problem.settings.hard_margin and alpha.max() > HARD_MARGIN_C * 1e-20:
        raise Refusal(SolveCause.NOT_SEPARABLE)
    alpha[alpha * max_squared_norm < 1e-25 * min(1.0, alpha.max() * max_squared_norm)] = 0.0
    w, errors = w.astype(float), EPSILON * np.abs(sums)
    with np.errstate(all="ignore"):
        certificate = certify(
            y, C, alpha, sums, errors, float(w @ w), heavier_class(y, weights), 0.0
        )
    function = FeatureFunction(basis, w, float(certificate.b), certificate.tie)
    return Solution(alpha, certificate, function) if is_certified(certificate) else None


def _features(basis: Polynomials, X: Decimals) -> Decimals:
    offsets = X - _decimals(np.array(basis.centre))
    ones = _decimals(np.ones(len(X)))
    monomials = [
        Decimal(scale) * math.prod([offsets[:, 0]] * a + [offsets[:, 1]] * b, start=ones)
        for scale, (a, b) in zip(basis.scales, basis.powers.astype(int).tolist(), strict=True)
    ]
    return np.array(monomials) if basis.mix is None else _decimals(basis.mix) @ np.array(monomials)


def _maximise(
    F: Decimals, y: Decimals, low: Decimals, high: Decimals, ridge: Decimal, checkpoint: Checkpoint
) -> Decimals:
    """β, from 0. `inverse` is that of the free set's equations, [[0, 1ᵀ], [1, K + ridge·I]]."""
    beta, free, one = y * 0, [int(np.argmax(low < high))], Decimal(1)
    inverse = np.array([[-(F[:, free[0]] @ F[:, free[0]] + ridge), one], [one, 0 * one]])
    tolerance = ridge * abs(high - low).max() / 10 ** (SPARE_DIGITS // 2)
    for _ in range(100 * len(y)):
        checkpoint()
        gradient = y - (F @ beta) @ F - ridge * beta
        solved = inverse[:, 1:] @ gradient[free]
        b, step = solved[0], solved[1:]
        rooms = np.where(step > 0, high[free], low[free]) - beta[free]
        ratios = np.array(
            [room / move if move else one for room, move in zip(rooms, step, strict=True)]
        )
        first = int(np.argmin(ratios))
        if ratios[first] < 1 and len(free) > 1:
            # The Newton step meets a bound: that coefficient leaves the free set.
            beta[free] += ratios[first] * step
            i, column = free.pop(first), inverse[first + 1]
            beta[i] = high[i] if step[first] > 0 else low[i]
            inverse = inverse - np.outer(column, column / column[first + 1])
            inverse = np.delete(np.delete(inverse, first + 1, 0), first + 1, 1)
            continue
        # It reaches the optimum of this free set: the worst violator joins.
        beta[free] += step
        slopes = y - (F @ beta) @ F - ridge * beta - b
        violations = np.where(np.where(slopes > 0, beta < high, beta > low), abs(slopes), 0)
        violations[free] = 0
        i = int(np.argmax(violations))
        if violations[i] <= tolerance:
            return beta
        column = np.array([one, *(F[:, i] @ F[:, free])])
        solved = inverse @ column
        schur, border = F[:, i] @ F[:, i] + ridge - column @ solved, np.array([*solved, -one])
        grown = np.outer(border, border / schur)
        grown[:-1, :-1] += inverse
        inverse = grown
        free.append(i)
    raise Refusal(SolveCause.TOO_MUCH_WORK)
