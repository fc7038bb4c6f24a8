"""An active-set method on w itself.

In the dual, w = Σ βᵢφᵢ is a small difference of huge terms whenever C·‖φ‖² is large. Here w walks
downhill while the free support vectors stay on their edge. A point that stops it becomes free; a
free one whose α falls outside [0, Cᵢ] is released.
"""

import numpy as np

from engine.arrays import Floats, Matrix
from engine.solver.jit import WORK, Clock, interrupted, jitable
from engine.solver.jit.vectors import EPSILON, dot_columns
from engine.solver.primal.free_set import (
    FreeSet,
    WorkingSet,
    bounded_sum,
    edge_norms,
    factor_free_set,
    free_alphas,
    null_space_part,
    w_on_edges,
)
from engine.solver.primal.line_search import Roles, descend, shift_bias
from engine.solver.primal.qr import apply_qt

NEAR_EDGE = 1e-7
MAX_STEPS = 6000


@jitable
def active_set(
    clock: Clock, working: WorkingSet, targets: Floats, w: Floats, b: float, max_work: int
) -> tuple[FreeSet, Floats]:
    """The free set at the optimum, and `Roles.bounded` there. w and b are the start.

    The free set is empty if these points cannot balance those outside the working set.
    """
    F, signed, _, C, outside = working
    d, n = F.shape
    residuals = dot_columns(F, w)[0] + (b - targets)
    roles = Roles(signed.copy(), signed * (signed * residuals < 0), residuals)
    movable, bounded, _ = roles
    rows, k = np.empty(d + 2, np.intp), 0
    for i in range(n):
        if signed[i] != 0 and k <= d and abs(residuals[i]) < NEAR_EDGE:
            rows[k], k = i, k + 1
    if k > 0:
        free = factor_free_set(clock, working, rows[:k], 1e-10)
        k = len(free.rows)
        for i in free.rows:
            bounded[i] = movable[i] = 0.0
        apply_qt(free.q, w)
        w = w_on_edges(free, targets, w)
        _correct_roles(F, w, targets, free, roles)
    # A released point that comes straight back was released for a rounding error: lock it in.
    released, progress, locked_until = -1, 0, np.full(n, -1)
    steps_left = min(200 + 100 * d, MAX_STEPS)
    while True:
        if k == 0:
            rows[0] = shift_bias(outside.balance, roles)
            k = 1 if rows[0] >= 0 else 0
        free = factor_free_set(clock, working, rows[:k], 0.0)
        for i in rows[len(free.rows) : k]:
            movable[i] = signed[i]
        k, steps_left = len(free.rows), steps_left - 1
        stopped = interrupted(clock, (4 * d + 20) * n) or clock[WORK] > max_work
        if k == 0 or steps_left == 0 or stopped:
            return free, bounded

        # Walk towards the best w that keeps the free set on its edges.
        total = bounded_sum(working, free, bounded)
        rotated = null_space_part(free, total, C)
        if k <= d:
            blocking, arrived = descend(working, free, rotated, w, roles)
            if blocking >= 0:
                rows[k], k = blocking, k + 1
                if blocking == released:
                    locked_until[blocking] = progress
                else:
                    progress += 1
            released = -1
            if not arrived:
                continue

        # There, release the free point whose α is farthest out of bounds, by steepest edge.
        w = w_on_edges(free, targets, rotated)
        shares, rests = free_alphas(free, signed, total, rotated)
        norms = edge_norms(F, free, residuals, steps_left)
        leaving, worst, too_large = -1, 0.0, False
        for place in range(k):
            below = -C * shares[place] - rests[place]
            above = C * (shares[place] - abs(signed[rows[place]])) + rests[place]
            steepness = max(below, above) / norms[place]
            if steepness > worst and locked_until[rows[place]] < progress:
                leaving, worst, too_large = place, steepness, above > below
        if leaving >= 0:
            i, k = rows[leaving], k - 1
            movable[i], residuals[i], bounded[i] = signed[i], 0.0, signed[i] if too_large else 0.0
            rows[leaving], released = rows[k], i if k > 0 else -1
        elif not _correct_roles(F, w, targets, free, roles):
            return free, bounded


@jitable
def _correct_roles(F: Matrix, w: Floats, targets: Floats, free: FreeSet, roles: Roles) -> bool:
    """Work out the residuals afresh, and say whether any point had the wrong role."""
    movable, bounded, residuals = roles
    sums, errors = dot_columns(F, w)
    anchor, floor, changed = free.rows[0], 0.0, False
    for i in range(len(sums)):
        residuals[i] = (sums[i] - sums[anchor]) - (targets[i] - targets[anchor])
    for i in free.rows:  # A free point's duplicate has the same residual, which is no error.
        floor = max(floor, min(4 * abs(residuals[i]), 1e-9))
    for i in range(len(sums)):
        side = np.sign(2 * bounded[i] - movable[i])
        if side * residuals[i] > floor + 64 * (errors[i] + errors[anchor]):
            bounded[i], changed = movable[i] - bounded[i], True
    return changed


@jitable
def unperturbed(
    working: WorkingSet, free: FreeSet, bounded: Floats, targets: Floats, perturbed: Floats
) -> tuple[Floats, Floats]:
    """w and α for these roles, with the true targets."""
    _, signed, _, C, _ = working
    total = bounded_sum(working, free, bounded)
    rotated = null_space_part(free, total, C)
    w_on_edges(free, perturbed, rotated)
    _, perturbed_rests = free_alphas(free, signed, total, rotated)
    w = w_on_edges(free, targets, rotated)
    shares, rests = free_alphas(free, signed, total, rotated)
    alpha = C * np.abs(bounded)
    for place, i in enumerate(free.rows):
        # An α that only the perturbation or rounding holds off a bound is on that bound.
        rest, value, bound = rests[place], C * shares[place] + rests[place], C * abs(signed[i])
        zero = 1e-4 * abs(rest - perturbed_rests[place]) + 1e-12 * abs(rest)
        on_bound = bound - value <= zero + 16 * EPSILON * bound
        alpha[i] = bound if on_bound else value if value > zero else 0.0
    return w, alpha
