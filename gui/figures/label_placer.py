"""Finds room for labels: each touches what it names, and is clear of everything else.

It keeps a coarse map of the chart, with a bit for each kind of obstacle and for each line. A
place is tried by reading the map at a lattice of probes that covers the label there.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from engine.arrays import Floats
from gui.figures.curve import Complexes, Curve
from gui.figures.labels import Label

CELL = 3.0
TAKEN, POINT, FAINT, FIRST_LINE = 1, 2, 4, 8
"""TAKEN is another label or the frame's outside. FAINT is a line that a label may cover."""
LINES = 0xFFFF & -FIRST_LINE
MOST_POINTS = 3000
MOST_STOPS = 24
GAP = 2.5
"""Between a label and its line or its point."""
CLEAR = 4.0
"""Past a label's far side and its ends, so that its own line is clearly the nearest."""
DIRECTIONS = np.exp(1j * np.radians([-25, -155, 25, 155, 0, 180, -90, 90, -55, -125, 55, 125]))
"""From a point to its label, the best first."""
CIRCLE = np.exp(2j * np.pi * np.arange(20) / 20)
LEADERS = np.array([[0.0], [16.0], [36.0], [60.0], [90.0]])

Flags = NDArray[np.uint16]


class LabelPlacer:
    def __init__(
        self, area: QRectF, points: Floats, curves: Sequence[Curve], radius: float = 6.0
    ) -> None:
        """`points` are (n, 2) pixels with marks of this radius. No label may cross `curves`."""
        self.area, self._height = area, area.height()
        self._map: Flags = np.zeros(
            (int(self._height / CELL) + 3, int(area.width() / CELL) + 3), np.uint16
        )
        sample = np.ascontiguousarray(points[:: len(points) // MOST_POINTS + 1])
        self._mark(sample.view(np.complex128)[:, 0], POINT)
        self._map[:, :: self._map.shape[1] - 1] = self._map[:: len(self._map) - 1] = 0
        for _ in range(round(radius / CELL)):
            for rows in (self._map, self._map.T):
                rows[1:] |= rows[:-1]
                rows[:-1] |= rows[1:]
        self._map[:2] = self._map[-2:] = self._map[:, :2] = self._map[:, -2:] = TAKEN
        self._bits = {curve: FIRST_LINE << k % 13 for k, curve in enumerate(curves)}
        for curve, bit in self._bits.items():
            self._mark(curve.trail, bit)

    def reserve(self, box: QRectF) -> None:
        first, last = self._cells(
            np.array([complex(at.x(), at.y()) for at in (box.topLeft(), box.bottomRight())])
        )
        (top, left), (bottom, right) = (divmod(cell, self._map.shape[1]) for cell in (first, last))
        self._map[top : bottom + 1, left : right + 1] |= TAKEN

    def reserve_line(self, curve: Curve) -> None:
        self._mark(curve.trail, TAKEN)

    def avoid(self, places: Complexes) -> None:
        """Labels keep off these places, on faint lines, only where they can."""
        self._mark(places, FAINT)

    def reserve_rings(self, points: Floats, radius: float) -> None:
        """Around points whose marks are larger than the others."""
        self._mark(points.view(np.complex128) + radius * CIRCLE, POINT)

    def along(
        self, label: Label, curve: Curve, width: float = 2.0, optional: bool = False
    ) -> Label | None:
        """Beside a line of this width with no other line between them, or else on it.

        Among equals the highest place wins, so that it stays put. An optional label goes only
        where it covers nothing.
        """
        stops = curve.spaced(max(12.0, curve.length / MOST_STOPS))
        if len(stops) == 0:
            return None
        half = label.half
        before, anchors, ahead, after = curve.at(
            stops + np.array([[-half.real], [0], [0.01], [half.real]])
        )
        direction = np.exp(1j * np.arctan2((ahead - anchors).imag, (ahead - anchors).real))
        direction[direction.real < 0.02 * direction.imag] *= -1
        bend = np.abs(((before - anchors) / direction).imag)
        bend += np.abs(((after - anchors) / direction).imag)
        preference = anchors.imag / self._height + np.minimum(bend / 8, 3)

        own = self._bits.get(curve, 0)
        others = LINES & ~own
        preference += 0.8 * (self._read(anchors) & others > 0)
        sides = np.array([[-1j], [1j]]) * direction
        offset = half.imag + width / 2 + GAP - 1
        lattice = _lattice(half + CLEAR + CLEAR / 2 * 1j - 0.5j)
        # Each row of the lattice lies further from the line than the one before.
        outward = lattice.real + np.array([-1j, 1j])[:, None, None, None] * lattice.imag
        flags = self._read(
            (anchors + sides * (offset + CLEAR / 2 + 0.5))[..., None, None]
            + direction[:, None, None] * outward
        )
        flags[:, :, 0] &= 0xFFFF & ~own
        cost, seen = _costs(flags, TAKEN | LINES | POINT * optional)
        cost += preference
        cost[1] += 0.05
        best = np.unravel_index(cost.argmin(), cost.shape)
        least, stop = cost[best], best[1]
        centre, backed = anchors[stop] + sides[best] * offset, bool(seen[best])

        if least > 2 and not optional:
            flags = self._read(anchors[:, None, None] + direction[:, None, None] * _lattice(half))
            cost, seen = _costs(flags, TAKEN)
            cost += preference + 2 + (seen & others > 0)
            if cost.min() < least:
                least, stop = cost.min(), cost.argmin()
                centre, backed = anchors[stop], True
        if least == np.inf:
            return None
        return self._take(replace(label, centre=centre, direction=direction[stop], backed=backed))

    def beside(
        self, label: Label, point: complex, radius: float, optional: bool = False
    ) -> Label | None:
        """Next to a mark of this radius, or a little further off with a line to it."""
        half = label.half
        rims = point + (radius + GAP + LEADERS) * DIRECTIONS
        # The label's nearest corner or side lies on the rim.
        shifts = np.clip(3 * DIRECTIONS.real, -1, 1) * half.real
        centres = rims + shifts + 1j * np.clip(1.6 * DIRECTIONS.imag, -1, 1) * half.imag
        cost, seen = _costs(
            self._read(centres[..., None, None] + _lattice(half)), TAKEN | POINT | LINES * optional
        )
        cost += 3 * (seen & LINES > 0) + LEADERS / 12 + np.arange(len(DIRECTIONS)) / 50
        if cost[0].min() > 1:
            spokes = point + np.linspace(radius + 2 * CELL, radius + LEADERS[1:], 20) * DIRECTIONS
            cost[1:] += _costs(self._read(np.moveaxis(spokes, 0, -1)[..., None]), TAKEN)[0]
        best = np.unravel_index(cost.argmin(), cost.shape)
        if cost[best] == np.inf:
            return None
        leader = (point + radius * DIRECTIONS[best[1]], rims[best]) if best[0] else None
        if leader:
            self.reserve_line(Curve.straight(*leader))
        return self._take(
            replace(label, centre=centres[best], backed=bool(seen[best]), leader=leader)
        )

    def in_a_corner(self, label: Label) -> Label | None:
        middle = complex(self.area.width(), self.area.height()) / 2
        reach = middle - label.half - (10 + 10j)
        corners = middle + np.array([-reach, reach.conjugate(), -reach.conjugate(), reach])
        cost, seen = _costs(self._read(corners[:, None, None] + _lattice(label.half)), TAKEN)
        best = (cost + (seen & LINES > 0)).argmin()
        if cost[best] == np.inf:
            return None
        return self._take(replace(label, centre=corners[best], backed=True))

    def emptiest(
        self, centres: Complexes, direction: complex, half: complex, preference: Floats
    ) -> int | None:
        """Which of these boxes, all of one size and direction, covers least."""
        flags = self._read(centres[:, None, None] + direction * _lattice(half))
        cost = _costs(flags, TAKEN)[0] + preference
        return int(cost.argmin()) if cost.min(initial=np.inf) < np.inf else None

    def _take(self, label: Label) -> Label:
        lattice = _lattice(label.half + (3 + 2j), CELL / 1.5)
        self._mark(label.centre + label.direction * lattice, TAKEN)
        return label

    def _cells(self, places: Complexes) -> NDArray[np.intp]:
        rows, columns = self._map.shape
        x = np.minimum(np.maximum(places.real * (1 / CELL) + 1, 0), columns - 1).astype(np.intp)
        y = np.minimum(np.maximum(places.imag * (1 / CELL) + 1, 0), rows - 1).astype(np.intp)
        return y * columns + x

    def _mark(self, places: Complexes, bit: int) -> None:
        self._map.reshape(-1)[self._cells(places)] |= bit

    def _read(self, places: Complexes) -> Flags:
        return self._map.take(self._cells(places))


def _costs(flags: Flags, forbidden: int) -> tuple[Floats, Any]:
    """For each lattice, in the last two axes: what covering it costs, and all the bits in it."""
    flags = flags.reshape(*flags.shape[:-2], flags.shape[-2] * flags.shape[-1])
    seen = np.bitwise_or.reduce(flags, axis=-1)
    covered = np.add.reduce(flags & POINT, axis=-1) / (POINT * flags.shape[-1])
    cost = 20 * covered + 4 * (covered > 0) + 0.7 * (seen & FAINT > 0)
    cost[seen & forbidden > 0] = np.inf
    return cost, seen


@lru_cache(maxsize=256)
def _lattice(half: complex, spacing: float = CELL + 0.5) -> Complexes:
    """Probes over a box about 0, in rows."""
    across, down = (
        np.linspace(-side, side, int(2 * side / spacing) + 2) for side in (half.real, half.imag)
    )
    return across + 1j * down[:, None]
