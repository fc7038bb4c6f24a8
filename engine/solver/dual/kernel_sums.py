"""The rbf kernel sums Σⱼ βⱼ(Kᵢⱼ − 1), at many points at once.

A narrow Gaussian reaches only a few of them. The points are then sorted into square cells, row by
row, so that each support vector meets a few runs of neighbours.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.jit import Clock, compiled, interrupted, jitable
from engine.solver.jit.vectors import EXP_WORK, add_gaussian, add_product, gaussian_rows

NEGLIGIBLE_EXPONENT = 40
CELLS_PER_RADIUS = 3
FEWEST_SORTED = 500
FACTOR_BLOCK = 64
"""The factors of this many support vectors stay in the processor's cache."""


class Grid(NamedTuple):
    """Points as two columns. Without cells, `order` is empty."""

    xs: Floats
    ys: Floats
    gamma: float
    largest_entry: float
    """No K − 1 between two of them is larger than this."""
    order: Indices
    starts: Indices
    """Where each cell's points begin, if `xs` and `ys` hold the rows in `order`."""
    left: float
    bottom: float
    side: float
    across: int


@compiled
def kernel_sums(clock: Clock, X: Matrix, centres: Matrix, beta: Floats, gamma: float) -> Floats:
    """Σⱼ βⱼ(K − 1) at each row of X."""
    sums = np.zeros(len(X))
    add_kernel_sums(clock, sums, make_grid(X, gamma), centres, beta)
    return sums


@compiled
def kernel_sums_on_grid(
    clock: Clock, xs: Floats, ys: Floats, centres: Matrix, beta: Floats, gamma: float
) -> Matrix:
    """The same, with the shape (len(ys), len(xs)). K is a factor in x₁ times a factor in x₂."""
    sums, support = np.zeros((len(ys), len(xs))), np.flatnonzero(beta)
    x, y = centres[:, 0][support], centres[:, 1][support]
    # As Σβ = 0, the 1 can be left out, unless K is so near it that its digits would be lost.
    nearly_one = gamma * max(x.max() - x.min(), y.max() - y.min()) ** 2 < 1
    for start in range(0, len(support), FACTOR_BLOCK):
        end = start + FACTOR_BLOCK
        across = gaussian_rows(x[start:end], xs, gamma, nearly_one)
        up = gaussian_rows(y[start:end], ys, gamma, nearly_one)
        weights = beta[support[start:end]].reshape(-1, 1)
        if nearly_one:  # K − 1 = p + q(p + 1), where p and q are the two factors less 1.
            add_product(sums, np.ones_like(up) * weights, across)
            across += 1
        add_product(sums, up * weights, across)
    return sums


@compiled
def gaussian_matrix(clock: Clock, X: Matrix, gamma: float) -> Matrix:
    """K − 1 between all the rows of X, to 9 digits (LIBSVM keeps 7).

    The last digits of exp differ in machine code, and would make SMO choose other pairs.
    """
    K, xs, ys = np.zeros((len(X), len(X))), X[:, 0].copy(), X[:, 1].copy()
    for i in range(len(X)):
        add_gaussian(K[i], 1.0, xs, ys, xs[i], ys[i], gamma, 1.0)
        scaled = K[i] * (2.0**22 + 1)
        np.subtract(scaled, scaled - K[i], K[i])
    return K


@jitable
def take_points(X: Matrix, rows: Indices) -> Matrix:
    points = np.empty((len(rows), 2))
    for place, i in enumerate(rows):
        points[place, 0], points[place, 1] = X[i, 0], X[i, 1]
    return points


@jitable
def make_grid(X: Matrix, gamma: float) -> Grid:
    n = len(X)
    xs, ys = np.empty(n), np.empty(n)
    left, right, bottom, top = np.inf, -np.inf, np.inf, -np.inf
    for i in range(n):
        x, y = X[i, 0], X[i, 1]
        xs[i], ys[i] = x, y
        left, right, bottom, top = min(left, x), max(right, x), min(bottom, y), max(top, y)
    extent, radius = max(right - left, top - bottom), math.sqrt(NEGLIGIBLE_EXPONENT / gamma)
    largest_entry = min(1.0, gamma * ((right - left) ** 2 + (top - bottom) ** 2))
    if n < FEWEST_SORTED or not 2.5 * radius < extent < np.inf:
        nothing = np.empty(0, np.intp)
        return Grid(
            xs, ys, gamma, largest_entry, nothing, nothing, left, bottom, extent, len(nothing)
        )
    side = max(radius / CELLS_PER_RADIUS, extent / math.sqrt(n))
    across = int(extent / side) + 1
    cells, order = np.empty(n, np.intp), np.empty(n, np.intp)
    starts = np.zeros(across * across + 1, np.intp)
    for i in range(n):
        row = _cell(ys[i] - bottom, side, across)
        cells[i] = row * across + _cell(xs[i] - left, side, across)
        starts[cells[i]] += 1
    for cell in range(1, len(starts)):
        starts[cell] += starts[cell - 1]
    for i in range(n):
        starts[cells[i]] -= 1
        place = starts[cells[i]]
        order[place], xs[place], ys[place] = i, X[i, 0], X[i, 1]
    return Grid(xs, ys, gamma, largest_entry, order, starts, left, bottom, side, across)


@jitable
def add_kernel_sums(clock: Clock, sums: Floats, grid: Grid, centres: Matrix, beta: Floats) -> None:
    """Add Σⱼ βⱼ(K − 1) over the `centres` to the sums at the grid's points."""
    xs, ys, gamma, _, order, starts, left, bottom, side, across = grid
    near, net = np.zeros(len(order)), 0.0
    largest = 0.0
    for j in range(len(beta) if len(order) > 0 else 0):
        largest = max(largest, abs(beta[j]))
    for j in range(len(beta)):
        if beta[j] == 0:
            continue
        x, y, met = centres[j, 0], centres[j, 1], 0
        if len(order) == 0:
            add_gaussian(sums, beta[j], xs, ys, x, y, gamma, 1.0)
            met = len(sums)
        else:
            net += beta[j]
            # A small coefficient is lost in the rounding of the largest at a shorter distance.
            square = max(NEGLIGIBLE_EXPONENT + math.log(abs(beta[j]) / largest), 0.0) / gamma
            across_from, up, radius, b = x - left, y - bottom, math.sqrt(square), 0
            for row in range(
                _cell(up - radius, side, across), _cell(up + radius, side, across) + 1
            ):
                rise = max(row * side - up, up - (row + 1) * side, 0.0)
                half = math.sqrt(max(square - rise * rise, 0.0))
                first = _cell(across_from - half, side, across)
                last = _cell(across_from + half, side, across)
                # Whole vectors are quicker, and a few more points do no harm.
                a = max(b, starts[row * across + first])
                b = min(a + (max(starts[row * across + last + 1] - a, 0) + 3) // 4 * 4, len(xs))
                add_gaussian(near[a:b], beta[j], xs[a:b], ys[a:b], x, y, gamma, 0.0)
                met += b - a + 16
        if interrupted(clock, EXP_WORK * met):
            return
    for place in range(len(order)):
        sums[order[place]] += near[place] - net


@jitable
def _cell(offset: float, side: float, across: int) -> int:
    return int(min(offset / side, across - 1.0)) if offset > 0 else 0
