"""The base of everything that figures paint by hand, and the painting that they share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
import shiboken6
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from engine.arrays import Floats
from gui.figures.theme import Ink, Stroke, Theme, font

# Plain numbers, which Python combines many times as fast as flags.
LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
CENTRE = int(Qt.AlignmentFlag.AlignCenter)
WRAPPED = int(Qt.TextFlag.TextWordWrap)
UNCLIPPED = int(Qt.TextFlag.TextDontClip)
STALE_OPACITY = 0.35
AS_ZEROS = str.maketrans("123456789", "0" * 9)
"""Digits are equally wide, so a sentence whose numbers change need not be measured again."""


class Layer(QGraphicsRectItem):
    """Paints inside `area`, in its parent's logical pixels.

    Qt asks for an item's bounds many times in a frame, and a rectangle answers without Python.
    """

    def __init__(self, parent: QGraphicsItem, theme: Theme) -> None:
        super().__init__(parent)
        self.setPen(Qt.PenStyle.NoPen)
        self.theme = theme
        self.area = QRectF()

    def place(self, area: QRectF) -> None:
        if area != self.area:
            self.area = area
            self.setRect(area)

    def paint(self, painter: QPainter, *_: object) -> None:
        if not self.area.isEmpty():
            self.render(painter)

    def render(self, painter: QPainter) -> None:
        raise NotImplementedError

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        ink: Ink = "text",
        size: int = 13,
        bold: bool = False,
        flags: int = LEFT,
    ) -> None:
        """Plain text: markup in a user's names is never interpreted."""
        painter.setFont(font(size, bold))
        painter.setPen(self.theme.color(ink))
        painter.drawText(box, flags | UNCLIPPED, text)

    def stroke(self, painter: QPainter, lines: Iterable[Floats], stroke: Stroke) -> None:
        painter.setPen(self.theme.pen(stroke))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(path_through(lines))


def put(item: QGraphicsItem, corner: QPointF, scale: float) -> None:
    """Qt repaints the whole item when its scale is set, even to what it was."""
    item.setPos(corner)
    if scale != item.scale():
        item.setScale(scale)


def path_through(lines: Iterable[Floats]) -> QPainterPath:
    """One path with a part for each (k, 2) array of pixels."""
    path = QPainterPath()
    for line in lines:
        path.addPath(pg.arrayToQPath(line[:, 0], line[:, 1], finiteCheck=False))
    return path


def draw_segments(painter: QPainter, ends: Floats) -> None:
    """A line for each row x₁, y₁, x₂, y₂."""
    if len(ends):
        ends = np.ascontiguousarray(ends, np.float64)
        painter.drawLines(as_c_array(ends, QLineF), len(ends))


def as_c_array(rows: Floats, kind: type) -> Any:
    """The pointer that QPainter takes with a count, for a type that is one row of doubles.

    It saves making a Python object for each row. The caller keeps the contiguous `rows` alive.
    """
    return shiboken6.wrapInstance(rows.__array_interface__["data"][0], kind)


@lru_cache(maxsize=2048)
def text_width(text: str, size: int = 13, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


@lru_cache(maxsize=512)
def elided(text: str, width: float, size: int = 13, bold: bool = False) -> str:
    line = " ".join(text.split())
    return QFontMetricsF(font(size, bold)).elidedText(line, Qt.TextElideMode.ElideRight, width)


def wrapped_box(text: str, width: float, size: int = 13, bold: bool = False) -> QRectF:
    return QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, width, 1e4), WRAPPED, text)


_box_of_pattern = lru_cache(maxsize=256)(wrapped_box)


def fitted(text: str, area: QRectF, sizes: Iterable[int], bold: bool = False) -> tuple[str, int]:
    """The first size at which the wrapped text fits `area`, or else the last, with the text cut."""
    for size in sizes:
        box = _box_of_pattern(text.translate(AS_ZEROS), area.width(), size, bold)
        if box.width() <= area.width() and box.height() <= area.height():
            return text, size
    lines = max(area.height() // (1.6 * size), 1) if box.width() <= area.width() else 1
    return elided(text, 0.9 * lines * area.width(), size, bold), size


def fitted_line(text: str, width: float, sizes: Sequence[int]) -> tuple[str, int]:
    """The same for one line, whatever its height: Chinese is taller than its size says."""
    size = next((size for size in sizes if text_width(text, size) < width), sizes[-1])
    return elided(text, width, size), size


def as_array(point: QPointF) -> Floats:
    return np.array([point.x(), point.y()])
