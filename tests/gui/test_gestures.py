import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from engine import solve
from engine.examples import example
from engine.generators import generate
from engine.scene import Recipe
from gui.state.worker import wait_until_idle
from tests.gui.lecturer import CTRL, MIDDLE, RIGHT, SHIFT

Key = Qt.Key
TOP_OUTLIER, TOP_ROW = (1.6, 2.5), 65
EMPTY = (-3, 2)
PIXEL = 0.02


def test_dragging_an_outlier_and_back_restores_the_rounds(lab):
    before = lab.column(lab.window.rounds, "objective")
    lab.drag(TOP_OUTLIER, EMPTY)
    assert lab.column(lab.window.rounds, "objective") != before
    lab.drag(EMPTY, TOP_OUTLIER)
    assert lab.column(lab.window.rounds, "objective") == before


def test_the_fit_follows_during_a_drag_and_the_plot_keeps_its_range(lab):
    viewport = lab.plot.figure.viewport
    lab.press(TOP_OUTLIER)
    lab.move((3, -2))
    lab.settle()
    assert lab.fit.X[TOP_ROW] == pytest.approx((3, -2), abs=PIXEL)
    assert lab.plot.picture.round is lab.fit.final
    lab.release((3, -2))
    assert (lab.scene.size, lab.lab.document.undo_name) == (70, "Move 1 point")
    assert lab.plot.figure.viewport == viewport


def test_a_large_scene_ends_a_drag_with_all_its_fits_up_to_date(lab):
    lab.open(generate(Recipe("ramp", 3000, 0.9, seed=2)))
    lab.drag(lab.scene.points[-1], (2.5, -2), steps=20)
    cold = solve(lab.scene.points, lab.scene.labels, lab.scene.settings)
    assert lab.fit.w == pytest.approx(cold.w)
    assert lab.lab.live.comparison.scene is lab.scene


def test_escape_cancels_a_drag(lab):
    lab.press(TOP_OUTLIER)
    lab.move(EMPTY)
    lab.key(Key.Key_Escape)
    lab.move((0, 0))
    lab.release((0, 0))
    assert lab.scene == example("ramp")
    assert lab.lab.document.undo_name is None


def test_a_command_in_mid_drag_ends_the_drag(lab):
    lab.click(TOP_OUTLIER)
    lab.press(TOP_OUTLIER)
    lab.move(EMPTY)
    lab.key(Key.Key_Delete)
    lab.move((0, 0))
    lab.release((0, 0))
    assert (lab.scene.size, lab.lab.document.undo_name) == (69, "Delete 1 point")


@pytest.mark.parametrize(
    ("tool", "button", "label", "outlier"),
    [
        ("positive", Qt.MouseButton.LeftButton, 1, False),
        ("positive", RIGHT, -1, False),
        ("negative", Qt.MouseButton.LeftButton, -1, False),
        ("outlier", Qt.MouseButton.LeftButton, 1, True),
        ("outlier", RIGHT, -1, False),
    ],
)
def test_a_click_places_a_point_with_the_tool(lab, tool, button, label, outlier):
    lab.push(lab.window.tools.tools[tool])
    lab.click((-3, -0.5), button)
    assert lab.scene.points[70] == pytest.approx((-3, -0.5), abs=PIXEL)
    assert (lab.scene.labels[70], lab.scene.outlier[70], len(lab.fit.y)) == (label, outlier, 71)


def test_two_clicks_in_an_empty_scene_make_a_street(lab):
    lab.key(Key.Key_N, CTRL)
    lab.key(Key.Key_1)
    lab.click((2, 0))
    lab.click((-2, 0), RIGHT)
    assert lab.fit.w == pytest.approx((0.5, 0), abs=PIXEL)


