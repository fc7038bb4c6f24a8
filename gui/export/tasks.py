"""Runs exports one after another, off the window's thread."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeAlias

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal

from engine.refusal import Checkpoint
from gui.state.worker import Worker

Work: TypeAlias = Callable[[Checkpoint], object]


class Tasks(QObject):
    """None is dropped for a newer one, and all can be cancelled."""

    busy_changed = Signal()
    refused = Signal(object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[tuple[Work, Callable[[Any], object]]] = deque()
        self._worker = Worker(name)
        self._worker.produced.connect(self._hand_over)
        self._worker.refused.connect(self.refused)
        self._worker.finished.connect(self._advance)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, work: Work, done: Callable[[Any], object]) -> None:
        """`done` gets the result of `work`, on the window's thread."""
        self._waiting.append((work, done))
        if len(self._waiting) == 1:
            self._start()
            self.busy_changed.emit()

    def cancel(self) -> None:
        self._worker.cancel()
        self._waiting.clear()
        self.busy_changed.emit()

    def wait_until_idle(self, seconds: float = 60) -> bool:
        return self._worker.wait_until_idle(seconds)

    def shutdown(self) -> None:
        self._waiting.clear()
        self._worker.shutdown()
        # A page that was being painted is closed by a call to this thread.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)

    def _start(self) -> None:
        work, _ = self._waiting[0]
        self._worker.submit(lambda checkpoint: [work(checkpoint)])

    def _hand_over(self, result: object) -> None:
        self._waiting[0][1](result)

    def _advance(self) -> None:
        self._waiting.popleft()
        if self._waiting:
            self._start()
        else:
            self.busy_changed.emit()
