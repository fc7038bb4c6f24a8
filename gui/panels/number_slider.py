"""A slider with a box beside it that also takes values past the slider's ends."""

import math
import re
import unicodedata
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSlider, QWidget

from gui.figures.layer import elided, text_width
from gui.i18n import tr
from gui.panels.widgets import describe

STEPS_PER_DECADE = 20
WIDEST_NUMBER = "0.00139"
ECHO_WIDTH = 110
"""How much of a mistyped text its message repeats, in pixels."""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float | None = None
    """None makes the scale logarithmic."""

    def position(self, value: float) -> int:
        value = min(max(value, self.low), self.high)
        if self.step:
            return round((value - self.low) / self.step)
        return round(math.log10(value / self.low) * STEPS_PER_DECADE)

    def value(self, position: int) -> float:
        if self.step:
            return round(self.low + position * self.step, 10)
        return float(f"{self.low * 10 ** (position / STEPS_PER_DECADE):.2g}")


class NumberSlider(QWidget):
    slid = Signal(float)
    """The handle is being dragged."""
    released = Signal()
    entered = Signal(float)
    """A value was typed, or stepped to with a key or the wheel."""
    mistyped = Signal(str)

    def __init__(self, name: str, tip: str, scale: Scale) -> None:
        super().__init__()
        self._value = scale.low
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.set_scale(scale)
        self.box = QLineEdit()
        self.box.setFixedWidth(round(text_width(WIDEST_NUMBER, 14)) + 16)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.slider, self.box):
            describe(widget, name, tip)
            layout.addWidget(widget)
        self.slider.valueChanged.connect(self._slide)
        self.slider.sliderReleased.connect(self.released)
        self.box.editingFinished.connect(self._enter)

    def set_scale(self, scale: Scale) -> None:
        self.scale = scale
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, scale.position(scale.high))
            self.slider.setPageStep(1 if scale.step else STEPS_PER_DECADE // 2)
            self.slider.setValue(scale.position(self._value))

    def set_value(self, value: float) -> None:
        self._value = value
        self.box.setText("∞" if math.isinf(value) else _box_text(value))
        self.box.setCursorPosition(0)
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(self.scale.position(value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.set_value(self._value)
        event.ignore()

    def _slide(self, position: int) -> None:
        signal = self.slid if self.slider.isSliderDown() else self.entered
        signal.emit(self.scale.value(position))

    def _enter(self) -> None:
        if not self.box.isModified():
            return
        text = self.box.text()
        self.set_value(self._value)
        if (value := read_number(text)) is None:
            self.mistyped.emit(not_a_number(text))
        else:
            self.entered.emit(value)


def _box_text(value: float) -> str:
    """With as many digits as the box has room for: a cut exponent would read as another number."""
    for digits in range(6, 0, -1):
        text = re.sub(r"e\+?(-?)0*", r"e\1", f"{float(f'{value:.{digits}g}'):g}")
        if text_width(text, 14) <= text_width(WIDEST_NUMBER, 14):
            break
    return text


def not_a_number(text: str) -> str:
    message = tr("“{text}” is not a number. Type it like 0.5 or 1e-3.")
    return message.format(text=elided(text[:100], ECHO_WIDTH))


def read_number(text: str) -> float | None:
    """A number as people type it. "1,000" could be 1 or 1000, so it is not one."""
    text = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("∞", "inf")
    whole, comma, fraction = text.partition(",")
    if comma and len(fraction) == 3 and fraction.isdigit() and whole.strip("+-0"):
        return None
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return None
    return None if math.isnan(value) else value
