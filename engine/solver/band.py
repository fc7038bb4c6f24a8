"""The primal works on a band of points near the edges. The others are taken to keep their roles."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.heap import largest
from engine.solver.marks import helper
from engine.solver.primitives import Clock, dot, each, interrupted, sized_dot, total

CLEAR = 1e-7
"""An outsider must stay this far from its edge, which is more than any nudge."""


class Outside(NamedTuple):
    """The points at the limit that are not in the band."""

    pull: Floats
    """Σ yᵢφᵢ."""
    sizes: Floats
    """Σ |φᵢ|."""
    balance: float
    """Σ yᵢ."""


@helper
def first_nearness(y: Floats, misses: Floats, sizes: Floats) -> Floats:
    """The larger, the sooner a point joins the band. A dropped one, with y = 0, never does.

    f moves most where the `sizes` of its terms are large.
    """
    nearness, usual = np.empty(len(y)), total(sizes) / len(y) + 1e-200
    for i in range(len(y)):
        nearness[i] = -abs(misses[i]) / (sizes[i] + usual) if y[i] != 0 else -np.inf
    return nearness


@helper
def choose_band(
    F: Floats, y: Floats, misses: Floats, nearness: Floats, size: int, clock: Clock
) -> tuple[Indices, Floats, Outside, Floats]:
    """The band's rows and features, the outsiders' pull, and yᵢ for the outsiders at the limit."""
    d, n = F.shape
    limit, pull, sizes = np.zeros(n), np.zeros(d), np.zeros(d)
    if size >= n:
        return np.arange(n), F, Outside(pull, sizes, 0.0), limit
    rows = largest(nearness, size)
    for i in each(n):
        limit[i] = y[i] * (y[i] * misses[i] < 0)
    for i in rows:
        limit[i], nearness[i] = 0.0, np.inf
    features = np.empty((d, len(rows)))
    for j in range(d):
        pull[j], sizes[j] = sized_dot(F[j], limit)
        for place, i in enumerate(rows):
            features[j, place] = F[j, i]
        interrupted(clock, 4 * n)
    return rows, features, Outside(pull, sizes, dot(limit, np.ones(n))), limit


@helper
def count_crossed(y: Floats, limit: Floats, misses: Floats, nearness: Floats) -> int:
    """The outsiders whose role these misses do not bear out."""
    crossed = 0
    for i in range(len(y)):
        kept = (y[i] - 2 * limit[i]) * misses[i] > CLEAR
        crossed += (abs(nearness[i]) < np.inf) > kept
    return crossed


@helper
def rank_by_crossing(nearness: Floats, before: Floats, after: Floats) -> None:
    """Put first the outsiders that meet their edge soonest on the way from one fit to the other."""
    for i in range(len(nearness)):
        share = abs(before[i]) / (abs(after[i] - before[i]) + CLEAR)
        if abs(nearness[i]) < np.inf and share < np.inf:
            nearness[i] = -share


@helper
def move_downhill(
    w: Floats, misses: Floats, new_w: Floats, new_misses: Floats, y: Floats, C: float
) -> float:
    """Move w and its misses towards the new ones, as far as the whole scene gains. How far."""
    best, lowest, trial, excess = 0.0, np.inf, np.empty(len(w)), np.empty(len(y))
    for share in (0.0, 1.0, 0.7, 0.4, 0.2, 0.1, 0.03):
        for j in each(len(w)):
            trial[j] = w[j] + share * (new_w[j] - w[j])
        for i in each(len(y)):
            excess[i] = np.minimum(y[i] * (misses[i] + share * (new_misses[i] - misses[i])), 0.0)
        objective = dot(trial, trial) / 2 + C * total(excess)
        if objective < lowest:
            best, lowest = share, objective
    if best > 0:
        for j in each(len(w)):
            w[j] += best * (new_w[j] - w[j])
        for i in each(len(y)):
            misses[i] += best * (new_misses[i] - misses[i])
    return best
