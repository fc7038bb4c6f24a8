"""A hinge fit on explicit features: a start from SMO or an earlier fit, then the primal finish."""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver import compiler
from engine.solver.block import whole_block
from engine.solver.causes import SolveCause
from engine.solver.certificate import TOLERANCE
from engine.solver.marks import entry
from engine.solver.polynomials import Polynomials
from engine.solver.primal import Finish, solve_primal
from engine.solver.primitives import EPSILON, MAX_WORK, Clock, add_scaled, dot
from engine.solver.problem import Problem
from engine.solver.series import Series
from engine.solver.smo import Pulls, box, extremes, smo
from engine.solver.surface import FeatureSurface

ATTEMPTS = ((1e-10, 0.0), (1e-10, 1e-13), (1e-7, 1e-11), (1e-13, 0.0))
"""Nudge and blur. The first nearly always serves; a grid may need blur, a thin gap less nudge."""
FLAT = 1e-4
HUGE_LOSS = 1e30
SMO_POINTS = 48
SAMPLED_ABOVE = 1500
"""A larger scene starts from the fit of every `STRIDE`th point."""
STRIDE = 7
SERIES_WORK, HARD_SERIES_WORK = 30_000_000_000, 5_000_000_000
"""A hard margin that needs more of the series is nearly always past certifying."""


class _Scene(NamedTuple):
    """The first five arguments of `solve_primal`."""

    F: Floats
    X: Floats
    y: Floats
    dropped: Mask
    C: float


class _Start(NamedTuple):
    w: Floats
    b: float
    band: float = math.inf
    """How many points to work on first: the nearer the start, the fewer."""


def solve_explicit(
    problem: Problem, basis: Polynomials | Series, F: Floats, dropped: Mask, warm: Round | None
) -> Round | None:
    """None if no answer could be certified."""
    X, y, settings = problem.X, problem.y, problem.settings
    scene = _Scene(F, X, y, dropped, float(settings.C))
    start = _warm_start(basis, warm) or _cold_start(problem, scene)
    for attempt in ATTEMPTS[:1] if isinstance(basis, Series) else ATTEMPTS:
        finish = _finish(problem, scene, start, attempt)
        alpha, margins, w, b, gap, violation = finish[:6]
        if min(1e-12, scene.C) > finish.C:
            raise Refusal(SolveCause.OVERFLOW)
        if gap <= TOLERANCE and violation <= TOLERANCE:
            if finish.C == scene.C or alpha.max() < finish.C * 1e-20:
                if _rests_on_rounding(problem, scene, finish):
                    return None
                surface = FeatureSurface(basis, w, b)
                return Round(X, y, settings, dropped, alpha, margins, surface, gap, violation)
            if not settings.hard_margin:
                raise Refusal(SolveCause.OVERFLOW)
            if settings.kernel == "rbf":
                return None
            # α/C weights two points, one in each class's hull, that coincide.
            raise Refusal(SolveCause.NOT_SEPARABLE)
        if finish.exhausted and isinstance(basis, Polynomials):
            raise Refusal(SolveCause.TOO_MUCH_WORK)
        start = _Start(np.zeros(len(F)), 0.0)
    return None


def _finish(
    problem: Problem,
    scene: _Scene,
    start: _Start,
    attempt: tuple[float, float] = ATTEMPTS[0],
) -> Finish:
    """If f turns out to be nearly flat, the nudge may have shaped w: go on with a smaller one."""
    relief, work = 1.0, MAX_WORK
    if problem.settings.kernel == "rbf":
        work = HARD_SERIES_WORK if problem.settings.hard_margin else SERIES_WORK
    while True:
        arguments = *scene, *start, relief, *attempt, float(work)
        finish = Finish(*compiler.run(solve_primal, problem.size, problem.checkpoint, *arguments))
        if not 1e-60 < finish.relief < FLAT * relief:
            return finish
        start, relief = _Start(finish.w, finish.b), finish.relief


def _rests_on_rounding(problem: Problem, scene: _Scene, finish: Finish) -> bool:
    """Whether ‖w‖ has to break a tie of losses so large that it is lost in their last digit.

    The certificate cannot see that, since the tied fits have the same objective. It shows as a
    pull too faint to add to C, or as another f once the features are blurred.
    """
    alpha = finish.alpha
    if scene.C * finish.longest < HUGE_LOSS or alpha.max() < scene.C:
        return False
    if ((alpha > 0) & (alpha < EPSILON * scene.C)).any():
        return True
    blurred = _finish(problem, scene, _Start(finish.w, finish.b), ATTEMPTS[1])
    return not np.allclose(blurred.margins, finish.margins, 10 * TOLERANCE, 10 * TOLERANCE)


def _warm_start(basis: Polynomials | Series, warm: Round | None) -> _Start | None:
    """The same polynomial in the new features, which differ if γ or coef0 does."""
    if warm is None or not isinstance(old := warm.surface, FeatureSurface):
        return None
    band = 32 + math.sqrt(len(old.w) * len(warm.y)) / 4
    if old.basis is basis:
        return _Start(old.w, old.b, band)
    if (
        isinstance(basis, Polynomials)
        and isinstance(old.basis, Polynomials)
        and basis.mix is old.basis.mix is None
        and basis.centre == old.basis.centre
        and np.array_equal(basis.powers, old.basis.powers)
        and basis.weights.all()
    ):
        return _Start(old.w * old.basis.weights / basis.weights, old.b, band)
    return None


def _cold_start(problem: Problem, scene: _Scene) -> _Start:
    F, X, y, dropped, C = scene
    if len(y) > SAMPLED_ABOVE:
        rows = np.flatnonzero(~dropped)[::STRIDE]
        if abs(y[rows].sum()) < len(rows):
            sample = _Scene(F.take(rows, axis=1), X[rows], y[rows], dropped[rows], C * STRIDE)
            finish = _finish(problem, sample, _cold_start(problem, sample))
            if math.isfinite(finish.b):
                return _Start(finish.w, finish.b, 3 * math.sqrt(len(F) * len(y)))
    return _Start(*compiler.run(_smo_start, problem.size, problem.checkpoint, F, y, dropped, C))


@entry("matrix vector mask number")
def _smo_start(F: Floats, y: Floats, dropped: Mask, C: float, clock: Clock) -> tuple[Floats, float]:
    """w and b after a short run of SMO on evenly spaced rows."""
    stride = 1 + (len(y) - 1) // SMO_POINTS
    gradient = y[::stride].copy()
    m = len(gradient)
    low, high = box(gradient, dropped[::stride].copy(), C * stride)
    K, beta, sample = np.zeros((m, m)), np.zeros(m), F[:, ::stride].copy()
    for j in range(len(F)):
        for i in range(m):
            add_scaled(K[i], sample[j, i], sample[j])
    pulls = Pulls(beta, gradient, low, high)
    smo(whole_block(K), pulls, 0.2, m, clock)
    i, j = extremes(pulls, 0.0)
    w, b = np.empty(len(F)), (gradient[i] + gradient[j]) / 2
    for j in range(len(F)):
        w[j] = dot(sample[j], beta)
    return (w, b) if abs(b) < 1e6 and dot(w, w) < 1e100 else (np.zeros(len(F)), 0.0)
