"""A block's points that have a slot in the factor. `at` holds each slot's place in the block."""

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.solver.block import Block, find_row
from engine.solver.cholesky import Factor, factorise, join, leave
from engine.solver.marks import helper, inner
from engine.solver.primitives import Clock, interrupted


@helper
def adopt(block: Block, factor: Factor, member: Mask, clock: Clock) -> tuple[Indices, bool]:
    """Make an earlier factor the members' own. Its `at`, and whether a new one is quicker."""
    k, m, n = factor.rows[-1], len(member), 0
    at, known = np.zeros(len(factor.pivots), np.intp), np.zeros(m, np.bool_)
    if k == 0 or len(block.lifts) > 0:
        return at, True
    for row in block.rows:
        n = max(n, row + 1)
    place_of, joining = np.full(n, -1), 0
    for i in range(m):
        if member[i]:
            place_of[block.rows[i]], joining = i, joining + 1
    leaving = 0
    for slot in range(k):
        if factor.pivots[slot] > 0:
            i = place_of[factor.rows[slot]] if factor.rows[slot] < n else -1
            x, y = factor.places[slot, 0], factor.places[slot, 1]
            if i >= 0 and block.xs[i] == x and block.ys[i] == y:
                at[slot], known[i], joining = i, True, joining - 1
            else:
                at[slot], leaving = -1, leaving + 1
    width = len(factor.band) // (k + 1)
    if joining + leaving > 2 + width // 3 or k + joining > len(at):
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
            admit(block, factor, at, i, column, clock)
    return at, False


@helper
def refactorise(block: Block, member: Mask, clock: Clock) -> tuple[Factor, Indices]:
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
def admit(block: Block, factor: Factor, at: Indices, i: int, column: Floats, clock: Clock) -> int:
    a, b, offset = find_row(block, i, clock)
    row = block.entries[offset : offset + b - a]
    for slot in range(factor.rows[-1]):
        column[slot] = row[at[slot] - a] if a <= at[slot] < b else 0.0
    slot = join(factor, block, i, column, row[i - a])
    at[slot] = i
    return slot
