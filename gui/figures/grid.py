"""The grid that the plot draws, and that clicks and drags snap to."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats
from gui.figures.ticks import round_step
from gui.figures.viewport import Viewport

CLASSROOM_SPANS = (2.0, 26.0)
"""While the shorter side shows this many units, the grid is of whole numbers."""
MOST_CELLS = 13
SMALLEST_CELL = 12.0


def grid_step(viewport: Viewport) -> Floats:
    """The step along each axis: 1, 2 or 5 times a power of ten."""
    side = min(viewport.width, viewport.height)
    return np.array([_step(abs(unit) * side, abs(unit)) for unit in viewport.units_per_pixel])


def snapped(places: ArrayLike, viewport: Viewport) -> Floats:
    """The nearest crossings of the grid, as the floats that typing their decimals would give."""
    step = grid_step(viewport)
    cells = np.rint(np.asarray(places) / step)
    return np.where(step < 1, cells / np.rint(1 / np.minimum(step, 1)), cells * step) + 0.0


def _step(span: float, unit: float) -> float:
    low, high = CLASSROOM_SPANS
    wanted = 1.0 if low <= span <= high else span / MOST_CELLS
    return round_step(max(wanted, SMALLEST_CELL * unit))
