"""The order in which marks are painted, so that a place has the colour of the class that
prevails there.

Support vectors are mostly the points on the wrong side, so painting them over the others would
turn an overlap into stripes of the wrong colour.
"""

import numpy as np
from PySide6.QtCore import QRectF

from engine.arrays import Floats, Indices, Mask, as_complex

REACH = 14.0
"""A mark whose centre is further than this outside the frame does not show."""
STACK = 2.0
"""Marks within a cell of this side hide each other whole."""
BURIED = 10
"""With this many marks in a cell two marks wide, their roles can no longer be read."""
MOST_IN_CELL = 32
"""This many cover the cell, so a fair sample of them looks the same as all."""
SAMPLE = 300
LOTS = 2048
GOLDEN = np.uint32(2654435761)


def rows_in_sight(pixels: Floats, area: QRectF, reach: float = REACH) -> Indices:
    box = area.adjusted(-reach, -reach, reach, reach)
    x, y = pixels[:, 0], pixels[:, 1]
    return np.flatnonzero(
        (x > box.left()) & (x < box.right()) & (y > box.top()) & (y < box.bottom())
    )


def distinct_places(points: Floats) -> int:
    """How many there are, or simply the number of points if a sample shows few repeats."""
    places = as_complex(np.ascontiguousarray(points))
    sample = places[:: len(places) // SAMPLE + 1].tolist()
    return len(np.unique(places)) if 2 * len(set(sample)) < len(sample) else len(places)


def lots(rows: Indices) -> Indices:
    """For each row a number below LOTS that looks random, and is the same in every frame."""
    return ((rows.astype(np.uint32) * GOLDEN) // (2**32 // LOTS)).astype(np.intp)


def crowding(pixels: Floats, diameter: float) -> Indices:
    """For each mark, how many share its cell."""
    cells = _cells(pixels, 2 * diameter)
    return np.bincount(cells)[cells]


def outvoted(pixels: Floats, positive: Mask) -> Mask:
    """The marks that share their very place with more of the other class."""
    cells, votes = _cells(pixels, STACK), 2.0 * positive - 1
    return np.bincount(cells, votes)[cells] * votes < 0


def _cells(pixels: Floats, side: float) -> Indices:
    """For each mark, the row of one mark that stands for all in its cell."""
    grid = ((pixels + REACH) * (1 / side)).astype(np.intp)
    reach = int(grid.max()) + 1  # they are in sight, so there are only so many cells
    cells = grid[:, 1] * reach + grid[:, 0]
    rows = np.empty(reach * reach, np.int32)
    rows[cells] = np.arange(len(cells))
    return rows[cells].astype(np.intp)
