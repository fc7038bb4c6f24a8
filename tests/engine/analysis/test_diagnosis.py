from dataclasses import replace

import numpy as np
import pytest

from engine.analysis import remedy
from engine.analysis.compare import solve_scene
from engine.analysis.diagnosis import Diagnosis, diagnosis_of
from engine.analysis.remedy import Remedy, find_remedy
from engine.edits import with_settings
from engine.examples import EXAMPLES, example
from engine.generators import generate
from engine.scene import Recipe, Scene
from engine.settings import gamma_scale


def drawn(shape, noise, units=1, share=0.5, size=200, **settings):
    scene = generate(Recipe(shape, size, noise, 1, share))
    scene = replace(scene, points=scene.points * units)
    return with_settings(scene, **{"gamma": gamma_scale(scene.points), "C": 1.0, **settings})


RBF_AT_SCALE = Remedy({"kernel": "rbf"}, scale_gamma=True)
CASES = {
    "tiny C": (drawn("blobs", 1, share=0.45, C=1e-5), "one_class", "small_C", Remedy({"C": 1})),
    "all in the street": (drawn("blobs", 0.3, C=1e-4), "all_support", "small_C", Remedy({"C": 1})),
    "tiny units": (drawn("blobs", 1, 1e-5, 0.45), "one_class", "small_C", Remedy({}, True)),
    "large γ": (
        drawn("moons", 0.3, 100, gamma=1),
        "all_support",
        "gamma_large",
        Remedy({}, False, True),
    ),
    "small γ": (
        drawn("moons", 0.3, share=0.45, gamma=1e-6),
        *("one_class", "gamma_small", Remedy({}, False, True)),
    ),
    "rare class": (
        drawn("blobs", 3.0, share=0.1, size=400),
        *("one_class", "unequal_classes", Remedy({"class_weight": "balanced"})),
    ),
    "age and salary": (
        drawn("circles", 0.3, (10, 15_000)),
        *("column_ignored", "units", Remedy({}, True, True)),
    ),
    "rings": (drawn("disc", 0.3, kernel="linear", size=300), "one_class", "no_shape", RBF_AT_SCALE),
}


@pytest.mark.parametrize("most_points", [2000, 100])
@pytest.mark.parametrize("case", CASES)
def test_a_useless_picture_has_its_cause_and_a_remedy_that_cures_it(case, most_points, monkeypatch):
    monkeypatch.setattr(remedy, "MOST_POINTS", most_points)
    scene, symptom, reason, expected = CASES[case]
    solution = solve_scene(scene)
    assert diagnosis_of(solution) == Diagnosis(symptom, reason)
    found = find_remedy(solution)
    assert found == expected
    cured = solve_scene(found.apply(scene))
    right = cured.fit.predict(cured.fit.X) == cured.fit.y
    assert diagnosis_of(cured) is None
    assert min(right[cured.fit.y == label].mean() for label in (-1, 1)) > 0.6


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_built_in_example_needs_no_remedy(name):
    assert diagnosis_of(solve_scene(example(name))) is None


def test_xor_by_hand_is_all_support_vectors_and_fine():
    scene = Scene.of([(1, 1), (-1, -1), (1, -1), (-1, 1)], [1, 1, -1, -1])
    assert diagnosis_of(solve_scene(with_settings(scene, kernel="rbf", gamma=100))) is None


def test_no_remedy_is_offered_where_none_helps():
    points = np.random.default_rng(0).normal(size=(30, 2))
    solution = solve_scene(Scene.of(np.repeat(points, 2, axis=0), np.resize([1, -1], 60)))
    assert diagnosis_of(solution).symptom == "one_class"
    assert find_remedy(solution) is None
