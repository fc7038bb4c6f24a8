"""Notes on the plot, through the mouse and the keys."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.scene import MAX_NOTE_LENGTH
from tests.gui.lecturer import CTRL, LEFT, RIGHT, SHIFT

Key = Qt.Key
POINT, EMPTY = (1.6, 2.5), (-3, 2)


@pytest.fixture
def noted(lab):
    """With a note on the top outlier."""
    lab.push(lab.window.tools.tools["note"])
    lab.click(POINT)
    write(lab, "Far <b>out</b>, 1 x")
    return lab


def write(lab, text, end=Key.Key_Return):
    assert QApplication.focusWidget() is lab.plot.editor
    QTest.keyClicks(lab.plot.editor, text)
    if end:
        QTest.keyClick(lab.plot.editor, end)
    lab.settle()


def box(lab):
    return lab.plot.plot.viewport.to_data(lab.plot.plot.note_boxes[0].center().toTuple())


def test_a_note_on_a_point_follows_it_and_is_one_undo_step(noted):
    (note,) = noted.scene.notes
    assert (note.text, note.target(noted.scene)) == ("Far <b>out</b>, 1 x", POINT)
    assert noted.plot.hasFocus() and noted.scene.size == 70
    noted.key(Key.Key_3)
    noted.drag(POINT, EMPTY)
    assert note.target(noted.scene) == pytest.approx(EMPTY, abs=0.03)
    for notes in ((note,), ()):
        noted.key(Key.Key_Z, CTRL)
        assert noted.scene.notes == notes


def test_a_drag_from_a_place_says_where_the_words_go(lab):
    lab.key(Key.Key_6)
    lab.drag(EMPTY, (-2, 1))
    write(lab, "one", end=None)
    QTest.keyClick(lab.plot.editor, Key.Key_Return, SHIFT)
    write(lab, "two")
    (note,) = lab.scene.notes
    assert note.text == "one\ntwo"
    assert [*note.place, *note.at] == pytest.approx([*EMPTY, -2, 1], abs=0.03)


def test_a_note_is_edited_in_place_and_escape_keeps_the_old_words(noted):
    noted.click(box(noted))
    assert noted.plot.editor.geometry().contains(noted.position(box(noted)))
    write(noted, "new", Key.Key_Escape)
    assert noted.scene.notes[0].text.startswith("Far")
    noted.click(box(noted))
    write(noted, "new")
    assert [note.text for note in noted.scene.notes] == ["new"]


def test_any_tool_moves_a_note_and_the_note_tool_aims_it(noted):
    noted.drag(POINT, noted.scene.points[0])
    assert noted.scene.notes[0].row == 0
    noted.key(Key.Key_1)
    noted.drag(box(noted), (-2, 2))
    assert noted.scene.notes[0].at == pytest.approx((-2, 2), abs=0.03)
    assert noted.scene.size == 70


@pytest.mark.parametrize("way", ["menu", "eraser", "no words"])
def test_a_note_can_be_deleted(noted, way):
    if way == "menu":
        noted.click(box(noted), RIGHT)
        noted.window.notes.delete.trigger()
    elif way == "eraser":
        noted.key(Key.Key_5)
        noted.click(box(noted))
    else:
        noted.click(box(noted))
        QTest.keyClick(noted.plot.editor, Key.Key_Backspace)
        write(noted, "")
    assert (noted.scene.notes, noted.lab.document.undo_name) == ((), "Delete note")


def test_a_click_elsewhere_ends_the_note_and_does_nothing_more(lab):
    lab.key(Key.Key_6)
    lab.click(POINT)
    write(lab, "kept", end=None)
    lab.click(EMPTY)
    assert [note.text for note in lab.scene.notes] == ["kept"]
    assert not lab.plot.editor.isVisible()


def test_arrow_keys_move_the_cursor_and_a_double_click_leaves_the_note_open(lab):
    lab.key(Key.Key_6)
    lab.click(EMPTY)
    QTest.mouseDClick(lab.plot.viewport(), LEFT, pos=lab.position(EMPTY))
    lab.release(EMPTY)
    write(lab, "ac", end=Key.Key_Left)
    write(lab, "b")
    assert [note.text for note in lab.scene.notes] == ["abc"]


def test_a_note_without_words_leaves_no_trace(lab):
    lab.key(Key.Key_6)
    lab.click(EMPTY)
    write(lab, " ")
    assert lab.lab.document.undo_name is None


def test_the_keyboard_writes_a_note_and_a_long_paste_is_cut_with_a_message(lab):
    lab.lab.view.selection.set(np.array([3]))
    lab.key(Key.Key_W)
    lab.plot.editor.insertPlainText("long " * 200)
    write(lab, "")
    (note,) = lab.scene.notes
    assert note.row == 3 and MAX_NOTE_LENGTH - 5 <= len(note.text) <= MAX_NOTE_LENGTH
    assert str(MAX_NOTE_LENGTH) in lab.window.banner.message.text()


def test_a_note_that_is_still_being_typed_is_autosaved(lab, qtbot, user_folder):
    def copies():
        return "".join(file.read_text("utf-8") for file in user_folder.glob("unsaved/*.svmlab"))

    lab.push(lab.window.tools.tools["note"])
    lab.click(POINT)
    write(lab, "Half a thought", end=None)
    qtbot.waitUntil(lambda: "Half a thought" in copies())
    assert lab.plot.editor.hasFocus()
    QTest.keyClick(lab.plot.editor, Key.Key_Escape)
    qtbot.waitUntil(lambda: not any(user_folder.glob("unsaved/*.svmlab")))
