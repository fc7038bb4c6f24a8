"""From a mouse move until nothing is painted any more: the lab against a window that fits nothing.

Run it under Xvfb and a window manager, on a screen of at least 2880×1800 for scale 2.
"""

import os
import statistics
import subprocess
import sys
import time

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.edits import with_settings
from engine.examples import example
from engine.generators import generate
from engine.scene import Recipe
from engine.solver import jit
from engine.vary import Vary
from gui.app import application, share_threads_safely
from tests.gui.lecturer import Lecturer

CASES = [
    ("linear", 70, 1, "", "3×"),
    ("rbf", 2000, 1, "", "2×"),
    ("rbf", 2000, 2, "", "2×"),
    ("linear", 10_000, 1, "", "1×"),
    ("rbf", 300, 1, "gamma=0.1,1,10", "16.7 ms"),
]
"""The kernel, the points, the screen's scale, what panels vary, and the goal."""
SIZE = (1440, 900)
BATCHES, MOVES = 3, 10
QUIET_MS = 130
"""Longer than any timer that the lab starts after a move."""


class BareWindow(pg.PlotWidget):
    """The floor: a scatter plot for each class, one point of which follows the mouse."""

    def __init__(self, scene):
        super().__init__(background="w")
        self.points, self.positive = scene.points.copy(), scene.labels > 0
        self.scatters = [pg.ScatterPlotItem(size=9, pen=None, brush=colour) for colour in "br"]
        for scatter in self.scatters:
            self.addItem(scatter)
        self.setRange(xRange=(-5, 5), yRange=(-4, 4))
        self.resize(*SIZE)

    def mousePressEvent(self, event):
        event.accept()

    mouseReleaseEvent = mousePressEvent

    def mouseMoveEvent(self, event):
        place = self.getViewBox().mapSceneToView(event.position())
        self.points[0] = place.x(), place.y()
        for scatter, rows in zip(self.scatters, (self.positive, ~self.positive), strict=True):
            scatter.setData(pos=self.points[rows])


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.UpdateRequest
        return False


def settling_times(surface, start):
    """Seconds from each move of a drag to the end of the last painting that follows it."""
    window, watch, quiet = surface.window(), PaintWatch(), QTimer(singleShot=True)
    window.raise_()
    window.installEventFilter(watch)
    QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
    times = []
    for step in [*range(4, 4 + MOVES), 0]:
        began = ended = time.perf_counter()
        QTest.mouseMove(surface, start + QPoint(2 * step, step))
        quiet.start(QUIET_MS)
        while quiet.isActive():
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if watch.painted:
                ended, watch.painted = time.perf_counter(), False
                quiet.start(QUIET_MS)
        times.append(ended - began)
    QTest.mouseRelease(surface, Qt.MouseButton.LeftButton, pos=start)
    window.removeEventFilter(watch)
    return times[1:-1]


def scene_of(kernel, size):
    shape, noise = ("moons", 0.6) if kernel == "rbf" else ("blobs", 1.4)
    scene = example("ramp") if size == 70 else generate(Recipe(shape, size, noise, seed=11))
    return with_settings(scene, loss="ramp", kernel=kernel, C=10, gamma=0.5)


def measure(kernel, size, vary):
    """The median seconds of the lab and of the bare window, which take turns."""
    scene = scene_of(kernel, size)
    lab, bare = Lecturer(scene, SIZE), BareWindow(scene)
    lab.lab.view.vary.set(Vary.parse(vary) if vary else None)
    lab.settle()
    bare.show()
    ours, floor = [], []
    for _ in range(BATCHES):
        support = lab.scene.training_rows[np.argmax(lab.fit.alpha)]
        ours += settling_times(lab.plot.viewport(), lab.position(lab.scene.points[support]))
        floor += settling_times(bare.viewport(), QPoint(700, 400))
    lab.leave()
    return statistics.median(ours), statistics.median(floor)


def main():
    print("| Scene, under ramp | Lab, ms | Bare window, ms | Ratio | Goal |")
    print("|---|---:|---:|---:|---:|")
    for kernel, size, scale, vary, goal in CASES:
        # Qt reads the scale once, so each case has a process of its own.
        command = [sys.executable, "-m", __spec__.name, kernel, str(size), vary]
        environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
        answer = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
        ours, floor = map(float, answer.stdout.split())
        name = f"{kernel}, {size:,} points" + f", at scale {scale}" * (scale > 1)
        name += ", three panels" * bool(vary)
        print(f"| {name} | {1000 * ours:.1f} | {1000 * floor:.1f} | {ours / floor:.1f}× | {goal} |")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        jit.load()
        share_threads_safely(application("en"))
        print(*measure(sys.argv[1], int(sys.argv[2]), sys.argv[3]))
