"""The left panel: the loss, C, the kernel and the layers."""

import math
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from engine.analysis.formula import kernel_formula
from engine.edits import repaired_parameters, with_settings
from engine.refusal import Refusal
from engine.settings import KERNEL_PARAMETERS, KERNELS, LOSSES, MAX_DEGREE, Settings, gamma_scale
from engine.table import format_short
from gui.figures.layer import text_width
from gui.figures.picture import kernel_names
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.layer_switches import LayerSwitches
from gui.panels.number_slider import NumberSlider, Scale
from gui.panels.short_text import ShortText
from gui.panels.side_by_side_control import SideBySideControl
from gui.panels.widgets import describe, fold, heading, link, plain_label

QUADRATIC = "φ = (x₁, x₂, x₁², x₂², x₁x₂)"
ONE_LINE = ("degree", "coef0")
"""Their sliders have few steps, and so need little room."""
SECTION_GAP = 16
LOW_COLUMN = 430
GAMMA_REACH = 100
"""The γ slider runs this many times below and above its centre."""


class Controls(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._shown: Settings | None = None
        self._soft_C = Settings().C
        self.sliders: dict[str, NumberSlider] = {}
        self._rows: dict[str, QWidget] = {}
        self._headings: list[QWidget] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(14, 8, 10, 2)
        self._column.setSpacing(2)
        self._add_loss()
        self._add_penalty()
        self._add_kernel()
        self.side_by_side = SideBySideControl(lab)
        self.switches = LayerSwitches(lab.view, self.side_by_side)
        self.layers = self.switches.boxes
        self._add_gap()
        self._column.addWidget(self.switches, 1)
        lab.document.restructured.connect(self._show_settings)
        lab.document.stepped.connect(self._follow_step)
        self._show_settings()
        self._follow_step()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With little room, do without the headings of the controls that explain themselves."""
        room = self.parentWidget() or self
        for each in self._headings:
            each.setVisible(room.height() >= LOW_COLUMN)

    def _add_loss(self) -> None:
        self._add_heading(tr("Loss"))
        self.losses = QButtonGroup(self)
        row = QHBoxLayout()
        for number, (title, tip) in enumerate(
            (
                (tr("Hinge"), tr("The usual loss: a point costs more the further it strays")),
                (tr("Ramp"), tr("The hinge loss with a cap, so that far outliers stop pulling")),
            )
        ):
            choice = QPushButton(title)
            choice.setCheckable(True)
            describe(choice, title, tip)
            self.losses.addButton(choice, number)
            row.addWidget(choice)
        self.losses.idClicked.connect(self._choose_loss)
        self._column.addLayout(row)
        self.cap = fold(tr("The ramp's cap"), tr("The most that one point can cost, in units of C"))
        self.cap.toggled.connect(self._show_sliders)
        self._column.addWidget(self.cap)
        self._add_slider(
            "drop_below",
            tr("Drop below margin"),
            tr(
                "CCCP drops the points whose y·f(x) is below this value s. That minimises the ramp "
                "capped at 1 − s. From 1 up, it is no ramp"
            ),
            Scale(-2, 2, 0.05),
        )

    def _add_penalty(self) -> None:
        self._add_gap()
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
        self.balance = QCheckBox(tr("Balance the classes"))
        self.balance.setAccessibleName(self.balance.text())
        self.balance.clicked.connect(self._choose_balance)
        self._column.addWidget(self.balance)

    def _add_kernel(self) -> None:
        self._add_gap()
        self._add_heading(tr("Kernel"))
        self.kernel = QComboBox()
        self.kernel.addItems(list(kernel_names().values()))
        describe(self.kernel, tr("Kernel"), tr("Which shapes the boundary may take"))
        self.kernel.activated.connect(self._choose_kernel)
        self._column.addWidget(self.kernel)
        self.formula = ShortText(13, 11)
        self.formula.setObjectName("note")
        self._column.addWidget(self.formula)
        self.gamma_at_scale = link(
            tr("Set to scale"), tr("γ = 1 / (2 · the variance of the points), as in scikit-learn")
        )
        self.gamma_at_scale.clicked.connect(self._choose_gamma_scale)
        self._add_slider(
            "gamma",
            "γ",
            tr("How finely the kernel sees: a large γ lets the boundary bend around single points"),
            Scale(1 / GAMMA_REACH, GAMMA_REACH),
            self.gamma_at_scale,
        )
        self._add_slider(
            "degree",
            tr("Degree"),
            tr("The highest power in the polynomial"),
            Scale(1, MAX_DEGREE, 1),
        )
        self._add_slider(
            "coef0",
            "coef0",
            tr("The weight of the lower powers; 0 leaves only the highest"),
            Scale(0, 5, 0.1),
        )

    def _add_heading(self, title: str) -> None:
        self._headings.append(heading(title))
        self._column.addWidget(self._headings[-1])

    def _add_gap(self) -> None:
        """It closes up on a small screen."""
        policy = QSizePolicy.Policy
        self._column.addSpacerItem(QSpacerItem(0, SECTION_GAP, policy.Minimum, policy.Maximum))

    def _add_slider(
        self, setting: str, title: str, tip: str, scale: Scale, beside: QWidget | None = None
    ) -> None:
        self.sliders[setting] = slider = NumberSlider(title, tip, scale)
        name = tr("Change {setting}").format(setting=title)
        slider.slid.connect(lambda value: self._change(name, {setting: value}, sliding=True))
        slider.entered.connect(lambda value: self._change(name, {setting: value}))
        slider.released.connect(self._lab.document.commit)
        slider.mistyped.connect(self._lab.warned)
        label = heading(title) if setting == "C" else plain_label(title)
        label.setToolTip(tip)
        self._rows[setting] = row = QWidget()
        if setting in ONE_LINE:
            layout: QBoxLayout = QHBoxLayout(row)
            label.setMinimumWidth(round(text_width("Degree", 14)) + 4)
            layout.addWidget(label)
            slider.box.setFixedWidth(round(text_width("0.25", 14)) + 14)
        else:
            layout = QVBoxLayout(row)
            layout.addLayout(head := QHBoxLayout())
            head.addWidget(label, 1)
            if beside:
                head.addWidget(beside)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(slider)
        self._column.addWidget(row)

    def _choose_loss(self, number: int) -> None:
        changes: dict[str, Any] = {"loss": LOSSES[number]}
        if LOSSES[number] == "ramp" and self._lab.document.scene.settings.hard_margin:
            changes["C"] = self._soft_C
        self._change(tr("Change the loss"), changes)

    def _choose_hard_margin(self, hard: bool) -> None:
        self._change(tr("Switch the hard margin"), {"C": math.inf if hard else self._soft_C})

    def _choose_balance(self, balanced: bool) -> None:
        name = tr("Balance the classes") if balanced else tr("Weigh every point the same")
        self._change(name, {"class_weight": "balanced" if balanced else None})

    def _choose_gamma_scale(self) -> None:
        self._change(tr("Change {setting}").format(setting="γ"), {"gamma": "scale"})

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
            self._lab.warn_of(refusal)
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
        self.losses.button(LOSSES.index(settings.loss)).setChecked(True)
        cap = tr("Ramp capped at {cap}").format(cap=format_short(settings.cap, scale=0))
        self.cap.setText(cap if settings.is_ramp else tr("Not a ramp loss"))
        self.hard_margin.setChecked(settings.hard_margin)
        self.kernel.setCurrentIndex(KERNELS.index(settings.kernel))
        explicit = settings.kernel == "quadratic"
        self.formula.say(QUADRATIC if explicit else f"K(x, z) = {kernel_formula(settings)}")
        self._show_weights()
        self._show_sliders()

    def _follow_step(self) -> None:
        """What depends on the points waits for a gesture's end."""
        document = self._lab.document
        if document.scene.settings.drop_below != 0 or document.origin.is_exercise:
            self.cap.setChecked(True)
        self._show_weights()
        self._show_sliders()

    def _show_weights(self) -> None:
        scene = self._lab.document.scene
        weight = scene.settings.class_weight
        minus, plus = (f"{w:.3g}" for w in scene.settings.class_weights(scene.training.labels))
        tip = tr(
            "Raise C for the smaller class and lower it for the larger, so both count the same"
        )
        now = tr("Now C × {minus} for class −1, and C × {plus} for class +1")
        if scene.settings.hard_margin:
            tip = tr("A hard margin ignores class weights")
        elif weight:
            tip += "\n" + now.format(minus=minus, plus=plus)
        self.balance.setToolTip(tip)
        self.balance.setEnabled(not scene.settings.hard_margin)
        self.balance.setChecked(weight == "balanced")

    def _show_sliders(self) -> None:
        document = self._lab.document
        settings = document.scene.settings
        visible = {"C", *KERNEL_PARAMETERS[settings.kernel]}
        # Under hinge it still changes the compared fit, and it must not vanish under the mouse.
        held = document.in_gesture and not self.cap.isHidden()
        capped = settings.loss == "ramp" or settings.drop_below != 0 or held
        self.cap.setVisible(capped)
        if capped and self.cap.isChecked():
            visible.add("drop_below")
        if "gamma" in visible and not document.in_gesture:
            centre = 10.0 ** round(math.log10(gamma_scale(document.scene.training.points)))
            self.sliders["gamma"].set_scale(Scale(centre / GAMMA_REACH, centre * GAMMA_REACH))
        for setting, row in self._rows.items():
            row.setVisible(setting in visible)
            if setting in visible:
                self.sliders[setting].set_value(getattr(settings, setting))
