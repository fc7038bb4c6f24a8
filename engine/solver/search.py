"""An active-set method on w itself, for kernels with explicit features.

In the dual, w = Σ βᵢφᵢ is a small difference of huge terms whenever C·‖φ‖² is large. Here w walks
downhill while the edge points stay on the edge. A point that stops it joins the edge; an edge point
whose α falls outside [0, C] leaves. F holds the features as (d, n).
"""

import numpy as np

from engine.arrays import Floats
from engine.solver.band import Outside
from engine.solver.descent import descend, evaluate, shift_bias
from engine.solver.edge import Edge, edge_alphas, factor_edge, free_part, leverage, limit_pull, pin
from engine.solver.householder import rotate
from engine.solver.marks import helper
from engine.solver.primitives import EPSILON, WORK, Clock, each, interrupted

NEAR_EDGE = 1e-7
MAX_STEPS = 6000


@helper
def search(
    F: Floats,
    outside: Outside,
    lengths: Floats,
    y: Floats,
    goals: Floats,
    C: float,
    w: Floats,
    b: float,
    blur: float,
    max_work: float,
    clock: Clock,
) -> tuple[Edge, Floats]:
    """The edge at the optimum, and yᵢ for the points at the limit. y is 0 for a dropped point.

    The edge is empty if these points cannot balance the outsiders.
    """
    d, n = F.shape
    rows, k = np.empty(d + 2, np.intp), 0
    limit, movable = np.zeros(n), y.copy()
    misses = evaluate(F, w)[0]
    for i in range(n):
        misses[i] += b - goals[i]
        if y[i] != 0 and k <= d and abs(misses[i]) < NEAR_EDGE:
            rows[k], k = i, k + 1
        limit[i] = y[i] if y[i] * misses[i] < 0 else 0.0
    if k > 0:
        edge = factor_edge(F, rows[:k], lengths, 1e-10, clock)
        k = len(edge.rows)
        for i in edge.rows:
            limit[i] = movable[i] = 0.0
        rotate(edge.mirrors, edge.swaps, w)
        w = pin(edge, goals, w)
        _reconcile(F, w, goals, edge, movable, misses, limit)
    # A point that is let go and comes straight back was let go for a rounding error: it stays.
    let_go, progress, stays_until = -1, 0, np.full(n, -1)
    steps_left = min(200 + 100 * d, MAX_STEPS)
    while True:
        if k == 0:
            rows[0], k = shift_bias(outside.balance, movable, misses, limit), 1
            if rows[0] < 0:
                return Edge(rows[:0], np.empty((0, 0)), np.empty((0, 0)), rows[:0]), limit
        edge = factor_edge(F, rows[:k], lengths, 0.0, clock)
        for i in rows[len(edge.rows) : k]:
            movable[i] = y[i]
        k, steps_left = len(edge.rows), steps_left - 1
        if steps_left == 0 or interrupted(clock, (4 * d + 20) * n) or clock[WORK] > max_work:
            return edge, limit
        pull, balance = limit_pull(F, outside, edge, limit, blur)
        rotated = free_part(edge, pull, C)
        if k <= d:
            stopper, arrived = descend(F, edge, rotated, C, blur, w, movable, misses, limit)
            if stopper >= 0:
                rows[k], k = stopper, k + 1
                if stopper == let_go:
                    stays_until[stopper] = progress
                else:
                    progress += 1
            let_go = -1
            if not arrived:
                continue
        w = pin(edge, goals, rotated)
        shares, rests = edge_alphas(edge, y, pull, balance, rotated)
        spread = leverage(F, edge, misses, steps_left)
        leaving, worst, too_large = -1, 0.0, False
        for place in range(k):
            below, above = -C * shares[place] - rests[place], C * (shares[place] - 1) + rests[place]
            steepness = max(below, above) / spread[place]
            if steepness > worst and stays_until[rows[place]] < progress:
                leaving, worst, too_large = place, steepness, above > below
        if leaving >= 0:
            i, k = rows[leaving], k - 1
            movable[i], misses[i], limit[i] = y[i], 0.0, y[i] if too_large else 0.0
            rows[leaving], let_go = rows[k], i if k > 0 else -1
        elif not _reconcile(F, w, goals, edge, movable, misses, limit):
            return edge, limit


@helper
def _reconcile(
    F: Floats,
    w: Floats,
    goals: Floats,
    edge: Edge,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> bool:
    """Work out the misses afresh, and say whether any point had the wrong role."""
    sums, rounding = evaluate(F, w)
    anchor, floor, changed = edge.rows[0], 0.0, False
    for i in range(len(sums)):
        misses[i] = (sums[i] - sums[anchor]) - (goals[i] - goals[anchor])
    for i in edge.rows:  # The twin of an edge point misses by just as much, and rightly.
        floor = max(floor, min(4 * abs(misses[i]), 1e-9))
    for i in range(len(sums)):
        if (2 * limit[i] - movable[i]) * misses[i] > floor + 64 * (rounding[i] + rounding[anchor]):
            limit[i], changed = movable[i] - limit[i], True
    return changed


@helper
def settle(
    F: Floats,
    outside: Outside,
    edge: Edge,
    limit: Floats,
    y: Floats,
    goals: Floats,
    nudged: Floats,
    C: float,
    blur: float,
) -> tuple[Floats, Floats]:
    """w and α for these roles, without the nudge."""
    pull, balance = limit_pull(F, outside, edge, limit, blur)
    rotated = free_part(edge, pull, C)
    pin(edge, nudged, rotated)
    _, nudged_rests = edge_alphas(edge, y, pull, balance, rotated)
    w = pin(edge, goals, rotated)
    shares, rests = edge_alphas(edge, y, pull, balance, rotated)
    alpha = np.empty(len(y))
    for i in each(len(y)):
        alpha[i] = C * abs(limit[i])
    for place in range(len(shares)):
        # What only the nudge holds off a bound is on it: rounding is a still smaller nudge.
        rest, value = rests[place], C * shares[place] + rests[place]
        dust = 1e-4 * abs(rest - nudged_rests[place]) + 1e-12 * abs(rest)
        at_limit = C - value <= dust + 16 * EPSILON * C
        alpha[edge.rows[place]] = C if at_limit else value if value > dust else 0.0
    return w, alpha
