"""Refinement of a dual whose pulls are so large that their rounding could move f.

The pulls are measured from where they have got to. The sums of that origin are worked out to more
digits, once, and what is left to find is small.
"""

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.marks import helper
from engine.solver.precise import precise_sums
from engine.solver.primitives import Clock
from engine.solver.resume import net_pull
from engine.solver.smo import Pulls, box, extremes, take_surplus
from engine.solver.sweeps import Dual

REFINED = 1e-11
"""The rounding that refined sums are charged with."""
ROUGH, TOO_ROUGH = 5e-11, 4e-7
QUICK_TERMS = 50_000
MAX_REFINEMENTS = 6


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
    dual: Dual, old: Floats, y: Floats, dropped: Mask, C: float, base: float, clock: Clock
) -> tuple[Floats, Floats]:
    """Make the pulls 0, by moving the origin from `old`, or from 0. The new one, and its sums."""
    beta, gradient, low, high = dual.pulls
    lowest, highest = box(y, dropped, C)
    origin = np.empty(len(y))
    for i in range(len(y)):
        pull = beta[i] + old[i] if len(old) > 0 else beta[i]
        origin[i] = lowest[i] if beta[i] == low[i] else highest[i] if beta[i] == high[i] else pull
        beta[i], low[i], high[i] = 0.0, lowest[i] - origin[i], highest[i] - origin[i]
    sums = precise_sums(dual.X, dual.X, origin, dual.places.gamma, clock)
    for i in range(len(y)):
        gradient[i] = dual.goals[i] = (y[i] - base) - sums[i]
    take_surplus(dual.pulls, net_pull(origin))
    return origin, sums
