"""The Cholesky factor R of the edge points' kernel matrix, kept up as points join and leave.

Each point has a slot: a row and a column of R. The first slots were factorised together, in the
order of their block, so their columns form a band. Points that join later add whole columns, the
tail. A point that leaves only empties its slot.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.block import Block, kernel_row
from engine.solver.marks import helper, inner
from engine.solver.primitives import Clock, add_scaled, dot, each, interrupted, take

RIDGE = 1e-14
"""Keeps R invertible. It only shortens steps: the gradient, and so the answer, is untouched."""
NEGLIGIBLE = 1e-18
"""Of a pivot. Skipping smaller entries saves work, and keeps out slow subnormal numbers."""


class Factor(NamedTuple):
    rows: Indices
    """Each slot's row in the scene, or −1. The last is the number of slots in use."""
    places: Floats
    """(slots, 2): where each point stood."""
    pivots: Floats
    """R's diagonal, and 0 in an empty slot."""
    starts: Indices
    """Row j of the band, from column j + 1 on, is band[starts[j]:starts[j + 1]]."""
    band: Floats
    tail: Floats
    """(slots, later slots)."""


@helper
def no_factor() -> Factor:
    zero, nothing = np.zeros(1, np.intp), np.empty(0)
    return Factor(zero, np.empty((0, 2)), nothing, zero, nothing, np.empty((0, 0)))


NO_FACTOR = no_factor()


@helper
def factorise(block: Block, members: Indices, clock: Clock) -> Factor:
    """Of some of the block's points, in rising order. It is unfinished if the clock stops."""
    k = len(members)
    starts, end = np.zeros(k + 1, np.intp), 0
    for j in range(k):
        while end < k and members[end] < block.last[members[j]]:
            end += 1
        starts[j + 1] = starts[j] + end - j - 1
    spare = 24 + starts[k] // (k + 1)
    rows, places, pivots = np.full(k + spare + 1, -1), np.empty((k + spare, 2)), np.zeros(k + spare)
    band, row, top = np.empty(starts[k]), np.empty(k), 0
    xs, ys = take(block.xs, members), take(block.ys, members)
    lifts = take(block.lifts, members[: k if len(block.lifts) > 0 else 0])
    for j in range(k):
        width = starts[j + 1] - starts[j] + 1
        kernel_row(row[:width], xs, ys, lifts, block.gamma, j, j)
        diagonal = row[0]
        while top < j and starts[top + 1] - starts[top] < j - top:
            top += 1
        _eliminate(row, band, starts, top, j, NEGLIGIBLE * math.sqrt(diagonal))
        pivots[j] = _pivot(row[0], diagonal)
        entries, rest, scale = band[starts[j] : starts[j + 1]], row[1:], 1 / pivots[j]
        for column in each(width - 1):
            entries[column] = rest[column] * scale
        _name_slot(rows, places, j, block, members[j])
        if interrupted(clock, (j - top + 8) * (width + 32)):
            break
    rows[-1] = k
    return Factor(rows, places, pivots, starts, band, np.empty((k + spare, spare)))


@inner
def _name_slot(rows: Indices, places: Floats, slot: int, block: Block, i: int) -> None:
    rows[slot], places[slot, 1] = block.rows[i], block.ys[i]
    # Lifts change with the scene, so a factor that holds them is never taken up again.
    places[slot, 0] = np.nan if len(block.lifts) > 0 else block.xs[i]


@inner
def _eliminate(row: Floats, band: Floats, starts: Indices, top: int, j: int, floor: float) -> None:
    for i in range(top, j):
        entries = band[starts[i] + j - i - 1 : starts[i + 1]]
        if abs(entries[0]) > floor:
            add_scaled(row[: len(entries)], -entries[0], entries)


@inner
def _pivot(rest: float, diagonal: float) -> float:
    return math.sqrt(abs(rest) + RIDGE * diagonal)


