"""A lecture of 100 slides, each with one point moved: how long each step holds the window."""

import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from engine import edits
from engine.display import Display
from engine.files.opening import open_file
from engine.files.scene_file import save_scene
from engine.generators import generate
from engine.lecture import Lecture, Slide
from engine.scene import Recipe
from gui.state.worker import wait_until_idle
from tests.gui.lecturer import Lecturer

SIZES = (70, 2_000, 20_000)
SLIDES = 100


def timed(run):
    """Milliseconds of this thread's own time, so that other threads and processes do not count."""
    start = time.thread_time()
    run()
    QApplication.processEvents()
    return 1000 * (time.thread_time() - start)


def measure(size, path):
    scene = generate(Recipe("ramp", size, 0.75, 1))
    moved = (edits.move(scene, np.array([k % size]), (0.1, k / 50)) for k in range(SLIDES))
    lecture = Lecture(tuple(map(Slide, moved)))
    row = {"save": timed(lambda: save_scene(path, scene, Display(), lecture))}
    row["read"] = timed(lambda: open_file(path))
    lab = Lecturer(size=(1366, 768))
    document, slides = lab.lab.document, lab.window.slides
    lab.window.files.opening.open_file(path)
    row["open"] = timed(lambda: wait_until_idle(lab.window.files.opening))
    flips = []
    for _ in range(20):
        lab.settle()
        flips.append(timed(lab.window.lessons.next.trigger))
    row["flip"], row["slowest flip"] = np.median(flips), max(flips)
    row["edit"] = timed(lambda: document.apply("", lab.scene.extended([0, 0], 1)))
    row["add"] = timed(slides.add.trigger)
    row["type"] = timed(lambda: slides.editor.type_in("title", "A"))
    row["move"] = timed(slides.earlier.trigger)
    row["delete"] = timed(slides.delete.trigger)
    row["present"] = timed(lab.window.presenter.present.trigger)
    lab.settle()
    row["flip there"] = timed(lab.window.lessons.next.trigger)
    lab.leave()
    return row


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "lecture.svmlab"
        for size in SIZES:
            times = ", ".join(f"{name} {ms:.0f}" for name, ms in measure(size, path).items())
            print(f"{size:,} points, {path.stat().st_size / 1000:,.0f} kB; in ms: {times}")
