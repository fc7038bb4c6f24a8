"""The words around a page's panels: its title, their headings and captions, and a paragraph."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from gui.figures.layer import LEFT, WRAPPED, Layer, fitted, fitted_line, text_width
from gui.figures.theme import Ink, Theme

SMALLEST_SIZE = 9
HEADING_SIZE = 18
DETAIL_SIZE = 14
SMALLEST_SHRINK = 0.75


class Paragraph(Layer):
    """Text at the largest size that fits its area."""

    _text, _size, _bold = "", 0, False
    _ink: Ink = "text"

    def show_text(
        self, text: str, area: QRectF, size: int, bold: bool = False, ink: Ink = "text"
    ) -> None:
        self.place(area if text else QRectF())
        if (text, size, bold, ink) != (self._text, self._size, self._bold, self._ink):
            self._text, self._size, self._bold, self._ink = text, size, bold, ink
            self.update()

    def render(self, painter: QPainter) -> None:
        text, area = self._text, self.area
        # A little smaller is better than a second line with one word on it.
        on_one_line = int(
            self._size * area.width() / (text_width(text, self._size, self._bold) + 1)
        )
        largest = on_one_line if 0.75 * self._size <= on_one_line < self._size else self._size
        text, size = fitted(text, area, range(largest, SMALLEST_SIZE - 1, -1), self._bold)
        self.write(painter, area, text, self._ink, size, self._bold, LEFT | WRAPPED)


class Heading(Layer):
    """A panel's name, followed by its numbers if they leave it legible."""

    _name = _detail = ""
    _ink: Ink = "text"

    def show_heading(self, name: str, detail: str, ink: Ink, area: QRectF) -> None:
        self.place(area)
        if (name, detail, ink) != (self._name, self._detail, self._ink):
            self._name, self._detail, self._ink = name, detail, ink
            self.update()

    def render(self, painter: QPainter) -> None:
        taken = text_width(self._name, HEADING_SIZE, True) + 11
        needed, detail = taken + text_width(self._detail, DETAIL_SIZE), self._detail
        if needed * SMALLEST_SHRINK > self.area.width():
            needed, detail = taken, ""
        shrink = min(1.0, self.area.width() / needed)
        painter.translate(self.area.bottomLeft())
        painter.scale(shrink, shrink)
        self.write(painter, QRectF(0, -24, taken, 24), self._name, self._ink, HEADING_SIZE, True)
        self.write(painter, QRectF(taken, -23, needed, 24), detail, "muted", DETAIL_SIZE)


class Caption(Layer):
    """One line, set smaller where it is long."""

    def __init__(self, parent: QGraphicsItem, theme: Theme, ink: Ink, flags: int) -> None:
        super().__init__(parent, theme)
        self.text, self._size, self._ink, self._flags = "", 0, ink, flags

    def show_text(self, text: str, area: QRectF, size: int) -> None:
        self.place(area if text else QRectF())
        if (text, size) != (self.text, self._size):
            self.text, self._size = text, size
            self.update()

    def render(self, painter: QPainter) -> None:
        text, size = fitted_line(self.text, self.area.width(), range(self._size, SMALLEST_SIZE, -1))
        self.write(painter, self.area, text, self._ink, size, flags=self._flags)
