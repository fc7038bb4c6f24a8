"""The concave–convex procedure (Yuille and Rangarajan, 2003) for the ramp loss.

The ramp of Collobert, Sinz, Weston and Bottou (2006) is a convex part plus a concave part:

    min(1 − s, hinge(m))  =  max(0, 1 − m)  −  max(0, s − m),    for a threshold s < 1.

Each round minimises a convex bound that touches this objective at the fit of the round before.
Where the margin was at least s, the concave part was 0, and the point pays its hinge loss. Where it
was below s, the two slopes cancelled, and the point pays the constant 1 − s: it is dropped, with a
weight of 0. Both lie on or above the ramp, so the objective never rises.
"""

import numpy as np

from engine.arrays import Mask
from engine.fit import Fit, Round
from engine.solver.certificate import TIE
from engine.solver.hinge import HingeSolver

MAX_ROUNDS = 50
"""Only for the wrong threshold, s ≥ 1, under which no objective has to fall."""


def cccp(hinge: HingeSolver, first: Round, earlier: tuple[Round, ...]) -> Fit:
    """Drop the points whose margin is below s, solve, and repeat until the same ones are dropped.

    `first` is the plain hinge fit, and `earlier` holds the rounds of a fit to start from.
    """
    problem, settings = hinge.problem, hinge.problem.settings
    # A margin that ties with s is kept. A tie with 0 has been made exactly 0 already.
    threshold = settings.drop_below - (TIE if settings.drop_below else 0.0)
    rounds, seen = [first], [(first.C == 0).tobytes()]
    while True:
        weights = problem.weights * (rounds[-1].margins >= threshold)
        dropped = weights == 0
        if (key := dropped.tobytes()) in seen:
            settled = key == seen[-1] or settings.is_ramp
            return Fit(tuple(rounds), "converged" if settled else "cycled")
        if not problem.has_both_classes(weights):
            return Fit(tuple(rounds), "class_emptied")
        if len(rounds) == MAX_ROUNDS and not settings.is_ramp:
            return Fit(tuple(rounds), "round_limit")
        warm = rounds[-1]
        if len(rounds) < len(earlier):
            warm = _better_start(earlier[len(rounds)], warm, dropped)
        rounds.append(hinge.solve(weights, warm))
        seen.append(key)


def _better_start(same_round: Round, last_round: Round, dropped: Mask) -> Round:
    """The same round of an earlier fit is the better start, unless its drops are further off."""
    if len(same_round.y) != len(dropped):
        return same_round
    changes = np.count_nonzero(same_round.dropped_mask != dropped)
    if changes and changes > np.count_nonzero(last_round.dropped_mask != dropped):
        return last_round
    return same_round
