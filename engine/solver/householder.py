"""QR with pivoting on both sides, which stays accurate when features differ hugely in size."""

import math

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.marks import entry, helper
from engine.solver.primitives import Clock, add_scaled, dot, interrupted


@helper
def factor(
    vectors: Floats, names: Indices, cutoff: float, clock: Clock
) -> tuple[Floats, Indices, int]:
    """Turn the rows of `vectors` into Rᵀ in place, reordering them together with `names`.

    Returns Q, as its mirrors and swaps, and the rank: the first pivot that has shrunk below
    `cutoff` of its feature's size ends the work.
    """
    count, d = vectors.shape
    steps = min(count, d)
    mirrors, swaps, sizes = np.zeros((steps, d)), np.empty(steps, np.intp), np.zeros(d)
    for row in range(count if cutoff > 0 else 0):
        for j in range(d):
            sizes[j] = max(sizes[j], abs(vectors[row, j]))
    for k in range(steps):
        longest, squared = k, 0.0
        for row in range(k, count):
            candidate = dot(vectors[row, k:], vectors[row, k:])
            if candidate > squared:
                longest, squared = row, candidate
        names[k], names[longest] = names[longest], names[k]
        pivot = k
        for j in range(d):
            vectors[k, j], vectors[longest, j] = vectors[longest, j], vectors[k, j]
            if j > k and abs(vectors[k, j]) > abs(vectors[k, pivot]):
                pivot = j
        length = math.copysign(math.sqrt(squared), vectors[k, pivot])
        if not abs(length) > cutoff * sizes[pivot] or interrupted(clock, 3 * (count - k) * d):
            return mirrors[:k], swaps, k
        swaps[k], sizes[pivot] = pivot, sizes[k]
        for row in range(k, count):
            vectors[row, k], vectors[row, pivot] = vectors[row, pivot], vectors[row, k]
        vectors[k, k] += length
        scale = 1 / math.sqrt(length * vectors[k, k])
        for j in range(k, d):
            mirrors[k, j], vectors[k, j] = scale * vectors[k, j], 0.0
        vectors[k, k] = -length
        mirror = mirrors[k, k:]
        for row in range(k + 1, count):
            add_scaled(vectors[row, k:], -dot(mirror, vectors[row, k:]), mirror)
    return mirrors, swaps, steps


@helper
def rotate(mirrors: Floats, swaps: Indices, x: Floats) -> None:
    """x ← Qᵀx."""
    for k in range(len(mirrors)):
        x[k], x[swaps[k]] = x[swaps[k]], x[k]
        add_scaled(x, -dot(mirrors[k], x), mirrors[k])


@helper
def rotate_back(mirrors: Floats, swaps: Indices, x: Floats) -> None:
    """x ← Qx."""
    for k in range(len(mirrors) - 1, -1, -1):
        add_scaled(x, -dot(mirrors[k], x), mirrors[k])
        x[k], x[swaps[k]] = x[swaps[k]], x[k]


@entry("matrix")
def compress(vectors: Floats, clock: Clock) -> tuple[Floats, Floats]:
    """The n rows in an orthonormal basis of their span, as (rank, n), and that basis as rows."""
    n, d = vectors.shape
    triangle, names = np.zeros((n, d)), np.arange(n)
    for row in range(n):  # Row by row, so that a large copy can be cancelled.
        add_scaled(triangle[row], 1.0, vectors[row])
        interrupted(clock, 20 * d)
    mirrors, swaps, rank = factor(triangle, names, 0.0, clock)
    features, basis = np.empty((rank, n)), np.zeros((rank, d))
    for k in range(rank):
        for row in range(n):
            features[k, names[row]] = triangle[row, k]
        basis[k, k] = 1.0
        rotate_back(mirrors[: k + 1], swaps, basis[k])
        if interrupted(clock, 2 * k * d):
            break
    return features, basis
