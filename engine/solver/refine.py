"""Refinement of a dual whose pulls are so large that their rounding could move f.

The pulls are measured from where they have got to. The sums of that origin are worked out to more
digits, and what is left to find is small.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.certificate import larger_class
from engine.solver.marks import helper
from engine.solver.precise import precise_sums
from engine.solver.primitives import EPSILON, Clock, each, take_points
from engine.solver.resume import moved_rows, net_pull
from engine.solver.smo import Pulls, box, extremes, take_surplus
from engine.solver.sums import push
from engine.solver.sweeps import Dual

REFINED = 1e-11
"""The least rounding that refined sums are charged with."""
ROUGH, TOO_ROUGH = 5e-11, 1e-8
"""Sums with less rounding are never refined, and those with more always."""
STALE = 2e-10
"""Refined sums that have gathered this much error are worked out afresh."""
QUICK_TERMS = 50_000
MAX_REFINEMENTS = 12


class Known(NamedTuple):
    """Pulls of β + remainder at X, with their sums. Without a remainder, they are not refined."""

    X: Floats
    beta: Floats
    remainder: Floats
    sums: Floats
    error: float


@helper
def needs_refining(pulls: Pulls, rounding: float, begun: bool) -> bool:
    """Rough sums are refined if that is quick, or if they leave roles in doubt.

    Where f is nearly flat along an edge, a wrong role there moves f far more elsewhere.
    """
    if not ROUGH < rounding <= TOO_ROUGH or begun:
        return rounding > ROUGH
    beta, gradient, low, high = pulls
    bias, support, doubtful = gradient[extremes(pulls, 0.0)[0]], 0, 0
    for i in range(len(beta)):
        support += beta[i] != 0
        on_one_bound = (beta[i] == low[i]) != (beta[i] == high[i])
        doubtful += on_one_bound and abs(gradient[i] - bias) < 16 * rounding
    return doubtful > 2 or support * len(beta) <= QUICK_TERMS


@helper
def move_origin(
    dual: Dual, old: Floats, known: Known, y: Floats, dropped: Mask, C: float, clock: Clock
) -> Known:
    """Make the pulls 0, by moving their origin from `old`, or from 0 if that is empty."""
    beta, gradient, low, high = dual.pulls
    n, base = len(y), larger_class(y, dropped)
    lowest, highest = box(y, dropped, C)
    origin = np.empty(n)
    for i in range(n):
        pull = beta[i] + old[i] if len(old) > 0 else beta[i]
        origin[i] = lowest[i] if beta[i] == low[i] else highest[i] if beta[i] == high[i] else pull
        beta[i], low[i], high[i] = 0.0, lowest[i] - origin[i], highest[i] - origin[i]
    sums, error = _origin_sums(dual, origin, known, clock)
    for i in each(n):
        gradient[i] = dual.goals[i] = (y[i] - base) - sums[i]
    take_surplus(dual.pulls, net_pull(origin))
    return Known(dual.X, origin, np.zeros(n), sums, error)


@helper
def _origin_sums(dual: Dual, origin: Floats, known: Known, clock: Clock) -> tuple[Floats, float]:
    """The sums, and what error they carry over. Only the pulls that differ need working out."""
    X, gamma, n = dual.X, dual.places.gamma, len(origin)
    if len(known.remainder) == 0 or not known.error < STALE:
        return precise_sums(X, X, origin, gamma, clock), 0.0
    moved, centres, change = moved_rows(X, known.X), np.empty((2 * n, 2)), np.zeros(2 * n)
    for i in range(n):
        for axis in range(2):
            centres[i, axis], centres[n + i, axis] = X[i, axis], known.X[i, axis]
        if origin[i] != known.beta[i]:
            change[i], change[n + i] = origin[i], -known.beta[i]
    for i in moved:
        change[i], change[n + i] = origin[i], -known.beta[i]
    sums, largest = precise_sums(X, centres, change, gamma, clock), 0.0
    beyond = np.zeros(n)
    push(beyond, dual.places, known.X, known.remainder, clock)
    for i in range(n):
        sums[i] += known.sums[i] - beyond[i]
    fresh = precise_sums(take_points(X, moved), X, origin, gamma, clock)
    for place, i in enumerate(moved):
        sums[i] = fresh[place]
    for i in range(n):
        largest = max(largest, abs(sums[i]) + abs(known.sums[i]))
    return sums, known.error + EPSILON * largest
