"""The primal finish: an active-set method on w itself, for kernels with explicit features.

In the dual, w = Σ βᵢφᵢ is a small difference of huge terms whenever C·‖φ‖² is large. Here w walks
downhill while the edge points stay on the edge. A point that stops it joins the edge; an edge point
whose α falls outside [0, C] leaves. F holds the features as (d, n).
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.certificate import certify, larger_class
from engine.solver.descent import descend, evaluate, shift_bias
from engine.solver.edge import Edge, edge_alphas, factor_edge, free_part, leverage, limit_pull, pin
from engine.solver.householder import rotate
from engine.solver.marks import entry, helper
from engine.solver.primitives import EPSILON, WORK, Clock, dot, interrupted, total
from engine.solver.ties import scatter, share_among_twins

LARGEST_PRODUCT = 1e280
"""C·n·‖φ‖² is held below this. A hard margin is solved at that C: see `edge`."""
NEAR_EDGE = 1e-7
MAX_STEPS = 6000
STRICTNESS = 1e5
"""With this weight, the tolerance allows a residual of 1e-11 of its terms."""


class Finish(NamedTuple):
    alpha: Floats
    margins: Floats
    w: Floats
    b: float
    gap: float
    violation: float
    C: float
    """The C that was used."""
    relief: float
    """How far f varies over the scene."""
    exhausted: bool
    longest: float
    """The largest ‖φ‖²."""


@entry("matrix matrix vector mask number vector number number number number number")
def solve_primal(
    F: Floats,
    X: Floats,
    y: Floats,
    dropped: Mask,
    C: float,
    start: Floats,
    start_b: float,
    relief: float,
    nudge: float,
    blur: float,
    max_work: float,
    clock: Clock,
) -> tuple[Floats, Floats, Floats, float, float, float, float, float, bool, float]:
    """The fields of a `Finish`, from any starting w and b.

    While searching, each point's edge is moved by its own tiny amount, up to `nudge` of the
    relief: how far f is expected to vary, or 1. That breaks every tie, as on a grid or at w = 0,
    and in the same way from every start. Anything below `blur` of its natural size counts as 0.
    """
    d, n = F.shape
    sizes, lengths, longest = np.empty((d, n)), np.zeros(n), 0.0
    for j in range(d):
        interrupted(clock, 20 * n)
        for i in range(n):
            sizes[j, i] = abs(F[j, i])
            lengths[i] += F[j, i] * F[j, i]
    for i in range(n):
        longest = max(longest, lengths[i] if lengths[i] < np.inf else np.inf)
    C = min(C, LARGEST_PRODUCT / n / max(1.0, longest))
    if C == 0 or interrupted(clock, 0):
        return lengths, lengths, start.copy(), 0.0, np.inf, np.inf, C, 0.0, False, longest
    base = larger_class(y, dropped)
    nudge *= min(relief, C * longest)
    goals, nudged, labels = np.empty(n), np.empty(n), np.empty(n)
    for i in range(n):
        goals[i] = y[i] - base
        nudged[i] = goals[i] + y[i] * nudge * scatter(X, i)
        labels[i] = 0.0 if dropped[i] else y[i]
    edge, limit = _search(
        F,
        sizes,
        lengths,
        labels,
        nudged,
        C,
        start.copy(),
        start_b - base,
        blur,
        max_work,
        clock,
    )

    if interrupted(clock, 4 * d * n):
        return lengths, lengths, start.copy(), 0.0, np.inf, np.inf, C, 0.0, False, longest
    pull, balance = limit_pull(F, sizes, edge, limit, blur)
    rotated = free_part(edge, pull, C)
    pin(edge, nudged, rotated)
    _, nudged_rests = edge_alphas(edge, labels, pull, balance, rotated)
    w = pin(edge, goals, rotated)
    shares, rests = edge_alphas(edge, labels, pull, balance, rotated)
    alpha = np.empty(n)
    for i in range(n):
        alpha[i] = C * abs(limit[i])
    for place in range(len(shares)):
        # What only the nudge holds off a bound is on it: rounding is a still smaller nudge.
        rest, value = rests[place], C * shares[place] + rests[place]
        dust = 1e-4 * abs(rest - nudged_rests[place]) + 1e-12 * abs(rest)
        at_limit = C - value <= dust + 16 * EPSILON * C
        alpha[edge.rows[place]] = C if at_limit else value if value > dust else 0.0
    sums, rounding = evaluate(F, sizes, w)
    margins, b, gap, violation = certify(y, dropped, C, alpha, sums, rounding, dot(w, w))
    violation = max(violation, _imbalance(F, sizes, labels, alpha, w, np.sqrt(longest)))
    share_among_twins(X, dropped, C, margins, alpha)
    exhausted = clock[WORK] > max_work
    return alpha, margins, w, b, gap, violation, C, total(sums) / n, exhausted, longest


@helper
def _search(
    F: Floats,
    sizes: Floats,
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
    """The edge at the optimum, and yᵢ for the points at the limit. y is 0 for a dropped point."""
    d, n = F.shape
    rows, k = np.empty(d + 2, np.intp), 0
    limit, movable = np.zeros(n), y.copy()
    misses = evaluate(F, sizes, w)[0]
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
        _reconcile(F, sizes, w, goals, edge, movable, misses, limit)
    # A point that is let go and comes straight back was let go for a rounding error: it stays.
    let_go, progress, stays_until = -1, 0, np.full(n, -1)
    steps_left = min(200 + 100 * d, MAX_STEPS)
    while True:
        if k == 0:
            rows[0], k = shift_bias(movable, misses, limit), 1
        edge = factor_edge(F, rows[:k], lengths, 0.0, clock)
        for i in rows[len(edge.rows) : k]:
            movable[i] = y[i]
        k, steps_left = len(edge.rows), steps_left - 1
        if steps_left == 0 or interrupted(clock, (4 * d + 20) * n) or clock[WORK] > max_work:
            return edge, limit
        pull, balance = limit_pull(F, sizes, edge, limit, blur)
        rotated = free_part(edge, pull, C)
        if k <= d:
            stopper, arrived = descend(F, sizes, edge, rotated, C, blur, w, movable, misses, limit)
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
        elif not _reconcile(F, sizes, w, goals, edge, movable, misses, limit):
            return edge, limit


@helper
def _reconcile(
    F: Floats,
    sizes: Floats,
    w: Floats,
    goals: Floats,
    edge: Edge,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> bool:
    """Work out the misses afresh, and say whether any point had the wrong role."""
    sums, rounding = evaluate(F, sizes, w)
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
def _imbalance(
    F: Floats, sizes: Floats, y: Floats, alpha: Floats, w: Floats, reach: float
) -> float:
    """How far w = Σ βᵢφᵢ and Σ βᵢ = 0 are from holding.

    A residual r moves w by at most r, and f by at most r·`reach`. Where that is too much to tell
    anything, as at a huge C, it must be no more than the rounding of its terms.
    """
    beta, net = np.empty(len(y)), 0.0
    for i in range(len(y)):
        beta[i] = alpha[i] * y[i]
        net += beta[i]
    worst = abs(net) / total(alpha) if total(alpha) > 0 else np.inf
    harm = max(reach, 1 / np.sqrt(dot(w, w)))
    for j in range(len(w)):
        residual = abs(w[j] - dot(F[j], beta))
        if residual != 0:
            worst = max(worst, residual * min(harm, STRICTNESS / dot(sizes[j], alpha)))
    return worst
