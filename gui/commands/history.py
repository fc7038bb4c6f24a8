"""Undo, redo and reset."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from gui.i18n import tr
from gui.lab import Lab
from gui.panels.widgets import action, menu_text


class HistoryCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget) -> None:
        super().__init__(window)
        self._document = document = lab.document
        undo_keys = QKeySequence.StandardKey.Undo
        self.undo = action(self, tr("Undo"), document.undo, keys=undo_keys, icon="undo")
        self.redo = action(
            self, tr("Redo"), document.redo, keys="Ctrl+Shift+Z; Ctrl+Y", icon="redo"
        )
        self.reset = action(
            self,
            tr("Reset"),
            document.reset,
            tip=tr("Return to the scene as it was opened"),
            keys="Ctrl+Shift+R",
            icon="restore",
        )
        self.undo.setIconText(tr("Undo"))
        self.redo.setIconText(tr("Redo"))
        document.stepped.connect(self._name_steps)
        self._name_steps()

    def _name_steps(self) -> None:
        for each, template, step in (
            (self.undo, tr("Undo {step}"), self._document.undo_name),
            (self.redo, tr("Redo {step}"), self._document.redo_name),
        ):
            each.setEnabled(step is not None)
            each.setText(menu_text(template.format(step=step or "")))
