"""Commands on notes, for the Edit menu and for a right-click on a note."""

import numpy as np
from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu, QWidget

from engine import edits
from engine.scene import Note
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.plot_view import PlotView
from gui.panels.widgets import action
from gui.tools.note_gestures import room_beside


class NoteCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget, plot: PlotView) -> None:
        super().__init__(window)
        self._lab, self._plot = lab, plot
        self._clicked = 0
        self.write = action(
            self,
            tr("&Write a note"),
            self._write,
            tip=tr("Add a note to the selected point, or edit the one that it has"),
            keys="W",
        )
        self.edit = action(self, tr("&Edit the note"), lambda: self._edit(self._clicked))
        self.delete = action(self, tr("&Delete the note"), self._delete)
        self.menu = QMenu(window)
        self.menu.addActions([self.edit, self.delete])
        plot.note_menu_requested.connect(self._pop_up)
        lab.document.restructured.connect(self.menu.close)

    def _pop_up(self, index: int, position: QPoint) -> None:
        self._clicked = index
        self.menu.popup(position)

    def _edit(self, index: int) -> None:
        self._plot.editor.edit(index, self._lab.document.scene.notes[index])

    def _delete(self) -> None:
        document = self._lab.document
        document.apply(tr("Delete note"), edits.with_note(document.scene, self._clicked, None))

    def _write(self) -> None:
        """With no point selected, it is a note without an arrow."""
        scene, rows, plot = (
            self._lab.document.scene,
            self._lab.view.selection.value,
            self._plot.plot,
        )
        row = int(rows[0]) if len(rows) else None
        for index, note in enumerate(scene.notes):
            if (note.row, note.place) == (row, None):
                self._edit(index)
                return
        centre = plot.viewport.to_data(np.array([plot.viewport.width, plot.viewport.height]) / 2)
        target = centre if row is None else scene.points[row]
        at = room_beside(target, scene, plot.viewport, plot.note_boxes)
        self._plot.editor.edit(len(scene.notes), Note("", at, row))
