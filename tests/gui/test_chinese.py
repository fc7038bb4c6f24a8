"""Walks a Chinese window, and reads everything in it for English that missed `tr`."""

import re

import pytest
from pptx import Presentation
from pptx.enum.lang import MSO_LANGUAGE_ID
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsScene,
    QLabel,
    QLineEdit,
    QMenu,
    QTableView,
    QTextEdit,
    QWidget,
)

import main
from engine.edits import mark_test, with_settings
from engine.examples import EXAMPLES, example
from engine.lessons import BUILT_IN
from engine.scene import Scene
from gui.figures.layer import text_width
from gui.panels.table_view import PADDING
from gui.state.worker import wait_until_idle
from gui.views.registry import TABS
from tests.gui.filing import open_file, written
from tests.gui.lessons.learner import Learner

NAMES = (
    "hinge ramp svm lab smo cccp rbf linear gamma coef exp max english language powerpoint png "
    "svg pdf gif csv markdown latex ctrl shift alt esc del delete backspace pgup pgdown page down"
    " enter return python scikit learn matplotlib jupyter scale licences numba"
    " unicode utf big mac roman gbk jis"
)
KEPT = {*NAMES.split(), *re.findall("[a-z]+", " ".join(EXAMPLES))}
CREDITS = re.compile("Rohit Ghumare|AI Engineering from Scratch|MIT|PySide6|LGPL")
PAINT_TEXT = QPainter.drawText

pytestmark = pytest.mark.usefixtures("chinese")


@pytest.fixture
def english_in(monkeypatch):
    """The texts of a widget, painted ones too, that hold an English word."""
    painted = []

    def record(painter, *arguments):
        painted.extend(each for each in arguments if isinstance(each, str))
        return PAINT_TEXT(painter, *arguments)

    def english_in(root):
        root.grab()
        texts = {*painted, *texts_in(root)}
        assert any(re.search("[一-鿿]", text) for text in texts)
        return {text for text in texts if is_english(text)}

    monkeypatch.setattr(QPainter, "drawText", record)
    return english_in


def is_english(text):
    plain = QTextDocumentFragment.fromHtml(text).toPlainText()
    plain = CREDITS.sub("", re.sub("[&\u2060]", "", plain))
    return any(word not in KEPT for word in re.findall("[a-z]{3,}", plain.lower()))


def texts_in(root):
    for menu in root.findChildren(QMenu):
        menu.aboutToShow.emit()
    for each in root.findChildren(QAction):
        if not isinstance(each.parent(), QGraphicsScene):  # pyqtgraph's own menu is turned off
            yield from (each.text(), each.iconText(), each.toolTip(), each.statusTip())
    for widget in [root, *root.findChildren(QWidget)]:
        yield from (widget.windowTitle(), widget.toolTip(), widget.accessibleName())
        yield from own_texts(widget)


def own_texts(widget):
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QLineEdit():
            yield widget.placeholderText()
        case QTextEdit():
            yield from widget.toPlainText().splitlines()
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QTableView():
            model = widget.model()
            for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
                for column in range(model.columnCount()):
                    yield model.headerData(column, Qt.Orientation.Horizontal, role) or ""
                    for row in range(min(model.rowCount(), 20)):
                        yield model.data(model.index(row, column), role) or ""


@pytest.mark.parametrize("view", [view.name for view in TABS])
def test_every_view_is_chinese_small_large_and_as_a_table(lab, english_in, view):
    lab.lab.view.view.set(view)
    for switch in (None, lab.window.views.enlarge, lab.window.views.page.show_table):
        if switch:
            switch.trigger()
        lab.settle()
        assert lab.lab.views.report
        assert english_in(lab.window) == set()


def test_the_plot_is_chinese_whatever_the_scene(lab, english_in):
    ramp = example("ramp")
    for scene in (
        Scene.of(),
        example("noisy"),
        with_settings(example("circles"), kernel="poly"),
        with_settings(ramp, loss="hinge", C=float("inf")),
        with_settings(ramp, drop_below=1.0),
    ):
        lab.open(scene)
        lab.lab.document.origin.name = "场景"
        lab.lab.document.apply("编辑", scene.extended([0, 0], 1))
        lab.move([0, 0])
        lab.settle()
        assert english_in(lab.window) == set()


