"""Householder QR with pivoting on both sides, which stays accurate on features of any size."""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.jit import Clock, interrupted, jitable
from engine.solver.jit.vectors import add_scaled, dot


class Q(NamedTuple):
    reflectors: Matrix
    swaps: Indices
    """The entry that changes places with entry k before reflector k."""


@jitable
def householder_qr(clock: Clock, vectors: Matrix, permutation: Indices, cutoff: float) -> Q:
    """Turn the rows of `vectors` into Rᵀ in place, reordering them together with `permutation`.

    The first pivot that has shrunk below `cutoff` of its feature's size ends the work, so Q has as
    many reflectors as the rank.
    """
    count, d = vectors.shape
    steps = min(count, d)
    reflectors, swaps, sizes = np.zeros((steps, d)), np.empty(steps, np.intp), np.zeros(d)
    for row in range(count if cutoff > 0 else 0):
        for j in range(d):
            sizes[j] = max(sizes[j], abs(vectors[row, j]))
    for k in range(steps):
        longest, squared = k, 0.0
        for row in range(k, count):
            candidate = dot(vectors[row, k:], vectors[row, k:])
            if candidate > squared:
                longest, squared = row, candidate
        permutation[k], permutation[longest] = permutation[longest], permutation[k]
        pivot = k
        for j in range(d):
            vectors[k, j], vectors[longest, j] = vectors[longest, j], vectors[k, j]
            if j > k and abs(vectors[k, j]) > abs(vectors[k, pivot]):
                pivot = j
        length = math.copysign(math.sqrt(squared), vectors[k, pivot])
        if not abs(length) > cutoff * sizes[pivot] or interrupted(clock, 3 * (count - k) * d):
            return Q(reflectors[:k], swaps)
        swaps[k], sizes[pivot] = pivot, sizes[k]
        for row in range(k, count):
            vectors[row, k], vectors[row, pivot] = vectors[row, pivot], vectors[row, k]
        vectors[k, k] += length
        scale = 1 / math.sqrt(length * vectors[k, k])
        for j in range(k, d):
            reflectors[k, j], vectors[k, j] = scale * vectors[k, j], 0.0
        vectors[k, k] = -length
        reflector = reflectors[k, k:]
        for row in range(k + 1, count):
            add_scaled(vectors[row, k:], -dot(reflector, vectors[row, k:]), reflector)
    return Q(reflectors, swaps)


@jitable
def apply_qt(q: Q, x: Floats) -> None:
    """x ← Qᵀx."""
    reflectors, swaps = q
    for k in range(len(reflectors)):
        x[k], x[swaps[k]] = x[swaps[k]], x[k]
        add_scaled(x, -dot(reflectors[k], x), reflectors[k])


@jitable
def apply_q(q: Q, x: Floats) -> None:
    """x ← Qx."""
    reflectors, swaps = q
    for k in range(len(reflectors) - 1, -1, -1):
        add_scaled(x, -dot(reflectors[k], x), reflectors[k])
        x[k], x[swaps[k]] = x[swaps[k]], x[k]
