import itertools
from dataclasses import replace

import numpy as np
import pytest

from engine import Settings, solve
from engine.settings import KERNELS, LOSSES
from tests.benchmarks.shapes import SHAPES, scene
from tests.engine.solver.checks import assert_optimal, assert_same
from tests.reference import hinge_reference, ramp_reference

every_kernel = pytest.mark.parametrize("kernel", KERNELS)
every_loss = pytest.mark.parametrize("loss", LOSSES)


def random_cases(loss, kernel, count=12):
    rng = np.random.default_rng(1)
    for seed in range(count):
        X, y = scene(list(SHAPES)[seed % len(SHAPES)], int(rng.integers(8, 80)), seed)
        C, gamma = 10 ** rng.uniform(-2, 2), 10 ** rng.uniform(-1, 0)
        yield X, y, Settings(loss, kernel, C, gamma, int(rng.integers(2, 4))), rng


@every_kernel
@every_loss
def test_a_dragged_fit_agrees_with_an_independent_solver(loss, kernel):
    for X, y, settings, rng in random_cases(loss, kernel):
        fit = solve(X, y, settings)
        for _ in range(5):
            X[rng.integers(len(y))] += rng.normal(size=2)
            fit = solve(X, y, settings, fit)
        reference = ramp_reference if loss == "ramp" else lambda *case: [hinge_reference(*case)]
        for solved, expected in zip(fit.rounds, reference(X, y, settings), strict=True):
            assert_optimal(solved)
            np.testing.assert_allclose(solved.values, expected.values, atol=1e-4, rtol=1e-4)
            assert solved.norm_w == pytest.approx(expected.norm_w, abs=1e-4, rel=1e-5)


@every_kernel
@every_loss
def test_row_order_and_the_naming_of_the_classes_do_not_matter(loss, kernel):
    for X, y, settings, rng in random_cases(loss, kernel):
        fit, order = solve(X, y, settings), rng.permutation(len(y))
        other = solve(X[order], -y[order], settings)
        np.testing.assert_allclose(other.final.values, -fit.final.values[order], atol=1e-7)
        np.testing.assert_array_equal(other.final.roles, fit.final.roles[order])


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_shifting_the_scene_does_not_matter(kernel):
    for X, y, settings, _ in random_cases("ramp", kernel):
        X = np.round(X * 2**20) / 2**20
        shifted, fit = (
            solve(X + np.array([2.0**30, -(2.0**22)]), y, settings),
            solve(X, y, settings),
        )
        np.testing.assert_allclose(shifted.final.values, fit.final.values, atol=1e-7)


@every_kernel
def test_deleting_all_but_the_support_vectors_keeps_w_under_hinge(kernel):
    for X, y, settings, _ in random_cases("hinge", kernel):
        fit = solve(X, y, settings)
        fewer = solve(X[fit.alpha > 0], y[fit.alpha > 0], settings)
        assert np.ptp(fewer.decision(X) - fit.decision(X)) < 1e-7


@every_kernel
def test_the_ramp_objective_never_rises(kernel):
    for X, y, settings, _ in random_cases("ramp", kernel, 60):
        objectives = np.array([solved.objective for solved in solve(X, y, settings).rounds])
        assert (np.diff(objectives) <= 1e-9 * objectives[0]).all()


def edited(X, y, settings, rng):
    X, y, row = X.copy(), y.copy(), rng.integers(len(y))
    match rng.integers(8):
        case 0:
            X[row] += rng.normal(size=2)
        case 1:
            X[row : row + 10] += rng.normal(size=2) / 3
        case 2:
            X, y = np.r_[X, X[row : row + 1] + rng.integers(2)], np.r_[y, rng.choice([-1, 1])]
        case 3:
            X, y = np.delete(X, row, axis=0), np.delete(y, row)
        case 4:
            y[row] *= -1
        case 5:
            settings = replace(settings, C=10 ** rng.uniform(-3, 3))
        case 6:
            settings = replace(settings, gamma=10 ** rng.uniform(-0.5, 0.5))
        case 7:
            settings = replace(settings, loss=rng.choice(LOSSES))
    return X, y, settings


@every_kernel
@pytest.mark.parametrize(("size", "count"), [(60, 300), (1600, 12)])
def test_warm_equals_cold_after_any_edit(kernel, size, count):
    rng = np.random.default_rng(2)
    case = (*scene("moons", size), Settings(kernel=kernel))
    fit = solve(*case)
    for _ in range(count):
        case = edited(*case, rng)
        fit = solve(*case, fit)
        assert_same(fit, solve(*case))


@every_kernel
def test_a_fit_with_any_other_kernel_serves_as_a_warm_start(kernel):
    case = (*scene("rings", 50), Settings("ramp", kernel))
    for other in KERNELS:
        warm = solve(*scene("blobs", 30), Settings(kernel=other, C=50))
        assert_same(solve(*case, warm), solve(*case))


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_rounding_does_not_build_up_over_ten_thousand_drag_steps(kernel):
    (X, y), settings, fit = scene("outliers", 70), Settings("ramp", kernel, 10), None
    for step in range(10_000):
        X[step // 1000] = 3 * np.cos(step / 70), 3 * np.sin(step / 110)
        fit = solve(X, y, settings, fit)
    assert_same(fit, solve(X, y, settings))


@every_kernel
def test_points_that_start_dropped_are_as_good_as_deleted(kernel):
    (X, y), settings, out = scene("blobs", 60), Settings(kernel=kernel), np.arange(60) % 5 == 0
    fit, without = solve(X, y, settings, start_dropped=out), solve(X[~out], y[~out], settings)
    np.testing.assert_allclose(fit.final.values, without.decision(X), atol=1e-8)
    assert fit.objective == pytest.approx(without.objective)


def test_a_round_that_would_drop_a_whole_class_is_not_solved():
    X = [[1, 1], [1, -1], [-1, 1], [-1, -1], [0, 0]]
    fit = solve(X, [-1, -1, -1, -1, 1], Settings("ramp"))
    assert (fit.stop, len(fit.rounds), fit.norm_w, fit.b) == ("class_emptied", 1, 0, -1)


def test_another_drop_margin_drops_the_points_below_it():
    fit = solve(*scene("blobs", 60), Settings("ramp", drop_below=0.5))
    np.testing.assert_array_equal(fit.rounds[1].dropped_mask, fit.rounds[0].margins < 0.5)


@pytest.mark.parametrize(("period", "stop", "count"), [(3, "cycled", 4), (60, "round_limit", 50)])
def test_rounds_that_never_settle_still_stop(monkeypatch, period, stop, count):
    X, y = scene("blobs", 60)
    plain, turns = solve(X, y, Settings()).final, itertools.count()

    def restless(hinge, weights, warm):
        margins = np.where(np.arange(60) == next(turns) % period, 0.0, 2.0)
        return replace(plain, C=weights, margins=margins)

    monkeypatch.setattr("engine.solver.hinge.HingeSolver.solve", restless)
    fit = solve(X, y, Settings("ramp", drop_below=1.5))
    assert (fit.stop, len(fit.rounds)) == (stop, count)
