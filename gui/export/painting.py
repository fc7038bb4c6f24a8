"""Paints a drawing with the window's own figures, one layer at a time, on any device."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import shiboken6
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from gui.export.style import Style
from gui.export.window_thread import Steps
from gui.figures.layer import Layer
from gui.figures.panels import Panels, PanelsFigure

_FLAG = QGraphicsItem.GraphicsItemFlag
_HINT = QPainter.RenderHint


@contextmanager
def new_figure(style: Style) -> Iterator[PanelsFigure]:
    """Freed at once, and on this thread."""
    figure = PanelsFigure(style.theme)
    try:
        yield figure
    finally:
        shiboken6.delete(figure)


def paint_page(painter: QPainter, page: Panels, style: Style) -> Steps:
    with new_figure(style) as figure:
        yield from figure.draw_by_panel(page, style.logical_size)
        yield from paint_figure(painter, figure, style)


def paint_figure(painter: QPainter, figure: PanelsFigure, style: Style) -> Steps:
    """In the logical pixels of the painter's present transform."""
    painter.setRenderHints(_HINT.Antialiasing | _HINT.TextAntialiasing)
    if not style.transparent:
        paper = QRectF(0, 0, style.logical_size.width(), style.logical_size.height())
        painter.fillRect(paper.adjusted(-1, -1, 1, 1), style.theme.color("paper"))
    yield from _paint_item(painter, figure)


def _paint_item(painter: QPainter, item: Any) -> Steps:
    """What `QGraphicsScene.render` does, with a pause after each layer."""
    if not item.isVisible():
        return
    painter.save()
    try:
        painter.translate(item.pos())
        painter.scale(item.scale(), item.scale())
        painter.setTransform(item.transform(), combine=True)
        painter.setOpacity(painter.opacity() * item.opacity())
        if item.flags() & _FLAG.ItemClipsChildrenToShape:
            painter.setClipRect(item.rect(), Qt.ClipOperation.IntersectClip)
        if isinstance(item, Layer):
            painter.save()
            try:
                item.paint(painter)
            finally:
                painter.restore()
            yield None
        for child in item.childItems():
            yield from _paint_item(painter, child)
    finally:
        painter.restore()
