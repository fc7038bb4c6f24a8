"""The primal finish: search a band of points, widen it until no other changes role, and certify."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.band import (
    choose_band,
    count_crossed,
    first_nearness,
    move_downhill,
    rank_by_crossing,
)
from engine.solver.certificate import certify, larger_class
from engine.solver.descent import evaluate
from engine.solver.marks import entry, helper
from engine.solver.primitives import (
    WORK,
    Clock,
    dot,
    each,
    interrupted,
    sized_dot,
    take,
    total,
)
from engine.solver.search import search, settle
from engine.solver.ties import scatter, share_among_twins

LARGEST_PRODUCT = 1e280
"""C·n·‖φ‖² is held below this. A hard margin is solved at that C: see `edge`."""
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


@entry("matrix matrix vector mask number vector number number number number number number")
def solve_primal(
    F: Floats,
    X: Floats,
    y: Floats,
    dropped: Mask,
    C: float,
    start: Floats,
    start_b: float,
    band: float,
    relief: float,
    nudge: float,
    blur: float,
    max_work: float,
    clock: Clock,
) -> tuple[Floats, Floats, Floats, float, float, float, float, float, bool, float]:
    """The fields of a `Finish`, from any starting w and b, with `band` points at first.

    While searching, each point's edge is moved by its own tiny amount, up to `nudge` of the
    relief: how far f is expected to vary, or 1. That breaks every tie, as on a grid or at w = 0,
    and in the same way from every start. Anything below `blur` of its natural size counts as 0.
    """
    d, n = F.shape
    lengths, longest = np.zeros(n), 0.0
    for j in range(d):
        interrupted(clock, 4 * n)
        for i in each(n):
            lengths[i] += F[j, i] * F[j, i]
    for i in range(n):
        longest = max(longest, lengths[i] if lengths[i] < np.inf else np.inf)
    C = min(C, LARGEST_PRODUCT / n / max(1.0, longest))
    if C == 0 or interrupted(clock, 0):
        return lengths, lengths, start.copy(), 0.0, np.inf, np.inf, C, 0.0, False, longest
    base = larger_class(y, dropped)
    nudge *= min(relief, C * longest)
    labels = np.empty(n)
    for i in range(n):
        labels[i] = 0.0 if dropped[i] else y[i]
    sums, rounding = evaluate(F, start)
    start, b = start.copy(), start_b - base
    before = _misses(sums, b, y, base)
    nearness = first_nearness(labels, before, rounding)
    size = n if blur > 0 or not total(before) < np.inf else int(min(band, n))
    while True:
        size = size if 2 * size < n else n
        rows, features, outside, limit = choose_band(F, labels, before, nearness, size, clock)
        goals, nudged = np.empty(len(rows)), np.empty(len(rows))
        for place, i in enumerate(rows):
            goals[place] = y[i] - base
            nudged[place] = goals[place] + y[i] * nudge * scatter(X, i)
        inside = take(labels, rows)
        edge, held = search(
            features,
            outside,
            take(lengths, rows),
            inside,
            nudged,
            C,
            start.copy(),
            b,
            blur,
            max_work,
            clock,
        )
        if interrupted(clock, 4 * d * n) or (len(edge.rows) == 0 and size == n):
            return lengths, lengths, start.copy(), 0.0, np.inf, np.inf, C, 0.0, False, longest
        if len(edge.rows) == 0:
            size *= 4
            continue
        w, alphas = settle(features, outside, edge, held, inside, goals, nudged, C, blur)
        sums, rounding = evaluate(F, w)
        if size == n or clock[WORK] > max_work:
            break
        new_b = goals[edge.rows[0]] - sums[rows[edge.rows[0]]]
        after = _misses(sums, new_b, y, base)
        crossed = count_crossed(labels, limit, after, nearness)
        if crossed == 0:
            break
        rank_by_crossing(nearness, before, after)
        b += (new_b - b) * move_downhill(start, before, w, after, labels, C)
        size += min(max(2 * crossed, size // 2), 2 * size)
    alpha = np.empty(n)
    for i in each(n):
        alpha[i] = C * abs(limit[i])
    for place, i in enumerate(rows):
        alpha[i] = alphas[place]
    margins, b, gap, violation = certify(y, dropped, C, alpha, sums, rounding, dot(w, w))
    violation = max(violation, _imbalance(F, labels, alpha, w, np.sqrt(longest)))
    share_among_twins(X, dropped, C, margins, alpha)
    exhausted = clock[WORK] > max_work
    return alpha, margins, w, b, gap, violation, C, total(sums) / n, exhausted, longest


@helper
def _misses(sums: Floats, b: float, y: Floats, base: float) -> Floats:
    misses = np.empty(len(y))
    for i in each(len(y)):
        misses[i] = sums[i] + (b - (y[i] - base))
    return misses


@helper
def _imbalance(F: Floats, y: Floats, alpha: Floats, w: Floats, reach: float) -> float:
    """How far w = Σ βᵢφᵢ and Σ βᵢ = 0 are from holding.

    A residual r moves w by at most r, and f by at most r·`reach`. Where that is too much to tell
    anything, as at a huge C, it must be no more than the rounding of its terms.
    """
    beta = np.empty(len(y))
    for i in each(len(y)):
        beta[i] = alpha[i] * y[i]
    worst = abs(dot(alpha, y)) / total(alpha) if total(alpha) > 0 else np.inf
    harm = max(reach, 1 / np.sqrt(dot(w, w)))
    for j in range(len(w)):
        combined, size = sized_dot(F[j], beta)
        residual = abs(w[j] - combined)
        if residual != 0:
            worst = max(worst, residual * min(harm, STRICTNESS / size))
    return worst
