"""The arrays that the engine passes around."""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Matrix: TypeAlias = Annotated[Floats, 2]
"""Floats in two dimensions, where compiled code has to know that."""
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]


def column_spread(points: Floats) -> Floats:
    """The deviation of each column, or 1 for a constant one, so that it can be divided by."""
    return np.where(np.ptp(points, axis=0) > 0, points.std(axis=0), 1.0)


def blocks(count: int, size: int = 4096) -> Iterator[slice]:
    """Some rows at a time, so that memory stays linear and work can be cancelled."""
    return (slice(start, start + size) for start in range(0, count, size))


def as_complex(points: Floats) -> NDArray[np.complex128]:
    """Each row of a contiguous (n, 2) array as one number, so that places can be compared."""
    return points.view(np.complex128)[:, 0]
