import numpy as np
import pytest
from sklearn.linear_model import SGDClassifier

from engine.solver.sgd import gradient_descent
from tests.engine.analysis.reference import last, overlapping
from tests.engine.solver.classroom import interpreted


@pytest.mark.parametrize("epochs", [7, 900])
def test_descent_takes_the_steps_of_scikit_learns_trainer(epochs):
    scene, C = overlapping(0), 2.0
    shares = np.where(scene.labels > 0, 3.0, 0.5)
    weights, progress = last(gradient_descent(scene.points, scene.labels, C, shares, 0.01, epochs))
    rows = np.tile(np.arange(scene.size), (epochs, 1))
    order = np.random.default_rng(0).permuted(rows, axis=1).ravel()
    model = SGDClassifier(
        alpha=1 / (C * scene.size), learning_rate="constant", eta0=0.01, shuffle=False
    ).partial_fit(
        scene.points[order], scene.labels[order], classes=[-1, 1], sample_weight=shares[order]
    )
    assert weights == pytest.approx([*model.coef_[0], *model.intercept_])
    assert progress == 1


def test_descent_takes_the_same_steps_compiled_and_interpreted():
    scene = overlapping(0)
    case = scene.points, scene.labels, 2.0, np.ones(scene.size), 0.01, 100
    with interpreted():
        weights, _ = last(gradient_descent(*case))
    np.testing.assert_array_equal(last(gradient_descent(*case))[0], weights)
