"""The solver's front door, and CCCP: the ramp loss as a series of hinge fits."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Mask
from engine.fit import Fit, Round
from engine.refusal import Checkpoint, carry_on
from engine.settings import Settings
from engine.solver.hinge import solve_hinge
from engine.solver.problem import Problem

MAX_ROUNDS = 50
"""Only where points are dropped below a margin other than 0: then no objective has to fall."""


def solve(
    X: ArrayLike,
    y: ArrayLike,
    settings: Settings,
    warm: Fit | None = None,
    *,
    checkpoint: Checkpoint = carry_on,
    start_dropped: Mask | None = None,
) -> Fit:
    """The certified fit of the (n, 2) points X with the labels y, each −1 or +1.

    `warm` is any earlier fit: it changes the time, never the answer. `checkpoint` is called
    every few milliseconds, and may raise or wait. `start_dropped` marks the points that are out
    in round 1. Raises `Refusal` when there is no answer, or none that can be certified.
    """
    problem = Problem(X, y, settings, checkpoint)
    dropped = problem.first_dropped(start_dropped)
    earlier = warm.rounds if warm else ()
    first = solve_hinge(problem, dropped, earlier[0] if earlier else None)
    if settings.loss == "hinge":
        return Fit((first,), "converged")
    return cccp(problem, first, earlier)


def cccp(problem: Problem, first: Round, earlier: tuple[Round, ...]) -> Fit:
    """Drop the points on the wrong side, solve, and repeat until the same points are dropped."""
    drop_below = problem.settings.drop_below
    rounds = [first]
    seen = [_key(first.dropped_mask)]
    while True:
        wrong = rounds[-1].margins < drop_below
        if (key := _key(wrong)) in seen:
            settled = key == seen[-1] or drop_below == 0
            return Fit(tuple(rounds), "converged" if settled else "cycled")
        if problem.loses_a_class(wrong):
            return Fit(tuple(rounds), "class_emptied")
        if drop_below != 0 and len(rounds) == MAX_ROUNDS:
            return Fit(tuple(rounds), "round_limit")
        # The same round of the earlier fit dropped nearly the same points.
        start = earlier[len(rounds)] if len(rounds) < len(earlier) else rounds[-1]
        rounds.append(solve_hinge(problem, wrong, start))
        seen.append(key)


def _key(dropped: Mask) -> bytes:
    return np.packbits(dropped).tobytes()
