"""Paints a page with the window's own figures, on any device."""

from typing import Any, TypeAlias

import shiboken6
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from engine.arrays import Floats
from gui.export.slide_layout import SlidePage
from gui.export.style import Style
from gui.export.window_thread import Steps
from gui.figures.marks import Codes, ShapePainter, paint_mark
from gui.figures.panels import Panels
from gui.figures.theme import Theme

Page: TypeAlias = Panels | SlidePage


def paint_page(painter: QPainter, page: Page, style: Style) -> Steps:
    """In the logical pixels of the painter's present transform."""
    scene, area = QGraphicsScene(), QRectF(QPointF(), style.logical_size)
    try:
        figure: Any = page.new_figure(style.theme)
        scene.addItem(figure)
        yield from figure.draw_by_panel(page, area.size())
        yield None
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.TextAntialiasing)
        if not style.transparent:
            painter.fillRect(area.adjusted(-1, -1, 1, 1), style.theme.color("paper"))
        scene.render(painter, area, area, Qt.AspectRatioMode.IgnoreAspectRatio)
    finally:
        shiboken6.delete(scene)  # at once, and on this thread


class VectorPainter(ShapePainter):
    def paint_shapes(self, pixels: Floats, styles: Codes, theme: Theme, scale: float) -> None:
        for (x, y), style in zip(pixels.tolist(), styles.tolist(), strict=True):
            paint_mark(self, QPointF(x, y), style, theme, scale)
