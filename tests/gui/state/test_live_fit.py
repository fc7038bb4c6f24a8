"""What arrives together with the chosen fit."""

from dataclasses import replace

import numpy as np
import pytest

from engine.edits import move, plant_outliers, with_settings
from engine.generators import generate
from engine.scene import Note, Recipe
from gui.state import live_fit


def crowd(size):
    scene = plant_outliers(generate(Recipe("blobs", size, 1.0, seed=2)), 10, seed=0)
    return with_settings(scene, loss="ramp")


def frames_of_a_drag(lab):
    """Whether the comparison and the open view were of the fit's own scene, at each change."""
    live, views, document, frames = lab.lab.live, lab.lab.views, lab.lab.document, []

    def note_frame():
        margins = views.report.table["margin"].values
        frames.append((live.comparison is live.solution, margins is lab.fit.final.margins))

    live.changed.connect(note_frame)
    for _ in range(4):
        document.preview("Move", move(lab.scene, np.array([0]), (0.1, 0.1)))
        lab.settle()
    live.changed.disconnect(note_frame)
    document.commit()
    lab.settle()
    return frames


@pytest.mark.parametrize("size", [60, 2000, 10_000])
def test_both_losses_and_a_light_view_arrive_in_the_fits_own_frame(lab, size, monkeypatch):
    monkeypatch.setattr(live_fit, "IN_SIGHT_SECONDS", 60)
    lab.lab.view.view.set("loss")
    lab.open(crowd(size))
    assert frames_of_a_drag(lab) == [(True, True)] * 4


def test_a_slow_comparison_follows_the_fit_and_catches_up(lab, monkeypatch):
    monkeypatch.setattr(live_fit, "IN_SIGHT_SECONDS", 0)
    lab.lab.view.view.set("loss")
    lab.open(crowd(60))
    assert frames_of_a_drag(lab)[0] == (False, True)
    assert lab.lab.live.comparison.scene is lab.scene


def test_a_note_solves_nothing_again(lab):
    fit = lab.fit
    lab.lab.document.apply("Note", replace(lab.scene, notes=(Note("Look", (0, 0)),)))
    lab.settle()
    assert lab.fit is fit and lab.lab.live.comparison.scene is lab.scene


def test_the_remedy_goes_with_its_diagnosis(lab):
    lab.open(with_settings(generate(Recipe("moons", 80, 0.3, seed=1)), gamma=1e4))
    assert lab.lab.live.remedy.scale_gamma and "too large" in lab.sentence
    lab.lab.document.apply("γ", with_settings(lab.scene, gamma=1))
    lab.settle()
    assert lab.lab.live.remedy is None
