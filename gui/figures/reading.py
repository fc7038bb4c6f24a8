"""What the model says at the pointer, written under the plot."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.figures.layer import RIGHT, Layer, elided, text_width


class Reading(Layer):
    text = ""
    axis_name = ""
    """What is centred in the same row. It gives way whole, if it has to."""

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def render(self, painter: QPainter) -> None:
        if not self.text:
            return
        text = elided(self.text, self.area.width())
        box, needed = QRectF(self.area), text_width(text) + 12
        if 2 * needed + text_width(self.axis_name, 14) <= box.width():
            box.setLeft(box.right() - needed)
        painter.fillRect(box, self.theme.color("paper"))
        self.write(painter, box, text, "muted", flags=RIGHT)


def coordinate_text(value: float, pixel: float) -> str:
    """With as many digits as a pixel of this size resolves, and no trailing zeros."""
    decimals = -int(np.floor(np.log10(abs(pixel))))
    value = round(float(value), decimals) + 0.0
    plain = -9 < decimals < 9
    text = np.format_float_positional(value, trim="-") if plain else repr(value)
    return text.replace("-", "−")
