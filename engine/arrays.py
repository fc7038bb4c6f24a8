"""The arrays that the engine passes around."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]


def column_spread(points: Floats) -> Floats:
    """The deviation of each column, or 1 for a constant one, so that it can be divided by."""
    return np.where(np.ptp(points, axis=0) > 0, points.std(axis=0), 1.0)


def blocks(count: int, size: int = 4096) -> Iterator[slice]:
    """Some rows at a time, so that memory stays linear and work can be cancelled."""
    return (slice(start, start + size) for start in range(0, count, size))
