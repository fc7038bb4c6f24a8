import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSlider

from engine import edits, solve
from engine.examples import EXAMPLES, example
from engine.generators import generate
from engine.scene import Recipe, Scene
from gui.figures.layer import text_width
from gui.panels.widgets import ICON_PROPERTY
from gui.state.worker import wait_until_idle
from gui.window import Window
from tests.gui.lecturer import CTRL, LEFT, pixels_of


def cold_fit(scene):
    return solve(scene.training.points, scene.training.labels, scene.settings)


def test_the_window_opens_on_the_solved_ramp_example(lab):
    assert lab.column(lab.window.rounds, "norm_w") == ["0.685", "1.191", "2.153"]
    assert lab.column(lab.window.compare, "tilt") == ["0.00°", "16.93°", "0.00°"]
    assert lab.sentence == "10 outliers tilt the hinge boundary by 16.93°; ramp tilts it by 0.00°"
    assert lab.window.rounds.reason.text().startswith(
        "Converged: round 4 would drop the same 10 points."
    )


def test_choosing_a_row_draws_that_round(lab):
    table = lab.window.rounds.table
    cell = table.visualRect(table.model().index(1, 2))
    QTest.mouseClick(table.viewport(), LEFT, pos=cell.center())
    assert lab.plot.picture.round is lab.fit.rounds[1]
    assert lab.sentence.startswith("Round 2 of 3 drops 11 points")
    lab.window.rounds.forward.trigger()
    assert lab.plot.picture.round is lab.fit.final


def test_play_walks_through_the_rounds_and_stops(lab, qtbot):
    seen = []
    lab.lab.view.round.changed.connect(lambda: seen.append(lab.window.rounds.index))
    lab.window.rounds.player.setInterval(1)
    lab.window.rounds.play.trigger()
    qtbot.waitUntil(lambda: not lab.window.rounds.player.isActive())
    assert seen == [0, 1, 2]


def test_the_fit_follows_the_slider_while_it_moves_and_undoes_in_one_step(lab):
    slider = lab.window.controls.sliders["C"].slider
    handle = QPoint(round(7 + (slider.width() - 14) * 2 / 3), slider.height() // 2)
    QTest.mousePress(slider, LEFT, pos=handle)
    seen = set()
    for step in (20, 40, 60):
        QTest.mouseMove(slider, handle - QPoint(step, 0))
        lab.settle()
        seen.add(lab.fit.settings.C)
    QTest.mouseRelease(slider, LEFT, pos=handle - QPoint(60, 0))
    assert len(seen) == 3
    lab.push(lab.window.history.undo)
    assert lab.scene == example("ramp")


@pytest.mark.parametrize(("typed", "C"), [("1e6", 1e6), ("0,25", 0.25), ("inf", math.inf)])
def test_the_box_takes_any_positive_C(lab, typed, C):
    lab.type_into(lab.window.controls.sliders["C"].box, typed)
    assert lab.scene.settings.C == C


@pytest.mark.parametrize("typed", ["-1", "0", "ten", "1,000", "nan"])
def test_a_bad_C_is_explained_and_changes_nothing(lab, typed):
    lab.type_into(lab.window.controls.sliders["C"].box, typed)
    assert lab.window.banner.isVisible()
    assert (lab.scene.settings.C, lab.window.controls.sliders["C"].box.text()) == (10, "10")


def test_a_long_paste_gets_one_line_and_leaves_the_window_its_size(lab):
    lab.window.resize(1024, 540)
    box, message = lab.window.controls.sliders["C"].box, lab.window.banner.message
    box.insert("1.5\t2.5\t-1\n" * 200)
    QTest.keyClick(box, Qt.Key.Key_Return)
    lab.settle()
    assert text_width(message.text(), 14) < message.width()
    lab.lab.warned.emit("word " * 5000)
    lab.settle()
    assert lab.window.size().toTuple() == (1024, 540) and lab.window.banner.height() < 50


@pytest.mark.parametrize("done", [Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape])
def test_a_box_gives_the_keys_back_to_the_plot(lab, done):
    lab.lab.view.view.set("street")
    lab.settle()
    boxes = (
        lab.window.controls.sliders["C"].box,
        lab.window.views.page.options.controls["tolerance"],
    )
    for box in boxes:
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, "0.5")
        QTest.keyClick(box, done)
        assert lab.plot.hasFocus()
    assert (10 if done == Qt.Key.Key_Escape else 0.5) == lab.scene.settings.C
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_E)
    assert lab.window.views.page.large


def test_a_remark_made_before_the_window_shows_takes_the_hints_place(lab):
    window = Window(lab.lab)
    lab.lab.told.emit("Opened cakes.csv")
    window.show()
    shown = [window.status.hint.isVisible()]
    window.status.clearMessage()
    shown.append(window.status.hint.isVisible())
    window.close()
    window.deleteLater()
    assert shown == [False, True]


def test_the_status_bar_names_the_columns_and_classes_of_a_data_file(lab, tmp_path):
    file = tmp_path / "cakes.csv"
    file.write_text("Flour,Sugar,Type\n55,3,Muffin\n47,12,Muffin\n39,26,Cupcake\n42,16,Cupcake\n")
    lab.window.files.opening.open_file(file)
    assert wait_until_idle(
        lab.window.files.opening, lab.window.files.saving, lab.window.lab.autosave
    )
    lab.settle()
    shown, _ = lab.window.status.columns.shown()
    assert all(name in shown for name in ("Flour", "Sugar", "Type", "Muffin", "Cupcake"))
    lab.push(lab.window.history.undo)
    assert lab.window.status.columns.text() == ""


