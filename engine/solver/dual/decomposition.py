"""Decomposition: solve the dual a working set at a time.

SMO brings a working set near its optimum, and Newton steps reach it. Only β and the kernel sums
Σⱼ βⱼ(Kᵢⱼ − 1) are kept for every point; the gradient is each point's target less its sum.

The working set is usually the whole free set and the worst violators. While a large free set is far
from the optimum, it is a local one: the neighbours of the most violating pair.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.certificate import TOLERANCE, Certificate, certify, heavier_class
from engine.solver.dual.kernel_cache import KernelCache, add_rows, follow_moves, resized
from engine.solver.dual.kernel_matrix import WHOLE_ROWS_UP_TO, KernelMatrix, make_kernel_matrix
from engine.solver.dual.kernel_sums import Grid, add_kernel_sums, make_grid
from engine.solver.dual.newton import newton
from engine.solver.dual.warm_start import (
    Start,
    compensated_sum,
    correct_sums,
    make_feasible,
    moved_rows,
    sums_after_moving,
)
from engine.solver.dual.working_set import WHOLE_UP_TO, free_and_violators, free_rows, neighbours
from engine.solver.jit import MAX_WORK, WORK, Clock, compiled, interrupted, jitable
from engine.solver.jit.vectors import EPSILON, dot, l1_norm
from engine.solver.smo import Dual, box, most_violating_pair, smo

LARGEST_ERROR = 0.02
"""With more rounding error in the sums than this, the gradient is useless and the search ends."""
LARGE_FREE_SET, LARGE_FREE_SET_IN_A_DRAG = 300, 150
"""Updating the Cholesky factor of a larger free set is slow, so local sets find the roles first."""
LOCAL_TOLERANCE, LOCAL_TOLERANCE_IN_A_DRAG = 100.0, 3000.0
"""Local sets are used until the violation is this, over the square of the free set's size."""
LARGEST_FACTOR = 12_000_000
"""Entries. A free set with a larger Cholesky factor is solved by local sets alone."""
PASSES_BEFORE_DOUBLING = 200
"""After this many passes over the free set, the local sets double in size."""


class DualProblem(NamedTuple):
    X: Matrix
    y: Floats
    C: Floats
    weights: Floats
    gamma: float


class DualResult(NamedTuple):
    alpha: Floats
    beta: Floats
    sums: Floats
    error: float
    """A bound on the rounding error of the sums."""
    drift: float
    """The rounding error that updates have added since the sums were last worked out afresh."""
    certificate: Certificate
    out_of_work: bool
    cache: KernelCache


class State(NamedTuple):
    X: Matrix
    grid: Grid
    dual: Dual
    targets: Floats
    """The gradient at β = 0."""
    sums: Floats


@compiled
def solve_dual(
    clock: Clock, problem: DualProblem, start: Start, cache: KernelCache, tolerance: float
) -> DualResult:
    """Adapt the start, optimise and certify. A `tolerance` of 0 means to the last digit."""
    X, y, C, weights, gamma = problem
    grid, moved, base = make_grid(X, gamma), moved_rows(X, start.X), heavier_class(y, weights)
    roundoff, beta, targets = EPSILON * grid.largest_entry, start.beta.copy(), y - base
    drift = start.drift + roundoff * l1_norm(beta) if len(moved) <= len(y) // 4 else np.inf
    sums = sums_after_moving(clock, start, X, moved if drift < np.inf else moved[:0], gamma)
    cache = follow_moves(cache, X, moved, gamma)
    low, high = box(y, C)
    dual = Dual(beta, targets - sums, low, high)
    make_feasible(dual)
    is_near, working = start.is_near and len(moved) <= len(y) // 4, moved[:0]
    if drift < np.inf:
        # The points that will change their role are near the old edges, not the worst violators.
        working = free_and_violators(dual, free_rows(dual), is_near)
        if not correct_sums(clock, sums, grid, start, X, moved, beta):
            drift = np.inf
    drift, out_of_work, cache = optimise(
        clock, State(X, grid, dual, targets, sums), working, drift, tolerance, is_near, cache
    )
    size, net = l1_norm(beta), abs(compensated_sum(beta))
    error = max(roundoff * size, drift / 8)
    alpha = snap_to_bounds(beta, C, 4 * EPSILON * size + net)
    infeasibility = max(net / size, net * grid.largest_entry - 4 * error)
    errors, norm_squared = np.full(len(y), error), abs(dot(beta, sums))
    certificate = certify(y, C, alpha, sums, errors, norm_squared, base, infeasibility)
    return DualResult(alpha, beta, sums, error, drift, certificate, out_of_work, cache)


@jitable
def snap_to_bounds(beta: Floats, C: Floats, rounding: float) -> Floats:
    """α = |β|, with values within `rounding` of a bound put on it.

    The rounding of Σβ may hold one α off its bound, and that point would then set b.
    """
    alpha = np.empty(len(beta))
    for i in range(len(beta)):
        size, zero = abs(beta[i]), min(rounding, 1e-9 * C[i])
        alpha[i] = 0.0 if size <= zero else C[i] if size >= C[i] - zero else size
    return alpha


