"""The whole process: launch and `solve` against scikit-learn scripts, idle CPU and memory."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest

from engine.examples import example
from gui.state.worker import wait_until_idle
from tests.benchmarks.shapes import scene as shaped
from tests.gui.lecturer import LEFT, PLAIN, Lecturer
from tests.gui.process import ROOT

RUNS = 7
IDLE_SECONDS = 10
LAB_WINDOW = """
import os, main
from gui.figures.plot_layers import TextLayer
def render(layer, painter):
    if layer.labels:
        os._exit(0)
TextLayer.render = render
main.main([])
"""
FIT = """
import os, sys, numpy as np
from sklearn.svm import SVC
table = np.loadtxt(sys.argv[1], delimiter=",")
model = SVC(kernel=sys.argv[2]).fit(table[:, :2], table[:, 2])
print(model.n_support_, model.intercept_)
"""
BARE_WINDOW = f"""{FIT}
import pyqtgraph as pg
pg.mkQApp()
window = pg.plot(table[:, 0], table[:, 1], pen=None, symbol="o")
window.grab()
os._exit(0)
"""


def median_seconds(*commands):
    """Of each command, run in turns."""
    times = [[] for _ in commands]
    for _ in range(RUNS):
        for own, arguments in zip(times, commands, strict=True):
            began = time.perf_counter()
            subprocess.run([sys.executable, *arguments], cwd=ROOT, check=True, capture_output=True)
            own.append(time.perf_counter() - began)
    return map(statistics.median, times)


def megabytes_after(repeat, count):
    """Resident memory after the first tenth of the repeats, and after all."""
    readings = []
    for number in range(1, count + 1):
        repeat(number)
        if number in (count // 10, count):
            readings.append(f"{psutil.Process().memory_info().rss / 1e6:.0f}")
    return " → ".join(readings)


def main():
    scene = example("noisy")
    print("| Whole process | Lab, s | scikit-learn script, s | Ratio |\n|---|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "points.csv")
        np.savetxt(table, np.column_stack([scene.points, scene.labels]), delimiter=",")
        large = Path(folder, "large.csv")
        np.savetxt(large, np.column_stack(shaped("moons", 3000)), delimiter=",")
        for name, ours, theirs in (
            (
                "Launch to the solved picture",
                ["-c", LAB_WINDOW],
                ["-c", BARE_WINDOW, table, "linear"],
            ),
            ("`solve`, 300 rows", ["main.py", "solve", table], ["-c", FIT, table, "linear"]),
            *(
                (
                    f"`solve`, 3,000 rows, {kernel}",
                    ["main.py", "solve", large, "--kernel", kernel],
                    ["-c", FIT, large, kernel],
                )
                for kernel in ("linear", "rbf")
            ),
        ):
            ours, theirs = median_seconds(ours, theirs)
            print(f"| {name} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.1f}× |")

    lab = Lecturer()
    loop, began = QEventLoop(), time.process_time()
    QTimer.singleShot(1000 * IDLE_SECONDS, loop.quit)
    loop.exec()
    print(f"\nIdle: {(time.process_time() - began) / IDLE_SECONDS:.2%} of a core")

    surface, start = lab.plot.viewport(), lab.position(lab.scene.points[-1])

    def drag(step):
        QTest.mouseMove(surface, start - QPoint(step % 400, -(step % 277)))
        lab.settle()

    def export(_):
        lab.window.exports.copy.trigger()
        wait_until_idle(lab.window, lab.window.lab)
        QTest.qWait(1)

    QTest.mousePress(surface, LEFT, PLAIN, start)
    print(f"Memory over 10,000 drag steps: {megabytes_after(drag, 10_000)} MB")
    QTest.mouseRelease(surface, LEFT, PLAIN, start)
    print(f"Memory over 100 exports: {megabytes_after(export, 100)} MB")
    lab.leave()
