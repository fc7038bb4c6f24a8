"""Keeps the open view and the influence map in step with the scene, while someone sees them."""

from dataclasses import replace

from PySide6.QtCore import QObject, QSizeF, Signal

from engine.analysis.compare import Comparison, Solution
from engine.refusal import Refusal
from gui.figures.plot import Picture
from gui.i18n import explain
from gui.state.document import Document
from gui.state.live_fit import LiveFit
from gui.state.view_state import ViewState, Watched
from gui.state.worker import Debounce
from gui.views.registry import VIEWS
from gui.views.view import USUAL_ASPECT, Question, Report
from gui.views.view_updater import ViewUpdater

GESTURE_MS = 60
"""During a gesture a view with no glance is asked this often, which leaves the plot its frames."""
POINTS_PER_MS = 250
AROUND_FRAME = QSizeF(70, 150)
"""About what the plot's title, axes and legend take."""
SETTLE_MS = 150
"""A pan, a zoom or a selection has ended once it has been still for this long."""


class LiveViews(QObject):
    plot_changed = Signal()
    """What `decorate` adds to the plot is different now."""
    report_changed = Signal()

    def __init__(self, document: Document, live: LiveFit, view: ViewState, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._live, self._view = document, live, view
        self._watchers: set[object] = set()
        self._decorated = self._in_gesture = False
        self._alone: Comparison | None = None
        self._aspect: Watched[float] = Watched(USUAL_ASPECT)
        self.open = ViewUpdater("open view", self, lambda: live.busy, lambda: document.in_gesture)
        self.map = ViewUpdater(
            "influence map", self, lambda: live.busy, lambda: document.in_gesture
        )
        """The layer, while another view is open."""
        self._soon = Debounce(self, self._ask)

        self.open.report_changed.connect(self._show_report)
        self.open.report_changed.connect(self.report_changed)
        self.map.report_changed.connect(self._redecorate)
        document.replaced.connect(self._forget)
        document.stepped.connect(self._end_gesture)
        live.changed.connect(self._follow_fit)
        for chosen in (view.view, view.view_options, view.round, view.layers):
            chosen.changed.connect(self._ask)
        for moved in (view.bounds, view.selection, self._aspect):
            moved.changed.connect(self._follow_place)

    @property
    def report(self) -> Report | None:
        return self.open.report

    @property
    def refusal(self) -> Refusal | None:
        """Why the open view has no report."""
        return self.open.refusal

    @property
    def in_sight(self) -> str:
        """The name of the open view, or "" while nobody sees it."""
        return self._view.view.value if self._watchers else ""

    def watch(self, watcher: object, watching: bool) -> None:
        """The open view is computed only while someone says that it is in sight."""
        (self._watchers.add if watching else self._watchers.discard)(watcher)
        if not self._soon.isActive():
            self._soon.start(0)

    def reword(self) -> None:
        """Make the reports again, in the language that is in use now."""
        self._forget()
        self._soon.start(0)

    def follow_frame(self, plot_size: QSizeF) -> None:
        frame = (plot_size - AROUND_FRAME).expandedTo(QSizeF(100, 100))
        self._aspect.set(frame.width() / frame.height())

    def decorate(self, picture: Picture) -> Picture:
        for updater in (self.map, self.open):
            if updater.report:
                picture = updater.report.decorate(picture)
        if self.map.refusal and not picture.notice:
            picture = replace(picture, notice=explain(self.map.refusal))
        return picture

    def _question(self, solution: Solution) -> Question:
        view, comparison = self._view, self._live.comparison
        if comparison is None or comparison.scene is not solution.scene:
            if self._alone is None or self._alone.scene is not solution.scene:
                self._alone = Comparison(solution.scene, solution.fit, solution.refusal)
            comparison = self._alone
        return Question(
            comparison,
            view.bounds.value,
            view.layers.value,
            view.round.value,
            view.view_options.value,
            view.selection.value,
            self._aspect.value,
        )

    def _follow_fit(self) -> None:
        self._in_gesture |= self._document.in_gesture
        if not self._document.in_gesture:
            self._ask()
            return
        shown, solution = VIEWS.get(self.in_sight), self._live.solution
        if shown and shown.glance and solution:
            self.open.ask(shown, self._question(solution))
        if not self._soon.isActive():
            self._soon.start(GESTURE_MS + self._document.scene.size // POINTS_PER_MS)

    def _end_gesture(self) -> None:
        if self._in_gesture:
            self._in_gesture = False
            self.open.interrupt()
            self.map.interrupt()
            self._ask()

    def _follow_place(self) -> None:
        for updater in (self.open, self.map):
            if updater.view and updater.view.uses_place:
                updater.interrupt()
        self._soon.start(SETTLE_MS)

    def _ask(self) -> None:
        self._soon.stop()
        self._in_gesture |= self._document.in_gesture
        if (solution := self._live.solution) is None:
            self._forget()
            return
        question, influence = self._question(solution), VIEWS["influence"]
        shown = VIEWS.get(self.in_sight)
        layer = influence if "influence" in question.layers and shown is not influence else None
        for updater, view in ((self.open, shown), (self.map, layer)):
            if view:
                updater.ask(view, question)
            else:
                updater.forget()

    def _forget(self) -> None:
        self.open.forget()
        self.map.forget()

    def _show_report(self) -> None:
        view = self.open.view
        before, self._decorated = self._decorated, bool(view and view.draws_on_plot)
        if before or self._decorated:
            self._redecorate()

    def _redecorate(self) -> None:
        if not self._document.in_gesture:  # the gesture's next move draws the plot anyway
            self.plot_changed.emit()
