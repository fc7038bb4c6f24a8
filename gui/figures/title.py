"""The sentence above a figure."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gui.figures.layer import LEFT, Layer, fitted, text_width

TITLE_HEIGHT = 52
TITLE_SIZES = (19, 18, 17, 16, 15, 14, 13, 12)
LARGEST_WRAPPED = 16


class Title(Layer):
    """Always as high, whatever it says, so that the plot under it never moves."""

    text = ""

    def show_text(self, text: str, area: QRectF) -> None:
        self.place(area)
        if text != self.text:
            self.text = text
            self.update()

    def render(self, painter: QPainter) -> None:
        width = self.area.width()
        sizes = (
            size
            for size in TITLE_SIZES
            if size <= LARGEST_WRAPPED or text_width(self.text, size, True) <= width
        )
        text, size = fitted(self.text, self.area, sizes, bold=True)
        self.write(painter, self.area, text, "text", size, True, LEFT | Qt.TextFlag.TextWordWrap)
