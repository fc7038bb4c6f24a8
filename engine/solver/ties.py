"""Where α is not unique, these rules choose one from the scene alone, so roles never flicker."""

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.marks import helper


@helper
def scatter(X: Floats, i: int) -> float:
    """A number in [0, 1) that looks random, and depends only on where point i is."""
    mixed = np.uint64(1)
    for axis in range(2):
        mixed ^= np.float64(X[i, axis] + 0.0).view(np.uint64)
        for _ in range(2):
            mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0x9E3779B97F4A7C15)
    return np.int64(mixed >> np.uint64(11)) / 2.0**53


@helper
def share_among_twins(X: Floats, dropped: Mask, C: float, margins: Floats, alpha: Floats) -> None:
    """Coincident points on an edge can share their α in any way: fill the first rows first."""
    rows, count = np.empty(len(alpha), np.intp), 0
    for i in range(len(alpha)):
        if margins[i] == 1 and not dropped[i]:
            rows[count] = i
            count += 1
    # A hash table of places, each with one of its rows, its number of full αs and their remainder.
    size = 2 * count + 1
    owner, slots = np.full(size, -1), np.empty(count, np.intp)
    full, rest = np.zeros(size), np.zeros(size)
    for place in range(count):
        i = rows[place]
        slot = int(scatter(X, i) * size)
        while owner[slot] >= 0 and (X[owner[slot], 0] != X[i, 0] or X[owner[slot], 1] != X[i, 1]):
            slot = (slot + 1) % size
        owner[slot], slots[place] = i, slot
        if alpha[i] < C - rest[slot]:
            rest[slot] += alpha[i]
        else:
            full[slot] += 1
            rest[slot] = max(0.0, rest[slot] - (C - alpha[i]))
    for place in range(count):
        slot = slots[place]
        alpha[rows[place]] = C if full[slot] > 0 else rest[slot] if full[slot] == 0 else 0.0
        full[slot] -= 1
