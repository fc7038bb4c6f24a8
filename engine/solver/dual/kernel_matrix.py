"""The kernel matrix of a working set. A row is worked out when it is first needed.

The points are sorted along their longer axis, so under a narrow Gaussian the matrix is a band.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.dual.kernel_sums import NEGLIGIBLE_EXPONENT, Grid
from engine.solver.jit import jitable
from engine.solver.jit.heap import heapify, pop
from engine.solver.jit.vectors import (
    add_gaussian,
    add_scaled,
)

FEWEST_SORTED = 64
MOST_ENTRIES = 3_000_000


class KernelMatrix(NamedTuple):
    """Row i of the matrix is 0 outside the columns from first[i] up to last[i]."""

    rows: Indices
    """The points' rows in the scene."""
    xs: Floats
    ys: Floats
    shifts: Floats
    """Empty, or else the matrix is Kᵢⱼ − 1 + shiftᵢ + shiftⱼ."""
    gamma: float
    first: Indices
    last: Indices
    offsets: Indices
    """Where each row begins in `entries`, or −1. The last is where the next row will."""
    entries: Floats
    size: int
    """The entries of all the rows. If they do not fit, a row lasts only until the next is found."""


@jitable
def make_kernel_matrix(rows: Indices, X: Matrix, grid: Grid) -> KernelMatrix:
    gamma, reach = grid.gamma, grid.reach
    m, radius = len(rows), math.sqrt(NEGLIGIBLE_EXPONENT / gamma)
    first, last = np.zeros(m, np.intp), np.full(m, m)
    if m >= FEWEST_SORTED and reach == 1:
        rows, along = _sorted_along_an_axis(rows, X)
        start = 0
        for i in range(m):
            while along[i] - along[start] > radius:
                last[start] = i
                start += 1
            first[i] = start
    xs, ys, size = np.empty(m), np.empty(m), 0
    for i in range(m):
        xs[i], ys[i] = X[rows[i], 0], X[rows[i], 1]
        size += last[i] - first[i]
    shifts = np.full(m if reach < 1 else 0, reach + 1e-200)
    if reach < 1:
        # K − 1 keeps the digits of a wide Gaussian. Measuring φ from one point, and adding a
        # constant, makes it positive definite. Neither changes anything while Σβ = 0.
        add_gaussian(shifts, -1.0, xs, ys, xs[0], ys[0], gamma, 1.0)
    offsets = np.full(m + 1, -1)
    offsets[m] = 0
    entries = np.empty(min(size, MOST_ENTRIES))
    return KernelMatrix(rows, xs, ys, shifts, gamma, first, last, offsets, entries, size)


@jitable
def cached_row(K: KernelMatrix, i: int) -> Floats:
    """Row i, from the column first[i] up to last[i]."""
    offsets, width = K.offsets, K.last[i] - K.first[i]
    if offsets[i] < 0:
        if offsets[-1] + width > len(K.entries):
            offsets.fill(-1)
            offsets[-1] = 0
        offsets[i] = offsets[-1]
        offsets[-1] += width
        kernel_row(
            K.entries[offsets[i] : offsets[-1]], K.xs, K.ys, K.shifts, K.gamma, i, K.first[i]
        )
    return K.entries[offsets[i] : offsets[i] + width]


@jitable
def dense(K: KernelMatrix) -> Matrix:
    m = len(K.rows)
    whole = np.zeros((m, m))
    for i in range(m):
        add_scaled(whole[i, K.first[i] : K.last[i]], 1.0, cached_row(K, i))
    return whole


@jitable
def kernel_row(
    out: Floats, xs: Floats, ys: Floats, shifts: Floats, gamma: float, i: int, first: int
) -> None:
    """Write row i, from the column `first` on."""
    last = first + len(out)
    less, shift = (1.0, shifts[i]) if len(shifts) > 0 else (0.0, 0.0)
    out.fill(shift)
    if len(shifts) > 0:
        add_scaled(out, 1.0, shifts[first:last])
    add_gaussian(out, 1.0, xs[first:last], ys[first:last], xs[i], ys[i], gamma, less)


@jitable
def _sorted_along_an_axis(rows: Indices, X: Matrix) -> tuple[Indices, Floats]:
    m, lead = len(rows), 0.0
    for place in range(m):
        i, j = rows[place], rows[(7 * place + m // 2) % m]
        lead += np.sign(abs(X[i, 0] - X[j, 0]) - abs(X[i, 1] - X[j, 1]))
    keys, heap, along, ordered = np.empty(m), rows.copy(), np.empty(m), np.empty(m, np.intp)
    for place in range(m):
        keys[place] = X[rows[place], 0 if lead >= 0 else 1]
    heapify(keys, heap, m)
    for place in range(m):
        along[place], ordered[place] = pop(keys, heap, m - place)
    return ordered, along
