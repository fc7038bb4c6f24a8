"""Which part of the plane a plot shows, and where that is in pixels."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats
from engine.lazy import lazy

Bounds: TypeAlias = tuple[float, float, float, float]
"""x_min, x_max, y_min, y_max."""

EMPTY_BOUNDS: Bounds = (-4.0, 4.0, -3.0, 3.0)
NARROW = 2.5
"""Bounds this many times as long as wide are stretched, if they would fill as little of a frame."""
BY_HAND_POINTS, BY_HAND_SPAN = 60, 12
PADDING = 0.12
FINEST_SHARE = 1e-13
"""A narrower range than this share of the coordinates has fewer floats than pixels."""
SPAN_LIMITS = (1e-300, 1e300)
FAR_PIXELS = 1e6


def bounds_around(points: Floats) -> Bounds:
    if len(points) == 0:
        return EMPTY_BOUNDS
    columns = np.clip(points.T, -SPAN_LIMITS[1], SPAN_LIMITS[1], order="C")
    low, high = columns.min(axis=1), columns.max(axis=1)
    if len(points) <= BY_HAND_POINTS and _is_by_hand(columns, high - low):
        return _as_on_a_board(low, high)
    centre, span = (low + high) / 2, high - low
    span = np.where(span > 0, span, span.max() / 2.4 or 6.0)
    half = np.maximum(span * (0.5 + PADDING), np.abs(centre) * FINEST_SHARE + SPAN_LIMITS[0])
    return _bounds(centre - half, centre + half)


def has_equal_scales(bounds: Bounds) -> bool:
    """Whether both axes have the same scale in a frame of any shape."""
    width, height = bounds[1] - bounds[0], bounds[3] - bounds[2]
    return max(width, height) <= NARROW * min(width, height)


def _is_by_hand(columns: Floats, span: Floats) -> bool:
    whole = (columns == np.rint(columns)).all() and np.abs(columns).max() < 1 / FINEST_SHARE / 100
    return bool(whole and span.max() <= BY_HAND_SPAN)


def _as_on_a_board(low: Floats, high: Floats) -> Bounds:
    """With room for labels, with the origin if it is near, and never so narrow that angles bend."""
    if (low <= 3).all() and (high >= -3).all():
        low, high = np.minimum(low, 0.7), np.maximum(high, -0.7)
    half = (high - low) / 2 + 1.4
    half = np.maximum(half, half.max() / 2)
    return _bounds((low + high) / 2 - half, (low + high) / 2 + half)


@dataclass(frozen=True)
class Viewport:
    """Bounds laid over a rectangle of pixels whose origin is its top left corner.

    Layers paint in these pixels rather than under a Qt transform, which loses its digits on
    timestamps and map coordinates.
    """

    bounds: Bounds
    width: float
    height: float
    draft: bool = False
    """The picture is moving, so curves may be traced on a coarser grid."""

    @classmethod
    def showing(cls, bounds: Bounds, width: float, height: float) -> Self:
        """All of `bounds`, widened to give both axes one scale, unless that would hide the data."""
        stretched = cls(bounds, width, height)
        if not has_equal_scales(bounds) and stretched.distortion > NARROW:
            return stretched
        low, high, pixels = np.array(bounds[::2]), np.array(bounds[1::2]), np.array([width, height])
        half = ((high - low) / pixels).max() * pixels / 2
        return cls(_bounds((low + high) / 2 - half, (low + high) / 2 + half), width, height)

    @property
    def distortion(self) -> float:
        """How many times the scale of one axis is that of the other."""
        smaller, larger = sorted(np.abs(self.units_per_pixel).tolist())
        return float(larger / smaller)

    @lazy
    def units_per_pixel(self) -> Floats:
        x_min, x_max, y_min, y_max = self.bounds
        return np.array([(x_max - x_min) / self.width, (y_min - y_max) / self.height])

    def to_pixels(self, points: ArrayLike) -> Floats:
        points = np.asarray(points, dtype=np.float64)
        pixels = np.empty_like(points)
        # Column by column: broadcasting over rows of two is several times slower.
        with np.errstate(over="ignore"):
            for axis, (start, unit) in enumerate(
                zip(self._corner, self.units_per_pixel, strict=True)
            ):
                pixels[..., axis] = (points[..., axis] - start) / unit
        return np.minimum(np.maximum(pixels, -FAR_PIXELS, out=pixels), FAR_PIXELS, out=pixels)

    def to_data(self, pixels: ArrayLike) -> Floats:
        return self._corner + np.asarray(pixels) * self.units_per_pixel

    def panned(self, pixels: ArrayLike) -> Bounds:
        shift = np.asarray(pixels) * self.units_per_pixel
        return _bounds(self.bounds[::2] - shift, self.bounds[1::2] - shift)

    def zoomed(self, factor: float, pixel: ArrayLike) -> Bounds:
        """Bounds `factor` times as large that keep the point under `pixel` in place."""
        anchor = self.to_data(pixel)
        low = anchor + (self.bounds[::2] - anchor) * factor
        high = anchor + (self.bounds[1::2] - anchor) * factor
        finest = np.abs(anchor) * FINEST_SHARE + SPAN_LIMITS[0]
        too_far = (high - low < finest) if factor < 1 else (high - low > SPAN_LIMITS[1])
        return self.bounds if too_far.any() else _bounds(low, high)

    @property
    def _corner(self) -> tuple[float, float]:
        return self.bounds[0], self.bounds[3]


def _bounds(low: Floats, high: Floats) -> Bounds:
    return float(low[0]), float(high[0]), float(low[1]), float(high[1])
