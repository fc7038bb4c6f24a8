"""The views in a real window, through the mouse and the keys."""

import math
import time
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from engine.analysis import influence
from engine.edits import with_settings
from engine.examples import example
from engine.scene import Scene
from gui.figures.tilt_map import LIGHT_BANDS, ColourBar, TiltMap
from gui.views import registry
from gui.views.registry import TABS
from tests.gui.lecturer import CTRL, LEFT, PLAIN


@pytest.fixture(autouse=True)
def coarse_maps(monkeypatch):
    monkeypatch.setattr(influence, "STRIDES", (8, 4))


@pytest.fixture
def page(lab):
    return lab.window.views.page


def open_view(lab, name):
    lab.choose(lab.window.views.chooser, lab.window.views.chooser.findData(name))


def on_chart(page, x, y):
    chart = page.canvas.charts[0]
    return chart.frame.mapToScene(QPointF(*chart.pixels(x, y))).toPoint()


@pytest.fixture
def endless(monkeypatch):
    """Makes the minima view work until it is released, and counts its slices of work."""
    view, state = registry.VIEWS["minima"], {"slices": 0, "released": False}

    def reports(question, checkpoint):
        while not state["released"]:
            checkpoint()
            state["slices"] += sum(1 for _ in range(20_000)) > 0
        yield from view.reports(replace(question, options={"starts": 10}), checkpoint)

    monkeypatch.setitem(registry.VIEWS, "minima", replace(view, reports=reports))
    return state


def test_the_loss_view_follows_a_drag_before_it_ends(lab, page, qtbot):
    before = page.sentence.text
    lab.press(lab.scene.points[65])
    lab.move((1.0, 2.9))
    lab.move((2.8, 3.0))
    qtbot.waitUntil(lambda: page.sentence.text != before)
    lab.release((2.8, 3.0))
    assert np.array_equal(lab.lab.views.report.table["margin"].values, lab.fit.final.margins)


def test_hovering_links_a_point_of_the_chart_to_the_plot_and_back(lab, page):
    row = int(lab.fit.final.margins.argmin())
    QTest.mouseMove(page.canvas.viewport(), on_chart(page, lab.fit.final.margins[row], 1.0))
    assert lab.fit.final.margins[lab.lab.view.hovered.value] < -7
    assert lab.plot.pointer.card
    lab.move(lab.scene.points[3])
    chart = page.canvas.charts[0]
    assert chart.ringed == QPointF(*chart.rider_pixels[3])


def test_clicking_the_sweep_sets_c_in_one_undo_step(lab, page):
    open_view(lab, "sweep")
    QTest.mousePress(page.canvas.viewport(), LEFT, PLAIN, on_chart(page, 1.0, 30.0))
    QTest.mouseMove(page.canvas.viewport(), on_chart(page, 0.011, 30.0))
    QTest.mouseRelease(page.canvas.viewport(), LEFT, PLAIN, on_chart(page, 0.011, 30.0))
    lab.settle()
    assert lab.scene.settings.C == page.canvas.drawing.cursor == 0.01
    lab.lab.document.undo()
    assert lab.scene.settings.C == 10


def test_a_row_of_the_minima_table_puts_that_minimum_on_the_plot(lab, page):
    lab.lab.view.view_options.set({"starts": 20})
    open_view(lab, "minima")
    lab.key(Qt.Key.Key_8, CTRL)
    cell = page.table.visualRect(page.table.model().index(1, 1))
    QTest.mouseClick(page.table.viewport(), LEFT, PLAIN, cell.center())
    lab.settle()
    assert lab.plot.picture.round.objective == page.table.table["objective"].values[1]
    open_view(lab, "loss")
    assert lab.plot.picture.round is lab.fit.final


def test_the_view_and_its_options_follow_the_view_state_both_ways(lab, page):
    state = lab.lab.view
    state.view.set("street")
    state.view_options.set({"tolerance": 0.5})
    lab.settle()
    box = page.options.controls["tolerance"]
    assert (lab.window.views.chooser.currentData(), box.text()) == ("street", "0.5")
    QTest.keyClick(box, Qt.Key.Key_Down)
    assert state.view_options.value == {"tolerance": 0.3}
    lab.type_into(box, "0,25")
    assert "within 0.25" in page.sentence.text
    lab.key(Qt.Key.Key_4, CTRL)
    assert state.view.value == "rivals"


def test_the_influence_layer_shows_under_any_view_and_goes_away(lab):
    plain = lab.color_at((2.8, -0.3))
    lab.push(lab.window.controls.layers["influence"])
    assert lab.color_at((2.8, -0.3)) == LIGHT_BANDS[5]  # from 45° to 90°
    open_view(lab, "influence")
    assert [type(each) for each in lab.plot.picture.overlays] == [TiltMap, ColourBar]
    lab.push(lab.window.controls.layers["influence"])
    open_view(lab, "loss")
    assert lab.color_at((2.8, -0.3)) == plain


