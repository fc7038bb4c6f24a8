"""A width drawn on the plot: its two sides and, where they are straight, an arrow between."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.arrays import Floats
from engine.fit import Round
from gui.figures.layer import CENTRE, Layer, text_width
from gui.figures.legend import Key
from gui.figures.outline import outline_of
from gui.figures.overlay import Overlay
from gui.figures.theme import Stroke
from gui.figures.viewport import Viewport

HEAD = 7.0


@dataclass(frozen=True, eq=False)
class WidthMark(Overlay):
    round: Round
    levels: tuple[float, float]
    """Of f, on its two sides."""
    name: str
    sides: Stroke
    along: float
    """Where the arrow crosses the visible boundary, from 0 at its top to 1."""

    above_points = True

    def paint(self, painter: QPainter, layer: Layer, viewport: Viewport) -> None:
        outline, ink = outline_of(self.round, viewport), self.sides.ink
        for level in self.levels:
            painter.strokePath(outline.line(level).path(), layer.theme.pen(self.sides))
        if (ends := self.arrow(viewport)) is None:
            return
        length = float(np.hypot(*(ends[1] - ends[0])))
        ahead = (ends[1] - ends[0]) / max(length, 1e-9) * min(HEAD, length / 3)
        wings = ahead + np.outer((0.55, -0.55), ahead[::-1] * (1, -1))
        heads = [
            np.insert(tip + side * wings, 1, tip, 0)
            for tip, side in zip(ends, (1, -1), strict=True)
        ]
        layer.stroke(painter, [ends, *heads], Stroke(ink, 2))
        box = self._label_box(ends, viewport)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(layer.theme.color("paper", 0.88))
        painter.drawRoundedRect(box, 5, 5)
        layer.write(painter, box, self.name, ink, 13, True, CENTRE)

    def arrow(self, viewport: Viewport) -> Floats | None:
        shown = self.round
        boundary = outline_of(shown, viewport).line(0).vertices
        if shown.w is None or len(boundary) == 0:
            return None
        top, bottom = sorted(boundary[[0, -1]], key=lambda end: end.imag)
        crossing = top + self.along * (bottom - top)
        foot = viewport.to_data((crossing.real, crossing.imag))
        across = shown.w / shown.norm_w
        return viewport.to_pixels(foot + np.outer(np.divide(self.levels, shown.norm_w), across))

    def covers(self, viewport: Viewport) -> Sequence[QRectF]:
        ends = self.arrow(viewport)
        return () if ends is None else (self._label_box(ends, viewport),)

    def legend_keys(self) -> Sequence[Key]:
        return (Key(self.sides, self.name),) if self.round.w is None else ()

    def _label_box(self, ends: Floats, viewport: Viewport) -> QRectF:
        """Past the arrow's right end or, if there is no room, its left end."""
        box = QRectF(0, 0, text_width(self.name, 13, True) + 10, 20)
        half, size = np.array([box.width(), box.height()]) / 2, (viewport.width, viewport.height)
        left, right = sorted(ends, key=lambda end: end[0])
        outward = (right - left) / max(float(np.hypot(*(right - left))), 1e-9)
        offset = outward * (np.abs(outward) @ half + 5)
        centre = right + offset if right[0] + offset[0] + half[0] < size[0] else left - offset
        box.moveCenter(QPointF(*np.clip(centre, half + 2, size - half - 2)))
        return box
