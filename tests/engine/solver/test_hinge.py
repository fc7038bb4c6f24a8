"""Scenes on which solvers hang or go quietly wrong."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest

from engine import Refusal, Settings, solve
from engine.fit import Role
from engine.settings import KERNELS
from tests.benchmarks.shapes import SHAPES, scene
from tests.engine.solver.checks import assert_optimal, assert_same
from tests.reference import kernel_matrix

every_kernel = pytest.mark.parametrize("kernel", KERNELS)
rational = np.vectorize(Fraction, otypes=[object])


class Exact(NamedTuple):
    values: np.ndarray
    b: float
    norm_w: float


def exact_fit(solved):
    """The fit in rational arithmetic, after proving that the fit's roles are the optimal ones."""
    settings, X, y = solved.settings, rational(solved.X), solved.y.astype(int).astype(object)
    exact = Settings(kernel=settings.kernel, gamma=1, degree=settings.degree, coef0=1)
    K, C = kernel_matrix(X, X, exact), Fraction(min(settings.C, 1e300))
    edge, limit = solved.roles == Role.FREE, solved.roles == Role.BOUNDED
    beta, ones = C * y * limit.astype(int), rational(np.ones(edge.sum()))
    system = np.c_[K[edge][:, edge], ones, (y - K @ beta)[edge]]
    system = np.r_[system, [[*ones, Fraction(0), -beta.sum()]]]
    for k in range(len(system)):
        pivot = k + np.argmax(abs(system[k:, k]))
        system[[k, pivot]] = system[[pivot, k]]
        row = system[k] / system[k, k]
        system -= np.outer(system[:, k], row)
        system[k] = row
    beta[edge] = system[:-1, -1]
    values = K @ beta + system[-1, -1]
    assert all(0 <= alpha <= C for alpha in beta * y)
    assert all((y * values)[limit] <= 1) and all((y * values)[~limit] >= 1)
    return Exact(values.astype(float), float(system[-1, -1]), math.sqrt(beta @ K @ beta))


@pytest.mark.parametrize("kernel", ["linear", "quadratic", "poly"])
@pytest.mark.parametrize(
    ("scale", "offset", "C"),
    [
        ((1, 1e7), 0, 1),
        ((10, 15_000), (40, 60_000), 1),
        (1, (1e6, 5e6), 1),
        ((3600, 1), (1.8e9, 0), 10),
        (1, 0, 1e8),
        (1e-3, 0, 1e8),
    ],
)
def test_unscaled_data_gets_the_exact_answer(kernel, scale, offset, C):
    X, y = scene("blobs", 41)
    fit = solve(X * scale + offset, y, Settings(kernel=kernel, C=C))
    np.testing.assert_allclose(fit.final.values, exact_fit(fit.final).values, rtol=1e-7, atol=1e-7)
    np.testing.assert_allclose(fit.decision(fit.X), fit.final.values, rtol=1e-7, atol=1e-7)


def test_degree_ten_away_from_the_origin_gets_the_exact_answer():
    X, y = scene("moons", 25)
    fit = solve(np.round(X * 64) / 64 + 8, y, Settings(kernel="poly", degree=10, C=1000))
    np.testing.assert_allclose(fit.final.values, exact_fit(fit.final).values, rtol=1e-6)


def test_w_keeps_its_digits_when_the_spread_and_c_are_tiny():
    X, y = scene("blobs", 41)
    tiny, plain = solve(X * 1e-6, y, Settings(C=1e-6)), solve(X, y, Settings(C=1e-6))
    np.testing.assert_allclose(tiny.w, plain.w * 1e-6, rtol=1e-9)


def test_a_tiny_gamma_gives_the_linear_fit():
    X, y = scene("blobs", 41)
    rbf, linear = Settings(kernel="rbf", gamma=1e-10, C=1e8), Settings(C=2e-2)
    np.testing.assert_allclose(
        solve(X, y, rbf).final.values, solve(X, y, linear).final.values, 1e-6
    )


@every_kernel
def test_no_setting_of_the_sliders_is_refused(kernel):
    rng = np.random.default_rng(3)
    for seed in range(100):
        X, y = scene(rng.choice(list(SHAPES)), 70, seed)
        C, gamma = 10 ** rng.uniform(-3, 3), 10 ** rng.uniform(-2, 2)
        settings = Settings("hinge", kernel, C, gamma, int(rng.integers(1, 11)))
        assert solve(X + rng.uniform(-5, 5, 2), y, settings).final.gap < 1e-6


