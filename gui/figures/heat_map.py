"""A grid of percentages over two log axes, with its best cell and the chosen place marked."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.arrays import Floats
from engine.table import DASH, format_short
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes, Chart
from gui.figures.layer import CENTRE, Layer, as_array, path_through, text_width
from gui.figures.legend import Key
from gui.figures.theme import Ink, Stroke, Theme
from gui.figures.ticks import Ticks
from gui.i18n import tr

LEAST_RANGE = 0.05
"""Smaller differences in accuracy than this do not get the whole range of colours."""
TEXT_SIZES = range(15, 8, -1)
BEST, CHOSEN = Stroke("negative", 3), Stroke("text", 2, "dot")
KEYS_FROM_HEIGHT = 300
POINTER: Floats = np.array([(0.0, -6), (9, 0), (0, 6), (0, -6)])


@dataclass(frozen=True, eq=False, kw_only=True)
class HeatMap(Drawing):
    xs: Floats
    ys: Floats
    """Both are evenly spaced on a log axis."""
    shares: Floats
    """(len(xs), len(ys)). NaN is a cell with no value."""
    names: tuple[str, str]
    note: str = ""
    finished: bool = True
    """A cell with no value then has a dash."""
    best: int | None = None
    """An index into the flattened shares."""
    chosen: tuple[float, float] | None = None

    def new_figure(self, theme: Theme) -> "HeatMapFigure":
        return HeatMapFigure(theme)


class HeatMapFigure(Chart[HeatMap]):
    """Its units are cells."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._cells = _Cells(self, theme)

    def draw(self, drawing: HeatMap, size: QSizeF) -> None:
        self.drawing = drawing
        xs, ys = drawing.xs, drawing.ys
        axes = Axes(
            (-0.5, len(xs) - 0.5, -0.5, len(ys) - 0.5),
            *drawing.names,
            x_ticks=_ticks(xs),
            y_ticks=_ticks(ys),
            note=drawing.note,
        )
        keys = Key(BEST, tr("best")), Key(CHOSEN, tr("the model in use"))
        rows = (keys,) if drawing.chosen and size.height() >= KEYS_FROM_HEIGHT else ()
        self.lay_out(size, drawing.title, axes, rows, drawing.subtitle)
        self._cells.place(self.area)
        self._cells.update()

    def cell_at(self, position: QPointF) -> int:
        """The nearest to a position in the canvas, as an index into the flattened shares."""
        place = np.rint(self.viewport.to_data(as_array(self.to_frame(position)))).astype(int)
        return int(np.ravel_multi_index(tuple(place), self.drawing.shares.shape, mode="clip"))

    def box_of(self, column: float, row: float) -> QRectF:
        corners = self.viewport.to_pixels([(column - 0.5, row + 0.5), (column + 0.5, row - 0.5)])
        return QRectF(QPointF(*corners[0].round()), QPointF(*corners[1].round()))


class _Cells(Layer):
    def __init__(self, figure: HeatMapFigure, theme: Theme) -> None:
        super().__init__(figure.frame, theme)
        self._figure = figure

    def render(self, painter: QPainter) -> None:
        figure, drawing = self._figure, self._figure.drawing
        known = drawing.shares[np.isfinite(drawing.shares)]
        high = known.max(initial=0)
        spread = max(high - known.min(initial=1), LEAST_RANGE)
        size, decimals = _text_style(figure.box_of(0, 0))
        for (column, row), share in np.ndenumerate(drawing.shares):
            box = figure.box_of(column, row)
            if math.isnan(share):
                painter.fillRect(box.adjusted(1, 1, -1, -1), self.theme.color("rule", 0.3))
                self.write(painter, box, DASH * drawing.finished, "muted", flags=CENTRE)
                continue
            # Squared, since the choice is made among the high values.
            level = (1 - (high - share) / spread) ** 2
            painter.fillRect(box, _colours()[round(255 * level)])
            if size:
                ink: Ink = "paper" if (level > 0.6) == self.theme.dark else "text"
                text = f"{100 * share:.{decimals if share < 1 else 0}f}"
                self.write(painter, box, text, ink, size, flags=CENTRE)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if drawing.best is not None:
            painter.setPen(self.theme.pen(BEST))
            painter.drawRect(figure.box_of(*divmod(drawing.best, len(drawing.ys))))
        if drawing.chosen:
            self._paint_chosen(painter, *map(_place, drawing.chosen, (drawing.xs, drawing.ys)))

    def _paint_chosen(self, painter: QPainter, column: float, row: float) -> None:
        """A frame round its cell. Between cells that would cut numbers: pointers on the axes."""
        box = self._figure.box_of(column, row)
        if np.allclose([column, row], np.rint([column, row]), atol=0.01):
            for stroke in (Stroke("paper", 2), CHOSEN):
                painter.setPen(self.theme.pen(stroke))
                painter.drawRect(box.adjusted(2, 2, -2, -2))
            return
        x, y = as_array(box.center())
        pointers = POINTER + np.array([0, y]), np.array([x, self.area.height()]) - POINTER[:, ::-1]
        painter.setPen(self.theme.pen(Stroke("paper", 1.5)))
        painter.setBrush(self.theme.color("text"))
        painter.drawPath(path_through(pointers))


@cache
def _colours() -> list[QColor]:
    return list(pg.colormap.get("viridis").getLookupTable(nPts=256, mode="qcolor"))


def _text_style(cell: QRectF) -> tuple[int, int]:
    """The size of a cell's number, or 0 if none fits, and its decimals."""
    for size in TEXT_SIZES:
        if size <= cell.height() - 2 and text_width("100", size) <= cell.width() - 6:
            return size, int(text_width("99.9", size) <= cell.width() - 16)
    return 0, 0


def _ticks(values: Floats) -> Ticks:
    return tuple((float(k), format_short(values[k], scale=0)) for k in range(0, len(values), 2))


def _place(value: float, values: Floats) -> float:
    """In cells. A value beyond the grid is left outside the frame."""
    return min(max(math.log(value / values[0]) / math.log(values[1] / values[0]), -2), 99)
