"""One step downhill in the primal, as long as the objective keeps falling.

For each point, `misses` is f less its goal, `limit` is y at the limit and else 0, and `movable`
is y for a point that may cross its edge: 0 if it is on the edge, or dropped.
"""

import numpy as np

from engine.arrays import Floats
from engine.solver.edge import Edge
from engine.solver.heap import heapify, pop
from engine.solver.householder import rotate, rotate_back
from engine.solver.marks import helper, inner
from engine.solver.primitives import EPSILON, add_scaled, dot, each


@helper
def evaluate(F: Floats, w: Floats) -> tuple[Floats, Floats]:
    """w·φ at each point, and its rounding."""
    sums, rounding = np.zeros(F.shape[1]), np.zeros(F.shape[1])
    for j in range(len(w)):
        _add_feature(sums, rounding, w[j], F[j])
    return sums, rounding


@inner
def _add_feature(sums: Floats, rounding: Floats, weight: float, feature: Floats) -> None:
    for i in each(len(sums)):
        sums[i] += weight * feature[i]
        rounding[i] += EPSILON * abs(weight) * abs(feature[i])


@helper
def descend(
    F: Floats,
    edge: Edge,
    target: Floats,
    C: float,
    blur: float,
    w: Floats,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> tuple[int, bool]:
    """Move w towards the target. The point that stopped it or −1, and whether it arrived."""
    direction, distance = w.copy(), 0.0
    rotate(edge.mirrors, edge.swaps, direction)
    for j in range(len(w)):
        direction[j] = target[j] - direction[j] if j >= len(edge.rows) - 1 else 0.0
        distance = max(distance, abs(direction[j]))
    if not distance > 0:
        return -1, True
    for j in range(len(w)):
        direction[j] /= distance
    curvature = dot(direction, direction)
    rotate_back(edge.mirrors, edge.swaps, direction)
    rates, rounding = evaluate(F, direction)
    anchor_rate, anchor_rounding = rates[edge.rows[0]], rounding[edge.rows[0]]
    if blur > 0:
        anchor_rounding += blur / EPSILON * np.sqrt(dot(rounding, rounding) / len(rounding))
    for i in range(len(rates)):
        rate = rates[i] - anchor_rate
        rounding[i] = 16 * (rounding[i] + anchor_rounding)
        rates[i] = rate if abs(rate) > rounding[i] else 0.0
    fall = distance * curvature
    length, stopper, crossed = _line_search(
        rates, rounding, fall, curvature, C, movable, misses, limit
    )
    add_scaled(w, length, direction)
    return stopper, stopper < 0 and not crossed


@helper
def shift_bias(balance: float, movable: Floats, misses: Floats, limit: Floats) -> int:
    """With nothing on the edge, move b alone until a point is. `balance` is the outsiders'."""
    balance += dot(limit, np.full(len(limit), 1.0))
    rates = np.full(len(limit), 1.0 if balance >= 0 else -1.0)
    return _line_search(
        rates, np.zeros(len(limit)), abs(balance), 0.0, 1.0, movable, misses, limit
    )[1]


@helper
def _line_search(
    rates: Floats,
    rounding: Floats,
    fall: float,
    curvature: float,
    C: float,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> tuple[float, int, bool]:
    """Go as far as the objective falls: each point that crosses its edge slows that by C·|rate|.

    Returns the length, the point that stopped the step or −1, and whether any point crossed.
    """
    n, size = len(rates), 0
    keys, rows = np.empty(n), np.empty(n, np.intp)
    farthest = fall / curvature if curvature > 0 else np.inf
    for i in range(n):
        reached = -misses[i] / rates[i]
        keys[size], rows[size] = reached, i
        size += ((2 * limit[i] - movable[i]) * rates[i] > 0) & (reached < farthest)
    heapify(keys, rows, size)
    length, stopper, crossed, slack = farthest, -1, False, 1e-11 * fall
    for left in range(size, 0, -1):
        reached, i = pop(keys, rows, left)
        reached = max(reached, 0.0)
        if reached > length:
            break
        fall, slack = fall - C * abs(rates[i]), slack + C * rounding[i]
        if fall - reached * curvature <= slack:
            length, stopper = reached, i
            movable[i] = limit[i] = 0.0
            break
        limit[i], crossed, length = movable[i] - limit[i], True, fall / curvature
    add_scaled(misses, length, rates)
    return length, stopper, crossed
