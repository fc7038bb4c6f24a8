"""The sentence above a figure, and the grey line under it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gui.figures.layer import LEFT, WRAPPED, Layer, fitted, fitted_line, text_width

TITLE_HEIGHT = 48
SUBTITLE_HEIGHT = 18
SUBTITLE_SIZES = (14, 13, 12, 11)
TITLE_SIZES = (19, 18, 17, 16, 15, 14, 13, 12)
LARGEST_WRAPPED = 16


class Title(Layer):
    """Always as high, whatever it says, so that the plot under it never moves."""

    text = subtitle = ""

    def show_text(self, text: str, area: QRectF, subtitle: str = "") -> None:
        self.place(area)
        if (text, subtitle) != (self.text, self.subtitle):
            self.text, self.subtitle = text, subtitle
            self.update()

    def render(self, painter: QPainter) -> None:
        area, width = QRectF(self.area), self.area.width()
        if self.subtitle:
            area.setBottom(area.bottom() - SUBTITLE_HEIGHT)
            row = QRectF(area.left(), area.bottom(), width, SUBTITLE_HEIGHT)
            text, size = fitted_line(self.subtitle, width, SUBTITLE_SIZES)
            self.write(painter, row, text, "muted", size)
        sizes = (
            size
            for size in TITLE_SIZES
            if size <= LARGEST_WRAPPED or text_width(self.text, size, True) <= width
        )
        text, size = fitted(self.text, area, sizes, bold=True)
        side = Qt.AlignmentFlag.AlignBottom if self.subtitle else LEFT
        self.write(painter, area, text, "text", size, True, side | WRAPPED)
