from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from engine.version import VERSION
from gui.panels.glossary import terms_in
from tests.gui.lecturer import pixels_of


def test_the_sheet_lists_the_jobs_first_and_every_shortcut_and_term(lab):
    lab.window.view_menu.addAction("A new command").setShortcut("Ctrl+Alt+J")
    lab.key(Qt.Key.Key_F1)
    sheet = lab.dialog
    lines = [line.strip() for line in sheet.page.toPlainText().splitlines()]
    keys = {key for line in lines for key in line.split("  ·  ")}
    for each in lab.window.findChildren(QAction):
        assert each.shortcut().toString() in keys, each.text()
    assert "F5  ·  Ctrl+Return" in lines
    assert [line for line in lines if line][:2] == ["How to", "Teach from scratch"]
    assert {"A new command", "Undo", "α", "street", "margin", "slack", "C", "γ"} <= set(lines)


def test_the_legend_explains_alpha_on_hover(lab):
    place = QPoint(100, lab.plot.height() - 20)
    event = QHelpEvent(QEvent.Type.ToolTip, place, lab.plot.mapToGlobal(place))
    QApplication.sendEvent(lab.plot, event)
    assert "Support vectors have α" in QToolTip.text()
    QToolTip.hideText()


def test_a_text_is_explained_by_the_terms_that_it_uses(qapp):
    assert terms_in("CCCP looks at margins, and at α") == ["margin", "α"]


def test_about_names_the_lab_and_the_window_has_an_icon(lab):
    lab.window.help.about.trigger()
    assert f"SVM Lab {VERSION}" in lab.dialog.text()
    icon = pixels_of(lab.window.windowIcon().pixmap(64, 64).toImage())
    assert (icon == (0x00, 0x72, 0xB2)).all(axis=2).any()
