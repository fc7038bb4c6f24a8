"""Points lifted out of their plane, and the flat plane that splits them, painted back to front."""

from dataclasses import dataclass

import numpy as np
from contourpy import contour_generator
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.arrays import Floats, Mask
from gui.figures.camera import Camera
from gui.figures.canvas import Drawing, Figure
from gui.figures.layer import (
    CENTRE,
    RIGHT,
    Layer,
    draw_segments,
    elided,
    fitted,
    path_through,
    text_width,
)
from gui.figures.marks import Codes, mark_scale, paint_marks
from gui.figures.theme import Stroke, Theme
from gui.figures.ticks import Ticks, round_ticks
from gui.figures.viewport import Bounds, has_equal_scales

CORNERS: Floats = np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1)])
MESH_EVERY = 4
"""Of the lines of the sheet's grid, which is finer so that they are smooth."""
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
        self._space = _Space(self, theme)

    def draw(self, drawing: Lifted, size: QSizeF) -> None:
        self.drawing = drawing
        self._space.show_drawing(drawing, QRectF(QPointF(), size))

    def point_pixels(self) -> Floats:
        return self._space.camera.pixels(self._space.places)


class _Space(Layer):
    def show_drawing(self, drawing: Lifted, area: QRectF) -> None:
        relief, self._drawing = drawing.relief, drawing
        heights = np.concatenate([relief.points[:, 2], relief.plane[[0, -1]][:, [0, -1]].flat, [0]])
        low, high = heights.min(), heights.max()
        room = (0.2 if len(relief.points) <= MOST_STEMS else 0.04) * (high - low) or 1
        self._low = np.array([*relief.bounds[::2], low - room * (low < 0 or high == 0)])
        self._high = np.array([*relief.bounds[1::2], high + room])
        self._small = min(area.width(), area.height()) < SMALL_SIDE
        floor = (self._high - self._low)[:2] if has_equal_scales(relief.bounds) else np.ones(2)
        inside = area.adjusted(34, CAPTION_HEIGHT + 2, -34, -16 if self._small else -26)
        inside.setSize(inside.size().expandedTo(QSizeF(20, 20)))
        self.camera = Camera.around(floor, drawing.turn, drawing.elevation, inside)
        self.places = self._shares(relief.points * (1, 1, drawing.rise))
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        drawing, relief = self._drawing, self._drawing.relief
        rows, columns = relief.sheet.shape
        floor = np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows))
        sheet, plane = (
            np.dstack([*floor, self._shares(drawing.rise * heights, 2)])
            for heights in (relief.sheet, relief.plane)
        )
        corners = plane[[0, 0, -1, -1], [0, -1, -1, 0]]
        normal = np.cross(corners[1] - corners[0], corners[3] - corners[0])
        from_above = bool(normal @ self.camera.towards >= 0)
        values = relief.sheet - relief.plane

        self._paint_walls(painter)
        self._paint_stems(painter)
        self._paint_side(painter, sheet, (values > 0) != from_above, relief.values, not from_above)
        self._paint_plane(painter, corners, values)
        self._paint_side(painter, sheet, (values > 0) == from_above, relief.values, from_above)
        self._paint_words(painter)

    def _shares(self, values: Floats, axis: int | slice = slice(None)) -> Floats:
        low, high = self._low[axis], self._high[axis]
        return np.asarray(2 * (values - low) / (high - low) - 1)

    def _paint_lines(self, painter: QPainter, ends: Floats, stroke: Stroke) -> None:
        """`ends` is (k, 2, 3)."""
        if len(ends):
            painter.setPen(self.theme.pen(stroke))
            draw_segments(painter, self.camera.pixels(ends).reshape(-1, 4))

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
        styles, pixels = self._drawing.relief.styles[rows], self.camera.pixels(self.places[rows])
        paint_marks(painter, pixels, styles, self.area, self.theme, scale)

    def _paint_plane(self, painter: QPainter, corners: Floats, values: Floats) -> None:
        rim = self.camera.pixels(corners[[0, 1, 2, 3, 0]])
        painter.fillPath(path_through([rim]), self.theme.color("muted", 0.24 * self._drawing.rise))
        rows, columns = values.shape
        grid = np.linspace(0, 1, columns), np.linspace(0, 1, rows)
        sides = np.array([rim[1] - rim[0], rim[3] - rim[0]])
        edge_on = abs(np.linalg.det(sides)) < 4 * np.abs(sides).max()
        self.stroke(painter, [rim], self._drawing.stroke if edge_on else Stroke("muted", 1))
        lines = contour_generator(*grid, values).lines(0) if np.ptp(values) else []
        self.stroke(painter, (line @ sides + rim[0] for line in lines), self._drawing.stroke)

    def _paint_stems(self, painter: QPainter) -> None:
        """From where each point began, if there are few."""
        if len(self.places) <= MOST_STEMS:
            feet = self._shares(self._drawing.relief.points * (1, 1, 0))
            ends = np.stack([feet, self.places], axis=1)
            self._paint_lines(painter, ends, Stroke("muted", 1, "dot"))

    def _paint_walls(self, painter: QPainter) -> None:
        """The floor and the far walls, ruled at the ticks, which are named on the near edges."""
        near = np.where(self.camera.towards[:2] >= 0, 1.0, -1.0)
        ticks = [self._ticks(axis) for axis in range(3)]
        lines = []
        for axis in (0, 1):
            for share in (-1, 1, *(share for share, _ in ticks[axis])):
                lines.append([_on(axis, share, side, -1) for side in (-1, 1)])
            for share in (-1, 1):
                lines.append([_on(axis, share, -near[1 - axis], z) for z in (-1, 1)])
            for z in (1, *(share for share, _ in ticks[2])):
                lines.append([_on(axis, side, -near[1 - axis], z) for side in (-1, 1)])
        self._paint_lines(painter, np.array(lines), Stroke("rule", 1))
        for axis, name in enumerate(self._drawing.axis_names):
            if not ticks[axis]:
                continue
            edge = near[1 - axis]
            outwards = self.camera.matrix[1 - axis] * edge + (0, 1e-9)
            along = _unit(self.camera.matrix[axis])
            outwards = _unit(outwards - along * (outwards @ along) + (0, 1e-9))
            reach = 0.0
            for share, text in ticks[axis]:
                at = self.camera.pixels(_on(axis, share, edge, -1))
                reach = max(reach, self._label(painter, text, at, outwards))
            at = self.camera.pixels(_on(axis, 0, edge, -1)) + reach * outwards
            self._label(painter, elided(name, self.area.width() / 3), at, outwards, larger=1)
        posts = self.camera.pixels(np.column_stack([CORNERS, np.zeros(4)]))
        leftmost = posts[posts[:, 0].argmin()]
        for share, text in ticks[2]:
            self._label(painter, text, leftmost + share * self.camera.matrix[2], np.array([-1, 0]))

    def _ticks(self, axis: int) -> Ticks:
        """As shares of the box. An axis that is seen end on has none."""
        pixels = round(2 * float(np.hypot(*self.camera.matrix[axis])), -1)
        if pixels < 40:
            return ()
        ticks = round_ticks(self._low[axis], self._high[axis], 2 * pixels, True)
        shares = self._shares(np.array([value for value, _ in ticks]), axis)
        reach = 1 if axis == 2 else 0.9  # at a corner, two axes' labels would meet
        return tuple((s, t) for s, (_, t) in zip(shares, ticks, strict=True) if abs(s) <= reach)

    def _label(
        self, painter: QPainter, text: str, at: Floats, outwards: Floats, larger: int = 0
    ) -> float:
        """Returns how far out it reaches."""
        size = (11 if self._small else 13) + larger
        half = np.array([text_width(text, size) / 2, size / 2])
        reach = float(np.abs(outwards) @ half)
        room = np.array([self.area.width(), self.area.height()])
        corner = np.clip(at + (reach + 4) * outwards - half, 1, room - 2 * half - 1)
        self.write(painter, QRectF(*corner, *(2 * half)), text, "muted", size, flags=CENTRE)
        return 2 * reach + 3

    def _paint_words(self, painter: QPainter) -> None:
        row = QRectF(8, 2, self.area.width() - 16, CAPTION_HEIGHT)
        text, size = fitted(self._drawing.caption, row, range(13 if self._small else 16, 9, -1))
        self.write(painter, row, text, size=size, flags=CENTRE | Qt.TextFlag.TextWordWrap)
        row.moveBottom(self.area.bottom())
        self.write(painter, row, self._drawing.hint, "muted", 11, flags=RIGHT)


def _on(axis: int, along: float, across: float, z: float) -> tuple[float, float, float]:
    return (along, across, z) if axis == 0 else (across, along, z)


def _unit(vector: Floats) -> Floats:
    return vector / (np.hypot(*vector) or 1)
