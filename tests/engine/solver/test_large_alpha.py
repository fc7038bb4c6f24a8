"""rbf fits whose α is so large that float64 alone would lose f in its rounding."""

from decimal import Context, Decimal, localcontext

import numpy as np
import pytest

from engine import Settings, solve
from engine.fit import Role
from engine.refusal import carry_on
from engine.solver.high_precision.double_double import precise_sums
from tests.benchmarks.shapes import scene
from tests.engine.solver.checks import assert_same

HUGE = Settings(kernel="rbf", gamma=0.5, C=1e8)
decimal = np.vectorize(Decimal, otypes=[object])


def decimal_sums(X, centres, beta, gamma):
    with localcontext(Context(prec=50)):
        squares = ((decimal(X)[:, None] - decimal(centres)) ** 2).sum(axis=2)
        return ((np.exp(-Decimal(gamma) * squares) - 1) @ decimal(beta)).astype(float)


@pytest.mark.parametrize("gamma", [1e-9, 0.5, 30.0])
def test_sums_that_cancel_to_16_digits_keep_eight_more(gamma):
    for seed in range(20):
        X = np.random.default_rng(seed).normal(size=(3, 2))
        one, other = (decimal_sums(X[:1], X[[row]], [1.0], gamma)[0] for row in (1, 2))
        case = X[:1], X, np.array([0.0, 1 / one, -1 / other]), gamma
        sums = precise_sums(*case, carry_on)
        assert sums == pytest.approx(decimal_sums(*case), rel=0, abs=1e-24)


def test_the_largest_c_is_exact_on_many_overlapping_points():
    X, y = scene("blobs", 1200)
    fit = solve(X, y, HUGE).final
    support, edge = fit.alpha > 0, np.flatnonzero(fit.roles == Role.FREE)
    rows = np.r_[edge[:10], np.argsort(abs(fit.margins - 1))[len(edge) :][:10], :10]
    values = decimal_sums(X[rows], X[support], (fit.alpha * y)[support], 0.5) + fit.b
    np.testing.assert_allclose(fit.values[rows], values, atol=1e-6)
    np.testing.assert_allclose(fit.decision(X), fit.values, atol=1e-9)
    assert (fit.margins[fit.alpha < 1e8] >= 1).all() and (fit.margins[support] <= 1).all()
    assert fit.gap < 1e-9


def test_a_drag_at_the_largest_c_ends_at_the_cold_fit():
    X, y = scene("moons", 700)
    fit = solve(X, y, HUGE)
    for row in np.repeat([fit.alpha.argmax(), np.flatnonzero(fit.final.roles == Role.FREE)[0]], 20):
        X[row] += 0.03
        fit = solve(X, y, HUGE, fit)
        np.testing.assert_allclose(fit.decision(X[::20]), fit.final.values[::20], atol=1e-9)
    assert_same(fit, solve(X, y, HUGE))


def test_a_flat_f_does_not_depend_on_the_order_of_the_rows():
    """Each point has a mirror image of its own class, so hundreds lie nearly on the edge."""
    X, y = scene("blobs", 850)
    X, y = np.round(np.r_[X, -X] * 4) / 4, np.r_[y, y]
    settings = Settings(kernel="rbf", gamma=0.14, C=1e6)
    backwards = solve(X[::-1], y[::-1], settings).final.values[::-1]
    np.testing.assert_allclose(solve(X, y, settings).final.values, backwards, 1e-9, 1e-9)


@pytest.mark.parametrize("width", [4, 0.1, 1e-3, 1e-6])
def test_the_curves_of_a_huge_alpha_are_smooth_at_any_zoom(width):
    fit = solve(*scene("moons", 300), Settings(kernel="rbf", gamma=0.5, C=np.inf)).final
    assert fit.alpha.sum() > 1e13
    xs, ys = (at + width * np.linspace(-0.5, 0.5, 21) for at in fit.X[fit.alpha.argmax()])
    exact = fit.decision(np.stack(np.meshgrid(xs, ys[:15]), axis=-1).reshape(-1, 2))
    np.testing.assert_allclose(fit.field(xs, ys[:15]).ravel(), exact, 0, 1e-5 * np.ptp(exact))
