"""A chart of a few curves, with words beside chosen places on them."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.arrays import Floats
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes, Chart
from gui.figures.curve import Curve
from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import Label
from gui.figures.layer import Layer, path_through
from gui.figures.line_chart import SMALL_HEIGHT, Riders
from gui.figures.marks import paint_marks
from gui.figures.theme import Ink, Stroke, Theme

DOT_RADIUS = 5.0
NARROW_FRAME = 340


@dataclass(frozen=True)
class Callout:
    text: str
    """One line or several."""
    at: tuple[float, float]
    """The place that it names, in the chart's units."""
    ink: Ink = "text"
    dotted: bool = False
    """It names that one place, and not the curve through it."""


@dataclass(frozen=True, eq=False, kw_only=True)
class AnnotatedChart(Drawing):
    axes: Axes
    x: Floats
    curves: tuple[tuple[Floats, Stroke], ...]
    gap: tuple[Floats, Floats, Ink] | None = None
    """Two curves, and the colour between them."""
    name_below: tuple[str, Ink] | None = None
    """Of the first curve, where that is the lowest: the room under it is always free."""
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
        curves = []
        for y, stroke in chart.curves:
            line = to_pixels(np.column_stack([chart.x, y]))
            # Far outside the frame, a steep curve would only cost dashes and probes.
            line[:, 1] = np.maximum(line[:, 1], -3 * self.area.height())
            self.stroke(painter, [line], stroke)
            curves.append(Curve.of(line, np.array([0, len(line)])))
        marks = to_pixels(chart.riders.places if chart.riders else np.empty((0, 2)))
        if chart.riders:
            scale = 0.6 if self._figure.small else 0.8
            paint_marks(painter, marks, chart.riders.styles, self.area, self.theme, scale)
        dots = to_pixels(np.reshape([each.at for each in chart.callouts if each.dotted], (-1, 2)))
        placer = LabelPlacer(self.area, np.concatenate([marks, dots]), curves)
        if chart.name_below:
            label = self._below(Label.of(*chart.name_below, self._text_size), curves[0])
            placer.reserve(label.transform.mapRect(label.rect))
            label.paint(painter, self)
        for callout in chart.callouts:
            self._paint_callout(painter, callout, complex(*to_pixels(callout.at)), placer)

    @property
    def _text_size(self) -> int:
        return 12 if self._figure.small or self.area.width() < NARROW_FRAME else 15

    def _below(self, label: Label, curve: Curve) -> Label:
        """As high as it can hang under the curve."""
        half, trail = label.half, curve.trail
        xs = np.linspace(half.real + 2, self.area.width() - half.real - 2, 30)
        over = np.abs(trail.real - xs[:, None]) <= half.real
        ys = np.where(over, trail.imag, 0).max(axis=1) + half.imag + 3
        return replace(label, centre=complex(xs[ys.argmin()], ys.min()))

    def _paint_callout(
        self, painter: QPainter, callout: Callout, at: complex, placer: LabelPlacer
    ) -> None:
        label = Label.of(callout.text, callout.ink, self._text_size)
        if callout.dotted:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.theme.color(callout.ink))
            painter.drawEllipse(QPointF(at.real, at.imag), DOT_RADIUS, DOT_RADIUS)
            label = Label.of(callout.text, "text", self._text_size, bold=False)
        clear = placer.beside(label, at, DOT_RADIUS, optional=True)
        if placed := clear or placer.beside(label, at, DOT_RADIUS):
            placed.paint(painter, self)
