import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels

from engine.analysis import smo
from engine.analysis.compare import solve_scene
from engine.edits import with_settings
from engine.examples import example
from engine.generators import generate
from engine.refusal import Refusal
from engine.scene import Recipe
from tests.engine.analysis.reference import last, overlapping, svc


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_replaying_the_pairs_gives_each_dual_and_ends_at_scikit_learns_answer(kernel):
    scene = with_settings(overlapping(3), kernel=kernel, C=2)
    X, y, run = scene.points, scene.labels, last(smo.run_smo(scene))
    Q = np.outer(y, y) * pairwise_kernels(X, metric=kernel, filter_params=True, gamma=1)
    alpha = np.zeros(scene.size)
    for pair, before, after, dual in zip(run.pairs, run.before, run.after, run.dual, strict=True):
        assert alpha[pair] == pytest.approx(before)
        alpha[pair] = after
        assert dual == pytest.approx(alpha.sum() - alpha @ Q @ alpha / 2)
    assert (np.diff(run.dual) > -1e-12).all() and (run.primal >= run.dual - 1e-9).all()
    assert run.primal[-1] == pytest.approx(run.dual[-1], rel=1e-3) and not run.cut_short
    expected = svc(X, y, scene.settings).decision_function(X)
    assert run.steps[-1].round().decision(X) == pytest.approx(expected, abs=5e-3)


@pytest.mark.parametrize("class_weight", [None, "balanced"])
@pytest.mark.parametrize("name", ["ramp", "unequal", "circles", "street-119"])
def test_the_view_takes_the_steps_that_the_solver_took(name, class_weight):
    scene = with_settings(example(name), class_weight=class_weight)
    first = solve_scene(scene).fit.rounds[0]
    assert (first.method, first.smo_steps) == ("smo", len(last(smo.run_smo(scene)).steps))


def test_a_long_run_is_cut_short_and_says_so(monkeypatch):
    monkeypatch.setattr(smo, "MOST_STEPS", 20)
    run = last(smo.run_smo(example("noisy")))
    assert (len(run.steps), run.cut_short, run.progress) == (20, True, 1)


def test_a_large_scene_is_refused():
    with pytest.raises(Refusal, match="up to 2,000 points"):
        next(smo.run_smo(generate(Recipe("blobs", 2001, 1, 0))))
