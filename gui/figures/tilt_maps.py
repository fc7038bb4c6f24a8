"""The influence maps of both losses, small and without axes, over one colour bar."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.scene import Scene
from gui.figures.canvas import Drawing, Figure
from gui.figures.layer import Layer
from gui.figures.marks import Mark, mark_scale, paint_marks, styles_of
from gui.figures.theme import Stroke, Theme
from gui.figures.tilt_map import BAR_HEIGHT, BAR_WIDTH, TiltGrid, paint_bands, paint_colour_bar
from gui.figures.viewport import Bounds, Viewport

MARGIN = 6
NAME_HEIGHT = 20
MOST_POINTS = 1000


@dataclass(frozen=True, eq=False, kw_only=True)
class TiltMaps(Drawing):
    scene: Scene
    bounds: Bounds
    maps: tuple[tuple[str, TiltGrid], ...]

    def new_figure(self, theme: Theme) -> "TiltMapsFigure":
        return TiltMapsFigure(theme)


class TiltMapsFigure(Figure[TiltMaps]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._maps = _MapsLayer(self, theme)

    def draw(self, drawing: TiltMaps, size: QSizeF) -> None:
        self._maps.drawing = drawing
        self._maps.place(QRectF(0, 0, size.width(), size.height()))
        self._maps.update()


class _MapsLayer(Layer):
    drawing: TiltMaps

    def render(self, painter: QPainter) -> None:
        room, maps = self.area.adjusted(MARGIN, 0, 0, -BAR_HEIGHT - 2), self.drawing.maps
        columns, rows = (len(maps), 1) if room.width() > 1.3 * room.height() else (1, len(maps))
        width, height = room.width() / columns, room.height() / rows
        for number, (name, grid) in enumerate(maps):
            left, top = room.left() + number % columns * width, number // columns * height
            self.write(painter, QRectF(left, top, width, NAME_HEIGHT), name, bold=True)
            cell = QRectF(left, top, width, height).adjusted(0, NAME_HEIGHT, -MARGIN, -4)
            if not cell.isEmpty():
                self._paint_map(painter, grid, cell)
        bar = QRectF(0, room.bottom(), min(1.2 * BAR_WIDTH, room.width()), BAR_HEIGHT)
        bar.translate(room.center().x() - bar.width() / 2, 0)
        paint_colour_bar(painter, self, bar, maps[0][1].bands)

    def _paint_map(self, painter: QPainter, grid: TiltGrid, cell: QRectF) -> None:
        scene = self.drawing.scene
        viewport = Viewport.showing(self.drawing.bounds, cell.width(), cell.height())
        corners = viewport.to_pixels([(grid.xs[0], grid.ys[-1]), (grid.xs[-1], grid.ys[0])])
        frame = QRectF(QPointF(*corners[0]), QPointF(*corners[1])) & QRectF(QPointF(), cell.size())
        shown = scene.take(np.arange(0, scene.size, scene.size // MOST_POINTS + 1))
        painter.save()
        painter.translate(cell.topLeft() - frame.topLeft())
        painter.setClipRect(frame)
        paint_bands(painter, grid, viewport, self.theme)
        styles = styles_of(Mark.UNSOLVED, shown.labels)
        scale = mark_scale(shown.size) * (0.42 if cell.height() < 200 else 0.7)
        paint_marks(painter, viewport.to_pixels(shown.points), styles, frame, self.theme, scale)
        painter.setPen(self.theme.pen(Stroke("rule", 2)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(frame)
        painter.restore()
