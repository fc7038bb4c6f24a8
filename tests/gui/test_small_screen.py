"""Everything fits a 1366×768 laptop at 125%, in each language, theme and font."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QSlider

from engine.edits import with_settings
from gui.figures import layer, theme
from gui.language import install_language
from gui.panels.table_view import RowsTable
from gui.panels.view_page import CRAMPED_HEIGHT
from tests.gui.lecturer import CTRL, SHIFT, Lecturer

SIZE = (1024, 540)
WIDE_FONTS = ["DejaVu Sans", "Verdana"]


@pytest.fixture(params=["usual", "wide font", "Chinese"])
def small(request, qtbot, monkeypatch):
    """The fullest window: ramp, a kernel with three parameters, the brush, and a slide."""
    if request.param == "wide font":
        monkeypatch.setattr(theme, "FONT_FAMILIES", [*WIDE_FONTS, *theme.FONT_FAMILIES])
    install_language("zh_CN" if request.param == "Chinese" else "en")
    forget_fonts()
    lab = Lecturer(size=SIZE)
    lab.lab.view.theme.set(theme.DARK)
    lab.open(with_settings(lab.scene, kernel="poly"))
    lab.key(Qt.Key.Key_4)
    lab.key(Qt.Key.Key_N, CTRL | SHIFT)
    qtbot.wait(20)
    yield lab
    lab.leave()
    monkeypatch.undo()
    install_language("en")
    forget_fonts()


def forget_fonts():
    theme.font.cache_clear()
    layer.text_width.cache_clear()


def test_every_control_is_whole_and_in_sight(small):
    window = small.window
    assert window.slides.strip.isVisible()
    check_controls(window)
    small.push(window.compare.unfolded)
    check_controls(window)
    for table in window.findChildren(RowsTable):
        assert table.horizontalHeader().length() <= table.viewport().width()
        assert table.height() == table.height_for(table.table.row_count)
    assert window.plot.width() > window.right.width() > window.left.width()


def test_a_view_that_has_no_room_under_the_tables_opens_beside_the_plot(small):
    views = small.window.views
    small.choose(views.chooser, views.chooser.findData("street"))
    assert views.page.large and views.page.canvas.height() > CRAMPED_HEIGHT
    assert small.window.side.formula_on_stage.isVisible()
    check_controls(small.window)


def check_controls(window):
    assert window.size().toTuple() == SIZE
    assert window.left.verticalScrollBar().maximum() == 0
    for each in window.toolbar.actions():
        assert window.toolbar.widgetForAction(each).isVisible(), each.text()
    for kind in (QAbstractButton, QComboBox, QLabel, QLineEdit, QSlider):
        for control in filter(kind.isVisible, window.centralWidget().findChildren(kind)):
            name = control.accessibleName() or control.text()
            assert window.rect().contains(QRect(control.mapTo(window, QPoint()), control.size())), (
                name
            )
            assert control.visibleRegion().boundingRect() == control.rect(), name
            if isinstance(control, QAbstractButton | QLabel):
                assert control.width() >= control.minimumSizeHint().width(), name
