"""The KKT equations of the primal: w and the free support vectors' α, given each point's role.

    w·φᵢ + b = targetᵢ  if i is free,    w = Σ βᵢφᵢ,    Σ βᵢ = 0,

where a bounded support vector has βᵢ = C·yᵢ·weightᵢ. The first free point is the anchor: measuring
φ from it removes b. Whatever is multiplied by C is kept apart and cleared of rounding first, so the
answer is as exact at C = 1e100 as at C = 1.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.jit import Clock, jitable
from engine.solver.jit.vectors import EPSILON, add_scaled, dot, dot_and_size
from engine.solver.primal.qr import Q, apply_q, apply_qt, householder_qr

SAMPLED_MARGINS = 10
PROBES = np.cos(np.outer([1.0, 2.0], np.arange(1.0, 1001.0) ** 2)) * 24 * EPSILON
"""Two patterns of rounding error. Sent through the equations, they show how far it can spread."""


class Outside(NamedTuple):
    """Sums over the bounded support vectors that are not in the working set."""

    total: Floats
    """Σ yᵢ·weightᵢ·φᵢ."""
    sizes: Floats
    """Σ weightᵢ·|φᵢ|."""
    balance: float
    """Σ yᵢ·weightᵢ."""
    weight: float
    """Σ weightᵢ."""


class WorkingSet(NamedTuple):
    F: Matrix
    """(d, n): the features."""
    signed: Floats
    """yᵢ·weightᵢ."""
    squared_norms: Floats
    """‖φᵢ‖²."""
    C: float
    outside: Outside


class FreeSet(NamedTuple):
    """The free support vectors, with the QR factors of their features as seen from the anchor."""

    rows: Indices
    lower: Matrix
    """Rᵀ."""
    q: Q


class BoundedSum(NamedTuple):
    """Sums over all the bounded support vectors."""

    rotated: Matrix
    """Qᵀ·Σ yᵢ·weightᵢ·(φᵢ − φ_anchor), and then two rows that probe its rounding."""
    balance: float
    """Σ yᵢ·weightᵢ."""
    balance_error: float


@jitable
def factor_free_set(clock: Clock, working: WorkingSet, rows: Indices, cutoff: float) -> FreeSet:
    """Reorders `rows` in place, and leaves out those that depend on the others."""
    F, squared_norms = working.F, working.squared_norms
    for place in range(len(rows)):  # A far anchor would drown the others in its rounding.
        if squared_norms[rows[place]] < squared_norms[rows[0]]:
            rows[0], rows[place] = rows[place], rows[0]
    lower = np.empty((max(len(rows) - 1, 0), len(F)))
    for place in range(1, len(rows)):
        for j in range(len(F)):
            lower[place - 1, j] = F[j, rows[place]] - F[j, rows[0]]
    q = householder_qr(clock, lower, rows[1:], cutoff)
    return FreeSet(rows[: len(q.reflectors) + 1], lower, q)


@jitable
def bounded_sum(working: WorkingSet, free: FreeSet, bounded: Floats) -> BoundedSum:
    F, outside, anchor = working.F, working.outside, free.rows[0]
    balance, weight = dot_and_size(bounded, np.ones(len(bounded)))
    balance, error = balance + outside.balance, 16 * EPSILON * (weight + outside.weight)
    balance = balance if abs(balance) > error else 0.0
    rotated = np.empty((1 + len(PROBES), len(F)))
    for j in range(len(F)):
        inside, size = dot_and_size(F[j], bounded)
        rotated[0, j] = inside + outside.total[j] - balance * F[j, anchor]
        size += outside.sizes[j] + abs(balance * F[j, anchor])
        for probe in range(len(PROBES)):
            rotated[1 + probe, j] = size * PROBES[probe, j]
    for row in range(len(rotated)):
        apply_qt(free.q, rotated[row])
    return BoundedSum(rotated, balance, error)


@jitable
def null_space_part(free: FreeSet, total: BoundedSum, C: float) -> Floats:
    """Qᵀw in the directions that keep the free set on its edges, and 0 in the others."""
    sums = total.rotated
    part = np.zeros(sums.shape[1])
    for j in range(len(free.rows) - 1, len(part)):
        if abs(sums[0, j]) > max(abs(sums[1, j]), abs(sums[2, j])):
            part[j] = C * sums[0, j]
    return part


@jitable
def w_on_edges(free: FreeSet, targets: Floats, rotated: Floats) -> Floats:
    """w, from Qᵀw with its leading entries replaced by those that meet the free set's targets."""
    for k in range(len(free.rows) - 1):
        rise = targets[free.rows[k + 1]] - targets[free.rows[0]]
        rotated[k] = (rise - dot(free.lower[k, :k], rotated[:k])) / free.lower[k, k]
    w = rotated.copy()
    apply_q(free.q, w)
    return w


@jitable
def free_alphas(
    free: FreeSet, signed: Floats, total: BoundedSum, rotated: Floats
) -> tuple[Floats, Floats]:
    """Each free α as C·share + rest. A share within rounding of 0 or its weight is exactly that."""
    shares, rests = _combination(free, total.rotated[0]), _combination(free, rotated)
    first, second = _combination(free, total.rotated[1]), _combination(free, total.rotated[2])
    shares[0] += total.balance
    for place, i in enumerate(free.rows):
        label, weight = np.sign(signed[i]), abs(signed[i])
        share = -label * shares[place]
        error = max(abs(first[place]), abs(second[place])) + 8 * EPSILON * abs(share)
        error += total.balance_error if place == 0 else 0.0
        nearest = weight if share > weight / 2 else 0.0
        shares[place] = nearest if abs(share - nearest) <= error else share
        rests[place] *= label
    return shares, rests


@jitable
def edge_norms(F: Matrix, free: FreeSet, residuals: Floats, seed: int) -> Floats:
    """Steepest-edge weights: how far a sample of the margins moves with each free point's."""
    norms, offset = np.full(len(free.rows), 0.01), np.empty(len(F))
    if len(free.rows) <= SAMPLED_MARGINS:
        return norms
    for sample in range(SAMPLED_MARGINS):
        i = (SAMPLED_MARGINS * seed + sample) * 1_000_003 % len(residuals)
        for j in range(len(F)):
            offset[j] = F[j, i] - F[j, free.rows[0]]
        apply_qt(free.q, offset)
        coefficients = _combination(free, offset)
        coefficients[0] += 1
        for place in range(len(norms)):
            norms[place] += abs(coefficients[place]) / (1 + abs(residuals[i]))
    return norms


@jitable
def _combination(free: FreeSet, rotated: Floats) -> Floats:
    """The coefficients of the free points, summing to 0, whose features add up to this vector."""
    coefficients = np.zeros(len(free.rows))
    for k in range(len(coefficients) - 1):
        coefficients[k + 1] = rotated[k]
    for k in range(len(coefficients) - 2, -1, -1):
        coefficients[k + 1] /= free.lower[k, k]
        add_scaled(coefficients[1 : k + 1], -coefficients[k + 1], free.lower[k, :k])
        coefficients[0] -= coefficients[k + 1]
    return coefficients
