from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gui.figures.theme import DARK, LIGHT
from tests.gui.lecturer import Lecturer, pixels_of


def system_turns(scheme):
    QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)


def test_the_window_follows_the_system_as_it_changes(lab):
    system_turns(Qt.ColorScheme.Dark)
    lab.settle()
    assert pixels_of(lab.window.grab().toImage()).mean() < 70
    system_turns(Qt.ColorScheme.Light)
    lab.settle()
    assert pixels_of(lab.window.grab().toImage()).mean() > 200


def test_a_chosen_theme_ignores_the_system_and_is_remembered(lab):
    lab.window.themes.choices["dark"].trigger()
    system_turns(Qt.ColorScheme.Light)
    assert lab.lab.view.theme.value is DARK
    later = Lecturer()
    try:
        assert later.lab.view.theme.value is DARK
        later.window.themes.choices["system"].trigger()
        assert later.lab.view.theme.value is LIGHT
    finally:
        later.leave()
