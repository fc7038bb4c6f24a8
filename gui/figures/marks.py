"""How a point looks: class is colour and shape, role is weight."""

import math
from enum import IntEnum
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap, QPolygonF, QTransform

from engine.arrays import Floats
from engine.fit import Role
from gui.figures.theme import Stroke, Theme, class_ink

Codes: TypeAlias = NDArray[np.uint8]
"""A mark or a style for each point."""


class Mark(IntEnum):
    """In painting order, so that the points that matter lie on top."""

    IDLE = 0
    TEST = 1
    UNSOLVED = 2
    LIMIT = 3
    DROPPED = 4
    EDGE = 5
    RING = 6
    """Not a point, but drawn around one that is selected or singled out."""


MARK_OF_ROLE = np.array([Mark[role.name] for role in Role], dtype=np.uint8)
RADIUS = {
    Mark.IDLE: 5.0,
    Mark.TEST: 4.4,
    Mark.UNSOLVED: 5.5,
    Mark.LIMIT: 6.5,
    Mark.DROPPED: 6.8,
    Mark.EDGE: 10.0,
    Mark.RING: 13.0,
}
STYLE_COUNT = 4 * len(Mark)
IDLE_OPACITY = 0.4
SQUARE_SHARE = 0.9
"""A square this share of a circle's width looks as heavy."""
BUSY_COUNT = 600
"""More points than this would bury a line."""
CROWD_SCALE = 0.36
TURNS = 31


def style_of(mark: ArrayLike, label: ArrayLike = 1, outlier: ArrayLike = False) -> Codes:
    """One small number for each look, rising in painting order."""
    positive = np.asarray(label) > 0
    return np.asarray(mark, np.uint8) * 4 + np.asarray(outlier, np.uint8) * 2 + positive


def parts_of(style: int) -> tuple[Mark, bool, bool]:
    """The mark, whether it is flagged as an outlier, and whether its class is +1."""
    return Mark(style // 4), bool(style & 2), bool(style & 1)


def mark_scale(count: int) -> float:
    """Marks shrink as a scene fills up, in steps, so that adding a point changes no other."""
    steps = ((150, 1), (BUSY_COUNT, 0.8), (4000, 0.55))
    return next((scale for most, scale in steps if count <= most), CROWD_SCALE)


def rim_width(scale: float) -> float:
    """Of the dark line around a point at the limit."""
    return max(scale, 0.6) * min(1.3 * scale, 1)


def paint_mark(painter: QPainter, at: QPointF, style: int, theme: Theme, scale: float = 1) -> None:
    mark, outlier, positive = parts_of(style)
    ink, radius = class_ink(positive), _radius(mark, scale)
    weight = max(radius / RADIUS[mark], 0.6)

    def shape(size: float) -> None:
        if positive:
            painter.drawEllipse(at, size, size)
        else:
            half = SQUARE_SHARE * size
            box = QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half)
            painter.drawRoundedRect(box, size / 6, size / 6)

    painter.setPen(Qt.PenStyle.NoPen)
    match mark:
        case Mark.IDLE | Mark.UNSOLVED:
            painter.setBrush(theme.color(ink, IDLE_OPACITY if mark == Mark.IDLE else 0.8))
            shape(radius)
        case Mark.TEST:
            painter.setPen(theme.pen(Stroke(ink, 1.3 * weight, opacity=0.8)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            shape(radius)
        case Mark.LIMIT:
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
        case Mark.EDGE:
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
        raise NotImplementedError


def paint_marks(
    painter: QPainter, pixels: Floats, styles: Codes, area: QRectF, theme: Theme, scale: float
) -> None:
    """Paint the marks that touch `area`: as shapes in vector files, as sprites everywhere else."""
    reach = area.adjusted(-14, -14, 14, 14)
    x, y = pixels[:, 0], pixels[:, 1]
    inside = (x > reach.left()) & (x < reach.right()) & (y > reach.top()) & (y < reach.bottom())
    rows = np.flatnonzero(inside)
    # Within a role the classes take turns, or one would bury the other where they overlap.
    role, positive = np.divmod(styles[rows], 2)
    rows = rows[np.lexsort((positive, (rows % TURNS).astype(np.uint8), role))]
    if len(rows) == 0:
        return
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        _stamp_sprites(painter, x[rows], y[rows], styles[rows], theme, scale)
    else:
        assert isinstance(painter, ShapePainter)
        painter.paint_shapes(pixels[rows], styles[rows], theme, scale)


def _radius(mark: Mark, scale: float) -> float:
    # Points on the edge are few even in a crowd, and are the ones to look for.
    return RADIUS[mark] * (max(scale, 0.65) if mark == Mark.EDGE else scale)


def _paint_outlier_flag(painter: QPainter, at: QPointF, weight: float, theme: Theme) -> None:
    corners = [QPointF(0, -4.2), QPointF(4, 2.8), QPointF(-4, 2.8)]
    painter.setPen(theme.pen(Stroke("paper", 0.8 * weight)))
    painter.setBrush(theme.color("text"))
    painter.drawPolygon(QPolygonF([at + corner * weight for corner in corners]))


def _stamp_sprites(
    painter: QPainter, x: Floats, y: Floats, styles: Codes, theme: Theme, scale: float
) -> None:
    to_device = painter.deviceTransform()
    sheet, lefts, sides = _sprite_sheet(theme, scale, round(to_device.m11(), 3))
    fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
    fragments.resize(len(x))
    fields = fragments.ndarray()
    fields[:] = (0, 0, 0, 0, 0, 0, 1, 1, 0, 1)  # centre, source box, scales, rotation, opacity
    # On whole device pixels, Qt copies a sprite instead of resampling it.
    fields[:, 0] = np.rint(x * to_device.m11() + to_device.dx())
    fields[:, 1] = np.rint(y * to_device.m22() + to_device.dy())
    fields[:, 2] = lefts[styles]
    fields[:, 4] = fields[:, 5] = sides[styles]
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0] * painter.worldTransform())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawPixmapFragments(*fragments.drawargs(), sheet)  # type: ignore[call-arg]
    painter.restore()


@lru_cache(maxsize=8)
def _sprite_sheet(theme: Theme, scale: float, density: float) -> tuple[QPixmap, Floats, Floats]:
    """Every style side by side, with the left edge and the side of each, in device pixels."""
    reaches = [_radius(Mark(s // 4), scale) + (4 if s & 2 else 1.2) for s in range(STYLE_COUNT)]
    sides = np.array([2.0 * math.ceil(reach * density) for reach in reaches])
    lefts = np.cumsum(sides) - sides
    sheet = QPixmap(int(sides.sum()), int(sides.max()))
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for style, (left, side) in enumerate(zip(lefts, sides, strict=True)):
            painter.setTransform(QTransform(density, 0, 0, density, left + side / 2, side / 2))
            paint_mark(painter, QPointF(), style, theme, scale)
    return sheet, lefts, sides
