"""Every classroom scene has its answer, and only one."""

import itertools
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from engine import Settings, solve
from engine.solver.hinge import HingeSolver
from tests.engine.solver.classroom import (
    answer,
    assert_one_answer,
    check,
    classroom_scene,
    interpreted,
)

HARD = Settings(C=math.inf)


def fault(name):
    table = np.loadtxt(Path(__file__).parent / "faults" / f"{name}.csv", delimiter=",", skiprows=1)
    return table[:, :2], table[:, 2]


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_seeded_scenes_have_one_answer_on_every_path(first):
    for seed in range(first, first + 100):
        check(seed, interpret_smo=seed % 20 == 0)


def test_duplicates_make_alpha_ambiguous_however_large_the_kernel_is():
    check(19556)


def test_large_terms_that_cancel_in_a_symmetric_scene_leave_f_exact():
    assert solve(*classroom_scene(22380)).rounds[0].method == "high_precision"
    check(22380)


def test_balanced_classes_in_one_place_have_one_answer():
    check(501810, interpret_smo=False)


def test_rounding_does_not_drop_a_point_on_the_boundary_under_a_large_kernel():
    check(59988)


@pytest.mark.parametrize("kernel", ["linear", "quadratic", "poly", "rbf"])
@pytest.mark.parametrize("labels", [[-1, 1], [1, -1, 1, 1], [-1, -1, 1, -1, 1, -1, -1]])
def test_points_that_all_stand_in_one_place_have_no_w(kernel, labels):
    for place, C, weight, fastest in itertools.product(
        ((0, 0), (3, 7)), (1e-3, 0.0193712, 1, 777.7), (None, "balanced"), (False, True)
    ):
        X, settings = [place] * len(labels), Settings("ramp", kernel, C=C, class_weight=weight)
        assert solve(X, labels, settings, fastest=fastest).norm_w == 0
        with interpreted():
            assert solve(X, labels, settings, fastest=fastest).norm_w == 0


def test_long_decimals_give_the_same_answer_as_floats(monkeypatch):
    scenes = [scene for scene in map(classroom_scene, range(80)) if scene[2].kernel != "rbf"]
    fits = [answer(*scene) for scene in scenes]
    monkeypatch.setattr(HingeSolver, "finish", lambda *arguments: None)
    for scene, fit in zip(scenes, fits, strict=True):
        assert_one_answer(fit, answer(*scene, fastest=True), slice(None))


@pytest.mark.parametrize("name", ["three-points", "five-points"])
def test_a_textbook_hard_margin_is_solved_in_every_row_order(name):
    X, y = fault(name)
    fit = solve(X, y, HARD)
    assert fit.final.margins.min() == 1
    for order in map(list, itertools.permutations(range(len(y)))):
        assert_one_answer(fit, solve(X[order], y[order], HARD), order)
    with interpreted():
        assert_one_answer(fit, solve(X, y, HARD), slice(None))


def test_three_points_have_the_answer_worked_by_hand():
    fit = solve(*fault("three-points"), HARD)
    assert (*fit.w, fit.b, *fit.alpha) == pytest.approx((0, -2, 1, 0, 2, 2), abs=1e-12)


def test_ramp_after_hinge_is_the_cold_ramp_fit():
    X, y = fault("tie-ramp")
    ramp = Settings("ramp", "poly", C=1000, gamma=0.1, degree=6, coef0=0)
    cold = solve(X, y, ramp)
    for fastest in (False, True):
        hinge = solve(X, y, replace(ramp, loss="hinge"), cold, fastest=fastest)
        assert_one_answer(cold, solve(X, y, ramp, hinge, fastest=fastest), slice(None))
        with interpreted():
            assert_one_answer(cold, solve(X, y, ramp, hinge, fastest=fastest), slice(None))


def test_a_point_on_the_boundary_has_f_zero_on_every_path():
    (X, y), settings = fault("tie-leave-one-out"), Settings(C=10)
    whole, ties = solve(X, y, settings), 0
    for out in np.eye(len(y), dtype=bool):
        fits = [solve(X, y, settings, warm, weights=~out) for warm in (None, whole)]
        with interpreted():
            fits.append(solve(X, y, settings, whole, start_dropped=out, fastest=True))
        values = [fit.final.values[out] for fit in fits] + [fit.decision(X[out]) for fit in fits]
        values.append(solve(X[~out], y[~out], settings).decision(X[out]))
        assert np.ptp(np.sign(values)) == 0
        ties += values[0] == 0
    assert ties > 0


def test_a_margin_that_ties_with_the_threshold_is_kept():
    X, y = [[-1, 0], [-1, 0], [1, 0], [1, 0], [1, 0.3]], [-1, -1, 1, 1, -1]
    for scale in np.linspace(0.1, 3, 30):
        fit = solve(np.multiply(X, scale), y, Settings("ramp", C=0.01, drop_below=-1))
        assert fit.final.margins.min() >= -1.01
        assert fit.final.dropped == np.count_nonzero(fit.rounds[0].margins < -1 - 1e-6)


@pytest.mark.parametrize("gamma", [0.01, 1, 100])
def test_xor_is_split_by_the_axes_even_where_every_gaussian_underflows(gamma):
    fit = solve(*fault("xor"), Settings(kernel="rbf", gamma=gamma))
    xs = np.linspace(-9, 9, 37)
    grid, signs = np.stack(np.meshgrid(xs, xs), axis=-1), np.sign(np.outer(xs, xs))
    np.testing.assert_array_equal(np.sign(fit.final.sign_field(xs, xs)), signs)
    np.testing.assert_array_equal(np.sign(fit.decision(grid.reshape(-1, 2))), signs.ravel())


def test_far_from_the_points_a_faint_b_still_decides():
    """The two negative points overlap by e⁻²⁵, which leaves b above 0."""
    X, y = [[0, 0], [0, 0.5], [5, 0], [5, 5]], [-1, -1, 1, 1]
    fit = solve(X, y, Settings(kernel="rbf", gamma=100, C=0.001))
    assert fit.b == pytest.approx(0.001 * math.exp(-25) / 2, rel=0.01, abs=0)
    assert fit.predict([[20, 20]]) == 1


def test_far_from_six_lone_points_the_nearest_one_decides():
    X, y = fault("six-points")
    fit = solve(X, y, Settings(kernel="rbf", gamma=10, C=10))
    places = np.random.default_rng(0).uniform(-20, 30, (500, 2))
    terms = -10 * ((places[:, None] - X) ** 2).sum(axis=2)
    expected = np.sign(np.exp(terms - terms.max(axis=1, keepdims=True)) @ y)
    np.testing.assert_array_equal(fit.predict(places), expected)


@pytest.mark.parametrize(
    ("X", "y", "kernel", "unique"),
    [
        ([[3, 3], [4, 3], [1, 1]], [1, 1, -1], "linear", True),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [1, 1, -1, -1], "linear", False),
        ([[0, 0], [0, -1], [1, 0], [1, 1]], [1, 1, -1, -1], "linear", True),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [1, 1, -1, -1], "rbf", True),
        ([[0, 0], [0, 0], [1, 0]], [1, 1, -1], "rbf", False),
    ],
)
def test_a_fit_knows_whether_its_alpha_is_unique(X, y, kernel, unique):
    assert solve(X, y, replace(HARD, kernel=kernel)).final.alpha_is_unique == unique
