"""The bar under a presentation: the loss, C and γ, f(x), and the way through the slides."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QButtonGroup, QFrame, QHBoxLayout, QToolButton, QWidget

from engine.settings import KERNEL_PARAMETERS, LOSSES
from gui.lab import Lab
from gui.panels.controls import Controls
from gui.panels.formula_line import FormulaLine
from gui.panels.number_slider import NumberSlider
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.widgets import button, describe, plain_label

SETTINGS = {"C": "C", "gamma": "γ"}
SLIDER_WIDTH = 240
ICON_SIZE = QSize(22, 22)


class PresenterBar(QFrame):
    """Its controls stand in for those of the left panel, and work through them."""

    def __init__(
        self,
        lab: Lab,
        controls: Controls,
        plot: PlotCanvas,
        before_place: Sequence[QAction],
        after_place: Sequence[QAction],
    ) -> None:
        super().__init__()
        self._lab, self._controls, self._plot = lab, controls, plot
        self.setAutoFillBackground(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 2, 12, 3)
        self.losses = QButtonGroup(self)
        for number, original in enumerate(controls.losses.buttons()):
            choice = QToolButton()
            choice.setText(original.text())
            choice.setCheckable(True)
            describe(choice, original.text(), original.toolTip())
            choice.clicked.connect(original.click)
            self.losses.addButton(choice, number)
            row.addWidget(choice)
        self.sliders: dict[str, NumberSlider] = {}
        self._labels: dict[str, QWidget] = {}
        for setting, symbol in SETTINGS.items():
            row.addSpacing(14)
            self._labels[setting] = label = plain_label(symbol)
            self.sliders[setting] = slider = _stand_in(controls.sliders[setting])
            row.addWidget(label)
            row.addWidget(slider)
        row.addSpacing(20)
        self.formula = FormulaLine(plot)
        row.addWidget(self.formula, 1)
        row.addStretch()
        self.place = plain_label()
        self.buttons = {each: button(each) for each in (*before_place, *after_place)}
        for each in self.buttons.values():
            each.setIconSize(ICON_SIZE)
            row.addWidget(each)
        row.insertWidget(row.count() - len(after_place), self.place)
        for pushed in (*self.losses.buttons(), *self.buttons.values()):
            pushed.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a clicker's keys must reach the plot
        for signal in (lab.document.restructured, lab.document.stepped, lab.view.vary.changed):
            signal.connect(self.show_settings)
        plot.drawn.connect(self._show_formula)
        self.hide()

    def show_settings(self) -> None:
        if self.isHidden():
            return
        settings = self._lab.document.scene.settings
        # Each panel has its own value of what is side by side, so that control would do nothing.
        varied = (vary := self._lab.view.vary.value) and vary.setting
        self.losses.button(LOSSES.index(settings.loss)).setChecked(True)
        for choice in self.losses.buttons():
            choice.setVisible(varied != "loss")
        for setting, slider in self.sliders.items():
            used = setting in ("C", *KERNEL_PARAMETERS[settings.kernel]) and setting != varied
            for widget in (slider, self._labels[setting]):
                widget.setVisible(used)
            if used:
                if slider.scale != (scale := self._controls.sliders[setting].scale):
                    slider.set_scale(scale)
                slider.set_value(getattr(settings, setting))

    def _show_formula(self) -> None:
        """Under several panels, nothing would say whose f it is."""
        self.formula.setVisible(len(self._plot.pointers) == 1)


def _stand_in(original: NumberSlider) -> NumberSlider:
    slider = NumberSlider(original.box.accessibleName(), original.box.toolTip(), original.scale)
    slider.setFixedWidth(SLIDER_WIDTH)
    slider.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for signal in ("slid", "released", "entered", "mistyped"):
        getattr(slider, signal).connect(getattr(original, signal))
    return slider
