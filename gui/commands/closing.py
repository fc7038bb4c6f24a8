"""Asks before closing the window would cut off an export."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QMainWindow

from gui.commands.dialogs import ask
from gui.export.tasks import Tasks
from gui.i18n import tr
from gui.lab import Lab

FINISH_SECONDS = 1
"""An export that finishes this soon is not worth a question."""


class ExportGuard(QObject):
    def __init__(self, lab: Lab, window: QMainWindow, tasks: Sequence[Tasks]) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self._tasks = tasks
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close:
            return False
        finished = all(tasks.wait_until_idle(FINISH_SECONDS) for tasks in self._tasks if tasks.busy)
        if finished or self._lab.autosave.killed:
            return False
        event.ignore()
        question = tr("An export is still running. If you close now, it is cancelled.")
        ask(self._window, question, {tr("Close anyway"): self._close_anyway})
        return True

    def _close_anyway(self) -> None:
        for tasks in self._tasks:
            tasks.cancel()
        self._window.close()
