"""A page: other drawings in a row or a grid, under one title, with one legend and a table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QRectF, QSizeF

from gui.figures.canvas import Drawing, Figure
from gui.figures.captions import Caption, Paragraph
from gui.figures.layer import LEFT, put
from gui.figures.legend import GAP, ROW_HEIGHT, KeyRows, Legend, drawn
from gui.figures.panel_grid import Chore, Panel, PanelGrid
from gui.figures.plot import Picture, Plot
from gui.figures.shared_legend import flowed, shared_keys
from gui.figures.table_drawing import TableDrawing, TableFigure
from gui.figures.theme import Theme

__all__ = ["Chore", "Panel", "Panels", "PanelsFigure", "as_page"]

MARGIN = 12
INSET = 20
"""From the edge of a panel to where words line up with it."""
TITLE_HEIGHT = 44
SUBTITLE_HEIGHT = 22
SUBTITLE_SIZE = 16
TEXT_SIZE = 16
LEGEND_SCALE = 1.08
SIDE_FROM_ASPECT = 1.25
SIDE_SHARE = 0.44
WIDEST_SIDE_TABLE = 500
TABLE_GAP = 14


@dataclass(frozen=True, eq=False, kw_only=True)
class Panels(Drawing):
    """Plots share one legend. Any other drawing keeps its own."""

    panels: tuple[Panel, ...]
    shared_axes: bool = False
    """The plots show the same range, so only the outer ones have tick labels."""
    table: TableDrawing | None = None
    text: str = ""
    """What a page with nothing to show says instead."""

    def new_figure(self, theme: Theme) -> "PanelsFigure":
        return PanelsFigure(theme)


def as_page(drawing: Drawing) -> Panels:
    """The drawing with its title moved to the head of a page."""
    if isinstance(drawing, Panels):
        return drawing
    untitled = replace(drawing, title="")
    if isinstance(untitled, TableDrawing):
        return Panels(title=drawing.title, subtitle=drawing.subtitle, panels=(), table=untitled)
    return Panels(
        title=drawing.title,
        subtitle=drawing.subtitle,
        legend=drawing.legend,
        panels=(Panel(untitled),),
    )


class PanelsFigure(Figure[Panels]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._grid = PanelGrid(self, theme)
        self._title, self._text = Paragraph(self, theme), Paragraph(self, theme)
        self._subtitle = Caption(self, theme, "muted", LEFT)
        self._table = TableFigure(theme)
        self._table.setParentItem(self)
        self.legend, self._scales = Legend(self, theme), Legend(self, theme)

    @property
    def figures(self) -> list[Figure[Any]]:
        return self._grid.figures

    def draw(self, drawing: Panels, size: QSizeF) -> None:
        for _ in self.draw_by_panel(drawing, size):
            pass

    def draw_by_panel(self, page: Panels, size: QSizeF) -> Iterator[Chore | None]:
        """Pauses before each panel. What a title says never moves a plot, so pages can flip."""
        free = QRectF(MARGIN, 8, size.width() - 2 * MARGIN, size.height() - 16)
        self._place_title(page, free)
        table = page.table
        self._table.setVisible(table is not None)
        wide = size.width() >= SIDE_FROM_ASPECT * size.height()
        slim = wide and (table is None or table.natural_size().width() <= WIDEST_SIDE_TABLE)
        beside = slim and len(page.panels) == 1
        self._scales.setVisible(beside)
        self._text.show_text(page.text, free.adjusted(INSET, 0, -INSET, 0), TEXT_SIZE)
        pictures = [p.drawing for p in page.panels if isinstance(p.drawing, Picture)]
        keys = shared_keys(pictures, roomy=beside) if page.legend else ()
        if beside:
            # A map's colours need the page's whole width.
            scales = tuple(group for group in keys if group[0].is_scale)
            self._place_beneath(None, scales, free, self._scales)
            self._place_beside(table, keys[: len(keys) - len(scales)], free)
        elif table and not page.panels:
            self._show_table(table, free.adjusted(INSET, 14, -INSET, -8))
            _show_legend(self.legend, (), free)
        else:
            self._place_beneath(table, keys, free, self.legend)

        yield from self._grid.draw(page.panels, free, page.legend, page.shared_axes)
        if beside and isinstance(plot := self.figures[0], Plot):
            rows = self.legend.rows
            seen = [row for row in rows if not row or any(k.sample not in plot.unseen for k in row)]
            self.legend.show_keys(tuple(seen), self.legend.area)

    def _place_title(self, page: Panels, free: QRectF) -> None:
        """Like each `_place` method, it takes the room that it uses out of `free`."""
        head = QRectF(free.left() + INSET, free.top(), free.width() - 2 * INSET, TITLE_HEIGHT)
        size = round(min(max(free.width() / 35, 16), 26))
        self._title.show_text(" ".join(page.title.split()), head, size, bold=True)
        if page.title:
            free.setTop(head.bottom())
        row = QRectF(head.left(), free.top(), head.width(), SUBTITLE_HEIGHT)
        self._subtitle.show_text(page.subtitle, row, min(size - 2, SUBTITLE_SIZE))
        if page.subtitle:
            free.setTop(row.bottom())

    def _place_beside(self, table: TableDrawing | None, keys: KeyRows, free: QRectF) -> None:
        width = max((key.width() - GAP for row in keys for key in row), default=0) * LEGEND_SCALE
        room, table_height = free.height() - 10, 0.0
        if table:
            natural = table.natural_size()
            width = min(max(natural.width(), 0.3 * free.width()), SIDE_SHARE * free.width())
            table_height = natural.height() * min(width / max(natural.width(), 1), 1)
        keys = tuple(filter(None, drawn(keys)))
        rows = _stacked(keys)
        if table_height + TABLE_GAP + _height(rows) > room:
            rows = flowed(keys, width / LEGEND_SCALE, apart=True)
        side = QRectF(free.right() - width - 8, free.top() + 10, width, room)
        if table:
            table_height = min(table_height, max(room - _height(rows) - TABLE_GAP, room / 2))
            self._show_table(table, QRectF(side.left(), side.top(), width, table_height))
            side.setTop(side.top() + table_height + TABLE_GAP)
        _show_legend(self.legend, rows, side)
        if width:
            free.setRight(side.left() - 4)

    def _place_beneath(
        self, table: TableDrawing | None, keys: KeyRows, free: QRectF, legend: Legend
    ) -> None:
        column = free.adjusted(INSET, 0, -INSET, 0)
        if table:
            height = min(table.natural_size().height(), 0.3 * free.height())
            column.setTop(free.bottom() - height)
            self._show_table(table, column)
            free.setBottom(column.top() - 4)
        width = column.width() / LEGEND_SCALE
        column.setTop(free.bottom() - min(_height(flowed(keys, width)), 0.35 * free.height()))
        _show_legend(legend, flowed(drawn(keys), width), column)
        free.setBottom(column.top())

    def _show_table(self, table: TableDrawing, area: QRectF) -> None:
        self._table.setPos(area.topLeft())
        self._table.draw(table, area.size())


def _show_legend(legend: Legend, rows: KeyRows, area: QRectF) -> None:
    scale = LEGEND_SCALE * min(area.height() / _height(rows), 1) if rows else 1
    put(legend, area.topLeft(), scale)
    legend.show_keys(rows, QRectF(0, 0, area.width() / scale, len(rows) * ROW_HEIGHT))


def _height(rows: KeyRows) -> float:
    return len(rows) * ROW_HEIGHT * LEGEND_SCALE


def _stacked(groups: KeyRows) -> KeyRows:
    """One key on each row, with a blank row between the groups."""
    return tuple(row for group in groups for row in ((), *((key,) for key in group)))[1:]
