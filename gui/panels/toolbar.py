"""A toolbar that gives up its buttons' words, a group at a time, rather than hide a button."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from gui.i18n import tr

WITH_WORDS = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
ICON_ONLY = Qt.ToolButtonStyle.ToolButtonIconOnly


class Toolbar(QToolBar):
    def __init__(self) -> None:
        super().__init__(tr("Tools"))
        self.setMovable(False)
        self.setIconSize(QSize(19, 19))
        self.setToolButtonStyle(WITH_WORDS)
        self.terse_groups: Sequence[Sequence[QAction]] = ()
        """The actions whose icons may stand alone, the plainest first."""

    def add_spring(self) -> None:
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(spring)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self.fit()
        return handled

    def fit(self) -> None:
        for group in self.terse_groups:
            self._set_style(group, WITH_WORDS)
        for group in self.terse_groups:
            if self.sizeHint().width() <= self.width():
                break
            self.drop_words(group)

    def drop_words(self, group: Sequence[QAction]) -> None:
        self._set_style(group, ICON_ONLY)

    def _set_style(self, group: Sequence[QAction], style: Qt.ToolButtonStyle) -> None:
        for each in group:
            if isinstance(button := self.widgetForAction(each), QToolButton):
                button.setToolButtonStyle(style)
