"""Where a decision function crosses its levels, in the pixels of a viewport."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol

import numpy as np
from contourpy import FillType, LineType, contour_generator

from engine.arrays import Floats
from gui.figures.viewport import Viewport

CELL_PIXELS = 4.0
OVERSHOOT = 8.0
"""The grid reaches past the frame, so that wide lines do not end short of it."""
LARGEST_VALUE = 1e150


class Boundary(Hashable, Protocol):
    """A round, or any other classifier. It is hashed by identity."""

    @property
    def w(self) -> Floats | None:
        """None if the boundary may curve."""

    @property
    def norm_w(self) -> float: ...

    def field(self, xs: Floats, ys: Floats) -> Floats: ...


class Outline:
    def __init__(self, boundary: Boundary, viewport: Viewport) -> None:
        # A plane is exact from its four corners.
        straight = boundary.w is not None or boundary.norm_w == 0
        across, down = (
            np.linspace(
                -OVERSHOOT, side + OVERSHOOT, 2 if straight else math.ceil(side / CELL_PIXELS)
            )
            for side in (viewport.width, viewport.height)
        )
        corner, unit = viewport.to_data((0, 0)), viewport.units_per_pixel
        with np.errstate(all="ignore"):  # zoomed far out, a polynomial overflows
            values = boundary.field(corner[0] + across * unit[0], corner[1] + down * unit[1])
        self.flat = boundary.norm_w == 0
        self._contours = contour_generator(
            across,
            down,
            np.clip(values, -LARGEST_VALUE, LARGEST_VALUE),
            line_type=LineType.Separate,
            fill_type=FillType.OuterOffset,
        )

    def lines(self, level: float) -> list[Floats]:
        return [] if self.flat else list(map(np.asarray, self._contours.lines(level)))

    def between(self, low: float, high: float) -> list[Floats]:
        """The rings around low < f ≤ high, to be filled by the odd-even rule."""
        shapes, offsets, *_ = self._contours.filled(low, high)
        return [
            ring
            for shape, starts in zip(shapes, offsets, strict=True)
            for ring in np.split(np.asarray(shape), np.asarray(starts)[1:-1])
        ]


@lru_cache(maxsize=8)
def outline_of(boundary: Boundary, viewport: Viewport) -> Outline:
    """Cached, so that the engine thread can trace a fit before the window asks for it."""
    return Outline(boundary, viewport)
