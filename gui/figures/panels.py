"""A page: other drawings in a row or a grid, under one title, with one legend and a table."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import shiboken6
from PySide6.QtCore import QRectF, QSizeF

from gui.figures.canvas import Drawing, Figure
from gui.figures.captions import Heading, Paragraph
from gui.figures.layer import wrapped_box
from gui.figures.legend import GAP, ROW_HEIGHT, KeyRows, Legend
from gui.figures.plot import Picture
from gui.figures.shared_legend import flowed, shared_keys
from gui.figures.table_drawing import TableDrawing, TableFigure
from gui.figures.theme import Ink, Theme

MARGIN = 12
INSET = 20
"""From the edge of a panel to where words line up with it."""
TITLE_HEIGHT = 52
HEADING_HEIGHT = 24
TEXT_SIZE = 15
LEGEND_SCALE = 1.08
SIDE_FROM_ASPECT = 1.25
PANEL_ASPECT = 1.2
SMALLEST_PANEL = QSizeF(330, 220)
"""A smaller panel is drawn at this size and shrunk, so that its marks do not bury it."""


@dataclass(frozen=True, eq=False)
class Panel:
    drawing: Drawing
    heading: str = ""
    detail: str = ""
    ink: Ink = "text"


@dataclass(frozen=True, eq=False, kw_only=True)
class Panels(Drawing):
    """Plots share one legend. Any other drawing keeps its own."""

    panels: tuple[Panel, ...]
    table: TableDrawing | None = None
    text: str = ""
    """A paragraph along the foot of the page."""

    def new_figure(self, theme: Theme) -> "PanelsFigure":
        return PanelsFigure(theme)


def as_page(drawing: Drawing) -> Panels:
    """The drawing with its title moved to the head of a page."""
    if isinstance(drawing, Panels):
        return drawing
    untitled = replace(drawing, title="")
    if isinstance(untitled, TableDrawing):
        return Panels(title=drawing.title, panels=(), table=untitled)
    return Panels(title=drawing.title, legend=drawing.legend, panels=(Panel(untitled),))


class PanelsFigure(Figure[Panels]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.figures: list[Figure[Any]] = []
        self._headings: list[Heading] = []
        self._kinds: list[type] = []
        self._title, self._text = Paragraph(self, theme), Paragraph(self, theme)
        self._table = TableFigure(theme)
        self._table.setParentItem(self)
        self._legend = Legend(self, theme)
        self._legend.setScale(LEGEND_SCALE)

    def draw(self, drawing: Panels, size: QSizeF) -> None:
        for _ in self.draw_by_panel(drawing, size):
            pass

    def draw_by_panel(self, page: Panels, size: QSizeF) -> Iterator[None]:
        """Pauses before each panel. What a page says never moves its plots, so pages can flip."""
        free = QRectF(MARGIN, 8, size.width() - 2 * MARGIN, size.height() - 16)
        self._place_words(page, free)
        pictures = [p.drawing for p in page.panels if isinstance(p.drawing, Picture)]
        self._table.setVisible(page.table is not None)
        table_width = page.table.natural_size().width() if page.table else 0
        wide = size.width() >= SIDE_FROM_ASPECT * size.height()
        beside = wide and len(page.panels) == 1 and table_width <= 0.54 * free.width()
        keys = shared_keys(pictures, roomy=beside) if page.legend else ()
        if beside:
            self._place_beside(page.table, keys, free)
        else:
            self._place_beneath(page, keys, free)

        self._make_figures(page)
        cells = _cells(len(page.panels), free)
        for panel, figure, heading, cell in zip(
            page.panels, self.figures, self._headings, cells, strict=True
        ):
            yield
            self._place_panel(panel, page.legend, figure, heading, cell)

    def _place_words(self, page: Panels, free: QRectF) -> None:
        column = free.adjusted(INSET, 0, -INSET, 0)
        title_size = round(min(max(free.width() / 35, 16), 26))
        head = QRectF(column.left(), free.top(), column.width(), TITLE_HEIGHT)
        self._title.show_text(" ".join(page.title.split()), head, title_size, bold=True)
        if page.title:
            free.setTop(head.bottom())
        foot = column
        if page.text:
            height = wrapped_box(page.text, column.width(), TEXT_SIZE).height() + 12
            foot.setTop(free.bottom() - min(height, 0.36 * free.height()))
            free.setBottom(foot.top())
        self._text.show_text(page.text, foot, TEXT_SIZE)

    def _place_beside(self, table: TableDrawing | None, keys: KeyRows, free: QRectF) -> None:
        width = max((key.width(13) - GAP for row in keys for key in row), default=0) * LEGEND_SCALE
        natural = table.natural_size() if table else QSizeF(0, 0)
        if table:
            width = min(max(natural.width(), 0.3 * free.width()), 0.44 * free.width())
        rows = _stacked(keys)
        if len(rows) * ROW_HEIGHT * LEGEND_SCALE > free.height() - natural.height() - 36:
            width = max(width, 0.34 * free.width())
            rows = flowed(keys, width / LEGEND_SCALE, apart=True)
        side = QRectF(free.right() - width - 8, free.top() + 10, width, free.height() - 10)
        if table:
            room = side.height() - len(rows) * ROW_HEIGHT * LEGEND_SCALE - 20
            height = min(natural.height(), room)
            self._show_table(table, QRectF(side.left(), side.top(), width, height))
            side.setTop(side.top() + height + 16)
        self._show_legend(rows, side)
        if width:
            free.setRight(side.left() - 4)

    def _place_beneath(self, page: Panels, keys: KeyRows, free: QRectF) -> None:
        column = free.adjusted(INSET, 0, -INSET, 0)
        if page.table and not page.panels:
            self._show_table(page.table, column.adjusted(0, 14, 0, -8))
        elif page.table:
            height = min(page.table.natural_size().height(), 0.3 * free.height())
            column.setTop(free.bottom() - height)
            self._show_table(page.table, column)
            free.setBottom(column.top() - 4)
        rows = flowed(keys, column.width() / LEGEND_SCALE)
        column.setTop(free.bottom() - len(rows) * ROW_HEIGHT * LEGEND_SCALE)
        self._show_legend(rows, column)
        free.setBottom(column.top())

    def _show_table(self, table: TableDrawing, area: QRectF) -> None:
        self._table.setPos(area.topLeft())
        self._table.draw(table, area.size())

    def _show_legend(self, rows: KeyRows, area: QRectF) -> None:
        self._legend.setPos(area.topLeft())
        self._legend.show_keys(
            rows, QRectF(0, 0, area.width() / LEGEND_SCALE, len(rows) * ROW_HEIGHT)
        )

    def _make_figures(self, page: Panels) -> None:
        kinds: list[type] = [type(panel.drawing) for panel in page.panels]
        if kinds == self._kinds:
            return
        for figure, heading in zip(self.figures, self._headings, strict=True):
            for item in (figure, heading):
                shiboken6.delete(item)
        self._kinds = kinds
        self.figures = [panel.drawing.new_figure(self.theme) for panel in page.panels]
        self._headings = [Heading(self, self.theme) for _ in kinds]
        for figure in self.figures:
            figure.setParentItem(self)

    def _place_panel(
        self, panel: Panel, legend: bool, figure: Figure[Any], heading: Heading, cell: QRectF
    ) -> None:
        scale = min(
            1.0, cell.width() / SMALLEST_PANEL.width(), cell.height() / SMALLEST_PANEL.height()
        )
        size = cell.size() / scale
        top = HEADING_HEIGHT if panel.heading else 0
        own_legend = legend and panel.drawing.legend and not isinstance(panel.drawing, Picture)
        figure.setScale(scale)
        figure.setPos(cell.left(), cell.top() + top * scale)
        figure.draw(replace(panel.drawing, legend=own_legend), size - QSizeF(0, top))
        heading.setScale(scale)
        heading.setPos(cell.topLeft())
        area = QRectF(INSET + 16, 6, size.width() - INSET - 32, top)
        heading.show_heading(panel.heading, panel.detail, panel.ink, area)


def _stacked(groups: KeyRows) -> KeyRows:
    """One key on each row, with a blank row between the groups."""
    return tuple(row for group in groups for row in ((), *((key,) for key in group)))[1:]


def _cells(count: int, area: QRectF) -> list[QRectF]:
    """The grid that gives `count` panels the most room."""
    if count == 0:
        return []

    def cell(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        return max(area.width(), 1) / columns, max(area.height(), 1) / rows

    columns = max(range(1, count + 1), key=lambda c: min(cell(c)[0] / PANEL_ASPECT, cell(c)[1]))
    width, height = cell(columns)
    return [
        QRectF(area.left() + i % columns * width, area.top() + i // columns * height, width, height)
        for i in range(count)
    ]
