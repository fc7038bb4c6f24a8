from itertools import pairwise

import numpy as np
import pytest

from engine.analysis.minima import minima
from engine.edits import move, with_settings
from engine.examples import example
from engine.generators import generate
from engine.refusal import Refusal
from engine.scene import Recipe
from tests.engine.analysis.reference import last, svc


def test_the_usual_start_finds_the_best_of_many_minima():
    result = last(minima(example("ramp")))
    assert result.best.round.objective == pytest.approx(102.318185363, abs=1e-6)
    assert result.usual_is_best
    assert len(result.found) > 20
    assert sum(each.starts for each in result.found) <= result.starts == 200
    assert all(a.round.objective < b.round.objective for a, b in pairwise(result.found))


def test_each_minimum_is_a_fixed_point_of_scikit_learns_cccp():
    scene = example("ramp")
    X, y = scene.points, scene.labels
    found = [each.round for each in last(minima(scene, 25)).found if each.round.norm_w]
    assert len(found) > 3
    for each in found:
        kept = each.margins >= 0
        model = svc(X[kept], y[kept], scene.settings)
        margins = y * model.decision_function(X)
        assert np.array_equal(margins >= 0, kept)
        objective = (model.coef_**2).sum() / 2 + 10 * np.clip(1 - margins, 0, 1).sum()
        assert each.objective == pytest.approx(objective, rel=1e-4)


def test_off_axis_outliers_trap_the_usual_start():
    scene = example("ramp")
    result = last(minima(move(scene, np.flatnonzero(scene.outlier), (3, 0)), 20))
    assert not result.usual_is_best
    assert result.best.round.objective == pytest.approx(102.318185363)  # all ten dropped


def test_the_same_scene_gives_the_same_minima_whichever_loss_is_chosen():
    a, b = (last(minima(with_settings(example("ramp"), loss=s), 15)) for s in ("hinge", "ramp"))
    assert [m.round.objective for m in a.found] == [m.round.objective for m in b.found]


def test_a_hard_margin_and_a_large_scene_are_refused():
    with pytest.raises(Refusal, match="no hard margin"):
        next(minima(example("street-119")))
    with pytest.raises(Refusal, match="limited to"):
        next(minima(generate(Recipe("blobs", 6000, 1, 0))))
