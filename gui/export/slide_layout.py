"""A slide as it is shown: where its title, its words and its figure go, in every kind of deck."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.lecture import Kind
from gui.export.words import Words, typeset
from gui.figures.canvas import Drawing, Figure
from gui.figures.captions import Paragraph
from gui.figures.layer import WRAPPED, Layer, fitted
from gui.figures.panels import Chore, Panels, PanelsFigure
from gui.figures.table_drawing import TableFigure
from gui.figures.theme import Theme
from gui.views.tables import with_details

EDGE = 32
TOP, TITLE_HEIGHT, SUBTITLE_HEIGHT, FOOT = 12, 44, 24, 16
TITLE_SIZE, COVER_TITLE_SIZE, SUBTITLE_SIZE = 26, 38, 16
COLUMN_SHARE, TABLE_COLUMN_SHARE, COVER_SHARE = 0.365, 0.45, 0.42
"""Of the width. What a column leaves is narrow enough for the legend to go under the plot."""
WIDEST_COLUMN_TABLE = 0.55
TABLE_SHARE = 0.32
BAND_SHARES = (0.07, 0.15, 0.23, 0.33)
QUESTION_BAND_SHARE = 0.23
"""The least for a question or an answer, so that the plots stand still between the two."""
COLUMN_SIZES = range(22, 7, -1)
BAND_SIZES = (20, 19, 18)
SOLVER_COLUMNS = ("smo_steps", "method")
"""Beside a plot, these show only if there is room."""
CHOICE_SEPARATOR = "\t"
"""Between items that share a line along the foot, and have a line each in a column."""


@dataclass(frozen=True, eq=False, kw_only=True)
class SlidePage(Drawing):
    figure: Panels
    """With no title of its own."""
    words: str = ""
    notes: str = ""
    """For the speaker. They are never drawn."""
    kind: Kind = "figure"

    @classmethod
    def of(cls, page: Panels, words: str = "", notes: str = "") -> "SlidePage":
        table = page.table
        if table and page.panels:
            table = replace(table, table=with_details(table.table, SOLVER_COLUMNS))
        figure = replace(page, title="", subtitle="", table=table)
        return cls(
            title=page.title, subtitle=page.subtitle, figure=figure, words=words, notes=notes
        )

    @property
    def plots(self) -> Panels:
        return replace(self.figure, table=None)

    def new_figure(self, theme: Theme) -> "SlideFigure":
        return SlideFigure(theme)


@dataclass(frozen=True)
class Layout:
    title: QRectF
    title_size: int
    subtitle: QRectF
    plots: QRectF
    table: QRectF = field(default_factory=QRectF)
    words: str = ""
    words_area: QRectF = field(default_factory=QRectF)
    words_size: int = COLUMN_SIZES[0]


def layout_of(page: SlidePage, size: QSizeF) -> Layout:
    """One plot has the words and the table beside it, and several have them beneath."""
    if page.kind == "title":
        return _cover(page, size)
    title = QRectF(EDGE, TOP, size.width() - 2 * EDGE, TITLE_HEIGHT)
    subtitle = QRectF(EDGE, title.bottom(), title.width(), SUBTITLE_HEIGHT)
    top = subtitle.bottom() - 6
    plots = QRectF(0, top, size.width(), size.height() - top)
    layout = Layout(title, TITLE_SIZE, subtitle, plots)
    table, count = page.figure.table, len(page.figure.panels)
    if not (page.words or table):
        return layout
    free = plots.adjusted(EDGE, 22, -EDGE, -FOOT)
    needs = table.natural_size() if table else QSizeF(0, 0)
    if count == 1 and needs.width() <= WIDEST_COLUMN_TABLE * size.width():
        return _beside(layout, page, free, needs)
    if page.words:
        band = _in_band(layout, page, free) if count or table else None
        if band is None and count and not table:
            return _beside(layout, page, free, needs)
        layout = band or _in_column(layout, page.words, _foot(free, 0.4 if count or table else 1))
        free.setBottom(layout.words_area.top() - 4)
    if table:
        area = _foot(free, min(needs.height() / free.height(), TABLE_SHARE) if count else 1)
        layout = replace(layout, table=area)
        free.setBottom(area.top())
    plots.setBottom(free.bottom())
    return layout


def _beside(layout: Layout, page: SlidePage, free: QRectF, table: QSizeF) -> Layout:
    """Words are read first, so their column is on the left. A table alone is on the right."""
    plots, column = QRectF(layout.plots), QRectF(free)
    column.setWidth((TABLE_COLUMN_SHARE if page.figure.table else COLUMN_SHARE) * plots.width())
    if not page.words:
        column.moveRight(free.right())
        plots.setRight(column.left())
        return replace(layout, plots=plots, table=column)
    plots.setLeft(column.right())
    if page.figure.table:
        height = table.height() * min(column.width() / table.width(), 1.2)
        layout = replace(layout, table=_foot(column, min(height / column.height(), 0.5)))
        column.setBottom(layout.table.top() - 12)
    return _in_column(replace(layout, plots=plots), page.words, column)


def _in_band(layout: Layout, page: SlidePage, free: QRectF) -> Layout | None:
    least = QUESTION_BAND_SHARE if page.kind in ("question", "answer") else 0
    words = page.words.replace(CHOICE_SEPARATOR, "\u2003\u2003")
    for share, size in product(BAND_SHARES, BAND_SIZES):
        if share >= least and typeset(words, free.width(), size)[1] <= share * free.height():
            return replace(layout, words=words, words_area=_foot(free, share), words_size=size)
    return None


def _foot(area: QRectF, share: float) -> QRectF:
    return area.adjusted(0, (1 - share) * area.height(), 0, 0)


def _cover(page: SlidePage, size: QSizeF) -> Layout:
    share = COVER_SHARE if page.figure.panels else 0.9
    title = QRectF(1.5 * EDGE, 0.18 * size.height(), share * size.width(), 0.32 * size.height())
    words = title.translated(0, title.height() + 20)
    figure = QRectF(
        title.right(), EDGE, size.width() - title.right() - 12, size.height() - 2 * EDGE
    )
    subtitle = QRectF(figure.left() + 2 * EDGE, figure.bottom() - 8, 0, SUBTITLE_HEIGHT)
    subtitle.setRight(figure.right())
    return _in_column(Layout(title, COVER_TITLE_SIZE, subtitle, figure), page.words, words)


def _in_column(layout: Layout, words: str, area: QRectF) -> Layout:
    words = words.replace(CHOICE_SEPARATOR, "\n")
    fitting = (n for n in COLUMN_SIZES if typeset(words, area.width(), n)[1] <= area.height())
    return replace(layout, words=words, words_area=area, words_size=next(fitting, COLUMN_SIZES[-1]))


class _CoverTitle(Layer):
    """It wraps rather than shrinks, and stands on the words beneath it."""

    text = ""

    def render(self, painter: QPainter) -> None:
        text, size = fitted(self.text, self.area, range(COVER_TITLE_SIZE, 9, -1), bold=True)
        flags = Qt.AlignmentFlag.AlignBottom | WRAPPED
        self.write(painter, self.area, text, "text", size, True, flags)


class SlideFigure(Figure[SlidePage]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._title, self._subtitle = Paragraph(self, theme), Paragraph(self, theme)
        self._cover, self._words = _CoverTitle(self, theme), Words(self, theme)
        self._panels, self._table = PanelsFigure(theme), TableFigure(theme)
        self._panels.setParentItem(self)
        self._table.setParentItem(self)

    def draw(self, drawing: SlidePage, size: QSizeF) -> None:
        for _ in self.draw_by_panel(drawing, size):
            pass

    def draw_by_panel(self, page: SlidePage, size: QSizeF) -> Iterator[Chore | None]:
        layout = layout_of(page, size)
        title = " ".join(page.title.split())
        is_cover = page.kind == "title"
        self._title.show_text("" if is_cover else title, layout.title, TITLE_SIZE, bold=True)
        self._cover.text = title
        self._cover.place(layout.title if is_cover else QRectF())
        self._cover.update()
        self._subtitle.show_text(page.subtitle, layout.subtitle, SUBTITLE_SIZE, ink="muted")
        self._words.show_words(layout.words, layout.words_area, layout.words_size)
        self._table.setVisible(page.figure.table is not None)
        if page.figure.table:
            self._table.setPos(layout.table.topLeft())
            self._table.draw(page.figure.table, layout.table.size())
        self._panels.setPos(layout.plots.topLeft())
        yield from self._panels.draw_by_panel(page.plots, layout.plots.size())
