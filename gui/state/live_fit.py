"""Keeps the document's scene solved, with every fit that is drawn beside its own."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal

from engine import Fit
from engine.analysis.compare import (
    Comparison,
    Solution,
    compare,
    needs_compare,
    needs_ramp,
    solve_scene,
)
from engine.analysis.diagnosis import Diagnosis, diagnosis_of
from engine.analysis.remedy import Remedy, find_remedy
from engine.analysis.side_by_side import SideBySide, solve_side_by_side
from engine.display import Before
from engine.fit import Round
from engine.refusal import Checkpoint
from engine.scene import Scene
from engine.solver.hinge import SMO_POINTS
from engine.vary import Vary
from gui.state.document import Document
from gui.state.worker import Debounce, Worker

Beside: TypeAlias = Vary | Before | None
Panels: TypeAlias = SideBySide | Solution | None
"""The fits of the varied panels, or that of the "before" panel."""

IN_SIGHT_SECONDS = 0.04
"""In a gesture, a comparison this quick arrives with the chosen fit. A slower one follows it."""
OUT_OF_SIGHT_SECONDS = 0.004
"""The same, where neither the other loss nor Compare is shown."""
FOLLOW_MS = 80
NOTICEABLE_MS = 300


class LiveFit(QObject):
    changed = Signal()

    def __init__(
        self, document: Document, prepare: Callable[[Round], None], parent: QObject
    ) -> None:
        """`prepare` runs on the engine's threads, for each round that will be drawn."""
        super().__init__(parent)
        self.solution: Solution | None = None
        """The newest answer. Its scene may be a few edits behind the document's."""
        self.comparison: Comparison | None = None
        """The newest comparison. It may be behind `solution`."""
        self.panels: Panels = None
        """They always arrive with `solution`."""
        self.remedy: Remedy | None = None
        """What cures the picture, if it shows nothing useful."""
        self.compare_in_sight = True
        """Whether anything beside the plot may show the comparison."""

        self._beside: Beside = None
        self._diagnosis: Diagnosis | None = None
        self._remedy_sought_for: Scene | None = None
        self._prepare = prepare
        self._document = document
        self._requested = document.scene
        self._warm: Fit | None = None
        self._earlier: Comparison | None = None
        self._compare_seconds = 0.0

        self._chosen = Worker("chosen fit", self)
        self._others = Worker("compared fits", self, must_wait=lambda: self._chosen.busy)
        self._chosen.produced.connect(self._show_solution)
        self._chosen.failed.connect(self._forget)
        self._others.produced.connect(self._show_followers)
        self._follow = Debounce(self, self._request_followers, FOLLOW_MS)
        self._solution_wait = self._timer(NOTICEABLE_MS, self.changed.emit)
        self._comparison_wait = self._timer(NOTICEABLE_MS, self.changed.emit)

        document.replaced.connect(self._forget)
        document.changed.connect(self._request)
        document.stepped.connect(self._request_followers)
        self._request()

    @property
    def solving(self) -> bool:
        return self._chosen.busy

    @property
    def busy(self) -> bool:
        return self._chosen.busy or self._others.busy

    @property
    def solution_lags(self) -> bool:
        """The scene has waited for its fit long enough to notice."""
        return self._behind(self.solution) and not self._solution_wait.isActive()

    @property
    def comparison_lags(self) -> bool:
        return self._behind(self.comparison) and not self._comparison_wait.isActive()

    def solve_beside(self, beside: Beside) -> None:
        """Keep the fits of these panels too."""
        if beside != self._beside:
            self._beside = beside
            self._request()

    @property
    def _compare_can_wait(self) -> bool:
        """For the end of a gesture: panels of one setting draw no other loss."""
        return isinstance(self.panels, SideBySide) and not self.compare_in_sight

    def _timer(self, milliseconds: int, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(slot)
        return timer

    def _behind(self, solution: Solution | None) -> bool:
        return solution is None or solution.scene is not self._requested

    def _forget(self) -> None:
        self._chosen.cancel()
        self._others.cancel()
        self._follow.stop()
        self.solution = self.comparison = self.panels = self.remedy = None
        self._solution_wait.start()
        self._comparison_wait.start()
        self.changed.emit()

    def _request(self) -> None:
        scene, beside, in_gesture = self._document.scene, self._beside, self._document.in_gesture
        if not in_gesture:
            self._chosen.cancel()
            self._others.cancel()
            self._compare_seconds, self._remedy_sought_for = 0.0, None
        if not self._behind(self.solution):
            self._solution_wait.start()
        if not self._behind(self.comparison):
            self._comparison_wait.start()
        self._requested = scene
        self._chosen.submit(lambda checkpoint: [self._solve(scene, beside, in_gesture, checkpoint)])

    def _request_followers(self) -> None:
        """The comparison, if it did not come with the fit; and a remedy, after the gesture."""
        self._follow.stop()
        solution, in_gesture = self.solution, self._document.in_gesture
        if solution is None or (self._compare_can_wait if in_gesture else self._behind(solution)):
            return
        compared = self.comparison is not None and self.comparison.scene is solution.scene
        settled = in_gesture or not self._diagnosis or self._remedy_sought_for is solution.scene
        if compared and settled:
            return

        def job(checkpoint: Checkpoint) -> Iterator[Comparison | tuple[Scene, Remedy | None]]:
            if not compared:
                yield self._compare(solution, in_gesture, checkpoint)
            if not settled:
                yield solution.scene, find_remedy(solution, checkpoint)

        self._others.submit(job)

    def _solve(
        self, scene: Scene, beside: Beside, in_gesture: bool, checkpoint: Checkpoint
    ) -> tuple[Solution, Diagnosis | None, Panels]:
        known = self._earlier
        if known and _differ_only_in_notes(known.scene, scene):
            same = replace(known, scene=scene)  # as while a note is typed or dragged
            return same, diagnosis_of(same), self._solve_panels(scene, beside, checkpoint)
        # From α = 0, the SMO steps are those of the SMO view and the command line.
        cold = not in_gesture and scene.training.size <= SMO_POINTS
        solution = solve_scene(scene, None if cold else self._warm, checkpoint)
        self._warm = solution.fit or self._warm
        panels = self._solve_panels(scene, beside, checkpoint)
        if solution.fit and not isinstance(panels, SideBySide):
            self._prepare(solution.fit.final)
        budget = IN_SIGHT_SECONDS if needs_compare(scene) else OUT_OF_SIGHT_SECONDS
        if cold or (in_gesture and self._compare_seconds < budget and not self._compare_can_wait):
            solution = self._compare(solution, in_gesture, checkpoint)
        return solution, diagnosis_of(solution), panels

    def _solve_panels(self, scene: Scene, beside: Beside, checkpoint: Checkpoint) -> Panels:
        earlier = self.panels
        if isinstance(beside, Before):
            warm = earlier.fit if isinstance(earlier, Solution) else None
            if isinstance(earlier, Solution) and earlier.scene is beside.shown(scene):
                return earlier
            return solve_scene(beside.shown(scene), warm, checkpoint)
        if beside is None or not beside.applies_to(scene.settings):
            return None
        same_kind = earlier if isinstance(earlier, SideBySide) else None
        panels = solve_side_by_side(scene, beside, same_kind, checkpoint)
        for variant in panels.variants:
            if variant.solution.fit:
                self._prepare(variant.solution.fit.final)
        return panels

    def _compare(self, solution: Solution, in_gesture: bool, checkpoint: Checkpoint) -> Comparison:
        started = time.thread_time()
        self._earlier = comparison = compare(solution, self._earlier, checkpoint)
        if needs_ramp(solution.scene) and not isinstance(self._beside, Vary):
            for score in comparison.scores.values():
                self._prepare(score.round)
        if in_gesture:
            # Smoothed, so that one slow step does not switch a scene back and forth.
            self._compare_seconds += (time.thread_time() - started - self._compare_seconds) / 4
        return comparison

    def _show_solution(self, solved: tuple[Solution, Diagnosis | None, Panels]) -> None:
        self.solution, diagnosis, self.panels = solved
        self._solution_wait.start()
        if diagnosis != self._diagnosis:
            self._diagnosis, self.remedy = diagnosis, None
        if isinstance(self.solution, Comparison):
            self._others.cancel()
            self.comparison = self.solution
            self._comparison_wait.start()
        if not self._document.in_gesture:
            self._request_followers()
        elif self.comparison is not self.solution and not self._follow.isActive():
            self._follow.start()
        self.changed.emit()

    def _show_followers(self, result: Comparison | tuple[Scene, Remedy | None]) -> None:
        if isinstance(result, Comparison):
            self.comparison = result
            self._comparison_wait.start()
        elif self.solution and result[0] is self.solution.scene:
            self._remedy_sought_for, self.remedy = result
        self.changed.emit()


def _differ_only_in_notes(a: Scene, b: Scene) -> bool:
    return a.points is b.points and a == replace(b, notes=a.notes)
