"""The way into the primal method: choose a start, run it, and judge its certificate."""

import math

import numpy as np

from engine.arrays import Floats, as_complex
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.certificate import Solution, is_certified
from engine.solver.decision_function import FeatureFunction
from engine.solver.jit import MAX_WORK
from engine.solver.jit.vectors import EPSILON
from engine.solver.primal.features import Features, Polynomials
from engine.solver.primal.shrinking import PrimalProblem, PrimalResult, Start, solve_primal
from engine.solver.problem import Problem
from engine.solver.smo import SmoResult, run_smo

NEARLY_FLAT = 1e-4
"""f is nearly flat if it varies by less than this share of what was expected."""
LARGE_LOSS, HUGE_LOSS = 1e6, 1e30
"""Values of C·‖φ‖². Past the first, rounding can move f; past the second, it can hide a tie."""
CHECKED_POINTS = 100
"""Only a scene up to this size is checked for an f that rounding moves."""
SMO_START_POINTS = 48
SAMPLED_ABOVE = 1500
"""A larger scene starts from the fit of every `STRIDE`th point."""
STRIDE = 7


def solve(
    problem: Problem,
    weights: Floats,
    features: Features,
    smo: SmoResult | None = None,
    warm: Round | Solution | None = None,
    max_work: int = MAX_WORK,
) -> Solution | None:
    """None if no answer could be certified."""
    settings = problem.settings
    primal = PrimalProblem(features.values, problem.X, problem.y, weights, float(settings.C))
    start = None
    if smo:
        with np.errstate(all="ignore"):  # At a hard margin that cannot be met, α is boundless.
            start = Start(features.values @ smo.beta, smo.b, _warm_working_size(features))
    elif warm:
        start = _warm_start(features, warm)
    result = _run(problem, primal, start or _cold_start(problem, primal), max_work)
    if min(1e-12, primal.C) > result.C:
        raise Refusal(SolveCause.OVERFLOW)
    if not is_certified(result.certificate) and not result.out_of_work:
        result = _run(problem, primal, _origin(features.values), max_work)
    certificate = result.certificate
    if not is_certified(certificate):
        if result.out_of_work and settings.kernel != "rbf":
            raise Refusal(SolveCause.TOO_MUCH_WORK)
        return None
    if result.C < primal.C and result.alpha.max() >= result.C * 1e-20:
        if not settings.hard_margin:
            raise Refusal(SolveCause.OVERFLOW)
        if settings.kernel == "rbf":
            return None
        # α/C weights two points, one in each class's hull, that coincide.
        raise Refusal(SolveCause.NOT_SEPARABLE)
    if _has_tie_lost_in_rounding(result, primal) or _is_sensitive_to_rounding(
        problem, result, primal
    ):
        return None
    function = FeatureFunction(features.basis, result.w, certificate.b, certificate.tie)
    return Solution(result.alpha, certificate, function)


def _run(problem: Problem, primal: PrimalProblem, start: Start, max_work: int) -> PrimalResult:
    """If f turns out nearly flat, the perturbation may have shaped w: go on with a smaller one."""
    variation = 1.0
    while True:
        result = solve_primal(
            problem.checkpoint, problem=primal, start=start, variation=variation, max_work=max_work
        )
        if not 1e-60 < result.variation < NEARLY_FLAT * variation:
            return result
        start, variation = Start(result.w, result.certificate.b, problem.size), result.variation


def _has_tie_lost_in_rounding(result: PrimalResult, primal: PrimalProblem) -> bool:
    """Whether ‖w‖ may have to break a tie of losses so large that it is lost in their last digit.

    The certificate cannot see that, since the tied fits have the same objective. It shows as an α
    too faint to add to C, or as a place on an edge where no point is free.
    """
    if result.C * result.max_squared_norm < HUGE_LOSS:
        return False
    alpha, C = result.alpha, result.C * primal.weights
    plainly_free = (alpha > EPSILON * C) & (alpha < C)
    on_edge = (result.certificate.margins == 1) & (C > 0)
    places = as_complex(primal.X)
    tied = np.setdiff1d(places[on_edge], places[plainly_free]).size > 0
    return bool(tied and (alpha == C)[C > 0].any())


def _is_sensitive_to_rounding(
    problem: Problem, result: PrimalResult, primal: PrimalProblem
) -> bool:
    """Whether a small scene gets another f from features that differ in their last digits.

    Large terms of the bounded support vectors can cancel, as in a symmetric scene. A margin that
    nearly ties with the boundary or the ramp's threshold needs far less to change sides.
    """
    if result.C * result.max_squared_norm < LARGE_LOSS or problem.size > CHECKED_POINTS:
        return False
    if problem.settings.kernel == "rbf" or result.C < primal.C:
        return False
    margins, tie = result.certificate.margins, result.certificate.tie
    for threshold in (0.0, problem.settings.drop_below):
        distances = np.abs(margins - threshold)
        if ((tie / 10 < distances) & (distances < 1000 * tie)).any():
            return True
    scales = 1 + 1e-13 * np.cos(np.arange(len(primal.F)) ** 2)
    start = Start(result.w, result.certificate.b, problem.size)
    again = _run(problem, primal._replace(F=primal.F * scales[:, None]), start, MAX_WORK)
    return not np.allclose(again.certificate.margins, margins, 3e-8, 3e-8)


def _warm_working_size(features: Features) -> int:
    """The size of the first working set, when the start is close."""
    return 32 + int(math.sqrt(features.values.size) / 4)


def _warm_start(features: Features, warm: Round | Solution) -> Start | None:
    """The same polynomial in the new features, which differ if γ or coef0 does."""
    old, basis = warm.function, features.basis
    if not isinstance(old, FeatureFunction):
        return None
    if old.basis is basis:
        return Start(old.w, old.b, _warm_working_size(features))
    if not (isinstance(basis, Polynomials) and isinstance(old.basis, Polynomials)):
        return None
    if not basis.differs_only_in_scale(old.basis):
        return None
    return Start(old.w * old.basis.scales / basis.scales, old.b, _warm_working_size(features))


def _cold_start(problem: Problem, primal: PrimalProblem) -> Start:
    """The fit of a sample, or for a small scene a few steps of SMO on evenly spaced rows."""
    F, X, y, weights, C = primal
    if len(y) > SAMPLED_ABOVE:
        rows = np.flatnonzero(weights)[::STRIDE]
        if abs(y[rows].sum()) < len(rows):
            sample = PrimalProblem(F.take(rows, 1), X[rows], y[rows], weights[rows], C * STRIDE)
            result = _run(problem, sample, _cold_start(problem, sample), MAX_WORK)
            if math.isfinite(result.certificate.b):
                return Start(result.w, result.certificate.b, int(3 * math.sqrt(F.size)))
    stride = 1 + (len(y) - 1) // SMO_START_POINTS
    sampled, labels = F[:, ::stride], y[::stride].copy()
    with np.errstate(all="ignore"):
        smo = run_smo(
            problem.checkpoint,
            K=sampled.T @ sampled,
            y=labels,
            C=min(C * stride, 1e100) * weights[::stride],
            start=np.zeros(len(labels)),
            max_steps=len(labels),
        )
        w = sampled @ smo.beta
        return Start(w, smo.b, len(y)) if abs(smo.b) < 1e6 and w @ w < 1e100 else _origin(F)


def _origin(F: Floats) -> Start:
    """w = 0, working on every point."""
    return Start(np.zeros(len(F)), 0.0, F.shape[1])
