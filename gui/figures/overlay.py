"""How a view draws on the plot without the plot knowing the view."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.figures.curve import Complexes
from gui.figures.layer import Layer
from gui.figures.legend import Key
from gui.figures.viewport import Bounds, Viewport


class Overlay:
    """Subclasses are frozen values in the data's units, and hold no Qt object."""

    above_points = False
    """Otherwise it lies between the regions and the lines."""

    def paint(self, painter: QPainter, layer: Layer, viewport: Viewport) -> None:
        pass

    @property
    def extent(self) -> Bounds | None:
        """The part of the plane that it maps, if it is a map."""
        return None

    def covers(self, viewport: Viewport) -> Sequence[QRectF]:
        """Boxes that the labels of lines must keep out of."""
        return ()

    def trail(self, viewport: Viewport) -> Complexes:
        """Places along its lines, which labels avoid where they can."""
        return np.empty(0, np.complex128)

    def legend_keys(self) -> Sequence[Key]:
        return ()


class OverlayLayer(Layer):
    _overlays: Sequence[Overlay] = ()

    def show_overlays(self, overlays: Sequence[Overlay], viewport: Viewport) -> None:
        self._overlays, self._viewport = overlays, viewport
        self.place(QRectF(0, 0, viewport.width, viewport.height))
        self.setVisible(bool(overlays))
        self.update()

    def render(self, painter: QPainter) -> None:
        for overlay in self._overlays:
            painter.save()
            overlay.paint(painter, self, self._viewport)
            painter.restore()
