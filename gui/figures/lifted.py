"""Points lifted out of their plane, and the flat plane that splits them, painted back to front."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.arrays import Floats, Indices, Mask, as_complex
from gui.figures.box_axes import Box, BoxAxes
from gui.figures.camera import Camera
from gui.figures.canvas import Drawing, Figure
from gui.figures.curve import Curve
from gui.figures.layer import (
    CENTRE,
    RIGHT,
    WRAPPED,
    Layer,
    draw_segments,
    fitted,
    path_through,
)
from gui.figures.marks import Codes, Mark, mark_scale, paint_mark, paint_marks, style_of
from gui.figures.outline import contours, curve_of
from gui.figures.plot_layers import Trace
from gui.figures.theme import Stroke, Theme
from gui.figures.viewport import Bounds, has_equal_scales

MESH_EVERY = 4
"""Of the lines of the sheet's grid, which is finer so that they are smooth."""
CORNER_NODES = [0, 0, -1, -1], [0, -1, -1, 0]
MOST_STEMS = 40
SMALL_SIDE = 330
CAPTION_HEIGHT = 24


@dataclass(frozen=True, eq=False)
class Relief:
    """What is lifted, however it is looked at."""

    bounds: Bounds
    points: Floats
    """(n, 3), with the heights last."""
    styles: Codes
    values: Floats
    """f at each point: its height above the plane."""
    sheet: Floats
    """The heights on an even grid over the bounds, with the shape (rows of x₂, columns of x₁)."""
    plane: Floats
    """The plane's, on the same grid."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Lifted(Drawing):
    """It has no title of its own: on a slide it is one panel of a page."""

    relief: Relief
    rows: Indices
    """The scene's row for each point."""
    axis_names: tuple[str, str]
    caption: str
    stroke: Stroke
    """Of the boundary, where the plane cuts the sheet."""
    turn: float
    elevation: float
    rise: float = 1.0
    hint: str = ""

    def new_figure(self, theme: Theme) -> "LiftedFigure":
        return LiftedFigure(theme)


class LiftedFigure(Figure[Lifted]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._axes, self._space = BoxAxes(self, theme), _Space(self, theme)

    def draw(self, drawing: Lifted, size: QSizeF) -> None:
        area, small = QRectF(QPointF(), size), min(size.width(), size.height()) < SMALL_SIDE
        box = _box_around(drawing.relief)
        floor = (box.high - box.low)[:2] if has_equal_scales(drawing.relief.bounds) else np.ones(2)
        inside = area.adjusted(34, CAPTION_HEIGHT + 2, -34, -16 if small else -26)
        inside.setSize(inside.size().expandedTo(QSizeF(20, 20)))
        camera = Camera.around(floor, drawing.turn, drawing.elevation, inside)
        self._axes.place(area)
        self._axes.show_box(box, camera, drawing.axis_names, 11 if small else 13)
        self._space.place(area)
        self._space.show_drawing(drawing, box, camera, small)

    def ring(self, row: int | None) -> None:
        """Single out that point of the scene."""
        if (ringed := -1 if row is None else row) != self._space.ringed:
            self._space.ringed = ringed
            self._space.update()


def _box_around(relief: Relief) -> Box:
    """Of the points at their full height, so that it stands still while they rise."""
    heights = np.concatenate([relief.points[:, 2], relief.plane[CORNER_NODES], [0]])
    low, high = heights.min(), heights.max()
    room = (0.2 if len(relief.points) <= MOST_STEMS else 0.04) * (high - low) or 1
    bottom = low - room * (low < 0 or high == 0)
    return Box(np.append(relief.bounds[::2], bottom), np.append(relief.bounds[1::2], high + room))


@cache
def _floor(rows: int, columns: int) -> Floats:
    """The nodes of an even grid, as shares of the box, with room for their heights."""
    return np.dstack(np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows), 0.0))


