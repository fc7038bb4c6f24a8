"""Paints a page with the window's own figures, on any device."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import shiboken6
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPaintDevice, QPainter
from PySide6.QtWidgets import QGraphicsScene

from engine.arrays import Floats
from gui.export.slide_layout import SlidePage
from gui.export.style import Style
from gui.export.window_thread import Steps
from gui.figures.marks import FEW_COUNT, Codes, MarkBatch, ShapePainter, paint_mark
from gui.figures.panels import Panels
from gui.figures.theme import Theme

Page: TypeAlias = Panels | SlidePage
PLACEHOLDER_X = -98765
"""A placeholder is a unit square this far off the page. Its y is the number of its crowd."""


def paint_page(painter: QPainter, page: Page, style: Style) -> Steps[None]:
    """In the logical pixels of the painter's present transform."""
    scene, area = _UnclippedScene(), QRectF(QPointF(), style.logical_size)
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


class _UnclippedScene(QGraphicsScene):
    """Lifts the clip that `render` puts round the page, which the device has anyway.

    QSvgGenerator cannot go back from an inner clip to an outer one: it would keep a chart's frame
    as the clip of all that follows. For the same reason, no layer may clip inside a frame.
    """

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setClipRect(rect, Qt.ClipOperation.NoClip)


class VectorPainter(ShapePainter):
    """Leaves a placeholder for each crowd of marks, which is filled in off the window's thread.

    The file then defines each look once, and refers to it for every point.
    """

    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.crowds: list[MarkBatch] = []

    def paint_shapes(self, pixels: Floats, styles: Codes, theme: Theme, scale: float) -> None:
        if len(pixels) <= FEW_COUNT:
            for (x, y), style in zip(pixels.tolist(), styles.tolist(), strict=True):
                paint_mark(self, QPointF(x, y), style, theme, scale)
        else:
            self.setPen(Qt.PenStyle.NoPen)
            self.setBrush(Qt.GlobalColor.black)
            self.drawRect(QRectF(PLACEHOLDER_X, len(self.crowds), 1, 1))
            self.crowds.append(MarkBatch(pixels, styles, scale))


def looks_in(crowds: Iterable[MarkBatch]) -> dict[str, tuple[int, float]]:
    """The style and scale of each look, by its name."""
    looks = ((style, crowd.scale) for crowd in crowds for style in set(crowd.styles.tolist()))
    return {_name(*look): look for look in looks}


def places_in(crowd: MarkBatch) -> Iterator[tuple[str, float, float]]:
    """The name of each mark's look, and where it stands."""
    for (x, y), style in zip(crowd.pixels.tolist(), crowd.styles.tolist(), strict=True):
        yield _name(style, crowd.scale), x, y


def _name(style: int, scale: float) -> str:
    return f"m{style}-{round(1000 * scale)}"
