"""Newton steps on the edge points of the dual, which remove SMO's slow tail.

The members are the points that may move. A step gives them all the same gradient, the bias, and
keeps Σβ. A member that meets its bound on the way leaves; after a whole step, violators join.
"""

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.solver.block import Block, find_row
from engine.solver.cholesky import Factor, factorise, join, leave, solve_backward, solve_forward
from engine.solver.marks import helper, inner
from engine.solver.primitives import Clock, add_scaled, dot, highest, interrupted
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
    at, fresh = _adopt(block, factor, member, clock)
    solved, step = np.zeros((2, 0)), np.empty(0)
    bias, stalls, by_members = 0.0, 0, 2 * members < m
    for turn in range(10 * m):
        if turn == 0 or factor.rows[-1] + count > len(factor.pivots):
            if fresh or turn > 0:
                factor, at = _refactorise(block, member, clock)
            solved, step, count = np.zeros((2, len(at))), np.empty(len(at)), 0
            if interrupted(clock, 4 * len(factor.band)):
                break
            bias = _begin(factor, at, slopes, solved)
        for i in joining[:count]:
            slot = _join(block, factor, at, i, step, clock)
            for row, value in enumerate((slopes[i] - bias, 1.0)):
                rest = value - dot(step[:slot], solved[row])
                solved[row, slot] = rest / factor.pivots[slot]
        stalls, work = stalls + 1, 2 * len(factor.band) + (64 + count) * len(at)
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


@helper
def _adopt(block: Block, factor: Factor, member: Mask, clock: Clock) -> tuple[Indices, bool]:
    """Make an earlier factor that of the members. Each slot's place in the block, or give up."""
    k, m = factor.rows[-1], len(member)
    at, known = np.zeros(len(factor.pivots), np.intp), np.zeros(m, np.bool_)
    size = 2 * m + 1
    table, changes = np.full(size, -1), 0
    for i in range(m):
        if member[i]:
            cell = block.rows[i] % size
            while table[cell] >= 0:
                cell = (cell + 1) % size
            table[cell], changes = i, changes + 1
    joining = changes
    for slot in range(k):
        if factor.pivots[slot] > 0:
            cell = factor.rows[slot] % size
            while table[cell] >= 0 and block.rows[table[cell]] != factor.rows[slot]:
                cell = (cell + 1) % size
            i = table[cell]
            x, y = factor.places[slot, 0], factor.places[slot, 1]
            if i >= 0 and block.xs[i] == x and block.ys[i] == y:
                at[slot], known[i], changes, joining = i, True, changes - 1, joining - 1
            else:
                at[slot], changes = -1, changes + 1
    width = len(factor.band) // (k + 1)
    if k == 0 or len(block.lifts) > 0 or changes > 2 + width // 3 or k + joining > len(at):
        return at, True
    column, nothing = np.empty(len(at)), np.empty((0, 0))
    for slot in range(k - 1, -1, -1):
        if at[slot] < 0:
            at[slot] = 0
            leave(factor, slot, nothing, column)
            if interrupted(clock, 2 * len(factor.band)):
                return at, False
    for i in range(m):
        if member[i] and not known[i] and not interrupted(clock, len(factor.band)):
            _join(block, factor, at, i, column, clock)
    return at, False


@helper
def _refactorise(block: Block, member: Mask, clock: Clock) -> tuple[Factor, Indices]:
    members, k = np.empty(len(member), np.intp), 0
    for i in range(len(member)):
        members[k] = i
        k += member[i]
    factor = factorise(block, members[:k], clock)
    at = np.zeros(len(factor.pivots), np.intp)
    for slot in range(k):
        at[slot] = members[slot]
    return factor, at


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
def _join(block: Block, factor: Factor, at: Indices, i: int, column: Floats, clock: Clock) -> int:
    a, b, offset = find_row(block, i, clock)
    row = block.entries[offset : offset + b - a]
    for slot in range(factor.rows[-1]):
        column[slot] = row[at[slot] - a] if a <= at[slot] < b else 0.0
    slot = join(factor, block, i, column, row[i - a])
    at[slot] = i
    return slot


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
        slope[slot] = (
            0.0 if blocked < 0 else slope[slot] - length * (slope[slot] - rise * ones[slot])
        )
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
    for i in range(len(beta)):
        slope = slopes[i] - bias
        free = (slope > 0) & (beta[i] < high[i]) | (slope < 0) & (beta[i] > low[i])
        excess[i] = abs(slope) if free > member[i] else 0.0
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
        for j in range(b - a):
            near[j] = near[j] if row[j] < NEIGHBOURLY else 0.0
    return count