@inner
def solve_forward(factor: Factor, x: Floats, floor: float) -> None:
    """x ← R⁻ᵀx. Entries up to `floor` become 0."""
    rows, _, pivots, starts, band, tail = factor
    k, banded = rows[-1], len(starts) - 1
    for j in range(k):
        if pivots[j] == 0 or abs(x[j]) <= floor * pivots[j]:
            x[j] = 0.0
            continue
        x[j] /= pivots[j]
        if j < banded:
            entries = band[starts[j] : starts[j + 1]]
            add_scaled(x[j + 1 : j + 1 + len(entries)], -x[j], entries)
        if k > banded:
            later = max(j + 1, banded)
            add_scaled(x[later:k], -x[j], tail[j, later - banded : k - banded])


@inner
def solve_backward(factor: Factor, x: Floats) -> None:
    """x ← R⁻¹x."""
    rows, _, pivots, starts, band, tail = factor
    k, banded = rows[-1], len(starts) - 1
    for j in range(k - 1, -1, -1):
        if pivots[j] == 0:
            x[j] = 0.0
            continue
        rest = x[j]
        if j < banded:
            rest -= dot(band[starts[j] : starts[j + 1]], x[j + 1 :])
        if k > banded:
            later = max(j + 1, banded)
            rest -= dot(x[later:k], tail[j, later - banded :])
        x[j] = rest / pivots[j]


@inner
def join(factor: Factor, block: Block, i: int, column: Floats, diagonal: float) -> int:
    """Give the block's point i a slot. Its `column` of the matrix becomes its column of R."""
    rows, places, pivots, starts, _, tail = factor
    k = rows[-1]
    solve_forward(factor, column, NEGLIGIBLE * math.sqrt(diagonal))
    for j in range(k):
        tail[j, k - len(starts) + 1] = column[j]
    pivots[k] = _pivot(diagonal - dot(column[:k], column), diagonal)
    _name_slot(rows, places, k, block, i)
    rows[-1] = k + 1
    return k


@inner
def leave(factor: Factor, gone: int, solved: Floats, loose: Floats) -> None:
    """Empty a slot, and turn its row into the later ones with Givens rotations.

    Each row of `solved` is R⁻ᵀ times a vector, and stays so. `loose` is room to work in.
    """
    rows, _, pivots, starts, band, tail = factor
    k, banded = rows[-1], len(starts) - 1
    for j in range(gone + 1, k):
        loose[j] = tail[gone, j - banded] if j >= banded else 0.0
    if gone < banded:
        entries = band[starts[gone] : starts[gone + 1]]
        add_scaled(loose[gone + 1 : gone + 1 + len(entries)], 1.0, entries)
    for j in range(gone + 1, k):
        if pivots[j] == 0 or abs(loose[j]) <= NEGLIGIBLE * pivots[j]:
            continue
        length = math.sqrt(pivots[j] ** 2 + loose[j] ** 2)
        cos, sin, pivots[j] = pivots[j] / length, loose[j] / length, length
        if j < banded:
            _turn(band[starts[j] : starts[j + 1]], loose[j + 1 :], cos, sin)
        if k > banded:
            later = max(j + 1, banded)
            _turn(tail[j, later - banded : k - banded], loose[later:], cos, sin)
        for row in range(len(solved)):
            kept, lost = solved[row, j], solved[row, gone]
            solved[row, j], solved[row, gone] = cos * kept + sin * lost, cos * lost - sin * kept
    rows[gone], pivots[gone] = -1, 0.0
    for row in range(len(solved)):
        solved[row, gone] = 0.0
    while rows[-1] > banded and pivots[rows[-1] - 1] == 0:
        rows[-1] -= 1


@inner
def _turn(kept: Floats, lost: Floats, cos: float, sin: float) -> None:
    for j in each(len(kept)):
        kept[j], lost[j] = cos * kept[j] + sin * lost[j], cos * lost[j] - sin * kept[j]
