"""The mouse pointer for an audience."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from gui.figures.theme import LIGHT, Stroke

SIZE = 48


def ring_cursor(pixel_ratio: float) -> QCursor:
    """A ring that shows on either theme, and leaves the point under it in sight."""
    pixmap = QPixmap(*(round(SIZE * pixel_ratio),) * 2)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    centre, radius = QPointF(SIZE / 2, SIZE / 2), SIZE / 2 - 4
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for stroke in (Stroke("paper", 7), Stroke("accent", 4)):
            painter.setPen(LIGHT.pen(stroke))
            for size in (radius, 1):
                painter.drawEllipse(centre, size, size)
    # Only X11 takes the hot spot in device pixels.
    hot = pixmap.width() // 2 if QApplication.platformName() == "xcb" else SIZE // 2
    return QCursor(pixmap, hot, hot)
