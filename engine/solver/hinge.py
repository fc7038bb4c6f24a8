"""One certified hinge fit, by whichever method suits the kernel."""

import numpy as np

from engine.arrays import Mask
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.explicit import solve_explicit
from engine.solver.gaussian import solve_gaussian
from engine.solver.polynomials import polynomials
from engine.solver.problem import Problem
from engine.solver.series import series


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
        return solved
    if problem.settings.hard_margin and _classes_share_a_place(problem, dropped):
        raise Refusal(SolveCause.NOT_SEPARABLE)
    if problem.features is None:
        problem.features = series(problem.X, float(problem.settings.gamma), problem.checkpoint)
    return problem.features and solve_explicit(problem, *problem.features, dropped, None)


def _classes_share_a_place(problem: Problem, dropped: Mask) -> bool:
    """Nothing else can keep the rbf kernel from separating them."""
    places, y = problem.X[~dropped].view(np.complex128), problem.y[~dropped]
    return np.intersect1d(places[y > 0], places[y < 0]).size > 0
