"""Where a decision function crosses its levels, in the pixels of a viewport."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import Any, Protocol

import numpy as np
from contourpy import FillType, LineType, contour_generator

from engine.arrays import Floats
from gui.figures.curve import Curve
from gui.figures.viewport import Viewport

CELL_PIXELS = 5.0
OVERSHOOT = 8.0
"""The grid reaches past the frame, so that wide lines do not end short of it."""
LARGEST_VALUE = 1e150
FARTHEST_STRETCH = 20_000


class Boundary(Hashable, Protocol):
    """A round, or any other classifier. It is hashed by identity."""

    @property
    def w(self) -> Floats | None:
        """None if the boundary may curve."""

    @property
    def norm_w(self) -> float: ...

    def field(self, xs: Floats, ys: Floats) -> Floats: ...


class Outline:
    def __init__(
        self, viewport: Viewport, across: Floats, down: Floats, values: Floats, flat: bool
    ) -> None:
        """`values` is f on the grid of the pixels `across` and `down`. A flat f has no lines."""
        self.viewport, self.flat = viewport, flat
        self._grid = across, down, values
        self._contours = contour_generator(
            *self._grid,
            line_type=LineType.ChunkCombinedOffset,
            fill_type=FillType.ChunkCombinedOffset,
        )
        self._levels: dict[float, Curve] = {}

    def stretched(self, viewport: Viewport) -> "Outline | None":
        """The same grid under another viewport, or None if it would be no likeness there."""
        across, down, values = self._grid
        ends = [(across[0], down[0]), (across[-1], down[-1])]
        low, high = viewport.to_pixels(self.viewport.to_data(ends))
        if np.abs([low, high]).max() > FARTHEST_STRETCH or (high - low).min() < 1:
            return None
        across, down = (
            np.linspace(low[0], high[0], len(across)),
            np.linspace(low[1], high[1], len(down)),
        )
        return Outline(viewport, across, down, values, self.flat)

    def line(self, level: float) -> Curve:
        if level not in self._levels:
            found = () if self.flat else self._contours.lines(level)
            self._levels[level] = _curve(found).thinned()
        return self._levels[level]

    def between(self, low: float, high: float) -> Curve:
        """The rings around low < f ≤ high, to be filled by the odd-even rule."""
        return _curve(self._contours.filled(low, high))


def _curve(chunks: Any) -> Curve:
    return Curve.of(*(arrays[0] for arrays in chunks))


@lru_cache(maxsize=8)
def outline_of(boundary: Boundary, viewport: Viewport) -> Outline:
    """Cached, so that the engine thread can trace a fit before the window asks for it."""
    flat = boundary.norm_w == 0
    straight = flat or boundary.w is not None  # a plane is exact from its four corners
    across, down = (
        np.linspace(-OVERSHOOT, side + OVERSHOOT, 2 if straight else math.ceil(side / CELL_PIXELS))
        for side in (viewport.width, viewport.height)
    )
    corner, unit = viewport.to_data((0, 0)), viewport.units_per_pixel
    with np.errstate(all="ignore"):  # zoomed far out, a polynomial overflows
        values = boundary.field(corner[0] + across * unit[0], corner[1] + down * unit[1])
    return Outline(viewport, across, down, np.clip(values, -LARGEST_VALUE, LARGEST_VALUE), flat)
