"""Holds the lab's window, and replaces it with a new one when the language changes."""

from PySide6.QtCore import QObject, Qt, QTimer

from gui.i18n import language, tr
from gui.lab import Lab
from gui.language import install_language
from gui.window import Window


class WindowKeeper(QObject):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._wanted = language()
        # The menu that asks for a switch must have finished before its window goes.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._switch)
        self.window = self._new_window()

    def _new_window(self) -> Window:
        window = Window(self._lab)
        window.languages.chosen.connect(self._want)
        return window

    def _want(self, code: str) -> None:
        self._wanted = code
        self._soon.start()

    def _switch(self) -> None:
        old = self.window
        if self._wanted == language() or not old.isVisible():
            return
        if busy := next((worker for worker in old.exports.progress.workers if worker.busy), None):
            self._lab.told.emit(tr("The language will change when the export has finished"))
            busy.busy_changed.connect(self._soon.start, Qt.ConnectionType.SingleShotConnection)
            return
        install_language(self._wanted)
        self._lab.views.reword()
        self.window = new = self._new_window()
        new.setGeometry(old.normalGeometry())
        new.setWindowState(old.windowState())
        new.show()  # before the old one closes: closing the last window quits
        new.views.set_enlarged(old.views.page.large)
        if old.views.page.show_table.isChecked():
            new.views.page.show_table.trigger()
        old.files.hand_over()
        old.close()
        old.deleteLater()
