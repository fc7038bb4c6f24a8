"""An SVM by hand: the empty scene, the grid, the formula and what the pointer reads."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.examples import example
from tests.gui.lecturer import CTRL, RIGHT

Key = Qt.Key
SLIP = np.array([0.23, -0.19])


@pytest.fixture
def board(lab):
    lab.key(Key.Key_N, CTRL)
    return lab


def formula(lab):
    return " ".join(lab.window.side.formula.text().split())


def place(lab, positive, negative):
    for point in positive:
        lab.click(point + SLIP)
    for point in negative:
        lab.click(point - SLIP, RIGHT)


def test_a_new_scene_starts_with_the_first_class_on_a_grid(board):
    assert board.window.tools.tools["positive"].isChecked()
    assert board.window.controls.layers["grid"].isChecked()
    board.click((2.2, 0.9))
    assert board.scene.points.tolist() == [[2, 1]]
    assert (board.scene.labels.tolist(), board.scene.outlier.tolist()) == ([1], [False])


def test_the_grid_stays_with_its_own_scene(board):
    board.open(example("ramp"))
    assert "grid" not in board.lab.view.layers.value
    board.key(Key.Key_Z, CTRL)
    assert "grid" in board.lab.view.layers.value


def test_three_points_give_the_textbooks_line_in_decimals_or_fractions(board):
    place(board, [(3, 3), (4, 3)], [(1, 1)])
    assert board.fit.alpha == pytest.approx([0.25, 0, 0.25])
    assert formula(board) == "f(x) = 0.5x₁ + 0.5x₂ − 2"
    assert not board.window.compare.isVisible()
    assert "Dropped" not in [column.title for column in board.window.rounds.table.columns]
    board.window.controls.switches.switches["fractions"].trigger()
    board.settle()
    assert formula(board) == "f(x) = (1/2)x₁ + (1/2)x₂ − 2"
    assert board.column(board.window.rounds, "objective") == ["1/4"]
    assert board.window.controls.layers["fractions"].isVisible()


def test_xor_under_the_textbooks_kernel_takes_two_controls(board):
    controls = board.window.controls
    place(board, [(1, 1), (-1, -1)], [(1, -1), (-1, 1)])
    board.choose(controls.kernel, 2)
    board.push(controls.sliders["degree"].slider, x=2)
    assert controls.formula.text() == "K(x, z) = (x·z + 1)²"
    assert board.fit.alpha == pytest.approx([1 / 8] * 4)


def test_the_pointer_reads_f_and_the_class_where_a_click_would_land(board):
    place(board, [(3, 3), (4, 3)], [(1, 1)])
    board.move((5.9, 2.2))
    reading = board.plot.plot.reading
    assert reading.text.startswith("at (6, 2): f = 2") and reading.text.endswith("class +1")
    board.move((3, 3))
    assert reading.text == ""


@pytest.mark.parametrize("key", [CTRL, Qt.KeyboardModifier.AltModifier])
def test_a_held_key_frees_a_click_and_a_drag(board, key):
    board.click((2.3, 1.4), keys=key)
    assert board.scene.points[0] == pytest.approx([2.3, 1.4], abs=0.02)
    board.drag((2.3, 1.4), (3.9, 3.2))
    assert board.scene.points[0].tolist() == [4, 3]
    board.drag((4, 3), (4.4, 3.3), keys=key)
    assert board.scene.points[0] == pytest.approx([4.4, 3.3], abs=0.03)


def test_a_selection_keeps_its_shape_on_the_grid_and_arrows_move_it_a_cell(board):
    place(board, [(3, 3), (4, 3)], [(1, 1)])
    board.drag((2.5, 2.5), (4.5, 3.5))
    board.drag((3, 3), (3.8, 4.3))
    QTest.keyClick(board.plot, Key.Key_Down)
    assert board.scene.points.tolist() == [[4, 3], [5, 3], [1, 1]]


def test_a_click_that_snaps_to_a_point_selects_it_and_hides_no_other_there(board):
    board.click((3, 3))
    board.click((3.4, 3.3))
    assert (board.scene.size, board.lab.view.selection.value.tolist()) == (1, [0])
