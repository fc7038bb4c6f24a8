"""Newton steps on the edge points of the dual, which remove SMO's slow tail.

The members are the points that may move. A step gives them all the same gradient, the bias, and
keeps Σβ. A member that meets its bound on the way leaves; after a whole step, violators join.
"""

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.solver.block import Block, find_row
from engine.solver.cholesky import Factor, leave, solve_backward, solve_forward
from engine.solver.marks import helper, inner
from engine.solver.members import admit, adopt, refactorise
from engine.solver.primitives import Clock, add_scaled, dot, each, highest, interrupted
from engine.solver.smo import Pulls

MOST_JOINING = 32
NEIGHBOURLY = 0.3
"""Violators join together only if the kernel between them is below this."""


@helper
def newton(block: Block, factor: Factor, pulls: Pulls, tolerance: float, clock: Clock) -> Factor:
    """Take β to the optimum, in place, and return its edge's factor. `factor` may be any."""
    beta, gradient, low, high = pulls
    m = len(beta)
    member, joining = np.empty(m, np.bool_), np.empty(m, np.intp)
    members, count = 0, 0
    for i in range(m):
        member[i] = low[i] < beta[i] < high[i]
        members += member[i]
    slopes, moved = gradient.copy(), np.zeros(m)
    at, fresh = adopt(block, factor, member, clock)
    solved, step = np.zeros((2, 0)), np.empty(0)
    bias, stalls, by_members = 0.0, 0, 2 * members < m
    for turn in range(10 * m):
        if turn == 0 or factor.rows[-1] + count > len(factor.pivots):
            if fresh or turn > 0:
                factor, at = refactorise(block, member, clock)
            solved, step, count = np.zeros((2, len(at))), np.empty(len(at)), 0
            if interrupted(clock, 4 * len(factor.band)):
                break
            bias = _begin(factor, at, slopes, solved)
        for i in joining[:count]:
            slot = admit(block, factor, at, i, step, clock)
            interrupted(clock, len(factor.band))
            for row, value in enumerate((slopes[i] - bias, 1.0)):
                rest = value - dot(step[:slot], solved[row])
                solved[row, slot] = rest / factor.pivots[slot]
        stalls, work = stalls + 1, 2 * len(factor.band) + (64 + factor.tail.shape[1]) * len(at)
        while not interrupted(clock, work):
            blocked, length, rise = _advance(factor, at, solved, step, pulls, moved)
            stalls = 0 if length > 0 else stalls
            if blocked < 0:
                bias += rise
                break
            member[at[blocked]] = False
            leave(factor, blocked, solved, step)
        _update_slopes(block, by_members, member, bias, moved, gradient, slopes, clock)
        count = _choose(block, pulls, member, slopes, bias, tolerance, joining, clock)
        if count == 0 or stalls > 3 or interrupted(clock, 8 * m):
            break
    return factor


@inner
def _begin(factor: Factor, at: Indices, slopes: Floats, solved: Floats) -> float:
    """Fill `solved` with R⁻ᵀ times the members' slopes less a bias, and times 1. That bias."""
    bias = 0.0
    for slot in range(factor.rows[-1]):
        if factor.pivots[slot] > 0:
            bias = slopes[at[slot]]
    for slot in range(factor.rows[-1]):
        solved[0, slot], solved[1, slot] = slopes[at[slot]] - bias, 1.0
    for row in range(2):
        solve_forward(factor, solved[row], 0.0)
    return bias


@inner
def _advance(
    factor: Factor, at: Indices, solved: Floats, step: Floats, pulls: Pulls, moved: Floats
) -> tuple[int, float, float]:
    """One step, clipped to the box: the slot that blocked it or −1, its length, the bias's rise."""
    beta, _, low, high = pulls
    k, live = factor.rows[-1], 0
    slope, ones = solved[0, :k], solved[1, :k]
    for slot in range(k):
        live += factor.pivots[slot] > 0
    rise = dot(ones, slope) / dot(ones, ones) if live > 0 else 0.0
    for slot in range(k):
        step[slot] = slope[slot] - rise * ones[slot] if live > 1 else 0.0
    solve_backward(factor, step)
    longest, surplus = 0, 0.0
    for slot in range(k):
        longest = slot if abs(step[slot]) > abs(step[longest]) else longest
        surplus += step[slot]
    step[longest] -= surplus  # Rounding in the slopes would otherwise upset a small Σβ.
    length, blocked = 1.0, -1
    for slot in range(k):
        i = at[slot]
        room = high[i] - beta[i] if step[slot] > 0 else beta[i] - low[i]
        if room < length * abs(step[slot]):
            length, blocked = room / abs(step[slot]), slot
    for slot in range(k):
        i = at[slot]
        new = min(max(beta[i] + length * step[slot], low[i]), high[i])
        if slot == blocked:
            new = high[i] if step[slot] > 0 else low[i]
        moved[i] += new - beta[i]
        beta[i] = new
        left = slope[slot] - length * (slope[slot] - rise * ones[slot])
        slope[slot] = left if blocked >= 0 else 0.0
    return blocked, length if live > 1 else 0.0, rise


@inner
def _update_slopes(
    block: Block,
    by_members: bool,
    member: Mask,
    bias: float,
    moved: Floats,
    gradient: Floats,
    slopes: Floats,
    clock: Clock,
) -> None:
    """The gradient after the moves, from the rows of the members or of the others: the fewer."""
    for i in range(len(moved)):
        if (moved[i] != 0) if by_members else not member[i]:
            a, b, offset = find_row(block, i, clock)
            row = block.entries[offset : offset + b - a]
            if by_members:
                add_scaled(slopes[a:b], -moved[i], row)
                moved[i] = 0.0
            else:
                slopes[i] = gradient[i] - dot(row, moved[a:b])
            if interrupted(clock, b - a):
                return
        elif not by_members:
            slopes[i] = bias


@helper
def _choose(
    block: Block,
    pulls: Pulls,
    member: Mask,
    slopes: Floats,
    bias: float,
    tolerance: float,
    joining: Indices,
    clock: Clock,
) -> int:
    """Make the worst violators members, one from each neighbourhood. How many."""
    beta, _, low, high = pulls
    excess, count = np.empty(len(beta)), 0
    for i in each(len(beta)):
        slope = slopes[i] - bias
        free = (slope > 0) & (beta[i] < high[i]) | (slope < 0) & (beta[i] > low[i])
        excess[i] = abs(slope) * (free > member[i])
    while count < MOST_JOINING:
        worst = highest(excess, 1.0, 0.0, low, high)
        most = excess[worst]
        if not most > tolerance:
            break
        joining[count], member[worst], count = worst, True, count + 1
        if len(block.lifts) > 0:
            break
        tolerance = max(tolerance, most / 10)
        a, b, offset = find_row(block, worst, clock)
        row, near = block.entries[offset : offset + b - a], excess[a:b]
        for j in each(b - a):
            near[j] *= row[j] < NEIGHBOURLY
    return count
