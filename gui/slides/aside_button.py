"""The list of work that was on no slide when the user moved on."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from engine.lecture import Slide
from engine.scene import Scene
from gui.figures.model_line import model_line
from gui.i18n import counted, tr
from gui.lab import Lab
from gui.panels.widgets import action, describe, menu_text
from gui.slides.editor import SlideEditor


class AsideMenu(QMenu):
    def __init__(self, editor: SlideEditor, parent: QToolButton) -> None:
        super().__init__(tr("W&ork set aside"), parent)
        self._editor = editor
        self.aboutToShow.connect(self._list)

    def _list(self) -> None:
        self.clear()
        for work in reversed(self._editor.lecture.aside):
            text = menu_text(_described(work))
            self.addAction(action(self, text, partial(self._editor.bring_back, work)))
        self.addSeparator()
        self.addAction(action(self, tr("&Clear this list"), self._editor.clear_aside))


class AsideButton(QToolButton):
    def __init__(self, lab: Lab, editor: SlideEditor) -> None:
        super().__init__()
        self._lab, self._editor = lab, editor
        self._leaving: Scene | None = None
        """The scene that the step in progress takes off the screen."""
        tip = tr("Changes that were on no slide when you moved on. Choose one to bring it back")
        describe(self, tr("Work set aside"), tip)
        self.setMenu(AsideMenu(editor, self))
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setStyleSheet("QToolButton::menu-indicator { width: 0; }")
        self.setObjectName("note")
        lab.document.lecture_changed.connect(self.show_count)
        lab.document.leaving.connect(self._note_leaving)
        lab.document.stepped.connect(self._announce)

    def show_count(self) -> None:
        count = len(self._editor.lecture.aside)
        self.setText(tr("{n} set\naside ▾").format(n=count))
        self.setVisible(count > 0)
        self.menu().menuAction().setEnabled(count > 0)

    def _note_leaving(self) -> None:
        self._leaving = self._lab.document.scene

    def _announce(self) -> None:
        """Not to an audience: the strip is hidden then."""
        left, self._leaving = self._leaving, None
        aside = self._editor.lecture.aside
        if self.isVisible() and aside and aside[-1].scene is left:
            self._lab.told.emit(tr("Your changes are set aside, not lost"))


def _described(work: Slide) -> str:
    points = counted(work.scene.size, tr("{n} point"), tr("{n} points"))
    described = model_line(work.scene.settings, points)
    return f"{work.title}: {described}" if work.title else described
