"""Which pulls the dual works on next."""

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.heap import largest
from engine.solver.marks import helper
from engine.solver.smo import Pulls


@helper
def edge_rows(pulls: Pulls) -> Indices:
    beta, _, low, high = pulls
    rows, count = np.empty(len(beta), np.intp), 0
    for i in range(len(beta)):
        if (low[i] < beta[i]) & (beta[i] < high[i]):
            rows[count] = i
            count += 1
    return rows[:count]


@helper
def whole_edge(edge: Indices, wanted: int, pulls: Pulls) -> Indices:
    """The edge, and the pulls on a bound that most want to rise and to fall."""
    beta, gradient, low, high = pulls
    n = len(beta)
    rise, fall = np.empty(n), np.empty(n)
    for i in range(n):
        slope, at_low, at_high = gradient[i], beta[i] == low[i], beta[i] == high[i]
        rise[i] = slope if at_low > at_high else -np.inf
        fall[i] = -slope if at_high > at_low else -np.inf
    chosen, count = np.empty(len(edge) + 2 * wanted, np.intp), 0
    for rows in (edge, largest(rise, wanted), largest(fall, wanted)):
        for i in rows:
            chosen[count] = i
            count += 1
    return chosen[:count]


@helper
def patches(
    X: Floats, rising: int, falling: int, size: int, edge: Indices, pulls: Pulls
) -> Indices:
    """The nearest neighbours of the two worst violators, among the points on or near an edge.

    Only a narrow kernel has a crowded edge, and then distant points hardly affect each other.
    There are two patches so that pull can pass between distant places.
    """
    beta, gradient, low, high = pulls
    bias, slack = 0.0, (gradient[rising] - gradient[falling]) / 4
    for i in edge:
        bias += gradient[i] / len(edge)
    nearness = np.empty(len(beta))
    x, y, other_x, other_y = X[rising, 0], X[rising, 1], X[falling, 0], X[falling, 1]
    for i in range(len(beta)):
        one = (X[i, 0] - x) ** 2 + (X[i, 1] - y) ** 2
        other = (X[i, 0] - other_x) ** 2 + (X[i, 1] - other_y) ** 2
        may_rise = (beta[i] < high[i]) & (gradient[i] > bias - slack)
        may_fall = (beta[i] > low[i]) & (gradient[i] < bias + slack)
        nearness[i] = -min(one, other) if may_rise | may_fall else -np.inf
    nearness[rising] = nearness[falling] = np.inf
    return largest(nearness, size)
