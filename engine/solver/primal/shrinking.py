"""Shrinking: solve on a working set of points near the edges, while the others keep their roles.

The set grows until the answer confirms all those roles. The certificate covers every point.
A point's `target` is the value of f on its edge, and its `residual` is f less that target.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.solver.certificate import Certificate, certify, heavier_class
from engine.solver.jit import WORK, Clock, compiled, interrupted, jitable
from engine.solver.jit.vectors import add_scaled, dot, dot_and_size, dot_columns, l1_norm, top_k
from engine.solver.primal.active_set import active_set, unperturbed
from engine.solver.primal.free_set import Outside, WorkingSet

LARGEST_PRODUCT = 1e280
"""C·n·‖φ‖² is held below this. A hard margin is solved at that C: see `free_set`."""
PERTURBATION = 1e-10
CLEARANCE = 1e-7
"""A point outside the working set must stay this far from its edge: more than any perturbation."""
RELATIVE_RESIDUAL_SCALE = 1e5
"""Scales a relative residual of 1e-11 to the certificate's tolerance."""


class PrimalProblem(NamedTuple):
    F: Matrix
    """(d, n): the features."""
    X: Matrix
    y: Floats
    weights: Floats
    C: float


class Start(NamedTuple):
    w: Floats
    b: float
    working_size: int
    """How many points to work on first: the nearer the start, the fewer."""


class PrimalResult(NamedTuple):
    alpha: Floats
    w: Floats
    certificate: Certificate
    C: float
    """The C that was used."""
    max_squared_norm: float
    variation: float
    """How far f varies over the scene."""
    out_of_work: bool


