"""A chart of a few curves, where each label is told its place and may have a leader line."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.arrays import Floats
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes, Chart
from gui.figures.layer import LEFT, Layer, path_through, text_width
from gui.figures.line_chart import SMALL_HEIGHT, Riders
from gui.figures.marks import paint_marks
from gui.figures.theme import Ink, Stroke, Theme

CLEARANCE = 5.0


@dataclass(frozen=True)
class Callout:
    text: str
    """One line or several."""
    at: tuple[float, float]
    """The place that it names, in the chart's units."""
    ink: Ink = "text"
    side: tuple[int, int] = (1, 1)
    """Where the text lies from there: 1 is right or up, −1 left or down."""
    leader_to: tuple[float, float] | None = None
    """Shares of the frame, from its bottom left. The text is there, and a line joins the two."""


@dataclass(frozen=True, eq=False, kw_only=True)
class AnnotatedChart(Drawing):
    axes: Axes
    x: Floats
    curves: tuple[tuple[Floats, Stroke], ...]
    gap: tuple[Floats, Floats, Ink] | None = None
    """Two curves, and the colour between them."""
    callouts: tuple[Callout, ...] = ()
    riders: Riders | None = None

    def new_figure(self, theme: Theme) -> "AnnotatedFigure":
        return AnnotatedFigure(theme)


class AnnotatedFigure(Chart[AnnotatedChart]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._content = _Content(self, theme)

    def draw(self, drawing: AnnotatedChart, size: QSizeF) -> None:
        self.drawing, self.small = drawing, size.height() < SMALL_HEIGHT
        self.lay_out(size, drawing.title, drawing.axes, subtitle=drawing.subtitle)
        self._content.place(self.area)
        self._content.update()


class _Content(Layer):
    def __init__(self, figure: AnnotatedFigure, theme: Theme) -> None:
        super().__init__(figure.frame, theme)
        self._figure = figure

    def render(self, painter: QPainter) -> None:
        chart, to_pixels = self._figure.drawing, self._figure.viewport.to_pixels
        if chart.gap:
            under, over = (to_pixels(np.column_stack([chart.x, y])) for y in chart.gap[:2])
            between = path_through([np.concatenate([under, over[::-1]])])
            painter.fillPath(between, self.theme.color(chart.gap[2], 0.16))
        for y, stroke in chart.curves:
            self.stroke(painter, [to_pixels(np.column_stack([chart.x, y]))], stroke)
        if riders := chart.riders:
            scale = 0.6 if self._figure.small else 0.8
            pixels = to_pixels(riders.places)
            paint_marks(painter, pixels, riders.styles, self.area, self.theme, scale)
        for callout in chart.callouts:
            self._paint_callout(painter, callout, QPointF(*to_pixels(callout.at)))

    def _paint_callout(self, painter: QPainter, callout: Callout, at: QPointF) -> None:
        area, lines, led = self.area, callout.text.splitlines(), callout.leader_to
        size, bold = 12 if self._figure.small or area.width() < 300 else 15, led is None
        box = QRectF(0, 0, max(text_width(t, size, bold) for t in lines), 1.3 * size * len(lines))
        anchor = QPointF(led[0] * area.width(), (1 - led[1]) * area.height()) if led else at
        right, up = callout.side
        reach = QPointF(right * (box.width() / 2 + CLEARANCE), -up * (box.height() / 2 + CLEARANCE))
        box.moveCenter(anchor + reach)
        box.moveLeft(max(min(box.left(), area.right() - box.width() - 4), 4))
        box.moveTop(max(min(box.top(), area.bottom() - box.height() - 2), 2))
        if led:
            painter.setPen(self.theme.pen(Stroke("muted", 1)))
            foot = QPointF(min(max(at.x(), box.left() + 4), box.right()), box.bottom() + 1)
            painter.drawLine(QLineF(foot, at))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.theme.color(callout.ink))
            painter.drawEllipse(at, 5, 5)
        self.write(painter, box, callout.text, "text" if led else callout.ink, size, bold, LEFT)
