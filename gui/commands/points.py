"""Commands on the selected points, for the Edit menu and for a right-click on a point."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from engine import edits
from engine.arrays import Indices
from engine.scene import Scene
from gui.i18n import counted, tr
from gui.lab import Lab
from gui.panels.forms import Form, Mistyped
from gui.panels.number_slider import not_a_number, read_number
from gui.panels.widgets import action
from gui.tools.gestures import move_name


class PointCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self.flip = action(self, tr("&Flip class"), self._flip, keys="X")
        self.outlier = action(
            self, tr("Mark as &outlier"), self._mark_outliers, keys="O", checkable=True
        )
        self.test = action(
            self, tr("Make a &test point"), self._mark_test, keys="T", checkable=True
        )
        self.coordinates = action(
            self, tr("Type &coordinates…"), self._ask_coordinates, keys="C; F2"
        )
        self.delete = action(self, tr("&Delete"), self._delete, keys="Del; Backspace")
        self.on_selection = (self.flip, self.outlier, self.test, self.coordinates, self.delete)
        self.add = action(self, tr("Add a &point at…"), self._ask_new_point, keys="A")
        self.selecting = (
            action(
                self, tr("Select &all"), self._select_all, keys=QKeySequence.StandardKey.SelectAll
            ),
            action(self, tr("Select all outliers"), self._select_outliers, keys="Ctrl+Shift+A"),
            action(self, tr("Select the next point"), lambda: self._select_neighbour(1), keys="."),
            action(
                self, tr("Select the previous point"), lambda: self._select_neighbour(-1), keys=","
            ),
        )
        self.menu = QMenu(window)
        self.menu.addActions(self.on_selection)
        lab.view.selection.changed.connect(self._show_selection)
        lab.document.stepped.connect(self._show_selection)
        self._show_selection()

    def pop_up(self, position: QPoint) -> None:
        self.menu.popup(position)

    @property
    def _scene(self) -> Scene:
        return self._lab.document.scene

    @property
    def _rows(self) -> Indices:
        return self._lab.view.selection.value

    def _apply(self, one: str, many: str, edit: Callable[[Scene, Indices], Scene]) -> None:
        self._lab.document.apply(counted(len(self._rows), one, many), edit(self._scene, self._rows))

    def _flip(self) -> None:
        self._apply(tr("Flip {n} point"), tr("Flip {n} points"), edits.flip)

    def _delete(self) -> None:
        self._apply(tr("Delete {n} point"), tr("Delete {n} points"), edits.delete)

    def _mark_outliers(self) -> None:
        marked = self.outlier.isChecked()
        if marked:
            names = tr("Mark {n} outlier"), tr("Mark {n} outliers")
        else:
            names = tr("Unmark {n} outlier"), tr("Unmark {n} outliers")
        self._apply(*names, lambda scene, rows: edits.mark_outliers(scene, rows, marked))

    def _mark_test(self) -> None:
        marked = self.test.isChecked()
        if marked:
            names = tr("Make {n} test point"), tr("Make {n} test points")
        else:
            names = tr("Make {n} training point"), tr("Make {n} training points")
        self._apply(*names, lambda scene, rows: edits.mark_test(scene, rows, marked))

    def _ask_coordinates(self) -> None:
        rows = self._rows
        several = tr("The selected points move together, so that their centre is here.")
        form = Form(self._window, tr("Coordinates"), several if len(rows) > 1 else "")
        centre = self._scene.points[rows].mean(axis=0)
        fields = self._coordinate_fields(form, centre.tolist())

        def place() -> None:
            moved = self._scene.points[rows] - centre + _read(fields)
            self._lab.document.apply(move_name(len(rows)), edits.place(self._scene, rows, moved))

        # The rows would mean other points in another scene.
        self._lab.document.changed.connect(form.reject)
        form.ask(place)

    def _ask_new_point(self) -> None:
        form = Form(self._window, tr("Add a point"))
        fields = self._coordinate_fields(form, [0.0, 0.0])
        classes = QComboBox()
        classes.addItems(self._scene.class_names)
        classes.setCurrentIndex(self._lab.view.brush_label.value > 0)
        form.add(tr("Class"), classes)

        def add() -> None:
            scene = self._scene.extended(_read(fields), 2 * classes.currentIndex() - 1)
            self._lab.document.apply(tr("Add point"), scene)
            self._lab.view.selection.set(np.array([scene.size - 1]))

        form.ask(add)

    def _coordinate_fields(self, form: Form, point: list[float]) -> list[QLineEdit]:
        pairs = zip(self._scene.axis_names, point, strict=True)
        return [form.add_text(name, repr(value)) for name, value in pairs]

    def _select_all(self) -> None:
        self._lab.view.selection.set(np.arange(self._scene.size))

    def _select_outliers(self) -> None:
        self._lab.view.selection.set(np.flatnonzero(self._scene.outlier))
        if not self._scene.outlier.any():
            self._lab.told.emit(tr("No point is marked as an outlier."))

    def _select_neighbour(self, step: int) -> None:
        """Walk through the points from left to right, showing each one's card."""
        order = np.argsort(self._scene.points[:, 0], kind="stable")
        if len(order):
            places = np.flatnonzero(np.isin(order, self._rows))
            row = order[(places[0] + step) % len(order) if len(places) else 0]
            self._lab.view.selection.set(np.array([row]))
            self._lab.view.hovered.set(int(row))

    def _show_selection(self) -> None:
        rows = self._rows
        for each in self.on_selection:
            each.setEnabled(len(rows) > 0)
        self.outlier.setChecked(len(rows) > 0 and bool(self._scene.outlier[rows].all()))
        self.test.setChecked(len(rows) > 0 and bool(self._scene.test[rows].all()))


def _read(fields: list[QLineEdit]) -> list[float]:
    point = []
    for field in fields:
        value = read_number(field.text())
        if value is None or not math.isfinite(value):
            raise Mistyped(not_a_number(field.text()))
        point.append(value)
    return point
