"""The arrays that the engine passes around."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]


def column_spread(points: Floats) -> Floats:
    """The deviation of each column, or 1 for a constant one, so that it can be divided by."""
    return np.where(np.ptp(points, axis=0) > 0, points.std(axis=0), 1.0)
