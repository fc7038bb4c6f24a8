"""The list of views, grouped by the question that they answer."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from gui.figures.layer import LEFT
from gui.figures.theme import Theme, font
from gui.i18n import tr
from gui.panels.widgets import describe
from gui.state.view_state import ViewState, Watched
from gui.views.registry import GROUPS, VIEWS

ROW_HEIGHT = 24
INDENT = 18


class ViewChooser(QComboBox):
    def __init__(self, state: ViewState) -> None:
        super().__init__()
        self._open = state.view
        self.setObjectName("chooser")
        describe(self, tr("Views"), tr("Choose what to show beside the plot"))
        model = QStandardItemModel(self)
        for group in GROUPS:
            question = QStandardItem(group.title())
            question.setEnabled(False)
            model.appendRow(question)
            for view in group.views:
                item = QStandardItem(view.title())
                item.setData(view.name, Qt.ItemDataRole.UserRole)
                item.setToolTip(view.tip())
                model.appendRow(item)
        self.setModel(model)
        self.setItemDelegate(_Rows(self, state.theme))
        self.setMaxVisibleItems(self.count())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._choose)
        state.view.changed.connect(self._show_open_view)
        self._show_open_view()

    def _choose(self) -> None:
        self._open.set(self.currentData())

    def _show_open_view(self) -> None:
        """A lesson may open `rounds` or `compare`, which are not in the list."""
        view = VIEWS.get(self._open.value)
        self.setPlaceholderText(view.title() if view else tr("Views"))
        self.setCurrentIndex(self.findData(self._open.value))


class _Rows(QStyledItemDelegate):
    """A question is a small heading, and its views are indented beneath it."""

    def __init__(self, chooser: QComboBox, theme: Watched[Theme]) -> None:
        super().__init__(chooser)
        self._theme = theme

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(super().sizeHint(option, index).width() + INDENT, ROW_HEIGHT)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if index.data(Qt.ItemDataRole.UserRole):
            indented = QStyleOptionViewItem(option)
            indented.rect = option.rect.adjusted(INDENT, 0, 0, 0)
            indented.font = font(14)
            super().paint(painter, indented, index)
        else:
            painter.setFont(font(12, bold=True))
            painter.setPen(self._theme.value.color("muted"))
            painter.drawText(option.rect.adjusted(8, 4, 0, 0), LEFT, index.data())