@jitable
def optimise(
    clock: Clock,
    state: State,
    working: Indices,
    drift: float,
    good_enough: float,
    is_near: bool,
    cache: KernelCache,
) -> tuple[float, bool, KernelCache]:
    """Take β and the sums to the optimum. Returns their drift, whether work ran out, and the cache.

    `working` is the first working set, or empty.
    """
    X, grid, dual, targets, sums = state
    beta, gradient = dual.beta, dual.gradient
    n, roundoff = len(beta), EPSILON * grid.largest_entry
    local_size, passes = min(int(5 * np.sqrt(n)) + 8, WHOLE_ROWS_UP_TO), 0.0
    use_newton = too_large = False
    for iteration in range(100 + 4 * n):
        # Refresh the sums if they have drifted, and stop if no pair violates the KKT conditions.
        error = roundoff * l1_norm(beta)
        if not error <= LARGEST_ERROR:
            return np.inf, False, cache
        if not drift <= min(256 * error, max(4 * error, TOLERANCE / 100)):
            sums.fill(0.0)
            add_kernel_sums(clock, sums, grid, X, beta)
            drift = error
        np.subtract(targets, sums, gradient)
        i, j = most_violating_pair(dual)
        violation = gradient[i] - gradient[j]
        tolerance = max(4 * (error + EPSILON * abs(gradient[i])), good_enough)
        if min(i, j) < 0 or not violation > tolerance:
            return drift, False, cache
        if interrupted(clock, 50 * n) or clock[WORK] > MAX_WORK:
            break

        # Choose a working set, and improve it.
        free = free_rows(dual)
        many_free = len(free) > (LARGE_FREE_SET_IN_A_DRAG if is_near else LARGE_FREE_SET)
        many_free = many_free and (is_near or n > WHOLE_UP_TO)
        unsettled = violation * len(free) ** 2 > (
            LOCAL_TOLERANCE_IN_A_DRAG if is_near else LOCAL_TOLERANCE
        )
        if too_large or (many_free and unsettled and not use_newton):
            matrix = make_kernel_matrix(neighbours(X, dual, free, i, j, local_size), X, grid)
            part, tolerance = _subproblem(dual, matrix.points), max(tolerance, violation / 200)
            if not smo(clock, matrix.K, part, 2 * tolerance, len(matrix.points) // 3)[1]:
                newton(clock, matrix, part, tolerance / 4)
            passes += local_size / (len(free) + 1)
            if passes > PASSES_BEFORE_DOUBLING:
                local_size, passes = min(2 * local_size, WHOLE_ROWS_UP_TO), 0.0
        else:
            if iteration > 0 or len(working) == 0:
                working = free_and_violators(dual, free, is_near and iteration < 4)
            matrix = make_kernel_matrix(working, X, grid)
            too_large = matrix.band_size * (len(free) / len(working)) ** 2 > 2 * LARGEST_FACTOR
            if too_large:
                continue
            part = _subproblem(dual, matrix.points)
            use_newton = is_near or many_free or (use_newton and violation < 0.1)
            if not use_newton:
                use_newton = _approach_by_smo(
                    clock, matrix, part, len(free), n, violation, good_enough
                )
            if use_newton:
                newton(clock, matrix, part, tolerance / 4)

        # Update β, and the sums at every point.
        change = _write_back(part, matrix.points, beta)
        if l1_norm(change) == 0 and iteration > 0:
            return drift, False, cache
        if is_near or (good_enough == 0 and iteration > 1 and len(change) < n):
            cache = resized(cache, len(free), grid)
        add_rows(clock, sums, grid, cache, X, matrix.points, change, dual)
        drift += roundoff * l1_norm(change)
    return drift, True, cache


@jitable
def _subproblem(dual: Dual, rows: Indices) -> Dual:
    return Dual(dual.beta[rows], dual.gradient[rows], dual.low[rows], dual.high[rows])


@jitable
def _approach_by_smo(
    clock: Clock,
    matrix: KernelMatrix,
    part: Dual,
    free: int,
    n: int,
    violation: float,
    enough: float,
) -> bool:
    """Run SMO, and say whether Newton steps are now quicker. A larger free set needs more SMO."""
    m = len(matrix.points)
    near = max(enough / 2, 0.2 * min(1.0, (30 / (free + 1)) ** 1.5))
    tolerance = near if m == n else max(near, violation / 5)
    if not smo(clock, matrix.K, part, tolerance, 3 * m // 2)[1]:
        return True
    return near > enough / 2 and (m == n or violation < 8 * near)


@jitable
def _write_back(part: Dual, rows: Indices, beta: Floats) -> Floats:
    """Copy the working set's coefficients into β, and return how much each changed."""
    change, surplus = np.empty(len(rows)), 0.0
    for place, i in enumerate(rows):
        surplus += part.beta[place] - beta[i]
    remove_surplus(part, surplus)
    for place, i in enumerate(rows):
        change[place], beta[i] = part.beta[place] - beta[i], part.beta[place]
    return change


@jitable
def remove_surplus(dual: Dual, surplus: float) -> None:
    """Take what rounding added to Σβ from the coefficient with the most room."""
    beta, _, low, high = dual
    roomiest, most = 0, 0.0
    for i in range(len(beta)):
        room = min(beta[i] - low[i], high[i] - beta[i])
        if room > most:
            roomiest, most = i, room
    beta[roomiest] -= min(max(surplus, -most), most)
