"""A table as part of a figure."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.table import Column, Table, two_lines
from gui.figures.canvas import Drawing, Figure
from gui.figures.layer import LEFT, RIGHT, Layer, elided, text_width
from gui.figures.theme import Ink, Stroke, Theme
from gui.figures.title import TITLE_HEIGHT, Title
from gui.i18n import tr

TEXT_SIZE = 14
ROW_HEIGHT = 24
LINE_HEIGHT = 17
PADDING = 8
WIDEST_CELL = 340
MOST_ROWS = 24
SMALLEST_SCALE = 0.8
"""Rows, and then detail columns, are left out before the text gets smaller than this."""
LARGEST_SCALE = 1.5


@dataclass(frozen=True, eq=False, kw_only=True)
class TableDrawing(Drawing):
    table: Table
    inks: tuple[Ink, ...] = ()
    """The colour of each row's first cell."""
    marked_row: int | None = None

    def new_figure(self, theme: Theme) -> "TableFigure":
        return TableFigure(theme)

    def natural_size(self, details: bool = False) -> QSizeF:
        rows = self.rows_within(MOST_ROWS)
        width = sum(column_width(column, rows) for column in self.columns(details))
        return QSizeF(width, self.header_height + len(rows) * ROW_HEIGHT)

    @property
    def header_height(self) -> int:
        lines = max((len(_heading(column)) for column in self.table.columns), default=1)
        return ROW_HEIGHT + (lines - 1) * LINE_HEIGHT

    def columns(self, details: bool) -> list[Column]:
        return [column for column in self.table.columns if details or not column.detail]

    def rows_within(self, most: int) -> list[int | None]:
        """The rows to show. None stands for those left out, which the marked row never is."""
        count, most = self.table.row_count, max(most, 4)
        if count <= most:
            return list(range(count))
        marked = self.marked_row or 0
        if marked < most - 1:
            return [*range(most - 1), None]
        if marked == count - 1:
            return [*range(most - 2), None, marked]
        return [*range(most - 3), None, marked, None]


def column_width(column: Column, rows: list[int | None]) -> float:
    cells = [*_heading(column), *(column.text(row) for row in rows if row is not None)]
    widest = max(text_width(" ".join(cell.split()), TEXT_SIZE) for cell in cells)
    return min(widest + 1, WIDEST_CELL) + 2 * PADDING


def _heading(column: Column) -> list[str]:
    """Numbers are narrow, so a heading over them takes two lines."""
    title = " ".join(column.title.split())
    return [title] if column.style == "text" else two_lines(title)


def rows_left_out(rows: list[int | None], place: int, count: int) -> str:
    """What to write where `rows[place]` is None."""
    following = rows[place + 1] if place + 1 < len(rows) else count
    skipped = (following or 0) - (rows[place - 1] or 0) - 1
    return tr("… rows not shown: {n:,}").format(n=skipped)


class TableFigure(Figure[TableDrawing]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._title = Title(self, theme)
        self._cells = _Cells(self, theme)

    def draw(self, drawing: TableDrawing, size: QSizeF) -> None:
        top = TITLE_HEIGHT if drawing.title else 0
        self._title.show_text(drawing.title, QRectF(PADDING, 0, size.width() - 2 * PADDING, top))
        width, height = max(size.width(), 1), max(size.height() - top, 1)
        least = min(SMALLEST_SCALE, width / max(drawing.natural_size().width(), 1))
        room = round((height / least - drawing.header_height) / ROW_HEIGHT)
        rows = drawing.rows_within(min(room, MOST_ROWS))
        details = drawing.natural_size(details=True).width() * SMALLEST_SCALE <= width
        columns = drawing.columns(details)
        widths = np.array([column_width(column, rows) for column in columns])
        needed = drawing.header_height + len(rows) * ROW_HEIGHT
        scale = min(width / max(widths.sum(), 1), height / needed, LARGEST_SCALE)
        widths += (width / scale - widths.sum()) / max(len(columns), 1)
        self._cells.setPos(0, top)
        self._cells.setScale(scale)
        self._cells.show_cells(drawing, rows, list(zip(columns, widths, strict=True)))
        self._cells.place(QRectF(0, 0, width / scale, needed))


class _Cells(Layer):
    def show_cells(
        self, drawing: TableDrawing, rows: list[int | None], columns: list[tuple[Column, float]]
    ) -> None:
        self._drawing, self._rows, self._columns = drawing, rows, columns
        self.update()

    def render(self, painter: QPainter) -> None:
        drawing, width = self._drawing, self.area.width()
        header, headings = drawing.header_height, [_heading(column) for column, _ in self._columns]
        for up in range(max(map(len, headings), default=0)):
            line = [lines[-1 - up] if up < len(lines) else "" for lines in headings]
            self._write_row(painter, header - ROW_HEIGHT - up * LINE_HEIGHT, line, "muted", "muted")
        for place, row in enumerate(self._rows):
            top = header + place * ROW_HEIGHT
            if row is None:
                text = rows_left_out(self._rows, place, drawing.table.row_count)
                self.write(painter, QRectF(PADDING, top, width, ROW_HEIGHT), text, "muted")
                continue
            if row == drawing.marked_row:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(self.theme.highlight))
                painter.drawRect(QRectF(0, top, width, ROW_HEIGHT))
            ink = drawing.inks[row] if row < len(drawing.inks) else "text"
            self._write_row(painter, top, [column.text(row) for column, _ in self._columns], ink)
        self.stroke(painter, [np.array([[0, header], [width, header]])], Stroke("rule", 1))

    def _write_row(
        self, painter: QPainter, top: float, cells: list[str], first: Ink, others: Ink = "text"
    ) -> None:
        left, ink = 0.0, first
        for text, (column, width) in zip(cells, self._columns, strict=True):
            box = QRectF(left + PADDING, top, width - 2 * PADDING, ROW_HEIGHT)
            side = LEFT if column.style == "text" else RIGHT
            text = elided(text, box.width() + 1, TEXT_SIZE)
            self.write(painter, box, text, ink, TEXT_SIZE, flags=side)
            left, ink = left + width, others
