"""The edge equations of the primal: w and the edge pulls, given each point's role.

    w·φₑ + b = goalₑ on the edge,   w = C·Σ_limit yᵢφᵢ + Σₑ βₑφₑ,   C·Σ_limit yᵢ + Σₑ βₑ = 0

The first edge point is the anchor: measuring φ from it removes b. Whatever is multiplied by C is
kept apart and cleared of rounding first, so the answer is as exact at C = 1e100 as at C = 1.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.band import Outside
from engine.solver.householder import factor, rotate, rotate_back
from engine.solver.marks import helper
from engine.solver.primitives import EPSILON, Clock, add_scaled, dot, sized_dot, total

SAMPLES = 10
PROBE_SIZE = 24
PROBES = np.cos(np.outer([1.0, 2.0], np.arange(1.0, 1001.0) ** 2)) * PROBE_SIZE * EPSILON
"""Patterns of rounding error. Sent through the equations, they show how far it can spread."""


class Edge(NamedTuple):
    """The edge points, with the QR factors of their features as seen from the anchor."""

    rows: Indices
    lower: Floats
    mirrors: Floats
    swaps: Indices


@helper
def factor_edge(F: Floats, rows: Indices, lengths: Floats, cutoff: float, clock: Clock) -> Edge:
    """Reorders `rows` in place, and leaves out those that depend on the others."""
    for place in range(len(rows)):  # A far anchor would drown the others in its rounding.
        if lengths[rows[place]] < lengths[rows[0]]:
            rows[0], rows[place] = rows[place], rows[0]
    lower = np.empty((len(rows) - 1, len(F)))
    for place in range(1, len(rows)):
        for j in range(len(F)):
            lower[place - 1, j] = F[j, rows[place]] - F[j, rows[0]]
    mirrors, swaps, rank = factor(lower, rows[1:], cutoff, clock)
    return Edge(rows[: rank + 1], lower, mirrors, swaps)


@helper
def limit_pull(
    F: Floats, outside: Outside, edge: Edge, limit: Floats, blur: float
) -> tuple[Floats, float]:
    """Σ yᵢ(φᵢ − φ_anchor) over the points at the limit, rotated by Qᵀ, and their Σ yᵢ.

    The rows after the first are probes of its rounding. `limit` is yᵢ at the limit, else 0.
    `blur` is a relative uncertainty in the features, on top of their rounding.
    """
    balance = outside.balance + dot(limit, np.ones(len(limit)))
    blurred = blur > 0 and dot(limit, limit) > 0
    pull, anchor = np.empty((1 + len(PROBES), len(F))), edge.rows[0]
    for j in range(len(F)):
        inside, size = sized_dot(F[j], limit)
        pull[0, j] = inside + outside.pull[j] - balance * F[j, anchor]
        size += outside.sizes[j] + abs(balance * F[j, anchor])
        if blurred:
            size += blur / EPSILON / PROBE_SIZE * total(F[j])
        for probe in range(len(PROBES)):
            pull[1 + probe, j] = size * PROBES[probe, j]
    for row in range(len(pull)):
        rotate(edge.mirrors, edge.swaps, pull[row])
    return pull, balance


@helper
def free_part(edge: Edge, pull: Floats, C: float) -> Floats:
    """Qᵀw in the directions that the edge leaves free, and 0 in the others."""
    part = np.zeros(pull.shape[1])
    for j in range(len(edge.rows) - 1, len(part)):
        if abs(pull[0, j]) > max(abs(pull[1, j]), abs(pull[2, j])):
            part[j] = C * pull[0, j]
    return part


@helper
def pin(edge: Edge, goals: Floats, rotated: Floats) -> Floats:
    """w, from Qᵀw with its leading entries replaced by those that meet the edge's goals."""
    for k in range(len(edge.rows) - 1):
        rise = goals[edge.rows[k + 1]] - goals[edge.rows[0]]
        rotated[k] = (rise - dot(edge.lower[k, :k], rotated[:k])) / edge.lower[k, k]
    w = rotated.copy()
    rotate_back(edge.mirrors, edge.swaps, w)
    return w


@helper
def edge_alphas(
    edge: Edge, y: Floats, pull: Floats, balance: float, rotated: Floats
) -> tuple[Floats, Floats]:
    """Each edge point's α as C·share + rest. A share within rounding of 0 or 1 is exactly that."""
    shares, rests = _combination(edge, pull[0]), _combination(edge, rotated)
    first, second = _combination(edge, pull[1]), _combination(edge, pull[2])
    shares[0] += balance
    for place in range(len(shares)):
        share = -y[edge.rows[place]] * shares[place]
        doubt = max(abs(first[place]), abs(second[place])) + 8 * EPSILON * abs(share)
        nearest = 1.0 if share > 0.5 else 0.0
        shares[place] = nearest if abs(share - nearest) <= doubt else share
        rests[place] *= y[edge.rows[place]]
    return shares, rests


@helper
def leverage(F: Floats, edge: Edge, misses: Floats, seed: int) -> Floats:
    """How far the other margins move when each edge point's does, judged on a few of them."""
    spread, offset = np.full(len(edge.rows), 0.01), np.empty(len(F))
    for sample in range(SAMPLES if len(edge.rows) > SAMPLES else 0):
        i = (SAMPLES * seed + sample) * 1_000_003 % len(misses)
        for j in range(len(F)):
            offset[j] = F[j, i] - F[j, edge.rows[0]]
        rotate(edge.mirrors, edge.swaps, offset)
        weights = _combination(edge, offset)
        weights[0] += 1
        for place in range(len(spread)):
            spread[place] += abs(weights[place]) / (1 + abs(misses[i]))
    return spread


@helper
def _combination(edge: Edge, rotated: Floats) -> Floats:
    """The weights on the edge points, summing to 0, whose features add up to this vector."""
    weights = np.zeros(len(edge.rows))
    for k in range(len(weights) - 1):
        weights[k + 1] = rotated[k]
    for k in range(len(weights) - 2, -1, -1):
        weights[k + 1] /= edge.lower[k, k]
        add_scaled(weights[1 : k + 1], -weights[k + 1], edge.lower[k, :k])
        weights[0] -= weights[k + 1]
    return weights
