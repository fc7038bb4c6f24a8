import math
from functools import partial

import numpy as np
import pytest

from engine import Refusal, Settings, edits, solve
from engine.examples import example
from engine.generators import generate
from engine.scene import MAX_POINTS, Recipe, Scene


def fit_of(scene):
    return solve(scene.training.points, scene.training.labels, scene.settings)


def test_an_edit_leaves_the_old_scene_alone_and_shares_what_it_did_not_change():
    scene = example("ramp")
    moved = edits.move(scene, np.array([3]), (1, 2))
    assert scene == example("ramp")
    assert moved.points[3] == pytest.approx(scene.points[3] + (1, 2))
    assert moved.labels is scene.labels
    with pytest.raises(ValueError, match="read-only"):
        moved.points[0, 0] = 0


def test_a_scene_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="200,000"):
        example("ramp").extended(np.zeros((MAX_POINTS, 2)), 1)


def test_choosing_a_hard_margin_selects_hinge_unless_ramp_is_asked_for_too():
    assert edits.with_settings(example("ramp"), C=math.inf).settings.loss == "hinge"
    with pytest.raises(Refusal, match="no hard margin"):
        edits.with_settings(example("ramp"), C=math.inf, loss="ramp")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"C": 0}, "C must"),
        ({"C": math.nan}, "C must"),
        ({"C": "1"}, "C must"),
        ({"loss": "square"}, "loss"),
        ({"kernel": "sigmoid"}, "kernel"),
        ({"kernel": "rbf", "gamma": -1}, "gamma"),
        ({"kernel": "poly", "degree": 11}, "degree"),
        ({"kernel": "poly", "degree": 2.5}, "degree"),
        ({"kernel": "poly", "coef0": -1}, "coef0"),
    ],
)
def test_bad_settings_are_refused_by_name(changes, cause):
    with pytest.raises(Refusal, match=cause):
        Settings(**changes)


def test_parameters_that_the_kernel_does_not_use_are_ignored():
    scene = example("noisy")
    odd = edits.with_settings(scene, gamma=-1, degree=99, coef0=-5)
    assert fit_of(odd).objective == fit_of(scene).objective


@pytest.mark.parametrize(("point", "label"), [((2, 2), -1), ((-2, -2), 1), ((1.9, 1.5), -1)])
def test_an_outlier_takes_the_class_that_does_not_belong_there(point, label):
    scene = edits.add_outlier(example("ramp"), np.array(point, dtype=float))
    assert (scene.labels[-1], scene.outlier[-1]) == (label, True)


def test_an_outlier_finds_its_neighbours_when_the_columns_have_other_units():
    scene = Scene.of([(20, 50_000), (21, 90_000), (60, 51_000), (61, 89_000)], [-1, -1, 1, 1])
    assert edits.add_outlier(scene, np.array([20, 51_000.0])).labels[-1] == 1


def test_keeping_only_the_support_vectors_keeps_w_and_the_test_points():
    scene = example("noisy")
    fit = fit_of(scene)
    kept = edits.keep_support_vectors(scene, fit.alpha)
    assert (kept.training.size, kept.test.sum()) == (fit.n_support, scene.test.sum())
    assert fit_of(kept).w == pytest.approx(fit.w, abs=1e-9)


@pytest.mark.parametrize("shape", ["blobs", "moons", "circles"])
def test_planted_outliers_lie_in_the_other_class(shape):
    scene = generate(Recipe(shape, 300, 0.2, seed=3))
    planted = edits.plant_outliers(scene, 20, seed=1)
    assert planted.outlier.sum() == 20
    centre = planted.points[planted.outlier].mean(axis=0)
    assert fit_of(scene).decision([centre])[0] > 0
    assert (planted.labels[planted.outlier] == -1).all()


def test_flipped_labels_are_marked_and_never_test_points():
    scene = example("noisy")
    flipped = edits.flip_share(scene, 0.1, seed=5)
    assert np.array_equal(flipped.labels != scene.labels, flipped.outlier)
    assert flipped.outlier.sum() == 24
    assert not (flipped.outlier & flipped.test).any()


def test_mirroring_twice_restores_the_outliers():
    scene = example("ramp")
    mirrored = edits.mirror_outliers(scene)
    assert (mirrored.labels[mirrored.outlier] == 1).all()
    assert (mirrored.points[mirrored.outlier] < 0).all()
    assert edits.mirror_outliers(mirrored).points == pytest.approx(scene.points)
    with pytest.raises(Refusal, match="outlier"):
        edits.mirror_outliers(example("noisy"))


def test_a_test_split_takes_the_same_share_of_each_class():
    split = edits.split_off_test(example("ramp"), 0.2, seed=0)
    assert sorted(split.labels[split.test]) == [-1] * 6 + [1] * 6


def test_standardising_learns_nothing_from_the_test_points():
    scene = edits.standardise(example("noisy"))
    assert scene.training.points.mean(axis=0) == pytest.approx([0, 0], abs=1e-12)
    assert scene.training.points.std(axis=0) == pytest.approx([1, 1])
    assert scene.recipe is None


def test_standardising_a_constant_column_centres_it():
    scene = edits.standardise(Scene.of([(0.1, 1), (0.1, 2), (0.1, 6)], [-1, 1, 1]))
    assert scene.points[:, 0] == pytest.approx([0, 0, 0], abs=1e-12)


def test_a_recipe_lasts_only_while_it_describes_the_points():
    scene = example("ramp")
    few, outliers = np.arange(3), np.flatnonzero(scene.outlier)
    cloud = np.flatnonzero(scene.labels > 0)
    for edit in (edits.flip, edits.delete, partial(edits.move, offset=(1, 0))):
        assert edit(scene, few).recipe == edit(scene, outliers).recipe == scene.recipe
        assert edit(scene, cloud).recipe is edit(scene, np.arange(scene.size)).recipe is None
    assert edits.move(scene, cloud, (0, 0)) == scene
    assert edits.flip_share(scene, 0.8, seed=1).recipe == scene.recipe
