"""Lets an export that runs on a worker borrow the window's thread, a step at a time."""

import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from contextlib import closing
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from engine.refusal import Checkpoint
from gui.figures.panels import Chore

T = TypeVar("T")
Steps: TypeAlias = Generator[Chore | None, None, T]
"""Work with graphics items. It yields wherever the window may have its thread back.

What it yields is work that a worker can do meanwhile, to spare the next step.
"""
POLL_SECONDS = 0.02


class _Dispatcher(QObject):
    """Calls what it is sent, on the thread that it lives on."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, function: Callable[[], None]) -> None:
        function()


_dispatcher: _Dispatcher | None = None
_dispatcher_lock = threading.Lock()


def on_window_thread(steps: Steps[T], checkpoint: Checkpoint) -> T:
    """Run `steps` to their end, from any thread, and return what they return."""
    try:
        if threading.current_thread() is threading.main_thread():
            with closing(steps):
                while True:
                    next(steps)
                    checkpoint()
        while True:
            chore = _next_step(steps, checkpoint)
            checkpoint()
            if chore:
                chore()
    except StopIteration as end:
        result: T = end.value
        return result
    except BaseException:
        _send(steps.close)  # they hold Qt objects, which must not be freed on a worker
        raise


def _next_step(steps: Steps[T], checkpoint: Checkpoint) -> Chore | None:
    """`next(steps)`, called on the window's thread."""
    outcome: Future[Chore | None] = Future()

    def advance() -> None:
        try:
            outcome.set_result(next(steps))
        except Exception as error:
            outcome.set_exception(error)

    _send(advance)
    # A window that is closing waits for this thread, and will never run the step.
    while not wait([outcome], POLL_SECONDS).done:
        checkpoint()
    return outcome.result()


def _send(function: Callable[[], None]) -> None:
    global _dispatcher
    with _dispatcher_lock:
        if _dispatcher is None:
            application = QCoreApplication.instance()
            assert application
            _dispatcher = _Dispatcher()
            _dispatcher.moveToThread(application.thread())
    _dispatcher.sent.emit(function)
