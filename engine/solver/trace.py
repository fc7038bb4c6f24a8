"""The solver's own SMO loop from α = 0, one step at a time, to be watched."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from engine import losses
from engine.arrays import Floats
from engine.fit import Round
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.settings import Settings
from engine.solver import jit
from engine.solver.causes import SolveCause
from engine.solver.certificate import Certificate, Solution
from engine.solver.decision_function import DecisionFunction, FeatureFunction, GaussianFunction
from engine.solver.hinge import HingeSolver
from engine.solver.kernel_rows import rows_of
from engine.solver.problem import Problem
from engine.solver.smo import TOLERANCE, Dual, box, most_violating_pair, smo

MAX_STEPS = 100_000
"""SMO can crawl for ever, as on unscaled data or at a hard margin that cannot be met."""

_smo = jit.compiled(smo)


@dataclass(frozen=True, eq=False)
class Step:
    pair: tuple[int, int]
    before: tuple[float, float]
    """The two α before the step."""
    after: tuple[float, float]
    dual: float
    primal: float
    """The hinge objective. At a hard margin it is infinite until the classes are separated."""
    violation: float
    """The largest KKT violation that is left. The steps end when it is below `TOLERANCE`."""
    round: Callable[[], Round] = field(repr=False)
    """The state after the step, for drawing. It is not certified."""


def smo_steps(
    X: ArrayLike, y: ArrayLike, settings: Settings, checkpoint: Checkpoint = carry_on
) -> Iterator[Step]:
    """The steps that a cold solve of the hinge problem takes, with no budget."""
    hinge = HingeSolver(problem := Problem(X, y, settings, None, checkpoint))
    K, labels, C = hinge.kernel_matrix, problem.y, problem.full_C
    if not np.isfinite(K).all():
        raise Refusal(SolveCause.OVERFLOW)
    beta, gradient = np.zeros(problem.size), labels.copy()
    state = Dual(beta, gradient, *box(labels, C))
    rows = rows_of(K)
    history: list[tuple[list[int], Floats]] = []

    def replay(steps: int, b: float, gap: float, violation: float) -> Round:
        """A step holds no array of its own, so a long trace of a large scene stays small."""
        then = np.zeros(problem.size)
        for pair, values in history[:steps]:
            then[pair] = values
        return problem.round(C, unfinished(hinge, then, b, gap, violation), "smo", steps)

    for _ in range(MAX_STEPS):
        checkpoint()
        old = beta.copy()
        _, converged = _smo(carry_on, K=rows, dual=state, tolerance=TOLERANCE, max_steps=1)
        with np.errstate(all="ignore"):
            i, j = int(np.argmax(beta - old)), int(np.argmin(beta - old))
            norm_squared = float(beta @ (labels - gradient))
        if not np.isfinite(norm_squared) or i == j:
            return
        history.append(([i, j], beta[[i, j]]))
        before, after = ((abs(float(at[i])), abs(float(at[j]))) for at in (old, beta))
        top, bottom = (float(gradient[row]) for row in most_violating_pair(state))
        b, violation = (top + bottom) / 2, max(0.0, top - bottom)
        dual = float(beta @ labels) - norm_squared / 2
        primal = _primal(norm_squared, 1 + labels * (b - gradient), problem)
        solved = partial(replay, len(history), b, 1 - dual / primal, violation)
        yield Step((i, j), before, after, dual, primal, violation, solved)
        if converged:
            return


def unfinished(
    hinge: HingeSolver, beta: Floats, b: float, gap: float, violation: float
) -> Solution:
    """SMO's own answer, without the exact finish."""
    problem, sums = hinge.problem, hinge.kernel_matrix @ beta
    function: DecisionFunction
    if hinge.is_rbf:
        function = GaussianFunction(problem.X, beta, float(problem.settings.gamma), b, sums)
    else:
        function = FeatureFunction(hinge.features.basis, hinge.features.values @ beta, b)
    margins = problem.y * (sums + b)
    return Solution(np.abs(beta), Certificate(margins, b, gap, violation, 0.0), function)


def _primal(norm_squared: float, margins: Floats, problem: Problem) -> float:
    if not problem.settings.hard_margin:
        return norm_squared / 2 + float(problem.full_C @ losses.hinge(margins))
    nearest = float(margins.min())
    return norm_squared / 2 / nearest**2 if nearest > 0 else np.inf
