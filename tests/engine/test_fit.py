import numpy as np
import pytest

from engine import Settings, losses, solve
from engine.fit import Role, tilt
from engine.settings import KERNELS
from engine.verdicts import predicted
from tests.benchmarks.shapes import scene
from tests.reference import kernel_matrix


def test_each_point_has_its_role_margin_and_loss():
    X, y = [[-1, 0], [1, 0], [-3, 0], [3, 0], [4, 0]], [-1, 1, -1, 1, -1]
    final = solve(X, y, Settings("ramp", C=10), start_dropped=np.arange(5) == 4).final
    assert list(final.roles) == [
        Role.FREE,
        Role.FREE,
        Role.NON_SUPPORT,
        Role.NON_SUPPORT,
        Role.DROPPED,
    ]
    np.testing.assert_allclose(final.margins, [1, 1, 3, 3, -4])
    np.testing.assert_allclose(final.losses, [0, 0, 0, 0, 1])
    assert (final.objective, final.errors, final.n_support) == (pytest.approx(10.5), 1, 2)


def test_a_point_on_the_boundary_is_predicted_as_minus_one():
    final = solve([[0.1, 0.3], [0.7, 0.9]], [-1, 1], Settings(C=100)).final
    assert list(final.predict([[0.4, 0.6], [0.3, 0.7], [0.41, 0.6]])) == [-1, -1, 1]


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("offset", "gamma"), [(0, 1), (1e6, 1), (0, 1e-3)])
def test_the_field_is_the_decision_on_a_grid(kernel, offset, gamma):
    X, y = scene("moons", 40)
    final = solve(X + offset, y, Settings(kernel=kernel, gamma=gamma)).final
    xs, ys = np.linspace(-2, 2, 7) + offset, np.linspace(-1, 1, 5) + offset
    expected = final.decision(np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2))
    np.testing.assert_allclose(final.field(xs, ys), expected.reshape(5, 7), atol=1e-8)


@pytest.mark.parametrize("kernel", KERNELS)
def test_tilt_is_the_angle_in_feature_space(kernel):
    (X, y), settings = scene("moons", 40), Settings(kernel=kernel, gamma=0.1)
    X[:, 0] += 12
    a, b = solve(X, y, settings).final, solve(X[:25] - 1, y[:25], settings).final
    product = (a.alpha * a.y) @ kernel_matrix(a.X, b.X, settings) @ (b.alpha * b.y)
    assert tilt(a, b) == pytest.approx(np.degrees(np.arccos(product / a.norm_w / b.norm_w)), 1e-5)
    assert tilt(a, solve(X[::-1], y[::-1], settings).final) < 1e-7


def test_there_is_no_tilt_when_w_is_zero():
    flat = solve([[0, 0], [0, 0]], [-1, 1], Settings()).final
    assert tilt(flat, solve(*scene("blobs", 10), Settings()).final) is None


def test_the_losses():
    margins = np.array([-1000, -1, 0.5, 2])
    assert list(losses.hinge(margins)) == [1001, 2, 0.5, 0]
    assert list(losses.ramp(margins)) == [1, 1, 0.5, 0]
    assert list(losses.zero_one(margins)) == [1, 1, 0, 0]
    np.testing.assert_allclose(losses.logistic(margins), [1000, 1.313262, 0.474077, 0.126928], 1e-5)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize("seed", range(12))
def test_many_points_are_predicted_by_the_sign_of_their_own_f(kernel, seed):
    rng = np.random.default_rng(seed)
    X, y = scene(("moons", "rings", "blobs")[seed % 3], 400, seed)
    offset, unit = rng.choice([0, 1e7]), rng.choice([1e-3, 1, 50])
    gamma, C = 10 ** rng.uniform(-2, 1.3) / unit**2, 10 ** rng.uniform(-1, 3)
    final = solve(X * unit + offset, y, Settings(kernel=kernel, gamma=gamma, C=C)).final
    places = np.concatenate([rng.uniform(-3, 3, (6000, 2)), X]) * unit + offset
    np.testing.assert_array_equal(final.predict(places), predicted(final.decision(places)))


@pytest.mark.parametrize(
    "places", [np.zeros((3000, 2)), np.c_[np.linspace(-2, 2, 3000), [0] * 3000]]
)
def test_many_points_in_one_place_or_on_one_line_are_predicted_too(places):
    final = solve(*scene("moons", 400), Settings(kernel="rbf", gamma=1)).final
    np.testing.assert_array_equal(final.predict(places), predicted(final.decision(places)))
