"""Everything that one window works on. Panels, tools and commands share it and nothing else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal

from engine.analysis.compare import Solution
from engine.analysis.side_by_side import SideBySide
from engine.refusal import Refusal
from gui.figures.panels import Panels
from gui.figures.picture import picture_of
from gui.figures.plot import Picture
from gui.i18n import explain, tr
from gui.state.autosave import Autosave
from gui.state.document import Document
from gui.state.live_fit import LiveFit
from gui.state.origin import Origin
from gui.state.tracer import Tracer
from gui.state.view_state import ViewState
from gui.state.worker import shut_down
from gui.views.lesson_marks import with_marks
from gui.views.live import LiveViews
from gui.views.registry import TABS
from gui.views.side_by_side import before_and_after, before_picture, composed

Annotate: TypeAlias = Callable[[Picture], Picture]


def unannotated(picture: Picture) -> Picture:
    return picture


class Lab(QObject):
    told = Signal(str)
    """A passing remark, for the status bar."""
    warned = Signal(str)
    """Something that the user must not miss, for the banner."""

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.document = Document(origin)
        self.view = ViewState(self.document, [view.name for view in TABS])
        self.tracer = Tracer(self)
        self.live = LiveFit(self.document, self.tracer.prepare, self)
        for chosen in (self.view.vary, self.view.before):
            chosen.changed.connect(self._solve_panels)
        self._solve_panels()
        self.views = LiveViews(self.document, self.live, self.view, self)
        self.view.marks.changed.connect(self.views.plot_changed)
        self.annotation: Callable[[], Annotate] = lambda: unannotated
        """What a lesson's step does to the plot just now, in a form that any thread may keep."""
        self.autosave = Autosave(self.document, self.view, self)
        self.autosave.failed.connect(self.warned)

    def picture(self) -> Picture:
        """The points where they are now, under the newest fit."""
        scene, live, view = self.document.scene, self.live, self.view
        bounds, layers = view.bounds.value, view.layers.value
        if live.solution is None:
            return Picture(title=tr("Solving…"), scene=scene, bounds=bounds, layers=layers)
        solved = picture_of(
            live.solution, live.comparison, bounds, layers, view.round.value, live.comparison_lags
        )
        picture = replace(solved, scene=scene, solved=solved.scene, draft=self.document.in_gesture)
        if live.solution_lags:
            picture = replace(picture, title=tr("Solving…"), notice="", stale=True)
        return with_marks(self.annotation()(self.views.decorate(picture)), view.marks.value)

    def page(self, picture: Picture) -> Picture | Panels:
        """What the window draws for `picture`: itself, or the panels that it stands among."""
        panels, before = self.live.panels, self.view.before.value
        if self.view.marks.value.hide_fit:
            return picture  # the panels' fits and captions would give the answer away
        if before and isinstance(panels, Solution):
            return before_and_after(before_picture(before, panels, picture), picture)
        if self.view.vary.value and isinstance(panels, SideBySide):
            return composed(panels, picture)
        return picture

    def is_editable(self, panel: int) -> bool:
        """A "before" panel with points of its own is a record of them."""
        before = self.view.before.value
        return panel > 0 or before is None or before.follows

    def warn_of(self, refusal: Refusal) -> None:
        self.warned.emit(explain(refusal))

    @contextmanager
    def warning_if_refused(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.warn_of(refusal)

    def shutdown(self) -> None:
        self.autosave.close()
        shut_down(self)

    def _solve_panels(self) -> None:
        self.live.solve_beside(self.view.before.value or self.view.vary.value)
