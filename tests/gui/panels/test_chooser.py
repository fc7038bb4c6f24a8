import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.files.choice import Choice
from engine.files.opening import Ambiguous, read_sheets
from engine.files.opening import open_file as read
from engine.files.sheet import Sheet
from engine.settings import gamma_scale
from gui.launch import Launch
from gui.state.sources import Source
from gui.state.worker import wait_until_idle
from tests.gui.filing import (
    FLOWERS,
    PEOPLE,
    banner,
    finish,
    open_file,
    shortcut,
    take_offer,
    written,
)
from tests.gui.lecturer import CTRL, SHIFT


def pick(box, title):
    """As a user does: by opening the list and clicking a row."""
    chooser = box.window()
    assert wait_until_idle(chooser.worker)
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findText(title), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    assert wait_until_idle(chooser.worker)
    assert box.currentText() == title


def confirm(lab):
    assert wait_until_idle(lab.dialog.worker)
    lab.push(lab.dialog.confirm)
    finish(lab)


def test_the_preview_follows_each_choice_and_is_what_opens(lab, tmp_path):
    open_file(lab, written(tmp_path, "flowers.csv", FLOWERS))
    chooser = lab.dialog
    pick(chooser.across, "height")
    pick(chooser.up, "width")
    pick(chooser.negative, "rose")
    pick(chooser.positive, "lily")
    preview = chooser.preview.drawing.scene
    assert preview.points.tolist() == [[7.5, 0.2], [7.1, 0.3], [1.1, 2.5], [1.7, 1.9]]
    assert preview.labels.tolist() == [-1, -1, 1, 1]
    assert "Left out 2 rows" in chooser.summary.text()
    assert lab.scene.size == 70
    confirm(lab)
    assert lab.scene == preview
    assert banner(lab).startswith("Skipped 1 row")


def test_cancel_leaves_the_scene_alone(lab, tmp_path):
    before = lab.scene
    open_file(lab, written(tmp_path, "flowers.csv", FLOWERS))
    QTest.keyClick(lab.dialog, Qt.Key.Key_Escape)
    finish(lab)
    assert lab.scene is before


def test_a_table_that_opened_without_asking_can_trade_axes_and_classes(lab, tmp_path):
    assert not lab.window.files.opening.choose.isEnabled()
    open_file(lab, written(tmp_path, "people.csv", PEOPLE))
    first = lab.scene
    shortcut(lab, Qt.Key.Key_O, CTRL | SHIFT)
    pick(lab.dialog.across, "salary")
    pick(lab.dialog.negative, "yes")
    confirm(lab)
    assert lab.scene.points.tolist() == first.points[:, ::-1].tolist()
    assert lab.scene.labels.tolist() == (-first.labels).tolist()
    shortcut(lab, Qt.Key.Key_O, CTRL | SHIFT)
    assert wait_until_idle(lab.dialog.worker)
    assert lab.dialog.preview.drawing.scene == lab.scene


def test_another_sheet_brings_its_own_columns(lab):
    tables = {"flowers": FLOWERS, "people": PEOPLE}
    plain = {name: read_sheets(text.strip())[0] for name, text in tables.items()}
    sheets = [Sheet(name, sheet.fields, sheet.lines) for name, sheet in plain.items()]
    sheets.append(Sheet("notes", sheets[0].fields[-1:], sheets[0].lines))
    lab.window.files.opening.show_chooser(Source("book", ""), sheets, Choice(sheet="flowers"))
    pick(lab.dialog.sheet, "notes")
    assert not lab.dialog.confirm.isEnabled()
    pick(lab.dialog.sheet, "people")
    confirm(lab)
    assert lab.scene.axis_names == ("age", "salary")


def test_the_launchs_model_still_applies_after_the_chooser(lab, tmp_path):
    path = written(tmp_path, "flowers.csv", FLOWERS)
    with pytest.raises(Ambiguous) as caught:
        read(path)
    lab.window.begin(Launch(caught.value, path, model={"C": 7.0, "kernel": "rbf"}))
    confirm(lab)
    assert (lab.scene.settings.C, lab.scene.settings.kernel) == (7, "rbf")
    assert lab.scene.axis_names == ("length", "width")


def test_one_class_against_the_rest_along_a_line_and_standardised(lab, tmp_path):
    open_file(lab, written(tmp_path, "flowers.csv", FLOWERS))
    chooser = lab.dialog
    pick(chooser.up, "None: along a line")
    pick(chooser.positive, "lily")
    pick(chooser.negative, "All the others")
    lab.push(chooser.standardise)
    confirm(lab)
    assert lab.scene.labels.tolist() == [-1] * 5 + [1] * 2
    assert lab.scene.points.std(axis=0) == pytest.approx([1, 0])
    assert lab.scene.class_names == ("rest", "lily")


def test_a_guessed_encoding_is_named_and_changed_with_the_names_in_sight(lab, tmp_path):
    text = PEOPLE.replace("age", "Temp (°C)").replace("no", "nö")
    (tmp_path / "a.csv").write_bytes(text.encode("mac-roman"))
    open_file(lab, tmp_path / "a.csv")
    assert "which is a guess" in banner(lab)
    take_offer(lab)
    pick(lab.dialog.encoding, "Unicode (UTF-8)")
    assert not lab.dialog.confirm.isEnabled()
    pick(lab.dialog.encoding, "Western European on a Mac (mac-roman)")
    assert (lab.dialog.across.currentText(), lab.dialog.negative.currentText()) == (
        "Temp (°C)",
        "nö",
    )
    confirm(lab)
    assert (lab.scene.axis_names[0], banner(lab)) == ("Temp (°C)", "")


def test_other_columns_bring_their_own_gamma(lab, tmp_path):
    open_file(lab, written(tmp_path, "flowers.csv", FLOWERS))
    confirm(lab)
    shortcut(lab, Qt.Key.Key_O, CTRL | SHIFT)
    pick(lab.dialog.up, "height")
    confirm(lab)
    assert lab.scene.settings.gamma == gamma_scale(lab.scene.points)


def test_labels_that_do_not_fit_leave_the_chooser_usable(lab, tmp_path):
    open_file(lab, written(tmp_path, "flowers.csv", FLOWERS))
    chooser = lab.dialog
    chooser.take_labels_from(written(tmp_path, "y.txt", "a\nb\n"))
    assert wait_until_idle(chooser.worker)
    assert "2 labels, but there are 7 rows" in chooser.summary.text()
    chooser.take_labels_from(written(tmp_path, "y.txt", "a\nb\n" * 3 + "b"))
    confirm(lab)
    assert lab.scene.class_names == ("a", "b")
