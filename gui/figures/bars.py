"""Groups of named numbers, each on a bar as long as its value."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from gui.figures.canvas import Drawing, Figure
from gui.figures.layer import RIGHT, Layer, elided, text_width
from gui.figures.theme import Ink, Theme

MARGIN = 8
GUTTER = 14
GROUP_GAP = 0.35
"""In rows."""
TALLEST_ROW = 36.0
ROOMY_ROW = 22.0
TEXT_SIZES = range(17, 9, -1)


@dataclass(frozen=True)
class Bar:
    name: str
    value: float | None
    text: str
    ink: Ink
    hint: str
    """What it means, or why it has no value."""


@dataclass(frozen=True)
class Group:
    heading: str
    bars: tuple[Bar, ...]
    text: str = ""
    """A number beside the heading."""
    full: float = 0.0
    """The value of a full bar, if that is more than the largest."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Bars(Drawing):
    """It has no title of its own: on a slide it is one panel of a page."""

    groups: tuple[Group, ...]

    def new_figure(self, theme: Theme) -> "BarsFigure":
        return BarsFigure(theme)


class BarsFigure(Figure[Bars]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._bars = _BarsLayer(self, theme)

    def draw(self, drawing: Bars, size: QSizeF) -> None:
        self._bars.groups = drawing.groups
        self._bars.place(QRectF(0, 0, size.width(), size.height()))
        self._bars.update()

    def hint_at(self, position: QPointF) -> str:
        return next((hint for row, hint in self._bars.hints if row.contains(position)), "")


class _BarsLayer(Layer):
    groups: tuple[Group, ...] = ()
    hints: Sequence[tuple[QRectF, str]] = ()

    def render(self, painter: QPainter) -> None:
        room = self.area.adjusted(MARGIN, MARGIN / 2, -MARGIN, -MARGIN / 2)
        columns = [self.groups]
        if room.height() < ROOMY_ROW * _rows(self.groups):
            half = math.ceil(len(self.groups) / 2)
            columns = [self.groups[:half], self.groups[half:]]
        height = min(room.height() / max(map(_rows, columns)), TALLEST_ROW)
        width = (room.width() + GUTTER) / len(columns) - GUTTER
        size, hints = self._text_size(width, height), []
        for number, groups in enumerate(columns):
            row = QRectF(room.left() + number * (width + GUTTER), room.top(), width, height)
            for group in groups:
                self._paint_words(painter, row, group.heading, group.text, size, bold=True)
                full = max([group.full, *(bar.value or 0 for bar in group.bars)])
                for bar in group.bars:
                    row.translate(0, height)
                    self._paint_bar(painter, row, bar, full, size)
                    hints.append((QRectF(row), bar.hint))
                row.translate(0, height * (1 + GROUP_GAP))
        self.hints = hints

    def _text_size(self, width: float, height: float) -> int:
        # Numbers have no say, or the text would change size during a drag.
        names = [bar.name for group in self.groups for bar in group.bars]
        for size in TEXT_SIZES:
            widest = max(text_width(name, size) for name in names) + text_width(" 000.000", size)
            if size <= 0.6 * height and widest <= width - 8:
                break
        return size

    def _paint_bar(self, painter: QPainter, row: QRectF, bar: Bar, full: float, size: int) -> None:
        track = row.adjusted(0, 1, 0, -1)
        painter.fillRect(track, self.theme.color("rule", 0.22))
        if bar.value:
            track.setWidth(track.width() * bar.value / full)
            painter.fillRect(track, self.theme.color(bar.ink, 0.3))
        self._paint_words(painter, row, bar.name, bar.text, size)

    def _paint_words(
        self, painter: QPainter, row: QRectF, name: str, text: str, size: int, bold: bool = False
    ) -> None:
        box = row.adjusted(4, 0, -4, 0)
        name = elided(name, box.width() - text_width(text, size, bold) - 3, size, bold)
        self.write(painter, box, name, "text", size, bold)
        self.write(painter, box, text, "text", size, bold, RIGHT)


def _rows(groups: tuple[Group, ...]) -> float:
    return sum(len(group.bars) + 1 + GROUP_GAP for group in groups) - GROUP_GAP
