"""Work on files that must all be done, in order, off the window's thread."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from engine.refusal import Checkpoint, Refusal
from gui.state.worker import Worker

T = TypeVar("T")


class IoQueue(QObject):
    """Unlike a `Worker`'s jobs, nothing here is ever replaced or cancelled."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._waiting: deque[Callable[[], object]] = deque()
        # Kept apart from the work, so that the thread never holds a widget.
        self._replies: deque[tuple[Callable[[Any], object], Callable[[Refusal], object]]] = deque()
        self._worker = Worker(name)
        self._worker.produced.connect(self._reply)

    @property
    def busy(self) -> bool:
        return bool(self._replies)

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] = lambda result: None,
        refused: Callable[[Refusal], object] = lambda refusal: None,
    ) -> None:
        """`done` or `refused` is called on the window's thread."""
        self._replies.append((done, refused))
        self._waiting.append(work)
        self._worker.submit(self._work_off)

    def wait_until_idle(self, seconds: float = 60) -> bool:
        return self._worker.wait_until_idle(seconds)

    def shutdown(self) -> None:
        self.wait_until_idle()
        self._worker.shutdown()

    def _work_off(self, checkpoint: Checkpoint) -> Iterator[object]:
        while self._waiting:
            try:
                yield self._waiting.popleft()()
            except Exception as error:
                yield error

    def _reply(self, outcome: object) -> None:
        done, refused = self._replies.popleft()
        if isinstance(outcome, Refusal):
            refused(outcome)
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            done(outcome)
