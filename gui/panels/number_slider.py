"""A slider with a box beside it that also takes values past the slider's ends."""

import math
import unicodedata
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSlider, QWidget

from gui.figures.layer import text_width
from gui.i18n import tr
from gui.panels.widgets import describe

STEPS_PER_DECADE = 20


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
        self._scale = scale
        self._value = scale.low
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, scale.position(scale.high))
        self.slider.setPageStep(1 if scale.step else STEPS_PER_DECADE)
        self.box = QLineEdit()
        self.box.setFixedWidth(round(text_width("0.0011", 14)) + 16)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.slider, self.box):
            describe(widget, name, tip)
            layout.addWidget(widget)
        self.slider.valueChanged.connect(self._slide)
        self.slider.sliderReleased.connect(self.released)
        self.box.editingFinished.connect(self._enter)

    def set_value(self, value: float) -> None:
        self._value = value
        self.box.setText("∞" if math.isinf(value) else f"{value:.6g}")
        self.box.setCursorPosition(0)
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(self._scale.position(value))

    def _slide(self, position: int) -> None:
        signal = self.slid if self.slider.isSliderDown() else self.entered
        signal.emit(self._scale.value(position))

    def _enter(self) -> None:
        if not self.box.isModified():
            return
        text = self.box.text()
        self.set_value(self._value)
        if (value := read_number(text)) is None:
            self.mistyped.emit(not_a_number(text))
        else:
            self.entered.emit(value)


def not_a_number(text: str) -> str:
    return tr("“{text}” is not a number. Type it like 0.5, 1000 or 1e-3.").format(text=text)


def read_number(text: str) -> float | None:
    """A number as people type it. "1,000" could be 1 or 1000, so it is not one."""
    text = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("∞", "inf")
    whole, comma, fraction = text.partition(",")
    if comma and len(fraction) == 3 and whole.strip("+-0"):
        return None
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return None
    return None if math.isnan(value) else value
