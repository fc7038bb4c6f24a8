"""From a mouse move to the drawn fit: the lab against a plain pyqtgraph window that refits SVC."""

import statistics
import time

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.svm import SVC

from engine.edits import with_settings
from engine.generators import generate
from engine.scene import Recipe
from tests.gui.lecturer import Lecturer

CASES = [
    ("ramp", 60, 0.75, {"loss": "ramp"}),
    ("moons", 2000, 0.6, {"kernel": "rbf", "gamma": 0.5}),
    ("xor", 2000, 1.0, {"kernel": "rbf", "gamma": 1.0}),
    ("blobs", 10_000, 1.4, {"kernel": "linear"}),
    ("noisy", 12_500, 0.8, {"kernel": "linear"}),
    ("blobs", 100_000, 1.4, {"kernel": "linear"}),
]
MOVES = 60
PEER_MOVES = 5
MOST_PEER_POINTS = 20_000
FRAME_MS = 16


def lab_seconds(scene):
    """The median time until the plot and the rounds table have painted the moved scene's fit."""
    lab = Lecturer(scene)
    surface, live, document = lab.plot.viewport(), lab.lab.live, lab.lab.document
    support = scene.training_rows[lab.fit.alpha.argmax()]
    start = lab.position(scene.points[support])
    QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
    times = []
    for step in range(2, MOVES + 2):
        began = time.perf_counter()
        QTest.mouseMove(surface, start + QPoint(2 * step, step))
        while live.solution.scene is not document.scene:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        for _ in range(2):  # the scene posts its update, and then the widgets paint
            QApplication.processEvents()
        times.append(time.perf_counter() - began)
        QTest.qWait(max(FRAME_MS - round(1000 * times[-1]), 0))
    assert document.scene != scene
    lab.leave()
    return statistics.median(times)


def plain_seconds(scene):
    training, settings = scene.training, scene.settings
    X, y = training.points.copy(), training.labels
    window = pg.PlotWidget()
    window.resize(800, 760)
    classes = [pg.ScatterPlotItem(size=6, pen=None, brush=color) for color in "rb"]
    curves = [pg.IsocurveItem(level=level) for level in (-1, 0, 1)]
    for item in classes + curves:
        window.addItem(item)
    window.show()
    grid = np.stack(np.meshgrid(*np.linspace(X.min(0), X.max(0), 64).T), -1).reshape(-1, 2)
    times = []
    for _ in range(PEER_MOVES):
        began = time.perf_counter()
        X[0] += 0.02
        model = SVC(kernel=settings.kernel, C=settings.C, gamma=settings.gamma).fit(X, y)
        values = model.decision_function(grid).reshape(64, 64)
        for curve in curves:
            curve.setData(values)
        for item, label in zip(classes, (-1, 1), strict=True):
            item.setData(pos=X[y == label])
        for _ in range(2):
            QApplication.processEvents()
        times.append(time.perf_counter() - began)
    window.close()
    return statistics.median(times)


def main():
    print("| Scene | Lab, ms | Plain window, ms | Ratio |\n|---|---:|---:|---:|")
    for shape, size, noise, model in CASES:
        scene = with_settings(generate(Recipe(shape, size, noise, seed=11)), C=10, **model)
        ours = lab_seconds(scene)
        name = f"{shape}, {scene.settings.kernel}, {scene.training.size:,}"
        if scene.size > MOST_PEER_POINTS:
            print(f"| {name} | {1000 * ours:.1f} | | |")
        else:
            theirs = plain_seconds(scene)
            print(f"| {name} | {1000 * ours:.1f} | {1000 * theirs:.0f} | {theirs / ours:.1f}× |")