@compiled
def solve_primal(
    clock: Clock, problem: PrimalProblem, start: Start, variation: float, max_work: int
) -> PrimalResult:
    """The optimum from any start. `variation` is how far f is expected to vary, or 1.

    While searching, each point's edge is moved by its own tiny amount. That breaks every tie, as
    on a grid or at w = 0, and in the same way from every start.
    """
    F, X, y, weights, C = problem
    d, n = F.shape
    squared_norms, max_squared_norm = _squared_norms(F)
    total_weight = l1_norm(weights)
    C = min(C, LARGEST_PRODUCT / max(1.0, total_weight) / max(1.0, max_squared_norm))
    failed = Certificate(squared_norms, 0.0, np.inf, np.inf, 0.0)
    if C == 0:
        return PrimalResult(squared_norms, squared_norms, failed, C, max_squared_norm, 0.0, False)
    base, signed = heavier_class(y, weights), y * weights
    perturbation = PERTURBATION * min(variation, C * total_weight / n * max_squared_norm)
    start_w, start_b = start.w.copy(), start.b - base
    sums, errors = dot_columns(F, start_w)
    before = sums + (start_b - (y - base))
    priority = _first_priority(weights, before, errors)
    size = start.working_size if l1_norm(before) < np.inf else n
    while True:
        # Solve on the working set. Every other point keeps the role that it has at the start.
        size = size if 2 * size < n else n
        rows = top_k(priority, size) if size < n else np.arange(n)
        bounded = signed * (y * before < 0)
        targets, perturbed = np.empty(len(rows)), np.empty(len(rows))
        for place, i in enumerate(rows):
            bounded[i], priority[i], targets[place] = 0.0, np.inf, y[i] - base
            perturbed[place] = targets[place] + y[i] * perturbation * _hash(X[i, 0], X[i, 1])
        working = _working_set(F, rows, signed, squared_norms, bounded, C)
        free, inside = active_set(clock, working, perturbed, start_w.copy(), start_b, max_work)
        if interrupted(clock, 8 * d * n) or (len(free.rows) == 0 and size == n):
            return PrimalResult(
                squared_norms, squared_norms, failed, C, max_squared_norm, 0.0, False
            )
        if len(free.rows) == 0:
            size *= 4
            continue
        w, alphas = unperturbed(working, free, inside, targets, perturbed)
        sums, errors = dot_columns(F, w)
        if size == n or clock[WORK] > max_work:
            break

        # If some of those others have crossed their edge, try again with a larger set.
        b = targets[free.rows[0]] - sums[rows[free.rows[0]]]
        after = sums + (b - (y - base))
        crossed = _count_crossed(y, bounded, after, priority)
        if crossed == 0:
            break
        priority = _prefer_early_crossers(priority, before, after)
        start_b += (b - start_b) * _move_downhill(start_w, before, w, after, signed, C)
        size += min(max(2 * crossed, size // 2), 2 * size)
    alpha = C * np.abs(bounded)
    for place, i in enumerate(rows):
        alpha[i] = alphas[place]
    infeasibility = _infeasibility(F, alpha, y, w, np.sqrt(max_squared_norm))
    certificate = certify(y, C * weights, alpha, sums, errors, dot(w, w), base, infeasibility)
    return PrimalResult(
        alpha, w, certificate, C, max_squared_norm, l1_norm(sums) / n, clock[WORK] > max_work
    )


@jitable
def _squared_norms(F: Matrix) -> tuple[Floats, float]:
    """‖φ‖² of each point, and the largest, which is infinite if any has overflowed."""
    squared_norms, max_squared_norm = F[0] * F[0], 0.0
    for j in range(1, len(F)):
        add_scaled(squared_norms, 1.0, F[j] * F[j])
    for length in squared_norms:
        if not length <= max_squared_norm:
            max_squared_norm = length if length < np.inf else np.inf
    return squared_norms, max_squared_norm


@jitable
def _hash(x: float, y: float) -> float:
    """A number in [0, 1) that looks random, and depends only on the place."""
    mixed = np.uint64(1)
    for coordinate in (x, y):
        mixed ^= np.float64(coordinate + 0.0).view(np.uint64)
        for _ in range(2):
            mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0x9E3779B97F4A7C15)
    return np.int64(mixed >> np.uint64(11)) / 2.0**53


@jitable
def _working_set(
    F: Matrix, rows: Indices, signed: Floats, squared_norms: Floats, bounded: Floats, C: float
) -> WorkingSet:
    """`bounded` is yᵢ·weightᵢ for the bounded support vectors outside it, and else 0."""
    d, n = F.shape
    features, total, sizes = np.empty((d, len(rows))), np.empty(d), np.empty(d)
    for j in range(d):
        total[j], sizes[j] = dot_and_size(F[j], bounded)
        for place, i in enumerate(rows):
            features[j, place] = F[j, i]
    balance, weight = dot_and_size(bounded, np.ones(n))
    return WorkingSet(
        features, signed[rows], squared_norms[rows], C, Outside(total, sizes, balance, weight)
    )


@jitable
def _first_priority(weights: Floats, residuals: Floats, sizes: Floats) -> Floats:
    """The larger, the sooner a point joins the working set. A dropped one never does.

    f moves most where the `sizes` of its terms are large.
    """
    priority = -np.abs(residuals) / (sizes + (l1_norm(sizes) / len(sizes) + 1e-200))
    return np.where(weights == 0, -np.inf, priority)


@jitable
def _count_crossed(y: Floats, bounded: Floats, residuals: Floats, priority: Floats) -> int:
    """How many points outside the working set are on the wrong side of their edge."""
    kept = (y - 2 * np.sign(bounded)) * residuals > CLEARANCE
    return int(np.count_nonzero((np.abs(priority) < np.inf) > kept))


@jitable
def _prefer_early_crossers(priority: Floats, before: Floats, after: Floats) -> Floats:
    """Put first the points that meet their edge soonest on the way from one fit to the other."""
    shares = np.abs(before) / (np.abs(after - before) + CLEARANCE)
    return np.where((np.abs(priority) < np.inf) & (shares < np.inf), -shares, priority)


@jitable
def _move_downhill(
    w: Floats, residuals: Floats, new_w: Floats, new_residuals: Floats, signed: Floats, C: float
) -> float:
    """Move w and its residuals towards the new ones while the objective falls. Returns how far."""
    best, lowest, step, change = 0.0, np.inf, new_w - w, new_residuals - residuals
    for share in (0.0, 1.0, 0.7, 0.4, 0.2, 0.1, 0.03):
        trial = w + share * step
        loss = l1_norm(np.minimum(signed * (residuals + share * change), 0.0))
        objective = dot(trial, trial) / 2 + C * loss
        if objective < lowest:
            best, lowest = share, objective
    if best > 0:
        add_scaled(w, best, step)
        add_scaled(residuals, best, change)
    return best


@jitable
def _infeasibility(F: Matrix, alpha: Floats, y: Floats, w: Floats, max_norm: float) -> float:
    """How far w = Σ βᵢφᵢ and Σ βᵢ = 0 are from holding.

    A residual r moves w by at most r, and f by at most r·`max_norm`. Where that is too much to tell
    anything, as at a huge C, it must be no more than the rounding of its terms.
    """
    beta = alpha * y
    net, size = dot_and_size(alpha, y)
    worst = abs(net) / size if size > 0 else np.inf
    sensitivity = max(max_norm, 1 / np.sqrt(dot(w, w)))
    for j in range(len(w)):
        combined, size = dot_and_size(F[j], beta)
        residual = abs(w[j] - combined)
        if residual != 0:
            worst = max(worst, residual * min(sensitivity, RELATIVE_RESIDUAL_SCALE / size))
    return worst
