import threading
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

from engine import solve
from engine.analysis import cross_validation
from engine.analysis.cross_validation import C_VALUES, cross_validate, deal, unstarted
from engine.edits import with_settings
from engine.refusal import Cancelled, Refusal
from engine.scene import Scene
from tests.benchmarks import shapes
from tests.engine.analysis.reference import last


def scene_of(shape, size, **settings):
    X, y = shapes.scene(shape, size, seed=3)
    rare = np.flatnonzero(y < 0)[::2]
    return with_settings(Scene.of(np.delete(X, rare, 0), np.delete(y, rare)), **settings)


def test_each_class_is_dealt_out_in_turn():
    assert deal(np.array([1, 1, -1, 1, -1, 1, -1]), 3).tolist() == [0, 1, 0, 2, 1, 0, 2]


@pytest.mark.parametrize(
    ("kernel", "class_weight"), [("linear", None), ("rbf", None), ("rbf", "balanced")]
)
def test_the_grid_is_scikit_learns_on_the_same_folds(kernel, class_weight):
    scene = scene_of("moons", 60, kernel=kernel, class_weight=class_weight)
    result, split = last(cross_validate(scene)), PredefinedSplit(deal(scene.labels, 5))
    for cell, accuracy in list(enumerate(result.accuracy.flat))[::2]:
        model = SVC(kernel=kernel, class_weight=class_weight, tol=1e-7, **result.parameters(cell))
        f = cross_val_predict(
            model, scene.points, scene.labels, cv=split, method="decision_function"
        )
        unsure = np.mean(np.abs(f) < 1e-4)
        assert accuracy == pytest.approx(np.mean(np.sign(f) == scene.labels), abs=unsure + 1e-12)


def test_each_fold_is_fitted_with_the_chosen_loss():
    scene = scene_of("outliers", 60, loss="ramp", drop_below=-0.5)
    X, y, folds = scene.points, scene.labels, deal(scene.labels, 5)

    def right(C, out):
        fit = solve(X[~out], y[~out], replace(scene.settings, C=C))
        return np.count_nonzero(fit.predict(X[out]) == y[out])

    cold = [[right(C, folds == fold) for C in C_VALUES] for fold in range(5)]
    assert last(cross_validate(scene)).right[:, :, 0].tolist() == cold


def test_gamma_spans_four_decades_around_the_datas_scale():
    scene = scene_of("blobs", 40, kernel="rbf")
    gammas = unstarted(replace(scene, points=scene.points * 1000)).gammas
    assert gammas == pytest.approx(np.logspace(-8, -4, 9))


def test_among_equals_the_smaller_c_wins_and_then_the_smaller_gamma():
    start = unstarted(scene_of("blobs", 40, kernel="rbf"))
    right = np.ones_like(start.right)
    right[:, [5, 3, 3], [0, 6, 4]] = 2
    result = replace(start, right=right)
    assert result.parameters(result.best) == {"C": C_VALUES[3], "gamma": start.gammas[4]}


def test_test_points_never_choose():
    scene = scene_of("moons", 60)
    split = replace(scene, test=np.arange(scene.size) % 4 == 0)
    assert np.array_equal(
        last(cross_validate(split)).accuracy, last(cross_validate(split.training)).accuracy
    )


def test_there_are_never_more_folds_than_the_smaller_class_has_points():
    points = [(0, 0), (1, 0), (0, 1), (3, 3), (4, 3)]
    assert unstarted(Scene.of(points, [-1, -1, -1, 1, 1])).folds == 2
    with pytest.raises(Refusal, match=r"Class \+1 has 1"):
        unstarted(Scene.of(points, [-1, -1, -1, -1, 1]))


def test_threads_and_a_pause_halfway_change_nothing(monkeypatch):
    scene = scene_of("rings", 60, kernel="rbf")
    plain, halfway = last(cross_validate(scene)), last(islice(cross_validate(scene), 20))
    assert 0 < halfway.progress < 1 and np.isfinite(halfway.accuracy).any()
    monkeypatch.setattr(cross_validation, "THREADS_FROM", 0)
    assert np.array_equal(last(cross_validate(scene, halfway)).right, plain.right)


def test_cancelling_leaves_no_thread_running(monkeypatch):
    monkeypatch.setattr(cross_validation, "THREADS_FROM", 0)
    before = set(threading.enumerate())

    def checkpoint():
        if set(threading.enumerate()) - before:
            raise Cancelled

    with pytest.raises(Cancelled):
        last(cross_validate(scene_of("rings", 60, kernel="rbf"), None, checkpoint))
    assert set(threading.enumerate()) <= before
