"""Which coefficients the decomposition works on next."""

import numpy as np

from engine.arrays import Indices, Matrix
from engine.solver.jit import jitable
from engine.solver.jit.vectors import top_k
from engine.solver.smo import Dual

WHOLE_UP_TO = 1000
"""Points. A cold solve of this many is one working set."""


@jitable
def free_rows(dual: Dual) -> Indices:
    beta, _, low, high = dual
    rows, count = np.empty(len(beta), np.intp), 0
    for i in range(len(beta)):
        if (low[i] < beta[i]) & (beta[i] < high[i]):
            rows[count] = i
            count += 1
    return rows[:count]


@jitable
def free_and_violators(dual: Dual, free: Indices, is_near: bool) -> Indices:
    """The free set, and the coefficients on a bound that most want to rise and to fall."""
    beta, gradient, low, high = dual
    n = len(beta)
    if is_near:
        wanted = 6 + int(np.sqrt(n) / 5) + len(free) // 25
    else:
        wanted = n if n <= WHOLE_UP_TO else 6 + int(0.7 * np.sqrt(n)) + len(free) // 4
    rise, fall = np.empty(n), np.empty(n)
    for i in range(n):
        slope, at_low, at_high = gradient[i], beta[i] == low[i], beta[i] == high[i]
        rise[i] = slope if at_low > at_high else -np.inf
        fall[i] = -slope if at_high > at_low else -np.inf
    chosen, count = np.empty(len(free) + 2 * wanted, np.intp), 0
    for rows in (free, top_k(rise, wanted), top_k(fall, wanted)):
        for i in rows:
            chosen[count] = i
            count += 1
    return chosen[:count]


@jitable
def neighbours(
    X: Matrix, dual: Dual, free: Indices, rising: int, falling: int, size: int
) -> Indices:
    """The nearest neighbours of the most violating pair, among the points on or near an edge.

    Only a narrow kernel has a large free set, and then distant points hardly affect each other.
    """
    beta, gradient, low, high = dual
    bias, tolerance = 0.0, (gradient[rising] - gradient[falling]) / 4
    for i in free:
        bias += gradient[i] / len(free)
    nearness = np.empty(len(beta))
    x, y, other_x, other_y = X[rising, 0], X[rising, 1], X[falling, 0], X[falling, 1]
    for i in range(len(beta)):
        one = (X[i, 0] - x) ** 2 + (X[i, 1] - y) ** 2
        other = (X[i, 0] - other_x) ** 2 + (X[i, 1] - other_y) ** 2
        may_rise = (beta[i] < high[i]) & (gradient[i] > bias - tolerance)
        may_fall = (beta[i] > low[i]) & (gradient[i] < bias + tolerance)
        nearness[i] = -min(one, other) if may_rise | may_fall else -np.inf
    nearness[rising] = nearness[falling] = np.inf
    return top_k(nearness, size)
