"""The primal finish: an active-set method on w itself, for kernels with explicit features.

In the dual, w = Σ βᵢφᵢ is a small difference of huge terms whenever C·‖φ‖² is large. Here w walks
downhill while the edge points stay on the edge. A point that stops it joins the edge; an edge point
whose α falls outside [0, C] leaves. F holds the features as (d, n).
"""

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.certificate import certify, larger_class
from engine.solver.edge import Edge, edge_alphas, factor_edge, free_part, limit_pull, pin
from engine.solver.heap import heapify, pop
from engine.solver.householder import rotate, rotate_back
from engine.solver.marks import entry, helper
from engine.solver.primitives import EPSILON, Clock, add_scaled, dot, interrupted
from engine.solver.ties import scatter, share_among_twins

LARGEST_PRODUCT = 1e280
"""C·n·‖φ‖² is held below this. A hard margin is solved at that C: see `edge`."""
NEAR_EDGE = 1e-7


@entry("matrix matrix vector mask number vector number number")
def solve_primal(
    F: Floats,
    X: Floats,
    y: Floats,
    dropped: Mask,
    C: float,
    start: Floats,
    start_b: float,
    nudge: float,
    clock: Clock,
) -> tuple[Floats, Floats, Floats, float, float, float, float]:
    """α, margins, w, b, gap, violation and the C that was used, from any starting w and b.

    While searching, each point's edge is moved by its own tiny amount, up to `nudge`. That breaks
    every tie, as on a grid or at w = 0, and in the same way from every start.
    """
    d, n = F.shape
    sizes, lengths, longest = np.empty((d, n)), np.zeros(n), 0.0
    for j in range(d):
        for i in range(n):
            sizes[j, i] = abs(F[j, i])
            lengths[i] += F[j, i] * F[j, i]
    for i in range(n):
        longest = max(longest, lengths[i] if lengths[i] < np.inf else np.inf)
    C = min(C, LARGEST_PRODUCT / n / max(1.0, longest))
    if C == 0:
        return lengths, lengths, start.copy(), 0.0, np.inf, np.inf, C
    base, nudge = larger_class(y, dropped), nudge * min(1.0, C * longest)
    goals, nudged, labels = np.empty(n), np.empty(n), np.empty(n)
    for i in range(n):
        goals[i] = y[i] - base
        nudged[i] = goals[i] + y[i] * nudge * scatter(X, i)
        labels[i] = 0.0 if dropped[i] else y[i]
    edge, limit = _search(F, sizes, lengths, labels, nudged, C, start.copy(), start_b - base, clock)

    pull, balance = limit_pull(F, sizes, edge, limit)
    rotated = free_part(edge, pull, C)
    pin(edge, nudged, rotated)
    _, nudged_rests = edge_alphas(edge, labels, pull, balance, rotated)
    w = pin(edge, goals, rotated)
    shares, rests = edge_alphas(edge, labels, pull, balance, rotated)
    alpha = np.empty(n)
    for i in range(n):
        alpha[i] = C * abs(limit[i])
    for place in range(len(shares)):
        # What the nudge alone holds off 0 is 0: rounding is a still smaller nudge.
        held = abs(rests[place]) <= 1e-4 * abs(rests[place] - nudged_rests[place])
        value = C * shares[place] + (0.0 if held else rests[place])
        alpha[edge.rows[place]] = C if value > C * (1 - 16 * EPSILON) else max(value, 0.0)
    sums, rounding = _evaluate(F, sizes, w)
    margins, b, gap, violation = certify(y, dropped, C, alpha, sums, rounding, dot(w, w))
    violation = max(violation, _imbalance(F, sizes, labels, alpha, w))
    share_among_twins(X, dropped, C, margins, alpha)
    return alpha, margins, w, b, gap, violation, C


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
    clock: Clock,
) -> tuple[Edge, Floats]:
    """The edge at the optimum, and yᵢ for the points at the limit. y is 0 for a dropped point."""
    d, n = F.shape
    rows, k = np.empty(d + 2, np.intp), np.intp(0)
    limit, movable = np.zeros(n), y.copy()
    misses = _evaluate(F, sizes, w)[0]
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
        _reconcile(F, sizes, w, goals, rows[0], movable, misses, limit)
    steps_left = 200 + 100 * d
    while True:
        if k == 0:
            rows[0], k = _shift_bias(movable, misses, limit), 1
        edge = factor_edge(F, rows[:k], lengths, 0.0, clock)
        for i in rows[len(edge.rows) : k]:
            movable[i] = y[i]
        k, steps_left = len(edge.rows), steps_left - 1
        if steps_left == 0 or interrupted(clock, (4 * d + 20) * n):
            return edge, limit
        pull, balance = limit_pull(F, sizes, edge, limit)
        rotated = free_part(edge, pull, C)
        if k <= d:
            stopper, arrived = _descend(F, sizes, edge, rotated, C, w, movable, misses, limit)
            if stopper >= 0:
                rows[k], k = stopper, k + 1
            if not arrived:
                continue
        w = pin(edge, goals, rotated)
        shares, rests = edge_alphas(edge, y, pull, balance, rotated)
        leaving, worst, too_large = -1, 0.0, False
        for place in range(k):
            below, above = -C * shares[place] - rests[place], C * (shares[place] - 1) + rests[place]
            if max(below, above) > worst:
                leaving, worst, too_large = place, max(below, above), above > below
        if leaving >= 0:
            i, k = rows[leaving], k - 1
            movable[i], misses[i], limit[i] = y[i], 0.0, y[i] if too_large else 0.0
            rows[leaving] = rows[k]
        elif not _reconcile(F, sizes, w, goals, rows[0], movable, misses, limit):
            return edge, limit


