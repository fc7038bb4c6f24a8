import math
from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVC

from engine import edits
from engine.analysis.compare import compare, solve_scene, tilt_misleads
from engine.analysis.tables import compare_table
from engine.examples import example
from engine.scene import Recipe


def compared(scene, earlier=None):
    return compare(solve_scene(scene), earlier)


@pytest.mark.parametrize("loss", ["hinge", "ramp"])
def test_the_comparison_is_the_same_whichever_loss_is_chosen(loss):
    table = compare_table(compared(edits.with_settings(example("ramp"), loss=loss)))
    assert table["tilt"].values == pytest.approx([0, 16.9320865333, 0], abs=1e-6)
    assert table["accuracy_clean"].values == pytest.approx([1, 59 / 60, 1])
    assert table["accuracy_all"].values == pytest.approx([60 / 70, 59 / 70, 60 / 70])
    assert table["n_support"].values == [3, 33, 3]


def test_accuracies_match_an_independent_fit():
    scene = edits.with_settings(edits.flip_share(example("circles"), 0.1, 2), kernel="rbf", C=3)
    training, test = scene.training, scene.take(scene.test)
    clean = training.take(~training.outlier)
    peer = SVC(C=3, gamma=1, tol=1e-9).fit(clean.points, clean.labels)
    score = compared(scene).scores["clean"]
    assert score.accuracy_clean == peer.score(clean.points, clean.labels)
    assert score.accuracy_all == peer.score(training.points, training.labels)
    assert score.accuracy_test == peer.score(test.points, test.labels)


def test_a_hard_margin_that_outliers_spoil_still_has_its_clean_fit():
    comparison = compared(edits.with_settings(example("ramp"), C=math.inf))
    assert "not separable" in str(comparison.refusal)
    assert list(comparison.scores) == ["clean"]


def test_tilt_is_undefined_when_a_whole_class_is_marked():
    scene = example("ramp")
    comparison = compared(edits.mark_outliers(scene, np.flatnonzero(scene.labels < 0), True))
    assert compare_table(comparison)["tilt"].values == [None, None, None]


def test_an_earlier_comparison_never_changes_the_answer():
    scene = edits.move(example("ramp"), np.arange(60, 70), (-3, 1))
    warm, cold = compare_table(compared(scene, compared(example("noisy")))), compared(scene)
    assert warm["tilt"].values == pytest.approx(compare_table(cold)["tilt"].values, abs=1e-6)


def test_a_recipe_of_an_unknown_shape_gives_no_fresh_column():
    scene = replace(example("ramp"), recipe=Recipe("stars", 60, 0.5, 1))
    table = compare_table(compare(solve_scene(scene)))
    assert "accuracy_fresh" not in [column.key for column in table.columns]


def test_a_far_outlier_does_not_make_the_scales_unequal():
    scene = example("ramp")
    assert not tilt_misleads(edits.move(scene, np.flatnonzero(scene.outlier), (100, 0)))
    assert tilt_misleads(replace(scene, points=scene.points * (1, 4), imported=True))
