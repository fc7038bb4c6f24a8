"""Decomposition: solve the dual a working set at a time.

SMO brings a working set near its optimum, and Newton steps reach it. Only β and the kernel sums
Σⱼ βⱼ(Kᵢⱼ − 1) are kept for every point; the gradient is each point's target less its sum.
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
"""Sums that are rougher than this no longer show the way."""
CROWDED, CROWDED_IN_A_DRAG = 300, 150
"""A change of role is dear in a larger free set, so sets of neighbours find the roles first."""
SETTLED, SETTLED_IN_A_DRAG = 100.0, 3000.0
"""They work until the violation is this, over the square of the free set's size."""
LARGEST_FACTOR = 12_000_000
"""Entries. A free set with a larger Cholesky factor is left to sets of neighbours to the end."""
PASSES_BEFORE_DOUBLING = 200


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
    certificate: Certificate
    out_of_work: bool
    cache: KernelCache


class State(NamedTuple):
    X: Matrix
    grid: Grid
    dual: Dual
    targets: Floats
    sums: Floats


@compiled
def solve_dual(
    clock: Clock, problem: DualProblem, start: Start, cache: KernelCache, tolerance: float
) -> DualResult:
    """Take up the start, optimise and certify. A `tolerance` of 0 means to the last digit."""
    X, y, C, weights, gamma = problem
    grid, moved, base = make_grid(X, gamma), moved_rows(X, start.X), heavier_class(y, weights)
    unit, beta, targets = EPSILON * grid.reach, start.beta.copy(), y - base
    drift = start.drift + unit * l1_norm(beta) if len(moved) <= len(y) // 4 else np.inf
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
    error = max(unit * size, drift / 8)
    alpha = clean_alpha(beta, C, 4 * EPSILON * size + net)
    infeasibility = max(net / size, net * grid.reach - 4 * error)
    errors, norm_squared = np.full(len(y), error), abs(dot(beta, sums))
    certificate = certify(y, C, alpha, sums, errors, norm_squared, base, infeasibility)
    return DualResult(alpha, beta, sums, error, drift, certificate, out_of_work, cache)


@jitable
def clean_alpha(beta: Floats, C: Floats, rounding: float) -> Floats:
    """|β|. The rounding of Σβ may hold one α off its bound, and that point would then set b."""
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
    n, unit = len(beta), EPSILON * grid.reach
    local_size, passes = min(int(5 * np.sqrt(n)) + 8, WHOLE_ROWS_UP_TO), 0.0
    finishing = too_large = False
    for sweep in range(100 + 4 * n):
        error = unit * l1_norm(beta)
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

        free = free_rows(dual)
        crowded = len(free) > (CROWDED_IN_A_DRAG if is_near else CROWDED)
        crowded = crowded and (is_near or n > WHOLE_UP_TO)
        unsettled = violation * len(free) ** 2 > (SETTLED_IN_A_DRAG if is_near else SETTLED)
        if too_large or (crowded and unsettled and not finishing):
            matrix = make_kernel_matrix(neighbours(X, dual, free, i, j, local_size), X, grid)
            part, tolerance = _part(dual, matrix.points), max(tolerance, violation / 200)
            if not smo(clock, matrix.K, part, 2 * tolerance, len(matrix.points) // 3)[1]:
                newton(clock, matrix, part, tolerance / 4)
            passes += local_size / (len(free) + 1)
            if passes > PASSES_BEFORE_DOUBLING:
                local_size, passes = min(2 * local_size, WHOLE_ROWS_UP_TO), 0.0
        else:
            if sweep > 0 or len(working) == 0:
                working = free_and_violators(dual, free, is_near and sweep < 4)
            matrix = make_kernel_matrix(working, X, grid)
            too_large = matrix.band_size * (len(free) / len(working)) ** 2 > 2 * LARGEST_FACTOR
            if too_large:
                continue
            part = _part(dual, matrix.points)
            finishing = is_near or crowded or (finishing and violation < 0.1)
            if not finishing:
                finishing = _approach(clock, matrix, part, len(free), n, violation, good_enough)
            if finishing:
                newton(clock, matrix, part, tolerance / 4)

        change = _accept(part, matrix.points, beta)
        if l1_norm(change) == 0 and sweep > 0:
            return drift, False, cache
        if is_near or (good_enough == 0 and sweep > 1 and len(change) < n):
            cache = resized(cache, len(free), grid)
        add_rows(clock, sums, grid, cache, X, matrix.points, change, dual)
        drift += unit * l1_norm(change)
    return drift, True, cache


@jitable
def _part(dual: Dual, rows: Indices) -> Dual:
    return Dual(dual.beta[rows], dual.gradient[rows], dual.low[rows], dual.high[rows])


@jitable
def _approach(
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
def _accept(part: Dual, rows: Indices, beta: Floats) -> Floats:
    """Copy the working set's coefficients into β, and return how much each changed."""
    change, surplus = np.empty(len(rows)), 0.0
    for place, i in enumerate(rows):
        surplus += part.beta[place] - beta[i]
    take_surplus(part, surplus)
    for place, i in enumerate(rows):
        change[place], beta[i] = part.beta[place] - beta[i], part.beta[place]
    return change


@jitable
def take_surplus(dual: Dual, surplus: float) -> None:
    """Take what rounding added to Σβ from the coefficient with the most room."""
    beta, _, low, high = dual
    roomiest, most = 0, 0.0
    for i in range(len(beta)):
        room = min(beta[i] - low[i], high[i] - beta[i])
        if room > most:
            roomiest, most = i, room
    beta[roomiest] -= min(max(surplus, -most), most)
