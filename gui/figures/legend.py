"""The legend: rows of keys under a chart, where it covers no data."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.figures.layer import Layer, elided, text_width
from gui.figures.marks import paint_mark
from gui.figures.theme import Stroke

ROW_HEIGHT = 22
MARK_WIDTH, LINE_WIDTH = 22, 28
GAP = 16
LONGEST_TEXT = 320
ONE_ROW_WIDTH = 1000


class ColourScale(Protocol):
    """The key of a map: a frozen value that paints its own colours, on a row of its own."""

    @property
    def width(self) -> float: ...

    def paint(self, painter: QPainter, layer: Layer, box: QRectF) -> None: ...


@dataclass(frozen=True)
class Key:
    sample: int | Stroke | ColourScale
    """A mark's style, a line, or the colours of a map."""
    name: str
    count: int | None = None
    """With 0 the key is not shown, but a page keeps room for it."""
    most: int = 0
    """The largest count to leave room for, so that the keys stand still during a drag."""

    @property
    def is_scale(self) -> bool:
        return not isinstance(self.sample, int | Stroke)

    @property
    def sample_width(self) -> float:
        if isinstance(self.sample, int | Stroke):
            return MARK_WIDTH if isinstance(self.sample, int) else LINE_WIDTH
        return self.sample.width + 8

    def text(self, count: int | None) -> str:
        name = elided(self.name, LONGEST_TEXT)
        return name if count is None else f"{name} ({count:,})"

    def width(self, size: int = 13) -> float:
        widest = None if self.count is None else max(self.most, self.count)
        return self.sample_width + text_width(self.text(widest), size) + GAP


KeyRows = tuple[tuple[Key, ...], ...]


def drawn(groups: KeyRows) -> KeyRows:
    """Without the keys of marks that no point has."""
    return tuple(tuple(key for key in group if key.count != 0) for group in groups)


def arrange_keys(groups: KeyRows, width: float) -> KeyRows:
    """Two rows, or one. What the keys are has no say in that, or the plot would jump.

    So the colours of a map, which come last, take the place of the second group.
    """
    rows = drawn(groups[:1] + groups[1:][-1:])
    return (sum(rows, ()),) if rows and width >= ONE_ROW_WIDTH else rows


class Legend(Layer):
    rows: KeyRows = ()

    def show_keys(self, rows: KeyRows, area: QRectF) -> None:
        self.place(area)
        if rows != self.rows:
            self.rows = rows
            self.update()

    def render(self, painter: QPainter) -> None:
        widths = [[key.width() for key in row] for row in self.rows]
        needed = max(map(sum, widths), default=GAP) - GAP
        shrink = min(1.0, self.area.width() / max(needed, 1))
        for number, row in enumerate(self.rows):
            painter.save()
            painter.translate(self.area.left(), self.area.top() + (number + 0.5) * ROW_HEIGHT)
            painter.scale(shrink, shrink)
            for key, width in zip(row, widths[number], strict=True):
                self._paint_sample(painter, key)
                self.write(painter, QRectF(key.sample_width, -10, width, 20), key.text(key.count))
                painter.translate(width, 0)
            painter.restore()

    def _paint_sample(self, painter: QPainter, key: Key) -> None:
        if isinstance(key.sample, int):
            paint_mark(painter, QPointF(9, 0), key.sample, self.theme, 0.85)
        elif isinstance(key.sample, Stroke):
            painter.setPen(self.theme.pen(key.sample))
            painter.drawLine(QLineF(0, 0, LINE_WIDTH - 6, 0))
        else:
            key.sample.paint(painter, self, QRectF(0, -9, key.sample.width, 18))
