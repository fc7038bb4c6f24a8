"""The grid that the plot draws, and that clicks and drags snap to."""

import math

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.arrays import Floats
from gui.figures.curve import Curve
from gui.figures.layer import Layer, draw_segments
from gui.figures.theme import Stroke
from gui.figures.ticks import round_step
from gui.figures.viewport import Viewport

CLASSROOM_SPANS = (2.0, 26.0)
"""While the shorter side shows this many units, the grid is of whole numbers."""
MOST_CELLS = 13
SMALLEST_CELL = 12.0
GRID, AXES = Stroke("muted", 1, opacity=0.2), Stroke("muted", 1.1, opacity=0.9)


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


class GridLayer(Layer):
    axes: tuple[Curve, ...] = ()
    """Those that are drawn."""
    _shown: tuple[Viewport, bool, bool] | None = None

    def show_grid(self, viewport: Viewport, grid: bool, number_line: bool) -> None:
        """Points with one feature lie on a number line, which is drawn even without the grid."""
        if self._shown == (viewport, grid, number_line):
            return
        self._shown = viewport, grid, number_line
        width, height = viewport.width, viewport.height
        # On the middle of a pixel, a thin line is sharp.
        x, y = np.floor(viewport.to_pixels((0.0, 0.0))) + 0.5
        axes = [Curve.straight(1j * y, width + 1j * y)] * int(
            (grid or number_line) and 0 < y < height
        )
        axes += [Curve.straight(x, x + 1j * height)] * int(grid and 0 < x < width)
        self.axes = tuple(axes)
        xs, ys = (np.floor(_lines(viewport, axis)) + 0.5 if grid else () for axis in (0, 1))
        self._lines = np.array([(x, 0, x, height) for x in xs] + [(0, y, width, y) for y in ys])
        self.setVisible(grid or number_line)
        self.place(QRectF(0, 0, width, height))
        self.update()

    def render(self, painter: QPainter) -> None:
        painter.setPen(self.theme.pen(GRID))
        draw_segments(painter, self._lines)
        painter.setPen(self.theme.pen(AXES))
        draw_segments(painter, np.array([axis.vertices for axis in self.axes]).view(np.float64))


def _lines(viewport: Viewport, axis: int) -> Floats:
    """The pixels at which the grid crosses one axis."""
    step, (low, high) = grid_step(viewport)[axis], viewport.bounds[2 * axis : 2 * axis + 2]
    values = step * np.arange(math.ceil(low / step), math.floor(high / step) + 1, dtype=np.float64)
    return viewport.to_pixels(np.column_stack([values, values]))[:, axis]
