"""What is exported: a scene as it was at one moment, and how it was shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from engine.analysis.compare import Comparison, Solution, compare, solve_scene
from engine.arrays import Indices
from engine.files.scene_file import Display, scene_to_json
from engine.refusal import Checkpoint
from engine.scene import Scene
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.viewport import bounds_around
from gui.lab import Annotate, Lab, unannotated
from gui.views.registry import VIEWS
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
    round_index: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    selection: Indices = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    open_view: str = ""
    """The view that draws on the plot."""
    drag: tuple[Moment, ...] = ()
    solution: Solution | None = None
    """The newest that is known. If it is of an earlier scene, it only warms the solver."""
    annotate: Annotate = unannotated
    _reports: dict[str, Report] = field(default_factory=dict)

    @classmethod
    def of(cls, lab: Lab, drag: tuple[Moment, ...] = ()) -> "Subject":
        scene, view, live = lab.document.scene, lab.view, lab.live
        compared = live.comparison is not None and live.comparison.scene is scene
        return cls(
            scene,
            view.display,
            view.round.value,
            dict(view.view_options.value),
            view.selection.value,
            lab.views.in_sight,
            drag,
            live.comparison if compared else live.solution,
            lab.annotation(),
        )

    def scene_alone(self) -> "Subject":
        """The final fit, with nothing of a view or a lesson on it: how a deck begins."""
        return replace(self, round_index=None, open_view="", annotate=unannotated)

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
            self.round_index,
            self.options,
            self.selection,
        )

    def report(self, view: str, checkpoint: Checkpoint) -> Report:
        """Kept, so that a preview in another style does not repeat the analysis."""
        if view not in self._reports:
            self._reports[view] = VIEWS[view].final_report(self.question(checkpoint), checkpoint)
        return self._reports[view]

    def scene_for_png(self, even_if_imported: bool) -> str:
        """Imported points may be private."""
        shared = even_if_imported or not self.scene.imported
        return scene_to_json(self.scene, self.display) if shared else ""
