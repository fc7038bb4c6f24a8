"""One view at a time: under the tables, or enlarged to share the stage with the plot."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu, QSplitter, QVBoxLayout, QWidget

from gui.i18n import tr
from gui.lab import Lab
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.view_chooser import ViewChooser
from gui.panels.view_page import ViewPage
from gui.panels.widgets import action
from gui.views.registry import GROUPS, NUMBERED


class ViewsPanel(QWidget):
    enlarged = Signal()
    """The view has gone to the stage, or has come back."""

    def __init__(self, lab: Lab, stage: QSplitter, plot: PlotCanvas) -> None:
        super().__init__()
        self._lab, self._stage = lab, stage
        self.enlarge = action(
            self,
            tr("&Enlarge the view"),
            lambda: self.set_enlarged(self.enlarge.isChecked()),
            tip=tr("Let the view share the stage with the plot"),
            keys="E",
            icon="arrow-expand",
            checkable=True,
        )
        self.choices = QActionGroup(self)
        keys = {name: f"Ctrl+{number}" for number, name in enumerate(NUMBERED, start=1)}
        self.menu = QMenu(tr("Views"), self)
        for group in GROUPS:
            self.menu.addSeparator()
            for view in group.views:
                choice = action(
                    self,
                    view.title(),
                    partial(lab.view.view.set, view.name),
                    tip=view.tip(),
                    keys=keys.get(view.name),
                    checkable=True,
                )
                choice.setData(view.name)
                self.menu.addAction(self.choices.addAction(choice))
        self.chooser = ViewChooser(lab.view)
        self.page = ViewPage(lab, self.chooser, self.enlarge)
        self.chooser.activated.connect(self._make_room)
        self.choices.triggered.connect(self._make_room)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.page)

        self._plot = plot
        plot.installEventFilter(self)
        plot.drawn.connect(self._follow_frame)
        lab.view.view.changed.connect(self._check_open_view)
        self._check_open_view()

    def fill(self, view_menu: QMenu) -> None:
        view_menu.addMenu(self.menu)
        view_menu.addActions([self.page.show_table, self.enlarge, self.page.stop])

    def set_enlarged(self, enlarged: bool) -> None:
        if enlarged == self.page.large:
            return
        self.enlarge.setChecked(enlarged)
        self.page.set_large(enlarged)
        (self._stage if enlarged else self._column).addWidget(self.page)
        self.enlarged.emit()
        if enlarged:
            self._stage.setSizes([self._stage.width()] * 2)
        self.page.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._follow_frame()
        return False

    def _follow_frame(self) -> None:
        if not self._plot.isVisible():
            return  # a closed window would undo what its successor asks for, without end
        size = self._plot.logical_size
        size.setWidth(size.width() / len(self._plot.pointers))
        self._lab.views.follow_frame(size)

    def _make_room(self) -> None:
        """Whoever chooses a view wants to see it."""
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # Compare may have folded
        if self.isVisible() and self.page.cramped:
            self.enlarge.trigger()

    def _check_open_view(self) -> None:
        for choice in self.choices.actions():
            choice.setChecked(choice.data() == self._lab.view.view.value)