class _Space(Layer):
    ringed = -1

    def show_drawing(self, drawing: Lifted, box: Box, camera: Camera, small: bool) -> None:
        self._drawing, self._box, self._camera, self._small = drawing, box, camera, small
        self._places = box.shares(drawing.relief.points * (1, 1, drawing.rise))
        self.update()

    def render(self, painter: QPainter) -> None:
        drawing, relief = self._drawing, self._drawing.relief
        sheet = _floor(*relief.sheet.shape).copy()
        sheet[..., 2] = self._box.shares(drawing.rise * relief.sheet, 2)
        corners = sheet[CORNER_NODES]
        corners[:, 2] = self._box.shares(drawing.rise * relief.plane[CORNER_NODES], 2)
        first, second, _, fourth = corners[:, 2].tolist()
        normal = (first - second, first - fourth, 2)
        from_above = bool(self._camera.towards @ normal >= 0)
        values = relief.sheet - relief.plane

        self._paint_stems(painter)
        self._paint_side(painter, sheet, (values > 0) != from_above, relief.values, not from_above)
        self._paint_plane(painter, corners, values)
        self._paint_side(painter, sheet, (values > 0) == from_above, relief.values, from_above)
        for x, y in self._camera.pixels(self._places[drawing.rows == self.ringed]):
            paint_mark(painter, QPointF(x, y), style_of(Mark.RING), self.theme, 0.8)
        self._paint_words(painter)

    def _paint_lines(self, painter: QPainter, ends: Floats, stroke: Stroke) -> None:
        """`ends` is (k, 2, 3)."""
        if len(ends):
            painter.setPen(self.theme.pen(stroke))
            draw_segments(painter, self._camera.pixels(ends).reshape(-1, 4))

    def _paint_side(
        self, painter: QPainter, sheet: Floats, here: Mask, values: Floats, above: bool
    ) -> None:
        """The sheet and the points on one side of the plane."""
        here = here & (np.abs(sheet[..., 2]) <= 1)
        pieces = []
        for nodes, shown in ((sheet, here), (sheet.transpose(1, 0, 2), here.T)):
            nodes, shown = nodes[::MESH_EVERY], shown[::MESH_EVERY]
            ends = np.stack([nodes[:, :-1], nodes[:, 1:]], axis=2)
            pieces.append(ends[shown[:, :-1] & shown[:, 1:]])
        ink = Stroke("positive" if above else "negative", 0.7, opacity=0.3)
        self._paint_lines(painter, np.concatenate(pieces), ink)
        rows = (values > 0) == above
        scale = mark_scale(len(values)) * (0.65 if self._small else 0.8)
        styles, pixels = self._drawing.relief.styles[rows], self._camera.pixels(self._places[rows])
        paint_marks(painter, pixels, styles, self.area, self.theme, scale)

    def _paint_plane(self, painter: QPainter, corners: Floats, values: Floats) -> None:
        rim = self._camera.pixels(corners[[0, 1, 2, 3, 0]])
        painter.fillPath(path_through([rim]), self.theme.color("muted", 0.24 * self._drawing.rise))
        rows, columns = values.shape
        grid = np.linspace(0, 1, columns), np.linspace(0, 1, rows)
        sides = np.array([rim[1] - rim[0], rim[3] - rim[0]])
        edge_on = abs(np.linalg.det(sides)) < 4 * np.abs(sides).max()
        self.stroke(painter, [rim], self._drawing.stroke if edge_on else Stroke("muted", 1))
        if np.ptp(values):
            cut = curve_of(contours(*grid, values).lines(0))
            pixels = cut.vertices.view(np.float64).reshape(-1, 2) @ sides + rim[0]
            Trace(Curve(as_complex(pixels), cut.joined), self._drawing.stroke).paint(painter, self)

    def _paint_stems(self, painter: QPainter) -> None:
        """From where each point began, if there are few."""
        if len(self._places) <= MOST_STEMS:
            feet = self._box.shares(self._drawing.relief.points * (1, 1, 0))
            ends = np.stack([feet, self._places], axis=1)
            self._paint_lines(painter, ends, Stroke("muted", 1, "dot"))

    def _paint_words(self, painter: QPainter) -> None:
        row = QRectF(8, 2, self.area.width() - 16, CAPTION_HEIGHT)
        text, size = fitted(self._drawing.caption, row, range(13 if self._small else 16, 9, -1))
        self.write(painter, row, text, size=size, flags=CENTRE | WRAPPED)
        row.moveBottom(self.area.bottom())
        self.write(painter, row, self._drawing.hint, "muted", 11, flags=RIGHT)
