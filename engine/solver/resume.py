"""Takes up an earlier β in a scene that has changed since."""

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.heap import heapify, pop
from engine.solver.marks import helper
from engine.solver.precise import exact_sum
from engine.solver.primitives import EPSILON, Clock, take_points, total
from engine.solver.smo import Pulls
from engine.solver.sums import Places, arrange, push


@helper
def feasible(start: Floats, pulls: Pulls) -> None:
    """Make β the start, put in its box. Any surplus comes from the pulls that are least needed."""
    beta, gradient, low, high = pulls
    n = len(start)
    keys, rows = np.empty(n), np.empty(n, np.intp)
    for i in range(n):
        beta[i] = min(max(start[i], low[i]), high[i])
    surplus = net_pull(beta)
    sign, size = np.sign(surplus), 0
    if abs(surplus) <= EPSILON * total(beta) / 4:
        return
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


@helper
def net_pull(beta: Floats) -> float:
    """Σβ, with what each addition loses to rounding put back."""
    net, lost = 0.0, 0.0
    for pull in beta:
        if pull != 0:
            net, rest = exact_sum(net, pull)
            lost += rest
    return net + lost


@helper
def moved_rows(X: Floats, old_X: Floats) -> Indices:
    rows, count = np.empty(len(X), np.intp), 0
    for i in range(len(X)):
        if not (X[i, 0] == old_X[i, 0] and X[i, 1] == old_X[i, 1]):
            rows[count] = i
            count += 1
    return rows[:count]


@helper
def resample(
    sums: Floats, X: Floats, moved: Indices, old_X: Floats, beta: Floats, gamma: float, clock: Clock
) -> None:
    """The sums of the old pulls, at the new places of the points that moved."""
    fresh = np.zeros(len(moved))
    if len(moved) > 0:
        push(fresh, arrange(take_points(X, moved), gamma), old_X, beta, clock)
    for place, i in enumerate(moved):
        sums[i] = fresh[place]


@helper
def follow(
    sums: Floats,
    places: Places,
    X: Floats,
    moved: Indices,
    beta: Floats,
    old_X: Floats,
    old_beta: Floats,
    clock: Clock,
) -> bool:
    """Correct the sums for the pulls that moved or changed, if they are few."""
    pulls, changes = 0, 0
    for i in range(len(beta)):
        pulls += beta[i] != 0
        changes += beta[i] != old_beta[i]
    for i in moved:
        changes += 2 * (old_beta[i] != 0)
    if changes > pulls:
        return False
    centres, change, count = np.empty((changes, 2)), np.empty(changes), 0
    for i in moved:
        if old_beta[i] != 0:
            for points, sign in ((old_X, -1.0), (X, 1.0)):
                centres[count, 0], centres[count, 1] = points[i, 0], points[i, 1]
                change[count], count = sign * old_beta[i], count + 1
    for i in range(len(beta) if count < changes else 0):
        if beta[i] != old_beta[i]:
            centres[count, 0], centres[count, 1] = X[i, 0], X[i, 1]
            change[count], count = beta[i] - old_beta[i], count + 1
    push(sums, places, centres, change, clock)
    return True
