"""Marks for a PDF. Qt packs a page in one call that holds the window, so a crowd must be brief."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gui.figures import marks
from gui.figures.marks import Mark
from gui.figures.theme import Stroke, Theme, class_ink


def paint_alike(
    painter: QPainter, places: list[QPointF], style: int, theme: Theme, scale: float
) -> None:
    """Marks of one style."""
    mark, outlier, positive = marks.parts_of(style)
    if scale > marks.CROWD_SCALE or outlier or mark not in (Mark.IDLE, Mark.LIMIT):
        for at in places:
            marks.paint_mark(painter, at, style, theme, scale)
        return
    ink = class_ink(positive)
    half = marks.RADIUS[mark] * scale * (1 if positive else marks.SQUARE_SHARE)
    if mark == Mark.LIMIT:
        rim = marks.rim_width(scale)
        for dot in (Stroke("text", 2 * half + rim), Stroke(ink, 2 * half - rim)):
            pen = theme.pen(dot)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap if positive else Qt.PenCapStyle.SquareCap)
            painter.setPen(pen)
            painter.drawPoints(places)
        return
    # Qt would write out the outline of a translucent pen's dot.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.color(ink, marks.IDLE_OPACITY))
    if positive:
        disc = _disc(half)
        for at in places:
            painter.drawPath(disc.translated(at))
    else:
        square = QRectF(-half, -half, 2 * half, 2 * half)
        painter.drawRects([square.translated(at) for at in places])


def _disc(radius: float) -> QPainterPath:
    """Two arcs rather than four, which at this size is as round."""
    path, pull = QPainterPath(QPointF(-radius, 0)), 4 / 3 * radius
    path.cubicTo(-radius, pull, radius, pull, radius, 0)
    path.cubicTo(radius, -pull, -radius, -pull, -radius, 0)
    return path
