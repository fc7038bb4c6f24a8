"""The one button that chooses which setting the panels vary, and over which values."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from engine.edits import repaired_parameters, with_settings
from engine.settings import Kernel
from engine.vary import VARIED, Varied, Vary
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.forms import Form
from gui.panels.widgets import action, describe
from gui.views.side_by_side import setting_titles

KERNEL_WITH: dict[Varied, Kernel] = {"gamma": "rbf", "degree": "poly"}


class SideBySideControl(QPushButton):
    """Its menu may stand in the menu bar too."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self.choices = QMenu(tr("Side &by side"), self)
        self.off = action(self, tr("One plot"), partial(self._show, None), checkable=True)
        self.settings = {
            name: action(self, title, partial(self._choose, name), checkable=True)
            for name, title in setting_titles().items()
        }
        self.values = action(self, tr("Choose the values…"), self._ask_values)
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for each in (self.off, *self.settings.values()):
            self.choices.addAction(group.addAction(each))
        self.choices.addSeparator()
        self.choices.addAction(self.values)
        self.setMenu(self.choices)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        describe(
            self,
            tr("Side by side"),
            tr("A panel for each value of one setting. Drag a point in any of them, and all refit"),
        )
        for signal in (lab.view.vary.changed, lab.view.before.changed, lab.document.stepped):
            signal.connect(self._show_choice)
        self._show_choice()

    def _choose(self, setting: Varied) -> None:
        document = self._lab.document
        scene = document.scene
        if not Vary.around(setting, scene).applies_to(scene.settings):
            kernel = KERNEL_WITH[setting]
            changes = repaired_parameters(scene.settings, kernel)
            document.apply(tr("Change the kernel"), with_settings(scene, kernel=kernel, **changes))
        self._show(Vary.around(setting, document.scene))

    def _show(self, vary: Vary | None) -> None:
        self._lab.view.before.set(None)
        self._lab.view.vary.set(vary)
        self._show_choice()

    def _ask_values(self) -> None:
        if (vary := self._lab.view.vary.value) is None:
            return
        advice = tr("Two to six values, separated by commas.")
        if vary.setting == "C":
            advice = tr("Two to six values, separated by commas. inf is the hard margin.")
        elif vary.setting == "kernel":
            advice = tr("Two or more of linear, quadratic, poly and rbf, separated by commas.")
        form = Form(self.window(), tr("Side by side"), advice)
        typed = str(vary).partition("=")[2].replace(",", ", ")
        field = form.add_text(setting_titles()[vary.setting], typed)
        form.ask(lambda: self._show(Vary.parse(f"{vary.setting}={field.text()}")))

    def _show_choice(self) -> None:
        view = self._lab.view
        vary, joined = view.vary.value, view.before.value is not None
        if vary and not vary.applies_to(self._lab.document.scene.settings):
            vary = None
        self.off.setChecked(vary is None and not joined)
        for name in VARIED:
            self.settings[name].setChecked(vary is not None and vary.setting == name)
        self.values.setEnabled(vary is not None and vary.setting != "loss")
        if vary:
            self.setText(tr("Side by side: {name}").format(name=setting_titles()[vary.setting]))
        else:
            self.setText(tr("Before and after") if joined else tr("Side by side"))
