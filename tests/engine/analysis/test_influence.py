import numpy as np
import pytest

from engine.analysis import influence as analysis
from engine.analysis.influence import Experiment, influence
from engine.edits import move, with_settings
from engine.examples import example
from engine.refusal import Refusal
from tests.engine.analysis.reference import degrees_between, last, svc, svc_rounds

BOUNDS = (-4, 4, -3.5, 3.5)
RAMP = example("ramp")
OUTLIERS = np.flatnonzero(RAMP.outlier)


@pytest.fixture
def coarse(monkeypatch):
    monkeypatch.setattr(analysis, "STRIDES", (8, 4))


def test_the_map_matches_scikit_learn():
    result = next(influence(Experiment.of(RAMP), BOUNDS))
    clean = RAMP.take(~RAMP.outlier)
    reference, centre = svc(clean.points, clean.labels, RAMP.settings), RAMP.points[60:].mean(0)
    for row, column in np.ndindex(result.hinge.shape):
        moved = move(RAMP, OUTLIERS, np.array([result.xs[column], result.ys[row]]) - centre)
        rounds = svc_rounds(moved.points, moved.labels, RAMP.settings)
        expected = [degrees_between(rounds[k], reference) for k in (0, -1)]
        found = [result.hinge[row, column], result.ramp[row, column]]
        assert found == pytest.approx(expected, abs=0.05)


def test_ramp_works_only_in_a_wedge_behind_the_other_class():
    result = next(influence(Experiment.of(RAMP), BOUNDS))
    behind, aside = (6, 6), (3, 7)
    assert result.hinge[behind] > 30 and result.ramp[behind] < 1e-4
    assert result.hinge[aside] > 45 and result.ramp[aside] > 45


def test_the_map_sharpens_and_keeps_what_it_had(coarse):
    maps = list(influence(Experiment.of(RAMP), BOUNDS))
    assert (maps[0].hinge.shape, maps[-1].hinge.shape) == ((8, 9), (15, 17))
    assert np.array_equal(maps[-1].ramp[::2, ::2], maps[0].ramp, equal_nan=True)
    progress = [each.progress for each in maps]
    assert progress == sorted(progress) and progress[-2] < progress[-1] == 1


def test_a_large_scene_stops_at_a_coarser_map(monkeypatch):
    monkeypatch.setattr(analysis, "MOST_REFITTED_POINTS", 100)
    result = last(influence(Experiment.of(RAMP), BOUNDS))
    assert (result.hinge.shape, result.progress) == ((8, 9), 1)


def test_the_selection_moves_in_place_of_the_outliers():
    experiment = Experiment.of(RAMP, np.array([0, 1, 35]))
    assert experiment.labels.tolist() == [-1, -1, 1]
    assert (experiment.staying.size, experiment.staying.outlier.sum()) == (67, 10)


def test_only_moving_the_same_points_together_keeps_the_experiment():
    experiment = Experiment.of(RAMP)
    assert experiment.is_on(move(RAMP, OUTLIERS, (1.234, -5.678)))
    assert experiment.is_on(with_settings(RAMP, loss="hinge"))
    assert not experiment.is_on(move(RAMP, OUTLIERS[:1], (0.01, 0)))
    assert not experiment.is_on(with_settings(RAMP, C=1))


def test_a_map_that_makes_no_sense_says_why():
    with pytest.raises(Refusal, match="mark some"):
        Experiment.of(example("noisy"))
    with pytest.raises(Refusal, match="no boundary"):
        next(influence(Experiment.of(RAMP, np.arange(30, 60)), BOUNDS))


@pytest.mark.parametrize("class_weight", [None, "balanced"])
@pytest.mark.parametrize(
    "settings", [{}, {"kernel": "rbf", "gamma": 0.2}, {"drop_below": 0.5}], ids=str
)
def test_places_that_need_no_solve_have_the_values_of_one(settings, class_weight, monkeypatch):
    monkeypatch.setattr(analysis, "STRIDES", (8,))
    scene = with_settings(example("ramp"), class_weight=class_weight, **settings)
    experiment = Experiment.of(scene, np.array([3, 64]))
    quick = last(influence(experiment, (-5, 5, -4, 4)))
    monkeypatch.setattr(analysis, "_fit_of_those_that_stay", lambda *_: None)
    solved = last(influence(experiment, (-5, 5, -4, 4)))
    for name in ("hinge", "ramp", "hinge_disagreement", "ramp_disagreement"):
        assert getattr(quick, name) == pytest.approx(getattr(solved, name), abs=1e-4, nan_ok=True)
