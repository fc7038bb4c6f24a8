"""The street of a round: its three widths, who holds it up, and the leave-one-out error."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from engine import Fit, solve
from engine.arrays import Floats, Mask
from engine.fit import Role, Round
from engine.refusal import Cause, Checkpoint, Refusal, carry_on
from engine.solver.causes import SolveCause
from engine.solver.restarts import leaving_out
from engine.verdicts import predicted_wrongly

BAND_TOLERANCE = 0.3
MOST_REFITTED_POINTS = 100_000_000
"""Leave-one-out stops at this many refits times the points in each."""


class StreetCause(Cause):
    TOO_MANY_REFITS = "Leaving out one point at a time would take {refits:,} fits of this size."


@dataclass(frozen=True)
class Street:
    """With a kernel, widths are lengths in feature space."""

    width: float | None
    """2/‖w‖, or None if w is 0."""
    empty_width: float | None
    """The gap between the two classes along w. It exists only without errors."""
    on_edge: int
    in_street: int
    """Support vectors past their edge that are still predicted rightly."""
    wrong_side: int
    slack: float

    @property
    def inside(self) -> int:
        """Support vectors past their edge, on either side of the boundary."""
        return self.in_street + self.wrong_side

    @property
    def n_support(self) -> int:
        return self.on_edge + self.inside


@dataclass(frozen=True)
class LeaveOneOut:
    errors: int
    size: int
    progress: float

    @property
    def error_rate(self) -> float:
        return self.errors / self.size


def street_width(round_: Round) -> float | None:
    return 2 / round_.norm_w if round_.norm_w else None


def measure_street(round_: Round) -> Street:
    support = round_.alpha > 0
    on_edge = int(np.count_nonzero(support & (round_.margins >= 1)))
    wrong_side = int(np.count_nonzero(support & predicted_wrongly(round_.values, round_.y)))
    gap = empty_gap(round_)
    return Street(
        width=street_width(round_),
        empty_width=(gap[1] - gap[0]) / round_.norm_w if gap else None,
        on_edge=on_edge,
        in_street=round_.n_support - on_edge - wrong_side,
        wrong_side=wrong_side,
        slack=float(round_.slack.sum()),
    )


def empty_gap(round_: Round) -> tuple[float, float] | None:
    """The levels of f between which no point lies."""
    if round_.errors or round_.norm_w == 0:
        return None
    return float(round_.values[round_.y < 0].max()), float(round_.values[round_.y > 0].min())


def band_count(margins: Floats, tolerance: float = BAND_TOLERANCE) -> int:
    """The misleading count of support vectors: the points whose margin is near 1."""
    return int(np.count_nonzero(np.abs(margins - 1) < tolerance))


def widest_street(fit: Fit, checkpoint: Checkpoint = carry_on) -> Round:
    """The hard-margin fit of the same points. Refused if they cannot be separated."""
    if fit.settings.hard_margin:
        return fit.final
    hard = replace(fit.settings, loss="hinge", C=math.inf)
    return solve(fit.X, fit.y, hard, checkpoint=checkpoint, fastest=True).final


def leave_one_out_bound(fit: Fit) -> float | None:
    """The share of support vectors. It bounds the error under hinge, and not under ramp."""
    return fit.n_support / len(fit.y) if fit.settings.loss == "hinge" else None


def leave_one_out(fit: Fit, checkpoint: Checkpoint = carry_on) -> Iterator[LeaveOneOut]:
    """Predict each point from a fit of all the others. The last count is the whole one."""
    size, errors = len(fit.y), 0
    classes, rows_that_matter = [], cache(_rows_that_matter)
    for label in (-1, 1):
        whole, own = _weighted_as_without(fit, label, checkpoint), fit.y == label
        matters = rows_that_matter(whole)
        wrong = predicted_wrongly(whole.final.values, fit.y)
        errors += int(np.count_nonzero(wrong & own & ~matters))
        classes.append((whole, np.flatnonzero(own & matters)))
    refits, done = sum(len(rows) for _, rows in classes), 0
    if refits * size * len(fit.rounds) > MOST_REFITTED_POINTS:
        raise Refusal(StreetCause.TOO_MANY_REFITS, refits=refits)
    for whole, rows in classes:
        without = leaving_out(whole, checkpoint)
        for row in rows.tolist():
            yield LeaveOneOut(errors, size, done / refits)
            checkpoint()
            errors, done = errors + _missed_without(without, row), done + 1
    yield LeaveOneOut(errors, size, 1.0)


def _weighted_as_without(fit: Fit, label: int, checkpoint: Checkpoint) -> Fit:
    """All the points, under the weights that balance the classes once one of `label` is out."""
    if fit.settings.class_weight != "balanced" or fit.settings.hard_margin:
        return fit
    weights = fit.settings.class_weights(np.delete(fit.y, np.argmax(fit.y == label)))
    settings = replace(fit.settings, class_weight=weights)
    return solve(fit.X, fit.y, settings, fit, checkpoint=checkpoint, fastest=True)


def _rows_that_matter(fit: Fit) -> Mask:
    """The points whose prediction may change when they are left out."""
    matters = np.zeros(len(fit.y), dtype=bool)
    for round_ in fit.rounds:
        matters |= round_.alpha > 0
        if not (round_.roles == Role.FREE).any():
            # b is the middle of an interval, whose ends the nearest points with α = 0 may set.
            for label in (-1, 1):
                others = np.flatnonzero((round_.roles == Role.NON_SUPPORT) & (round_.y == label))
                matters[others[np.argsort(round_.margins[others])[:1]]] = True
    if fit.settings.loss == "hinge":
        matters &= fit.final.margins >= 0  # leaving a point out never lowers its own hinge loss
    return matters


def _missed_without(without: Callable[[int], Round], row: int) -> bool:
    try:
        rest = without(row)
    except Refusal as refusal:
        if refusal.cause is SolveCause.NO_WEIGHT:
            return True  # it was the only point of its class
        raise
    return bool(predicted_wrongly(rest.values[row : row + 1], rest.y[row : row + 1])[0])