@every_kernel
@pytest.mark.parametrize("flatten", [np.round, lambda X: np.round(X[:, [0, 0]] * 3) / 2])
def test_grids_lines_and_duplicates_have_steady_roles(kernel, flatten):
    for seed in range(25):
        X, y = scene("blobs", 40, seed)
        case = flatten(X), y, Settings(kernel=kernel, C=2.0 ** (seed % 9 - 5), degree=2)
        cold = solve(*case)
        assert_optimal(cold.final)
        assert_same(solve(*case, solve(X, y, case[2])), cold)


@every_kernel
@pytest.mark.parametrize("C", [2, 1000])
def test_points_that_carry_both_labels_give_w_zero_and_the_middle_b(kernel, C):
    X, y = np.tile(scene("blobs", 10)[0], (2, 1)), np.repeat([-1, 1], 10)
    fit = solve(X, y, Settings(kernel=kernel, C=C))
    assert (fit.norm_w, fit.objective, fit.errors) == (0, 20 * C, 10)
    assert fit.b == pytest.approx(0, abs=1e-12)
    assert not fit.final.margins.any()


def test_b_is_the_middle_of_its_interval():
    fit = solve([[0, 0], [2, 0]], [-1, 1], Settings(C=0.125))
    assert (*fit.w, fit.b) == (0.25, 0, -0.25)


def sliver(gap):
    return [[1, 0], [1, 4], [0, 1], [1 + gap, 2], [3, 0], [3, 5]], [-1, -1, -1, 1, 1, 1]


@pytest.mark.parametrize("gap", [2.0**-4, 2.0**-14, 2.0**-26])
def test_a_hard_margin_finds_a_thin_gap_and_refuses_a_thin_overlap(gap):
    hard = Settings(C=math.inf)
    np.testing.assert_allclose(solve(*sliver(gap), hard).w, [2 / gap, 0], rtol=1e-7, atol=1e-6)
    with pytest.raises(Refusal, match="not separable"):
        solve(*sliver(-gap), hard)


@every_kernel
def test_no_kernel_separates_two_labels_in_one_place(kernel):
    X, y = scene("rings", 40)
    with pytest.raises(Refusal, match="not separable"):
        solve(np.r_[X, X[:1]], np.r_[y, -y[0]], Settings(kernel=kernel, C=math.inf))


@pytest.mark.parametrize("gamma", [0.01, 0.1, 1, 100])
def test_rbf_meets_a_hard_margin_on_overlapping_classes(gamma):
    X, y = scene("blobs", 50)
    fit = solve(X, y, Settings(kernel="rbf", gamma=gamma, C=math.inf))
    assert (y * fit.decision(X)).min() == pytest.approx(1, abs=1e-5)
    assert fit.alpha.sum() == pytest.approx(fit.norm_w**2, rel=1e-5)


def test_a_kernel_past_float64_is_refused():
    X, y = scene("blobs", 30)
    with pytest.raises(Refusal, match="overflow"):
        solve(X * [1e12, 1] + [1.8e18, 0], y, Settings(kernel="poly", degree=9))


@pytest.mark.parametrize("kernel", ["linear", "quadratic", "poly"])
def test_b_is_exact_far_from_the_origin(kernel):
    X, y = scene("blobs", 21)
    fit = solve(X + 1e13, y, Settings(kernel=kernel))
    assert fit.b == pytest.approx(exact_fit(fit.final).b, rel=1e-8)


def test_w_is_exact_when_a_minority_leaves_f_nearly_flat():
    for seed in range(20):
        X = scene("blobs", 13, seed)[0]
        y = np.where(np.arange(13) < 3, 1, -1)
        fit = solve(X * 1e-5, y, Settings(kernel="quadratic", C=0.125))
        if (fit.final.roles == Role.FREE).any():
            assert fit.norm_w == pytest.approx(exact_fit(fit.final).norm_w, rel=1e-6, abs=1e-40)


def thin_pair(size, seed, gap):
    """Classes on either side of a diagonal, and one point of each that nearly touch across it."""
    X = scene("blobs", size, seed)[0]
    X = np.r_[X, [[0.3 + gap, -0.3 + gap], [0.3 - gap, -0.3 - gap]]]
    return X, np.sign(X.sum(axis=1))


