from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.sweep import fresh_scenes, sweep, with_outliers
from engine.edits import with_settings
from engine.examples import example
from engine.generators import generate
from engine.refusal import Refusal
from engine.scene import Recipe
from tests.engine.analysis.reference import degrees_between, last, overlapping, svc, svc_rounds


def test_a_larger_c_buys_less_slack_and_not_fewer_errors():
    result = last(sweep(example("noisy")))
    decades = np.isin(result.values, [0.001, 0.01, 0.1, 1, 10, 100, 1000])
    slack = [135.355970, 79.624788, 63.197162, 61.293266, 61.242525, 61.241106, 61.241106]
    assert result.mean("slack")[decades] == pytest.approx(slack, abs=1e-6)
    assert result.mean("n_support")[decades].tolist() == [230, 126, 77, 65, 63, 62, 62]
    assert result.mean("errors")[decades].tolist() == [24, 26, 26, 26, 27, 27, 27]
    assert result.mean("test_accuracy")[[0, -1]] == pytest.approx([52 / 60, 54 / 60])
    assert (np.diff(result.mean("slack")) < 1e-7).all()


def test_the_tilts_along_c_match_scikit_learn():
    scene = example("ramp")
    clean, result = scene.take(~scene.outlier), last(sweep(scene))
    for place in (4, 8, 12, 16):
        settings = replace(scene.settings, C=result.values[place])
        reference = svc(clean.points, clean.labels, settings)
        rounds = svc_rounds(scene.points, scene.labels, settings)
        for name, model in (("hinge_tilt", rounds[0]), ("ramp_tilt", rounds[-1])):
            expected = degrees_between(model, reference)
            assert result.mean(name)[place] == pytest.approx(expected, abs=0.01)


def test_a_sweep_of_gamma_matches_scikit_learn():
    scene = with_settings(overlapping(2), kernel="rbf")
    result = last(sweep(scene, "gamma"))
    models = [
        svc(scene.points, scene.labels, replace(scene.settings, gamma=gamma))
        for gamma in result.values[4:13]
    ]
    assert result.mean("n_support")[4:13].tolist() == [len(each.support_) for each in models]
    scores = [each.score(scene.points, scene.labels) for each in models]
    assert result.mean("train_accuracy")[4:13] == pytest.approx(scores)


def test_enough_outliers_break_ramp():
    result = last(sweep(example("ramp"), "outliers"))
    hinge, ramp = (
        dict(zip(result.values, result.mean(name), strict=True))
        for name in ("hinge_tilt", "ramp_tilt")
    )
    assert (hinge[0], hinge[10], ramp[10]) == pytest.approx((0, 16.9320865, 0), abs=1e-5)
    assert np.isnan(ramp[40])


@pytest.mark.parametrize("name", ["ramp", "noisy"])
@pytest.mark.parametrize("count", [0, 3, 25])
def test_changing_the_number_of_outliers_leaves_the_other_points_alone(name, count):
    scene = example(name)
    varied = with_outliers(scene, count)
    assert varied.outlier.sum() == count
    assert varied.take(~varied.outlier) == scene.take(~scene.outlier)


def test_repeating_gives_the_mean_and_spread_of_ten_fresh_samples():
    scene = generate(Recipe("blobs", 24, 1.5, seed=3))
    samples, result = fresh_scenes(scene), last(sweep(scene, repeat=True))
    assert len({each.points.tobytes() for each in (scene, *samples)}) == 11
    widths = [2 / np.linalg.norm(svc(s.points, s.labels, s.settings).coef_) for s in samples]
    at_one = result.values == 1
    assert result.mean("width")[at_one] == pytest.approx(np.mean(widths), rel=1e-4)
    assert result.spread("width")[at_one] == pytest.approx(np.std(widths, ddof=1), rel=1e-3)


def test_a_sweep_that_makes_no_sense_says_why():
    with pytest.raises(Refusal, match="no γ"):
        next(sweep(example("ramp"), "gamma"))
    with pytest.raises(Refusal, match="generated scene"):
        next(sweep(overlapping(0), repeat=True))