@helper
def _descend(
    F: Floats,
    sizes: Floats,
    edge: Edge,
    target: Floats,
    C: float,
    w: Floats,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> tuple[int, bool]:
    """Move w towards the target. The point that stopped it or −1, and whether it arrived."""
    direction, distance = w.copy(), 0.0
    rotate(edge.mirrors, edge.swaps, direction)
    for j in range(len(w)):
        direction[j] = target[j] - direction[j] if j >= len(edge.rows) - 1 else 0.0
        distance = max(distance, abs(direction[j]))
    if not distance > 0:
        return -1, True
    for j in range(len(w)):
        direction[j] /= distance
    curvature = dot(direction, direction)
    rotate_back(edge.mirrors, edge.swaps, direction)
    rates, rounding = _evaluate(F, sizes, direction)
    anchor_rate, anchor_rounding = rates[edge.rows[0]], rounding[edge.rows[0]]
    for i in range(len(rates)):
        rate = rates[i] - anchor_rate
        rates[i] = rate if abs(rate) > 16 * (rounding[i] + anchor_rounding) else 0.0
    fall = distance * curvature
    length, stopper, crossed = _line_search(rates, fall, curvature, C, movable, misses, limit)
    add_scaled(w, length, direction)
    return stopper, stopper < 0 and not crossed


@helper
def _shift_bias(movable: Floats, misses: Floats, limit: Floats) -> int:
    """With nothing on the edge, move b alone until a point is."""
    balance = dot(limit, np.full(len(limit), 1.0))
    rates = np.full(len(limit), 1.0 if balance >= 0 else -1.0)
    return _line_search(rates, abs(balance), 0.0, 1.0, movable, misses, limit)[1]


@helper
def _line_search(
    rates: Floats,
    fall: float,
    curvature: float,
    C: float,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> tuple[float, int, bool]:
    """Go as far as the objective falls: each point that crosses its edge slows that by C·|rate|.

    Returns the length, the point that stopped the step or −1, and whether any point crossed.
    """
    n, size = len(rates), 0
    keys, rows = np.empty(n), np.empty(n, np.intp)
    farthest = fall / curvature if curvature > 0 else np.inf
    for i in range(n):
        reached = -misses[i] / rates[i]
        keys[size], rows[size] = reached, i
        size += ((2 * limit[i] - movable[i]) * rates[i] > 0) & (reached < farthest)
    heapify(keys, rows, size)
    length, stopper, crossed, slack = farthest, -1, False, 1e-11 * fall
    for left in range(size, 0, -1):
        reached, i = pop(keys, rows, left)
        reached = max(reached, 0.0)
        if reached > length:
            break
        fall -= C * abs(rates[i])
        if fall - reached * curvature <= slack:
            length, stopper = reached, i
            movable[i] = limit[i] = 0.0
            break
        limit[i], crossed, length = movable[i] - limit[i], True, fall / curvature
    add_scaled(misses, length, rates)
    return length, stopper, crossed


@helper
def _reconcile(
    F: Floats,
    sizes: Floats,
    w: Floats,
    goals: Floats,
    anchor: int,
    movable: Floats,
    misses: Floats,
    limit: Floats,
) -> bool:
    """Work out the misses afresh, and say whether any point had the wrong role."""
    sums, rounding = _evaluate(F, sizes, w)
    changed = False
    for i in range(len(sums)):
        misses[i] = (sums[i] - sums[anchor]) - (goals[i] - goals[anchor])
        if (2 * limit[i] - movable[i]) * misses[i] > 64 * (rounding[i] + rounding[anchor]):
            limit[i], changed = movable[i] - limit[i], True
    return changed


@helper
def _evaluate(F: Floats, sizes: Floats, w: Floats) -> tuple[Floats, Floats]:
    """w·φ at each point, and its rounding."""
    sums, rounding = np.zeros(F.shape[1]), np.zeros(F.shape[1])
    for j in range(len(w)):
        add_scaled(sums, w[j], F[j])
        add_scaled(rounding, EPSILON * abs(w[j]), sizes[j])
    return sums, rounding


@helper
def _imbalance(F: Floats, sizes: Floats, y: Floats, alpha: Floats, w: Floats) -> float:
    """How far w = Σ βᵢφᵢ and Σ βᵢ = 0 are from holding, relative to the size of their terms."""
    beta, net, total = np.empty(len(y)), 0.0, 0.0
    for i in range(len(y)):
        beta[i] = alpha[i] * y[i]
        net, total = net + beta[i], total + alpha[i]
    worst = abs(net) / total if total > 0 else np.inf
    for j in range(len(w)):
        size = dot(sizes[j], alpha)
        if size > 0:
            worst = max(worst, abs(w[j] - dot(F[j], beta)) / size)
    return worst
