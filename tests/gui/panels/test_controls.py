from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.edits import with_settings
from engine.examples import example
from engine.settings import Settings


def test_the_cap_says_what_the_threshold_makes_of_the_loss(lab):
    controls = lab.window.controls
    slider = controls.sliders["drop_below"]
    assert (controls.cap.text(), slider.isVisible()) == ("Ramp capped at 1", False)
    lab.push(controls.cap)
    for threshold, words in [("-1", "Ramp capped at 2"), ("1", "Not a ramp loss")]:
        lab.type_into(slider.box, threshold)
        assert (controls.cap.text(), slider.isVisible()) == (words, True)


def test_another_threshold_stays_in_sight_under_hinge(lab):
    slider = lab.window.controls.sliders["drop_below"]
    lab.open(with_settings(lab.scene, loss="hinge", drop_below=0.5))
    assert slider.isVisible()
    slider.slid.emit(0.0)
    assert slider.isVisible()
    slider.released.emit()
    assert not slider.isVisible()


def test_balancing_the_classes_is_one_click_and_means_nothing_at_a_hard_margin(lab):
    controls = lab.window.controls
    lab.push(controls.balance)
    assert lab.fit.settings.class_weight == "balanced"
    assert "C × 0.875 for class −1, and C × 1.17" in controls.balance.toolTip()  # 40 against 30
    lab.push(controls.hard_margin)
    assert not controls.balance.isEnabled()


def test_the_gamma_slider_is_centred_on_the_data_and_scale_is_one_click(lab):
    scene, controls = example("circles"), lab.window.controls
    lab.open(replace(scene, points=scene.points * 300, settings=Settings(kernel="rbf")))
    lab.push(controls.gamma_at_scale)
    slider = controls.sliders["gamma"]
    assert lab.scene.settings.gamma == pytest.approx(1 / (2 * lab.scene.training.points.var()))
    assert 0.35 < slider.slider.value() / slider.slider.maximum() < 0.65
    assert float(slider.box.text()) == pytest.approx(lab.scene.settings.gamma, rel=0.05)


def test_one_click_beside_the_sentence_cures_a_useless_picture(lab):
    assert not lab.window.remedy.isVisible()
    scene = example("circles")
    useless = replace(scene, points=scene.points * 300, settings=Settings(kernel="rbf"))
    lab.open(useless)
    assert lab.window.remedy.isVisible() and lab.fit.final.n_support == scene.training.size
    lab.push(lab.window.remedy)
    assert not lab.window.remedy.isVisible() and lab.fit.final.n_support < 0.7 * scene.training.size
    lab.push(lab.window.history.undo)
    assert lab.scene == useless


def test_a_bad_value_that_was_not_in_use_locks_no_kernel_out(lab):
    lab.open(with_settings(lab.scene, kernel="quadratic", gamma=0, degree=99, coef0=2))
    before = lab.scene.settings
    QTest.keyClick(lab.window.controls.kernel, Qt.Key.Key_Down)
    assert lab.scene.settings == replace(before, kernel="poly", gamma=1, degree=3)
