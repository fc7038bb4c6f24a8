import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from engine.analysis.compare import solve_scene
from engine.analysis.rivals import logistic_regression, rivals
from engine.edits import with_settings
from engine.examples import example
from engine.refusal import Refusal
from tests.engine.analysis.reference import last, overlapping


def rivals_of(scene, **arguments):
    return last(rivals(scene, solve_scene(scene).fit, **arguments))


def test_the_svm_ties_with_logistic_regression_on_fewer_points():
    result = rivals_of(example("logistic"))
    assert (result.svm.test_accuracy, result.logistic.test_accuracy) == (0.925, 0.925)
    assert (result.svm.pulling, result.logistic.pulling) == (22, 160)
    assert result.svm.objective == pytest.approx(10.9387467534, abs=1e-6)
    assert result.svm.objective < result.descent.objective < 1.01 * result.svm.objective


@pytest.mark.parametrize(("kernel", "accuracy"), [("linear", 0.55), ("quadratic", 0.9)])
def test_circles_need_the_quadratic_features(kernel, accuracy):
    result = rivals_of(with_settings(example("circles"), kernel=kernel))
    assert result.svm.test_accuracy == accuracy


@pytest.mark.parametrize("C", [0.001, 1, 1000])
@pytest.mark.parametrize(("scale", "shift"), [((1, 1), 0), ((10, 20_000), (40, 50_000))])
def test_logistic_regression_matches_scikit_learn(C, scale, shift):
    scene = overlapping(4, 80)
    X = scene.points * scale + shift
    shares = np.where(scene.labels > 0, 3.0, 0.5)
    model = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12)
    model.fit(X, scene.labels, sample_weight=shares)
    weights = logistic_regression(X, scene.labels, C, shares)
    assert weights == pytest.approx([*model.coef_[0], *model.intercept_], rel=1e-5)


def test_a_hard_margin_has_no_logistic_fit():
    result = rivals_of(example("street-119"), epochs=2)
    assert (result.logistic, result.descent.objective) == (None, None)
    assert result.svm.objective == pytest.approx(1.19511201547)


def test_a_step_that_overflows_gives_no_line():
    assert rivals_of(with_settings(example("noisy"), C=1e-4), step=1, epochs=5).descent is None


def test_a_kernel_without_features_is_refused():
    with pytest.raises(Refusal, match="explicit features"):
        rivals_of(with_settings(overlapping(0), kernel="rbf"))
