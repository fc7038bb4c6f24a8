"""From a mouse move until nothing is drawn any more: the lab against a window that fits nothing.

It needs Linux and Xvfb. Each window is a process of its own, on a screen of its own.
"""

import gc
import statistics
import sys
from dataclasses import replace
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtTest import QTest

from engine.edits import plant_outliers, with_settings
from engine.examples import example
from engine.generators import generate
from engine.scene import Recipe
from engine.solver import jit
from engine.vary import Vary
from gui.app import application, share_threads_safely
from gui.lab import Lab
from gui.state.origin import Origin
from gui.state.worker import wait_until_idle
from gui.window import Window
from tests.benchmarks.x_screen import showing

SIZE = (1440, 900)
LAUNCHES, DRAGS = 3, 2
"""Two launches of one program differ by more than two drags in it."""
FRAME = "60 a second"


class Case(NamedTuple):
    kernel: str
    size: int
    goal: str = ""
    scale: int = 1
    outliers: int = 0
    vary: str = ""
    view: str = ""
    generated: bool = False
    """Compare then scores each fit on 10,000 new points too, which it cannot for a file."""

    @property
    def name(self):
        more = (
            f"at scale {self.scale}" * (self.scale > 1),
            f"{self.outliers} outliers" * bool(self.outliers),
            f"panels of {self.vary}" * bool(self.vary),
            self.view,
            "generated" * self.generated,
        )
        return ", ".join([self.kernel, f"{self.size:,}", *filter(None, more)])

    @property
    def scene(self):
        shape, noise = ("blobs", 1.4) if self.kernel == "linear" else ("moons", 0.6)
        scene = generate(Recipe(shape, self.size - self.outliers, noise, seed=11))
        scene = example("ramp") if self.size == 70 else plant_outliers(scene, self.outliers, 1)
        scene = scene if self.generated else replace(scene, recipe=None)
        return with_settings(scene, loss="ramp", kernel=self.kernel, C=10, gamma=0.5)


CASES = [
    Case("linear", 70, "3×", generated=True),
    Case("rbf", 2000, "2×"),
    Case("rbf", 2000, "2×", generated=True),
    Case("rbf", 2000, "2×", scale=2, generated=True),
    Case("linear", 10_000, "1×", generated=True),
    Case("rbf", 2000, outliers=20),
    Case("rbf", 300, FRAME, vary="gamma=0.1,1,10", generated=True),
    Case("rbf", 300, FRAME, view="lift", generated=True),
    Case("quadratic", 300, FRAME, view="lift", generated=True),
    Case("rbf", 300, view="cccp"),
    Case("linear", 70, view="worked"),
]


class BareWindow(pg.PlotWidget):
    """The floor: a scatter plot for each class, one point of which follows the mouse."""

    def __init__(self, scene):
        super().__init__(background="w")
        self.points, self.positive = scene.points.copy(), scene.labels > 0
        self.scatters = [pg.ScatterPlotItem(size=9, pen=None, brush=colour) for colour in "br"]
        for scatter in self.scatters:
            self.addItem(scatter)
        self.setRange(xRange=(-5, 5), yRange=(-4, 4))

    def mousePressEvent(self, event):
        event.accept()

    mouseReleaseEvent = mousePressEvent

    def mouseMoveEvent(self, event):
        place = self.getViewBox().mapSceneToView(event.position())
        self.points[0] = place.x(), place.y()
        for scatter, rows in zip(self.scatters, (self.positive, ~self.positive), strict=True):
            scatter.setData(pos=self.points[rows])


class FrameCounter(QObject):
    """Prints, after each drag, how many of its frames showed a new fit."""

    def __init__(self, window):
        super().__init__(window)
        self._lab, self._shown, self._frames = window.lab, None, 0
        window.plot.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        kind, solution = event.type(), self._lab.live.solution
        if kind == QEvent.Type.Paint and solution is not self._shown:
            self._shown, self._frames = solution, self._frames + self._lab.document.in_gesture
        elif kind == QEvent.Type.MouseButtonRelease:
            print(self._frames, flush=True)
            self._frames = 0
        return False


def open_bare(case):
    window = BareWindow(case.scene)
    _show(window)
    return window, QPointF(700, 400)


def open_lab(case):
    """The point to drag is the one with the largest α, so that every move changes the fit."""
    jit.load()
    share_threads_safely(application("en"))
    lab = Lab(Origin.of("scene", case.scene))
    window = Window(lab)
    _show(window)
    lab.view.vary.set(Vary.parse(case.vary) if case.vary else None)
    if case.view:
        lab.view.view.set(case.view)
        window.views.set_enlarged(True)
    wait_until_idle(lab)
    QTest.qWait(300)
    FrameCounter(window)
    gc.freeze()
    point = lab.document.scene.training.points[lab.live.solution.fit.alpha.argmax()]
    return window, window.plot.mapToGlobal(window.plot.position_of(point))


def _show(window):
    window.setGeometry(0, 0, *SIZE)
    window.show()
    assert QTest.qWaitForWindowExposed(window)


def serve(kind, case):
    app = application("en")
    window, grip = (open_lab if kind == "lab" else open_bare)(case)
    print(*(grip * window.devicePixelRatio()).toPoint().toTuple(), flush=True)
    app.exec()


def measure(number):
    """The median seconds of the lab and of the bare window, and the lab's frames a second."""
    scale, command = CASES[number].scale, [sys.executable, "-m", __spec__.name, str(number)]
    ours, floor, rates = [], [], []
    for _ in range(LAUNCHES):
        with showing([*command, "lab"], scale) as lab, showing([*command, "bare"], scale) as bare:
            for _ in range(DRAGS):
                ours += lab.drag(scale)
                floor += bare.drag(scale)
            seconds = lab.circle(scale)
            frames = [int(lab.output.readline()) for _ in range(DRAGS + 1)]
            rates.append(frames[-1] / seconds)
    return map(statistics.median, (ours, floor, rates))


def main():
    print("| Scene, under ramp | Lab, ms | Bare window, ms | Ratio | Frames a second | Goal |")
    print("|---|" + "---:|" * 5)
    for number, case in enumerate(CASES):
        ours, floor, rate = measure(number)
        cells = f"{1000 * ours:.1f} | {1000 * floor:.1f} | {ours / floor:.2f}× | {rate:.0f}"
        print(f"| {case.name} | {cells} | {case.goal} |", flush=True)


if __name__ == "__main__":
    serve(sys.argv[2], CASES[int(sys.argv[1])])
