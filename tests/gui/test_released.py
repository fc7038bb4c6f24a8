"""Files that release 0.1 saved, with its answers. They must always open, and never be rewritten."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from engine import solve
from engine.files.opening import open_file
from engine.lessons import load_lesson
from gui.state.worker import wait_until_idle
from tests.gui.filing import finish, recoverable

RELEASED = Path(__file__).parents[1] / "released"
ANSWERS = json.loads((RELEASED / "expected.json").read_text())


@pytest.mark.parametrize("name", ANSWERS)
def test_a_released_file_gives_its_answer(name):
    scene, expected = open_file(RELEASED / name).scene, ANSWERS[name]
    fit = solve(scene.training.points, scene.training.labels, scene.settings)
    assert (scene.training.size, fit.stop) == (expected["n"], expected["stop"])
    assert [n.replace("−", "-").lstrip("+") for n in scene.class_names] == expected["classes"]
    for figure in ("b", "norm_w", "objective", "n_support", "errors"):
        assert getattr(fit, figure) == pytest.approx(expected[figure], rel=1e-7)


@pytest.mark.parametrize("name", ["marked.svmlab", "marked.png", "marked.csv"])
def test_a_released_file_keeps_its_points_marks_and_names(name):
    written = json.loads((RELEASED / "marked.svmlab").read_text())
    opened = open_file(RELEASED / name)
    scene = opened.scene
    assert scene.points.T.tolist() == [written["x1"], written["x2"]]
    assert scene.labels.tolist() == written["label"]
    assert np.flatnonzero(scene.outlier).tolist() == written["outlier"]
    assert np.flatnonzero(scene.test).tolist() == written["test"]
    assert scene.axis_names == ("身高 (cm)", "<b>=1+1")
    assert {key: getattr(scene.settings, key) for key in written["settings"]} == written["settings"]
    if name != "marked.csv":
        assert {key: getattr(scene.recipe, key) for key in written["recipe"]} == written["recipe"]
        assert opened.display.view_range == (-5, 4, -3, 3.5)
        assert opened.display.layers == {"slack", "street"}


def test_a_released_lesson_plays(lab):
    lessons = lab.window.lessons
    lessons.start(RELEASED / "lesson.toml")
    assert wait_until_idle(lab.window, lab.lab)
    assert lab.scene.settings.C == 0.01
    lessons.player.show_me()
    lessons.player.demonstration.finish()
    assert wait_until_idle(lab.window, lab.lab)
    assert lab.scene.settings.C == 10
    lessons.player.go_to(1)
    assert wait_until_idle(lab.window, lab.lab)
    assert lab.scene == load_lesson(RELEASED / "lesson.toml").steps[1].scene
    assert (lab.scene.size, lab.scene.class_names) == (71, ("no", "yes"))


def test_released_unsaved_work_is_recovered(lab, user_folder):
    shutil.copytree(RELEASED / "unsaved", user_folder / "unsaved", copy_function=shutil.copyfile)
    (item,) = recoverable(lab)
    assert item.text().startswith("Untitled, 8 points")
    item.trigger()
    finish(lab)
    assert lab.scene.labels.tolist() == [1] * 4 + [-1] * 4
    assert lab.scene.settings.hard_margin
    assert lab.lab.view.bounds.value == (-4, 4, -3, 3)
