"""Sweeps of the rbf dual: choose a working set, improve it, and push the change into the sums."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.block import Block, make_block
from engine.solver.certificate import TOLERANCE
from engine.solver.cholesky import Factor, no_factor
from engine.solver.columns import Columns, push_rows, room_for
from engine.solver.marks import helper
from engine.solver.newton import newton
from engine.solver.primitives import EPSILON, MAX_WORK, WORK, Clock, each, interrupted, take, total
from engine.solver.smo import Pulls, extremes, smo, take_surplus
from engine.solver.sums import Places, push
from engine.solver.working import edge_rows, patches, whole_edge

LARGEST_ROUNDING = 0.02
"""Sums that are rougher than this no longer show the way."""
WHOLE_UP_TO = 1000
"""Points. A cold solve of this many is one working set."""
CROWDED_EDGE, CROWDED_IN_A_DRAG = 300, 150
"""A change of role is dear on a larger edge, so patches find the roles first."""
PATCHED_TO, PATCHED_IN_A_DRAG = 100.0, 3000.0
"""Patches work until the violation is this, over the square of the edge's size."""
LARGEST_BAND = 12_000_000
"""Entries. An edge with a larger factor is worked on in patches to the end."""
LARGEST_PATCH = 1500
PATCH_PATIENCE = 200
"""Patches that have covered the edge this many times are too small for the scene, and double."""


class Dual(NamedTuple):
    """The whole scene. The gradient is the goals less the sums."""

    X: Floats
    places: Places
    pulls: Pulls
    goals: Floats
    sums: Floats


@helper
def survey(dual: Dual, resumed: bool) -> tuple[Indices, Indices]:
    """The edge and its working set. In a drag, few points change their role."""
    n, edge = len(dual.X), edge_rows(dual.pulls)
    if resumed:
        wanted = 6 + int(np.sqrt(n) / 5) + len(edge) // 25
    else:
        wanted = n if n <= WHOLE_UP_TO else 6 + int(0.7 * np.sqrt(n)) + len(edge) // 4
    return edge, whole_edge(edge, wanted, dual.pulls)


@helper
def find_gradient(dual: Dual) -> None:
    gradient, goals, sums = dual.pulls.gradient, dual.goals, dual.sums
    for i in each(len(goals)):
        gradient[i] = goals[i] - sums[i]


@helper
def optimise(
    dual: Dual,
    edge: Indices,
    working: Indices,
    drift: float,
    slack: float,
    resumed: bool,
    factor: Factor,
    columns: Columns,
    clock: Clock,
) -> tuple[float, bool, Factor, Columns]:
    """Take β and the sums to the optimum. The new drift, whether work ran out, and the spares.

    `edge` and `working` are for the first sweep. `resumed` says that the optimum is near.
    """
    X, places, pulls, _, sums = dual
    beta, gradient = pulls.beta, pulls.gradient
    n, unit = len(beta), EPSILON * places.reach
    patch, covered = min(int(5 * np.sqrt(n)) + 8, LARGEST_PATCH), 0.0
    finishing = too_large = False
    for sweep in range(100 + 4 * n):
        rounding = unit * total(beta)
        if rounding > LARGEST_ROUNDING:
            return np.inf, False, factor, columns
        if not drift <= min(256 * rounding, max(4 * rounding, TOLERANCE / 100)):
            for i in each(n):
                sums[i] = 0.0
            push(sums, places, X, beta, clock)
            drift = rounding
        find_gradient(dual)
        i, j = extremes(pulls, gradient[edge[0]] if len(edge) > 0 else 0.0)
        excess = gradient[i] - gradient[j]
        tolerance = max(4 * (rounding + EPSILON * abs(gradient[i])), slack)
        if min(i, j) < 0 or not excess > tolerance:
            return drift, False, factor, columns
        if interrupted(clock, 50 * n) or clock[WORK] > MAX_WORK:
            break
        if sweep > 0:
            edge = edge_rows(pulls)
        crowded = len(edge) > (CROWDED_IN_A_DRAG if resumed else CROWDED_EDGE)
        crowded = crowded and (resumed or n > WHOLE_UP_TO)
        unsettled = excess * len(edge) ** 2 > (PATCHED_IN_A_DRAG if resumed else PATCHED_TO)
        if too_large or (crowded and unsettled and not finishing):
            block = make_block(patches(X, i, j, patch, edge, pulls), X, places)
            part, tolerance = _part(pulls, block), max(tolerance, excess / 200)
            if not smo(block, part, 2 * tolerance, len(part.beta) // 3, clock):
                newton(block, no_factor(), part, tolerance / 4, clock)
            covered += patch / (len(edge) + 1)
            if covered > PATCH_PATIENCE:
                patch, covered = min(2 * patch, LARGEST_PATCH), 0.0
        else:
            if sweep > 0:
                working = survey(dual, resumed and sweep < 4)[1]
            block = make_block(working, X, places)
            too_large = block.size * (len(edge) / len(working)) ** 2 > 2 * LARGEST_BAND
            if too_large:
                continue
            part = _part(pulls, block)
            finishing = resumed or crowded or (finishing and excess < 0.1)
            if not finishing:
                finishing = _approach(block, part, len(edge), n, excess, slack, clock)
            if finishing:
                factor = newton(block, factor, part, tolerance / 4, clock)
        change = _accept(part, block.rows, beta)
        if total(change) == 0 and sweep > 0:
            return drift, False, factor, columns
        if resumed or (slack == 0 and sweep > 1 and len(change) < n):
            columns = room_for(columns, len(edge), places)
        push_rows(sums, places, columns, X, block.rows, change, pulls, clock)
        drift += unit * total(change)
    return drift, True, factor, columns


@helper
def _part(pulls: Pulls, block: Block) -> Pulls:
    beta, gradient, low, high = pulls
    rows = block.rows
    return Pulls(take(beta, rows), take(gradient, rows), take(low, rows), take(high, rows))


@helper
def _accept(part: Pulls, rows: Indices, beta: Floats) -> Floats:
    """Copy the working set's pulls into β. How much each changed."""
    change, surplus = np.empty(len(rows)), 0.0
    for place, i in enumerate(rows):
        surplus += part.beta[place] - beta[i]
    take_surplus(part, surplus)
    for place, i in enumerate(rows):
        change[place], beta[i] = part.beta[place] - beta[i], part.beta[place]
    return change


@helper
def _approach(
    block: Block, part: Pulls, edge: int, n: int, excess: float, slack: float, clock: Clock
) -> bool:
    """Run SMO, and say whether Newton steps are now the quicker way. A larger edge needs more."""
    m = len(block.rows)
    near = max(slack / 2, 0.2 * min(1.0, (30 / (edge + 1)) ** 1.5))
    tolerance = near if m == n else max(near, excess / 5)
    if not smo(block, part, tolerance, 3 * m // 2, clock):
        return True
    return near > slack / 2 and (m == n or excess < 8 * near)
