"""The rbf kernel's hinge problem, solved in the dual, one working set at a time.

Only β and the kernel sums Σⱼ βⱼ(Kᵢⱼ − 1) are kept for every point, so memory stays linear.
"""

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.solver.certificate import TOLERANCE, certify, larger_class
from engine.solver.heap import heapify, pop
from engine.solver.marks import entry, helper
from engine.solver.newton import newton
from engine.solver.primitives import (
    EPSILON,
    EXP_WORK,
    MAX_WORK,
    WORK,
    Clock,
    add_gaussian,
    dot,
    interrupted,
    total,
)
from engine.solver.smo import box, extremes, smo
from engine.solver.sums import Places, arrange, push
from engine.solver.ties import share_among_twins
from engine.solver.working import edge_rows, patches, whole_edge

CROWDED_EDGE = 200
"""A larger edge, if it is also well over a patch, is worked on in patches."""
EARLY_SWEEPS, EARLY_CROWDED_EDGE = 3, 380
"""A drag seldom needs more sweeps than this, and then the whole edge is the quicker way."""
LARGEST_PATCH = 1000
PATCH_PATIENCE = 200
"""Patches that have covered the edge this many times are too small for the scene, and double."""
SMO_TOLERANCE = 0.2
"""In margin units. From here on, Newton steps are quicker."""


@entry("matrix vector mask number number number matrix vector vector number")
def solve_dual(
    X: Floats,
    y: Floats,
    dropped: Mask,
    C: float,
    gamma: float,
    slack: float,
    old_X: Floats,
    old_beta: Floats,
    old_sums: Floats,
    drift: float,
    clock: Clock,
) -> tuple[Floats, Floats, Floats, float, float, float, float, float, bool]:
    """α, margins, sums, b, their rounding and drift, gap, violation, and whether work ran out.

    The start is any β, with its sums when the points stood at `old_X`. `drift` is the rounding
    that those sums have gathered; if it is infinite they serve only as a hint. A violation of
    `slack` is good enough.
    """
    n = len(y)
    places = arrange(X, gamma)
    low, high = box(y, dropped, C)
    base = larger_class(y, dropped)
    unit = EPSILON * places.reach
    gradient, sums = np.empty(n), old_sums.copy()
    for i in range(n):
        gradient[i] = (y[i] - base) - sums[i]
    beta = _feasible(old_beta, low, high, gradient)
    # The points that will change their role are near the old edges, not the worst violators.
    edge = edge_rows(beta, low, high)
    working = whole_edge(edge, gradient, beta, low, high)
    drift += unit * total(old_beta)
    if drift < np.inf and not _follow(sums, places, X, beta, old_X, old_beta, clock):
        drift = np.inf
    rounding, exhausted = 0.0, True
    patch, covered = int(2 * np.sqrt(n)) + 8, 0.0
    for sweep in range(100 + 4 * n):
        rounding = unit * total(beta)
        if rounding > TOLERANCE:
            exhausted = False
            break
        if not drift <= min(256 * rounding, max(4 * rounding, TOLERANCE / 100)):
            sums, drift = np.zeros(n), rounding
            push(sums, places, X, beta, clock)
        for i in range(n):
            gradient[i] = (y[i] - base) - sums[i]
        i, j = extremes(gradient, beta, low, high)
        most = EARLY_CROWDED_EDGE if sweep < EARLY_SWEEPS else CROWDED_EDGE
        crowded, excess = len(edge) > max(most, 2 * patch), gradient[i] - gradient[j]
        tolerance = max(4 * (rounding + EPSILON * abs(gradient[i])), slack)
        if min(i, j) < 0 or not excess > tolerance:
            exhausted = False
            break
        if interrupted(clock, 50 * n) or clock[WORK] > MAX_WORK:
            break
        if crowded:
            working = patches(X, i, j, patch, edge, gradient, beta, low, high)
            tolerance, covered = max(tolerance, excess / 200), covered + patch / len(edge)
            if covered > PATCH_PATIENCE:
                patch, covered = min(2 * patch, LARGEST_PATCH), 0.0
        elif sweep > 0:
            working = whole_edge(edge, gradient, beta, low, high)
        centres, change = _improve(
            working, X, gamma, gradient, beta, low, high, tolerance / 2, clock
        )
        push(sums, places, centres, change, clock)
        drift += unit * total(change)
        edge = edge_rows(beta, low, high)
    alpha, dust = np.empty(n), min(4 * EPSILON * total(beta), 1e-9 * C)
    for i in range(n):
        size = abs(beta[i])
        alpha[i] = 0.0 if size <= dust else C if size >= C - dust else size
    doubt = np.full(n, max(rounding, drift / 8))
    margins, b, gap, violation = certify(y, dropped, C, alpha, sums, doubt, abs(dot(beta, sums)))
    net = abs(_net(beta))
    violation = max(violation, net / total(beta), net * places.reach - 4 * doubt[0])
    share_among_twins(X, dropped, C, margins, alpha)
    return alpha, margins, sums, b, doubt[0], drift, gap, violation, exhausted


