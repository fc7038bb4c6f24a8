"""The input of a solve, checked and copied."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Indices, Mask
from engine.refusal import Checkpoint, Refusal
from engine.scene import MAX_POINTS
from engine.settings import Settings
from engine.solver.causes import SolveCause
from engine.solver.polynomials import Polynomials

MAX_RBF_POINTS = 50_000
"""Below the 65,536 that `primitives.highest` can take."""


class Problem:
    """Points, labels and settings that can be solved, and the checkpoint to call meanwhile."""

    features: tuple[Polynomials, Floats] | None = None
    """Explicit features, once a round has needed them. The later rounds share them."""
    _changed: tuple[Floats, Indices] | None = None

    def __init__(
        self, X: ArrayLike, y: ArrayLike, settings: Settings, checkpoint: Checkpoint
    ) -> None:
        self.X, self.y = as_points(X), _as_numbers(y, "y")
        self.settings, self.checkpoint = settings, checkpoint
        self.size = len(self.X)
        self._check_length(self.y, "y")
        limit = MAX_RBF_POINTS if settings.kernel == "rbf" else MAX_POINTS
        if self.size == 0:
            raise Refusal(SolveCause.NO_POINTS)
        if self.size > limit:
            raise Refusal(SolveCause.TOO_MANY_POINTS, count=self.size, limit=limit)
        if np.count_nonzero(np.isfinite(self.X)) < self.X.size:
            raise Refusal(SolveCause.NOT_FINITE, row=int(np.isfinite(self.X).argmin()) // 2)
        self._positive = self.y == 1
        self._positives = np.count_nonzero(self._positive)
        if self._positives + np.count_nonzero(self.y == -1) < self.size:
            row = int(np.argmax(np.abs(self.y) != 1))
            raise Refusal(SolveCause.BAD_LABEL, row=row, value=float(self.y[row]))
        if self._positives in (0, self.size):
            raise Refusal(SolveCause.ONE_CLASS)

    def first_dropped(self, asked: Mask | None) -> Mask:
        if asked is None:
            return np.zeros(self.size, np.bool_)
        dropped = np.array(asked, np.bool_)
        self._check_length(dropped, "start_dropped")
        if self.loses_a_class(dropped):
            raise Refusal(SolveCause.NO_POINTS if dropped.all() else SolveCause.ONE_CLASS)
        return dropped

    def loses_a_class(self, dropped: Mask) -> bool:
        positives = np.count_nonzero(dropped & self._positive)
        negatives = np.count_nonzero(dropped) - positives
        return bool(positives == self._positives or negatives == self.size - self._positives)

    def rows_changed_since(self, X: Floats, y: Floats) -> Indices:
        """Against an earlier scene of the same size. A row may be listed twice."""
        if self._changed is None or self._changed[0] is not X:
            rows = np.flatnonzero(self.X != X) // 2, np.flatnonzero(self.y != y)
            self._changed = X, np.concatenate(rows)
        return self._changed[1]

    def _check_length(self, array: Floats | Mask, name: str) -> None:
        if array.shape != (self.size,):
            raise Refusal(SolveCause.BAD_LENGTH, name=name, count=self.size, shape=array.shape)


def as_points(X: ArrayLike) -> Floats:
    points = _as_numbers(X, "X")
    if points.shape == (0,):
        return points.reshape(0, 2)
    if points.ndim != 2 or points.shape[1] != 2:
        raise Refusal(SolveCause.BAD_POINTS_SHAPE, shape=points.shape)
    return points


def _as_numbers(values: ArrayLike, name: str) -> Floats:
    """A read-only copy in the one layout that the compiled code takes."""
    try:
        array = np.asarray(values)
        casting = "unsafe" if array.dtype.hasobject else "same_kind"
        numbers: Floats = array.astype(np.float64, "C", casting)  # type: ignore[call-overload]
    except (TypeError, ValueError, OverflowError):
        raise Refusal(SolveCause.NOT_NUMBERS, name=name) from None
    numbers.setflags(write=False)
    return numbers
