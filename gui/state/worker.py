"""A thread with a one-slot mailbox, so that the window never waits for long work."""

import threading
import time
from collections.abc import Callable, Iterable
from typing import TypeAlias

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal

from engine.refusal import Cancelled, Checkpoint, Refusal

Job: TypeAlias = Callable[[Checkpoint], Iterable[object]]
"""Runs on the thread and yields results. It must not touch widgets."""

GIVE_WAY_SECONDS = 0.005


class Worker(QObject):
    """A new job replaces the waiting one. Signals are emitted on the window's thread."""

    produced = Signal(object)
    refused = Signal(object)
    failed = Signal()
    finished = Signal()
    _posted = Signal(int, object, bool)

    def __init__(self, name: str, must_wait: Callable[[], bool] = lambda: False) -> None:
        """While `must_wait()` holds, a job pauses at its checkpoints to give way to other work."""
        super().__init__()
        self._must_wait = must_wait
        self._mailbox = threading.Condition()
        self._waiting: tuple[int, Job] | None = None
        self._submitted = self._cancelled = self._finished = 0
        self._stopping = False
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._submitted > max(self._finished, self._cancelled)

    def submit(self, job: Job) -> None:
        """Queue a job. The running one goes on and is shown, or a slow drag would never redraw."""
        with self._mailbox:
            self._submitted += 1
            self._waiting = (self._submitted, job)
            self._mailbox.notify()
        if self._thread.ident is None:
            self._thread.start()

    def cancel(self) -> None:
        """Stop every job submitted so far. None of their results will arrive."""
        with self._mailbox:
            self._cancelled = self._submitted
            self._waiting = None

    def wait_until_idle(self, seconds: float = 60) -> bool:
        """Deliver results until no job is left. False if the time ran out first."""
        deadline = time.monotonic() + seconds
        while self.busy and time.monotonic() < deadline:
            time.sleep(0.0005)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        return not self.busy

    def shutdown(self) -> None:
        self.cancel()
        with self._mailbox:
            self._stopping = True
            self._mailbox.notify()
        if self._thread.is_alive():
            self._thread.join()

    def _serve(self) -> None:
        while True:
            with self._mailbox:
                self._mailbox.wait_for(lambda: self._waiting or self._stopping)
                if self._waiting is None:
                    return
                (number, job), self._waiting = self._waiting, None
            self._run(number, job)

    def _run(self, number: int, job: Job) -> None:
        def checkpoint() -> None:
            while number > self._cancelled and self._must_wait():
                time.sleep(GIVE_WAY_SECONDS)
            if number <= self._cancelled:
                raise Cancelled

        error = None
        try:
            for result in job(checkpoint):
                self._posted.emit(number, result, False)
        except Cancelled:
            return
        except Exception as raised:
            error = raised
        self._posted.emit(number, error, True)

    def _deliver(self, number: int, payload: object, last: bool) -> None:
        if number <= self._cancelled:
            return
        if not last:
            self.produced.emit(payload)
            return
        self._finished = number
        if isinstance(payload, Refusal):
            self.refused.emit(payload)
        elif isinstance(payload, Exception):
            self.failed.emit()
        self.finished.emit()
        if isinstance(payload, Exception) and not isinstance(payload, Refusal):
            raise payload  # on this thread it reaches the hook that shows and logs it
