"""Plain SMO from α = 0, one pair at a time, to be watched."""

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
from engine.solver.causes import SolveCause
from engine.solver.polynomials import polynomials
from engine.solver.primitives import EPSILON, add_gaussian
from engine.solver.problem import Problem
from engine.solver.smo import Pulls, box, extremes, partner, step_pair
from engine.solver.surface import FeatureSurface, GaussianSurface, Surface

TOLERANCE = 1e-6
MAX_STEPS = 100_000
"""Plain SMO can crawl for ever, as on unscaled data or at a hard margin that cannot be met."""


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
    """The steps of SMO on the hinge problem, with the solver's own pair selection and update."""
    problem = Problem(X, y, settings, checkpoint)
    kernel = _Gaussian(problem) if settings.kernel == "rbf" else _Explicit(problem)
    labels = problem.y
    low, high = box(labels, problem.first_dropped(None), float(settings.C))
    beta, gradient = np.zeros(problem.size), labels.copy()
    pulls, gains = Pulls(beta, gradient, low, high), np.empty(problem.size)
    history: list[tuple[list[int], Floats]] = []

    def replay(steps: int, b: float, gap: float, violation: float) -> Round:
        """A step holds no array of its own, so a long trace of a large scene stays small."""
        then = np.zeros(problem.size)
        for pair, values in history[:steps]:
            then[pair] = values
        surface, nobody = kernel.surface(then, b), problem.first_dropped(None)
        margins = labels * surface.at(problem.X)
        solved = nobody, np.abs(then), margins, surface, gap, violation
        return Round(problem.X, labels, settings, *solved)

    i, _ = extremes(pulls, 0.0)
    for _ in range(MAX_STEPS):
        checkpoint()
        with np.errstate(all="ignore"):
            row = kernel.row(i)
            j = partner(i, 0, row, kernel.diagonal, pulls, gains)
            pair, before = (i, j), (abs(float(beta[i])), abs(float(beta[j])))
            curvature = kernel.diagonal[i] + kernel.diagonal[j] - 2 * row[j]
            step = step_pair(i, j, curvature, pulls)
            gradient -= step * (row - kernel.row(j))
            norm_squared = float(beta @ (labels - gradient))
        if not np.isfinite(norm_squared) or before == (abs(beta[i]), abs(beta[j])):
            return
        history.append(([i, j], beta[[i, j]]))
        after = abs(float(beta[i])), abs(float(beta[j]))
        i, j = extremes(pulls, 0.0)
        b, violation = float(gradient[i] + gradient[j]) / 2, float(gradient[i] - gradient[j]) / 2
        dual, violation = float(beta @ labels) - norm_squared / 2, max(0.0, violation)
        primal = _primal(norm_squared, 1 + labels * (b - gradient), settings)
        state = partial(replay, len(history), b, 1 - dual / primal, violation)
        yield Step(pair, before, after, dual, primal, violation, state)
        if violation <= TOLERANCE:
            return


def _primal(norm_squared: float, margins: Floats, settings: Settings) -> float:
    if not settings.hard_margin:
        return norm_squared / 2 + settings.C * float(losses.hinge(margins).sum())
    nearest = float(margins.min())
    return norm_squared / 2 / nearest**2 if nearest > 0 else np.inf


class _Explicit:
    def __init__(self, problem: Problem) -> None:
        self.basis = polynomials(problem.X, problem.settings, problem.checkpoint)
        self.F = self.basis.features(problem.X, problem.checkpoint)
        self.diagonal = np.einsum("ji,ji->i", self.F, self.F)
        if not np.isfinite(self.diagonal).all():
            raise Refusal(SolveCause.OVERFLOW)

    def row(self, i: int) -> Floats:
        return self.F[:, i] @ self.F

    def surface(self, beta: Floats, b: float) -> Surface:
        return FeatureSurface(self.basis, self.F @ beta, b)


class _Gaussian:
    def __init__(self, problem: Problem) -> None:
        self.X, self.gamma = problem.X, float(problem.settings.gamma)
        self.diagonal = np.zeros(problem.size)

    def row(self, i: int) -> Floats:
        row, (x, y) = np.zeros(len(self.X)), self.X[i]
        add_gaussian(row, 1.0, self.X[:, 0], self.X[:, 1], x, y, self.gamma, 1.0)
        return row

    def surface(self, beta: Floats, b: float) -> Surface:
        sums = sum((beta[i] * self.row(int(i)) for i in np.flatnonzero(beta)), np.zeros(len(beta)))
        rounding = EPSILON * float(np.abs(sums).max())
        return GaussianSurface(self.X, beta, self.gamma, b, sums, rounding, np.inf)
