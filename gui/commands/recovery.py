"""Brings unsaved work back: at a launch, and from the File menu."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QObject
from PySide6.QtWidgets import QMenu, QWidget

from engine.files.sheet import shown
from engine.refusal import Refusal
from gui.i18n import counted, explain, language, tr
from gui.lab import Lab
from gui.panels.banner import Banner
from gui.panels.widgets import action, menu_text
from gui.state.recovery_store import Entry, State
from gui.state.worker import wait_until_idle

WAIT_FOR_COPY_SECONDS = 0.05
MOST_RETURNS = 3
"""Work that keeps coming back unedited may be what crashes the lab, so then it is only offered."""


class RecoveryCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget, banner: Banner) -> None:
        super().__init__(window)
        self._autosave, self._banner = lab.autosave, banner
        self.menu = QMenu(tr("Recover &unsaved work"), window)
        self.exercises = QMenu(tr("Lesson steps"), window)
        self.menu.aboutToShow.connect(self._list)
        lab.document.left_unsaved.connect(self._say_where_slides_went)

    def greet(self, *, may_open: bool) -> None:
        """Deal with the work that earlier labs left. Only what a crash cut off opens by itself."""
        self._autosave.find_waiting(partial(self._greet, may_open))

    def _say_where_slides_went(self, name: str) -> None:
        text = tr(
            "The slides of {name} were not saved. Undo goes back to them, "
            "and File > Recover unsaved work keeps them."
        )
        self._banner.say(text.format(name=shown(name)))

    def _greet(self, may_open: bool, waiting: list[Entry]) -> None:
        waiting.sort(key=lambda entry: (entry.state is not State.LIVE, entry.is_exercise))
        if not waiting:
            return
        first, *others = waiting
        if not may_open or first.state is not State.LIVE or first.returns >= MOST_RETURNS:
            self._offer(waiting)
            return

        def opened() -> None:
            self._banner.say(tr("The lab did not close normally. Your unsaved work is back."))
            self._offer(others)

        def refused(refusal: Refusal) -> None:
            self._autosave.mark_offered(first)
            self._complain(refusal)
            self._offer(others)

        self._autosave.recover(first, opened, refused)

    def _offer(self, waiting: list[Entry]) -> None:
        if not waiting:
            return
        sentences = [] if self._banner.isHidden() else [self._banner.message.text()]
        sentences.append(tr("Unsaved work was kept: {work}.").format(work=_described(waiting[0])))
        if len(waiting) > 1:
            sentences.append(tr("More is under File > Recover unsaved work."))
        self._banner.say(" ".join(sentences), tr("Recover it"), partial(self._recover, waiting[0]))
        for entry in waiting:
            self._autosave.mark_offered(entry)

    def _list(self) -> None:
        wait_until_idle(self._autosave, seconds=WAIT_FOR_COPY_SECONDS)
        self.menu.clear()
        self.exercises.clear()
        for entry in self._autosave.entries():
            menu = self.exercises if entry.is_exercise else self.menu
            text = menu_text(_described(entry))
            menu.addAction(action(menu, text, partial(self._recover, entry)))
        if not self.exercises.isEmpty():
            self.menu.addMenu(self.exercises)
        if self.menu.isEmpty():
            self.menu.addAction(tr("There is no unsaved work")).setEnabled(False)

    def _recover(self, entry: Entry) -> None:
        self._autosave.recover(entry, lambda: None, self._complain)

    def _complain(self, refusal: Refusal) -> None:
        text = tr("Unsaved work could not be recovered. {cause}")
        self._banner.say(text.format(cause=explain(refusal)))


def _described(entry: Entry) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(entry.time))
    points = entry.size, tr("{name}, {n} point, {time}"), tr("{name}, {n} points, {time}")
    slides = entry.slides, tr("{name}, {n} slide, {time}"), tr("{name}, {n} slides, {time}")
    return counted(
        *(slides if entry.slides else points),
        name=shown(entry.name),
        time=QLocale(language()).toString(time, tr("d MMM, HH:mm")),
    )
