"""CCCP from many starts on one scene. Most soon drop the same points, and then share rounds."""

from collections.abc import Callable

from engine.arrays import Floats, Mask
from engine.fit import Fit, Round
from engine.refusal import Checkpoint
from engine.settings import Settings
from engine.solver.cccp import cccp
from engine.solver.hinge import HingeSolver
from engine.solver.problem import Problem

MOST_KEPT = 300
"""Rounds."""


class _Remembering(HingeSolver):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem, fastest=True)
        self._rounds: dict[bytes, Round] = {}

    def solve(self, weights: Floats, warm: Round | None) -> Round:
        key = (weights == 0).tobytes()
        known = key in self._rounds
        self._rounds[key] = self._rounds.pop(key) if known else super().solve(weights, warm)
        if len(self._rounds) > MOST_KEPT:
            del self._rounds[next(iter(self._rounds))]
        return self._rounds[key]


def restarts(
    X: Floats, y: Floats, settings: Settings, checkpoint: Checkpoint
) -> Callable[[Mask | None], Fit]:
    """A function that gives the ramp fit of `solve` for any `start_dropped`."""
    hinge = _Remembering(Problem(X, y, settings, None, checkpoint))

    def solve_from(dropped: Mask | None) -> Fit:
        return cccp(hinge, hinge.solve(hinge.problem.first_weights(dropped), None), ())

    return solve_from