def test_the_influence_layer_says_why_it_has_no_map(lab):
    lab.open(example("noisy"))
    lab.push(lab.window.controls.layers["influence"])
    assert "mark some" in lab.plot.picture.notice


def test_a_scene_with_no_fit_gets_the_reason_in_place_of_the_old_figure(lab, page):
    lab.open(Scene.of([(0, 0), (1, 1)], [1, 1]))
    assert "one class" in page.notice.text()
    assert page.notice.isVisible() and not page.canvas.isVisible()


def test_an_enlarged_view_shares_the_stage_and_goes_back(lab, page):
    small = page.canvas.size()
    lab.key(Qt.Key.Key_E)
    assert lab.window.stage.indexOf(page) == 1
    assert page.canvas.height() > small.height() and abs(page.width() - lab.plot.width()) < 20
    lab.key(Qt.Key.Key_E)
    assert (lab.window.stage.count(), page.canvas.size()) == (1, small)


def test_long_work_shows_progress_and_can_be_stopped_and_resumed(lab, page, qtbot, endless):
    lab.lab.view.view.set("minima")
    qtbot.waitUntil(page.stop_button.isVisible)
    assert page.progress.value() > 0
    lab.push(page.stop_button)
    assert page.notice.text() == "Stopped." and page.progress.value() == 0
    endless["released"] = True
    lab.push(page.resume_button)
    assert "local minima" in page.sentence.text


def test_long_work_waits_for_the_end_of_a_drag(lab, page, endless):
    lab.lab.view.view.set("minima")
    lab.press(lab.scene.points[65])
    lab.move((1.0, 2.9))
    lab.settle()
    slices = endless["slices"]
    for x in np.linspace(1, 2, 10):
        lab.move((x, 2.9))
        lab.settle()
        time.sleep(0.005)
    assert endless["slices"] == slices
    endless["released"] = True
    lab.release((2, 2.9))
    assert lab.plot.picture.round.X[65] == pytest.approx(lab.scene.points[65])
    assert "local minima" in page.sentence.text


def test_a_hidden_view_is_not_computed(lab, page, endless):
    lab.window.right.hide()
    lab.lab.view.view.set("minima")
    lab.settle()
    assert (endless["slices"], lab.lab.views.report) == (0, None)


def test_smo_plays_from_its_first_step_to_the_exact_fit(lab, page, qtbot):
    lab.open(example("street-119"))
    open_view(lab, "smo")
    stepper = page.options.controls["smo_step"]
    assert np.flatnonzero(lab.plot.picture.round.alpha).tolist() == sorted(lab.plot.picture.ringed)
    stepper.slider.setValue(stepper.slider.maximum() - 1)
    stepper.play.trigger()
    qtbot.waitUntil(lambda: stepper.slider.value() == stepper.slider.maximum())
    lab.settle()
    assert lab.plot.picture.round.w == pytest.approx(lab.fit.w, abs=1e-3)


def test_a_dash_among_the_bars_gives_its_reason_on_hover(lab, page):
    open_view(lab, "street")
    page.canvas.grab()
    surface, reasons = page.canvas.viewport(), set()
    for y in range(0, surface.height(), 10):
        at = QPointF(60, y).toPoint()
        QApplication.sendEvent(surface, QHelpEvent(QEvent.Type.ToolTip, at, at))
        reasons.add(QToolTip.text())
    QToolTip.hideText()
    assert "The bound holds for hinge, not for ramp." in reasons


def test_no_change_of_layout_stretches_the_window(lab, monkeypatch):
    window, lessons = lab.window, lab.window.lessons
    # The offscreen platform does not restore a window's size as a window manager does.
    monkeypatch.setattr(window, "setWindowState", lambda state: None)
    window.resize(1280, 690)
    changes = [window.views.enlarge, window.presenter.present, lessons.next] * 4
    changes += [*lessons.built_in.values(), lessons.leave, *window.views.choices.actions()]
    changes.append(window.views.page.show_table)
    done = []
    for number in np.random.default_rng(0).integers(len(changes), size=120):
        changes[number].trigger()
        done.append(changes[number].text())
        QTest.qWait(5)
        assert window.size().toTuple() == (1280, 690), done[-6:]


def test_the_sweep_is_a_way_out_of_a_hard_margin_that_cannot_be_met(lab):
    view, views = lab.lab.view, lab.lab.views
    lab.open(with_settings(example("noisy"), C=math.inf))
    view.view.set("sweep")
    for swept in ("outliers", "C"):
        view.view_options.set({"sweep": swept})
        lab.settle()
        assert lab.fit is None and views.report.progress == 1
        lab.window.grab()
    lab.window.views.page.canvas.picked.emit(1.0)
    lab.window.views.page.canvas.released.emit()
    lab.settle()
    assert lab.fit.settings.C == 1


