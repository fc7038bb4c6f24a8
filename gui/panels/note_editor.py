"""The box in which a note is typed, right where it stands on the plot."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from engine import edits
from engine.refusal import Refusal
from engine.scene import MAX_NOTE_LENGTH, Note, Scene
from gui.figures.notes import NOTE_SIZE
from gui.figures.theme import font
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.widgets import describe

SMALLEST = QSizeF(150, 36)
RIM = 6
AUTOSAVE_MS = 1000


class NoteEditor(QPlainTextEdit):
    """Typing is a gesture: each key shows in the scene, and the whole is one undo step.

    So a slide or an export made in mid-sentence has the note too.
    """

    def __init__(self, lab: Lab, plot: PlotCanvas) -> None:
        super().__init__(plot)
        self._lab, self._plot = lab, plot
        self._editing: tuple[Scene, int, Note] | None = None
        self.clicked_away = False
        """A click on the plot has just closed it, and should do no more than that."""
        self.setObjectName("noteEditor")
        self.setPlaceholderText(tr("Type a note"))
        describe(
            self,
            tr("Note", "on the plot"),
            tr("Enter ends the note, Shift+Enter starts a new line"),
        )
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        # Autosave waits for a gesture's end, and a note may stay open for long.
        self._autosave = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._autosave.timeout.connect(lab.autosave.store_soon)
        self.textChanged.connect(self._show_in_scene)
        lab.document.stepped.connect(self._close)
        plot.drawn.connect(self._cover_note)

    def edit(self, index: int, note: Note) -> None:
        self._lab.document.commit()
        self.setFont(font(round(NOTE_SIZE * self._plot.magnification)))
        self.setPlainText(note.text)
        self.selectAll()
        self.show()
        self.setFocus()
        self._editing = (self._lab.document.scene, index, note)
        self._cover_note()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif enter:
            self._plot.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self._lab.document.cancel()
            self._close()
        else:
            super().keyPressEvent(event)
        event.accept()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """No key may reach the plot, which would take an arrow for a nudge."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._editing and event.reason() != Qt.FocusReason.PopupFocusReason:
            by_mouse = event.reason() == Qt.FocusReason.MouseFocusReason
            self.clicked_away = by_mouse and self._plot.hasFocus()
            self._lab.document.commit()
            self._close()

    def _show_in_scene(self) -> None:
        if self._editing is None:
            return
        scene, index, note = self._editing
        text = self.toPlainText().strip()
        name = tr("Add note") if index == len(scene.notes) else tr("Edit note")
        try:
            edited = edits.with_note(scene, index, replace(note, text=text) if text else None)
        except Refusal as refusal:
            self._lab.warn_of(refusal)
            if len(text) > MAX_NOTE_LENGTH:
                self.setPlainText(text[:MAX_NOTE_LENGTH])
                self.moveCursor(self.textCursor().MoveOperation.End)
            return
        self._lab.document.preview(name if text else tr("Delete note"), edited)
        if not self._autosave.isActive():
            self._autosave.start()

    def _cover_note(self) -> None:
        if self._editing is None:
            return
        _, index, note = self._editing
        canvas, notes = self._plot, self._lab.document.scene.notes
        box = QRectF(canvas.position_of(np.array(note.at)), QSizeF())
        for plot in (pointer.plot for pointer in canvas.pointers):  # one panel draws the notes
            drawn_here = plot.picture.scene.notes == notes and index < len(plot.note_boxes)
            if drawn_here and self.toPlainText().strip():
                drawn = plot.frame.mapRectToScene(plot.note_boxes[index])
                box = QRectF(canvas.transform().mapRect(drawn)).adjusted(-RIM, -RIM, RIM, RIM)
        centre = box.center()
        box.setSize(box.size().expandedTo(SMALLEST * canvas.magnification))
        box.moveCenter(centre)
        box.moveLeft(min(max(box.left(), 0), canvas.width() - box.width()))
        self.setGeometry(box.toAlignedRect())

    def _close(self) -> None:
        if self._editing is not None:
            self._editing = None
            self._autosave.stop()
            if self.hasFocus():
                self._plot.setFocus()
            self.hide()
