"""Choosing a tool, and the size of the brush and the eraser."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QSlider, QWidget

from gui.i18n import tr
from gui.lab import Lab
from gui.panels.toolbar import Toolbar
from gui.panels.widgets import action, describe
from gui.tools.gestures import ROUND_TOOLS

RADIUS_RANGE = (4, 90)
RADIUS_STEP = 4
CLASSROOM_RANGE = (-2.5, 6.5, -2.5, 5.5)


class ToolCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget) -> None:
        super().__init__(window)
        self._lab = lab
        group = QActionGroup(self)
        self.tools = {}
        for key, (name, title, tip, icon) in enumerate(
            (
                ("positive", tr("Class +1"), tr("Place points of class +1"), "class+"),
                ("negative", tr("Class −1"), tr("Place points of class −1"), "class-"),
                (
                    "outlier",
                    tr("Outlier"),
                    tr("Place a point of the class that does not belong there"),
                    "flash-outline",
                ),
                ("brush", tr("Brush"), tr("Spray points of the class chosen last"), "spray"),
                ("erase", tr("Erase"), tr("Rub points out"), "eraser"),
                (
                    "note",
                    tr("Note", "on the plot"),
                    tr("Add a few words, with an arrow to a point or a place"),
                    "message-text-outline",
                ),
            ),
            start=1,
        ):
            choose = partial(self._choose, name)
            tool = action(self, title, choose, tip=tip, keys=str(key), icon=icon, checkable=True)
            self.tools[name] = group.addAction(tool)

        self.radius = QSlider(Qt.Orientation.Horizontal)
        self.radius.setRange(*RADIUS_RANGE)
        self.radius.setValue(lab.view.radius.value)
        self.radius.setFixedWidth(70)
        describe(self.radius, tr("Size"), tr("The size of the brush and the eraser ([ and ])"))
        self.radius.valueChanged.connect(lab.view.radius.set)
        self.sizing = (
            action(self, tr("Smaller brush"), lambda: self._resize(-RADIUS_STEP), keys="["),
            action(self, tr("Larger brush"), lambda: self._resize(RADIUS_STEP), keys="]"),
        )
        lab.document.replaced.connect(self._suit_new_scene)
        self._suit_new_scene()

    def fill(self, toolbar: Toolbar) -> None:
        self._toolbar = toolbar
        toolbar.addActions(list(self.tools.values()))
        self._radius_slot = toolbar.addWidget(self.radius)
        self._lab.view.tool.changed.connect(self._show_tool)
        self._show_tool()

    def _choose(self, name: str) -> None:
        if name in ("positive", "negative"):
            self._lab.view.brush_label.set(1 if name == "positive" else -1)
        self._lab.view.tool.set(name)

    def _suit_new_scene(self) -> None:
        """An empty scene is a blackboard: a grid, the first class in hand, and the working.

        The grid does not pass on to the next scene, whose points are not on it.
        """
        view, document = self._lab.view, self._lab.document
        empty = document.scene.size == 0
        if empty:
            self._choose("positive")
        if document.origin.display.layers is None and not document.origin.is_exercise:
            view.show_layer("grid", empty)
            if empty:
                view.bounds.set(CLASSROOM_RANGE)
                view.view.set("worked")

    def _resize(self, step: int) -> None:
        self.radius.setValue(self.radius.value() + step)

    def _show_tool(self) -> None:
        name = self._lab.view.tool.value
        self.tools[name].setChecked(True)
        self._radius_slot.setVisible(name in ROUND_TOOLS)
        self._toolbar.fit()
