import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels

from engine import Settings, solve
from engine.analysis.convex_bound import steps
from engine.examples import example
from engine.refusal import Refusal
from tests.benchmarks import shapes

ALONG = np.array([-2, -0.5, 0, 0.3, 1, 1.5, 4])


def test_the_ramp_example_gives_the_known_numbers():
    scene = example("ramp")
    every = steps(solve(scene.points, scene.labels, Settings("ramp", C=10)))
    found = [(each.before.objective, each.bound_after, each.after.objective) for each in every]
    assert np.round(found, 2).tolist() == [[163.55, 110.71, 109.65], [109.65, 102.32, 102.32]]


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("drop_below", [0, -0.5, 0.4])
@pytest.mark.parametrize("class_weight", [None, (1, 3)])
def test_the_curves_are_those_of_the_kernel_matrix(kernel, drop_below, class_weight):
    X, y = shapes.scene("outliers", 60, seed=2)
    y[np.argmin(X.sum(axis=1))] = 1
    settings = Settings("ramp", kernel, 2, 0.05, 2, 1, drop_below, class_weight)
    K = pairwise_kernels(X, metric=kernel, filter_params=True, gamma=0.05, degree=2, coef0=1)
    C, cap = 2 * np.where(y > 0, *(class_weight or (1, 1))[::-1]), 1 - drop_below
    every = steps(solve(X, y, settings))
    assert every
    for step in every:
        bound, objective = step.along(ALONG)
        for k, t in enumerate(ALONG):
            beta = y * ((1 - t) * step.before.alpha + t * step.after.alpha)
            f = K @ beta + (1 - t) * step.before.b + t * step.after.b
            hinge, half_norm = np.maximum(0, 1 - y * f), beta @ K @ beta / 2
            paid = np.where(step.before.margins < drop_below, cap, hinge)
            assert bound[k] == pytest.approx(half_norm + C @ paid)
            assert objective[k] == pytest.approx(half_norm + C @ np.minimum(hinge, cap))
        assert (bound >= objective - 1e-9).all() and bound.argmin() == 4
        assert bound[2] == pytest.approx(step.before.objective)
        assert (bound[4], objective[4]) == pytest.approx((step.bound_after, step.after.objective))


def test_a_threshold_of_1_has_no_bound():
    with pytest.raises(Refusal, match="no ramp"):
        steps(solve(*shapes.scene("blobs", 20), Settings("ramp", drop_below=1)))
