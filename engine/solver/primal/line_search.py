"""One step downhill in the primal, with an exact line search through the kinks of the hinge."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.solver.jit import jitable
from engine.solver.jit.heap import heapify, pop
from engine.solver.jit.vectors import add_scaled, dot, dot_columns
from engine.solver.primal.free_set import FreeSet, WorkingSet
from engine.solver.primal.qr import apply_q, apply_qt


class Roles(NamedTuple):
    movable: Floats
    """yᵢ·weightᵢ for a point that may cross its edge; 0 if it is free, or dropped."""
    bounded: Floats
    """yᵢ·weightᵢ for a bounded support vector, and else 0."""
    residuals: Floats
    """f less its value on the point's edge."""


@jitable
def descend(
    working: WorkingSet, free: FreeSet, optimum: Floats, w: Floats, roles: Roles
) -> tuple[int, bool]:
    """Move w towards `optimum`, which is given as Qᵀw.

    Returns the point that blocked the step or −1, and whether w arrived.
    """
    direction, distance = w.copy(), 0.0
    apply_qt(free.q, direction)
    for j in range(len(w)):
        direction[j] = optimum[j] - direction[j] if j >= len(free.rows) - 1 else 0.0
        distance = max(distance, abs(direction[j]))
    if not distance > 0:
        return -1, True
    for j in range(len(w)):
        direction[j] /= distance
    curvature = dot(direction, direction)
    apply_q(free.q, direction)
    rates, errors = dot_columns(working.F, direction)
    rates, errors = rates - rates[free.rows[0]], 16 * (errors + errors[free.rows[0]])
    rates = rates * (np.abs(rates) > errors)
    length, blocking, crossed = _line_search(
        rates, errors, distance * curvature, curvature, working.C, roles
    )
    add_scaled(w, length, direction)
    return blocking, blocking < 0 and not crossed


@jitable
def shift_bias(outside_balance: float, roles: Roles) -> int:
    """With no free point, move b alone until there is one. Returns it, or −1."""
    n = len(roles.bounded)
    balance = outside_balance + dot(roles.bounded, np.ones(n))
    rates = np.full(n, 1.0 if balance >= 0 else -1.0)
    return _line_search(rates, np.full(n, 1e-13), abs(balance), 0.0, 1.0, roles)[1]


@jitable
def _line_search(
    rates: Floats, errors: Floats, slope: float, curvature: float, C: float, roles: Roles
) -> tuple[float, int, bool]:
    """Go as far as the objective falls. f changes at these `rates`, give or take their `errors`.

    It falls by `slope` at first, and each point that crosses its edge slows that by Cᵢ·|rate|.
    Returns the length, the point that blocked the step or −1, and whether any point crossed.
    """
    movable, bounded, residuals = roles
    farthest = slope / curvature if curvature > 0 else np.inf
    breakpoints, rows, size = -residuals / rates, np.empty(len(rates), np.intp), 0
    ahead = ((2 * bounded - movable) * rates > 0) & (breakpoints < farthest)
    for i in range(len(rates)):
        if ahead[i]:
            breakpoints[size], rows[size], size = breakpoints[i], i, size + 1
    heapify(breakpoints, rows, size)
    length, blocking, crossed, tolerance = farthest, -1, False, 1e-11 * slope
    for left in range(size, 0, -1):
        reached, i = pop(breakpoints, rows, left)
        reached = max(reached, 0.0)
        if reached > length:
            break
        slope -= C * abs(movable[i] * rates[i])
        tolerance += C * abs(movable[i]) * errors[i]
        if slope - reached * curvature <= tolerance:
            length, blocking = reached, i
            movable[i] = bounded[i] = 0.0
            break
        bounded[i], crossed, length = movable[i] - bounded[i], True, slope / curvature
    add_scaled(residuals, length, rates)
    return length, blocking, crossed
