"""What the plot shows only in the window: selection, hover card, rubber band and brush."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.arrays import Floats
from engine.table import format_short
from gui.figures.layer import Layer, elided, text_width
from gui.figures.marks import Mark, paint_mark, paint_marks, style_of
from gui.figures.plot import Plot
from gui.figures.plot_legend import short_class_names
from gui.figures.reading import coordinate_text
from gui.figures.theme import Stroke
from gui.i18n import listed, tr
from gui.state.view_state import ViewState

LINE_HEIGHT = 19
CARD_PADDING = 10
CARD_OFFSET = 18
CROSSING_RADIUS = 6


class PointerLayer(Layer):
    def __init__(self, plot: Plot, view: ViewState) -> None:
        super().__init__(plot.frame, plot.theme)
        self.setZValue(90)
        self.plot = plot
        self._view = view
        self.card: Sequence[str] = ()
        self.band: QRectF | None = None
        self.arrow: QLineF | None = None
        self.brush_at: QPointF | None = None
        self.crossing: QPointF | None = None
        """The crossing of the grid where a click would land."""

    def show_band(self, corner: Floats, opposite: Floats) -> None:
        self.band = QRectF(QPointF(*corner), QPointF(*opposite)).normalized()
        self.update()

    def show_arrow(self, start: Floats, end: Floats) -> None:
        self.arrow = QLineF(*start, *end)
        self.update()

    def show_aim(self, brush: Floats | None, crossing: Floats | None) -> None:
        """The brush is a pixel, and the crossing a place in the plane."""
        aim = (
            None if brush is None else QPointF(*brush),
            None if crossing is None else QPointF(*self.plot.viewport.to_pixels(crossing)),
        )
        if aim != (self.brush_at, self.crossing):
            self.brush_at, self.crossing = aim
            self.update()

    def render(self, painter: QPainter) -> None:
        pixels = self.plot.points.pixels
        scale = self.plot.points.scale_of_marks
        ring = style_of(Mark.RING)
        selected = self._view.selection.value
        if len(selected):
            places = pixels[selected[selected < len(pixels)]]
            paint_marks(painter, places, np.full(len(places), ring), self.area, self.theme, scale)

        if any(each is not None for each in (self.band, self.arrow, self.brush_at, self.crossing)):
            self._paint_aim(painter)
        hovered = self._view.hovered.value
        if hovered is not None and hovered < len(pixels):
            at = QPointF(*pixels[hovered])
            paint_mark(painter, at, ring, self.theme, max(scale, 0.7) * 1.15)
            if self.card:
                self._paint_card(painter, at)

    def _paint_aim(self, painter: QPainter) -> None:
        painter.setPen(self.theme.pen(Stroke("accent", 1)))
        painter.setBrush(self.theme.color("accent", 0.08))
        if self.band is not None:
            painter.drawRect(self.band)
        if self.arrow is not None:
            painter.drawLine(self.arrow)
        if self.brush_at is not None:
            painter.drawEllipse(self.brush_at, self._view.radius.value, self._view.radius.value)
        if self.crossing is not None and self.area.contains(self.crossing):
            painter.drawEllipse(self.crossing, CROSSING_RADIUS, CROSSING_RADIUS)

    def _paint_card(self, painter: QPainter, at: QPointF) -> None:
        width = max(text_width(line, bold=k == 0) for k, line in enumerate(self.card))
        box = QRectF(0, 0, width + 2 * CARD_PADDING, len(self.card) * LINE_HEIGHT + 12)
        box.moveBottomLeft(at + QPointF(CARD_OFFSET, -CARD_OFFSET / 2))
        if box.right() > self.area.right():
            box.moveLeft(max(at.x() - CARD_OFFSET - box.width(), 2))
        if box.top() < 0:
            box.moveTop(at.y() + CARD_OFFSET)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.theme.color("text", 0.94))
        painter.drawRoundedRect(box, 6, 6)
        for k, line in enumerate(self.card):
            row = QRectF(
                box.left() + CARD_PADDING, box.top() + 6 + k * LINE_HEIGHT, width, LINE_HEIGHT
            )
            self.write(painter, row, line, "paper", bold=k == 0)


def describe_point(plot: Plot, row: int) -> list[str]:
    """Class, coordinates, functional margin, α, loss and role, a few to a line."""
    picture = plot.picture
    scene, shown, fractions = picture.scene, picture.round, "fractions" in picture.layers
    if scene.test[row]:
        kind = tr("Test point, class {name}")
    else:
        kind = tr("Outlier, class {name}") if scene.outlier[row] else tr("Class {name}")
    place = [
        f"{elided(name, 110)} = {coordinate_text(value, pixel)}"
        for name, value, pixel in zip(
            scene.axis_names, scene.points[row], plot.viewport.units_per_pixel, strict=True
        )
    ]
    name = short_class_names(scene, 160)[int(scene.labels[row] > 0)]
    lines = [kind.format(name=name), listed(place)]
    fit_row = picture.fit_rows[row]
    if shown is not None and fit_row >= 0:
        margin = shown.margins[fit_row]
        roles = {
            Mark.NON_SUPPORT: tr("not a support vector"),
            Mark.TOUCHING: tr("on the edge, but not a support vector"),
            Mark.FREE: tr("support vector, on the edge"),
            Mark.BOUNDED: tr("support vector, at the limit C"),
            Mark.DROPPED: tr("dropped: it has no say"),
        }
        numbers = tr("y·f(x) = {margin}, α = {alpha}, loss = {loss}").format(
            margin=format_short(margin, fractions=fractions),
            alpha=format_short(shown.alpha[fit_row], fractions=fractions, scale=0),
            loss=format_short(shown.losses[fit_row], fractions=fractions),
        )
        lines += [numbers, roles[picture.marks[row]]]
    elif shown is not None and scene.test[row]:
        margin = scene.labels[row] * shown.decision(scene.points[row : row + 1])[0]
        written = format_short(margin, fractions=fractions)
        lines.append(tr("y·f(x) = {margin}, never trains").format(margin=written))
    return lines
