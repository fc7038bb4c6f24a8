"""Scenes large enough for the short cuts: shrinking, working sets, and what a drag keeps."""

import tracemalloc
from itertools import count

import numpy as np
import pytest

from engine import Settings, solve
from engine.fit import Role
from engine.refusal import Cancelled
from engine.settings import KERNELS, LOSSES
from engine.solver.dual import kernel_cache
from tests.benchmarks.shapes import SHAPES, scene
from tests.engine.solver.checks import assert_optimal, assert_same
from tests.reference import kernel_matrix


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kernel", ["linear", "quadratic", "poly"])
def test_points_far_from_the_edges_may_still_change_their_role(kernel, shape):
    (X, y), settings = scene(shape, 1600), Settings(kernel=kernel, C=10, gamma=0.5)
    order = np.lexsort((X[:, 0], y))
    X, y = X[order], y[order]
    fit = solve(X, y, settings)
    assert_optimal(fit.final)
    X[:100] += 6
    moved = solve(X, y, settings, fit)
    assert_optimal(moved.final)
    assert_same(moved, solve(X, y, settings))


@pytest.mark.parametrize("gamma", [0.01, 2, 10, 100])
def test_every_step_of_an_rbf_drag_is_exact(gamma):
    (X, y), settings = scene("moons", 600), Settings(kernel="rbf", C=10, gamma=gamma)
    rng, fit = np.random.default_rng(0), solve(X, y, settings)
    for step in range(90):
        if step % 10 == 0:
            rows = rng.choice(np.flatnonzero(fit.alpha), rng.choice([1, 5]))
        X[rows] += rng.normal(scale=0.05, size=2)
        fit = solve(X, y, settings, fit)
        if step % 6 == 5:
            assert_optimal(fit.final, 1e-9)
    assert_same(fit, solve(X, y, settings))


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("C", [0.01, 10])
def test_a_point_that_gains_and_loses_its_alpha_gives_the_cold_fit_all_the_way(C, kernel, loss):
    (X, y), settings = scene("outliers", 4000), Settings(loss, kernel, C, gamma=0.5)
    fit = solve(X, y, settings)
    for step in range(16):
        X[0] = 5 * np.cos(step / 2), 4 * np.sin(step / 1.3)
        y[0] *= -1 if step % 7 == 6 else 1
        fit = solve(X, y, settings, fit)
        cold = solve(X, y, settings)
        assert_same(fit, cold)
        assert (fit.objective, fit.errors) == (pytest.approx(cold.objective), cold.errors)
        np.testing.assert_array_equal(fit.X, X)


def test_one_rbf_fit_starts_many_different_edits():
    (X, y), settings = scene("moons", 400), Settings(kernel="rbf", C=10, gamma=3)
    first = solve(X, y, settings)
    X[first.alpha.argmax()] += 0.1
    warm = solve(X, y, settings, first)
    for row in np.flatnonzero(warm.final.roles == Role.FREE)[:5]:
        moved = X.copy()
        moved[row] += 0.2
        assert_optimal(solve(moved, y, settings, warm).final, 1e-9)


def test_a_cancelled_step_leaves_the_last_fit_good_to_start_from():
    (X, y), settings = scene("moons", 1500), Settings(kernel="rbf", C=10, gamma=30)
    fit = solve(X, y, settings)
    X[:60] += 0.2
    calls = count()

    def checkpoint():
        if next(calls) == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        solve(X, y, settings, fit, checkpoint=checkpoint)
    assert_optimal(solve(X, y, settings, fit).final, 1e-9)


def test_holding_many_fits_does_not_hold_all_their_kernel_caches(monkeypatch):
    monkeypatch.setattr(kernel_cache, "MOST_BYTES_KEPT", 10_000_000)
    case = *scene("moons", 3000), Settings(kernel="rbf", C=10, gamma=2)
    warm = solve(*case)
    case[0][warm.alpha.argmax()] += 0.1
    tracemalloc.start()
    try:
        fits = [solve(*case, warm) for _ in range(100)]
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 10_000_000 + len(fits) * 300_000


def test_an_edge_too_large_to_factorise_is_exact_too():
    (X, y), settings = scene("moons", 50_000), Settings(kernel="rbf", gamma=10_000)
    fit = solve(X, y, settings).final
    assert np.count_nonzero(fit.roles == Role.FREE) > 30_000
    values = kernel_matrix(X[::1000], X, settings) @ (fit.alpha * y) + fit.b
    np.testing.assert_allclose(fit.values[::1000], values, atol=1e-9)
    assert (fit.margins[fit.alpha < 1] >= 1).all() and (fit.margins[fit.alpha > 0] <= 1).all()


def test_rounding_never_leaves_a_lone_edge_point_to_set_b():
    """Σ αᵢyᵢ is 0, so one α cannot be the only one off its bounds."""
    settings = Settings("ramp", "rbf", C=0.1, gamma=0.025)
    for seed in range(12):
        for solved in solve(*scene("rings", 1700, seed), settings).rounds:
            assert np.count_nonzero(solved.roles == Role.FREE) != 1
