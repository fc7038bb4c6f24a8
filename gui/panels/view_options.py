"""The row of controls for a view's options, and for what it offers."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QHideEvent, QValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QPushButton,
    QSlider,
    QWidget,
)

from engine.edits import with_settings
from gui.figures.layer import text_width
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.number_slider import read_number
from gui.panels.playback import Playback
from gui.panels.style import icon
from gui.panels.widgets import ICON_PROPERTY, action, button, describe, plain_label
from gui.views.options import Angle, Choice, Number, Option, Percent, Position, Switch
from gui.views.registry import VIEWS
from gui.views.view import Offer

FASTEST_PLAY_MS, SLOWEST_PLAY_MS = 50, 900
STEPS_TO_HALVE = 8
SINGLE_STEPS = 100
"""Play starts slowly and gathers pace, since the early steps change the most."""
PERCENT_MS, PERCENT_STEP = 30, 2


class OptionsRow(QWidget):
    """Its controls and `lab.view.view_options` follow each other."""

    def __init__(self, lab: Lab, options: Sequence[Option], offers: Sequence[Offer] = ()) -> None:
        super().__init__()
        self._lab = lab
        self.controls: dict[str, Any] = {}
        self._setters: list[tuple[Option, Callable[[Any], object]]] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(5)
        for option in options:
            if not isinstance(option, Angle):
                self._add(option)
        if not any(isinstance(option, Position | Percent) for option in options):
            self._row.addStretch()
        self.offers = [QPushButton(offer.text) for offer in offers]
        for offer, offered in zip(offers, self.offers, strict=True):
            describe(offered, offer.text, tr("Change the model. Undo takes it back"))
            offered.clicked.connect(partial(self._accept, offer.text))
            self._row.addWidget(offered)
        lab.view.view_options.changed.connect(self._show_values)
        lab.views.report_changed.connect(self._show_values)
        self._show_values()

    def _accept(self, text: str) -> None:
        """The offer is made afresh, since the points may have moved under its button."""
        document = self._lab.document
        for offer in VIEWS[self._lab.view.view.value].offers(document.scene):
            if offer.text == text:
                document.apply(text, with_settings(document.scene, **offer.settings))

    def _add(self, option: Option) -> None:
        def choose(value: Any) -> None:
            options = self._lab.view.view_options
            options.set({**options.value, option.name: option.allowed(value)})

        control: QWidget
        show: Callable[[Any], object]
        match option:
            case Switch():
                control = box = QCheckBox(option.title)
                box.toggled.connect(choose)
                show = box.setChecked
            case Choice():
                control, names = (combo := QComboBox()), list(option.titles)
                combo.addItems(list(option.titles.values()))
                combo.currentIndexChanged.connect(lambda index: choose(names[index]))
                show = lambda name: combo.setCurrentIndex(names.index(name))  # noqa: E731
            case Number():
                self._row.addWidget(plain_label(option.title))
                control = spin = LadderBox(option.ladder)
                spin.valueChanged.connect(choose)
                show = spin.setValue
            case Position():
                control = stepper = Stepper(self._lab, option, choose)
                show = stepper.show_position
            case Percent():
                self._row.addWidget(plain_label(option.title))
                control = scrubber = Scrubber(self._lab, option, choose)
                show = scrubber.show_percent
        describe(control, option.title, option.tip)
        self._row.addWidget(control, isinstance(option, Position | Percent))
        self.controls[option.name] = control
        self._setters.append((option, show))

    def _show_values(self) -> None:
        for option, show in self._setters:
            control = self.controls[option.name]
            value = option.read(self._lab.view.view_options.value)
            # Setting a box to its own value would wipe out what is being typed in it.
            if not (isinstance(control, LadderBox) and control.value() == value):
                with QSignalBlocker(control):
                    show(value)


class LadderBox(QDoubleSpinBox):
    """Its arrows step through round values, and it takes any typed value between the ends."""

    def __init__(self, ladder: Sequence[float]) -> None:
        super().__init__()
        self._ladder = ladder
        self.setDecimals(12)
        self.setRange(ladder[0], ladder[-1])
        self.setKeyboardTracking(False)

    def sizeHint(self) -> QSize:
        widest = max(text_width(self.textFromValue(rung), 14) for rung in self._ladder)
        return QSize(round(widest) + 30, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def stepBy(self, steps: int) -> None:
        ladder, value = self._ladder, self.value()
        rung = bisect_right(ladder, value) - 1 if steps > 0 else bisect_left(ladder, value)
        self.setValue(ladder[min(max(rung + steps, 0), len(ladder) - 1)])

    def textFromValue(self, value: float) -> str:
        return f"{value:g}"

    def valueFromText(self, text: str) -> float:
        number = read_number(text)
        return self.value() if number is None else number

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State
        return state.Intermediate if read_number(text) is None else state.Acceptable, text, position


class _PlayableSlider(QWidget):
    """A slider that a timer can move to its end. A subclass says how far each tick goes."""

    def __init__(self, lab: Lab, option: Option, choose: Callable[[int], None]) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        describe(self.slider, option.title, option.tip)
        self.slider.valueChanged.connect(choose)
        self.slider.sliderPressed.connect(self.pause)
        self.play = action(self, tr("Play or pause"), self._toggle_play, icon="play")
        self._player = Playback(self.play, lab.view.theme)
        self._player.timeout.connect(self._play_on)
        self._theme = lab.view.theme

    def pause(self) -> None:
        self._player.set_playing(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()

    def _lay_out(self, *actions: QAction) -> QHBoxLayout:
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for each in actions:
            each.setIcon(icon(each.property(ICON_PROPERTY), self._theme.value))
            row.addWidget(button(each))
        row.addWidget(self.slider, 1)
        return row

    def _toggle_play(self) -> None:
        starting = not self._player.isActive()
        if starting and self.slider.value() == self.slider.maximum():
            self.slider.setValue(self.slider.minimum())
        self._player.setInterval(self._tick_ms())
        self._player.set_playing(starting)

    def _play_on(self) -> None:
        self.slider.setValue(self.slider.value() + self._stride())
        self._player.setInterval(self._tick_ms())
        if self.slider.value() == self.slider.maximum():
            self.pause()

    def _stride(self) -> int:
        raise NotImplementedError

    def _tick_ms(self) -> int:
        raise NotImplementedError


class Scrubber(_PlayableSlider):
    """Plays a short animation, or holds it anywhere."""

    def __init__(self, lab: Lab, option: Percent, choose: Callable[[int], None]) -> None:
        super().__init__(lab, option, choose)
        self.slider.setRange(0, 100)
        self.slider.setSingleStep(5)
        self._lay_out(self.play)

    def show_percent(self, percent: float) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(percent))

    def _stride(self) -> int:
        return PERCENT_STEP

    def _tick_ms(self) -> int:
        return PERCENT_MS


class Stepper(_PlayableSlider):
    """Walks through the rows of the open view's table."""

    def __init__(self, lab: Lab, option: Position, choose: Callable[[int], None]) -> None:
        super().__init__(lab, option, choose)
        self._lab, self._view = lab, VIEWS[lab.view.view.value]
        self.back = action(self, tr("Previous"), lambda: self.step(-1), icon="skip-previous")
        self.forward = action(self, tr("Next"), lambda: self.step(1), icon="skip-next")
        playing = [self.play] if option.playable else []
        self._lay_out(self.back, *playing, self.forward).setSpacing(0)

    def show_position(self, position: int) -> None:
        report = self._lab.views.report
        self.setEnabled(report is not None)
        with QSignalBlocker(self.slider):
            if report and report.pick and self._lab.views.open.view is self._view:
                numbers = report.table.columns[0].values
                self.slider.setRange(int(numbers[0]), int(numbers[-1]))
            self.slider.setValue(position)

    def step(self, by: int) -> None:
        self.pause()
        self.slider.setValue(self.slider.value() + by)

    def _play_on(self) -> None:
        if not self._lab.views.open.busy:  # each step is drawn before the next is taken
            super()._play_on()

    def _stride(self) -> int:
        return 1 + self.slider.value() // SINGLE_STEPS

    def _tick_ms(self) -> int:
        slowed = SLOWEST_PLAY_MS * STEPS_TO_HALVE // (STEPS_TO_HALVE + self.slider.value())
        return max(slowed, FASTEST_PLAY_MS)