def test_the_rounds_table_is_as_tall_as_its_rows_but_never_shrinks_in_a_drag(lab):
    table, document = lab.window.rounds.table, lab.lab.document
    assert table.height() == table.height_for(3)
    document.preview("drag", edits.with_settings(lab.scene, loss="hinge"))
    lab.settle()
    assert (table.table.row_count, table.height()) == (1, table.height_for(3))
    document.commit()
    lab.settle()
    assert table.height() == table.height_for(1)


def test_panels_side_by_side_take_the_room_of_the_tables(lab):
    window, control = lab.window, lab.window.controls.side_by_side
    control.settings["C"].trigger()
    lab.settle()
    assert not window.right.isVisible() and window.plot.width() > 1200
    lab.key(Qt.Key.Key_2, CTRL)
    assert window.views.page.isVisible()
    lab.key(Qt.Key.Key_E)
    control.off.trigger()
    assert window.rounds.isVisible()


def test_the_columns_stand_still_in_a_drag_and_the_cells_follow_it(lab):
    table = lab.window.rounds.table
    widths, texts = set(), set()
    lab.press(lab.scene.points[65])
    for place in np.linspace((2, 2), (-3, -2), 12):
        lab.move(place)
        lab.settle()
        widths.add(tuple(map(table.columnWidth, range(len(table.columns)))))
        texts.add(lab.column(lab.window.rounds, "objective")[0])
        area = table.viewport().rect().translated(table.viewport().mapTo(lab.window, QPoint()))
        on_screen = lab.window.screen().grabWindow(lab.window.winId(), *area.getRect())
        assert np.array_equal(*(pixels_of(p.toImage()) for p in (on_screen, lab.window.grab(area))))
    lab.release(place)
    assert len(widths) == 1 and len(texts) > 6


def test_a_kernel_shows_only_its_own_parameters(lab):
    controls = lab.window.controls
    for expected in ([], ["gamma", "degree", "coef0"], ["gamma"]):
        QTest.keyClick(controls.kernel, Qt.Key.Key_Down)
        lab.settle()
        names = ("gamma", "degree", "coef0")
        assert [name for name in names if controls.sliders[name].isVisible()] == expected
        assert lab.fit.objective == pytest.approx(cold_fit(lab.scene).objective)


def test_a_hard_margin_selects_hinge_and_says_when_it_cannot_be_met(lab):
    lab.push(lab.window.controls.hard_margin)
    assert lab.scene.settings.loss == "hinge"
    assert "not separable" in lab.sentence
    assert lab.plot.figure.lines.traces == []
    assert lab.column(lab.window.compare, "n_support") == ["3", "–"]
    lab.push(lab.window.controls.losses.button(1))
    assert lab.scene.settings == example("ramp").settings


RING = [(x, y) for x in (-2, 0, 2) for y in (-2, 0, 2) if x or y]
OUTNUMBERED = Scene.of([*RING, (0, 0)], [-1] * 8 + [1])


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (Scene.of(), "no points"),
        (Scene.of([(0, 0), (1, 1)], [1, 1]), "one class"),
        (OUTNUMBERED, "w is 0"),
    ],
)
def test_a_scene_with_no_boundary_gets_a_sentence_and_no_line(lab, scene, words):
    lab.lab.document.apply("edit", scene)
    lab.settle()
    assert words in lab.sentence
    assert not any(trace.curve for trace in lab.plot.figure.lines.traces)


def test_a_round_that_would_drop_a_class_is_explained(lab):
    lab.open(edits.with_settings(OUTNUMBERED, loss="ramp"))
    assert lab.window.rounds.reason.text().startswith(
        "Stopped: round 2 would drop every point of class +1."
    )


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_opens_from_the_menu(lab, name):
    lab.window.examples.examples[name].trigger()
    lab.settle()
    assert lab.scene == example(name)
    assert lab.plot.picture.round.objective == pytest.approx(cold_fit(lab.scene).objective)


def test_closing_in_mid_solve_stops_the_engine(lab):
    slow = edits.with_settings(generate(Recipe("blobs", 40_000, 3, 1)), kernel="rbf", gamma=50)
    lab.lab.document.apply("edit", slow)
    assert lab.lab.live.solving
    lab.window.close()
    lab.lab.shutdown()
    assert not lab.lab.live.solving


def test_every_control_has_a_tooltip_and_a_name(lab):
    for kind in (QAbstractButton, QComboBox, QLineEdit, QSlider):
        for control in lab.window.centralWidget().findChildren(kind):
            if control.isVisible():
                assert control.toolTip()
                assert control.accessibleName() or control.text()


def test_every_icon_has_its_file(lab):
    for each in lab.window.findChildren(QAction):
        if name := each.property(ICON_PROPERTY):
            image = each.icon().pixmap(19).toImage()
            assert any(image.pixelColor(x, y).alpha() for x, y in np.ndindex(16, 16)), name


def test_no_two_actions_share_a_shortcut(lab):
    keys = [key.toString() for each in lab.window.findChildren(QAction) for key in each.shortcuts()]
    assert len(keys) == len(set(keys))


def test_rounds_and_f_stand_under_the_plot_beside_an_enlarged_view(lab):
    window = lab.window
    window.views.enlarge.trigger()
    lab.settle()
    assert window.rounds.isVisible() and window.stage.isAncestorOf(window.rounds)
    assert window.side.formula_on_stage.text().startswith("f(x) = 1.777x₁")
    size = lab.plot.size()
    lab.push(window.controls.losses.button(0))
    assert window.rounds.count == 1 and lab.plot.size() == size
    window.resize(1024, 540)
    lab.settle()
    assert not window.rounds.isVisible()
    window.views.enlarge.trigger()
    lab.settle()
    assert window.rounds.isVisible() and window.right.isAncestorOf(window.rounds)
