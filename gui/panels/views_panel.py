"""One view at a time: under the tables, or enlarged to share the stage with the plot."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QSplitter, QTabBar, QVBoxLayout, QWidget

from gui.figures.canvas import Canvas
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.view_page import ViewPage
from gui.panels.widgets import action, describe
from gui.views.registry import TABS

NUMBERED_TABS = 7
"""Ctrl+8 and Ctrl+9 are taken, and Qt fires neither of two equal shortcuts."""
ROOMY_STAGE = 1100
"""On a narrower stage, the column of tables makes way for an enlarged view."""
TAB_STYLE = """
QTabBar::tab {{ border: 0; border-bottom: 2px solid transparent; padding: 4px 6px;
               font-size: 13px;
               color: {t.muted}; background: transparent; }}
QTabBar::tab:hover {{ color: {t.text}; }}
QTabBar[open="true"]::tab:selected {{ color: {t.text}; border-color: {t.accent}; }}
QTabBar::tab:selected:focus {{ background: {t.highlight}; }}
"""


class ViewsPanel(QWidget):
    def __init__(self, lab: Lab, stage: QSplitter) -> None:
        super().__init__()
        self._lab, self._stage = lab, stage
        self.enlarge = action(
            self,
            tr("&Enlarge the view"),
            lambda: self.set_enlarged(self.enlarge.isChecked()),
            tip=tr("Let the view share the stage with the plot"),
            keys="E",
            icon="mdi6.arrow-expand",
            checkable=True,
        )
        self.choices = QActionGroup(self)
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False, expanding=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        describe(self.tabs, tr("Views"), "")
        for number, view in enumerate(TABS):
            choose = partial(lab.view.view.set, view.name)
            choice = action(
                self,
                view.title(),
                choose,
                tip=view.tip(),
                keys=f"Ctrl+{number + 1}" if number < NUMBERED_TABS else None,
                checkable=True,
            )
            self.choices.addAction(choice)
            self.tabs.setTabToolTip(self.tabs.addTab(view.title()), choice.toolTip())
        self.tabs.currentChanged.connect(self._choose_tab)
        self.tabs.tabBarClicked.connect(self._choose_tab)
        self.page = ViewPage(lab, self.tabs, self.enlarge)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.page)

        if plot := stage.widget(0):
            plot.installEventFilter(self)
        lab.view.view.changed.connect(self._show_tab)
        lab.view.theme.changed.connect(self._dress)
        self._show_tab()

    def fill(self, view_menu: QMenu) -> None:
        view_menu.addActions(self.choices.actions())
        view_menu.addActions([self.page.show_table, self.enlarge, self.page.stop])

    def set_enlarged(self, enlarged: bool) -> None:
        if enlarged == self.page.large:
            return
        self.enlarge.setChecked(enlarged)
        self.page.set_large(enlarged)
        column, stage = self.parentWidget(), self._stage
        if not enlarged:  # first, or the window would widen to hold it beside the column
            self._column.addWidget(self.page)
        if column:
            column.setVisible(not enlarged or stage.width() >= ROOMY_STAGE)
        if enlarged:
            stage.addWidget(self.page)
            stage.setSizes([ROOMY_STAGE] * stage.count())
        self.page.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, Canvas):
            self._lab.views.follow_frame(watched.logical_size)
        return False

    def _choose_tab(self, number: int) -> None:
        if number >= 0:
            self._lab.view.view.set(TABS[number].name)

    def _show_tab(self) -> None:
        """A lesson may open `rounds` or `compare`, which have no tab."""
        opened = [view.name == self._lab.view.view.value for view in TABS]
        for choice, checked in zip(self.choices.actions(), opened, strict=True):
            choice.setChecked(checked)
        if any(opened):
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(opened.index(True))
        self.tabs.setProperty("open", any(opened))
        self._dress()

    def _dress(self) -> None:
        self.tabs.setStyleSheet(TAB_STYLE.format(t=self._lab.view.theme.value))
