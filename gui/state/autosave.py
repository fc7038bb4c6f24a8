"""Keeps a copy of each origin's unsaved work on the shelf, and brings such copies back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from engine.refusal import Refusal
from engine.scene import Scene
from gui.i18n import explain, tr
from gui.state.document import Document, Origin
from gui.state.errands import Errands
from gui.state.preferences import user_folder
from gui.state.shelf import Entry, Shelf, State, Work
from gui.state.view_state import ViewState

AFTER_STEP_MS = 250
AFTER_VIEW_CHANGE_MS = 1000
MOST_POINTS_COUNTED = 100
"""One command can move thousands of points, which is not thousands of times the work."""


@dataclass
class _Copy:
    number: int
    work: Work
    effort: int
    """Steps taken, and whatever effort the work came with."""
    sent: tuple[Work, State] | None = None
    stored: tuple[Work, State] | None = None


class Autosave(QObject):
    """It lives as long as the lab, whatever windows come and go."""

    failed = Signal(str)
    """Emitted for the first failure only."""

    def __init__(self, document: Document, view: ViewState) -> None:
        super().__init__()
        self.killed = False
        """The lab is being stopped from outside: ask nothing, and come back as after a crash."""
        self._document, self._view = document, view
        self._shelf = Shelf(user_folder() / "unsaved")
        self._errands = Errands("autosave")
        self._copies: dict[Origin, _Copy] = {}
        self._numbers = count(1)
        self._state = State.LIVE
        self._has_failed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._store_when_free)
        document.stepped.connect(self._note_step)
        document.leaving.connect(self._note)
        document.replaced.connect(self._store)
        view.bounds.changed.connect(self._note_view)
        view.layers.changed.connect(self._note_view)

    def store_soon(self) -> None:
        """Copy the scene as it is now, even in the middle of a gesture."""
        self._note()
        self._store()

    def flush(self) -> list[Origin]:
        """Finish every copy, trying the failed ones again. Returns the work that has none."""
        self._errands.wait_until_idle()
        for copy in self._copies.values():
            copy.sent = copy.stored
        self.store_soon()
        self._errands.wait_until_idle()
        return [
            origin
            for origin, copy in self._copies.items()
            if copy.stored is None or copy.stored[0].scene != copy.work.scene
        ]

    def shutdown(self) -> None:
        self._state = State.LIVE if self.killed else State.CLOSED
        self.flush()
        self._errands.shutdown()
        self._shelf.release()

    def wait_until_idle(self, seconds: float = 60) -> bool:
        return self._errands.wait_until_idle(seconds)

    def entries(self) -> list[Entry]:
        return self._shelf.entries()

    def find_waiting(self, found: Callable[[list[Entry]], object]) -> None:
        """Look for work that no launch has offered yet."""
        shelf = self._shelf
        self._errands.run(lambda: [e for e in shelf.entries() if e.state != State.LISTED], found)
        self._errands.run(shelf.tidy)

    def mark_offered(self, entry: Entry) -> None:
        self._errands.run(partial(self._shelf.mark_offered, entry))

    def recover(
        self, entry: Entry, done: Callable[[], object], refused: Callable[[Refusal], object]
    ) -> None:
        number = next(self._numbers)

        def show(work: Work) -> None:
            origin = Origin(work.name, work.scene, None, work.path, work.display)
            self._copies[origin] = _Copy(number, work, entry.effort)
            self._document.open(origin)
            done()

        self._errands.run(partial(self._shelf.take, entry, number), show, refused)

    def _note_step(self) -> None:
        self._note()
        if self._copies and not 0 <= self._timer.remainingTime() <= AFTER_STEP_MS:
            self._timer.start(AFTER_STEP_MS)

    def _note_view(self) -> None:
        if self._document.origin in self._copies and not self._timer.isActive():
            self._timer.start(AFTER_VIEW_CHANGE_MS)

    def _note(self) -> None:
        document, origin = self._document, self._document.origin
        work = Work(
            origin.name, origin.path, document.scene, self._view.display, origin.is_exercise
        )
        if copy := self._copies.get(origin):
            is_edited = work.scene is not copy.work.scene
            copy.effort += is_edited
            copy.work = work if is_edited else replace(work, returns=copy.work.returns)
        elif document.modified:
            effort = 1 if origin.saved else min(origin.opened.size, MOST_POINTS_COUNTED)
            self._copies[origin] = _Copy(next(self._numbers), work, effort)

    def _store_when_free(self) -> None:
        if self._errands.busy:
            self._timer.start(AFTER_STEP_MS)
            return
        if not self._document.in_gesture:
            self._note()
        self._store()

    def _store(self) -> None:
        self._timer.stop()
        for origin, copy in list(self._copies.items()):
            state = self._state if origin is self._document.origin else State.LISTED
            if copy.work.scene == origin.saved:
                del self._copies[origin]
                self._errands.run(partial(self._shelf.remove, copy.number))
            elif copy.sent != (copy.work, state):
                copy.sent = (copy.work, state)
                before = origin.saved or origin.opened
                put = partial(_put, self._shelf, copy.number, state, copy.work, copy.effort, before)
                self._errands.run(put, partial(setattr, copy, "stored"), self._report)

    def _report(self, refusal: Refusal) -> None:
        if not self._has_failed:
            self._has_failed = True
            text = tr("Autosave is failing, so save your work yourself. {cause}")
            self.failed.emit(text.format(cause=explain(refusal)))


def _put(
    shelf: Shelf, number: int, state: State, work: Work, effort: int, before: Scene
) -> tuple[Work, State]:
    placed = np.count_nonzero(~np.isin(work.scene.points[:, 0], before.points[:, 0]))
    shelf.put(number, state, work, effort + min(int(placed), MOST_POINTS_COUNTED))
    if state is State.LISTED:
        shelf.tidy()
    return work, state
