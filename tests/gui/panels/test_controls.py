from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.edits import with_settings


def test_another_threshold_stays_in_sight_under_hinge_and_is_never_called_ramp(lab):
    slider, view = lab.window.controls.sliders["drop_below"], lab.lab.view
    lab.open(with_settings(lab.scene, loss="hinge", drop_below=0.5))
    assert slider.isVisible()
    assert lab.column(lab.window.compare, "fit")[-1] == "Not ramp"
    view.view_options.set({"sweep": "outliers"})
    for name in ("influence", "sweep"):
        view.view.set(name)
        lab.settle()
        report = lab.lab.views.report
        assert "not ramp" in report.sentence and "not ramp" in report.table["ramp_tilt"].title
    assert "not ramp" in vars(report.compact.series[1]).values()

    slider.slid.emit(0.0)
    assert slider.isVisible()
    slider.released.emit()
    assert not slider.isVisible()


def test_a_bad_value_that_was_not_in_use_locks_no_kernel_out(lab):
    lab.open(with_settings(lab.scene, kernel="quadratic", gamma=0, degree=99, coef0=2))
    before = lab.scene.settings
    QTest.keyClick(lab.window.controls.kernel, Qt.Key.Key_Down)
    assert lab.scene.settings == replace(before, kernel="poly", gamma=1, degree=3)
