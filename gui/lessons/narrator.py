"""Keeps a step's words in step with the scene, on a thread that gives way to the plot."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from engine.lessons.lesson import Setup, Step
from engine.lessons.telling import Teller, Telling
from engine.refusal import Checkpoint
from gui.i18n import language
from gui.lab import Lab
from gui.state.live_fit import NOTICEABLE_MS
from gui.state.worker import Debounce, Worker
from gui.views.time_budget import TimeBudget

GESTURE_MS = 80
"""During a gesture the figures are refreshed this often."""


class Narrator(QObject):
    changed = Signal()

    def __init__(self, lab: Lab, parent: QObject) -> None:
        super().__init__(parent)
        self._lab = lab
        self._teller: Teller | None = None
        self.telling: Telling | None = None
        self._told: Setup | None = None
        """What `telling` is about."""
        self._budget = TimeBudget()
        self._worker = Worker("lesson", self, must_wait=self._must_wait)
        self._worker.produced.connect(self._show)
        self._debounce = Debounce(self, self._submit)
        self._grace = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        """While it runs, old figures are not yet called stale."""
        self._grace.timeout.connect(self.changed)
        view = lab.view
        for signal in (lab.live.changed, lab.document.stepped, lab.document.changed):
            signal.connect(self._follow)
        for watched in (view.round, view.view_options):
            watched.changed.connect(self._follow)

    @property
    def current(self) -> bool:
        """The telling is of what is in sight now."""
        told, now = self._told, self._setup()
        same_choices = told and (told.round_index, told.options) == (now.round_index, now.options)
        return bool(told and told.scene is now.scene and same_choices)

    @property
    def stale(self) -> bool:
        return not self.current and not self._grace.isActive()

    def tell(self, step: Step | None) -> None:
        self._worker.cancel()
        self._teller = Teller(step, language()) if step else None
        self.telling, self._told = self._teller.blank() if self._teller else None, None
        if step:
            self._grace.start()
            self._follow()

    def _setup(self) -> Setup:
        view = self._lab.view
        return Setup(self._lab.document.scene, None, view.round.value, view.view_options.value)

    def _follow(self) -> None:
        if self._teller and not self._debounce.isActive():
            self._debounce.start(GESTURE_MS if self._lab.document.in_gesture else 0)

    def _submit(self) -> None:
        self._debounce.stop()
        teller, comparison, now = self._teller, self._lab.live.comparison, self._setup()
        if teller is None or self.current:
            return
        if not self._worker.busy:
            self._grace.start()
        in_gesture = self._lab.document.in_gesture
        if comparison is None or not (in_gesture or comparison.scene is now.scene):
            return
        setup = Setup(comparison.scene, None, now.round_index, now.options)

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Setup, Telling]]:
            self._budget.begin()
            yield setup, teller.tell(setup, comparison, checkpoint)

        if not in_gesture:
            self._worker.cancel()
        self._worker.submit(job)

    def _must_wait(self) -> bool:
        """Slow figures wait for the end of a gesture."""
        return self._lab.live.busy or (self._budget.spent and self._lab.document.in_gesture)

    def _show(self, result: tuple[Setup, Telling]) -> None:
        self._told, self.telling = result
        if not self.current:
            self._grace.start()
        self.changed.emit()
