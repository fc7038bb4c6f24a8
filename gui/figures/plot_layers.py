"""The plot's layers, from the bottom up: regions, lines, points and text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.arrays import Floats, Indices
from engine.settings import Loss
from gui.figures.curve import Curve
from gui.figures.layer import CENTRE, STALE_OPACITY, Layer, draw_segments, wrapped_box
from gui.figures.line_labels import LABEL_SIZE
from gui.figures.marks import Codes, Mark, mark_scale, paint_marks, style_of
from gui.figures.outline import Outline
from gui.figures.theme import DASHES, Ink, Stroke

BOUNDARY = Stroke("text", 2.2)
EDGE = Stroke("muted", 1.25, "dash")
OTHER_LOSS = Stroke("other", 2.0, "dash-dot")
CLEAN_ONLY = Stroke("clean", 7.0, opacity=0.42)


def loss_stroke(loss: Loss, chosen: bool) -> Stroke:
    """Each loss keeps its colour, and the chosen one is solid."""
    return replace(BOUNDARY if chosen else OTHER_LOSS, ink=loss)


@dataclass(frozen=True, eq=False)
class Trace:
    curve: Curve
    stroke: Stroke
    stale: bool = False


@dataclass(frozen=True)
class Label:
    text: str
    box: QRectF
    ink: Ink
    stale: bool = False


class RegionsLayer(Layer):
    _fills: Sequence[tuple[QPainterPath, str]] = ()

    def show_regions(
        self, outline: Outline | None, layers: frozenset[str], stale: bool, area: QRectF
    ) -> None:
        bands = []
        if outline and "regions" in layers:
            bands += [(-np.inf, 0.0, self.theme.negative_region)]
            bands += [(0.0, np.inf, self.theme.positive_region)]
        if outline and "street" in layers and not outline.flat:
            bands += [(-1.0, 1.0, self.theme.street)]
        self._fills = [(outline.between(*span).path(), fill) for *span, fill in bands if outline]
        self.setOpacity(STALE_OPACITY if stale else 1)
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        # Lines cover the rims of these pale fills, and smoothing them would double the cost.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for path, fill in self._fills:
            painter.fillPath(path, QColor(fill))


class LinesLayer(Layer):
    traces: Sequence[Trace] = ()

    def show_traces(self, traces: Sequence[Trace], area: QRectF) -> None:
        self.traces = traces
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        for trace in self.traces:
            if not trace.curve:
                continue
            stroke = trace.stroke
            opacity = stroke.opacity * (STALE_OPACITY if trace.stale else 1)
            pen = self.theme.pen(replace(stroke, dash="solid", opacity=opacity))
            if stroke.dash == "solid":
                painter.strokePath(trace.curve.path(), pen)
                continue
            ends = trace.curve.dashes([stroke.width * length for length in DASHES[stroke.dash]])
            painter.setPen(pen)
            draw_segments(painter, ends)


class PointsLayer(Layer):
    pixels: Floats = np.empty((0, 2))

    def show_points(self, pixels: Floats, styles: Codes, ringed: Indices, area: QRectF) -> None:
        self.pixels, self._styles, self._ringed = pixels, styles, ringed
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        scale = mark_scale(len(self.pixels))
        paint_marks(painter, self.pixels, self._styles, self.area, self.theme, scale)
        rings = np.full(len(self._ringed), style_of(Mark.RING))
        paint_marks(painter, self.pixels[self._ringed], rings, self.area, self.theme, scale)


class TextLayer(Layer):
    labels: Sequence[Label] = ()
    notice = ""

    def show_text(self, labels: Sequence[Label], notice: str, area: QRectF) -> None:
        self.labels, self.notice = labels, notice
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        if self.notice:
            self._paint_notice(painter)
        for label in self.labels:
            painter.setOpacity(STALE_OPACITY if label.stale else 1)
            self.write(painter, label.box, label.text, label.ink, LABEL_SIZE, True, CENTRE)

    def _paint_notice(self, painter: QPainter) -> None:
        box = wrapped_box(self.notice, self.area.width() - 60, 14).adjusted(0, 0, 2, 0)
        box.moveCenter(QPointF(self.area.center().x(), 22 + box.height() / 2))
        painter.setPen(self.theme.pen(Stroke("rule", 1)))
        painter.setBrush(self.theme.color("paper", 0.9))
        painter.drawRoundedRect(box.adjusted(-14, -8, 14, 8), 8, 8)
        self.write(painter, box, self.notice, "muted", 14, flags=CENTRE | Qt.TextFlag.TextWordWrap)
