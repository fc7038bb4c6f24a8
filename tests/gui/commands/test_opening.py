import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.examples import example
from engine.files.scene_file import Display, save_scene
from gui.panels.import_text import columns_text
from gui.state.worker import wait_until_idle
from tests.gui.filing import (
    PEOPLE,
    banner,
    finish,
    items,
    open_file,
    shortcut,
    take_offer,
    type_name,
    written,
)
from tests.gui.lecturer import LEFT, PLAIN

POINTS, LABELS = "1.5 2\n3.5 1\n4.5 7\n", "no\nyes\nyes\n"


def number_box(lab):
    return next(b for b in lab.window.findChildren(QLineEdit) if b.accessibleName() == "Penalty C")


def drop(lab, widget, *paths):
    """Through the native window, so that Qt itself decides which widget takes it."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    at = widget.mapTo(lab.window, widget.rect().center())
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    shift = Qt.KeyboardModifier.ShiftModifier
    QApplication.sendEvent(
        lab.window.windowHandle(), QDragEnterEvent(QPointF(at), actions, data, LEFT, shift)
    )
    event = QDropEvent(QPointF(at), actions, data, LEFT, shift)
    QApplication.sendEvent(lab.window.windowHandle(), event)
    finish(lab)
    return event


def test_a_table_opens_with_its_names_and_undo_goes_back(lab, tmp_path):
    before = lab.scene
    open_file(lab, written(tmp_path, "people.csv", PEOPLE))
    assert lab.scene.points.tolist() == [[23, 31000.5], [31, 42000], [47, 98000], [52, 87000]]
    assert (lab.scene.axis_names, lab.scene.class_names) == (("age", "salary"), ("no", "yes"))
    assert lab.window.windowTitle().startswith("people.csv")
    assert not lab.window.isWindowModified()
    shortcut(lab, Qt.Key.Key_Z)
    assert lab.scene == before


def test_a_scene_opens_with_its_view_range_and_layers(lab, tmp_path):
    display = Display((-9.0, 9.0, -7.0, 7.0), frozenset({"slack"}), view="street")
    save_scene(tmp_path / "a.svmlab", example("noisy"), display)
    open_file(lab, tmp_path / "a.svmlab")
    assert (lab.scene, lab.lab.view.display) == (example("noisy"), display)


def test_skipped_rows_are_counted(lab, tmp_path):
    open_file(lab, written(tmp_path, "people.csv", PEOPLE + "40,,yes\n,50000,no\n"))
    assert lab.scene.size == 4
    assert banner(lab) == "Skipped 2 rows that lack a value in a chosen column."


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("empty.csv", "", "empty"),
        ("cut.svmlab", '{\n "format": "svm-lab scene",\n "vers', "damaged at line 3"),
        ("new.svmlab", '{"format": "svm-lab scene", "version": 99}', "newer"),
        ("typo.csv", PEOPLE + "4o,50000,no\n", "Line 6"),
    ],
)
def test_a_file_that_cannot_be_read_leaves_the_scene_alone(lab, tmp_path, name, text, cause):
    before = lab.scene
    open_file(lab, written(tmp_path, name, text))
    assert banner(lab).startswith(f"{name} was not opened.")
    assert cause in banner(lab)
    assert lab.scene is before
    assert lab.lab.document.undo_name is None


def test_a_word_among_the_numbers_leads_to_the_chooser(lab, tmp_path):
    open_file(lab, written(tmp_path, "typo.csv", PEOPLE + "4o,50000,no\n"))
    take_offer(lab)
    assert wait_until_idle(lab.dialog.worker)
    assert "Line 6" in lab.dialog.summary.text()
    assert not lab.dialog.confirm.isEnabled()


@pytest.mark.parametrize("target", ["plot", "table", "number box"])
def test_a_file_dropped_anywhere_opens_and_is_not_moved(lab, tmp_path, target):
    widget = {
        "plot": lab.plot,
        "table": lab.window.rounds.table,
        "number box": number_box(lab),
    }[target]
    event = drop(lab, widget, written(tmp_path, "人.csv", PEOPLE))
    assert lab.scene.axis_names == ("age", "salary")
    assert event.dropAction() == Qt.DropAction.CopyAction


def test_dropping_two_files_opens_neither(lab, tmp_path):
    drop(lab, lab.plot, written(tmp_path, "a.csv", PEOPLE), written(tmp_path, "b.csv", PEOPLE))
    assert lab.scene.size == 70
    assert "one file at a time" in banner(lab)


@pytest.mark.parametrize("order", [1, -1])
def test_points_and_labels_dropped_together_open_as_one_scene(lab, tmp_path, order):
    files = written(tmp_path, "x.txt", POINTS), written(tmp_path, "y.txt", LABELS)
    drop(lab, lab.plot, *files[::order])
    assert (lab.scene.points[1].tolist(), lab.scene.labels.tolist()) == ([3.5, 1], [-1, 1, 1])


def test_points_without_labels_offer_a_second_file(lab, tmp_path):
    open_file(lab, written(tmp_path, "x.txt", POINTS))
    take_offer(lab)
    type_name(lab, written(tmp_path, "y.txt", LABELS))
    assert lab.scene.labels.tolist() == [-1, 1, 1]
    assert columns_text(lab.lab.document.origin) == (
        "Across: column 1 · Up: column 2 · Classes no (−1) and yes (+1): y.txt"
    )


def test_pasted_cells_open_as_unsaved_work(lab):
    QApplication.clipboard().setText(PEOPLE.replace(",", "\t").replace("\n", "\r\n"))
    shortcut(lab, Qt.Key.Key_V)
    assert lab.scene.labels.tolist() == [-1, -1, 1, 1]
    assert lab.window.isWindowModified()


@pytest.mark.parametrize("text", ["", "Dear students,"])
def test_pasting_anything_else_leaves_the_scene_alone(lab, text):
    QApplication.clipboard().setText(text)
    shortcut(lab, Qt.Key.Key_V)
    assert lab.scene.size == 70
    assert "paste" in banner(lab)


def test_pasting_into_a_number_box_stays_in_the_box(lab):
    box = number_box(lab)
    box.setFocus()
    box.selectAll()
    QApplication.clipboard().setText("0.25")
    QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(box, Qt.Key.Key_Return, PLAIN)
    finish(lab)
    assert (lab.scene.settings.C, banner(lab)) == (0.25, "")


def test_recent_files_are_listed_newest_first_and_open_again(lab, tmp_path):
    for name in ("a, b.csv", "R&D.csv", "a, b.csv"):
        open_file(lab, written(tmp_path, name, PEOPLE))
    recent = items(lab.window.files.opening.recent)
    assert [item.text() for item in recent[:-1]] == ["a, b.csv", "R&&D.csv"]
    recent[1].trigger()
    finish(lab)
    assert lab.lab.document.origin.name == "R&D.csv"


def test_a_slow_file_does_not_replace_what_was_opened_after_it(lab, tmp_path):
    lab.window.files.opening.open_file(written(tmp_path, "people.csv", PEOPLE))
    lab.window.files.opening.new.trigger()
    finish(lab)
    assert lab.scene.size == 0
