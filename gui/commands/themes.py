"""The Theme menu: light, dark, or whatever the system is at each moment."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from gui.figures.theme import DARK, LIGHT
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.widgets import action
from gui.state.preferences import preferences

KEY = "theme"
SCHEMES = {
    "system": Qt.ColorScheme.Unknown,
    "light": Qt.ColorScheme.Light,
    "dark": Qt.ColorScheme.Dark,
}


class ThemeCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget) -> None:
        super().__init__(window)
        self._theme = lab.view.theme
        self.menu = QMenu(tr("T&heme"), window)
        group = QActionGroup(self)
        titles = tr("As the &system"), tr("&Light"), tr("&Dark")
        self.choices = {
            name: group.addAction(action(self, title, partial(self._choose, name), checkable=True))
            for name, title in zip(SCHEMES, titles, strict=True)
        }
        self.menu.addActions(group.actions())
        remembered = str(preferences().value(KEY))
        self._use(remembered if remembered in SCHEMES else "system")
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def _choose(self, name: str) -> None:
        preferences().setValue(KEY, name)
        self._use(name)

    def _use(self, name: str) -> None:
        self._chosen = name
        self.choices[name].setChecked(True)
        hints = QGuiApplication.styleHints()
        hints.setColorScheme(SCHEMES[name])  # for the title bar and native dialogs
        self._follow(hints.colorScheme())

    def _follow(self, system: Qt.ColorScheme) -> None:
        scheme = system if self._chosen == "system" else SCHEMES[self._chosen]
        self._theme.set(DARK if scheme == Qt.ColorScheme.Dark else LIGHT)
