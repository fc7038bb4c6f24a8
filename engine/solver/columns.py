"""The edge points' kernel columns, kept from one step of a drag to the next.

Adding a kept column to the sums is several times quicker than working out its exponentials.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.marks import helper
from engine.solver.primitives import Clock, add_gaussian, add_scaled, each, interrupted, take_points
from engine.solver.smo import Pulls
from engine.solver.sums import Places, push

FEWEST_POINTS = 200
MOST_ENTRIES = 4_000_000
MOST_CELLS_ACROSS = 20
"""A narrower Gaussian reaches so few points that its column is not worth keeping."""


class Columns(NamedTuple):
    owners: Indices
    """The row of the point that each column belongs to, or −1."""
    slots: Indices
    """Each point's column, or −1."""
    values: Floats
    """(columns, n): K − 1."""


@helper
def _empty(count: int, n: int) -> Columns:
    return Columns(np.full(count, -1), np.full(n, -1), np.empty((count, n)))


NO_COLUMNS = _empty(0, 0)


@helper
def room_for(columns: Columns, edge: int, places: Places) -> Columns:
    """These columns, or empty ones if an edge of this size is better off with more or with none."""
    n = len(places.xs)
    most = MOST_ENTRIES // n
    wanted = min(12 + edge + edge // 4, most)
    if n < FEWEST_POINTS or edge > 3 * most or places.across > MOST_CELLS_ACROSS:
        return _empty(0, 0) if len(columns.owners) > 0 else columns
    if len(columns.slots) == n and len(columns.owners) >= min(edge + 2, most):
        return columns
    return _empty(wanted, n)


@helper
def follow_moves(columns: Columns, X: Floats, moved: Indices, gamma: float) -> Columns:
    """Forget the columns of the points that moved, and correct their entries in the others."""
    owners, slots, values = columns
    if len(owners) == 0:
        return columns
    if len(moved) > len(X) // 16:
        return _empty(0, 0)
    for i in moved:
        if slots[i] >= 0:
            owners[slots[i]], slots[i] = -1, -1
    xs, ys = np.empty(len(owners)), np.empty(len(owners))
    for slot in range(len(owners)):
        xs[slot], ys[slot] = X[owners[slot], 0], X[owners[slot], 1]
    for i in moved:
        entries = np.zeros(len(owners))
        add_gaussian(entries, 1.0, xs, ys, X[i, 0], X[i, 1], gamma, 1.0)
        for slot in range(len(owners)):
            values[slot, i] = entries[slot]
    return columns


@helper
def push_rows(
    sums: Floats,
    places: Places,
    columns: Columns,
    X: Floats,
    rows: Indices,
    change: Floats,
    pulls: Pulls,
    clock: Clock,
) -> None:
    """Add to the sums the change that took the pulls at these rows to β."""
    beta, _, low, high = pulls
    owners, slots, values = columns
    centres, direct, free = take_points(X, rows), change.copy(), 0
    for place, i in enumerate(rows):
        if change[place] == 0 or len(owners) == 0:
            continue
        while slots[i] < 0 and low[i] < beta[i] < high[i] and free < len(owners):
            owner = owners[free]
            if owner < 0 or not low[owner] < beta[owner] < high[owner]:
                if owner >= 0:
                    owners[free], slots[owner] = -1, -1
                column = values[free]
                for j in each(len(column)):
                    column[j] = 0.0
                push(column, places, centres[place : place + 1], np.ones(1), clock)
                if interrupted(clock, 0):
                    return
                owners[free], slots[i] = i, free
            free += 1
        if slots[i] >= 0:
            add_scaled(sums, change[place], values[slots[i]])
            direct[place] = 0.0
    push(sums, places, centres, direct, clock)
