"""The Language menu."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from gui.i18n import language, tr
from gui.language import NAMES, SYSTEM, language_of, remember_choice, remembered_choice
from gui.panels.widgets import action


class LanguageCommands(QObject):
    chosen = Signal(str)
    """The code of the language that the user wants."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.menu = QMenu(tr("&Language"), window)
        group = QActionGroup(self)
        self.choices = {
            name: group.addAction(action(self, title, partial(self._choose, name), checkable=True))
            for name, title in {SYSTEM: tr("As the &system"), **NAMES}.items()
        }
        self.menu.addActions(group.actions())
        remembered = remembered_choice()
        overridden = language_of(remembered) != language()
        self.choices[language() if overridden else remembered].setChecked(True)

    def _choose(self, name: str) -> None:
        remember_choice(name)
        self.chosen.emit(language_of(name))
