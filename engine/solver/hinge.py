"""One certified hinge fit, by whichever method suits the kernel."""

import math

import numpy as np

from engine.arrays import Mask
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.expanded import solve_expanded, solve_hard
from engine.solver.explicit import solve_explicit
from engine.solver.gaussian import solve_gaussian
from engine.solver.polynomials import polynomials
from engine.solver.primitives import EPSILON
from engine.solver.problem import Problem
from engine.solver.surface import GaussianSurface
from engine.solver.unchanged import unchanged


def solve_hinge(problem: Problem, dropped: Mask, warm: Round | None) -> Round:
    """Minimise ½‖w‖² + Σ Cᵢ·max(0, 1 − mᵢ), where Cᵢ is 0 for the dropped points."""
    problem.checkpoint()
    if warm and (same := unchanged(problem, dropped, warm)):
        return same
    solve = _solve_rbf if problem.settings.kernel == "rbf" else _solve_polynomial
    solved = solve(problem, dropped, warm)
    if solved is None:
        raise Refusal(SolveCause.NOT_CERTIFIED)
    return solved


def _solve_polynomial(problem: Problem, dropped: Mask, warm: Round | None) -> Round | None:
    if problem.features is None:
        basis = polynomials(problem.X, problem.settings, problem.checkpoint)
        problem.features = basis, basis.features(problem.X, problem.checkpoint)
    return solve_explicit(problem, *problem.features, dropped, warm)


def _solve_rbf(problem: Problem, dropped: Mask, warm: Round | None) -> Round | None:
    if solved := solve_gaussian(problem, dropped, warm):
        return _with_sure_norm(problem, solved)
    if not problem.settings.hard_margin:
        return solve_expanded(problem, dropped, problem.X)
    if _classes_share_a_place(problem, dropped):
        raise Refusal(SolveCause.NOT_SEPARABLE)
    return solve_hard(problem, dropped)


def _with_sure_norm(problem: Problem, solved: Round) -> Round:
    """‖w‖² is Σ βᵢ·f(xᵢ), so a large α magnifies the rounding of a nearly flat f."""
    assert isinstance(solved.surface, GaussianSurface)
    surface = solved.surface
    doubt = surface.rounding * math.sqrt(surface.beta @ surface.beta)
    if doubt < 1e-9 * (surface.beta @ surface.sums) or doubt < 1e-5 * solved.norm_w**2:
        return solved
    rounding = surface.drift if len(surface.remainder) else surface.rounding
    plain_rounding = EPSILON * solved.alpha.sum()
    # Under a wide kernel, whose rounding is far less than the plain one, a real ‖w‖ is tiny too.
    if doubt < 1e-10 * min(1.0, rounding / plain_rounding):
        return solved
    expanded = solve_expanded(problem, solved.dropped_mask, problem.X)
    # A w that is within the series' own rounding of 0 stays exactly 0.
    noise = 16 * math.sqrt(rounding * plain_rounding)
    return expanded if expanded and expanded.norm_w > noise else solved


def _classes_share_a_place(problem: Problem, dropped: Mask) -> bool:
    """Nothing else can keep the rbf kernel from separating them."""
    places, y = problem.X[~dropped].view(np.complex128), problem.y[~dropped]
    return np.intersect1d(places[y > 0], places[y < 0]).size > 0
