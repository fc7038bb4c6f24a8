"""A label that takes the room it is given, whatever it has to say."""

import re
from html import escape

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from gui.figures.layer import LEFT, WRAPPED, elided, fitted, text_width
from gui.figures.theme import font

LINE_SPACING = 1.36
LONGEST_TEXT = 1000
BLANKS = re.compile(r"\s+", re.ASCII)


class ShortText(QWidget):
    """Long text is set smaller, down to `smallest`, and then cut; hovering shows all of it.

    A `QLabel` would lay the whole window out again for each new text, and could make it grow.
    """

    def __init__(self, size: int = 14, smallest: int = 12, lines: int = 1) -> None:
        super().__init__()
        self._sizes = range(size, smallest - 1, -1)
        self._text = ""
        self._stale = False
        self.lines = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_lines(lines)

    def set_lines(self, lines: int) -> None:
        if lines != self.lines:
            self.lines = lines
            self.setFixedHeight(round(lines * self._sizes[0] * LINE_SPACING) + 2)

    def fits_one_line(self) -> bool:
        return text_width(self._text, self._sizes[-1]) <= self.width()

    def text(self) -> str:
        return self._text

    def say(self, text: str, stale: bool = False) -> None:
        text = BLANKS.sub(" ", text[:LONGEST_TEXT]).strip()
        if (text, stale) != (self._text, self._stale):
            self._text, self._stale = text, stale
            self.setAccessibleName(text)
            self.update()

    def shown(self) -> tuple[str, int]:
        """The text as it is painted, and its size."""
        if self.lines > 1:
            return fitted(self._text, QRectF(self.contentsRect()), self._sizes)
        for size in self._sizes:
            if text_width(self._text, size) <= self.width():
                return self._text, size
        return elided(self._text, self.width(), size), size

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self._text, self._sizes[0])) + 1, self.height())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.shown()[0] != self._text:
            QToolTip.showText(event.globalPos(), f"<p>{escape(self._text)}</p>", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, size = self.shown()
        with QPainter(self) as painter:
            painter.setFont(font(size))
            painter.setOpacity(0.45 if self._stale else 1)
            painter.drawText(self.contentsRect(), LEFT | WRAPPED * (self.lines > 1), text)
