"""The free support vectors' kernel rows, kept from one step of a drag to the next.

Adding a kept row to the sums is several times quicker than working out its exponentials.
"""

import threading
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.dual.kernel_sums import Grid, add_kernel_sums, take_points
from engine.solver.jit import Clock, interrupted, jitable
from engine.solver.jit.vectors import add_gaussian, add_scaled
from engine.solver.smo import Dual

FEWEST_POINTS = 200
MOST_ENTRIES = 2_000_000
MOST_KEPT, MOST_BYTES_KEPT = 64, 200_000_000
MOST_CELLS_ACROSS = 20
"""A narrower Gaussian reaches so few points that its row is not worth keeping."""


class KernelCache(NamedTuple):
    owners: Indices
    """The point that each slot belongs to, or −1."""
    slots: Indices
    """Each point's slot, or −1."""
    values: Matrix
    """(slots, n): K − 1."""


@jitable
def _empty(count: int, n: int) -> KernelCache:
    return KernelCache(np.full(count, -1), np.full(n, -1), np.empty((count, n)))


EMPTY = _empty(0, 0)
_kept: dict[int, tuple[Floats, KernelCache]] = {}
"""By the identity of the β that each belongs to. They are not in the fits, which may be many."""
_bytes_kept = 0
_lock = threading.Lock()


def keep(beta: Floats, cache: KernelCache) -> None:
    """Keep it for the solve that starts from this β, until newer ones push it out."""
    global _bytes_kept
    if len(cache.owners):
        with _lock:
            _kept[id(beta)] = beta, cache
            _bytes_kept += cache.values.nbytes
            while len(_kept) > MOST_KEPT or _bytes_kept > MOST_BYTES_KEPT:
                _remove(next(iter(_kept)))


def take(beta: Floats) -> KernelCache:
    """Remove and return the cache of this β. Solving changes it, so it cannot be shared."""
    with _lock:
        return _remove(id(beta)) if id(beta) in _kept else EMPTY


def _remove(key: int) -> KernelCache:
    global _bytes_kept
    _, cache = _kept.pop(key)
    _bytes_kept -= cache.values.nbytes
    return cache


@jitable
def resized(cache: KernelCache, free: int, grid: Grid) -> KernelCache:
    """This cache, or an empty one if a free set of this size needs a larger one, or none."""
    n = len(grid.xs)
    most = MOST_ENTRIES // n
    wanted = min(12 + free + free // 4, most)
    if n < FEWEST_POINTS or free > 3 * most or grid.across > MOST_CELLS_ACROSS:
        return _empty(0, 0) if len(cache.owners) > 0 else cache
    if len(cache.slots) == n and len(cache.owners) >= min(free + 2, most):
        return cache
    return _empty(wanted, n)


@jitable
def follow_moves(cache: KernelCache, X: Matrix, moved: Indices, gamma: float) -> KernelCache:
    """Forget the rows of the points that moved, and correct their entries in the others."""
    owners, slots, values = cache
    if len(owners) == 0:
        return cache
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
    return cache


@jitable
def add_rows(
    clock: Clock,
    sums: Floats,
    grid: Grid,
    cache: KernelCache,
    X: Matrix,
    rows: Indices,
    change: Floats,
    dual: Dual,
) -> None:
    """Add to the sums the change that took the coefficients at these rows to β."""
    beta, _, low, high = dual
    owners, slots, values = cache
    centres, uncached, next_slot = take_points(X, rows), change.copy(), 0
    for place, i in enumerate(rows):
        if change[place] == 0 or len(owners) == 0:
            continue
        while slots[i] < 0 and low[i] < beta[i] < high[i] and next_slot < len(owners):
            owner = owners[next_slot]
            if owner < 0 or not low[owner] < beta[owner] < high[owner]:
                if owner >= 0:
                    owners[next_slot], slots[owner] = -1, -1
                row = values[next_slot]
                row.fill(0.0)
                add_kernel_sums(clock, row, grid, centres[place : place + 1], np.ones(1))
                if interrupted(clock, 0):
                    return
                owners[next_slot], slots[i] = i, next_slot
            next_slot += 1
        if slots[i] >= 0:
            add_scaled(sums, change[place], values[slots[i]])
            uncached[place] = 0.0
    add_kernel_sums(clock, sums, grid, centres, uncached)