def test_a_rubber_band_selects_shift_adds_and_the_group_moves_together(lab):
    lab.drag((1.0, 3.0), (2.0, 2.3))
    first = set(lab.lab.view.selection.value)
    lab.drag((-3.6, -1), (-3.0, -1.8), keys=SHIFT)
    rows = lab.lab.view.selection.value
    assert len(first) == 2
    assert len(rows) == 3
    lab.drag(TOP_OUTLIER, (2.1, 2.0))
    shift = lab.scene.points - example("ramp").points
    assert shift[rows] == pytest.approx(np.tile((0.5, -0.5), (3, 1)), abs=PIXEL)
    assert np.count_nonzero(shift.any(axis=1)) == 3
    assert lab.lab.document.undo_name == "Move 3 points"


def test_arrow_keys_nudge_the_selected_outliers(lab):
    lab.key(Key.Key_A, CTRL | SHIFT)
    lab.key(Key.Key_Up, SHIFT)
    rise = (lab.scene.points - example("ramp").points)[:, 1]
    assert rise[60:] == pytest.approx(-10 * lab.plot.figure.viewport.units_per_pixel[1])
    assert not rise[:60].any()
    assert lab.lab.document.undo_name == "Move 10 points"


def test_typed_coordinates_are_exact(lab):
    lab.click(TOP_OUTLIER)
    lab.key(Key.Key_F2)
    x, y = lab.dialog.findChildren(QLineEdit)
    x.setText("0.1")
    lab.type_into(y, "oops")
    assert "oops" in lab.dialog.remark.text()
    lab.type_into(y, "-1e-3")
    assert lab.scene.points[TOP_ROW].tolist() == [0.1, -0.001]


def test_a_right_click_on_a_point_offers_its_commands(lab):
    points = lab.window.points
    for command, holds in (
        (points.flip, lambda: lab.scene.labels[TOP_ROW] == 1),
        (points.outlier, lambda: not lab.scene.outlier[TOP_ROW]),
        (points.test, lambda: len(lab.fit.y) == 69),
        (points.delete, lambda: lab.scene.size == 69),
    ):
        lab.click(TOP_OUTLIER, RIGHT)
        at = points.menu.actionGeometry(command).center()
        QTest.mouseClick(points.menu, Qt.MouseButton.LeftButton, pos=at)
        lab.settle()
        assert holds()


@pytest.mark.parametrize("tool", [Key.Key_1, Key.Key_3])
def test_in_a_crowd_a_click_adds_a_point_and_a_drag_still_moves_one(lab, tool):
    lab.open(generate(Recipe("blobs", 2000, 1.5, seed=1)))
    lab.key(tool)
    point = lab.scene.points[7]
    lab.click(point)
    assert (lab.scene.size, lab.scene.outlier[-1]) == (2001, tool == Key.Key_3)
    before = lab.scene.points
    lab.drag(point, point + 1)
    assert (lab.scene.points != before).any(axis=1).sum() == 1
    lab.click(point + 1, keys=SHIFT)
    assert (lab.scene.size, len(lab.lab.view.selection.value)) == (2001, 1)


def test_hover_shows_margin_alpha_and_role(lab):
    lab.move(TOP_OUTLIER)
    assert lab.plot.pointer.card == [
        "Outlier, class −1",
        "x₁ = 1.6, x₂ = 2.5",
        "y·f(x) = −7.284, α = 0, loss = 1",
        "dropped: it has no say",
    ]


def test_the_hover_card_goes_when_undo_takes_its_point_away(lab):
    lab.drag(TOP_OUTLIER, EMPTY)
    for place in ((3, -2), EMPTY):  # after a drag, the card waits for the pointer to come back
        lab.move(place)
    assert lab.plot.pointer.card
    lab.key(Key.Key_Z, CTRL)
    assert not lab.plot.pointer.card


