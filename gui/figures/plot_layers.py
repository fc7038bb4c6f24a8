"""The plot's layers, from the bottom up: regions, lines, points and text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from engine.arrays import Floats, Indices
from engine.lazy import lazy
from engine.settings import Loss
from gui.figures.crowd import distinct_places
from gui.figures.curve import Curve
from gui.figures.labels import Label
from gui.figures.layer import CENTRE, STALE_OPACITY, WRAPPED, Layer, draw_segments, wrapped_box
from gui.figures.marks import (
    RADIUS,
    Codes,
    Mark,
    MarkBatch,
    batches,
    edge_scale,
    mark_scale,
    paint_marks,
    parts_of,
    style_of,
)
from gui.figures.outline import Outline
from gui.figures.theme import DASHES, Stroke, Theme
from gui.figures.viewport import Viewport

BOUNDARY = Stroke("text", 2.4)
EDGE = Stroke("muted", 1.25, "dash")
OTHER_LOSS = Stroke("other", 2.0, "dash-dot")
CLEAN_ONLY = Stroke("clean", 8.0, opacity=0.34)


@cache
def loss_stroke(loss: Loss, chosen: bool) -> Stroke:
    """Each loss keeps its colour, and the chosen one is solid."""
    return replace(BOUNDARY if chosen else OTHER_LOSS, ink=loss)


@dataclass(frozen=True, eq=False)
class Trace:
    curve: Curve
    stroke: Stroke
    stale: bool = False
    name: str = ""

    def weighted(self, factor: float) -> "Trace":
        return replace(self, stroke=replace(self.stroke, width=factor * self.stroke.width))

    def paint(self, painter: QPainter, layer: Layer) -> None:
        curve, stroke = self.curve, self.stroke
        if self.stale:
            stroke = replace(stroke, opacity=stroke.opacity * STALE_OPACITY)
        if len(curve) == 2 and curve.joined[0]:
            painter.setPen(layer.theme.pen(stroke))
            painter.drawLine(QLineF(*curve.vertices.view(np.float64).tolist()))
        elif curve and stroke.dash != "solid":
            painter.setPen(layer.theme.pen(replace(stroke, dash="solid")))
            draw_segments(painter, self._dashes)
        elif curve and stroke.opacity == 1 and isinstance(painter.device(), QWidget):
            # On screen, overlapping segments look the same as a path and take half the time.
            pen = QPen(layer.theme.pen(stroke))
            pen.setCapStyle(Qt.PenCapStyle.SquareCap)
            painter.setPen(pen)
            draw_segments(painter, curve.segments())
        elif curve:
            painter.strokePath(curve.path(), layer.theme.pen(stroke))

    @lazy
    def _dashes(self) -> Floats:
        return self.curve.dashes([self.stroke.width * k for k in DASHES[self.stroke.dash]])


class Annotation(Protocol):
    """A label, an arrow or a note."""

    def paint(self, painter: QPainter, layer: Layer) -> None: ...


class RegionsLayer(Layer):
    _fills: Sequence[tuple[QPainterPath, QColor]] = ()

    def show_regions(
        self, outline: Outline | None, regions: bool, street: bool, stale: bool, area: QRectF
    ) -> None:
        """The street is a paler shade of each class's region, or grey without them."""
        theme, fills = self.theme, []
        if outline and regions:
            colours = theme.negative_region, theme.positive_region
            inner = (theme.negative_street, theme.positive_street) if street else colours
            ground = QPainterPath()
            ground.addRect(area)
            fills = [(ground, inner[0]), (outline.region(0, 1).path(), inner[1])]
            if street:
                fills += [(outline.region(s, s).path(), colours[s > 0]) for s in (-1, 1)]
        elif outline and street:
            band = outline.region(-1, 1).path()
            band.addPath(outline.region(1, 1).path())
            fills = [(band, theme.street)]
        self._fills = [
            (path, _faded(fill, theme) if stale else QColor(fill)) for path, fill in fills
        ]
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        # Lines cover the rims of these pale fills, and smoothing them would double the cost.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for path, fill in self._fills:
            painter.fillPath(path, fill)


def _faded(colour: str, theme: Theme) -> QColor:
    """Opaque, because the fills lie on each other."""
    ink, paper = (np.array(QColor(each).getRgb()) for each in (colour, theme.paper))
    return QColor(*np.rint(paper + STALE_OPACITY * (ink - paper)).astype(int).tolist())


class LinesLayer(Layer):
    traces: Sequence[Trace] = ()

    def show_traces(self, traces: Sequence[Trace], area: QRectF) -> None:
        self.traces = traces
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        for trace in self.traces:
            trace.paint(painter, self)


class PointsLayer(Layer):
    pixels: Floats = np.empty((0, 2))
    scale_of_marks = 1.0
    _batches: Sequence[MarkBatch] = ()

    def show_points(
        self, points: Floats, styles: Codes, ringed: Indices, viewport: Viewport
    ) -> None:
        pixels, area = viewport.to_pixels(points), QRectF(0, 0, viewport.width, viewport.height)
        self.pixels, self._styles, self._ringed = pixels, styles, ringed
        self.scale_of_marks = mark_scale(distinct_places(points), area)
        self._batches = batches(pixels, styles, area, self.scale_of_marks)
        self.place(area)
        self.update()

    def rows_on_an_edge(self) -> Indices:
        return np.flatnonzero(self._styles >= style_of(Mark.TOUCHING, -1))

    def radius_of(self, row: int) -> float:
        """Of a point's mark, nearly out to the corner of a square."""
        mark, _, positive = parts_of(int(self._styles[row]))
        scale = self.scale_of_marks
        if mark >= Mark.TOUCHING:
            scale = edge_scale(len(self.pixels), scale)
        return RADIUS[mark] * scale * (1 if positive else 1.15)

    def render(self, painter: QPainter) -> None:
        for batch in self._batches:
            batch.paint(painter, self.theme)
        if len(self._ringed):
            rings = np.full(len(self._ringed), style_of(Mark.RING))
            places = self.pixels[self._ringed]
            paint_marks(painter, places, rings, self.area, self.theme, self.scale_of_marks)


class TextLayer(Layer):
    annotations: Sequence[Annotation] = ()
    notice = ""

    @property
    def labels(self) -> list[Label]:
        return [each for each in self.annotations if isinstance(each, Label)]

    def show_text(self, annotations: Sequence[Annotation], notice: str, area: QRectF) -> None:
        self.annotations, self.notice = annotations, notice
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        if self.notice:
            self._paint_notice(painter)
        for annotation in self.annotations:
            annotation.paint(painter, self)

    def _paint_notice(self, painter: QPainter) -> None:
        box = wrapped_box(self.notice, self.area.width() - 60, 14).adjusted(0, 0, 2, 0)
        box.moveCenter(QPointF(self.area.center().x(), 22 + box.height() / 2))
        painter.setPen(self.theme.pen(Stroke("rule", 1)))
        painter.setBrush(self.theme.color("paper", 0.9))
        painter.drawRoundedRect(box.adjusted(-14, -8, 14, 8), 8, 8)
        self.write(painter, box, self.notice, "muted", 14, flags=CENTRE | WRAPPED)