def test_the_chooser_lists_every_view_under_its_question(lab):
    chooser = lab.window.views.chooser
    rows = [(chooser.itemText(row), chooser.itemData(row)) for row in range(chooser.count())]
    assert [text for text, name in rows if not name] == [g.title() for g in registry.GROUPS]
    assert {name for _, name in rows if name} == {view.name for view in TABS}
    for _ in rows:  # the keys pass over the questions
        QTest.keyClick(chooser, Qt.Key.Key_Down)
        assert lab.lab.view.view.value == chooser.currentData() is not None


def test_a_click_on_the_cross_validation_map_sets_c_and_gamma_in_one_step(lab, page):
    lab.open(with_settings(example("circles"), kernel="rbf"))
    open_view(lab, "cv")
    figure, table = page.canvas.figure, lab.lab.views.report.table
    cell = figure.frame.mapToScene(figure.box_of(9, 2).center()).toPoint()
    QTest.mouseClick(page.canvas.viewport(), LEFT, PLAIN, cell)
    lab.settle()
    settings, row = lab.scene.settings, lab.lab.views.report.marked_row
    assert (settings.C, settings.gamma) == pytest.approx((10**2.5, 0.1))
    assert (table["C"].values[row], table["gamma"].values[row]) == (settings.C, settings.gamma)
    assert page.canvas.drawing.chosen == (settings.C, settings.gamma)
    lab.lab.document.undo()
    assert (lab.scene.settings.C, lab.scene.settings.gamma) != (settings.C, settings.gamma)


def test_cross_validation_is_a_way_out_of_a_hard_margin_that_cannot_be_met(lab, page):
    lab.open(with_settings(example("noisy"), C=math.inf))
    open_view(lab, "cv")
    assert lab.fit is None and "fix_gamma" not in page.options.controls
    height = np.mean(page.canvas.drawing.axes.bounds[2:])
    QTest.mouseClick(page.canvas.viewport(), LEFT, PLAIN, on_chart(page, 1.1, height))
    lab.settle()
    assert lab.fit.settings.C == 1


def test_the_lift_offers_a_kernel_and_then_turns_with_the_mouse_and_the_keys(lab, page):
    lab.open(with_settings(example("circles"), kernel="linear"))
    open_view(lab, "lift")
    assert "lifts nothing" in page.sentence.text
    lab.push(page.options.offers[0])
    assert lab.scene.settings.kernel == "quadratic" and not page.options.offers
    before, surface = page.canvas.drawing, page.canvas.viewport()
    QTest.mousePress(surface, LEFT, PLAIN, QPoint(100, 50))
    QTest.mouseMove(surface, QPoint(60, 70))
    QTest.mouseRelease(surface, LEFT, PLAIN, QPoint(60, 70))
    QTest.keyClick(page.canvas, Qt.Key.Key_Left)
    lab.settle()
    after = page.canvas.drawing
    assert ((after.turn - before.turn) % 360, after.elevation - before.elevation) == (25, 10)


def test_the_lift_plays_its_rise(lab, page, qtbot):
    lab.open(example("circles"))
    open_view(lab, "lift")
    page.options.controls["rise"].play.trigger()
    qtbot.waitUntil(lambda: 0 < page.canvas.drawing.rise < 1)


@pytest.mark.parametrize("name", ["worked", "cccp", "lift"])
def test_a_teaching_view_follows_a_drag_before_it_ends(lab, name, qtbot):
    lab.open(with_settings(example("ramp"), kernel="quadratic", loss="ramp"))
    open_view(lab, name)
    start, views = lab.scene.points[lab.fit.alpha.argmax()], lab.lab.views
    before = views.report.table.columns[-2].values[0], views.report.sentence
    lab.press(start)
    lab.move(start + 0.2)
    lab.move(start + 0.4)
    qtbot.waitUntil(
        lambda: (views.report.table.columns[-2].values[0], views.report.sentence) != before
    )
    lab.release(start + 0.4)


def test_a_row_of_the_bounds_table_shows_that_round(lab, page):
    lab.open(with_settings(example("ramp"), loss="ramp"))
    open_view(lab, "cccp")
    lab.key(Qt.Key.Key_8, CTRL)
    cell = page.table.visualRect(page.table.model().index(0, 1))
    QTest.mouseClick(page.table.viewport(), LEFT, PLAIN, cell.center())
    lab.settle()
    assert lab.plot.picture.round is lab.fit.rounds[1]
    assert page.sentence.text.endswith("163.55 → 109.65")


def test_a_worked_solution_that_is_too_long_for_its_room_scrolls(lab, page):
    lab.window.resize(1024, 540)
    open_view(lab, "worked")
    assert (
        page.canvas.height() >= page.canvas.figure.needed_height - 1 > page.canvas.parent().height()
    )
    open_view(lab, "loss")
    assert page.canvas.height() < page.height()
