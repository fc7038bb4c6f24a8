"""The influence map: bands of tilt, or of points changed, under a plot, with their colour bar."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.arrays import Floats
from gui.figures.layer import CENTRE, STALE_OPACITY, Layer
from gui.figures.legend import Key
from gui.figures.outline import contours, curve_of
from gui.figures.overlay import Overlay
from gui.figures.theme import Stroke, Theme
from gui.figures.viewport import Bounds, Viewport
from gui.i18n import tr

LIGHT_BANDS = ("#ffffff", "#f3f0fb", "#e4ddf6", "#d2c6ef", "#bba9e5", "#a189d8", "#8568c6")
DARK_BANDS = ("#14181f", "#211f35", "#2e294b", "#3d3463", "#4f417f", "#64519d", "#7c65bd")
BAR_WIDTH, BAR_HEIGHT = 270.0, 27.0
KEY_CELL = 38.0


@dataclass(frozen=True)
class Bands:
    levels: tuple[int, ...]
    """The first band is left clear."""
    unit: str

    @property
    def width(self) -> float:
        return (len(self.levels) + 0.7) * KEY_CELL

    def paint(self, painter: QPainter, layer: Layer, box: QRectF) -> None:
        """As a key of one row, with each band's limit written in its colour."""
        texts = [f"≤{level}{self.unit}" for level in self.levels[1:-1]]
        texts += [f">{self.levels[-2]}{self.unit}", tr("no line")]
        for number, (text, colour) in enumerate(zip(texts, _colours(layer.theme), strict=True)):
            cell = QRectF(box.left() + number * KEY_CELL, box.top(), KEY_CELL, box.height())
            if number == len(texts) - 1:
                cell.adjust(0.2 * KEY_CELL, 0, 0.7 * KEY_CELL, 0)
            painter.setPen(layer.theme.pen(Stroke("rule", 0.8)))
            painter.setBrush(colour)
            painter.drawRect(cell)
            layer.write(painter, cell, text, size=12, flags=CENTRE)


DEGREES = Bands((0, 2, 5, 10, 20, 45, 90, 180), "°")
PERCENT = Bands((0, 1, 2, 5, 10, 20, 40, 100), "%")


@dataclass(frozen=True, eq=False)
class TiltGrid:
    xs: Floats
    ys: Floats
    tilts: Floats
    """In the unit of `bands`, with the shape (len(ys), len(xs)). NaN where there is no boundary."""
    bands: Bands = DEGREES


@dataclass(frozen=True, eq=False)
class TiltMap(Overlay):
    grid: TiltGrid
    stale: bool = False

    @property
    def extent(self) -> Bounds:
        xs, ys = self.grid.xs, self.grid.ys
        return xs[0], xs[-1], ys[0], ys[-1]

    def paint(self, painter: QPainter, layer: Layer, viewport: Viewport) -> None:
        painter.setOpacity(STALE_OPACITY if self.stale else 1)
        paint_bands(painter, self.grid, viewport, layer.theme)


@dataclass(frozen=True, eq=False)
class ColourBar(Overlay):
    """Paints nothing on the plot: it puts the map's colours in the legend."""

    name: str
    bands: Bands = DEGREES

    def legend_keys(self) -> Sequence[Key]:
        return (Key(self.bands, self.name),)


def paint_bands(painter: QPainter, grid: TiltGrid, viewport: Viewport, theme: Theme) -> None:
    painter.save()
    # Smoothed rims would show as seams between the bands.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for path, colour in zip(_bands(grid, viewport), _colours(theme)[1:], strict=True):
        painter.fillPath(path, colour)
    painter.restore()


def paint_colour_bar(painter: QPainter, layer: Layer, box: QRectF, scale: Bands) -> None:
    """A cell for each band, and one apart for the places with no boundary."""
    *bands, undefined = _colours(layer.theme)
    width = box.width() / (len(bands) + 2.2)
    painter.setPen(layer.theme.pen(Stroke("rule", 0.8)))
    for number, colour in (*enumerate(bands), (len(bands) + 0.9, undefined)):
        painter.setBrush(colour)
        painter.drawRect(QRectF(box.left() + number * width, box.top() + 1, width, 10))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    labels = [(k, f"{level}{scale.unit}") for k, level in enumerate(scale.levels[1:-1], 1)]
    for place, text in (*labels, (len(bands) + 1.4, tr("no line"))):
        below = QRectF(box.left() + (place - 1) * width, box.top() + 11, 2 * width, 16)
        layer.write(painter, below, text, "muted", 11, flags=CENTRE)


def _colours(theme: Theme) -> list[QColor]:
    bands = DARK_BANDS if theme.dark else LIGHT_BANDS
    return [*map(QColor, bands), QColor("#4d5563" if theme.dark else "#b4bac5")]


@lru_cache(maxsize=6)
def _bands(grid: TiltGrid, viewport: Viewport) -> list[QPainterPath]:
    across = viewport.to_pixels(np.column_stack([grid.xs, np.full_like(grid.xs, grid.ys[0])]))[:, 0]
    down = viewport.to_pixels(np.column_stack([np.full_like(grid.ys, grid.xs[0]), grid.ys]))[:, 1]
    undefined = np.isnan(grid.tilts)

    def between(values: Floats, spans: Sequence[tuple[float, float]]) -> list[QPainterPath]:
        generator = contours(across, down, values)
        return [curve_of(generator.filled(*span)).path() for span in spans]

    return [
        *between(_filled(grid.tilts), list(pairwise(grid.bands.levels[1:]))),
        *between(undefined.astype(np.float64), [(0.5, 2.0)]),
    ]


def _filled(tilts: Floats) -> Floats:
    """Each gap takes its largest neighbour, so that no false bands run along its rim."""
    padded = np.pad(np.nan_to_num(tilts), 1)
    around = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).max(axis=(2, 3))
    return np.where(np.isnan(tilts), around, tilts)
