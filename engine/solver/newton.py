"""Newton steps on the edge points of the dual, which remove SMO's slow tail.

One edge point, the anchor, balances the others so that the pulls still sum to 0. The Hessian of
the others is held as its Cholesky factor R, which is updated as points join and leave.
"""

import math

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.marks import helper
from engine.solver.primitives import Clock, add_scaled, dot, interrupted
from engine.solver.smo import extremes

RIDGE = 1e-14
"""Keeps R invertible. It only shortens steps: the gradient, and so the answer, is untouched."""


@helper
def newton(
    K: Floats,
    gradient: Floats,
    beta: Floats,
    low: Floats,
    high: Floats,
    tolerance: float,
    clock: Clock,
) -> None:
    """Take β and its gradient to the optimum, in place."""
    m = len(beta)
    R, edge = np.empty((m, m)), np.empty(m, np.intp)
    slope, step, moved = np.empty(m), np.empty(m), np.zeros(m)
    member = np.zeros(m, np.bool_)
    anchor, k = -1, 0
    for _ in range(10 * m):
        rising, falling = extremes(gradient, beta, low, high)
        if min(rising, falling) < 0 or not gradient[rising] - gradient[falling] > tolerance:
            return
        if anchor < 0:
            anchor, k = _most_inside(beta, low, high, rising), 0
            for i in range(m):
                member[i] = i == anchor or low[i] < beta[i] < high[i]
                if member[i] and i != anchor:
                    k = _join(K, R, edge, k, anchor, i, step)
                    if interrupted(clock, k * k):
                        return
        else:
            bias = gradient[anchor]
            worst = rising if gradient[rising] - bias > bias - gradient[falling] else falling
            if not member[worst]:
                member[worst] = True
                k = _join(K, R, edge, k, anchor, worst, step)
        for place in range(k):
            slope[place] = gradient[edge[place]] - gradient[anchor]
        while k > 0 and anchor >= 0 and not interrupted(clock, 4 * k * k):
            blocked = _advance(R, edge, k, anchor, slope, step, beta, low, high, moved)
            if blocked < 0:
                break
            if blocked == k:
                anchor = -1
            else:
                member[edge[blocked]] = False
                k = _leave(R, edge, slope, k, blocked)
        for i in range(m):
            if moved[i] != 0:
                add_scaled(gradient, -moved[i], K[i])
                moved[i] = 0.0
        if interrupted(clock, (k + 8) * m):
            return


@helper
def _most_inside(beta: Floats, low: Floats, high: Floats, otherwise: int) -> int:
    best, most_room = otherwise, 0.0
    for i in range(len(beta)):
        room = min(beta[i] - low[i], high[i] - beta[i])
        if room > most_room:
            best, most_room = i, room
    return best


@helper
def _advance(
    R: Floats,
    edge: Indices,
    k: int,
    anchor: int,
    slope: Floats,
    step: Floats,
    beta: Floats,
    low: Floats,
    high: Floats,
    moved: Floats,
) -> int:
    """One Newton step, clipped to the box. The place that blocked it (k: the anchor), or −1."""
    for place in range(k):
        step[place] = slope[place]
    _solve_lower(R, step, k)
    edge[k], step[k] = anchor, 0.0
    for place in range(k - 1, -1, -1):
        rest = dot(R[place, place + 1 : k], step[place + 1 : k])
        step[place] = (step[place] - rest) / R[place, place]
        step[k] -= step[place]
    length, blocked = 1.0, -1
    for place in range(k + 1):
        i = edge[place]
        room = high[i] - beta[i] if step[place] > 0 else beta[i] - low[i]
        if room < length * abs(step[place]):
            length, blocked = room / abs(step[place]), place
    for place in range(k + 1):
        i = edge[place]
        new = min(max(beta[i] + length * step[place], low[i]), high[i])
        if place == blocked:
            new = high[i] if step[place] > 0 else low[i]
        moved[i] += new - beta[i]
        beta[i] = new
        slope[place] *= 1 - length
    return blocked


@helper
def _solve_lower(R: Floats, x: Floats, k: int) -> None:
    for place in range(k):
        x[place] /= R[place, place]
        add_scaled(x[place + 1 : k], -x[place], R[place, place + 1 : k])


@helper
def _join(K: Floats, R: Floats, edge: Indices, k: int, anchor: int, i: int, column: Floats) -> int:
    shared = K[anchor, anchor] - K[anchor, i]
    for place in range(k):
        column[place] = K[i, edge[place]] - K[anchor, edge[place]] + shared
    _solve_lower(R, column, k)
    for place in range(k):
        R[place, k] = column[place]
    curvature = K[i, i] - K[anchor, i] + shared
    R[k, k] = math.sqrt(abs(curvature - dot(column[:k], column[:k])) + RIDGE * curvature + 1e-100)
    edge[k] = i
    return k + 1


@helper
def _leave(R: Floats, edge: Indices, slope: Floats, k: int, gone: int) -> int:
    """Delete a column of R, and make it triangular again with Givens rotations."""
    for row in range(k):
        entries = R[row, max(gone, row - 1) : k]
        for j in range(len(entries) - 1):
            entries[j] = entries[j + 1]
    for row in range(gone, k - 1):
        edge[row], slope[row] = edge[row + 1], slope[row + 1]
        upper, lower = R[row, row : k - 1], R[row + 1, row : k - 1]
        length = math.sqrt(upper[0] ** 2 + lower[0] ** 2)
        cos, sin = upper[0] / length, lower[0] / length
        for j in range(len(upper)):
            upper[j], lower[j] = cos * upper[j] + sin * lower[j], cos * lower[j] - sin * upper[j]
    return k - 1
