"""The worked solution, the bound, the lift and cross-validation, at several sizes."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from engine.analysis.compare import compare, solve_scene
from engine.display import Display
from engine.edits import with_settings
from engine.files.scene_file import save_scene
from engine.scene import Scene
from gui.state.worker import wait_until_idle
from gui.views.registry import VIEWS
from gui.views.view import Question
from tests.benchmarks import shapes
from tests.benchmarks.holding import timed
from tests.gui.lecturer import Lecturer
from tests.gui.process import ROOT

SCENES = [("poly", 70), ("rbf", 300), ("rbf", 2000), ("quadratic", 20_000)]
NAMES = ("worked", "cccp", "lift", "cv")


def scene_of(kernel, size, seed):
    scene = Scene.of(*shapes.scene("rings", size, seed))
    return with_settings(scene, kernel=kernel, loss="ramp", C=3)


def in_window(scene):
    lab = Lecturer(scene, (1366, 740))
    lab.window.views.set_enlarged(True)
    for name in NAMES:
        show = partial(lab.lab.view.view.set, name)
        seconds, hold = timed(show, lambda: wait_until_idle(lab.lab, seconds=0))
        yield f"{name}: open (longest hold)", f"{1000 * seconds:,.0f} ({1000 * hold:.0f})"
    lab.leave()


def without_window(scene):
    question = Question(compare(solve_scene(scene)), (-4, 4, -4, 4))
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "scene.svmlab")
        save_scene(source, scene, Display())
        for name in NAMES:
            yield f"{name}: its report alone", _milliseconds(VIEWS[name].final_report, question)
            output = Path(folder, f"{name}.png")
            command = [sys.executable, "main.py", "export", source, "--view", name, "-o", output]
            run = partial(subprocess.run, cwd=ROOT, check=True, capture_output=True)
            yield f"{name}: export, whole process", _milliseconds(run, command)


def _milliseconds(function, argument):
    began = time.perf_counter()
    function(argument)
    return f"{1000 * (time.perf_counter() - began):,.0f}"


def main():
    # Two seeds, since the views remember their last answers.
    columns = [
        dict([*in_window(scene_of(*each, seed=1)), *without_window(scene_of(*each, seed=2))])
        for each in SCENES
    ]
    print("| Under ramp, ms |", *(f"{kernel}, {size:,} |" for kernel, size in SCENES))
    print("|---|" + "---:|" * len(SCENES))
    for name in sorted(columns[0]):
        print(f"| {name} |", *(f"{column[name]} |" for column in columns))
