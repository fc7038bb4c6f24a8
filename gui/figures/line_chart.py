"""A chart of curves, which may carry the scene's points and mark one place along its axis."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.arrays import Floats, Indices, as_complex
from gui.figures import crowd
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes, Chart
from gui.figures.curve import Curve
from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import LABEL_SIZE, Label, distances
from gui.figures.layer import Layer, as_array, path_through, text_width
from gui.figures.line_names import coinciding, line_label
from gui.figures.marks import (
    BUSY_COUNT,
    STYLE_COUNT,
    Codes,
    Mark,
    MarkBatch,
    batches,
    paint_mark,
    style_of,
)
from gui.figures.plot_layers import Trace
from gui.figures.theme import Ink, Stroke, Theme
from gui.figures.ticks import TICK_SIZE, Ticks, round_ticks

SMALL_HEIGHT = 250
"""Below this, marks and labels are smaller."""
REACH = 10.0
RIDER_CELL = 2.0
RIDER_RADIUS = 7.0
MOSTLY_RIDDEN, RIDDEN_WIDTH = 0.5, 2 * RIDER_RADIUS
"""A line that is mostly under riders is as wide as they are, and its name stands beyond them."""


@dataclass(frozen=True, eq=False)
class Series:
    name: str
    x: Floats
    y: Floats
    """NaN breaks the line."""
    stroke: Stroke
    spread: Floats | None = None
    """Half the height of a band around the line."""
    dotted: bool = False
    joined: bool = True


@dataclass(frozen=True, eq=False)
class Riders:
    """Points of the scene, drawn with their marks."""

    places: Floats
    styles: Codes
    rows: Indices


@dataclass(frozen=True)
class Flag:
    """A word beside one place of the chart."""

    x: float
    y: float
    text: str
    ink: Ink = "text"


@dataclass(frozen=True, eq=False, kw_only=True)
class LineChart(Drawing):
    axes: Axes
    series: tuple[Series, ...]
    log_x: bool = False
    whole_x: bool = False
    """The horizontal axis counts, so it has no ticks between whole numbers."""
    cursor: float | None = None
    """The place along the horizontal axis that the plot shows."""
    shaded: tuple[float, float] | None = None
    riders: Riders | None = None
    flags: tuple[Flag, ...] = ()

    def new_figure(self, theme: Theme) -> "LineFigure":
        return LineFigure(theme)


def span_of(*values: Floats, least: float = 1.0) -> tuple[float, float]:
    """From 0 to the largest value, or to `least` if that is 0, with a little room at both ends."""
    top = float(np.nanmax(np.concatenate([[0.0], *values]))) or least
    return -0.05 * top, 1.14 * top


class LineFigure(Chart[LineChart]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._curves = _Curves(self, theme)
        self._riders = _Riders(self.frame, theme)
        self._riders.setZValue(1)
        self._ring = _Ring(self.frame, theme)
        self._ring.setZValue(110)
        self.rider_pixels = np.empty((0, 2))
        self.ringed: QPointF | None = None

    def draw(self, drawing: LineChart, size: QSizeF) -> None:
        self.drawing, self.small = drawing, size.height() < SMALL_HEIGHT
        axes = drawing.axes
        if drawing.log_x:
            low, high = np.log10(axes.bounds[:2]).tolist()
            ticks = _decades(low, high, size.width() - 80)
            axes = replace(axes, bounds=(low - 0.15, high + 0.15, *axes.bounds[2:]), x_ticks=ticks)
        elif drawing.whole_x:
            axes = replace(axes, x_ticks=_whole_ticks(*axes.bounds[:2], size.width() - 80))
        self.lay_out(size, drawing.title, axes, subtitle=drawing.subtitle)
        riders = drawing.riders
        self.rider_pixels = self.viewport.to_pixels(riders.places if riders else np.empty((0, 2)))
        styles, scale = riders.styles if riders else np.empty(0, np.uint8), 0.7 if self.small else 1
        drawn = self._riders.show_riders(self.rider_pixels, styles, scale, self.area)
        self._curves.show_curves(drawn)
        self._ring.place(self.area)

    @property
    def labels(self) -> list[Label]:
        return self._curves.labels

    def pixels(self, x: Floats | float, y: Floats | float) -> Floats:
        along = np.log10(x) if self.drawing.log_x else x
        return self.viewport.to_pixels(np.stack(np.broadcast_arrays(along, y), axis=-1))

    def value_at(self, position: QPointF) -> float:
        """Along the horizontal axis, at a position in the canvas."""
        along = float(self.viewport.to_data(as_array(self.to_frame(position)))[0])
        return 10 ** min(along, 300) if self.drawing.log_x else along

    def row_at(self, position: QPointF) -> int | None:
        if self.drawing.riders is None:
            return None
        distances = np.hypot(*(self.rider_pixels - as_array(self.to_frame(position))).T)
        nearest = int(distances.argmin())
        return int(self.drawing.riders.rows[nearest]) if distances[nearest] <= REACH else None

    def ring(self, row: int | None) -> None:
        riders = self.drawing.riders
        found: Floats | list[Floats] = (
            self.rider_pixels[riders.rows == row] if riders and row is not None else []
        )
        ringed = QPointF(*found[0]) if len(found) else None
        if ringed is not self.ringed:
            self.ringed = self._ring.at = ringed
            self._ring.update()


class _Ring(Layer):
    at: QPointF | None = None

    def render(self, painter: QPainter) -> None:
        if self.at is not None:
            paint_mark(painter, self.at, style_of(Mark.RING), self.theme, 0.9)


class _Riders(Layer):
    _batches: Sequence[MarkBatch] = ()

    def show_riders(self, pixels: Floats, styles: Codes, scale: float, area: QRectF) -> Floats:
        """Returns the pixels of those that are drawn."""
        rows = crowd.rows_in_sight(pixels, area, 0)
        if len(rows) > BUSY_COUNT:  # a column takes the colour of the class that prevails in it
            flat, looks = pixels.take(rows, axis=0) * (1, 0), styles[rows]
            rows = rows[~crowd.outvoted(flat, looks & 1 > 0) | (looks & 2 > 0)]
        # Riders lie on a curve: those of one style in one column of pixels look like one.
        cells = np.full((int(area.width() / RIDER_CELL) + 1) * STYLE_COUNT, -1)
        cells[(pixels[rows, 0] / RIDER_CELL).astype(int) * STYLE_COUNT + styles[rows]] = rows
        shown = cells[cells >= 0]
        self._batches = batches(pixels[shown], styles[shown], area, scale)
        self.place(area)
        self.update()
        return pixels[shown]

    def render(self, painter: QPainter) -> None:
        for batch in self._batches:
            batch.paint(painter, self.theme)


class _Curves(Layer):
    """In a drag often only the riders move, so the lines and their labels are kept as painted."""

    def __init__(self, figure: LineFigure, theme: Theme) -> None:
        super().__init__(figure.frame, theme)
        self._figure = figure
        self._shown: object = None
        self.traces: list[Trace] = []
        self.labels: list[Label] = []

    def show_curves(self, riders: Floats) -> None:
        figure, chart = self._figure, self._figure.drawing
        shown = (
            figure.viewport,
            figure.y_ticks,
            chart.series,
            chart.log_x,
            chart.cursor,
            chart.shaded,
            chart.flags,
        )
        if shown == self._shown and not self._cover_a_label(riders):
            return
        self._shown = shown
        self.place(figure.area)
        self.traces = [self._trace(series) for series in chart.series]
        self.labels = self._place_labels(riders, [self._flag_box(flag) for flag in chart.flags])
        if self.scene() and self.scene().views():  # an export needs the shapes, not their pixels
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.update()

    def render(self, painter: QPainter) -> None:
        chart = self._figure.drawing
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_ground(painter)
        for series, trace in zip(chart.series, self.traces, strict=True):
            self._paint_series(painter, series, trace)
        for flag in chart.flags:
            self._paint_flag(painter, flag)
        for label in self.labels:
            label.paint(painter, self)

    def _cover_a_label(self, riders: Floats) -> bool:
        bare = [label for label in self.labels if not label.backed]
        return bool((distances(bare, as_complex(riders)) <= RIDER_RADIUS / 2).any())

    def _place_labels(self, marks: Floats, flags: list[QRectF]) -> list[Label]:
        groups = coinciding(self.traces[::-1])
        placer = LabelPlacer(self.area, marks, [group[0].curve for group in groups], RIDER_RADIUS)
        placer.avoid(self._cursor().trail)
        for box in flags:
            placer.reserve(box)
        labels, size = [], LABEL_SIZE - self._figure.small
        for group in groups:
            ridden = placer.share_under_points(group[0].curve) > MOSTLY_RIDDEN
            labels.append(line_label(group, placer, size, least_width=RIDDEN_WIDTH * ridden))
        return [label for label in labels if label]

    def _cursor(self) -> Curve:
        cursor = self._figure.drawing.cursor
        if cursor is None:
            return Curve.of()
        x = self._figure.pixels(cursor, 0.0)[0]
        return Curve.straight(x, x + 1j * self.area.height())

    def _paint_ground(self, painter: QPainter) -> None:
        figure, area = self._figure, self.area
        chart = figure.drawing
        if chart.shaded:
            left, right = figure.pixels(np.array(chart.shaded), 0.0)[:, 0]
            painter.fillRect(QRectF(left, 0, right - left, area.height()), self.theme.street)
        painter.setPen(self.theme.pen(Stroke("rule", 1, opacity=0.6)))
        top = figure.frame.y()
        for y, _ in figure.left_axis.text.ticks:
            painter.drawLine(QLineF(0, y - top, area.width(), y - top))
        Trace(self._cursor(), Stroke("accent", 1.5, opacity=0.8)).paint(painter, self)

    def _trace(self, series: Series) -> Trace:
        defined = np.isfinite(series.y)
        pixels = self._figure.pixels(series.x[defined], series.y[defined])
        joined = np.append(defined[1:], False)[defined]
        return Trace(Curve(as_complex(pixels), joined), series.stroke, name=series.name)

    def _paint_series(self, painter: QPainter, series: Series, trace: Trace) -> None:
        figure, ink = self._figure, series.stroke.ink
        if series.spread is not None and trace.curve:
            defined = np.flatnonzero(np.isfinite(series.y))
            low, high = series.y + np.nan_to_num(series.spread) * [[-1], [1]]
            for run in np.split(defined, np.flatnonzero(np.diff(defined) > 1) + 1):
                under, over = (figure.pixels(series.x[run], side[run]) for side in (low, high))
                band = path_through([np.concatenate([under, over[::-1]])])
                painter.fillPath(band, self.theme.color(ink, 0.16))
        if series.joined:
            trace.paint(painter, self)
        if series.dotted:
            radius = (2.0 if series.joined else 3.0) + (0 if figure.small else 0.8)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.theme.color(ink, series.stroke.opacity))
            for vertex in trace.curve.vertices.tolist():
                painter.drawEllipse(QPointF(vertex.real, vertex.imag), radius, radius)

    def _flag_box(self, flag: Flag) -> QRectF:
        x, y = self._figure.pixels(flag.x, flag.y)
        box = QRectF(x + 9, y + 2, text_width(flag.text, 13, True), 18)
        if box.right() > self.area.right() - 4:
            box.moveBottomRight(QPointF(x - 9, y - 2))
        box.moveTop(min(max(box.top(), 2), self.area.bottom() - 20))
        return box

    def _paint_flag(self, painter: QPainter, flag: Flag) -> None:
        painter.setPen(self.theme.pen(Stroke(flag.ink, 2)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(*self._figure.pixels(flag.x, flag.y)), 6.5, 6.5)
        box = self._flag_box(flag)
        painter.fillRect(box, self.theme.color("paper", 0.7))
        self.write(painter, box, flag.text, flag.ink, 13, True)


def _whole_ticks(low: float, high: float, pixels: float) -> Ticks:
    return tuple(
        (value, f"{value:,.0f}")
        for value, _ in round_ticks(low, high, max(pixels, 1), True)
        if value == round(value) and value >= 0
    )


def _decades(low: float, high: float, pixels: float) -> Ticks:
    powers = range(math.ceil(low - 1e-9), math.floor(high + 1e-9) + 1)
    ticks = tuple((float(power), f"{10.0**power:g}") for power in powers)
    widest = max((text_width(text, TICK_SIZE) for _, text in ticks), default=0) + 6
    return ticks[:: math.ceil(widest * (high - low) / max(pixels, 1)) or 1]
