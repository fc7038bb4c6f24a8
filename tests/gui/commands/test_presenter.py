import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.state.worker import wait_until_idle
from tests.gui.lecturer import CTRL
from tests.gui.lessons.learner import Learner

Key = Qt.Key


@pytest.fixture
def presenting(lab):
    lab.key(Key.Key_F5)
    assert lab.window.isFullScreen()
    lab.window.resize(1280, 720)  # the offscreen platform's own screen is small and square
    lab.settle()
    return lab


def test_only_the_plot_and_the_rounds_are_shown_and_escape_brings_back_the_rest(presenting):
    lab, window = presenting, presenting.window
    chrome = (window.menuBar(), window.toolbar, window.left, window.status, window.compare)
    assert not any(each.isVisible() for each in chrome)
    assert window.side.presented.drawing.table["norm_w"].text(2) == "2.153"
    assert QApplication.overrideCursor().pixmap().width() >= 48

    lab.key(Key.Key_Escape)
    assert all(each.isVisible() for each in chrome) and not window.side.presented.isVisible()
    assert not window.isFullScreen() and lab.plot.magnification == 1
    assert QApplication.overrideCursor() is None


def test_marks_are_drawn_large_where_the_mouse_can_grab_them(presenting):
    lab = presenting
    assert lab.plot.magnification > 1.25
    assert lab.color_at((0.134, -0.526)) == lab.lab.view.theme.value.positive
    lab.drag((1.6, 2.5), (-3, 2.5))
    np.testing.assert_allclose(lab.scene.points[65], (-3, 2.5), atol=0.03)


def test_escape_in_a_drag_only_cancels_the_drag(presenting):
    lab, before = presenting, presenting.scene
    lab.press((1.6, 2.5))
    lab.move((0, 2.5))
    lab.key(Key.Key_Escape)
    assert lab.scene == before and lab.window.presenter.active


def test_shortcuts_work_with_the_menus_hidden(presenting):
    lab, size = presenting, presenting.scene.size
    lab.click((-3, 2))
    lab.key(Key.Key_Z, CTRL)
    assert lab.scene.size == size
    lab.key(Key.Key_2, CTRL)
    lab.settle()
    assert lab.window.side.presented.subject == "street" and lab.lab.views.report is not None
    lab.key(Key.Key_F5)
    assert not lab.window.presenter.active


def test_a_clicker_moves_through_the_rounds(presenting):
    lab = presenting
    for key, row in ((Key.Key_PageUp, 1), (Key.Key_PageUp, 0), (Key.Key_PageDown, 1)):
        lab.key(key)
        assert lab.window.side.presented.drawing.marked_row == row
        assert lab.plot.picture.round is lab.fit.rounds[row]


def test_in_a_lesson_a_clicker_gives_the_answer_and_then_the_next_step(presenting):
    learner = Learner(presenting)
    learner.start("ramp-loss", "The ramp loss is hinge with a cap")
    learner.key(Key.Key_PageDown)
    assert learner.title == "The ramp loss is hinge with a cap" and "0.00°" in learner.read(
        "answer"
    )
    learner.key(Key.Key_PageDown)
    assert learner.title.startswith("CCCP")
    learner.key(Key.Key_PageUp)
    assert learner.title == "The ramp loss is hinge with a cap" and learner.read("answer") == ""


def test_an_enlarged_view_is_what_the_audience_sees_and_is_enlarged_again_after(lab):
    window = lab.window
    lab.key(Key.Key_E)
    lab.key(Key.Key_F5)
    assert window.side.presented.subject == "loss" and not window.views.page.isVisible()
    for _ in range(2):
        lab.key(Key.Key_E)
        assert not window.right.isVisible()
    lab.key(Key.Key_Escape)
    assert window.views.page.large and window.views.page.isVisible()


@pytest.mark.parametrize("lesson", [None, "ramp-loss"])
def test_presenting_never_stretches_the_window(lab, lesson, monkeypatch):
    # The offscreen platform does not restore a window's size as a window manager does.
    monkeypatch.setattr(lab.window, "setWindowState", lambda state: None)
    lab.window.resize(1280, 690)
    if lesson:
        Learner(lab).start(lesson, "The ramp loss is hinge with a cap")
    for _ in range(2):
        lab.key(Key.Key_F5)
        lab.settle()
    assert lab.window.size().toTuple() == (1280, 690)


def test_a_view_that_waits_for_the_end_of_a_drag_fades(presenting, qtbot):
    lab, panel = presenting, presenting.window.side.presented
    lab.key(Key.Key_6, CTRL)
    lab.press((1.6, 2.5))
    lab.move((0, 2.5))
    qtbot.waitUntil(lambda: panel.figure.opacity() < 1)
    lab.release((0, 2.5))
    assert panel.figure.opacity() == 1


def test_a_copy_is_confirmed_over_the_plot_for_a_moment(presenting, qtbot):
    lab, toast = presenting, presenting.window.presenter.toast
    lab.key(Key.Key_C, CTRL)
    assert wait_until_idle(lab.window, lab.window.lab)
    QApplication.clipboard().clear()
    assert toast.isVisible() and toast.text() == "Copied the figure"
    toast.timer.start(0)
    qtbot.waitUntil(toast.isHidden)