@helper
def _improve(
    working: Indices,
    X: Floats,
    gamma: float,
    gradient: Floats,
    beta: Floats,
    low: Floats,
    high: Floats,
    tolerance: float,
    clock: Clock,
) -> tuple[Floats, Floats]:
    """Optimise β over the working set, with the other pulls held still. Its points and changes."""
    m = len(working)
    pulls, low, high = _take(beta, working), _take(low, working), _take(high, working)
    gradient, xs, ys, centres = _take(gradient, working), np.empty(m), np.empty(m), np.empty((m, 2))
    for place, i in enumerate(working):
        xs[place] = centres[place, 0] = X[i, 0]
        ys[place] = centres[place, 1] = X[i, 1]
    K, change = np.zeros((m, m)), np.zeros(m)
    for i in range(m):
        add_gaussian(K[i], 1.0, xs, ys, xs[i], ys[i], gamma, 1.0)
        if interrupted(clock, 2 * EXP_WORK * m):
            return centres, change
    smo(K, gradient, pulls, low, high, SMO_TOLERANCE, m, clock)
    newton(K, gradient, pulls, low, high, tolerance, clock)
    for place, i in enumerate(working):
        change[place], beta[i] = pulls[place] - beta[i], pulls[place]
    return centres, change


@helper
def _feasible(start: Floats, low: Floats, high: Floats, gradient: Floats) -> Floats:
    """The start, put in its box. Any surplus is taken from the pulls that are least needed."""
    n = len(start)
    beta, keys, rows = np.empty(n), np.empty(n), np.empty(n, np.intp)
    for i in range(n):
        beta[i] = min(max(start[i], low[i]), high[i])
    surplus = _net(beta)
    sign, size = np.sign(surplus), 0
    if abs(surplus) <= EPSILON * total(beta) / 4:
        return beta
    for i in range(n):
        if sign * beta[i] > 0:
            keys[size], rows[size] = sign * gradient[i], i
            if low[i] < beta[i] < high[i]:
                keys[size] = -np.inf
            size += 1
    heapify(keys, rows, size)
    while size > 0 and surplus != 0:
        i = pop(keys, rows, size)[1]
        cut = sign * min(abs(beta[i]), abs(surplus))
        beta[i], surplus, size = beta[i] - cut, surplus - cut, size - 1
    return beta


@helper
def _net(beta: Floats) -> float:
    """Σβ, with what each addition loses to rounding put back."""
    net, lost = 0.0, 0.0
    for pull in beta:
        if pull != 0:
            both = net + pull
            part = both - net
            lost += (net - (both - part)) + (pull - part)
            net = both
    return net + lost


@helper
def _follow(
    sums: Floats,
    places: Places,
    X: Floats,
    beta: Floats,
    old_X: Floats,
    old_beta: Floats,
    clock: Clock,
) -> bool:
    """Correct the sums for the points that moved and the pulls that changed, if they are few."""
    n = len(beta)
    centres, change, moved = np.empty((n + 1, 2)), np.empty(n + 1), np.empty(n, np.intp)
    pulls, changes, count = 0, 0, 0
    for i in range(n):
        pulls += beta[i] != 0
    for i in range(n):
        stayed = X[i, 0] == old_X[i, 0] and X[i, 1] == old_X[i, 1]
        if stayed and beta[i] == old_beta[i]:
            continue
        moved[count] = i
        count += not stayed
        kept = old_beta[i] if stayed else 0.0
        if beta[i] != kept:
            centres[changes, 0], centres[changes, 1] = X[i, 0], X[i, 1]
            change[changes], changes = beta[i] - kept, changes + 1
        if old_beta[i] != kept:
            centres[changes, 0], centres[changes, 1] = old_X[i, 0], old_X[i, 1]
            change[changes], changes = -old_beta[i], changes + 1
        if changes >= pulls or count > n // 4:
            return False
    push(sums, places, centres, change[:changes], clock)
    points, fresh = np.empty((count, 2)), np.zeros(count)
    for place in range(count):
        points[place, 0], points[place, 1] = X[moved[place], 0], X[moved[place], 1]
    push(fresh, arrange(points, places.gamma), X, beta, clock)
    for place in range(count):
        sums[moved[place]] = fresh[place]
    return True


@helper
def _take(values: Floats, rows: Indices) -> Floats:
    taken = np.empty(len(rows))
    for place in range(len(rows)):
        taken[place] = values[rows[place]]
    return taken
