"""Which kind of extra precision a fit needs, if any."""

import math

import numpy as np

from engine.arrays import Floats, as_complex
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.certificate import TOLERANCE, Solution, is_certified
from engine.solver.decision_function import GaussianFunction
from engine.solver.high_precision import decimal_dual
from engine.solver.high_precision.refinement import refine
from engine.solver.high_precision.series import series
from engine.solver.jit.vectors import EPSILON
from engine.solver.primal import solver as primal
from engine.solver.primal.features import Features, Polynomials
from engine.solver.problem import Problem

REFINE_ABOVE = 1e-7
"""rbf sums with a larger rounding error are refined."""
REFINE_SMALL_ABOVE, SMALL_TERMS = 5e-11, 10_000
"""Sums with at most this many terms in all are cheap to refine, and so get a lower threshold."""
SERIES_WORK = 40_000_000_000


def refine_if_needed(problem: Problem, weights: Floats, solution: Solution) -> Solution | None:
    """An rbf solution from the dual, refined if it needs it. None if it cannot be certified."""
    function = solution.function
    assert isinstance(function, GaussianFunction)
    if REFINE_SMALL_ABOVE < function.error < math.inf and (
        function.error > REFINE_ABOVE
        or np.count_nonzero(solution.alpha) * problem.size <= SMALL_TERMS
    ):
        solution = refine(problem, weights, function) or solution
    if not is_certified(solution.certificate):
        return None
    return _with_accurate_norm(problem, weights, solution)


def _with_accurate_norm(problem: Problem, weights: Floats, solution: Solution) -> Solution:
    """The solution, or that of the series if rounding leaves ‖w‖ uncertain.

    ‖w‖² is Σ βᵢ·f(xᵢ), so a large α magnifies the rounding of a nearly flat f.
    """
    function = solution.function
    assert isinstance(function, GaussianFunction)
    error = function.error * math.sqrt(function.beta.dot(function.beta))
    if error < 1e-5 * function.beta.dot(function.sums):
        return solution
    rounding = function.drift if len(function.remainder) else function.error
    plain_rounding = EPSILON * solution.alpha.sum()
    # Under a wide kernel, whose rounding is far less than the plain one, a real ‖w‖ is tiny too.
    if error < 1e-10 * min(1.0, rounding / plain_rounding):
        return solution
    expanded = _by_series(problem, weights)
    # A w that is within the series' own rounding of 0 stays exactly 0.
    noise = 16 * math.sqrt(rounding * plain_rounding)
    return expanded if expanded and expanded.function.norm() > noise else solution


def solve(problem: Problem, weights: Floats, features: Features | None) -> Solution:
    """For a fit that the usual methods could not certify. `features` is None under rbf."""
    solution = None
    if features is None:
        places, y = as_complex(problem.X)[weights > 0], problem.y[weights > 0]
        # Nothing else can keep the rbf kernel from separating the classes.
        if problem.settings.hard_margin and np.intersect1d(places[y > 0], places[y < 0]).size:
            raise Refusal(SolveCause.NOT_SEPARABLE)
        solution = _by_series(problem, weights)
    else:
        assert isinstance(features.basis, Polynomials)
        max_squared_norm = float((features.values**2).sum(axis=0).max())
        solution = decimal_dual.solve(problem, weights, features.basis, max_squared_norm)
    if solution is None:
        raise Refusal(SolveCause.NOT_CERTIFIED)
    return solution


def _by_series(problem: Problem, weights: Floats) -> Solution | None:
    """Expand the rbf kernel about one centre after another, until α is small or two fits agree.

    Across a thin gap, even the rounding of the features can move f. They are most exact near
    their centre, so the later centres are the points with the largest α.
    """
    X, gamma, C = problem.X, float(problem.settings.gamma), float(problem.full_C.max())
    centres = [X.min(axis=0) / 2 + X.max(axis=0) / 2]
    fits: list[Solution] = []
    while centres:
        if not (expansion := series(X, centres.pop(), gamma, C, problem.checkpoint)):
            continue
        features, warm = Features(*expansion), None
        if fits:  # The last fit's support vectors alone nearly always give the answer.
            support = weights * (fits[-1].alpha > 0)
            warm = primal.solve(problem, support, features, max_work=SERIES_WORK)
        fit = primal.solve(problem, weights, features, warm=warm, max_work=SERIES_WORK)
        if not fit or fit.alpha.sum() > expansion[0].largest_alpha_sum:
            continue
        if EPSILON * math.hypot(*fit.alpha) < TOLERANCE or any(_agree(fit, old) for old in fits):
            return fit
        if not fits:
            centres = list(X[np.argsort(fit.alpha)[-2:]])
        fits.append(fit)
    return None


def _agree(*fits: Solution) -> bool:
    one, other = ([*fit.certificate.margins, fit.function.bias()] for fit in fits)
    return np.allclose(one, other, TOLERANCE, TOLERANCE)
