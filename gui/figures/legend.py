"""The legend: rows of keys under a chart, where it covers no data."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.figures.layer import Layer, elided, text_width
from gui.figures.marks import paint_mark
from gui.figures.theme import Stroke

ROW_HEIGHT = 24
SAMPLE_WIDTH = 27
GAP = 16
LONGEST_NAME = 150
ONE_ROW_WIDTH = 1000


@dataclass(frozen=True)
class Key:
    sample: int | Stroke
    """A mark's style, or a line."""
    name: str
    count: int | None = None
    most: int = 0
    """The largest count to leave room for, so that the keys stand still during a drag."""

    def text(self, count: int | None) -> str:
        name = elided(self.name, LONGEST_NAME if self.count is not None else 2 * LONGEST_NAME)
        return name if self.count is None else f"{name}  ({count:,})"

    def width(self, size: int) -> float:
        return SAMPLE_WIDTH + text_width(self.text(max(self.most, self.count or 0)), size) + GAP


KeyRows = tuple[tuple[Key, ...], ...]


def arrange_keys(groups: KeyRows, width: float) -> KeyRows:
    """A row for each group, or one for all. Counts have no say, or the plot would jump."""
    return (sum(groups, ()),) if groups and width >= ONE_ROW_WIDTH else groups


class Legend(Layer):
    rows: KeyRows = ()

    def show_keys(self, rows: KeyRows, area: QRectF) -> None:
        self.place(area)
        if rows != self.rows:
            self.rows = rows
            self.update()

    def render(self, painter: QPainter) -> None:
        widths = [[key.width(13) for key in row] for row in self.rows]
        needed = max(map(sum, widths), default=GAP) - GAP
        shrink = min(1.0, self.area.width() / max(needed, 1))
        for number, row in enumerate(self.rows):
            painter.save()
            painter.translate(self.area.left(), self.area.top() + (number + 0.5) * ROW_HEIGHT)
            painter.scale(shrink, shrink)
            for key, width in zip(row, widths[number], strict=True):
                if isinstance(key.sample, Stroke):
                    self.stroke(painter, [np.array([[0, 0], [SAMPLE_WIDTH - 5, 0]])], key.sample)
                else:
                    paint_mark(painter, QPointF(11, 0), key.sample, self.theme, 0.92)
                self.write(painter, QRectF(SAMPLE_WIDTH, -10, width, 20), key.text(key.count))
                painter.translate(width, 0)
            painter.restore()
