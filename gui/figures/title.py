"""The sentence above a figure."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gui.figures.layer import LEFT, Layer, elided, wrapped_box

TITLE_HEIGHT = 52
TITLE_SIZES = (19, 18, 17, 16, 15, 14, 13, 12)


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
        for size in TITLE_SIZES:
            box = wrapped_box(self.text, width, size, bold=True)
            one_line = box.height() < 2 * size
            if (
                box.width() <= width
                and (one_line or size <= 16)
                and box.height() <= self.area.height()
            ):
                text = self.text
                break
        else:
            text = elided(self.text, 2.6 * width, size, bold=True)
        self.write(painter, self.area, text, "text", size, True, LEFT | Qt.TextFlag.TextWordWrap)
