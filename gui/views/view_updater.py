"""Keeps one view's report up to date on a thread, without ever slowing a drag."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from engine.refusal import Checkpoint, Refusal
from gui.state.live_fit import NOTICEABLE_MS
from gui.state.worker import Worker
from gui.views.time_budget import TimeBudget
from gui.views.view import Question, Report, View


class ViewUpdater(QObject):
    report_changed = Signal()
    """The report or the refusal is another."""
    status_changed = Signal()

    def __init__(
        self,
        name: str,
        parent: QObject,
        solving: Callable[[], bool],
        in_gesture: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self.view: View | None = None
        self.report: Report | None = None
        self.refusal: Refusal | None = None
        self.stopped = False
        """The user has cancelled the work."""
        self._asked: Question | None = None
        self._answered: Question | None = None
        self._solving, self._in_gesture = solving, in_gesture
        self._budget = TimeBudget()
        self._interrupted = False
        self._worker = Worker(name, self, must_wait=self._must_wait)
        self._worker.produced.connect(self._show)
        self._worker.failed.connect(self.stop)
        self._worker.finished.connect(self.status_changed)
        self._wait = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        self._wait.timeout.connect(self.status_changed)

    @property
    def busy(self) -> bool:
        return self._worker.busy and not self._worker.held

    @property
    def slow(self) -> bool:
        """It has been at work for long enough to show progress."""
        return self._worker.busy and not self._wait.isActive() and not self._in_gesture()

    @property
    def progress(self) -> float:
        return self.report.progress if self.report and not self._behind() else 0.0

    @property
    def stale(self) -> bool:
        return self._behind() and not self._wait.isActive()

    def ask(self, view: View, question: Question) -> None:
        in_gesture = self._in_gesture()
        if view is not self.view:
            self.forget()
            self.view = view
        before = self._asked
        turned = before is not None and before.options is not question.options
        if (in_gesture or turned) and self._glance(view, question, whole=not in_gesture):
            return
        changed = before is None or _differ(view, before, question)
        if not changed and (self.stopped or (_same(before, question) and not self._interrupted)):
            return
        if not self._behind() and (changed or not self._worker.busy):
            self._wait.start()
        if changed and not in_gesture:
            self._worker.cancel()
        if not in_gesture:
            self._worker.held = False
        self._asked, self.stopped, self._interrupted = question, False, False
        self._worker.submit(lambda checkpoint: self._answer(view, question, in_gesture, checkpoint))

    def interrupt(self) -> None:
        """The running work is for a question that is about to change."""
        self._worker.cancel()
        self._worker.held, self._interrupted = False, True

    def stop(self) -> None:
        self.interrupt()
        self.stopped = True
        self.status_changed.emit()

    def resume(self) -> None:
        if self.stopped and self.view and self._asked:
            self.stopped = False
            self.ask(self.view, self._asked)
            self.status_changed.emit()

    def forget(self) -> None:
        self.interrupt()
        had = self.view is not None
        self.view = self.report = self.refusal = self._asked = self._answered = None
        self.stopped = False
        if had:
            self.report_changed.emit()
            self.status_changed.emit()

    def _glance(self, view: View, question: Question, whole: bool) -> bool:
        """Answer on the window's thread, so that the view moves in the same frame as the plot.

        False if the view has no glance, or only a part of its report where `whole` is wanted.
        """
        if view.glance is None:
            return False
        if _same(self._answered, question):
            return True
        try:
            view.check(question)
            result: Report | Refusal | None = view.glance(question)
        except Refusal as refusal:
            result = refusal.with_traceback(None)
        if result is None or (whole and isinstance(result, Report) and result.progress < 1):
            return False
        self.interrupt()
        self._asked, self.stopped = question, False
        self._show((question, result))
        return True

    def _behind(self) -> bool:
        asked, answered = self._asked, self._answered
        if self.view is None or asked is None:
            return False
        return answered is None or _differ(self.view, answered, asked)

    def _must_wait(self) -> bool:
        self._worker.held = self._in_gesture() and self._budget.spent
        return self._worker.held or self._solving()

    def _answer(
        self, view: View, question: Question, in_gesture: bool, checkpoint: Checkpoint
    ) -> Iterator[tuple[Question, Report | Refusal]]:
        self._budget.begin()
        try:
            view.check(question)
            for report in view.reports(question, checkpoint):
                if report.progress == 1 or not in_gesture:
                    yield question, report
        except Refusal as refusal:
            yield question, refusal.with_traceback(None)

    def _show(self, answer: tuple[Question, Report | Refusal]) -> None:
        self._answered, result = answer
        self.report = result if isinstance(result, Report) else None
        self.refusal = result if isinstance(result, Refusal) else None
        if self._in_gesture():
            self._wait.start()
        self.report_changed.emit()
        self.status_changed.emit()


def _same(a: Question | None, b: Question) -> bool:
    return a is not None and all(vars(a)[name] is value for name, value in vars(b).items())


def _differ(view: View, a: Question, b: Question) -> bool:
    """Whether the numbers may differ, and not just the plot that a slide has beside them."""
    if a.comparison.scene is not b.comparison.scene:
        return True
    if a.options is not b.options and any(
        option.read(a.options) != option.read(b.options) for option in view.options()
    ):
        return True
    return view.uses_place and (
        a.bounds != b.bounds or a.aspect != b.aspect or a.selection is not b.selection
    )
