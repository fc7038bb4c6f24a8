"""Sequential minimal optimisation, with a C for each point.

In terms of the pulls βᵢ = αᵢ·yᵢ, the dual of the hinge problem is

    maximise  Σ yᵢβᵢ − ½ Σ βᵢβⱼKᵢⱼ   with  Σ βᵢ = 0  and  lowᵢ ≤ βᵢ ≤ highᵢ,

where the box is [0, Cᵢ] for class +1 and [−Cᵢ, 0] for class −1. Its gradient, yᵢ − Σⱼ βⱼKᵢⱼ, is the
bias that would put point i on its edge. At the optimum, no pull that can rise has a larger
gradient than one that can fall.
"""

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.marks import helper
from engine.solver.primitives import Clock, add_scaled, interrupted

FLAT = 1e-300
"""Stands in for the curvature between coincident points, so that the box ends the step."""


@helper
def box(y: Floats, dropped: Mask, C: float) -> tuple[Floats, Floats]:
    low, high = np.empty(len(y)), np.empty(len(y))
    for i in range(len(y)):
        bound = 0.0 if dropped[i] else C
        label = y[i]
        low[i], high[i] = 0.0 if label > 0 else -bound, bound if label > 0 else 0.0
    return low, high


@helper
def extremes(gradient: Floats, beta: Floats, low: Floats, high: Floats) -> tuple[int, int]:
    """The pull that most wants to rise and the one that most wants to fall; −1 if none can."""
    rising, falling, top, bottom = -1, -1, -np.inf, np.inf
    for i in range(len(beta)):
        if gradient[i] > top and beta[i] < high[i]:
            rising, top = i, gradient[i]
        if gradient[i] < bottom and beta[i] > low[i]:
            falling, bottom = i, gradient[i]
    return rising, falling


@helper
def partner(
    i: int, row: Floats, diagonal: Floats, gradient: Floats, beta: Floats, low: Floats
) -> int:
    """Second-order selection: the falling pull that gains most with i. `row` is row i of K."""
    best, best_gain = -1, -1.0
    for j in range(len(beta)):
        slope = gradient[i] - gradient[j]
        if slope > 0 and beta[j] > low[j]:
            gain = slope * slope / max(diagonal[i] + diagonal[j] - 2 * row[j], FLAT)
            if gain > best_gain:
                best, best_gain = j, gain
    return best


@helper
def update(
    i: int,
    j: int,
    row_i: Floats,
    row_j: Floats,
    gradient: Floats,
    beta: Floats,
    low: Floats,
    high: Floats,
) -> None:
    """Raise βᵢ and lower βⱼ by the same amount: to the top of the parabola, or to the box."""
    curvature = max(row_i[i] + row_j[j] - 2 * row_i[j], FLAT)
    room_i, room_j = high[i] - beta[i], beta[j] - low[j]
    step = min((gradient[i] - gradient[j]) / curvature, room_i, room_j)
    beta[i] = high[i] if step == room_i else beta[i] + step
    beta[j] = low[j] if step == room_j else beta[j] - step
    add_scaled(gradient, -step, row_i)
    add_scaled(gradient, step, row_j)


@helper
def smo(
    K: Floats,
    gradient: Floats,
    beta: Floats,
    low: Floats,
    high: Floats,
    tolerance: float,
    max_steps: int,
    clock: Clock,
) -> None:
    """Improve β and its gradient in place, one pair at a time."""
    diagonal = np.empty(len(beta))
    for i in range(len(beta)):
        diagonal[i] = K[i, i]
    for _ in range(max_steps):
        i, j = extremes(gradient, beta, low, high)
        if min(i, j) < 0 or not gradient[i] - gradient[j] > tolerance:
            return
        j = partner(i, K[i], diagonal, gradient, beta, low)
        if j < 0 or interrupted(clock, 16 * len(beta)):
            return
        update(i, j, K[i], K[j], gradient, beta, low, high)
