"""A straight arrow, in pixels."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from gui.figures.layer import Layer
from gui.figures.theme import Stroke


@dataclass(frozen=True)
class Arrow:
    tail: complex
    tip: complex
    stroke: Stroke
    both_ends: bool = False

    def paint(self, painter: QPainter, layer: Layer) -> None:
        length = abs(self.tip - self.tail)
        if length == 0:
            return
        head = min(5.5 + 2.4 * self.stroke.width, length / (2.5 if self.both_ends else 1.5))
        back = (self.tail - self.tip) / length * head
        start = self.tail - 0.8 * back if self.both_ends else self.tail
        painter.setPen(layer.theme.pen(self.stroke))
        painter.drawLine(QLineF(as_point(start), as_point(self.tip + 0.8 * back)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(layer.theme.color(self.stroke.ink, self.stroke.opacity))
        for end, behind in ((self.tip, back), (self.tail, -back))[: 1 + self.both_ends]:
            corners = (end, end + behind * (1 + 0.42j), end + behind * (1 - 0.42j))
            painter.drawPolygon(QPolygonF([as_point(corner) for corner in corners]))


def as_point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)
