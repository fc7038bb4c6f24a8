"""A few words on a chart, at any angle and in one colour or several."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from engine.arrays import Floats
from engine.lazy import lazy
from gui.figures.curve import Complexes
from gui.figures.layer import STALE_OPACITY, Layer, text_width
from gui.figures.theme import Ink, Stroke

LABEL_SIZE = 14
LINE_SPACING = 1.15
PADDING = 3.0
SPINE = np.linspace(-1, 1, 25)
LEADER = Stroke("text", 1.1, "dot")
"""Unlike a slack line."""


@dataclass(frozen=True)
class Label:
    """Places are complex numbers, x + iy in pixels. A `LabelPlacer` fills them in."""

    runs: tuple[tuple[str, Ink], ...]
    """Pieces of text from left to right. A piece may have several lines."""
    size: int = LABEL_SIZE
    bold: bool = True
    stale: bool = False
    centre: complex = 0j
    direction: complex = 1 + 0j
    """Of the writing, with length 1."""
    backed: bool = False
    """Something lies under it, so it has a ground of its own."""
    leader: tuple[complex, complex] | None = None
    """A thin line to what it names."""
    anchor: complex | None = None
    """The place on its line that it stands beside."""

    @classmethod
    def of(
        cls, text: str, ink: Ink, size: int = LABEL_SIZE, bold: bool = True, stale: bool = False
    ) -> "Label":
        return cls(((text, ink),), size, bold, stale)

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    @lazy
    def half(self) -> complex:
        """Half its width and half its height."""
        width = sum(self._width(text) for text, _ in self.runs)
        height = (self.text.count("\n") + 1) * LINE_SPACING * self.size
        return complex(width / 2 + PADDING, height / 2)

    @property
    def spine(self) -> Complexes:
        """Places along its middle, from end to end."""
        return self.centre + self.direction * self.half.real * SPINE

    @property
    def transform(self) -> QTransform:
        """From its own pixels, about its centre, to the chart's."""
        angle = math.degrees(cmath.phase(self.direction))
        return QTransform.fromTranslate(self.centre.real, self.centre.imag).rotate(angle)

    @property
    def rect(self) -> QRectF:
        """In its own pixels."""
        return QRectF(-self.half.real, -self.half.imag, 2 * self.half.real, 2 * self.half.imag)

    def paint(self, painter: QPainter, layer: Layer) -> None:
        painter.save()
        if self.stale:
            painter.setOpacity(painter.opacity() * STALE_OPACITY)
        if self.leader:
            start, end = self.leader
            painter.setPen(layer.theme.pen(LEADER))
            painter.drawLine(QLineF(start.real, start.imag, end.real, end.imag))
        painter.setTransform(self.transform, combine=True)
        rect = self.rect
        if self.backed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(layer.theme.color("paper", 0.85))
            painter.drawRoundedRect(rect, 5, 5)
        left, height = rect.left() + PADDING, LINE_SPACING * self.size
        for text, ink in self.runs:
            for number, line in enumerate(text.split("\n")):
                row = QRectF(left, rect.top() + number * height, rect.width(), height)
                layer.write(painter, row, line, ink, self.size, self.bold)
            left += self._width(text)
        painter.restore()

    def _width(self, text: str) -> float:
        return max(text_width(line, self.size, self.bold) for line in text.split("\n"))


def distances(labels: Sequence[Label], places: Complexes) -> Floats:
    """From each label's box, a row for each, to each of these places."""
    boxes = np.array([(each.centre, each.direction, each.half) for each in labels], np.complex128)
    centres, directions, halves = boxes.reshape(-1, 3, 1).swapaxes(0, 1)
    local = (places - centres) * directions.conj()
    along = np.maximum(np.abs(local.real) - halves.real, 0)
    across = np.maximum(np.abs(local.imag) - halves.imag, 0)
    return np.sqrt(along * along + across * across)