@pytest.mark.parametrize("kernel", ["linear", "quadratic", "poly"])
def test_a_hard_margin_between_two_points_that_nearly_touch_is_exact(kernel):
    for seed in range(40):
        X, y = thin_pair(2 + seed % 7, seed, 1e-8)
        fit = solve(X, y, Settings(kernel=kernel, C=math.inf))
        exact = exact_fit(fit.final)
        np.testing.assert_allclose(fit.final.values, exact.values, atol=1e-6 * exact.norm_w)
        assert fit.norm_w == pytest.approx(exact.norm_w, rel=1e-6)


def test_rbf_is_exact_between_two_points_that_nearly_touch():
    X, y = thin_pair(4, 0, 1e-8)
    fit = solve(X, y, Settings(kernel="rbf", gamma=0.5, C=math.inf))
    # Only the pair has an α, so f is the difference of its Gaussians, scaled to ±1 there.
    step = X[-2] - X[-1]
    bells = np.exp(-0.5 * ((X - X[-1]) ** 2).sum(axis=1)) * np.expm1((X - X[-1] - step / 2) @ step)
    np.testing.assert_allclose(fit.final.values, bells / -np.expm1(-0.5 * step @ step), rtol=1e-6)
    assert fit.b == pytest.approx(0, abs=1e-5)


def test_rbf_finds_a_thin_gap_between_two_large_classes():
    X, y = thin_pair(3000, 1, 1e-6)
    fit = solve(X, y, Settings(kernel="rbf", gamma=0.5, C=math.inf))
    assert fit.alpha @ y == pytest.approx(0, abs=1e-10 * fit.alpha.sum())
    assert fit.final.margins.min() == 1
    np.testing.assert_allclose(fit.decision(X), fit.final.values, rtol=1e-6, atol=1e-5)
    # The pair alone needs this ‖w‖, and the other points add next to nothing.
    assert fit.norm_w == pytest.approx(2 / math.dist(X[-1], X[-2]), rel=1e-6)


def test_an_rbf_hard_margin_on_a_tiny_spread_depends_only_on_its_shape():
    """In the limit, f is a polynomial in x/spread."""
    hard = Settings(kernel="rbf", C=math.inf)
    for seed in range(30):
        X, y = scene("rings", 8, seed)
        tiny, small = solve(X * 3e-9, y, hard), solve(X * 1e-6, y, hard)
        assert abs(tiny.alpha @ y) <= 1e-10 * tiny.alpha.sum()
        np.testing.assert_allclose(tiny.final.values, small.final.values, rtol=1e-5)


@pytest.mark.parametrize(("gamma", "C"), [(100, 10), (1e6, 1), (300, math.inf)])
def test_a_narrow_rbf_kernel_with_a_crowded_edge_is_exact(gamma, C):
    X, y = scene("moons", 1201)
    settings = Settings(kernel="rbf", gamma=gamma, C=C)
    cold = solve(X, y, settings)
    assert np.count_nonzero(cold.final.roles == Role.FREE) > 500
    assert_optimal(cold.final)
    moved = solve(np.r_[X[:5] + 0.1, X[5:]], y, settings, cold)
    assert_optimal(moved.final)
    assert_same(solve(X, y, settings, moved), cold)


def test_rbf_keeps_the_norm_of_w_when_a_huge_c_leaves_f_nearly_flat():
    """Only the terms of degree 4 gain from this minority, so ‖w‖ goes as γ²."""
    X, y = np.c_[np.arange(7.0), np.zeros(7)], [-1, 1, -1, -1, 1, -1, -1]
    X[4, 0] = 4.5
    one, other = (solve(X, y, Settings(kernel="rbf", C=1e8, gamma=g)) for g in (1e-7, 4e-7))
    assert one.norm_w > 0
    assert math.log2(other.norm_w / one.norm_w) == pytest.approx(4, abs=1e-2)


@pytest.mark.parametrize(
    ("seed", "norm_w"), [(0, 7.1644749902e-08), (1, 1.7257742061e-07), (25, 6.6291598726e-07)]
)
def test_rbf_keeps_the_norm_of_w_on_a_tiny_spread(seed, norm_w):
    """The exact ‖w‖ comes from 330-digit arithmetic."""
    X, y = np.round(scene("blobs", 8, seed)[0] * 8) * 2.0**-26, np.where(np.arange(8) < 2, 1, -1)
    assert solve(X, y, Settings(kernel="rbf", C=1e7)).norm_w == pytest.approx(norm_w, rel=1e-6)
