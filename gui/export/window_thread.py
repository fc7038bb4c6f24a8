"""Lets an export that runs on a worker borrow the window's thread, a step at a time."""

import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from typing import TypeAlias

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from engine.refusal import Checkpoint, carry_on
from gui.figures.panels import Chore

Steps: TypeAlias = Generator[Chore | None, None, None]
"""Work with graphics items. It yields wherever the window may have its thread back."""

POLL_SECONDS = 0.02


class _Courier(QObject):
    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def _run(self, errand: Callable[[], None]) -> None:
        errand()


_courier: list[_Courier] = []
_making_courier = threading.Lock()


def on_window_thread(steps: Steps, checkpoint: Checkpoint) -> None:
    """Run `steps` to their end, from any thread."""
    if threading.current_thread() is threading.main_thread():
        try:
            for _ in steps:
                checkpoint()
        finally:
            steps.close()
        return
    try:
        while chore := _one_step(steps, checkpoint):
            checkpoint()
            chore()
    except BaseException:
        _send(steps.close)  # they hold Qt objects, which must not be freed on this thread
        raise


def _one_step(steps: Steps, checkpoint: Checkpoint) -> Chore | None:
    """What this thread should do before the next step, or None once the steps have ended."""
    outcome: Future[Chore | None] = Future()

    def advance() -> None:
        try:
            outcome.set_result(_advance(steps))
        except Exception as error:
            outcome.set_exception(error)

    _send(advance)
    # A window that is closing waits for this thread, and will never run the step.
    while not wait([outcome], POLL_SECONDS).done:
        checkpoint()
    return outcome.result()


def _advance(steps: Steps) -> Chore | None:
    for chore in steps:
        return chore or carry_on
    return None


def _send(errand: Callable[[], None]) -> None:
    with _making_courier:
        if not _courier:
            application = QCoreApplication.instance()
            assert application
            _courier.append(_Courier())
            _courier[0].moveToThread(application.thread())
    _courier[0].sent.emit(errand)
