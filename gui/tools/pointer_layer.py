"""What the plot shows only in the window: selection, hover card, rubber band and brush."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.table import format_number
from gui.figures.layer import Layer, elided, text_width
from gui.figures.marks import Mark, mark_scale, paint_mark, paint_marks, style_of
from gui.figures.plot import Picture, Plot
from gui.figures.theme import Stroke
from gui.i18n import tr
from gui.state.view_state import ViewState

LINE_HEIGHT = 19
CARD_PADDING = 10
CARD_OFFSET = 18


class PointerLayer(Layer):
    def __init__(self, plot: Plot, view: ViewState) -> None:
        super().__init__(plot.frame, plot.theme)
        self.setZValue(90)
        self.plot = plot
        self.picture: Picture
        self._view = view
        self.card: Sequence[str] = ()
        self.band: QRectF | None = None
        self.brush: QPointF | None = None

    def render(self, painter: QPainter) -> None:
        pixels = self.plot.points.pixels
        scale = mark_scale(len(pixels))
        ring = int(style_of(Mark.RING))
        selected = self._view.selection.value
        selected = selected[selected < len(pixels)]
        paint_marks(
            painter, pixels[selected], np.full(len(selected), ring), self.area, self.theme, scale
        )

        painter.setPen(self.theme.pen(Stroke("accent", 1)))
        painter.setBrush(self.theme.color("accent", 0.08))
        if self.band is not None:
            painter.drawRect(self.band)
        if self.brush is not None:
            painter.drawEllipse(self.brush, self._view.radius.value, self._view.radius.value)
        hovered = self._view.hovered.value
        if hovered is not None and hovered < len(pixels):
            at = QPointF(*pixels[hovered])
            paint_mark(painter, at, ring, self.theme, max(scale, 0.7) * 1.15)
            if self.card:
                self._paint_card(painter, at)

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


def describe_point(picture: Picture, row: int) -> list[str]:
    """Class, coordinates, margin, α, loss and role, a few to a line."""
    scene, shown = picture.scene, picture.round
    if scene.test[row]:
        kind = tr("Test point, class {name}")
    else:
        kind = tr("Outlier, class {name}") if scene.outlier[row] else tr("Class {name}")
    spans = np.subtract(picture.bounds[1::2], picture.bounds[::2])
    place = [
        f"{elided(name, 110)} {_coordinate(value, span)}"
        for name, value, span in zip(scene.axis_names, scene.points[row], spans, strict=True)
    ]
    lines = [kind.format(name=elided(scene.class_name(scene.labels[row]), 160)), " · ".join(place)]
    fit_row = picture.fit_rows[row]
    if shown is not None and fit_row >= 0:
        roles = {
            Mark.IDLE: tr("idle: it does not pull"),
            Mark.EDGE: tr("support vector, on the edge"),
            Mark.LIMIT: tr("support vector, at the limit C"),
            Mark.DROPPED: tr("dropped: it has no say"),
        }
        numbers = tr("margin {margin} · α {alpha} · loss {loss}").format(
            margin=format_number(shown.margins[fit_row], 2),
            alpha=format_number(shown.alpha[fit_row]),
            loss=format_number(shown.losses[fit_row], 2),
        )
        lines += [numbers, roles[picture.marks[row]]]
    elif shown is not None and scene.test[row]:
        margin = scene.labels[row] * shown.decision(scene.points[row : row + 1])[0]
        lines.append(tr("margin {margin} · never trains").format(margin=format_number(margin, 2)))
    return lines


def _coordinate(value: float, span: float) -> str:
    """As many digits as one pixel resolves."""
    decimals = 2 - int(np.floor(np.log10(span)))
    text = (
        f"{value:,.{max(decimals, 0)}f}"
        if -6 < decimals < 9
        else f"{round(float(value), decimals)!r}"
    )
    return text.replace("-", "−")
