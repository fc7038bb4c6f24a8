"""Where a decision function crosses its levels, in the pixels of a viewport."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise
from typing import Any, Protocol

import numpy as np
from contourpy import ContourGenerator, FillType, LineType, SerialContourGenerator, ZInterp

from engine.arrays import Floats, Indices, Mask
from engine.fit import Round
from gui.figures.curve import Curve
from gui.figures.ticks import round_step
from gui.figures.viewport import Viewport

CELL_PIXELS, FINEST_CELL = 5.0, 2.5
CELLS_IN_SIGMA = 4
"""Across the radius of a Gaussian, down to the finest cell."""
DRAFT_CELL, DRAFT_CELLS_IN_SIGMA, DRAFT_GROWTH = 12.0, 8, 1.6
"""In a gesture: the largest cell, the cells across a wide Gaussian, and how any cell grows."""
OVERSHOOT = 8.0
"""The grid reaches past the frame, so that wide lines do not end short of it."""
LARGEST_VALUE = 1e150
FARTHEST_STRETCH = 20_000
MOST_CONTOURS = 10
MOST_SADDLES = 2
CELL_PARTS = 5
"""A cell's side is divided by this where the cell would cut a corner or break a sliver."""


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
        self,
        viewport: Viewport,
        across: Floats,
        down: Floats,
        values: Floats,
        signs: Floats | None = None,
    ) -> None:
        """`values` is f on the grid of the pixels `across` and `down`.

        `signs` is a function with the sign of f, where f itself is too steep or too small to
        show where it crosses 0.
        """
        self.viewport = viewport
        self._across, self._down, self._values, self._signs = across, down, values, signs
        self._generators: dict[bool, ContourGenerator] = {}
        self._lines: dict[float, Curve] = {}
        self._regions: dict[tuple[float, int], Curve] = {}

    def stretched(self, viewport: Viewport) -> "Outline | None":
        """The same grid under another viewport, or None if it would be no likeness there."""
        across, down = self._across, self._down
        ends = [(across[0], down[0]), (across[-1], down[-1])]
        low, high = viewport.to_pixels(self.viewport.to_data(ends))
        if np.abs([low, high]).max() > FARTHEST_STRETCH or (high - low).min() < 1:
            return None
        across, down = (
            np.interp(pixels, pixels[[0, -1]], (low[axis], high[axis]))
            for axis, pixels in enumerate((across, down))
        )
        return Outline(viewport, across, down, self._values, self._signs)

    def line(self, level: float) -> Curve:
        if level not in self._lines:
            self._lines[level] = self._trace_line(level)
        return self._lines[level]

    def region(self, level: float, side: int) -> Curve:
        """The rings around f > level, or with side −1 f ≤ level, for the odd-even rule."""
        if (level, side) not in self._regions:
            self._regions[level, side] = self._trace_region(level, side)
        return self._regions[level, side]

    def round_levels(self) -> list[float]:
        """Evenly spaced round values of f that are in sight, passing over its far extremes."""
        low, high = np.percentile(self._values, (0, 100) if self._values.size == 4 else (3, 97))
        if high - low < 4:
            low, high = max(self._values.min(), low - 2), min(self._values.max(), high + 2)
        if not high - low > 1e-9 * max(abs(low), abs(high)):
            return []
        step = round_step((high - low) / MOST_CONTOURS)
        return [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]

    def _trace_line(self, level: float) -> Curve:
        curve = curve_of(self._generator(level).lines(level))
        return curve if self.viewport.draft else curve.thinned()

    def _trace_region(self, level: float, side: int) -> Curve:
        return curve_of(self._generator(level).filled(*sorted((level, side * math.inf))))

    def _generator(self, level: float) -> ContourGenerator:
        of_signs = level == 0 and self._signs is not None
        if of_signs not in self._generators:
            values = self._signs if of_signs and self._signs is not None else self._values
            self._generators[of_signs] = contours(self._across, self._down, values)
        return self._generators[of_signs]


class PlaneOutline(Outline):
    """A plane is exact from its four corners, and far quicker to cut without a contour tracer."""

    def _trace_line(self, level: float) -> Curve:
        crossings = [place for place, side in self._round_the_frame(level) if side == 0]
        return Curve.straight(*crossings[:2]) if crossings else Curve.of()

    def _trace_region(self, level: float, side: int) -> Curve:
        ring = [place for place, here in self._round_the_frame(level) if here != -side]
        return Curve(np.array(ring, np.complex128), np.arange(len(ring)) < len(ring) - 1)

    def _round_the_frame(self, level: float) -> list[tuple[complex, int]]:
        """Each corner with its side of the level, and each crossing with 0."""
        across, down, values = self._across.tolist(), self._down.tolist(), self._values.tolist()
        corners = [
            (complex(across[i], down[j]), values[j][i] - level)
            for i, j in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
        ]
        places = []
        for (start, before), (end, after) in pairwise(corners):
            places.append((start, 1 if before > 0 else -1))
            if (before > 0) != (after > 0):
                places.append((start + (end - start) * (before / (before - after)), 0))
        return places