def test_the_brush_sprays_either_class_in_one_step(lab):
    lab.key(Key.Key_4)
    lab.drag((-3, 2), (-1, 2), RIGHT)
    added = lab.scene.take(np.arange(70, lab.scene.size))
    assert added.size > 10
    assert (added.labels == -1).all()
    assert np.abs(added.points[:, 1] - 2).max() < 0.3
    lab.key(Key.Key_Z, CTRL)
    assert lab.scene == example("ramp")


def test_the_eraser_clears_its_whole_path_in_one_step(lab):
    lab.key(Key.Key_5)
    lab.drag((0.5, 1.55), (3, 1.55), steps=1)
    assert not (np.abs(lab.scene.points[:, 1] - 1.55) < 0.15).any()
    lab.key(Key.Key_Z, CTRL)
    assert lab.scene == example("ramp")


def test_the_wheel_zooms_about_the_pointer_and_fit_returns(lab):
    home, at = lab.plot.figure.viewport, lab.position(EMPTY)
    lab.wheel(EMPTY, 3)
    assert lab.plot.figure.viewport.units_per_pixel[0] < 0.7 * home.units_per_pixel[0]
    assert (lab.position(EMPTY) - at).manhattanLength() <= 12  # wider tick labels move the frame
    lab.key(Key.Key_F)
    assert lab.plot.figure.viewport == home


@pytest.mark.parametrize("with_space", [False, True])
def test_the_middle_button_or_space_pans(lab, with_space):
    left = lab.plot.figure.viewport.bounds[0]
    if with_space:
        QTest.keyPress(lab.plot, Key.Key_Space)
    lab.drag((0, 0), (1, 0), Qt.MouseButton.LeftButton if with_space else MIDDLE)
    assert lab.plot.figure.viewport.bounds[0] == pytest.approx(left - 1, abs=PIXEL)
    assert lab.scene == example("ramp")


def test_undo_redo_and_reset(lab):
    history = lab.window.history
    lab.click(EMPTY)
    edited = lab.scene
    lab.key(Qt.Key.Key_R, CTRL | SHIFT)
    assert lab.scene == example("ramp")
    lab.push(history.undo)
    assert lab.scene == edited
    assert history.undo.text() == "Undo Add outlier"
    lab.push(history.undo)
    lab.push(history.redo)
    assert lab.scene == edited


def test_opening_another_scene_can_be_undone(lab):
    lab.click(EMPTY)
    edited = lab.scene
    lab.window.examples.examples["circles"].trigger()
    lab.key(Key.Key_Z, CTRL)
    assert lab.scene == edited
    lab.key(Qt.Key.Key_R, CTRL | SHIFT)
    assert lab.scene == example("ramp")


@pytest.mark.parametrize(
    "command", ["keep_support", "plant", "flip_share", "mirror", "split", "standardise"]
)
def test_each_scene_command_is_one_undo_step(lab, command):
    each = getattr(lab.window.scene, command)
    each.trigger()
    if each.text().endswith("…"):
        lab.dialog.accept()
    lab.settle()
    assert lab.scene != example("ramp")
    lab.push(lab.window.history.undo)
    assert lab.scene == example("ramp")


def test_the_generator_opens_the_scene_of_its_recipe(lab):
    lab.key(Key.Key_G, CTRL)
    size, share, seed = lab.dialog.findChildren(QSpinBox)
    size.setValue(120)
    share.setValue(10)
    seed.setValue(9)
    lab.dialog.accept()
    assert wait_until_idle(lab.window.examples.worker)
    assert lab.scene == generate(Recipe("moons", 120, 0.35, 9, 0.1))
    assert (lab.scene.labels > 0).sum() == 12


def test_a_dropped_point_has_no_card_until_the_pointer_comes_back_to_it(lab):
    lab.move((1.6, 2.5))
    lab.drag((1.6, 2.5), (-3, 2))
    assert lab.lab.view.hovered.value == 65 and not lab.plot.pointer.card
    lab.move((-3, 0.5))
    lab.move((-3, 2))
    assert lab.plot.pointer.card[0] == "Outlier, class −1"
