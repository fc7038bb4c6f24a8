"""The tick labels and the name beside a chart's frame."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.figures.layer import CENTRE, RIGHT, Layer, elided, text_width
from gui.figures.ticks import TICK_SIZE, Ticks

TICK_ROW = 22
NAME_ROW = 20


@dataclass(frozen=True)
class AxisText:
    ticks: Ticks
    """At their pixels in the figure."""
    name: str
    note: str
    frame: QRectF


class _Axis(Layer):
    text = AxisText((), "", "", QRectF())

    def show_axis(self, text: AxisText, area: QRectF) -> None:
        self.place(area)
        if text != self.text:
            self.text = text
            self.update()


class BottomAxis(_Axis):
    def render(self, painter: QPainter) -> None:
        top, frame = self.area.top(), self.text.frame
        for x, label in self.text.ticks:
            half = text_width(label, TICK_SIZE) / 2
            if half <= x <= self.area.right() - half:
                box = QRectF(x - half, top, 2 * half, TICK_ROW - 3)
                self.write(painter, box, label, "muted", TICK_SIZE, flags=CENTRE)
        row = QRectF(frame.left(), top + TICK_ROW - 4, frame.width(), NAME_ROW)
        if self.text.note:
            self.write(painter, row, self.text.note, "muted", 12, flags=RIGHT)
            taken = text_width(self.text.note, 12) + 12
            centred = text_width(self.text.name, 14) + 2 * taken <= row.width()
            row.adjust(taken if centred else 0, 0, -taken, 0)
        self.write(painter, row, elided(self.text.name, row.width(), 14), "muted", 14, flags=CENTRE)


class LeftAxis(_Axis):
    def render(self, painter: QPainter) -> None:
        frame = self.text.frame
        for y, label in self.text.ticks:
            box = QRectF(0, y - 10, frame.left() - 7, 20)
            self.write(painter, box, label, "muted", TICK_SIZE, flags=RIGHT)
        painter.translate(6, frame.bottom())
        painter.rotate(-90)
        name = elided(self.text.name, frame.height(), 14)
        self.write(painter, QRectF(0, 0, frame.height(), NAME_ROW), name, "muted", 14, flags=CENTRE)