def contours(across: Floats, down: Floats, values: Floats) -> ContourGenerator:
    """As `contourpy.contour_generator`, without the time that it spends on masked arrays."""
    x, y = np.empty((2, *values.shape))
    x[:], y[:] = across, down[:, None]
    return SerialContourGenerator(
        x,
        y,
        values,
        np.isnan(values),
        corner_mask=True,
        line_type=LineType.ChunkCombinedOffset,
        fill_type=FillType.ChunkCombinedOffset,
        quad_as_tri=False,
        z_interp=ZInterp.Linear,
    )


def curve_of(chunks: Any) -> Curve:
    """From the lines or the filled rings that `contours` gives."""
    return Curve.of(*(arrays[0] for arrays in chunks))


@lru_cache(maxsize=16)
def outline_of(boundary: Boundary, viewport: Viewport) -> Outline:
    """Cached, so that the engine thread can trace a fit before the window asks for it."""
    if boundary.norm_w == 0 or boundary.w is not None:
        across, down = _grid(viewport, math.inf)
        values = _on_grid(boundary.field, viewport, across, down)
        if boundary.norm_w == 0:
            values[:] = values[0, 0]
        return PlaneOutline(viewport, across, down, values)
    across, down = _grid(viewport, _cell_pixels(boundary, viewport))
    values, signs = _fields(boundary, viewport, across, down)
    rows, columns = _saddles((values if signs is None else signs) > 0)
    # A Gaussian's cell follows its radius already, and its field is too costly to find twice.
    if isinstance(boundary, Round) and boundary.settings.kernel != "rbf":
        thin_rows, thin_columns = _slivers(values)
        rows, columns = np.union1d(rows, thin_rows), np.union1d(columns, thin_columns)
    if len(rows):
        across, down = _divided(across, columns), _divided(down, rows)
        values, signs = _fields(boundary, viewport, across, down)
    return Outline(viewport, across, down, values, signs)


def _fields(
    boundary: Boundary, viewport: Viewport, across: Floats, down: Floats
) -> tuple[Floats, Floats | None]:
    values = _on_grid(boundary.field, viewport, across, down)
    if isinstance(boundary, Round) and boundary.fades_out:
        return values, _on_grid(boundary.sign_field, viewport, across, down)
    return values, None


def _on_grid(
    field: Callable[[Floats, Floats], Floats], viewport: Viewport, across: Floats, down: Floats
) -> Floats:
    (left, _, _, top), (x_unit, y_unit) = viewport.bounds, viewport.units_per_pixel
    with np.errstate(all="ignore"):  # zoomed far out, a polynomial overflows
        values = field(left + across * x_unit, top + down * y_unit)
    return np.minimum(np.maximum(values, -LARGEST_VALUE), LARGEST_VALUE)


def _saddles(positive: Mask) -> tuple[Indices, Indices]:
    """The rows and columns of cells where two lines cross, unless there are many."""
    changes = positive[:, 1:] != positive[:, :-1]
    alternate = changes[1:] & changes[:-1] & (positive[1:, 1:] != positive[:-1, 1:])
    cells = np.flatnonzero(alternate)
    return np.divmod(cells if len(cells) <= MOST_SADDLES else cells[:0], alternate.shape[1])


def _slivers(values: Floats) -> tuple[Indices, Indices]:
    """The rows and columns of cells where a region may be thin enough to slip between nodes."""
    thin = _grazes_zero(values)[:, 1:-1] | _grazes_zero(values.T).T[1:-1]
    rows, columns = (np.flatnonzero(thin.any(axis=axis)) for axis in (1, 0))
    return np.union1d(rows, rows + 1), np.union1d(columns, columns + 1)


def _grazes_zero(values: Floats) -> Mask:
    """Whether the parabola through three rows turns among them, within a cell's rise of 0."""
    before, here, after = values[:-2], values[1:-1], values[2:]
    slope, bend = (after - before) / 2, after + before - 2 * here
    return np.maximum(slope**2, np.abs(slope**2 - 2 * bend * here)) < bend**2


def _divided(pixels: Floats, cells: Indices) -> Floats:
    return np.union1d(pixels, np.linspace(pixels[cells], pixels[cells + 1], CELL_PARTS + 1)[1:-1])


def _cell_pixels(boundary: Boundary, viewport: Viewport) -> float:
    if not isinstance(boundary, Round) or boundary.settings.kernel != "rbf":
        return DRAFT_CELL if viewport.draft else CELL_PIXELS
    sigma = (2 * boundary.settings.gamma) ** -0.5 / np.abs(viewport.units_per_pixel).max()
    cell = min(max(sigma / CELLS_IN_SIGMA, FINEST_CELL), CELL_PIXELS)
    if viewport.draft:
        cell = min(max(sigma / DRAFT_CELLS_IN_SIGMA, DRAFT_GROWTH * cell), DRAFT_CELL)
    return float(cell)


@lru_cache(maxsize=8)
def _grid(viewport: Viewport, cell: float) -> tuple[Floats, Floats]:
    """Its columns and its rows, in pixels."""
    across, down = (
        np.linspace(-OVERSHOOT, side + OVERSHOOT, max(math.ceil(side / cell), 2))
        for side in (viewport.width, viewport.height)
    )
    return across, down
