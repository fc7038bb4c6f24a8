"""One certified hinge fit, by whichever method suits the kernel."""

import math

import numpy as np

from engine.arrays import Mask
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.certificate import TOLERANCE
from engine.solver.explicit import solve_explicit
from engine.solver.gaussian import solve_gaussian
from engine.solver.polynomials import polynomials
from engine.solver.primitives import EPSILON
from engine.solver.problem import Problem
from engine.solver.series import series
from engine.solver.surface import GaussianSurface


def solve_hinge(problem: Problem, dropped: Mask, warm: Round | None) -> Round:
    """Minimise ½‖w‖² + Σ Cᵢ·max(0, 1 − mᵢ), where Cᵢ is 0 for the dropped points."""
    problem.checkpoint()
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
    if problem.settings.hard_margin and _classes_share_a_place(problem, dropped):
        raise Refusal(SolveCause.NOT_SEPARABLE)
    return _solve_series(problem, dropped)


def _with_sure_norm(problem: Problem, solved: Round) -> Round:
    """‖w‖² is Σ βᵢ·f(xᵢ), so a large α magnifies the rounding of a nearly flat f."""
    assert isinstance(solved.surface, GaussianSurface)
    doubt = solved.surface.rounding * math.sqrt(solved.alpha @ solved.alpha)
    if doubt < 1e-10 or doubt < 1e-5 * solved.norm_w**2:
        return solved
    expanded = _solve_series(problem, solved.dropped_mask)
    # A w that is within the series' own rounding of 0 stays exactly 0.
    rounding = solved.surface.drift if len(solved.surface.remainder) else solved.surface.rounding
    noise = 16 * math.sqrt(rounding * EPSILON * solved.alpha.sum())
    return expanded if expanded and expanded.norm_w > noise else solved


def _solve_series(problem: Problem, dropped: Mask) -> Round | None:
    """Expand about one centre after another, until α is small or two fits agree.

    Across a thin gap, even the rounding of the features can move f. They are most exact near
    their centre, so the later centres are the points that pull hardest.
    """
    X, gamma, C = problem.X, float(problem.settings.gamma), float(problem.settings.C)
    centres = [X.min(axis=0) / 2 + X.max(axis=0) / 2]
    fits: list[Round] = []
    while centres:
        if not (features := series(X, centres.pop(), gamma, C, problem.checkpoint)):
            continue
        # The support of the last fit alone is much quicker, and nearly always gives the answer.
        warm = solve_explicit(problem, *features, fits[-1].alpha == 0, None) if fits else None
        solved = solve_explicit(problem, *features, dropped, warm)
        if not solved or solved.alpha.sum() > features[0].largest_pull:
            continue
        if EPSILON * math.hypot(*solved.alpha) < TOLERANCE or any(
            _agree(solved, fit) for fit in fits
        ):
            return solved
        if not fits:
            centres = list(X[np.argsort(solved.alpha)[-2:]])
        fits.append(solved)
    return None


def _agree(one: Round, other: Round) -> bool:
    return np.allclose([*one.values, one.b], [*other.values, other.b], TOLERANCE, TOLERANCE)


def _classes_share_a_place(problem: Problem, dropped: Mask) -> bool:
    """Nothing else can keep the rbf kernel from separating them."""
    places, y = problem.X[~dropped].view(np.complex128), problem.y[~dropped]
    return np.intersect1d(places[y > 0], places[y < 0]).size > 0
