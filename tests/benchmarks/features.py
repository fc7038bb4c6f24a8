"""Every feature at three sizes, through the window, the command line and the engine."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine import edits
from engine.analysis.compare import compare, solve_scene
from engine.files.opening import open_file
from engine.files.points_table import points_table
from engine.files.scene_file import Display, save_scene
from engine.files.table_export import save_table
from engine.generators import generate
from engine.scene import Recipe
from gui.state.worker import wait_until_idle
from gui.views.registry import TABS
from tests.benchmarks.holding import timed
from tests.gui.lecturer import CTRL, LEFT, PLAIN, SHIFT, Lecturer
from tests.gui.process import ROOT

SCENES = [("linear", 70), ("rbf", 2000), ("linear", 20_000), ("rbf", 20_000)]
PATIENCE_SECONDS = 5
"""A view that sharpens for longer than this is timed no further."""


def scene_of(kernel, size):
    scene = generate(Recipe("moons", size - 10, 0.55, seed=23))
    return edits.with_settings(edits.plant_outliers(scene, 10, seed=1), kernel=kernel, C=3)


def window_actions(lab, folder):
    window, surface, Key = lab.window, lab.plot.viewport(), Qt.Key
    keys = partial(partial, QTest.keyClick, lab.plot)

    def stroke(tool, start):
        QTest.keyClick(lab.plot, tool)
        at = lab.position(start)
        QTest.mousePress(surface, LEFT, PLAIN, at)
        QTest.mouseMove(surface, at + QPoint(30, -25))
        QTest.mouseRelease(surface, LEFT, PLAIN, at + QPoint(30, -25))

    def accepted(command):
        command.trigger()
        lab.dialog.accept()

    def slide(name):
        QTest.keyClick(window.controls.sliders[name].slider, Key.Key_Right)

    scene_file, table_file = folder / "scene.svmlab", folder / "points.csv"
    save_table(table_file, points_table(lab.scene, None))
    yield "move a point", lambda: stroke(Key.Key_1, lab.scene.points[0])
    yield "add a point", lambda: QTest.mouseClick(surface, LEFT, PLAIN, QPoint(90, 70))
    yield "select the outliers", keys(Key.Key_A, CTRL | SHIFT)
    yield "nudge a group", keys(Key.Key_Up, SHIFT)
    yield "flip", keys(Key.Key_X)
    yield "delete", keys(Key.Key_Delete)
    yield "undo", keys(Key.Key_Z, CTRL)
    yield "brush", lambda: stroke(Key.Key_4, (0, 0))
    yield "erase", lambda: stroke(Key.Key_5, (1, 0))
    yield "step C", partial(slide, "C")
    yield "choose ramp", window.controls.losses.button(1).click
    yield "choose hinge", window.controls.losses.button(0).click
    yield "zoom", window.zoom_in.trigger
    for name in ("plant", "flip_share", "split"):
        yield name.replace("_", " "), partial(accepted, getattr(window.scene, name))
    for name in ("mirror", "standardise", "keep_support"):
        yield name.replace("_", " "), getattr(window.scene, name).trigger
    yield "reset", window.history.reset.trigger
    for view in reversed(TABS):
        yield f"view {view.name}", partial(lab.lab.view.view.set, view.name)
    yield "copy figure", window.exports.copy.trigger
    yield "save", partial(window.files.saving.save_to, scene_file)
    yield "open a scene", partial(window.files.opening.open_file, scene_file)
    yield "import a table", partial(window.files.opening.open_file, table_file)
    yield "start a lesson", window.lessons.built_in["ramp-loss"].trigger
    yield "lesson step", partial(window.lessons.player.step_by, 1)


def in_window(scene, folder):
    lab = Lecturer(scene)
    for name, start in window_actions(lab, folder):
        deadline = time.monotonic() + PATIENCE_SECONDS

        def is_done(deadline=deadline):
            return time.monotonic() > deadline or wait_until_idle(lab.window, lab.lab, seconds=0)

        seconds, hold = timed(start, is_done)
        total = f"> {PATIENCE_SECONDS} s" if seconds > PATIENCE_SECONDS else f"{1000 * seconds:.0f}"
        yield name, f"{total} ({1000 * hold:.0f})"
    lab.leave()


def on_command_line(scene, folder):
    source = folder / "source.svmlab"
    save_scene(source, scene, Display())
    commands = {"solve": ["solve", source]}
    for suffix in ("png", "svg", "pdf", "pptx", "csv", "svmlab"):
        commands[f"export .{suffix}"] = ["export", source, "-o", folder / f"out.{suffix}"]
    for name, arguments in commands.items():
        command = [sys.executable, "main.py", *arguments]
        yield (
            name,
            _milliseconds(subprocess.run, command, cwd=ROOT, check=True, capture_output=True),
        )


def in_engine(scene, folder):
    solution = solve_scene(scene)
    rows, table = np.flatnonzero(scene.outlier), folder / "engine.csv"
    yield "cold solve", _milliseconds(solve_scene, scene)
    yield "compare", _milliseconds(compare, solution)
    for name, edited in {
        "move a group": edits.move(scene, rows, (0.05, 0.05)),
        "delete a group": edits.delete(scene, rows),
        "step C": edits.with_settings(scene, C=3.3),
    }.items():
        yield f"{name}, warm", _milliseconds(solve_scene, edited, solution.fit)
    points = points_table(scene, solution.fit.final)
    yield "write the points", _milliseconds(save_table, table, points)
    yield "read the points", _milliseconds(open_file, table)


def _milliseconds(function, *arguments, **named):
    began = time.perf_counter()
    function(*arguments, **named)
    return f"{1000 * (time.perf_counter() - began):.1f}"


def print_table(title, interface):
    """`interface(scene, folder)` yields the name and the cell of each row."""
    columns = []
    for each in SCENES:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(dict(interface(scene_of(*each), Path(folder))))
    print(f"| {title} |", *(f"{kernel}, {size:,} |" for kernel, size in SCENES))
    print("|---|" + "---:|" * len(SCENES))
    for name in columns[0]:
        print(f"| {name} |", *(f"{column[name]} |" for column in columns))
    print(flush=True)


def main():
    print_table("Window: ms until done (longest hold)", in_window)
    print_table("Command line: ms, whole process", on_command_line)
    print_table("Engine: ms", in_engine)
