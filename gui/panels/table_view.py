"""Shows a `Table` of any length: right-aligned figures in columns that stand still."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from html import escape
from itertools import product
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QSizePolicy, QTableView

from engine.table import Column, Table, two_lines
from gui.figures.layer import LEFT, RIGHT, UNCLIPPED, elided, text_width
from gui.figures.theme import Ink, Theme, font
from gui.state.view_state import Watched

ROW_HEIGHT = 23
PADDING = 4
TEXT_SIZES = (14, 13, 12, 11)
SAMPLED_ROWS = 60
WIDEST_TEXT = 220
ROOM_FOR = {"percent": "100.0%", "degrees": "00.00°", "count": "000", "text": ""}
"""By a column's style. It widens once if it needs more."""
ROOM_FOR_KEY = {"round": "00", "smo_steps": "00,000"}
ROOM_FOR_A_NUMBER = "00.000"

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class TableView(QTableView):
    def __init__(self, theme: Watched[Theme], *, selectable: bool = False) -> None:
        super().__init__()
        self.theme = theme
        self.table = Table(())
        self.columns: list[Column] = []
        self.row_inks: Sequence[Ink] = ()
        self.stale = False
        self.text_size = TEXT_SIZES[0]
        self.header_lines = 1
        self._widest: list[str] = []
        self._painted: dict[tuple[int, int], str] = {}
        """The text of each cell that is on screen."""
        self._texts: dict[tuple[int, int], str] = {}
        """Of the cells of `table` that have been asked for."""
        self._model = _Model(self)
        self.setModel(self._model)
        self.setHorizontalHeader(_Header(self))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.viewport().setBackgroundRole(self.palette().ColorRole.Window)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        mode = QAbstractItemView.SelectionMode
        self.setSelectionMode(mode.SingleSelection if selectable else mode.NoSelection)

    def show_table(self, table: Table, row_inks: Sequence[Ink] = (), stale: bool = False) -> None:
        columns, self._texts = [column for column in table.columns if not column.detail], {}
        if (tuple(row_inks), stale) != (self.row_inks, self.stale):
            self.row_inks, self.stale = tuple(row_inks), stale
            self.viewport().update()
        if [c.title for c in columns] != [c.title for c in self.columns] or not self._model.rows:
            self._model.beginResetModel()
            self.table, self.columns, self._model.rows = table, columns, table.row_count
            self._widest = [_room_for(column) for column in columns]
            self._model.endResetModel()
            self._painted.clear()
            self._widen(range(len(columns)))
            self._fit_columns()
        else:
            changed = [k for k, column in enumerate(columns) if _differ(column, self.columns[k])]
            self.table, self.columns = table, columns
            self._model.resize(table.row_count)
            if self._widen(changed) and self._overflows():
                self._fit_columns()
            self._update_cells(changed)

    def height_for(self, rows: int) -> int:
        return self.horizontalHeader().sizeHint().height() + rows * ROW_HEIGHT

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        """All cells in one call, where a delegate would cost several for each."""
        theme, dirty = self.theme.value, event.region()
        selection = self.selectionModel().selection()
        selected = None if selection.isEmpty() else selection.first().top()
        opacity = 0.45 if self.stale else 1
        with QPainter(self.viewport()) as painter:
            painter.setFont(font(self.text_size))
            for row, number in self._cells_within(event.rect()):
                if not dirty.intersects(cell := self._cell(row, number)):
                    continue
                if row == selected:
                    painter.fillRect(cell, QColor(theme.highlight))
                column, box = self.columns[number], cell.adjusted(PADDING, 0, -PADDING, 0)
                self._painted[row, number] = text = self._text(row, number)
                if column.style == "text":
                    text = elided(text, box.width() + 1, self.text_size)
                inked = number == 0 and row < len(self.row_inks)
                painter.setPen(theme.color(self.row_inks[row] if inked else "text", opacity))
                painter.drawText(box, _alignment(column) | UNCLIPPED, text)

    def _text(self, row: int, number: int) -> str:
        if (row, number) not in self._texts:
            self._texts[row, number] = self.columns[number].text(row)
        return self._texts[row, number]

    def _cell(self, row: int, number: int) -> QRect:
        left, top = self.columnViewportPosition(number), self.rowViewportPosition(row)
        return QRect(left, top, self.columnWidth(number), ROW_HEIGHT)

    def _cells_within(self, area: QRect) -> Iterator[tuple[int, int]]:
        """The row and the column of each. Qt answers −1 for a place past the last."""
        top, bottom = self.rowAt(area.top()), self.rowAt(area.bottom())
        left, right = self.columnAt(area.left()), self.columnAt(area.right())
        rows = range(top, bottom + 1 or self.table.row_count) if top >= 0 else ()
        return product(rows, range(left, right + 1 or len(self.columns)) if left >= 0 else ())

    def _update_cells(self, columns: Collection[int]) -> None:
        viewport = self.viewport()
        for row, number in self._cells_within(viewport.rect()) if columns else ():
            if number in columns and self._painted.get((row, number)) != self._text(row, number):
                viewport.update(self._cell(row, number))

    def _overflows(self) -> bool:
        return any(
            text_width(text, self.text_size) + 2 * PADDING > self.columnWidth(number)
            for number, text in enumerate(self._widest)
        )

    def _widen(self, columns: Iterable[int]) -> bool:
        """Columns only ever grow, so that they keep their width during a drag."""
        before = list(self._widest)
        rows = range(0, self.table.row_count, self.table.row_count // SAMPLED_ROWS + 1)
        for number in columns:
            measure = text_width if self.columns[number].style == "text" else len
            texts = [self._text(row, number) for row in rows]
            self._widest[number] = max([self._widest[number], *texts], key=measure)
        return self._widest != before

    def _fit_columns(self) -> None:
        if not self.columns:
            return
        room = self.viewport().width()
        for self.text_size, self.header_lines in [(14, 1), *((size, 2) for size in TEXT_SIZES)]:
            widths = [
                self._width(c, text) for c, text in zip(self.columns, self._widest, strict=True)
            ]
            if sum(widths) <= room:
                break
        spare = max(room - sum(widths), 0) // len(widths)
        for number, width in enumerate(widths):
            self.setColumnWidth(number, width + spare)
        self.viewport().update()
        header = self.horizontalHeader()
        if header.height() != header.sizeHint().height():
            self.updateGeometries()
            self.updateGeometry()

    def _width(self, column: Column, widest: str) -> int:
        lines = _title_lines(column.title, self.header_lines)
        title = max(text_width(line, self.text_size - 1) for line in lines)
        return (
            int(min(max(title, text_width(widest, self.text_size)), WIDEST_TEXT)) + 2 * PADDING + 2
        )


class RowsTable(TableView):
    """As tall as its rows, up to `most_rows`. While it is held, it may grow but never shrinks."""

    def __init__(self, theme: Watched[Theme], *, selectable: bool = False) -> None:
        super().__init__(theme, selectable=selectable)
        self.most_rows = 8
        self._rows = 1
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fit_height(self, held: bool = False) -> None:
        rows = min(max(self.table.row_count, self._rows if held else 1), self.most_rows)
        if rows != self._rows:
            self._rows = rows
            self.updateGeometry()
        # Otherwise a bar would come and go, and move the columns, each time that a row is added.
        policies, scrolls = Qt.ScrollBarPolicy, self.table.row_count > rows
        policy = policies.ScrollBarAlwaysOn if scrolls else policies.ScrollBarAlwaysOff
        if policy != self.verticalScrollBarPolicy():  # setting it lays the table out again
            self.setVerticalScrollBarPolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(100, self.height_for(self._rows))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def _differ(a: Column, b: Column) -> bool:
    """Arrays may be long, so they are taken to differ."""
    return any(isinstance(each.values, np.ndarray) for each in (a, b)) or vars(a) != vars(b)


def _room_for(column: Column) -> str:
    return ROOM_FOR_KEY.get(column.key, ROOM_FOR.get(column.style, ROOM_FOR_A_NUMBER))


def _title_lines(title: str, most: int) -> Sequence[str]:
    return [title] if most == 1 else two_lines(title)


def _alignment(column: Column) -> int:
    return LEFT if column.style == "text" else RIGHT


class _Model(QAbstractTableModel):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.rows = 0

    def resize(self, rows: int) -> None:
        if rows > self.rows:
            self.beginInsertRows(ROOT, self.rows, rows - 1)
            self.rows = rows
            self.endInsertRows()
        elif rows < self.rows:
            self.beginRemoveRows(ROOT, rows, self.rows - 1)
            self.rows = rows
            self.endRemoveRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return self.rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._view.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row, column = index.row(), self._view.columns[index.column()]
        if row >= self._view.table.row_count:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(row)
        if role != Qt.ItemDataRole.ToolTipRole:
            return None
        if column.is_undefined(row):
            return column.why_undefined
        details = [f"{c.title} = {c.text(row)}" for c in self._view.table.columns if c.detail]
        return f"<nobr>{escape(',  '.join(details))}</nobr>" if details else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical or section >= len(self._view.columns):
            return None
        column = self._view.columns[section]
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<p>{escape(column.hint or column.title)}</p>"
        return column.title if role == Qt.ItemDataRole.DisplayRole else None


class _Header(QHeaderView):
    def __init__(self, view: TableView) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(10)
        self.viewport().setBackgroundRole(self.palette().ColorRole.Window)

    def sizeHint(self) -> QSize:
        view = self._view
        lines = max(
            (len(_title_lines(c.title, view.header_lines)) for c in view.columns), default=1
        )
        return QSize(0, 8 + 15 * lines)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        view = self._view
        theme, column = view.theme.value, view.columns[section]
        painter.fillRect(rect, QColor(theme.panel))
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.color("rule"))
        painter.setFont(font(view.text_size - 1))
        painter.setPen(theme.color("muted"))
        flags = _alignment(column) & ~Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignBottom
        title = "\n".join(_title_lines(column.title, view.header_lines))
        painter.drawText(rect.adjusted(PADDING, -4, -PADDING, -4), flags, title)
