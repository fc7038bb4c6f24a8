"""How long each export takes, and how long it holds the window's thread at a stretch.

Run: python -m tests.benchmarks.export
"""

import gc
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QEventLoop, QTimer

from engine.edits import with_settings
from engine.examples import example
from engine.files.scene_file import Display
from engine.generators import generate
from engine.refusal import carry_on
from engine.scene import Recipe
from engine.solver import compiler
from gui.app import SWITCH_SECONDS, start_offscreen
from gui.export.clipboard import Clip, figure_clip
from gui.export.request import Request
from gui.export.saving import save
from gui.export.style import Shape, Style
from gui.export.subject import Subject
from gui.export.tasks import Tasks

EXPORTS = {
    "copy": None,
    "8K.png": Request(style=Style(Shape(7680, 4320))),
    "plot.svg": Request(),
    "plot.pdf": Request(),
    "rounds.gif": Request("rounds"),
    "deck.pptx": Request(),
}


def scenes():
    yield "70 points", example("ramp")
    yield "2,000, rbf", with_settings(generate(Recipe("noisy", 2000, 0.8, seed=3)), kernel="rbf")
    yield "20,000", generate(Recipe("noisy", 20_000, 0.8, seed=3))


def timed(tasks, work):
    """Seconds in all, and the longest wait of a timer that asks for every millisecond."""
    loop, timer, beats = QEventLoop(), QTimer(interval=1), [time.perf_counter()]
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()

    def done(result):
        if isinstance(result, Clip):
            result.place()
        loop.quit()

    tasks.run(work, done)
    loop.exec()
    beats.append(time.perf_counter())
    tasks.wait_until_idle()
    return beats[-1] - beats[0], max(map(float.__sub__, beats[1:], beats))


def main():
    app = start_offscreen("en")
    collector = GarbageCollector()
    sys.setswitchinterval(SWITCH_SECONDS)
    compiler.load()
    gc.freeze()  # as the lab does after start-up
    tasks = Tasks("export", app)
    print(f"{os.cpu_count()} cores; median seconds of 3 runs (longest hold of the window, ms)")
    print(" " * 12, *(f"{name:>14}" for name in EXPORTS))
    with tempfile.TemporaryDirectory() as folder:
        for title, scene in scenes():
            subject = Subject(scene, Display())
            subject.question(carry_on)
            cells = []
            for name, request in EXPORTS.items():
                saving = partial(save, Path(folder, name), subject, request)
                work = saving if request else partial(figure_clip, subject, Request())
                times, holds = zip(*(timed(tasks, work) for _ in range(3)), strict=True)
                seconds, hold = sorted(times)[1], max(holds)
                cells.append(f"{seconds:.2f} ({1000 * hold:.0f})".rjust(14))
            print(title.ljust(12), *cells, flush=True)
    tasks.shutdown()
    collector.timer.stop()


if __name__ == "__main__":
    main()
