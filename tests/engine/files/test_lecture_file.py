import json
import random
import tracemalloc
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem

import numpy as np
import pytest

from engine import edits
from engine.display import Before, Display
from engine.files.opening import open_text
from engine.files.scene_file import open_json, scene_to_json
from engine.lecture import Lecture, Slide
from engine.refusal import Refusal
from engine.scene import MAX_POINTS, Note, Recipe, Scene
from engine.settings import Settings
from engine.vary import Vary

SCENE = replace(
    Scene.of([[0.1, 2], [3, 4], [3, 4], [-1, 1 / 3]], [1, -1, -1, 1]),
    settings=Settings(kernel="rbf", class_weight=(2, 0.5)),
    recipe=Recipe("moons", 4, 0.1, 7, positive_share=0.2),
    notes=(Note("<b>这个</b> 😀", (0, 1), row=0), Note("there", (1, 1), place=(2, 3))),
)
DISPLAY = Display(
    (-4.0, 4.0, -1.0, 5.0),
    frozenset({"grid"}),
    round=0,
    view="cv",
    options={"folds": 3, "on": False, "sweep": "C", "turn": 0.5},
    vary=Vary("C", (0.1, np.inf)),
    selection=(0,),
    ringed=(1, 2),
    guides=(("mine", 0, 0, 1, 1),),
    hide_fit=True,
)
OTHER = replace(edits.flip(SCENE.extended([5, 5], 1), np.array([1])), imported=True)
LECTURE = Lecture(
    (
        Slide(SCENE, DISPLAY, "view", "Why?", "Ask.\nWait.", "**Now**", "question"),
        Slide(OTHER, Display(before=Before(SCENE, 1, frozenset(), follows=True))),
        Slide(edits.with_settings(Scene.of(), class_weight="balanced"), kind="title"),
    ),
    current=1,
    aside=(Slide(OTHER.take(np.array([4, 2, 0]))),),
)
TEXT = scene_to_json(SCENE, DISPLAY, LECTURE)


def test_a_lecture_reopens_exactly():
    opened = open_text(TEXT)
    assert (opened.scene, opened.display, opened.lecture) == (SCENE, DISPLAY, LECTURE)
    assert opened.lecture.slides[0].scene.points is opened.scene.points


def test_a_slide_is_taken_by_its_number():
    opened = open_text(TEXT)
    second = opened.at_slide(2)
    assert (second.scene, second.display) == (OTHER, LECTURE.slides[1].display)
    for number in (0, -1, 4):
        with pytest.raises(Refusal, match="numbered 1 to 3"):
            opened.at_slide(number)


@pytest.mark.parametrize("whole_numbers", [False, True])
def test_slides_do_not_repeat_the_points_that_they_share(whole_numbers):
    rng = np.random.default_rng(0)
    points = rng.integers(5, size=(2000, 2)) if whole_numbers else rng.normal(size=(2000, 2))
    scene, slides = Scene.of(points, rng.choice([-1, 1], 2000)), []
    for k in range(25):
        row = rng.integers(scene.size - 1, size=1)
        moved, added = edits.move(scene, row, (0.5, k)), scene.extended([k, 9], 1, outlier=True)
        changed = edits.with_settings(scene, C=k + 1)
        slides += map(Slide, (moved, added, changed, edits.flip(scene, row)))
    text = scene_to_json(scene, Display(), Lecture(tuple(slides)))
    assert len(json.loads(text)["x1"]) <= 2000 + 75
    assert len(text) < len(scene_to_json(scene, Display())) + 100 * 1000
    assert open_json(text).lecture.slides == tuple(slides)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"slides": [{}] * 501}, "at most 500 slides"),
        ({"point_sets": [[0, 4] * MAX_POINTS]}, "past the limit of 200,000"),
        ({"point_sets": [[0, 1000] * 200] * 1000}, "over all its slides"),
    ],
)
def test_a_small_file_cannot_ask_for_much_memory(changes, message):
    text = json.dumps(json.loads(TEXT) | {"label": [1] * 1000} | changes)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=message):
            open_json(text)
        assert tracemalloc.get_traced_memory()[1] < 30 * len(text) + 10**6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "changes",
    [
        {"view_range": [-1e308, 1e308, 0, 1]},
        {"view_range": [0, 1, 0, 5e-324]},
        {"options": {"step": 1e308}},
    ],
)
def test_numbers_that_the_window_could_not_show_are_refused(changes):
    with pytest.raises(Refusal, match=next(iter(changes))):
        open_json(json.dumps(json.loads(TEXT) | changes))


def paths_in(value, path=()):
    children = value.items() if type(value) is dict else enumerate(value)
    for key, child in children:
        yield (*path, key)
        if type(child) in (dict, list):
            yield from paths_in(child, (*path, key))


ODD_VALUES = [
    *(None, True, -1, 0, 2, 10**400, 0.5, -0.0, 1e308, float("inf"), float("nan")),
    *("", "x", "inf", "\ud800", "C=1", "x" * 20_000),
    *([], {}, [[]], [{}], [0], [0, 0], [-1, 5], ["a", "b"], [[0, 10**30]], {"a": []}),
]


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_lecture_is_refused_or_can_be_saved_again(seed):
    rng, paths, opened = random.Random(seed), list(paths_in(json.loads(TEXT))), 0
    for _ in range(400):
        data = json.loads(TEXT)
        *parents, key = rng.choice(paths)
        parent = reduce(getitem, parents, data)
        if rng.random() < 0.15:
            del parent[key]
        else:
            parent[key] = rng.choice(ODD_VALUES)
        first = None
        with suppress(Refusal):
            first = open_json(json.dumps(data))
        if first:
            opened += 1
            text = scene_to_json(first.scene, first.display, first.lecture)
            again = open_json(text)
            assert scene_to_json(again.scene, again.display, again.lecture) == text
    assert 20 < opened < 300
