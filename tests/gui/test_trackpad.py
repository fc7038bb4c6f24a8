"""Two fingers pan, a pinch zooms, and scrolling never changes a control by the way."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider

from engine.edits import with_settings
from gui.views.registry import TABS
from tests.gui.lecturer import CTRL, PLAIN

Phase = Qt.ScrollPhase


def scroll(widget, angle, pixels=(0, 0), phase=Phase.NoScrollPhase, keys=PLAIN):
    at, none = QPointF(widget.rect().center()), Qt.MouseButton.NoButton
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*angle), none, keys, phase, False)
    QApplication.sendEvent(widget, event)


def place_and_width(lab):
    bounds = lab.plot.plot.viewport.bounds
    return np.array(lab.position((0, 0)).toTuple()), bounds[1] - bounds[0]


@pytest.mark.parametrize(
    ("angle", "pixels", "phase", "moved"),
    [
        ((60, 120), (30, 60), Phase.ScrollUpdate, (30, 60)),
        ((0, 240), (0, 120), Phase.ScrollMomentum, (0, 120)),
        ((0, -24), (0, 0), Phase.NoScrollPhase, (0, -10)),
        ((120, 0), (0, 0), Phase.NoScrollPhase, (50, 0)),
    ],
    ids=["Mac", "momentum", "Windows", "sideways"],
)
def test_two_fingers_pan(lab, angle, pixels, phase, moved):
    place, width = place_and_width(lab)
    scroll(lab.plot.viewport(), angle, pixels, phase)
    assert place_and_width(lab)[0] - place == pytest.approx(moved, abs=4)
    assert place_and_width(lab)[1] == pytest.approx(width, rel=0.01)


def test_a_pinch_zooms_about_the_fingers(lab):
    place, width = place_and_width(lab)
    at, device = QPointF(*place), QPointingDevice.primaryPointingDevice()
    zoom = Qt.NativeGestureType.ZoomNativeGesture
    pinch = QNativeGestureEvent(zoom, device, 2, at, at, at, 0.25, QPointF())
    QApplication.sendEvent(lab.plot.viewport(), pinch)
    assert place_and_width(lab)[0] == pytest.approx(place, abs=4)
    assert place_and_width(lab)[1] == pytest.approx(width / 1.25, rel=0.01)


def test_a_windows_pinch_zooms_but_momentum_never_does(lab):
    _, width = place_and_width(lab)
    scroll(lab.plot.viewport(), (0, 600), (0, 300), Phase.ScrollMomentum, CTRL)
    assert place_and_width(lab)[1] == width
    scroll(lab.plot.viewport(), (0, 60), keys=CTRL)
    assert place_and_width(lab)[1] < 0.95 * width


def scroll_over_every_control(parent, but=None):
    for kind, read in (
        (QSlider, QSlider.value),
        (QComboBox, QComboBox.currentIndex),
        (QAbstractSpinBox, QAbstractSpinBox.text),
    ):
        for control in parent.findChildren(kind):
            for turn in (120, -120) if control is not but else ():
                before = read(control)
                scroll(control, (0, turn))
                assert read(control) == before, control.accessibleName()
            assert control.focusPolicy() != Qt.FocusPolicy.WheelFocus


def test_scrolling_changes_no_control_that_has_no_focus(lab):
    lab.open(with_settings(lab.scene, kernel="poly"))
    for view in TABS:
        lab.lab.view.view.set(view.name)
        scroll_over_every_control(lab.window)
    for dialog in (lab.window.examples.generate, lab.window.exports.export):
        dialog.trigger()
        scroll_over_every_control(lab.dialog, but=lab.dialog.focusWidget())
        lab.dialog.reject()


def test_scrolling_changes_the_control_that_has_the_focus(lab):
    slider = lab.window.controls.sliders["C"].slider
    slider.setFocus()
    scroll(slider, (0, 120))
    assert lab.scene.settings.C > 10


def test_every_shortcut_has_keys_that_a_macbook_has(lab):
    missing = {"PgUp", "PgDown", "Home", "End", "Del", "Ins", *(f"F{n}" for n in range(1, 13))}
    for each in lab.window.findChildren(QAction):
        keys = {key.toString().rpartition("+")[2] for key in each.shortcuts()}
        assert not keys or keys - missing, each.text()
