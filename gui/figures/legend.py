"""The legend: rows of keys under a chart, where it covers no data."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from gui.figures.layer import Layer, elided, text_width
from gui.figures.marks import paint_mark
from gui.figures.theme import Stroke, Theme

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
    """Each key is a layer of its own, since a drag changes only a count or two."""

    def __init__(self, parent: QGraphicsItem, theme: Theme) -> None:
        super().__init__(parent, theme)
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self.rows: KeyRows = ()
        self._shown: tuple[KeyRows, QRectF] | None = None
        self._layers: list[_KeyLayer] = []

    def show_keys(self, rows: KeyRows, area: QRectF) -> None:
        if (rows, area) == self._shown:
            return
        self._shown = rows, area
        self.place(area)
        self.rows, boxes = rows, _boxes(rows, area)
        self._layers += [_KeyLayer(self, self.theme) for _ in boxes[len(self._layers) :]]
        for layer, (key, box) in zip(self._layers, boxes, strict=False):
            layer.show_key(key, box)
        for spare in self._layers[len(boxes) :]:
            spare.place(QRectF())


class _KeyLayer(Layer):
    _key = Key(0, "")

    def show_key(self, key: Key, box: QRectF) -> None:
        self.place(box)
        if key != self._key:
            self._key = key
            self.update()

    def render(self, painter: QPainter) -> None:
        key, width = self._key, self._key.width()
        painter.translate(self.area.left(), self.area.center().y())
        painter.scale(self.area.width() / width, self.area.width() / width)
        self._paint_sample(painter, key)
        self.write(painter, QRectF(key.sample_width, -10, width, 20), key.text(key.count))

    def _paint_sample(self, painter: QPainter, key: Key) -> None:
        if isinstance(key.sample, int):
            paint_mark(painter, QPointF(9, 0), key.sample, self.theme, 0.85)
        elif isinstance(key.sample, Stroke):
            painter.setPen(self.theme.pen(key.sample))
            painter.drawLine(QLineF(0, 0, LINE_WIDTH - 6, 0))
        else:
            key.sample.paint(painter, self, QRectF(0, -9, key.sample.width, 18))


def _boxes(rows: KeyRows, area: QRectF) -> list[tuple[Key, QRectF]]:
    """Where each key stands. All shrink alike if the longest row does not fit."""
    widths = [[key.width() for key in row] for row in rows]
    shrink = min(1.0, area.width() / max(max(map(sum, widths), default=0) - GAP, 1))
    boxes = []
    for number, row in enumerate(rows):
        left, top = area.left(), area.top() + number * ROW_HEIGHT
        for key, width in zip(row, widths[number], strict=True):
            boxes.append((key, QRectF(left, top, shrink * width, ROW_HEIGHT)))
            left += shrink * width
    return boxes
