"""The sentence above a view."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.figures.layer import LEFT, WRAPPED, fitted
from gui.figures.theme import font
from gui.lab import Lab

SMALLEST_TEXT = 10


class Sentence(QWidget):
    """Always as high, whatever it says: a long sentence is set smaller."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._theme = lab.view.theme
        self.text = ""
        self._stale = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.set_large(False)

    def set_large(self, large: bool) -> None:
        self._large = large
        self.setFixedHeight(56 if large else 40)
        self.update()

    def set_stale(self, stale: bool) -> None:
        if stale != self._stale:
            self._stale = stale
            self.update()

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._theme.value, self.rect().adjusted(10, 2, -8, 0)
        sizes = range(16 if self._large else 13, SMALLEST_TEXT - 1, -1)
        unbroken = self.text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
        text, size = fitted(unbroken, QRectF(box), sizes, self._large)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("paper"))
            painter.setFont(font(size, self._large))
            painter.setPen(theme.color("text", 0.45 if self._stale else 1))
            painter.drawText(box, LEFT | WRAPPED, text)
