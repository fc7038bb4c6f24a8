"""What is exported: a scene as it was at one moment, and how it was shown."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from engine.analysis.compare import Comparison, Solution, compare, solve_scene
from engine.display import Display, is_private
from engine.files.scene_file import scene_to_json
from engine.lecture import Lecture, Slide
from engine.refusal import Checkpoint, Refusal
from engine.scene import Scene
from gui.export.causes import ExportCause
from gui.export.request import SIDE_BY_SIDE
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.viewport import bounds_around
from gui.lab import Annotate, Lab, unannotated
from gui.views.registry import VIEWS
from gui.views.side_by_side import side_by_side
from gui.views.view import Question, Report


@dataclass(frozen=True)
class Moment:
    """One frame of a drag."""

    scene: Scene
    seconds: float


@dataclass(eq=False)
class Subject:
    """It solves its own scene, so an export never shows a fit that lags behind the points."""

    scene: Scene
    display: Display
    lecture: Lecture = field(default_factory=Lecture)
    sources: tuple[Path, ...] = ()
    """The files that it was read from, which no export may write over."""
    open_view: str = ""
    """The view that draws on the plot."""
    drag: tuple[Moment, ...] = ()
    solution: Solution | None = None
    """The newest that is known. If it is of an earlier scene, it only warms the solver."""
    annotate: Annotate = unannotated
    _reports: dict[str, Report] = field(default_factory=dict)

    @classmethod
    def of(cls, lab: Lab, drag: tuple[Moment, ...] = ()) -> "Subject":
        document, view, live = lab.document, lab.view, lab.live
        compared = live.comparison is not None and live.comparison.scene is document.scene
        table = document.origin.table
        imported = (table.file, table.choice.labels_file) if table else ()
        return cls(
            document.scene,
            replace(view.display, selection=tuple(view.selection.value.tolist())),
            document.lecture,
            tuple(filter(None, (document.owner.path, *imported))),
            lab.views.in_sight,
            drag,
            live.comparison if compared else live.solution,
            lab.annotation(),
        )

    @property
    def slides(self) -> tuple[Slide, ...]:
        return self.lecture.slides

    def scene_alone(self) -> "Subject":
        """The final fit, with nothing of a view or a lesson on it: how a deck begins."""
        display = replace(self.display, round=None, ringed=(), guides=(), hide_fit=False)
        return replace(self, display=display, open_view="", annotate=unannotated, _reports={})

    def one_plot(self) -> "Subject":
        return replace(self, display=replace(self.display, vary=None, before=None))

    def solved(self, checkpoint: Checkpoint) -> Solution:
        solution = self.solution
        if solution is None or solution.scene is not self.scene:
            warm = solution.fit if solution else None
            self.solution = solution = solve_scene(self.scene, warm, checkpoint)
        return solution

    def question(self, checkpoint: Checkpoint) -> Question:
        solution, display = self.solved(checkpoint), self.display
        if not isinstance(solution, Comparison):
            self.solution = solution = compare(solution, checkpoint=checkpoint)
        return Question(
            solution,
            display.view_range or bounds_around(self.scene.points),
            DEFAULT_LAYERS if display.layers is None else display.layers,
            display.round,
            display.options,
            np.array([row for row in display.selection if row < self.scene.size], np.intp),
        )

    def report(self, view: str, checkpoint: Checkpoint) -> Report:
        """Kept, so that a preview in another style does not repeat the analysis."""
        if view not in self._reports:
            question, vary = self.question(checkpoint), self.display.vary
            if view != SIDE_BY_SIDE:
                self._reports[view] = VIEWS[view].final_report(question, checkpoint)
            elif vary:
                self._reports[view] = side_by_side(question, vary, checkpoint)
            else:
                raise Refusal(ExportCause.NO_PANELS)
        return self._reports[view]

    def scene_for_png(self, even_if_imported: bool) -> str:
        """Imported points may be private."""
        shared = even_if_imported or not is_private(self.scene, self.display)
        return scene_to_json(self.scene, self.display) if shared else ""
