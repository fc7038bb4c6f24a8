"""The kernel matrix of a working set. A row is worked out when it is first needed.

The points are sorted along their longer axis, so under a narrow Gaussian the matrix is a band.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.heap import heapify, pop
from engine.solver.marks import helper, inner
from engine.solver.primitives import EXP_WORK, WORK, Clock, add_gaussian, add_scaled, each
from engine.solver.sums import NEGLIGIBLE_EXPONENT, Places

FEWEST_SORTED = 64
MOST_ENTRIES = 3_000_000


class Block(NamedTuple):
    """Row i of the matrix is 0 outside the columns from first[i] up to last[i]."""

    rows: Indices
    """The points' rows in the scene."""
    xs: Floats
    ys: Floats
    lifts: Floats
    """Empty, or else the matrix is Kᵢⱼ − 1 + liftᵢ + liftⱼ."""
    gamma: float
    first: Indices
    last: Indices
    offsets: Indices
    """Where each row begins in `entries`, or −1. The last is where the next row will."""
    entries: Floats
    size: int
    """The entries of all the rows. If they do not fit, a row lasts only until the next is found."""
    diagonal: Floats


@helper
def make_block(rows: Indices, X: Floats, places: Places) -> Block:
    gamma, reach = places.gamma, places.reach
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
    lifts = np.full(m if reach < 1 else 0, reach + 1e-200)
    if reach < 1:
        # K − 1 keeps the digits of a wide Gaussian. Measuring φ from one point, and adding a
        # constant, makes it positive definite. Neither changes anything while the pulls sum to 0.
        add_gaussian(lifts, -1.0, xs, ys, xs[0], ys[0], gamma, 1.0)
    diagonal = np.full(m, 1.0)
    for i in range(len(lifts)):
        diagonal[i] = 2 * lifts[i]
    offsets = np.full(m + 1, -1)
    offsets[m] = 0
    entries = np.empty(min(size, MOST_ENTRIES))
    return Block(rows, xs, ys, lifts, gamma, first, last, offsets, entries, size, diagonal)


@helper
def whole_block(K: Floats) -> Block:
    """A matrix that is already known."""
    m, nothing, diagonal = len(K), np.empty(0), np.empty(len(K))
    for i in range(m):
        diagonal[i] = K[i, i]
    rows, first, last = np.arange(m), np.zeros(m, np.intp), np.full(m, m)
    matrix = first, last, np.arange(m + 1) * m, K.ravel(), m * m, diagonal
    return Block(rows, nothing, nothing, nothing, 0.0, *matrix)


@inner
def find_row(block: Block, i: int, clock: Clock) -> tuple[int, int, int]:
    """The columns that row i begins and ends at, and where it begins in the entries."""
    _, xs, ys, lifts, gamma, first, last, offsets, entries, _, _ = block
    a, b = first[i], last[i]
    if offsets[i] < 0:
        if offsets[-1] + b - a > len(entries):
            for row in range(len(first)):
                offsets[row] = -1
            offsets[-1] = 0
        offsets[i] = offsets[-1]
        offsets[-1] += b - a
        kernel_row(entries[offsets[i] : offsets[-1]], xs, ys, lifts, gamma, i, a)
        clock[WORK] += EXP_WORK * (b - a)
    return a, b, offsets[i]


@inner
def kernel_row(
    out: Floats, xs: Floats, ys: Floats, lifts: Floats, gamma: float, i: int, first: int
) -> None:
    """Write row i, from the column `first` on."""
    last = first + len(out)
    less, lift = (1.0, lifts[i]) if len(lifts) > 0 else (0.0, 0.0)
    for j in each(len(out)):
        out[j] = lift
    if len(lifts) > 0:
        add_scaled(out, 1.0, lifts[first:last])
    add_gaussian(out, 1.0, xs[first:last], ys[first:last], xs[i], ys[i], gamma, less)


@helper
def _sorted_along_an_axis(rows: Indices, X: Floats) -> tuple[Indices, Floats]:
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
