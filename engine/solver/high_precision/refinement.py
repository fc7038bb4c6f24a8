"""Iterative refinement of an rbf fit whose α is so large that its rounding could move f.

The kernel sums of β are worked out to more digits, and the dual is solved again for the small
correction that is left.
"""

import math

import numpy as np

from engine.arrays import Floats, Matrix
from engine.solver.certificate import Solution, certify, heavier_class
from engine.solver.decision_function import GaussianFunction
from engine.solver.dual.decomposition import State, optimise, remove_surplus, snap_to_bounds
from engine.solver.dual.kernel_cache import EMPTY, KernelCache
from engine.solver.dual.kernel_sums import make_grid
from engine.solver.high_precision.double_double import precise_sums, two_sum
from engine.solver.jit import Clock, compiled
from engine.solver.jit.vectors import EPSILON
from engine.solver.problem import Problem
from engine.solver.smo import Dual, box

REFINED_ERROR = 1e-11
"""The least error that refined sums are charged with."""
MAX_REFINEMENTS = 12


def refine(problem: Problem, weights: Floats, rough: GaussianFunction) -> Solution | None:
    """None if the corrections do not become small."""
    X, y, C, gamma = problem.X, problem.y, problem.C_of(weights), rough.gamma
    (low, high), base = box(y, C), heavier_class(y, weights)
    largest_entry, beta = min(1.0, gamma * float((np.ptp(X, axis=0) ** 2).sum())), rough.beta
    for _ in range(MAX_REFINEMENTS):
        sums = precise_sums(X, X, beta, gamma, problem.checkpoint)
        shifted = Dual(np.zeros(len(y)), y - base - sums, low - beta, high - beta)
        change, change_sums, drift = _correction(
            problem.checkpoint, X=X, gamma=gamma, dual=shifted, surplus=math.fsum(beta), cache=EMPTY
        )
        if not drift < math.inf:
            return None
        beta, remainder = two_sum(beta, change)
        beta = np.where(change == shifted.low, low, np.where(change == shifted.high, high, beta))
        error = max(EPSILON * largest_entry * np.abs(change).sum(), drift / 8, REFINED_ERROR)
        if error < 5 * REFINED_ERROR:
            break
    else:
        return None
    sums, net = sums + change_sums, abs(math.fsum(beta) + math.fsum(remainder))
    alpha = snap_to_bounds(beta, C, 4 * error / largest_entry + net)
    errors, infeasibility = error + EPSILON * np.abs(sums), net / alpha.sum()
    with np.errstate(all="ignore"):
        certificate = certify(
            y, C, alpha, sums, errors, abs(float(beta @ sums)), base, infeasibility
        )
    function = rough._replace(
        beta=beta,
        remainder=remainder,
        b=float(certificate.b),
        sums=sums,
        error=error,
        drift=EPSILON * largest_entry * float(alpha.sum()),
        tie=certificate.tie,
    )
    return Solution(alpha, certificate, function)


@compiled
def _correction(
    clock: Clock, X: Matrix, gamma: float, dual: Dual, surplus: float, cache: KernelCache
) -> tuple[Floats, Floats, float]:
    """The optimum of a dual that is measured from a β with this Σβ; its sums, and their drift."""
    change, sums = dual.beta.copy(), np.zeros(len(X))
    fresh = Dual(change, dual.gradient.copy(), dual.low, dual.high)
    remove_surplus(fresh, surplus)
    state = State(X, make_grid(X, gamma), fresh, dual.gradient, sums)
    is_near = len(X) > 0  # For the literal True, numba would compile `optimise` once more.
    drift = optimise(clock, state, np.empty(0, np.intp), np.inf, 4 * REFINED_ERROR, is_near, cache)[
        0
    ]
    return change, sums, drift
