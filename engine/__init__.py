"""The mathematics of the lab. Nothing here imports Qt."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Mask
from engine.fit import Fit
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.settings import Settings
from engine.solver import cccp

__all__ = ["Fit", "Refusal", "Settings", "solve"]


def solve(
    X: ArrayLike,
    y: ArrayLike,
    settings: Settings,
    warm: Fit | None = None,
    *,
    weights: ArrayLike | None = None,
    fastest: bool = False,
    checkpoint: Checkpoint = carry_on,
    start_dropped: Mask | None = None,
) -> Fit:
    """The certified fit. So far a weight only counts if it is 0."""
    if weights is not None:
        start_dropped = (np.asarray(weights) == 0) | (
            False if start_dropped is None else start_dropped
        )
    return cccp.solve(X, y, settings, warm, checkpoint=checkpoint, start_dropped=start_dropped)
