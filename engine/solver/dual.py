"""The rbf kernel's hinge problem, solved in the dual, one working set at a time.

Only β and the kernel sums Σⱼ βⱼ(Kᵢⱼ − 1) are kept for every point, so memory stays linear.
"""

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.solver.certificate import TOLERANCE, certify, larger_class
from engine.solver.heap import heapify, pop
from engine.solver.marks import entry, helper
from engine.solver.newton import newton
from engine.solver.primitives import EPSILON, WORK, Clock, add_gaussian, dot, interrupted
from engine.solver.smo import box, extremes, smo
from engine.solver.ties import share_among_twins

MAX_EDGE = 3000
"""With more points than this, the edge is crowded: SMO alone works on the worst violators."""
CROWDED_PAIRS = 256
CROWDED_TOLERANCE = 2e-8
MAX_SWEEPS = 20_000
MAX_WORK = 400_000_000_000
SMO_TOLERANCE = 0.2
"""In margin units. From here on, Newton steps are quicker."""
EXP_WORK = 8


@entry("matrix matrix vector number")
def kernel_sums(X: Floats, centres: Floats, beta: Floats, gamma: float, clock: Clock) -> Floats:
    """Σⱼ βⱼ(K − 1) at each row of X."""
    xs, ys = _columns(X)
    sums = np.zeros(len(X))
    _push(sums, xs, ys, centres, beta, gamma, clock)
    return sums


@entry("matrix vector mask number number matrix vector vector number")
def solve_dual(
    X: Floats,
    y: Floats,
    dropped: Mask,
    C: float,
    gamma: float,
    old_X: Floats,
    old_beta: Floats,
    old_sums: Floats,
    drift: float,
    clock: Clock,
) -> tuple[Floats, Floats, Floats, float, float, float, float, float, bool]:
    """α, margins, sums, b, their rounding and drift, gap, violation, and whether work ran out.

    The start is any β, with its sums when the points stood at `old_X`. `drift` is the rounding
    that those sums have gathered; if it is infinite they serve only as a hint.
    """
    n = len(y)
    xs, ys = _columns(X)
    low, high = box(y, dropped, C)
    base = larger_class(y, dropped)
    reach = min(1.0, gamma * (_range(xs) ** 2 + _range(ys) ** 2))
    gradient, sums = np.empty(n), old_sums.copy()
    for i in range(n):
        gradient[i] = (y[i] - base) - sums[i]
    beta = _feasible(old_beta, low, high, gradient)
    # The points that will change their role are near the old edges, not the worst violators.
    working, crowded = _working_set(gradient, beta, low, high)
    drift += EPSILON * reach * _total(old_beta)
    if drift < np.inf and not _follow(sums, xs, ys, X, beta, old_X, old_beta, gamma, clock):
        drift = np.inf
    rounding, exhausted = 0.0, True
    for sweep in range(min(MAX_SWEEPS, 100 + 4 * n)):
        rounding = EPSILON * reach * _total(beta)
        if not drift <= min(256 * rounding, max(4 * rounding, TOLERANCE / 100)):
            sums, drift = np.zeros(n), rounding
            _push(sums, xs, ys, X, beta, gamma, clock)
        for i in range(n):
            gradient[i] = (y[i] - base) - sums[i]
        i, j = extremes(gradient, beta, low, high)
        tolerance = CROWDED_TOLERANCE if crowded else 4 * (rounding + EPSILON * abs(gradient[i]))
        if min(i, j) < 0 or not gradient[i] - gradient[j] > tolerance or rounding > TOLERANCE:
            exhausted = False
            break
        if interrupted(clock, 50 * n) or clock[WORK] > MAX_WORK:
            break
        if sweep > 0:
            working, crowded = _working_set(gradient, beta, low, high)
        goal = (gradient[i] - gradient[j]) / 10 if crowded else tolerance / 2
        change = _improve(working, crowded, xs, ys, gamma, gradient, beta, low, high, goal, clock)
        _push(sums, xs, ys, X, change, gamma, clock)
        drift += EPSILON * reach * _total(change)
    alpha, total = np.empty(n), _total(beta)
    for i in range(n):
        size, dust = abs(beta[i]), min(4 * EPSILON * total, 1e-9 * C)
        alpha[i] = 0.0 if size <= dust else C if size >= C - dust else size
    doubt = np.full(n, max(rounding, drift / 8))
    margins, b, gap, violation = certify(y, dropped, C, alpha, sums, doubt, abs(dot(beta, sums)))
    share_among_twins(X, dropped, C, margins, alpha)
    return alpha, margins, sums, b, doubt[0], drift, gap, violation, exhausted


