"""Many fits of one scene, each with other points left out.

Most of them soon drop the same points, so they can share their later rounds.
"""

from collections.abc import Callable

import numpy as np

from engine.arrays import Floats, Mask
from engine.fit import Fit, Round
from engine.refusal import Checkpoint, Refusal
from engine.settings import Settings
from engine.solver.causes import SolveCause
from engine.solver.cccp import cccp
from engine.solver.hinge import HingeSolver
from engine.solver.problem import Problem

MOST_CACHED_ROUNDS = 300


class _CachingSolver(HingeSolver):
    """Keeps the most recently used rounds, by the points that they drop."""

    def __init__(self, problem: Problem, known: tuple[Round, ...]) -> None:
        super().__init__(problem, fastest=True)
        self._rounds = {solved.dropped_mask.tobytes(): solved for solved in known}

    def solve(self, weights: Floats, warm: Round | None) -> Round:
        key = (weights == 0).tobytes()
        known = key in self._rounds
        self._rounds[key] = self._rounds.pop(key) if known else super().solve(weights, warm)
        if len(self._rounds) > MOST_CACHED_ROUNDS:
            del self._rounds[next(iter(self._rounds))]
        return self._rounds[key]


class _SkippingSolver(HingeSolver):
    """The dropped points decide all later rounds, so it skips to the end of a known path."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem, fastest=True)
        self._ends: dict[bytes, Round] = {}

    def solve(self, weights: Floats, warm: Round | None) -> Round:
        return self._ends.get(np.packbits(weights == 0).tobytes()) or super().solve(weights, warm)

    def solve_from(self, dropped: Mask | None) -> Fit:
        fit = cccp(self, self.solve(self.problem.first_weights(dropped), None), ())
        for solved in fit.rounds:
            self._ends[np.packbits(solved.dropped_mask).tobytes()] = fit.final
        return fit


def restarts(
    X: Floats, y: Floats, settings: Settings, checkpoint: Checkpoint
) -> Callable[[Mask | None], Fit]:
    """A function from the points dropped in round 1 to a fit, whose last round is CCCP's."""
    return _SkippingSolver(Problem(X, y, settings, None, checkpoint)).solve_from


def leaving_out(fit: Fit, checkpoint: Checkpoint) -> Callable[[int], Round]:
    """A function that gives the last round of this fit with one row out, at the same weights."""
    problem = Problem(fit.X, fit.y, fit.settings, None, checkpoint)
    hinge, weights, C = _CachingSolver(problem, fit.rounds), problem.weights, problem.full_C

    def solve_without(row: int) -> Round:
        problem.weights, problem.full_C = weights.copy(), C.copy()
        problem.weights[row] = problem.full_C[row] = 0.0
        if not problem.has_both_classes(problem.weights):
            raise Refusal(SolveCause.NO_WEIGHT)
        first = hinge.solve(problem.weights, fit.rounds[0])
        return cccp(hinge, first, fit.rounds).final if fit.settings.loss == "ramp" else first

    return solve_without
