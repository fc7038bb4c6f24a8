"""Asks before closing the window would cut off an export."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from gui.commands.dialogs import ask
from gui.i18n import tr
from gui.lab import Lab
from gui.state.worker import Worker, wait_until_idle

FINISH_SECONDS = 1
"""An export that finishes this soon is not worth a question."""


class ExportGuard(QObject):
    def __init__(self, lab: Lab, window: QMainWindow, workers: Sequence[Worker]) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self._workers = workers

    def may_close(self) -> bool:
        """If not, it asks the user, and may then close the window after all."""
        finished = wait_until_idle(*self._workers, seconds=FINISH_SECONDS)
        if finished or self._lab.autosave.killed:
            return True
        question = tr("An export is still running. If you close now, it is cancelled.")
        ask(self._window, question, {tr("Close anyway"): self._close_anyway})
        return False

    def _close_anyway(self) -> None:
        for worker in self._workers:
            worker.cancel()
        self._window.close()
