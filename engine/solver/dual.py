"""The rbf kernel's hinge problem, solved in the dual: resumed, optimised, refined and certified.

Only β and the kernel sums Σⱼ βⱼ(Kᵢⱼ − 1) are kept for every point, so memory stays linear.
"""

from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.certificate import certify, larger_class
from engine.solver.cholesky import Factor
from engine.solver.columns import Columns, follow_moves
from engine.solver.marks import entry, helper
from engine.solver.precise import exact_sum
from engine.solver.primitives import EPSILON, Clock, add_scaled, dot, each, total
from engine.solver.refine import MAX_REFINEMENTS, REFINED, Known, move_origin, needs_refining
from engine.solver.resume import feasible, follow, moved_rows, net_pull, resample
from engine.solver.smo import Pulls, box
from engine.solver.sums import arrange
from engine.solver.sweeps import Dual, find_gradient, optimise, survey
from engine.solver.ties import share_among_twins


class Found(NamedTuple):
    alpha: Floats
    margins: Floats
    beta: Floats
    remainder: Floats
    """What refined pulls have beyond the digits of β. Otherwise it is empty."""
    b: float
    sums: Floats
    rounding: float
    drift: float
    gap: float
    violation: float
    exhausted: bool
    factor: Factor | None
    columns: Columns | None
    """None where the start's own were changed in place: handing arrays back takes time."""


@entry(
    "matrix vector mask number number number "
    "matrix vector vector number vector number factor columns"
)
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
    old_remainder: Floats,
    old_rounding: float,
    factor: Factor,
    columns: Columns,
    clock: Clock,
) -> tuple[Any, ...]:
    """The fields of `Found`.

    The start is any β, with its sums when the points stood at `old_X`. `drift` is the rounding
    that those sums have gathered; if it is infinite they serve only as a hint. A refined start
    also has its remainder and rounding. A violation of `slack` is good enough.
    """
    n, places, base = len(y), arrange(X, gamma), larger_class(y, dropped)
    lent_factor, lent_columns = factor, columns
    unit, moved = EPSILON * places.reach, moved_rows(X, old_X)
    low, high = box(y, dropped, C)
    beta, goals, sums = np.empty(n), np.empty(n), old_sums.copy()
    dual = Dual(X, places, Pulls(beta, np.empty(n), low, high), goals, sums)
    for i in each(n):
        goals[i] = y[i] - base
    drift = drift + unit * total(old_beta) if len(moved) <= n // 4 else np.inf
    if drift < np.inf:
        resample(sums, X, moved, old_X, old_beta, gamma, clock)
    columns = follow_moves(columns, X, moved, gamma)
    find_gradient(dual)
    feasible(old_beta, dual.pulls)
    # The points that will change their role are near the old edges, not the worst violators.
    resumed = factor.rows[-1] > 0 and drift < np.inf
    edge, working = survey(dual, resumed)
    if drift < np.inf and not follow(sums, places, X, moved, beta, old_X, old_beta, clock):
        drift = np.inf
    known = Known(old_X, old_beta, old_remainder, old_sums, old_rounding)
    origin, rounding, exhausted = np.empty(0), 0.0, False
    for refinement in range(MAX_REFINEMENTS + 1):
        enough = 4 * REFINED if refinement > 0 else slack
        drift, exhausted, factor, columns = optimise(
            dual, edge, working, drift, enough, resumed, factor, columns, clock
        )
        rounding = unit * total(beta)
        last = slack > 0 or exhausted or drift == np.inf or refinement == MAX_REFINEMENTS
        if last or not needs_refining(dual.pulls, rounding, refinement > 0):
            break
        known = move_origin(dual, origin, known, y, dropped, C, clock)
        origin, drift, resumed = known.beta, np.inf, True
        edge, working = survey(dual, resumed)
    rounding = max(rounding, drift / 8)
    if len(origin) > 0:
        rounding = max(rounding + known.error, REFINED)
    net, doubt, remainder = net_pull(beta), np.full(n, rounding), np.empty(len(origin))
    if len(origin) > 0:
        net += net_pull(origin)
        add_scaled(sums, 1.0, known.sums)
        for i in range(n):
            beta[i], remainder[i] = exact_sum(origin[i], beta[i])
            doubt[i] += EPSILON * abs(known.sums[i])
        drift = unit * total(beta)
    # What Σβ is out by may hold one pull off its bound, and that point would then set b.
    dust = min(4 * min(EPSILON * total(beta), rounding / places.reach) + abs(net), 1e-9 * C)
    alpha = _alphas(beta, C, dust)
    margins, b, gap, violation = certify(y, dropped, C, alpha, sums, doubt, abs(dot(beta, sums)))
    violation = max(violation, abs(net) / total(beta), abs(net) * places.reach - 4 * rounding)
    share_among_twins(X, dropped, C, margins, alpha)
    fit = _alphas(alpha, C, dust), margins, beta, remainder, b, sums, rounding, drift
    new_factor = None if factor.rows is lent_factor.rows else factor
    new_columns = None if columns.owners is lent_columns.owners else columns
    return (*fit, gap, violation, exhausted, new_factor, new_columns)


@helper
def _alphas(beta: Floats, C: float, dust: float) -> Floats:
    alpha = np.empty(len(beta))
    for i in range(len(beta)):
        size = abs(beta[i])
        alpha[i] = 0.0 if size <= dust else C if size >= C - dust else size
    return alpha
