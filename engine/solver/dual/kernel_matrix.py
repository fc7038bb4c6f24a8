"""The kernel matrix of a working set.

The points are sorted along their longer axis, so under a narrow Gaussian the matrix is a band.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.dual.kernel_sums import NEGLIGIBLE_EXPONENT, Grid
from engine.solver.jit import jitable
from engine.solver.jit.heap import heapify, pop
from engine.solver.jit.vectors import add_gaussian
from engine.solver.kernel_rows import KernelRows

FEWEST_SORTED = 64
WHOLE_ROWS_UP_TO = 1500
"""Points. SMO never runs on more."""


class KernelMatrix(NamedTuple):
    points: Indices
    """The working set's rows in the scene."""
    K: KernelRows
    band_ends: Indices
    """From this column on, each row is negligible."""
    band_size: int
    """The number of entries that are not negligible."""


@jitable
def make_kernel_matrix(points: Indices, X: Matrix, grid: Grid) -> KernelMatrix:
    gamma, largest_entry, m = grid.gamma, grid.largest_entry, len(points)
    first, last = np.zeros(m, np.intp), np.full(m, m)
    if m >= FEWEST_SORTED and largest_entry == 1:
        points, along = _sorted_along_an_axis(points, X)
        start, radius = 0, math.sqrt(NEGLIGIBLE_EXPONENT / gamma)
        for i in range(m):
            while along[i] - along[start] > radius:
                last[start] = i
                start += 1
            first[i] = start
    xs, ys, band_ends, band_size = np.empty(m), np.empty(m), last, 0
    for i in range(m):
        xs[i], ys[i] = X[points[i], 0], X[points[i], 1]
        band_size += last[i] - first[i]
    if m <= WHOLE_ROWS_UP_TO:
        first, last = np.zeros(m, np.intp), np.full(m, m)
    diagonal, shifts = np.ones(m), np.full(m if largest_entry < 1 else 0, largest_entry + 1e-200)
    if largest_entry < 1:
        # K − 1 keeps the digits of a wide Gaussian. Measuring φ from one point, and adding a
        # constant, makes it positive definite. Neither changes anything while Σβ = 0.
        add_gaussian(shifts, -1.0, xs, ys, xs[0], ys[0], gamma, 1.0)
        diagonal = 2 * shifts
    entries, offsets = np.empty(min(m, WHOLE_ROWS_UP_TO) ** 2), np.full(m + 1, -1)
    offsets[m] = 0
    K = KernelRows(diagonal, first, last, entries, offsets, xs, ys, gamma, shifts)
    return KernelMatrix(points, K, band_ends, band_size)


@jitable
def _sorted_along_an_axis(rows: Indices, X: Matrix) -> tuple[Indices, Floats]:
    """The rows in order along the axis on which most pairs lie farther apart, and their places."""
    m, votes = len(rows), 0.0
    for place in range(m):
        i, j = rows[place], rows[(7 * place + m // 2) % m]
        votes += np.sign(abs(X[i, 0] - X[j, 0]) - abs(X[i, 1] - X[j, 1]))
    keys, heap, along, ordered = np.empty(m), rows.copy(), np.empty(m), np.empty(m, np.intp)
    for place in range(m):
        keys[place] = X[rows[place], 0 if votes >= 0 else 1]
    heapify(keys, heap, m)
    for place in range(m):
        along[place], ordered[place] = pop(keys, heap, m - place)
    return ordered, along
