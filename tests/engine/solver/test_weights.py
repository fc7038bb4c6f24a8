"""A C for each point, and the cap of the ramp."""

import math
from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVC

from engine import Refusal, Settings, solve
from engine.settings import KERNELS, LOSSES, gamma_scale
from tests.benchmarks.shapes import scene
from tests.engine.solver.checks import assert_optimal, assert_same
from tests.reference import hinge_reference, ramp_reference

every_kernel = pytest.mark.parametrize("kernel", KERNELS)


@every_kernel
@pytest.mark.parametrize("loss", LOSSES)
def test_weighted_fits_agree_with_an_independent_solver(loss, kernel):
    rng = np.random.default_rng(0)
    for seed in range(10):
        X, y = scene("blobs", 50, seed)
        weights, below = 10 ** rng.uniform(-2, 2, 50), rng.choice([0, -1, 0.5])
        settings = Settings(loss, kernel, 10 ** rng.uniform(-2, 1), 0.5, 2, 1, below, (1, 2.5))
        fit = solve(X, y, settings, weights=weights, fastest=seed % 2)
        both = weights * np.where(y > 0, 2.5, 1)
        if loss == "ramp":
            expected = ramp_reference(X, y, settings, both)[-1]
        else:
            expected = hinge_reference(X, y, settings, None, both)
            assert fit.objective == pytest.approx(expected.objective)
        np.testing.assert_allclose(fit.final.values, expected.values, atol=1e-4, rtol=1e-4)
        np.testing.assert_allclose(fit.final.full_C, settings.C * both)
        assert_optimal(fit.final)


@every_kernel
@pytest.mark.parametrize("C", [0.001, 3])
def test_weights_reach_the_methods_for_large_scenes(kernel, C):
    (X, y), rng = scene("moons", 1700), np.random.default_rng(1)
    weights = rng.exponential(size=1700) * (rng.random(1700) > 0.1)
    settings = Settings(kernel=kernel, C=C, class_weight="balanced")
    fit = solve(X, y, settings, weights=weights)
    assert_optimal(fit.final)
    weights[:100], X[fit.alpha.argmax()] = 5.0, 0.0
    assert_same(solve(X, y, settings, fit, weights=weights), solve(X, y, settings, weights=weights))


@every_kernel
def test_a_whole_weight_is_that_many_copies_and_zero_is_none(kernel):
    (X, y), settings = scene("outliers", 60), Settings("ramp", kernel, degree=2)
    counts = np.arange(60) % 4
    fit = solve(X, y, settings, weights=counts)
    copied = solve(X.repeat(counts, axis=0), y.repeat(counts), settings)
    np.testing.assert_allclose(fit.final.values, copied.decision(X), atol=1e-8)
    assert fit.objective == pytest.approx(copied.objective)
    assert not fit.alpha[counts == 0].any()


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_balanced_classes_and_gamma_at_scale_are_scikit_learns(kernel):
    X, y = scene("blobs", 200)
    X, y = (part[(y < 0) | (np.arange(200) % 6 == 0)] for part in (X, y))
    fit = solve(X, y, Settings(kernel=kernel, gamma=gamma_scale(X), class_weight="balanced"))
    peer = SVC(kernel=kernel, class_weight="balanced", tol=1e-9).fit(X, y)
    np.testing.assert_allclose(fit.decision(X), peer.decision_function(X), atol=1e-4)
    np.testing.assert_array_equal(fit.predict(X), peer.predict(X))


def test_a_hard_margin_ignores_positive_weights():
    X, y, hard = [[0, 0], [1, 0], [3, 0], [5, 0]], [-1, 1, 1, 1], Settings(C=math.inf)
    fit = solve(X, y, replace(hard, class_weight=(9, 0.1)), weights=[1e-9, 0, 7, 1])
    assert (*fit.w, fit.b) == pytest.approx((2 / 3, 0, -1))


@pytest.mark.parametrize(
    ("weights", "words"),
    [
        ([1, -1], "row 1 holds -1"),
        ([np.nan, 1], "row 0 holds nan"),
        ([1, np.inf], "row 1 holds inf"),
        ([1], "one value for each"),
        (["a", "b"], "real numbers"),
        ([1, 0], "fewer than two classes"),
        ([1e308, 1e308], "overflow"),
    ],
)
def test_bad_weights_are_refused_with_their_cause(weights, words):
    with pytest.raises(Refusal, match=words):
        solve([[0, 0], [1, 1]], [-1, 1], Settings(C=10), weights=weights)


@pytest.mark.parametrize("weight", ["equal", (1,), (0, 1), (1, -2), (1, math.nan), {1: 2}, 3, "12"])
def test_bad_class_weights_are_refused(weight):
    with pytest.raises(Refusal, match="class weights"):
        Settings(class_weight=weight)


@pytest.mark.parametrize("below", [-1, -0.3, 0.5, 0.9])
def test_a_threshold_below_one_descends_the_ramp_capped_at_one_less(below):
    for seed in range(20):
        fit = solve(*scene("outliers", 60, seed), Settings("ramp", C=3, drop_below=below))
        objectives = [
            solved.norm_w**2 / 2 + 3 * np.clip(1 - solved.margins, 0, 1 - below).sum()
            for solved in fit.rounds
        ]
        assert [solved.objective for solved in fit.rounds] == pytest.approx(objectives)
        assert (np.diff(objectives) <= 1e-9).all()
