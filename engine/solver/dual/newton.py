"""Newton steps on the free set of the dual: an active-set method.

A step gives all the free coefficients the same gradient, the bias, and keeps Σβ. One that meets its
bound on the way leaves the free set; after a whole step, the worst violators join.

`slopes` is the gradient as it changes, and `moved` is the change in β that has to be applied to it.
The two rows of `solved` are R⁻ᵀ(slopes − bias) and R⁻ᵀ1 on the free set, where K = RᵀR.
"""

import numpy as np

from engine.arrays import Floats, Indices, Mask, Matrix
from engine.solver.dual.cholesky import (
    Factor,
    append_point,
    delete_point,
    factorise,
    solve_backward,
    solve_forward,
)
from engine.solver.dual.kernel_matrix import KernelMatrix
from engine.solver.jit import Clock, interrupted, jitable
from engine.solver.jit.vectors import add_scaled, dot, masked_argmax, multiply
from engine.solver.kernel_rows import KernelRows, row
from engine.solver.smo import Dual

MOST_JOINING = 32
NEIGHBOUR_KERNEL = 0.3
"""Violators join together only if the kernel between them is below this."""


@jitable
def newton(clock: Clock, matrix: KernelMatrix, dual: Dual, tolerance: float) -> None:
    """Take the working set's β to its optimum, in place."""
    beta, gradient, low, high = dual
    K, m = matrix.K, len(beta)
    is_free, joining, count = (low < beta) & (beta < high), np.empty(m, np.intp), 0
    slopes, moved = gradient.copy(), np.zeros(m)
    factor, solved, step, bias = _factorise_free_set(clock, matrix, is_free, slopes)
    stalls, few_are_free = 0, 2 * factor.points[-1] < m
    for _ in range(10 * m):
        if factor.points[-1] + count > len(factor.pivots):
            factor, solved, step, bias = _factorise_free_set(clock, matrix, is_free, slopes)
            count = 0
        if interrupted(clock, (4 + count) * len(factor.band)):
            return
        for i in joining[:count]:
            slot = append_point(factor, K, i, step)
            for r, value in enumerate((slopes[i] - bias, 1.0)):
                solved[r, slot] = (value - dot(step[:slot], solved[r])) / factor.pivots[slot]
        stalls, work = stalls + 1, 2 * len(factor.band) + 64 * len(step) + factor.tail.size
        while not interrupted(clock, work):
            blocked, length, bias_change = _newton_step(factor, solved, step, dual, moved)
            stalls = 0 if length > 0 else stalls
            if blocked < 0:
                bias += bias_change
                break
            is_free[factor.points[blocked]] = False
            delete_point(factor, blocked, solved, step)
        _update_slopes(K, few_are_free, is_free, bias, moved, gradient, slopes)
        count = _choose_joining(K, dual, is_free, slopes - bias, tolerance, joining)
        if count == 0 or stalls > 3 or interrupted(clock, matrix.band_size):
            return


@jitable
def _factorise_free_set(
    clock: Clock, matrix: KernelMatrix, is_free: Mask, slopes: Floats
) -> tuple[Factor, Matrix, Floats, float]:
    """A new factor, its `solved`, an empty array for the step, and the bias."""
    free = np.nonzero(is_free)[0]
    factor = factorise(clock, matrix.K, matrix.band_ends, free)
    bias = slopes[free[-1]] if len(free) > 0 else 0.0
    solved = np.zeros((2, len(factor.pivots)))
    for slot, i in enumerate(free):
        solved[0, slot], solved[1, slot] = slopes[i] - bias, 1.0
    for r in range(2):
        solve_forward(factor, solved[r], 0.0)
    return factor, solved, np.empty(len(factor.pivots)), bias


@jitable
def _newton_step(
    factor: Factor, solved: Matrix, step: Floats, dual: Dual, moved: Floats
) -> tuple[int, float, float]:
    """One step, clipped to the box.

    Returns the slot that blocked it or −1, its length from 0 to 1, and the change in the bias.
    """
    beta, _, low, high = dual
    k, occupied = factor.points[-1], 0
    slope, ones = solved[0, :k], solved[1, :k]
    for slot in range(k):
        occupied += factor.pivots[slot] > 0
    bias_change = dot(ones, slope) / dot(ones, ones) if occupied > 0 else 0.0
    for slot in range(k):
        step[slot] = slope[slot] - bias_change * ones[slot] if occupied > 1 else 0.0
    solve_backward(factor, step)
    longest, surplus = 0, 0.0
    for slot in range(k):
        longest = slot if abs(step[slot]) > abs(step[longest]) else longest
        surplus += step[slot]
    step[longest] -= surplus  # Rounding in the slopes would otherwise upset a small Σβ.
    length, blocked = 1.0, -1
    for slot in range(k):
        i = factor.points[slot]
        room = high[i] - beta[i] if step[slot] > 0 else beta[i] - low[i]
        if room < length * abs(step[slot]):
            length, blocked = room / abs(step[slot]), slot
    for slot in range(k):
        i = factor.points[slot]
        new = min(max(beta[i] + length * step[slot], low[i]), high[i])
        if slot == blocked:
            new = high[i] if step[slot] > 0 else low[i]
        moved[i] += new - beta[i]
        beta[i] = new
        left = slope[slot] - length * (slope[slot] - bias_change * ones[slot])
        slope[slot] = left if blocked >= 0 else 0.0
    return blocked, length if occupied > 1 else 0.0, bias_change


@jitable
def _update_slopes(
    K: KernelRows,
    few_are_free: bool,
    is_free: Mask,
    bias: float,
    moved: Floats,
    gradient: Floats,
    slopes: Floats,
) -> None:
    """The gradient after the moves, from the free set's kernel rows, or the others' if fewer."""
    for i in range(len(moved)):
        if few_are_free:
            if moved[i] != 0:
                add_scaled(slopes[K.first[i] : K.last[i]], -moved[i], row(K, i))
                moved[i] = 0.0
        elif is_free[i]:
            slopes[i] = bias
        else:
            slopes[i] = gradient[i] - dot(row(K, i), moved[K.first[i] :])


@jitable
def _choose_joining(
    K: KernelRows, dual: Dual, is_free: Mask, slopes: Floats, tolerance: float, joining: Indices
) -> int:
    """Free the worst violators, one from each neighbourhood, and return how many."""
    beta, _, low, high = dual
    can_move = ((slopes > 0) & (beta < high)) | ((slopes < 0) & (beta > low))
    violations, count = np.abs(slopes) * (can_move > is_free), 0
    while count < MOST_JOINING:
        worst = masked_argmax(violations, low, high)
        most = violations[worst]
        if not most > tolerance:
            break
        joining[count], is_free[worst], count = worst, True, count + 1
        if len(K.shifts) > 0:  # Under a wide kernel, all points are neighbours.
            break
        tolerance = max(tolerance, most / 10)
        apart = np.where(row(K, worst) < NEIGHBOUR_KERNEL, 1.0, 0.0)
        multiply(violations[K.first[worst] : K.last[worst]], apart)
    return count
