"""Adapts an earlier β and its kernel sums to a scene that has changed since."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.dual.kernel_sums import Grid, add_kernel_sums, make_grid, take_points
from engine.solver.jit import Clock, jitable
from engine.solver.jit.heap import heapify, pop
from engine.solver.jit.vectors import EPSILON, l1_norm
from engine.solver.smo import Dual


class Start(NamedTuple):
    """Any β, with its kernel sums when the points stood at X."""

    X: Matrix
    beta: Floats
    sums: Floats
    drift: float
    """The rounding error that the sums have gathered. If it is infinite they are only a hint."""
    is_near: bool
    """Whether few points will change their role, as in a drag."""


@jitable
def make_feasible(dual: Dual) -> None:
    """Put β in its box. Any surplus in Σβ comes from the coefficients that are least needed."""
    beta, gradient, low, high = dual
    n = len(beta)
    for i in range(n):
        beta[i] = min(max(beta[i], low[i]), high[i])
    surplus = compensated_sum(beta)
    sign, size = np.sign(surplus), 0
    if abs(surplus) <= EPSILON * l1_norm(beta) / 4:
        return
    keys, rows = np.empty(n), np.empty(n, np.intp)
    for i in range(n):
        if sign * beta[i] > 0:
            keys[size] = -np.inf if low[i] < beta[i] < high[i] else sign * gradient[i]
            rows[size], size = i, size + 1
    heapify(keys, rows, size)
    while size > 0 and surplus != 0:
        i = pop(keys, rows, size)[1]
        cut = sign * min(abs(beta[i]), abs(surplus))
        beta[i], surplus, size = beta[i] - cut, surplus - cut, size - 1


@jitable
def compensated_sum(values: Floats) -> float:
    """The sum, with what each addition loses to rounding put back."""
    total, lost = 0.0, 0.0
    for value in values:
        if value != 0:
            both = total + value
            part = both - total
            total, lost = both, lost + ((total - (both - part)) + (value - part))
    return total + lost


@jitable
def moved_rows(X: Matrix, old_X: Matrix) -> Indices:
    rows, count = np.empty(len(X), np.intp), 0
    for i in range(len(X)):
        if not (X[i, 0] == old_X[i, 0] and X[i, 1] == old_X[i, 1]):
            rows[count] = i
            count += 1
    return rows[:count]


@jitable
def sums_after_moving(
    clock: Clock, start: Start, X: Matrix, moved: Indices, gamma: float
) -> Floats:
    """The sums of the start's β at its old places, taken where the points stand now."""
    sums, fresh = start.sums.copy(), np.zeros(len(moved))
    if len(moved) > 0:
        add_kernel_sums(clock, fresh, make_grid(take_points(X, moved), gamma), start.X, start.beta)
    for place, i in enumerate(moved):
        sums[i] = fresh[place]
    return sums


@jitable
def correct_sums(
    clock: Clock, sums: Floats, grid: Grid, start: Start, X: Matrix, moved: Indices, beta: Floats
) -> bool:
    """Correct the sums for the coefficients that moved or changed, if they are few."""
    old_beta, support, changes = start.beta, 0, 0
    for i in range(len(beta)):
        support += beta[i] != 0
        changes += beta[i] != old_beta[i]
    for i in moved:
        changes += 2 * (old_beta[i] != 0)
    if changes > support:
        return False
    centres, change, count = np.empty((changes, 2)), np.empty(changes), 0
    for i in moved:
        if old_beta[i] != 0:
            for points, sign in ((start.X, -1.0), (X, 1.0)):
                centres[count, 0], centres[count, 1] = points[i, 0], points[i, 1]
                change[count], count = sign * old_beta[i], count + 1
    if count < changes:
        for i in range(len(beta)):
            if beta[i] != old_beta[i]:
                centres[count, 0], centres[count, 1] = X[i, 0], X[i, 1]
                change[count], count = beta[i] - old_beta[i], count + 1
    add_kernel_sums(clock, sums, grid, centres, change)
    return True
