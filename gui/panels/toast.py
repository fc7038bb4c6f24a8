"""A passing remark over a widget, for when there is no status bar to carry it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel

from gui.figures.canvas import Canvas
from gui.figures.layer import elided

SHOWN_MS = 2000
TEXT_SIZE, PADDING = 14, 8


class Toast(QLabel):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, textFormat=Qt.TextFormat.PlainText)
        self._canvas = canvas
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self.timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        size, padding = (round(each * canvas.magnification) for each in (TEXT_SIZE, PADDING))
        self.setStyleSheet(
            f"background: {theme.text}; color: {theme.paper}; font-size: {size}px;"
            f"padding: {padding}px; border-radius: {padding}px"
        )
        self.setText(elided(text, 0.8 * canvas.width(), size))
        self.adjustSize()
        self.move((canvas.width() - self.width()) // 2, canvas.height() - 9 * self.height() // 2)
        self.show()
        self.timer.start()
