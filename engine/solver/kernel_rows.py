"""The kernel matrix as SMO and the Newton steps read it: a row at a time, each computed once."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.jit import jitable
from engine.solver.jit.vectors import add_gaussian, add_scaled


class KernelRows(NamedTuple):
    diagonal: Floats
    first: Indices
    last: Indices
    """Row i is 0 outside the columns from first[i] up to last[i]. SMO is given whole rows."""
    entries: Floats
    offsets: Indices
    """Where each row begins in `entries`, or −1. The last is where the next row will."""
    xs: Floats
    ys: Floats
    gamma: float
    """The rbf kernel that a missing row comes from."""
    shifts: Floats
    """Empty, or else the matrix is Kᵢⱼ − 1 + shiftᵢ + shiftⱼ."""


@jitable
def rows_of(K: Matrix) -> KernelRows:
    """A matrix that is already known."""
    n, nothing, diagonal = len(K), np.empty(0), np.empty(len(K))
    for i in range(n):
        diagonal[i] = K[i, i]
    first, last, offsets = np.zeros(n, np.intp), np.full(n, n), np.arange(n + 1) * n
    return KernelRows(diagonal, first, last, K.ravel(), offsets, nothing, nothing, 0.0, nothing)


@jitable
def row(K: KernelRows, i: int) -> Floats:
    """If the rows do not all fit in `entries`, one lasts only until the next is asked for."""
    _, first, last, entries, offsets, xs, ys, gamma, shifts = K
    width = last[i] - first[i]
    if offsets[i] < 0:
        if offsets[-1] + width > len(entries):
            offsets.fill(-1)
            offsets[-1] = 0
        offsets[i] = offsets[-1]
        offsets[-1] += width
        gaussian_row(entries[offsets[i] : offsets[-1]], xs, ys, shifts, gamma, i, first[i])
    return entries[offsets[i] : offsets[i] + width]


@jitable
def gaussian_row(
    out: Floats, xs: Floats, ys: Floats, shifts: Floats, gamma: float, i: int, first: int
) -> None:
    """Write row i, from the column `first` on."""
    last = first + len(out)
    minus, shift = (1.0, shifts[i]) if len(shifts) > 0 else (0.0, 0.0)
    out.fill(shift)
    if len(shifts) > 0:
        add_scaled(out, 1.0, shifts[first:last])
    add_gaussian(out, 1.0, xs[first:last], ys[first:last], xs[i], ys[i], gamma, minus)
