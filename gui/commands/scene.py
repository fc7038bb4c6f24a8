"""Commands on the whole scene. Each is one undo step."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine import edits
from engine.scene import MAX_POINTS, Scene
from gui.i18n import counted, tr
from gui.lab import Lab
from gui.panels.forms import Form, Mistyped
from gui.panels.widgets import action
from gui.state.worker import wait_until_idle

LARGEST_SEED = 2**31 - 1


class SceneCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self.keep_support = action(
            self,
            tr("&Keep only the support vectors"),
            self._keep_support_vectors,
            tip=tr("Delete every training point with α = 0. Under hinge, w stays"),
        )
        self.plant = action(self, tr("&Plant outliers…"), self._plant)
        self.flip_share = action(self, tr("&Flip a share of the labels…"), self._flip_share)
        self.mirror = action(
            self,
            tr("&Mirror the outliers"),
            lambda: self._apply(tr("Mirror the outliers"), edits.mirror_outliers),
            tip=tr("Reflect the outliers into the other class, with the other label"),
        )
        self.split = action(self, tr("Split off &test points…"), self._split)
        self.standardise = action(
            self,
            tr("&Standardise the columns"),
            lambda: self._apply(tr("Standardise the columns"), edits.standardise, reframes=True),
            tip=tr("Give both columns mean 0 and deviation 1. This changes the model"),
        )
        self.rename = action(self, tr("&Name the axes and classes…"), self._rename)
        self.all = (
            self.keep_support,
            self.plant,
            self.flip_share,
            self.mirror,
            self.split,
            self.standardise,
            self.rename,
        )

    @property
    def _scene(self) -> Scene:
        return self._lab.document.scene

    def _apply(self, name: str, edit: Callable[[Scene], Scene], reframes: bool = False) -> None:
        with self._lab.warning_if_refused():
            self._lab.document.apply(name, edit(self._scene), reframes=reframes)

    def _keep_support_vectors(self) -> None:
        wait_until_idle(self._lab.live, seconds=0.05)
        solution = self._lab.live.solution
        if solution is None or solution.scene is not self._scene:
            self._lab.told.emit(tr("Still solving: try again when the boundary is drawn."))
        elif solution.refusal:
            self._lab.warn_of(solution.refusal)
        elif solution.fit:
            kept = edits.keep_support_vectors(self._scene, solution.fit.alpha)
            self._lab.document.apply(tr("Keep only the support vectors"), kept)

    def _plant(self) -> None:
        explanation = tr("A cluster of class {minus}, deep inside class {plus}.")
        minus, plus = self._scene.class_names
        form = Form(self._window, tr("Plant outliers"), explanation.format(minus=minus, plus=plus))
        count = form.add_count(tr("Outliers"), 10, 1, MAX_POINTS)
        seed = form.add_count(tr("Seed"), self._scene.size, 0, LARGEST_SEED)
        form.ask(
            lambda: self._lab.document.apply(
                counted(count.value(), tr("Plant {n} outlier"), tr("Plant {n} outliers")),
                edits.plant_outliers(self._scene, count.value(), seed.value()),
            )
        )

    def _flip_share(self) -> None:
        explanation = tr("Random training points change class, and are marked as outliers.")
        self._ask_share(tr("Flip labels"), explanation, 10, edits.flip_share)

    def _split(self) -> None:
        explanation = tr("The same share of each class stops training, and is scored instead.")
        self._ask_share(tr("Split off test points"), explanation, 20, edits.split_off_test)

    def _ask_share(
        self, name: str, explanation: str, percent: int, edit: Callable[[Scene, float, int], Scene]
    ) -> None:
        form = Form(self._window, name, explanation)
        share = form.add_count(tr("Share"), percent, 1, 100, "%")
        seed = form.add_count(tr("Seed"), 1, 0, LARGEST_SEED)
        document = self._lab.document
        form.ask(lambda: document.apply(name, edit(self._scene, share.value() / 100, seed.value())))

    def _rename(self) -> None:
        form = Form(self._window, tr("Names"))
        titles = tr("Horizontal axis"), tr("Vertical axis"), tr("Class −1"), tr("Class +1")
        names = (*self._scene.axis_names, *self._scene.class_names)
        fields = [form.add_text(title, name) for title, name in zip(titles, names, strict=True)]

        def rename() -> None:
            x, y, minus, plus = (
                f.text().strip() or old for f, old in zip(fields, names, strict=True)
            )
            if minus == plus:
                raise Mistyped(tr("The two classes need different names."))
            renamed = replace(self._scene, axis_names=(x, y), class_names=(minus, plus))
            self._lab.document.apply(tr("Rename"), renamed)

        form.ask(rename)
