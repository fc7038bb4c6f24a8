"""The left panel: the loss, C, the kernel and the layers."""

import math
from functools import partial
from typing import Any

from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.edits import repaired_parameters, with_settings
from engine.refusal import Refusal
from engine.settings import KERNEL_PARAMETERS, KERNELS, LOSSES, MAX_DEGREE, Settings
from gui.figures.picture import kernel_names
from gui.figures.switches import layer_texts
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.number_slider import NumberSlider, Scale
from gui.panels.widgets import describe, heading, note, plain_label

FORMULAS = {
    "linear": "K(x, z) = x·z",
    "quadratic": "x₁, x₂, x₁², x₂², x₁x₂",
    "poly": "K = (γ x·z + coef0)ᵈ",
    "rbf": "K = exp(−γ ‖x − z‖²)",
}
SECTION_GAP = 8


class Controls(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._shown: Settings | None = None
        self._soft_C = Settings().C
        self.sliders: dict[str, NumberSlider] = {}
        self._rows: dict[str, QWidget] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(14, 8, 12, 2)
        self._column.setSpacing(4)
        self._add_loss()
        self._add_penalty()
        self._add_kernel()
        self._add_layers()
        self._column.addStretch()
        lab.document.changed.connect(self._show_settings)
        lab.document.stepped.connect(self._show_sliders)
        lab.view.layers.changed.connect(self._show_layers)
        self._show_settings()
        self._show_layers()

    def _add_loss(self) -> None:
        self._column.addWidget(heading(tr("Loss")))
        self.losses = QButtonGroup(self)
        row = QHBoxLayout()
        for number, (title, tip) in enumerate(
            (
                (
                    tr("Hinge"),
                    tr("The usual loss: a point costs more the further it strays"),
                ),
                (tr("Ramp"), tr("The hinge loss capped at 1, so that far outliers stop pulling")),
            )
        ):
            choice = QPushButton(title)
            choice.setCheckable(True)
            describe(choice, title, tip)
            self.losses.addButton(choice, number)
            row.addWidget(choice)
        self.losses.idClicked.connect(self._choose_loss)
        self._column.addLayout(row)
        self._method = note()
        self._column.addWidget(self._method)
        self._add_slider(
            "drop_below",
            tr("Drop below margin"),
            tr("CCCP drops the points whose margin is below this. Only 0 gives the ramp loss"),
            Scale(-2, 2, 0.05),
        )

    def _add_penalty(self) -> None:
        self._column.addSpacing(SECTION_GAP)
        self._add_slider(
            "C",
            tr("Penalty C"),
            tr("The price of slack: a small C buys a wide street, a large C shallow violations"),
            Scale(0.001, 1000),
        )
        self.hard_margin = QCheckBox(tr("Hard margin"))
        describe(self.hard_margin, tr("Hard margin"), tr("No point may enter the street: C = ∞"))
        self.hard_margin.clicked.connect(self._choose_hard_margin)
        self._column.addWidget(self.hard_margin)

    def _add_kernel(self) -> None:
        self._column.addSpacing(SECTION_GAP)
        self._column.addWidget(heading(tr("Kernel")))
        self.kernel = QComboBox()
        self.kernel.addItems(list(kernel_names().values()))
        describe(self.kernel, tr("Kernel"), tr("Which shapes the boundary may take"))
        self.kernel.activated.connect(self._choose_kernel)
        self._formula = note()
        self._column.addWidget(self.kernel)
        self._column.addWidget(self._formula)
        self._add_slider(
            "gamma",
            "γ",
            tr("How finely the kernel sees: a large γ lets the boundary bend around single points"),
            Scale(0.01, 100),
        )
        self._add_slider(
            "degree",
            tr("Degree d"),
            tr("The highest power in the polynomial"),
            Scale(1, MAX_DEGREE, 1),
        )
        self._add_slider(
            "coef0",
            "coef0",
            tr("The weight of the lower powers; 0 leaves only the highest"),
            Scale(0, 5, 0.1),
        )

    def _add_layers(self) -> None:
        self._column.addSpacing(SECTION_GAP)
        self._column.addWidget(heading(tr("Show")))
        self.layers: dict[str, QCheckBox] = {}
        for name, (title, tip) in layer_texts().items():
            self.layers[name] = box = QCheckBox(title)
            describe(box, title, tip)
            box.toggled.connect(partial(self._lab.view.show_layer, name))
            self._column.addWidget(box)

    def _add_slider(self, setting: str, title: str, tip: str, scale: Scale) -> None:
        self.sliders[setting] = slider = NumberSlider(title, tip, scale)
        name = tr("Change {setting}").format(setting=title)
        slider.slid.connect(lambda value: self._change(name, {setting: value}, sliding=True))
        slider.entered.connect(lambda value: self._change(name, {setting: value}))
        slider.released.connect(self._lab.document.commit)
        slider.mistyped.connect(self._lab.warned)
        label = heading(title) if setting == "C" else plain_label(title)
        label.setToolTip(tip)
        self._rows[setting] = row = QWidget()
        layout = QVBoxLayout(row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(label)
        layout.addWidget(slider)
        self._column.addWidget(row)

    def _choose_loss(self, number: int) -> None:
        changes: dict[str, Any] = {"loss": LOSSES[number]}
        if LOSSES[number] == "ramp" and self._lab.document.scene.settings.hard_margin:
            changes["C"] = self._soft_C
        self._change(tr("Change the loss"), changes)

    def _choose_hard_margin(self, hard: bool) -> None:
        self._change(tr("Switch the hard margin"), {"C": math.inf if hard else self._soft_C})

    def _choose_kernel(self, number: int) -> None:
        kernel = KERNELS[number]
        repaired = repaired_parameters(self._lab.document.scene.settings, kernel)
        self._change(tr("Change the kernel"), {"kernel": kernel, **repaired})

    def _change(self, name: str, changes: dict[str, Any], sliding: bool = False) -> None:
        document = self._lab.document
        if "degree" in changes and float(changes["degree"]).is_integer():
            changes["degree"] = int(changes["degree"])
        try:
            scene = with_settings(document.scene, **changes)
        except Refusal as refusal:
            self._lab.warned.emit(explain(refusal))
            self._shown = None
            self._show_settings()
            return
        (document.preview if sliding else document.apply)(name, scene)

    def _show_settings(self) -> None:
        settings = self._lab.document.scene.settings
        if settings == self._shown:
            return
        self._shown = settings
        if not settings.hard_margin:
            self._soft_C = settings.C
        ramp = settings.loss == "ramp"
        self.losses.button(LOSSES.index(settings.loss)).setChecked(True)
        if ramp and settings.drop_below != 0:
            self._method.setText(tr("Not the ramp loss"))
        else:
            self._method.setText(tr("Solved by CCCP") if ramp else tr("Solved by SMO"))
        self.hard_margin.setChecked(settings.hard_margin)
        self.kernel.setCurrentIndex(KERNELS.index(settings.kernel))
        self._formula.setText(FORMULAS[settings.kernel])
        self._show_sliders()

    def _show_sliders(self) -> None:
        document = self._lab.document
        settings = document.scene.settings
        visible = {"C", *KERNEL_PARAMETERS[settings.kernel]}
        # Under hinge it still changes the compared fit, and it must not vanish under the mouse.
        held = document.in_gesture and not self._rows["drop_below"].isHidden()
        if settings.loss == "ramp" or settings.drop_below != 0 or held:
            visible.add("drop_below")
        for setting, row in self._rows.items():
            row.setVisible(setting in visible)
            if setting in visible:
                self.sliders[setting].set_value(getattr(settings, setting))

    def _show_layers(self) -> None:
        for name, box in self.layers.items():
            box.setChecked(name in self._lab.view.layers.value)
