"""How a point looks: class is colour and shape, role is weight."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPolygonF, QTransform

from engine.arrays import Floats
from gui.figures import crowd
from gui.figures.layer import as_c_array
from gui.figures.theme import Stroke, Theme, class_ink

Codes: TypeAlias = NDArray[np.uint8]
"""A mark or a style for each point."""


class Mark(IntEnum):
    """In painting order, so that among few points those that matter lie on top."""

    NON_SUPPORT = 0
    TEST = 1
    UNSOLVED = 2
    """A plain mark: the point has no role yet, or lies too deep in a crowd to show it."""
    BOUNDED = 3
    DROPPED = 4
    TOUCHING = 5
    """On the edge, with α = 0."""
    FREE = 6
    RING = 7
    """Not a point, but drawn around one that is selected or singled out."""


MARK_OF_ROLE = np.array([Mark.NON_SUPPORT, Mark.FREE, Mark.BOUNDED, Mark.DROPPED], dtype=np.uint8)
"""In the order of `Role`."""
RADIUS = {
    Mark.NON_SUPPORT: 5.2,
    Mark.TEST: 4.4,
    Mark.UNSOLVED: 5.5,
    Mark.BOUNDED: 6.3,
    Mark.DROPPED: 6.4,
    Mark.TOUCHING: 10.0,
    Mark.FREE: 10.0,
    Mark.RING: 13.0,
}
STYLE_COUNT = 4 * len(Mark)
PALE_OPACITY, DARK_PALE_OPACITY = 0.5, 0.62
SQUARE_SHARE = 0.9
"""A square this share of a circle's width looks as heavy."""
FEW_COUNT = 150
BUSY_COUNT = 600
"""More points than this would bury a line."""
CROWD_COUNT, CROWD_SCALE = 4000, 0.36
FULL_FRAME = 480.0
"""The side of a square frame that has marks of full size."""
FEW_EDGES = 40


def styles_of(marks: ArrayLike, labels: ArrayLike = 1, outlier: ArrayLike = False) -> Codes:
    """One small number for each look, rising in painting order."""
    positive = np.asarray(labels) > 0
    return np.asarray(marks, np.uint8) * 4 + np.asarray(outlier, np.uint8) * 2 + positive


@cache
def style_of(mark: Mark, label: float = 1, outlier: bool = False) -> int:
    return int(styles_of(mark, label, outlier))


