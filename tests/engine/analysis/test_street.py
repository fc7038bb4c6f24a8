import math

import numpy as np
import pytest

from engine.analysis import street
from engine.analysis.compare import solve_scene
from engine.edits import with_settings
from engine.examples import example
from engine.refusal import Refusal
from engine.scene import Scene
from tests.engine.analysis.reference import last, overlapping, svc, svc_rounds


def fit_of(scene, **settings):
    return solve_scene(with_settings(scene, **settings)).fit


def test_the_three_widths_are_three_different_numbers():
    fit = fit_of(example("street-132"), C=1 / 1.32)
    measured = street.measure_street(fit.final)
    assert measured.width == pytest.approx(0.905612002298, abs=1e-6)
    assert measured.empty_width == pytest.approx(0.739966754003, abs=1e-6)
    assert street.street_width(street.widest_street(fit)) == pytest.approx(0.7772685005, abs=1e-6)
    assert (measured.on_edge, measured.inside, measured.n_support) == (3, 5, 8)


def test_the_empty_gap_is_between_the_classes_projections():
    fit = fit_of(example("street-119"), C=0.05)
    along = fit.X @ fit.w / np.linalg.norm(fit.w)
    gap = along[fit.y > 0].min() - along[fit.y < 0].max()
    assert street.measure_street(fit.final).empty_width == pytest.approx(gap)


def test_overlapping_classes_have_no_gap_and_no_widest_street():
    fit = fit_of(example("noisy"))
    assert street.measure_street(fit.final).empty_width is None
    with pytest.raises(Refusal, match="not separable"):
        street.widest_street(fit)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_support_vectors_are_counted_as_scikit_learn_counts_them(kernel):
    fit = fit_of(overlapping(1, 60), kernel=kernel)
    model, measured = svc(fit.X, fit.y, fit.settings), street.measure_street(fit.final)
    margins = fit.y * model.decision_function(fit.X)
    assert measured.n_support == len(model.support_)
    assert measured.on_edge == np.count_nonzero(np.abs(model.dual_coef_) < 1 - 1e-9)
    assert measured.wrong_side == np.count_nonzero(margins < 0)
    assert measured.slack == pytest.approx(np.maximum(0, 1 - margins).sum(), abs=1e-4)
    assert street.band_count(fit.final.margins, 0.2) == np.count_nonzero(abs(margins - 1) < 0.2)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "settings", [{}, {"C": 0.02}, {"kernel": "rbf", "C": 10}, {"loss": "ramp", "C": 5}], ids=str
)
def test_leave_one_out_equals_refitting_without_every_point(seed, settings):
    fit = fit_of(overlapping(seed), **settings)
    missed = 0
    for row in range(len(fit.y)):
        model = svc_rounds(np.delete(fit.X, row, 0), np.delete(fit.y, row), fit.settings)[-1]
        missed += model.predict(fit.X[[row]])[0] != fit.y[row]
    result = last(street.leave_one_out(fit))
    assert (result.errors, result.progress) == (missed, 1)
    bound = street.leave_one_out_bound(fit)
    assert bound is None if fit.settings.loss == "ramp" else result.error_rate <= bound


def test_the_only_point_of_a_class_is_missed_when_left_out():
    fit = fit_of(Scene.of([(0, 0), (4, 0), (4, 1), (4, -1)], [-1, 1, 1, 1]), C=math.inf)
    assert last(street.leave_one_out(fit)).errors == 1


def test_too_many_refits_are_refused_at_once(monkeypatch):
    monkeypatch.setattr(street, "MOST_REFITTED_POINTS", 100)
    with pytest.raises(Refusal, match="fits of this size"):
        next(street.leave_one_out(fit_of(example("noisy"))))


@pytest.mark.parametrize("class_weight", [None, "balanced", (3, 0.5)], ids=str)
@pytest.mark.parametrize("loss", ["hinge", "ramp"])
def test_on_a_grid_leave_one_out_is_that_of_cold_refits(loss, class_weight):
    rng = np.random.default_rng(0)
    for C in (0.01, 1, 10) * 5:
        scene = Scene.of(rng.integers(-3, 4, (12, 2)), np.resize([1, -1, -1], 12))
        scene = with_settings(scene, loss=loss, C=C, class_weight=class_weight)
        missed = 0
        for row in range(scene.size):
            value = fit_of(scene.take(np.arange(12) != row)).decision(scene.points[[row]])[0]
            missed += (value > 1e-9) != (scene.labels[row] > 0)
        assert last(street.leave_one_out(fit_of(scene))).errors == missed


def test_a_point_left_out_on_the_boundary_has_one_answer_on_every_path():
    negative = [
        (0, 0),
        (1, -3),
        (-3, 1),
        (-1, -2),
        (1, -1),
        (0, -2),
        (-2, 0),
        (-2, 0),
        (1, -1),
        (-1, -2),
    ]
    positive = [(-1, 1), (3, 2), (1, 3), (2, 1), (-2, 3), (1, 3), (1, 3)]
    scene = with_settings(Scene.of(negative + positive, [-1] * 10 + [1] * 7), C=10)
    counts = set()
    for seed in range(8):
        shuffled = scene.take(np.random.default_rng(seed).permutation(scene.size))
        warm = solve_scene(shuffled, fit_of(shuffled, C=10.0 ** (seed - 4))).fit
        counts.add(last(street.leave_one_out(warm)).errors)
    assert counts == {2}
