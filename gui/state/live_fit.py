"""Keeps the document's scene solved: the chosen fit first, then the fits it is compared with."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from engine import Fit
from engine.analysis.compare import Comparison, Solution, compare, solve_scene
from engine.fit import Round
from engine.refusal import Checkpoint
from engine.scene import Scene
from gui.state.document import Document
from gui.state.worker import Worker

TOGETHER_SECONDS = 0.006
"""A comparison this quick arrives with the chosen fit. A slower one follows it."""
TOGETHER_POINTS = 500
FOLLOW_MS = 80
NOTICEABLE_MS = 300


class LiveFit(QObject):
    changed = Signal()

    def __init__(self, document: Document, prepare: Callable[[Round], None]) -> None:
        """`prepare` runs on the engine's threads, for each round that will be drawn."""
        super().__init__()
        self.solution: Solution | None = None
        """The newest answer. Its scene may be a few edits behind the document's."""
        self.comparison: Comparison | None = None
        """The newest comparison. It may be behind `solution`."""

        self._prepare = prepare
        self._document = document
        self._requested = document.scene
        self._warm: Fit | None = None
        self._earlier: Comparison | None = None
        self._compare_seconds = 0.0

        self._chosen = Worker("chosen fit")
        self._others = Worker("compared fits", must_wait=lambda: self._chosen.busy)
        self._chosen.produced.connect(self._show_solution)
        self._chosen.failed.connect(self._forget)
        self._others.produced.connect(self._show_comparison)
        self._follow = self._timer(FOLLOW_MS, self._request_comparison)
        self._solution_wait = self._timer(NOTICEABLE_MS, self.changed.emit)
        self._comparison_wait = self._timer(NOTICEABLE_MS, self.changed.emit)

        document.replaced.connect(self._forget)
        document.changed.connect(self._request)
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

    def wait_until_idle(self, seconds: float = 60) -> bool:
        if not self._chosen.wait_until_idle(seconds):
            return False
        if self._follow.isActive():
            self._request_comparison()
        return self._others.wait_until_idle(seconds)

    def shutdown(self) -> None:
        self._follow.stop()
        self._chosen.shutdown()
        self._others.shutdown()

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
        self.solution = self.comparison = None
        self._solution_wait.start()
        self._comparison_wait.start()
        self.changed.emit()

    def _request(self) -> None:
        scene = self._document.scene
        if not self._document.in_gesture:
            self._chosen.cancel()
            self._others.cancel()
        if not self._behind(self.solution):
            self._solution_wait.start()
        if not self._behind(self.comparison):
            self._comparison_wait.start()
        self._requested = scene
        self._chosen.submit(lambda checkpoint: self._solve(scene, checkpoint))

    def _request_comparison(self) -> None:
        self._follow.stop()
        solution = self.solution
        if solution and solution is not self.comparison:
            self._others.submit(lambda checkpoint: [self._compare(solution, checkpoint)])

    def _solve(self, scene: Scene, checkpoint: Checkpoint) -> Iterator[Solution]:
        solution = solve_scene(scene, self._warm, checkpoint)
        if solution.fit:
            self._warm = solution.fit
            self._prepare(solution.fit.final)
        quick = scene.size <= TOGETHER_POINTS and self._compare_seconds < TOGETHER_SECONDS
        yield self._compare(solution, checkpoint) if quick else solution

    def _compare(self, solution: Solution, checkpoint: Checkpoint) -> Comparison:
        started = time.thread_time()
        self._earlier = comparison = compare(solution, self._earlier, checkpoint)
        for score in comparison.scores.values():
            self._prepare(score.round)
        # Smoothed, so that one slow step does not switch a small scene back and forth.
        self._compare_seconds += (time.thread_time() - started - self._compare_seconds) / 4
        return comparison

    def _show_solution(self, solution: Solution) -> None:
        self.solution = solution
        self._solution_wait.start()
        if isinstance(solution, Comparison):
            self._others.cancel()
            self._show_comparison(solution)
            return
        if not self._document.in_gesture:
            self._request_comparison()
        elif not self._follow.isActive():
            self._follow.start()
        self.changed.emit()

    def _show_comparison(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self._comparison_wait.start()
        self.changed.emit()
