"""Arrays as a caller gives them, in the form that the solver takes."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats
from engine.refusal import Refusal
from engine.solver.causes import SolveCause


def as_points(X: ArrayLike) -> Floats:
    points = as_numbers(X, "X")
    if points.shape == (0,):
        return points.reshape(0, 2)
    if points.ndim != 2 or points.shape[1] != 2:
        raise Refusal(SolveCause.BAD_POINTS_SHAPE, shape=points.shape)
    return points


def as_numbers(values: ArrayLike, name: str) -> Floats:
    """A copy in the one layout that the compiled code takes."""
    try:
        array = np.asarray(values)
        casting = "unsafe" if array.dtype.hasobject else "same_kind"
        numbers: Floats = array.astype(np.float64, "C", casting)  # type: ignore[call-overload]
    except (TypeError, ValueError, OverflowError):
        raise Refusal(SolveCause.NOT_NUMBERS, name=name) from None
    return numbers
