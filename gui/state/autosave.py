"""Keeps a copy of all unsaved work in the recovery store, and brings such copies back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from engine.files.overwriting import digest_of
from engine.lecture import Lecture
from engine.refusal import Refusal
from gui.i18n import explain, tr
from gui.state.document import Document
from gui.state.origin import Origin
from gui.state.preferences import user_folder
from gui.state.recovery_store import Entry, RecoveryStore, State, Work
from gui.state.view_state import ViewState
from gui.state.worker import Reply, Worker, shut_down, wait_until_idle

AFTER_STEP_MS = 250
AFTER_VIEW_CHANGE_MS = 1000


@dataclass
class _Copy:
    """One owner's unsaved work, and how far its file in the store has caught up."""

    number: int
    work: Work
    whole_lecture: Lecture
    """With the scene set aside, as `Origin.has_saved` takes it."""
    sent: tuple[Work, State] | None = None
    """What the worker was last asked to write."""
    stored: tuple[Work, State] | None = None
    """What it last wrote."""

    @property
    def is_safe(self) -> bool:
        return self.stored is not None and _is_same(self.stored[0], self.work)


class Autosave(QObject):
    """It lives as long as the lab, whatever windows come and go."""

    failed = Signal(str)
    """Emitted for the first failure only."""

    def __init__(self, document: Document, view: ViewState, parent: QObject) -> None:
        super().__init__(parent)
        self.killed = False
        """The lab is being stopped from outside: ask nothing, and come back as after a crash."""
        self._document, self._view = document, view
        self._store = RecoveryStore(user_folder() / "unsaved")
        self._worker = Worker("autosave", self, must_finish=True)
        self._copies: dict[Origin, _Copy] = {}
        self._numbers = count(1)
        self._is_closed = self._has_failed = False
        self._snapshots: dict[Origin, tuple[Work, Lecture]] = {}
        """Each owner's work, as it was when last on screen."""
        self._owner = document.owner
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write_when_free)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self.check_files)
        self._watch_file()
        document.stepped.connect(self._follow_step)
        document.leaving.connect(self._snapshot)
        for part in view.saved_parts:
            part.changed.connect(self._follow_view)

    def store_soon(self) -> None:
        """Copy the scene as it is now, even in the middle of a gesture."""
        self._snapshot()
        self._write()

    def check_files(self) -> None:
        """Work whose file was deleted or replaced on disk is unsaved again."""
        self._watch_file()
        for owner in {self._owner, self._document.owner, self._document.home}:
            if owner.path and owner.saved is not None and (digest := owner.digest):
                read = partial(digest_of, owner.path, digest)
                self._run(read, partial(self._compare_digest, owner, digest))

    def flush(self) -> list[Origin]:
        """Finish every copy, trying the failed ones again. Returns the work that has none."""
        self.check_files()
        wait_until_idle(self)
        for copy in self._copies.values():
            copy.sent = copy.stored
        self.store_soon()
        wait_until_idle(self)
        return [owner for owner, copy in self._copies.items() if not copy.is_safe]

    def close(self) -> None:
        self._is_closed = not self.killed
        self._watcher.blockSignals(True)
        self.flush()
        shut_down(self)
        self._store.release()

    def entries(self) -> list[Entry]:
        return self._store.entries()

    def find_waiting(self, found: Callable[[list[Entry]], object]) -> None:
        """Look for work that no launch has offered yet."""
        store = self._store
        self._run(lambda: [e for e in store.entries() if e.state != State.LISTED], found)
        self._run(store.tidy)

    def mark_offered(self, entry: Entry) -> None:
        self._run(partial(self._store.mark_offered, entry))

    def recover(
        self, entry: Entry, done: Callable[[], object], refused: Callable[[Refusal], object]
    ) -> None:
        number = next(self._numbers)

        def show(work: Work) -> None:
            origin = Origin(work.name, work.scene, None, work.path, work.display)
            origin.lecture, origin.digest = work.lecture, work.digest
            self._copies[origin] = _Copy(number, work, work.lecture)
            self._document.open(origin, alone=True)
            done()

        self._run(partial(self._store.take, entry, number), show, refused)

    def _run(self, work: Callable[[], object], *replies: Reply) -> None:
        self._worker.enqueue(lambda checkpoint: work(), *replies)

    def _watch_file(self) -> None:
        """Each save puts a new file in the old one's place, which ends the watch on it."""
        path = self._document.home.path
        wanted = [str(path)] if path else []
        if (watched := self._watcher.files()) != wanted:
            for name in watched:
                self._watcher.removePath(name)
            for name in wanted:
                self._watcher.addPath(name)

    def _compare_digest(self, owner: Origin, expected: str, found: str) -> None:
        if found != expected and owner.digest == expected:  # and no save has come in between
            self._document.mark_unsaved(owner)
            self._update_copy(owner)
            self._write()

    def _follow_step(self) -> None:
        self._snapshot()
        self._watch_file()
        if self._document.owner is not self._owner:
            self.check_files()
            self._owner = self._document.owner
            self._write()
        elif self._copies and not 0 <= self._timer.remainingTime() <= AFTER_STEP_MS:
            self._timer.start(AFTER_STEP_MS)

    def _follow_view(self) -> None:
        if self._document.owner in self._copies and not self._timer.isActive():
            self._timer.start(AFTER_VIEW_CHANGE_MS)

    def _snapshot(self) -> None:
        document, owner = self._document, self._document.owner
        shown = document.scene, self._view.display, document.lecture
        work = Work(owner.name, owner.path, *shown, owner.digest, owner.is_exercise)
        self._snapshots[owner] = work, document.whole_lecture()
        self._update_copy(owner)

    def _update_copy(self, owner: Origin) -> None:
        work, whole_lecture = self._snapshots[owner]
        if copy := self._copies.get(owner):
            returns = copy.work.returns if _is_same(work, copy.work) else 0
            copy.work, copy.whole_lecture = replace(work, returns=returns), whole_lecture
        elif not owner.has_saved(work.scene, whole_lecture):
            self._copies[owner] = _Copy(next(self._numbers), work, whole_lecture)

    def _write_when_free(self) -> None:
        if self._worker.busy:
            self._timer.start(AFTER_STEP_MS)
            return
        if not self._document.in_gesture:
            self._snapshot()
        self._write()

    def _write(self) -> None:
        self._timer.stop()
        for owner, copy in list(self._copies.items()):
            state = self._state_of(owner)
            if owner.has_saved(copy.work.scene, copy.whole_lecture):
                del self._copies[owner]
                self._run(partial(self._store.remove, copy.number))
            elif copy.sent != (copy.work, state):
                copy.sent = (copy.work, state)
                put = partial(_put, self._store, copy.number, state, copy.work)
                self._run(put, partial(setattr, copy, "stored"), self._report)

    def _state_of(self, owner: Origin) -> State:
        """The work behind a lesson is still open: leaving the lesson goes back to it."""
        if owner in (self._document.owner, self._document.home):
            return State.CLOSED if self._is_closed else State.LIVE
        if self._is_closed:  # Slides are worth an offer even if something was opened after them.
            return State.CLOSED if self._copies[owner].work.lecture.slides else State.LISTED
        return State.LISTED if owner.is_exercise else State.LEFT

    def _report(self, refusal: Refusal) -> None:
        if not self._has_failed:
            self._has_failed = True
            text = tr("Autosave is failing, so save your work yourself. {cause}")
            self.failed.emit(text.format(cause=explain(refusal)))


def _is_same(work: Work, other: Work) -> bool:
    return work.scene == other.scene and work.lecture.has_same_work(other.lecture)


def _put(store: RecoveryStore, number: int, state: State, work: Work) -> tuple[Work, State]:
    store.put(number, state, work)
    if state in (State.LEFT, State.LISTED):
        store.tidy()
    return work, state
