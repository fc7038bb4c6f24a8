"""One certified hinge fit: which method runs when.

1. Up to `SMO_POINTS` points, SMO solves it, from α = 0 or from the last α.
2. An exact method goes on from there: `primal` if the kernel has explicit features, else `dual`.
   After SMO it only removes the tolerance. It takes over where SMO ran out of steps, and it starts
   by itself on larger scenes.
3. If that cannot be certified in float64, `high_precision` solves it again.
"""

import numpy as np

from engine.arrays import Floats, Matrix
from engine.fit import Method, Round
from engine.lazy import lazy
from engine.solver import jit
from engine.solver.certificate import Solution
from engine.solver.dual import solver as dual
from engine.solver.dual.kernel_sums import gaussian_matrix
from engine.solver.high_precision import fallback
from engine.solver.primal import solver as primal
from engine.solver.primal.features import Features, polynomial_features
from engine.solver.problem import Problem
from engine.solver.smo import SmoResult, run_smo

SMO_POINTS = 500
POLY_DRAG_STEPS = 100
"""Under poly, SMO often needs thousands of steps to follow a drag. The primal method needs two."""


def smo_budget(size: int) -> int:
    """The steps that fit in about half a frame."""
    return 2_800_000 // (size + 250)


class HingeSolver:
    """Solves the rounds of one problem, which share its features, kernel matrix and SMO budget."""

    def __init__(self, problem: Problem, fastest: bool = False) -> None:
        self.problem = problem
        self.is_rbf = problem.settings.kernel == "rbf"
        self.fastest_method: Method = "newton" if self.is_rbf else "active_set"
        self.uses_smo = problem.size <= SMO_POINTS and not fastest
        self.steps_left = smo_budget(problem.size)
        # Roughly how long the interpreter would take.
        jit.expect_work(seconds=(problem.size / (3_500 if self.is_rbf else 40_000)) ** 2)

    def solve(self, weights: Floats, warm: Round | None) -> Round:
        """Minimise ½‖w‖² + Σ Cᵢ·max(0, 1 − mᵢ), where Cᵢ = C·weights[i]."""
        problem = self.problem
        problem.checkpoint()
        C = problem.C_of(weights)
        smo = self._smo(C, warm) if self.uses_smo else None
        method: Method
        if smo and smo.converged:
            solution, method = self.finish(weights, C, smo, None), "smo"
        else:
            solution, method = self.finish(weights, C, None, warm), self.fastest_method
        if solution is None:
            features = None if self.is_rbf else self.features
            solution, method = fallback.solve(problem, weights, features), "high_precision"
        return problem.round(C, solution, method, smo.steps if smo else 0)

    def finish(
        self, weights: Floats, C: Floats, smo: SmoResult | None, warm: Round | None
    ) -> Solution | None:
        """The exact method, from SMO's answer or a warm fit. None if it cannot be certified."""
        problem = self.problem
        if self.is_rbf:
            solution = dual.solve(problem, weights, C, smo, warm)
            return fallback.refine_if_needed(problem, weights, solution)
        return primal.solve(problem, weights, self.features, smo, warm)

    def _smo(self, C: Floats, warm: Round | None) -> SmoResult:
        problem = self.problem
        start = problem.coefficients_of(warm) if warm else np.zeros(problem.size)
        # A late round still gets a tenth of the budget.
        steps = max(self.steps_left, smo_budget(problem.size) // 10)
        if warm and warm.settings == problem.settings and problem.settings.kernel == "poly":
            steps = POLY_DRAG_STEPS
        smo = run_smo(
            problem.checkpoint, K=self.kernel_matrix, y=problem.y, C=C, start=start, max_steps=steps
        )
        self.steps_left -= smo.steps
        return smo

    @lazy
    def features(self) -> Features:
        return polynomial_features(self.problem.X, self.problem.settings, self.problem.checkpoint)

    @lazy
    def kernel_matrix(self) -> Matrix:
        """K, up to terms that b absorbs."""
        problem = self.problem
        if self.is_rbf:
            return gaussian_matrix(problem.checkpoint, problem.X, float(problem.settings.gamma))
        with np.errstate(all="ignore"):
            return self.features.values.T.copy() @ self.features.values