def test_every_dialog_is_chinese(lab, english_in):
    window = lab.window
    lab.lab.view.selection.set(lab.scene.outlier.nonzero()[0])
    asking = [each for each in window.findChildren(QAction) if each.text().endswith("…")]
    seen = 0
    for each in [*asking, window.help.sheet, window.help.about]:
        each.trigger()
        assert wait_until_idle(window, window.lab)
        for dialog in [d for d in window.findChildren(QDialog) if d.isVisible()]:
            if isinstance(dialog, QFileDialog):  # the rest is the names of files
                words = [dialog.windowTitle(), *map(dialog.labelText, QFileDialog.DialogLabel)]
                assert not any(map(is_english, words)), words
            else:
                assert english_in(dialog) == set(), each.text()
                seen += 1
            dialog.reject()
    assert seen >= 10


def test_the_column_chooser_and_a_refusal_are_chinese(lab, english_in, tmp_path):
    open_file(lab, written(tmp_path, "空.csv", ""))
    assert lab.window.banner.message.text() == "未能打开 空.csv。文件是空的。"
    open_file(lab, written(tmp_path, "表.csv", "a,b,c,d\n1,2,7,x\n5,4,2,y\n3,9,4,z\n8,1,5,x\n"))
    assert english_in(lab.dialog) == set()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_lesson_is_chinese_in_the_window_and_presented(lab, english_in, name):
    learner = Learner(lab)
    learner.start(name)
    learner.player.show_me()
    for presenting in (False, True):
        lab.window.presenter.set_active(presenting)
        learner.settle()
        assert english_in(lab.window) == set()


def test_the_compare_table_fits_with_every_column(lab):
    lab.open(mark_test(with_settings(example("ramp"), class_weight="balanced"), [0, 40], True))
    table = lab.window.compare.table
    assert {"accuracy_test", "recall_positive", "tilt"} <= {column.key for column in table.columns}
    assert table.horizontalHeader().length() <= table.viewport().width()
    assert table.columnWidth(0) > text_width("仅干净点", table.text_size) + 2 * PADDING


@pytest.mark.parametrize("view", ["compare", "rivals", "street"])
def test_tables_for_people_are_chinese_and_a_csv_is_the_same_in_any_language(tmp_path, view):
    for code in ("en", "zh_CN"):
        for suffix in ("csv", "md"):
            output = str(tmp_path / f"{code}.{suffix}")
            words = ["export", "--example", "ramp", "--view", view, "--lang", code, "-o", output]
            assert main.main(words) == 0
    assert (tmp_path / "zh_CN.csv").read_bytes() == (tmp_path / "en.csv").read_bytes()
    assert not is_english((tmp_path / "zh_CN.md").read_text(encoding="utf-8"))


def test_a_deck_is_chinese_and_says_so(tmp_path):
    path = tmp_path / "deck.pptx"
    assert main.main(["export", "--example", "ramp", "--lang", "zh_CN", "-o", str(path)]) == 0
    for slide in Presentation(path).slides:
        (title,) = slide.shapes.title.text_frame.paragraphs[0].runs
        assert title.font.language_id == MSO_LANGUAGE_ID.SIMPLIFIED_CHINESE
        assert not is_english(title.text + slide.notes_slide.notes_text_frame.text)


def test_an_export_tells_of_skipped_rows_in_chinese(tmp_path, capsys):
    table = written(tmp_path, "a.csv", "x1,x2,label\n0,0,-1\n1,,1\n2,2,1\n")
    assert main.main(["export", str(table), "--lang", "zh_CN", "-o", str(tmp_path / "a.md")]) == 0
    assert capsys.readouterr().err == "svm-lab: 有 1 行在所选的列里缺值，已跳过。\n"


def test_an_export_is_refused_in_chinese(tmp_path, capsys):
    missing, output = str(tmp_path / "a.csv"), str(tmp_path / "a.png")
    assert main.main(["export", missing, "--lang", "zh_CN", "-o", output]) == 2
    assert capsys.readouterr().err == "svm-lab: 找不到文件 a.csv。\n"


def test_the_menu_of_a_text_field_is_chinese(qtbot):
    qtbot.addWidget(field := QLineEdit())
    assert "复制(&C)" in [each.text()[:6] for each in field.createStandardContextMenu().actions()]


def test_buttons_and_tooltips_show_no_mnemonic(lab):
    present = lab.window.presenter.present
    assert present.text() == "演示(&P)"
    assert lab.window.toolbar.widgetForAction(present).text() == "演示"
    assert lab.window.zoom_out.toolTip().startswith("缩小 (")