def parts_of(style: int) -> tuple[Mark, bool, bool]:
    """The mark, whether it is flagged as an outlier, and whether its class is +1."""
    return Mark(style // 4), bool(style & 2), bool(style & 1)


def mark_scale(count: int, frame: QRectF | None = None) -> float:
    """Marks shrink with their frame, and in steps as a scene fills up."""
    steps = ((FEW_COUNT, 1), (BUSY_COUNT, 0.8), (CROWD_COUNT, 0.55))
    scale = next((scale for most, scale in steps if count <= most), CROWD_SCALE)
    room = math.sqrt(frame.width() * frame.height()) / FULL_FRAME if frame else 1
    return max(round(20 * scale * min(max(room, 0.55), 1)) / 20, 0.3)


def edge_scale(count: int, scale: float) -> float:
    """A few points on the edge are the ones to look for, so they stay large in a crowd."""
    return scale if count <= BUSY_COUNT else max(scale, min(1.8 * scale, 0.65))


def rim_width(scale: float) -> float:
    """Of the dark line around a bounded support vector."""
    return 1.7 * scale**1.5


def paint_mark(painter: QPainter, at: QPointF, style: int, theme: Theme, scale: float = 1) -> None:
    mark, outlier, positive = parts_of(style)
    ink, radius = class_ink(positive), RADIUS[mark] * scale
    weight, pale = max(scale, 0.6), DARK_PALE_OPACITY if theme.dark else PALE_OPACITY

    def shape(size: float) -> None:
        if positive:
            painter.drawEllipse(at, size, size)
        else:
            half = SQUARE_SHARE * size
            box = QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half)
            painter.drawRoundedRect(box, size / 6, size / 6)

    painter.setPen(Qt.PenStyle.NoPen)
    match mark:
        case Mark.NON_SUPPORT | Mark.UNSOLVED:
            painter.setBrush(theme.color(ink, pale if mark == Mark.NON_SUPPORT else 1))
            shape(radius)
        case Mark.TEST:
            painter.setPen(theme.pen(Stroke(ink, 1.3 * weight, opacity=0.8)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            shape(radius)
        case Mark.BOUNDED:
            if scale > CROWD_SCALE:  # a smaller mark would be all rim
                painter.setPen(theme.pen(Stroke("text", rim_width(scale))))
            painter.setBrush(theme.color(ink))
            shape(radius)
        case Mark.DROPPED:
            painter.setPen(theme.pen(Stroke(ink, 1.4 * weight)))
            painter.setBrush(theme.color("paper"))
            shape(radius)
            arm = radius / 2
            for rise in (arm, -arm):
                painter.drawLine(QLineF(at - QPointF(arm, rise), at + QPointF(arm, rise)))
        case Mark.TOUCHING:
            painter.setBrush(theme.color(ink, pale))
            shape(RADIUS[Mark.NON_SUPPORT] * scale)
            painter.setPen(theme.pen(Stroke("text", 1.3 * weight, "dot")))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            shape(radius)
        case Mark.FREE:
            painter.setPen(theme.pen(Stroke("text", 1.4 * weight)))
            painter.setBrush(theme.color("paper"))
            shape(radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.color(ink))
            shape(0.62 * radius)
        case Mark.RING:
            painter.setPen(theme.pen(Stroke("accent", 1.8 * weight)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(at, radius, radius)
    if outlier:
        _paint_outlier_flag(painter, at + QPointF(radius, -radius) * 0.85, weight, theme)


class ShapePainter(QPainter):
    """Paints a vector file. Each format has its own way to bear thousands of marks."""

    def paint_shapes(self, pixels: Floats, styles: Codes, theme: Theme, scale: float) -> None:
        """In this order, which decides the colour of a crowd."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class MarkBatch:
    """Marks of one scale, in painting order."""

    pixels: Floats
    styles: Codes
    scale: float

    def paint(self, painter: QPainter, theme: Theme) -> None:
        """As shapes in vector files, and as sprites everywhere else."""
        if isinstance(painter, ShapePainter):
            painter.paint_shapes(self.pixels, self.styles, theme, self.scale)
        else:
            _stamp_sprites(painter, self.pixels, self.styles, theme, self.scale)


def batches(pixels: Floats, styles: Codes, area: QRectF, scale: float) -> list[MarkBatch]:
    """The marks that touch `area`, arranged so that no class buries one that outnumbers it.

    They are painted tier by tier, and by lot within a tier. Among few points each role is a
    tier. In a crowd, only outliers and a few points on the edge lie above the others.
    """
    rows, larger = crowd.rows_in_sight(pixels, area), edge_scale(len(pixels), scale)
    if len(rows) == 0:
        return []
    pixels, styles, lots = pixels.take(rows, axis=0), styles[rows], crowd.lots(rows)
    marks, shown = styles >> 2, np.arange(len(rows))
    edges = marks >= Mark.TOUCHING
    if np.count_nonzero(edges) > FEW_EDGES:
        edges = marks == Mark.RING
    if len(rows) <= FEW_COUNT:
        tiers = (styles >> 1) + 1
    else:
        special = edges | (styles & 2 > 0)
        tiers = special.astype(np.uint8) + 1
        counts = crowd.crowding(pixels, 2 * RADIUS[Mark.UNSOLVED] * scale)
        buried = (counts >= crowd.BURIED) & ~special
        styles = np.where(buried, styles & 1 | np.uint8(4 * Mark.UNSOLVED), styles)
        shown = np.flatnonzero(special | (lots * counts < crowd.LOTS * crowd.MOST_IN_CELL))
    outvoted = crowd.outvoted(pixels, styles & 1 > 0)
    tiers[outvoted] = 0
    keys = (tiers.astype(np.intp) * crowd.LOTS + lots).astype(np.uint16)
    order = shown[keys[shown].argsort(kind="stable")]
    parts = [(order, scale)]
    if larger != scale:
        large = (edges & ~outvoted & (marks != Mark.RING))[order]
        parts = [(order[~large], scale), (order[large], larger)]
    return [
        MarkBatch(pixels.take(part, axis=0), styles[part], size)
        for part, size in parts
        if len(part)
    ]


def paint_marks(
    painter: QPainter, pixels: Floats, styles: Codes, area: QRectF, theme: Theme, scale: float
) -> None:
    for batch in batches(pixels, styles, area, scale) if len(pixels) else ():
        batch.paint(painter, theme)


def _paint_outlier_flag(painter: QPainter, at: QPointF, weight: float, theme: Theme) -> None:
    corners = [QPointF(0, -4.2), QPointF(4, 2.8), QPointF(-4, 2.8)]
    painter.setPen(theme.pen(Stroke("paper", 0.8 * weight)))
    painter.setBrush(theme.color("text"))
    painter.drawPolygon(QPolygonF([at + corner * weight for corner in corners]))


def _stamp_sprites(
    painter: QPainter, pixels: Floats, styles: Codes, theme: Theme, scale: float
) -> None:
    to_device = painter.deviceTransform()
    sheet, fragments = _sprite_sheet(theme, scale, round(to_device.m11(), 3))
    fields = fragments.take(styles, axis=0)
    # On whole device pixels, Qt copies a sprite instead of resampling it.
    np.rint(pixels[:, 0] * to_device.m11() + to_device.dx(), out=fields[:, 0])
    np.rint(pixels[:, 1] * to_device.m22() + to_device.dy(), out=fields[:, 1])
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0] * painter.worldTransform())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawPixmapFragments(as_c_array(fields, QPainter.PixmapFragment), len(fields), sheet)
    painter.restore()


@lru_cache(maxsize=16)
def _sprite_sheet(theme: Theme, scale: float, density: float) -> tuple[QPixmap, Floats]:
    """Every style side by side, and for each the fields of a `QPainter.PixmapFragment`."""
    reaches = [RADIUS[Mark(s // 4)] * scale + (4 if s & 2 else 1.2) for s in range(STYLE_COUNT)]
    sides = np.array([2.0 * math.ceil(reach * density) for reach in reaches])
    lefts = np.cumsum(sides) - sides
    sheet = QPixmap(int(sides.sum()), int(sides.max()))
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for style, (left, side) in enumerate(zip(lefts, sides, strict=True)):
            painter.setTransform(QTransform(density, 0, 0, density, left + side / 2, side / 2))
            paint_mark(painter, QPointF(), style, theme, scale)
    # The centre, the source box, the scales, the rotation and the opacity.
    fields = [
        (0, 0, left, 0, side, side, 1, 1, 0, 1) for left, side in zip(lefts, sides, strict=True)
    ]
    return sheet, np.array(fields)
