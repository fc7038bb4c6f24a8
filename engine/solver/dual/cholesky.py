"""The Cholesky factor R of the free set's kernel matrix, kept up as points join and leave.

Each point has a slot: a row and a column of R. The first slots were factorised together, in the
order of their working set, so their columns form a band. Points that join later add whole
columns, the tail. A point that leaves only empties its slot.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.jit import Clock, interrupted, jitable
from engine.solver.jit.vectors import add_scaled, dot, givens_rotate
from engine.solver.kernel_rows import KernelRows, gaussian_row, row

RIDGE = 1e-14
"""Keeps R invertible. It only shortens steps: the gradient, and so the answer, is untouched."""
NEGLIGIBLE = 1e-18
"""Entries below this share of a pivot are skipped, which also keeps out slow subnormal numbers."""


class Factor(NamedTuple):
    points: Indices
    """Each slot's point in the working set. The last entry counts the slots in use."""
    pivots: Floats
    """R's diagonal, and 0 in an empty slot."""
    starts: Indices
    """Row j of the band, from column j + 1 on, is band[starts[j]:starts[j + 1]]."""
    band: Floats
    tail: Matrix
    """(slots, later slots)."""


@jitable
def factorise(clock: Clock, K: KernelRows, band_ends: Indices, free: Indices) -> Factor:
    """The factor of the `free` points, given in rising order. It is unfinished if interrupted."""
    k = len(free)
    starts, end = np.zeros(k + 1, np.intp), 0
    for j in range(k):
        while end < k and free[end] < band_ends[free[j]]:
            end += 1
        starts[j + 1] = starts[j] + end - j - 1
    spare = 24 + starts[k] // (k + 1)
    points, pivots = np.zeros(k + spare + 1, np.intp), np.zeros(k + spare)
    band, values, top = np.zeros(starts[k]), np.empty(k), 0
    xs, ys = K.xs[free], K.ys[free]
    shifts = K.shifts[free] if len(K.shifts) > 0 else K.shifts
    for j in range(k):
        width = starts[j + 1] - starts[j] + 1
        gaussian_row(values[:width], xs, ys, shifts, K.gamma, j, j)
        diagonal = values[0]
        while top < j and starts[top + 1] - starts[top] < j - top:
            top += 1
        _eliminate(values, band, starts, top, j, NEGLIGIBLE * math.sqrt(diagonal))
        pivots[j] = _pivot(values[0], diagonal)
        add_scaled(band[starts[j] : starts[j + 1]], 1 / pivots[j], values[1:width])
        points[j] = free[j]
        if interrupted(clock, (j - top + 8) * (width + 32)):
            break
    points[-1] = k
    return Factor(points, pivots, starts, band, np.empty((k + spare, spare)))


@jitable
def _eliminate(
    values: Floats, band: Floats, starts: Indices, top: int, j: int, floor: float
) -> None:
    for i in range(top, j):
        entries = band[starts[i] + j - i - 1 : starts[i + 1]]
        if abs(entries[0]) > floor:
            add_scaled(values[: len(entries)], -entries[0], entries)


@jitable
def _pivot(rest: float, diagonal: float) -> float:
    return math.sqrt(abs(rest) + RIDGE * diagonal)


@jitable
def solve_forward(factor: Factor, x: Floats, floor: float) -> None:
    """x ← R⁻ᵀx. Entries up to `floor` become 0."""
    points, pivots, starts, band, tail = factor
    k, banded = points[-1], len(starts) - 1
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


@jitable
def solve_backward(factor: Factor, x: Floats) -> None:
    """x ← R⁻¹x."""
    points, pivots, starts, band, tail = factor
    k, banded = points[-1], len(starts) - 1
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


@jitable
def append_point(factor: Factor, K: KernelRows, i: int, column: Floats) -> int:
    """Give point i a slot, and return it. `column` receives its column of R."""
    points, pivots, starts, _, tail = factor
    k, values, first, last = points[-1], row(K, i), K.first[i], K.last[i]
    for slot in range(k):
        column[slot] = values[points[slot] - first] if first <= points[slot] < last else 0.0
    solve_forward(factor, column, NEGLIGIBLE * math.sqrt(values[i - first]))
    for j in range(k):
        tail[j, k - len(starts) + 1] = column[j]
    pivots[k] = _pivot(values[i - first] - dot(column[:k], column), values[i - first])
    points[k], points[-1] = i, k + 1
    return k


@jitable
def delete_point(factor: Factor, gone: int, solved: Floats, spike: Floats) -> None:
    """Empty a slot, and turn its row into the later ones with Givens rotations.

    Each row of `solved` is R⁻ᵀ times a vector, and stays so. `spike` is room to work in.
    """
    points, pivots, starts, band, tail = factor
    k, banded = points[-1], len(starts) - 1
    for j in range(gone + 1, k):
        spike[j] = tail[gone, j - banded] if j >= banded else 0.0
    if gone < banded:
        entries = band[starts[gone] : starts[gone + 1]]
        add_scaled(spike[gone + 1 : gone + 1 + len(entries)], 1.0, entries)
    for j in range(gone + 1, k):
        if pivots[j] == 0 or abs(spike[j]) <= NEGLIGIBLE * pivots[j]:
            continue
        length = math.sqrt(pivots[j] ** 2 + spike[j] ** 2)
        cos, sin, pivots[j] = pivots[j] / length, spike[j] / length, length
        if j < banded:
            givens_rotate(band[starts[j] : starts[j + 1]], spike[j + 1 :], cos, sin)
        if k > banded:
            later = max(j + 1, banded)
            givens_rotate(tail[j, later - banded : k - banded], spike[later:], cos, sin)
        for r in range(len(solved)):
            kept, lost = solved[r, j], solved[r, gone]
            solved[r, j], solved[r, gone] = cos * kept + sin * lost, cos * lost - sin * kept
    pivots[gone] = 0.0
    for r in range(len(solved)):
        solved[r, gone] = 0.0
    while points[-1] > banded and pivots[points[-1] - 1] == 0:
        points[-1] -= 1
