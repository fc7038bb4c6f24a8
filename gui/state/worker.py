"""The one way to work off the window's thread, to wait for that work, and to shut it down."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

from engine.refusal import Cancelled, Checkpoint, Refusal

T = TypeVar("T")
Child = TypeVar("Child", bound=QObject)
Job: TypeAlias = Callable[[Checkpoint], Iterable[object]]
"""Runs on the thread and yields results. It must not touch widgets."""
Reply: TypeAlias = Callable[[Any], object]

GIVE_WAY_SECONDS = 0.005
LINGER_SECONDS = 2
"""A thread ends once it has had nothing to do for this long."""


class Worker(QObject):
    """Runs numbered jobs one at a time. Signals and replies come on the window's thread."""

    produced = Signal(object)
    refused = Signal(object)
    failed = Signal()
    finished = Signal()
    busy_changed = Signal()
    _posted = Signal(int, object, bool)

    def __init__(
        self,
        name: str,
        parent: QObject | None,
        *,
        must_wait: Callable[[], bool] = lambda: False,
        must_finish: bool = False,
    ) -> None:
        """While `must_wait()` holds, a job pauses at its checkpoints to give way to other work.

        With `must_finish`, as for saving, `shut_down` waits for the jobs and does not cancel them.
        """
        super().__init__(parent, objectName=name)
        self.held = False
        """The owner is keeping the job paused until further notice, so nobody waits for it."""
        self.must_finish = must_finish
        self._must_wait = must_wait
        self._mailbox = threading.Condition()
        self._waiting: deque[tuple[int, Job]] = deque()
        # Kept apart from the jobs, so that the thread never holds a widget.
        self._replies: dict[int, tuple[Reply, Reply | None]] = {}
        self._submitted = self._cancelled = self._finished = 0
        self._closed = False
        self._thread: threading.Thread | None = None
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._submitted > max(self._finished, self._cancelled)

    def submit(self, job: Job) -> None:
        """Replace the waiting job. The running one is shown, or a slow drag would never redraw."""
        with self._mailbox:
            self._waiting.clear()
        self._start(job)

    def enqueue(
        self,
        work: Callable[[Checkpoint], T],
        done: Callable[[T], object] = lambda result: None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        """Run `work` after all that came before it. Its outcome goes to `done` or `refused`."""
        self._replies[self._submitted + 1] = done, refused
        self._start(lambda checkpoint: [work(checkpoint)])

    def cancel(self) -> None:
        """Stop every job given so far. None of their results will arrive."""
        was_busy = self.busy
        with self._mailbox:
            self._cancelled = self._submitted
            self._waiting.clear()
        self._replies.clear()
        if was_busy:
            self.busy_changed.emit()

    def close(self) -> None:
        """Cancel, wait for the thread to end, and take no more jobs."""
        self.cancel()
        with self._mailbox:
            self._closed, thread = True, self._thread
            self._mailbox.notify()
        if thread:
            thread.join()

    def _start(self, job: Job) -> None:
        if self._closed:
            return
        was_busy = self.busy
        with self._mailbox:
            self._submitted += 1
            self._waiting.append((self._submitted, job))
            self._mailbox.notify()
            if self._thread is None:
                name = self.objectName()
                self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
                self._thread.start()
        if not was_busy:
            self.busy_changed.emit()

    def _serve(self) -> None:
        while True:
            with self._mailbox:
                self._mailbox.wait_for(lambda: self._waiting or self._closed, LINGER_SECONDS)
                if not self._waiting:
                    self._thread = None
                    return
                number, job = self._waiting.popleft()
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
        done, refused = self._replies.get(number, (self.produced.emit, None))
        if not last:
            done(payload)
            return
        self._replies.pop(number, None)
        self._finished = number
        if isinstance(payload, Refusal):
            (refused or self.refused.emit)(payload)
        elif isinstance(payload, Exception):
            self.failed.emit()
        self.finished.emit()
        if not self.busy:
            self.busy_changed.emit()
        if isinstance(payload, Exception) and not isinstance(payload, Refusal):
            raise payload  # on this thread it reaches the hook that shows and logs it


class Debounce(QTimer):
    """Puts off asking for work until the edits have settled."""

    due = Signal()

    def __init__(self, parent: QObject, ask: Callable[[], object], milliseconds: int = 0) -> None:
        super().__init__(parent, singleShot=True, interval=milliseconds)
        self.timeout.connect(self.due)
        self.due.connect(ask)


def wait_until_idle(*owners: QObject, seconds: float = 60) -> bool:
    """Deliver results until these, and their children, have no work left. False on a timeout."""
    deadline = time.monotonic() + seconds
    while True:
        if not any(worker.busy and not worker.held for worker in _among(owners, Worker)):
            pending = next((each for each in _among(owners, Debounce) if each.isActive()), None)
            if pending is None:
                return True
            pending.stop()
            pending.due.emit()
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.0005)
        _deliver_posted()


def shut_down(owner: QObject) -> None:
    """End the work of `owner` and its children for good. Only what must finish is finished."""
    workers = _among([owner], Worker)
    for worker in workers:
        if not worker.must_finish:
            worker.close()
    wait_until_idle(*(worker for worker in workers if worker.must_finish))
    for worker in workers:
        worker.close()
    _deliver_posted()  # a page that was being painted is closed by a call to this thread
    for pending in _among([owner], Debounce):
        pending.stop()


def _among(owners: Iterable[QObject], kind: type[Child]) -> list[Child]:
    found = (each for owner in owners for each in (owner, *owner.findChildren(kind)))
    return [each for each in found if isinstance(each, kind)]


def _deliver_posted() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