@helper
def _improve(
    working: Indices,
    crowded: bool,
    xs: Floats,
    ys: Floats,
    gamma: float,
    gradient: Floats,
    beta: Floats,
    low: Floats,
    high: Floats,
    tolerance: float,
    clock: Clock,
) -> Floats:
    """Optimise β over the working set, with the other pulls held still. Returns the change."""
    m = len(working)
    xs, ys, gradient = _take(xs, working), _take(ys, working), _take(gradient, working)
    pulls, low, high = _take(beta, working), _take(low, working), _take(high, working)
    K, change = np.zeros((m, m)), np.zeros(len(beta))
    for i in range(m):
        add_gaussian(K[i], 1.0, xs, ys, xs[i], ys[i], gamma)
        if interrupted(clock, 2 * EXP_WORK * m):
            return change
    handover, steps = (tolerance, 10 * m) if crowded else (SMO_TOLERANCE, m)
    smo(K, gradient, pulls, low, high, handover, steps, clock)
    if not crowded:
        newton(K, gradient, pulls, low, high, tolerance, clock)
    for place in range(m):
        i = working[place]
        change[i], beta[i] = pulls[place] - beta[i], pulls[place]
    return change


@helper
def _working_set(gradient: Floats, beta: Floats, low: Floats, high: Floats) -> tuple[Indices, bool]:
    """The edge and the pulls that most want to rise or fall, and whether the edge is crowded."""
    n = len(beta)
    chosen, keys, rows = np.empty(n, np.intp), np.empty(n), np.empty(n, np.intp)
    count = 0
    for i in range(n):
        if low[i] < beta[i] < high[i]:
            chosen[count] = i
            count += 1
    crowded = count > MAX_EDGE
    wanted = CROWDED_PAIRS if crowded else 6 + int(np.sqrt(n) / 2) + count // 4
    count = 0 if crowded else count
    unchosen = np.ones(n, np.bool_)
    for i in chosen[:count]:
        unchosen[i] = False
    for direction in (1.0, -1.0):
        size = 0
        for i in range(n):
            keys[size], rows[size] = -direction * gradient[i], i
            size += unchosen[i] & (beta[i] != (high[i] if direction > 0 else low[i]))
        heapify(keys, rows, size)
        for taken in range(min(wanted, size)):
            i = pop(keys, rows, size - taken)[1]
            chosen[count], unchosen[i] = i, False
            count += 1
    return chosen[:count], crowded


@helper
def _feasible(start: Floats, low: Floats, high: Floats, gradient: Floats) -> Floats:
    """The start, put in its box. Any surplus is taken from the pulls that are least needed."""
    n = len(start)
    beta, keys, rows = np.empty(n), np.empty(n), np.empty(n, np.intp)
    surplus, lost = 0.0, 0.0
    for i in range(n):
        beta[i] = min(max(start[i], low[i]), high[i])
        total = surplus + beta[i]
        part = total - surplus
        lost += (surplus - (total - part)) + (beta[i] - part)
        surplus = total
    surplus += lost
    sign, size = np.sign(surplus), 0
    if abs(surplus) <= EPSILON * _total(beta) / 4:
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
def _follow(
    sums: Floats,
    xs: Floats,
    ys: Floats,
    X: Floats,
    beta: Floats,
    old_X: Floats,
    old_beta: Floats,
    gamma: float,
    clock: Clock,
) -> bool:
    """Correct the sums for the points that moved and the pulls that changed, if they are few."""
    n = len(beta)
    added, removed, moved = np.zeros(n), np.zeros(n), np.empty(n, np.intp)
    count, saving = 0, 0
    for i in range(n):
        if X[i, 0] == old_X[i, 0] and X[i, 1] == old_X[i, 1]:
            added[i] = beta[i] - old_beta[i]
        else:
            added[i], removed[i], moved[count] = beta[i], -old_beta[i], i
            count += 1
        saving += int(beta[i] != 0) - int(added[i] != 0) - int(removed[i] != 0)
    if saving <= 0 or count > n // 4:
        return False
    _push(sums, xs, ys, X, added, gamma, clock)
    _push(sums, xs, ys, old_X, removed, gamma, clock)
    for i in moved[:count]:
        row = np.zeros(n)
        add_gaussian(row, 1.0, xs, ys, xs[i], ys[i], gamma)
        sums[i] = dot(row, beta)
        if interrupted(clock, EXP_WORK * n):
            break
    return True


@helper
def _push(
    sums: Floats, xs: Floats, ys: Floats, centres: Floats, beta: Floats, gamma: float, clock: Clock
) -> None:
    for j in range(len(beta)):
        if beta[j] != 0:
            if interrupted(clock, EXP_WORK * len(sums)):
                return
            add_gaussian(sums, beta[j], xs, ys, centres[j, 0], centres[j, 1], gamma)


@helper
def _columns(X: Floats) -> tuple[Floats, Floats]:
    xs, ys = np.empty(len(X)), np.empty(len(X))
    for i in range(len(X)):
        xs[i], ys[i] = X[i, 0], X[i, 1]
    return xs, ys


@helper
def _take(values: Floats, rows: Indices) -> Floats:
    taken = np.empty(len(rows))
    for place in range(len(rows)):
        taken[place] = values[rows[place]]
    return taken


@helper
def _total(beta: Floats) -> float:
    total = 0.0
    for pull in beta:
        total += abs(pull)
    return total


@helper
def _range(values: Floats) -> float:
    least = most = values[0]
    for value in values:
        least, most = min(least, value), max(most, value)
    return most - least
