"""A hinge fit with the rbf kernel: a start from an earlier fit or a sample, then the dual."""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver import compiler, spares
from engine.solver.causes import SolveCause
from engine.solver.certificate import TOLERANCE
from engine.solver.dual import Found, solve_dual
from engine.solver.problem import Problem
from engine.solver.spares import Spares
from engine.solver.sums import kernel_sums
from engine.solver.surface import GaussianSurface

SAMPLED_ABOVE = 900
"""A larger scene starts from the fit of every `STRIDE`th point."""
STRIDE = 5
SAMPLE_SLACK = 0.02


class Start(NamedTuple):
    """The last arguments of `solve_dual`."""

    X: Floats
    beta: Floats
    sums: Floats
    drift: float
    remainder: Floats = np.empty(0)
    rounding: float = 0.0
    spares: Spares = Spares()


def solve_gaussian(problem: Problem, dropped: Mask, warm: Round | None) -> Round | None:
    """None if no answer could be certified."""
    X, y, settings = problem.X, problem.y, problem.settings
    C, gamma = float(settings.C), float(settings.gamma)
    start = _warm_start(problem, warm) or _cold_start(problem, X, y, dropped, C)
    found = _run(problem, (X, y, dropped, C), 0.0, start)
    if found.gap <= TOLERANCE and found.violation <= TOLERANCE:
        surface = GaussianSurface(
            X, found.beta, gamma, found.b, found.sums, found.rounding, found.drift, found.remainder
        )
        factor, columns = start.spares
        spares.keep(found.beta, Spares(found.factor or factor, found.columns or columns))
        solved = found.alpha, found.margins, surface, found.gap, found.violation
        return Round(X, y, settings, dropped, *solved)
    if warm is not None:
        return solve_gaussian(problem, dropped, None)
    if found.exhausted and problem.size > SAMPLED_ABOVE:
        raise Refusal(SolveCause.TOO_MUCH_WORK)
    return None


def _run(
    problem: Problem, scene: tuple[Floats, Floats, Mask, float], slack: float, start: Start
) -> Found:
    arguments = *scene, float(problem.settings.gamma), slack, *start[:-1], *start.spares
    return Found(*compiler.run(solve_dual, problem.size, problem.checkpoint, *arguments))


def _warm_start(problem: Problem, warm: Round | None) -> Start | None:
    if warm is None or not isinstance(old := warm.surface, GaussianSurface):
        return None
    if not 0.25 <= old.gamma / problem.settings.gamma <= 4:
        return None
    same_gamma = old.gamma == problem.settings.gamma
    drift, left = (old.drift, spares.take(old.beta)) if same_gamma else (math.inf, Spares())
    if same_gamma and len(old.beta) == problem.size and warm.settings.C == problem.settings.C:
        return Start(old.points, old.beta, old.sums, drift, old.remainder, old.rounding, left)
    start = Start(old.points, old.beta, old.sums, drift, spares=left)
    if len(old.beta) != problem.size:
        start = _match_rows(problem, old, drift)._replace(spares=Spares(left.factor))
    ratio = problem.settings.C / warm.settings.C
    if ratio != 1 and 0 < ratio < math.inf and (warm.alpha == warm.settings.C).any():
        # Most points at the limit stay there, so they follow C.
        at_limit = np.abs(start.beta) == warm.settings.C
        beta = np.where(at_limit, np.sign(start.beta) * problem.settings.C, start.beta * ratio)
        return start._replace(beta=beta, sums=start.sums * ratio, drift=start.drift * ratio)
    return start


def _match_rows(problem: Problem, old: GaussianSurface, drift: float) -> Start:
    """Carry β and the sums over to the rows that stand where an old one stood."""
    old_places, places = (X.view(np.complex128)[:, 0] for X in (old.points, problem.X))
    shared = min(len(old_places), len(places))
    if np.array_equal(old_places[:shared], places[:shared]):
        source = target = np.arange(shared)
    else:
        _, source, target = np.intersect1d(old_places, places, return_indices=True)
    X, gone = np.full((problem.size, 2), np.nan), old.beta.copy()
    beta, sums = np.zeros(problem.size), np.full(problem.size, np.inf)
    X[target], beta[target], sums[target] = old.points[source], old.beta[source], old.sums[source]
    gone[source] = 0.0
    sums -= _sums(problem, problem.X, old.points, gone)
    return Start(X, beta, sums, drift)


def _cold_start(problem: Problem, X: Floats, y: Floats, dropped: Mask, C: float) -> Start:
    """Fit a sample at a larger C, and put the points that lie well inside its street at C.

    If most of its support is on the edge, the sample's own pulls are the better start.
    """
    beta, sums = np.zeros(len(y)), np.zeros(len(y))
    rows = np.flatnonzero(~dropped)[::STRIDE] if len(y) > SAMPLED_ABOVE else None
    if rows is None or abs(y[rows].sum()) == len(rows):
        return Start(X, beta, sums, 0.0)
    sample = X[rows], y[rows], dropped[rows], C * STRIDE
    found = _run(problem, sample, SAMPLE_SLACK, _cold_start(problem, *sample))
    alpha, b = found.alpha, found.b
    if not found.violation < 2 * SAMPLE_SLACK:
        return Start(X, beta, sums, 0.0)
    sums = _sums(problem, X, sample[0], alpha * sample[1])
    if 2 * np.count_nonzero(alpha == C * STRIDE) < np.count_nonzero(alpha):
        beta[rows] = alpha * sample[1]
        return Start(X, beta, sums, 0.0)
    margins = np.where(dropped, np.inf, y * (sums + b))
    classes = [np.flatnonzero((y == label) & ~dropped) for label in (-1, 1)]
    count = min(round(alpha.sum() / C / 2), *map(len, classes))
    for members in classes:
        lowest = members[np.argsort(margins[members])[:count]]
        beta[lowest] = C * y[lowest]
    return Start(X, beta, sums, math.inf)


def _sums(problem: Problem, X: Floats, centres: Floats, beta: Floats) -> Floats:
    gamma = float(problem.settings.gamma)
    return compiler.run(kernel_sums, problem.size, problem.checkpoint, X, centres, beta, gamma)
