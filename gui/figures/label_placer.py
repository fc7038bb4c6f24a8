"""Finds room for labels: each touches what it names, and is clear of everything else.

It keeps a coarse map of the chart, with a bit for each kind of obstacle and for each line. A
place is tried by reading the map at a lattice of probes that covers the label there.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from engine.arrays import Floats, Indices, as_complex
from gui.figures.crowd import rows_in_sight
from gui.figures.curve import Complexes, Curve
from gui.figures.labels import Label

CELL = 3.0
TAKEN, POINT, FAINT, FIRST_LINE = 1, 2, 4, 8
"""TAKEN is another label or the frame's outside. FAINT is a line that a label may cover."""
LINES = 0xFFFF & -FIRST_LINE
MOST_POINTS = 3000
MOST_STOPS, FIRST_STOPS = 24, 8
GAP = 2.5
"""Between a label and its line or its point."""
CLEAR = 4.0
"""Past a label's far side and its ends, so that its own line is clearly the nearest."""
DIRECTIONS = np.exp(1j * np.radians([-25, -155, 25, 155, 0, 180, -90, 90, -55, -125, 55, 125]))
"""From a point to its label, the best first."""
LEANS = np.clip(3 * DIRECTIONS.real, -1, 1) + 1j * np.clip(1.6 * DIRECTIONS.imag, -1, 1)
"""From there to the label's centre, in half sides: its nearest corner or side faces the point."""
CIRCLE = np.exp(2j * np.pi * np.arange(20) / 20)
LEADERS = np.array([0.0, 16.0, 36.0, 60.0, 90.0])

SIDES = np.array([[-1j], [1j]])
"""Above a line and below it."""
SIDE_COSTS = np.array([[0], [0.05]])
ON_LINE_COST = 2.0
NEARBY = 120.0
UPRIGHT = 0.18
"""The tangent of the angle within which a label on a steep line reads upwards."""

Flags = NDArray[np.uint16]


class _Stops(NamedTuple):
    """Places along a line where its label might stand."""

    places: Complexes
    direction: Complexes
    bend: Floats
    """How far the line strays from its tangent over the label's length."""
    cost: Floats
    own: int
    """The line's bit in the map."""

    def take(self, rows: Indices) -> "_Stops":
        return _Stops(
            self.places[rows], self.direction[rows], self.bend[rows], self.cost[rows], self.own
        )


class _Choice(NamedTuple):
    cost: float
    label: Label


class LabelPlacer:
    def __init__(
        self, area: QRectF, points: Floats, curves: Sequence[Curve], radius: float = 6.0
    ) -> None:
        """`points` are pixels with marks of this radius. Of `curves`, the first counts most."""
        self.area = area
        rows, columns = int(area.height() / CELL) + 3, int(area.width() / CELL) + 3
        self._map: Flags = np.zeros((rows, columns), np.uint16)
        sample = sample_of(points)
        cells = self._cells(as_complex(sample.take(rows_in_sight(sample, area, 0), axis=0)))
        grown = cells + _square(round(radius / CELL), columns)
        self._map.reshape(-1)[np.minimum(grown, rows * columns - 1, out=grown)] = POINT
        self._map[:2] = self._map[-2:] = self._map[:, :2] = self._map[:, -2:] = TAKEN
        self._anchors: dict[str, complex] = {}
        self._bits = {curve: FIRST_LINE << k % 13 for k, curve in enumerate(curves)}
        for curve, bit in self._bits.items():
            self._mark(curve.trail, bit)

    def stay_near(self, earlier: Sequence[Label]) -> None:
        """A line's label that reads the same as one of these prefers the place that it had."""
        self._anchors = {each.text: each.anchor for each in earlier if each.anchor is not None}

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

    def share_under_points(self, curve: Curve) -> float:
        covered = np.count_nonzero(self._read(curve.trail) & POINT)
        return covered / max(len(curve.trail), 1)

    def along(
        self, label: Label, curve: Curve, width: float = 2.0, optional: bool = False
    ) -> Label | None:
        """Beside a line of this width with no other line between them, or else on it.

        An optional label goes only beside a straight stretch, where it covers nothing.
        """
        if not (stops := self._stops(label, curve)):
            return None
        # What a label covers only adds to a stop's cost, so the cheapest few often settle it.
        order = stops.cost.argsort(kind="stable")
        few, others = order[:FIRST_STOPS], order[FIRST_STOPS:]
        best = self._beside_line(label, stops.take(few), width, optional)
        if len(others) and best.cost > stops.cost[others[0]]:
            further = self._beside_line(label, stops.take(others), width, optional)
            best = min(best, further, key=lambda each: each.cost)
        if best.cost > ON_LINE_COST and not optional:
            best = min(best, self._on_line(label, stops, TAKEN), key=lambda each: each.cost)
        return self._take(best)

    def on(self, label: Label, curve: Curve) -> Label | None:
        """On a line, as on the contours of a map, where it covers no point and no other line."""
        if not (stops := self._stops(label, curve)):
            return None
        return self._take(self._on_line(label, stops, TAKEN | POINT | LINES & ~stops.own))

    def beside(
        self, label: Label, point: complex, radius: float, optional: bool = False, far: bool = True
    ) -> Label | None:
        """Next to a mark of this radius or, if `far` allows, further off with a line to it.

        An optional label covers no line.
        """
        half, longest = label.half, far * min(self.area.width(), self.area.height()) / 4
        leaders = LEADERS[: np.searchsorted(LEADERS, longest, "right"), None]
        rims = point + (radius + GAP + leaders) * DIRECTIONS
        centres = rims + LEANS.real * half.real + 1j * LEANS.imag * half.imag
        flags = self._read(centres[..., None, None] + _lattice(half))
        cost, seen = _costs(flags, TAKEN | POINT | LINES * optional)
        cost += 3 * (seen & LINES > 0) + 6 * (seen & FIRST_LINE > 0)
        cost += leaders / 12 + np.arange(len(DIRECTIONS)) / 50
        if len(leaders) > 1:
            steps = np.linspace(radius + 2 * CELL, radius + leaders[1:], 20, axis=-1)
            spokes = point + steps * DIRECTIONS[:, None]
            cost[1:] += _costs(self._read(spokes[..., None]), TAKEN)[0]
        best = distance, direction = divmod(int(cost.argmin()), len(DIRECTIONS))
        leader = (point + radius * DIRECTIONS[direction], rims[best]) if distance else None
        placed = replace(label, centre=centres[best], backed=bool(seen[best]), leader=leader)
        return self._take(_Choice(cost[best], placed))

    def in_a_corner(self, label: Label) -> Label | None:
        middle = complex(self.area.width(), self.area.height()) / 2
        reach = middle - label.half - (10 + 10j)
        corners = middle + np.array([-reach, reach.conjugate(), -reach.conjugate(), reach])
        cost, seen = _costs(self._read(corners[:, None, None] + _lattice(label.half)), TAKEN)
        best = (cost + (seen & LINES > 0)).argmin()
        return self._take(_Choice(cost[best], replace(label, centre=corners[best], backed=True)))

    def emptiest(
        self, centres: Complexes, direction: complex, half: complex, preference: Floats
    ) -> int | None:
        """Which of these boxes, all of one size and direction, covers least."""
        flags = self._read(centres[:, None, None] + direction * _lattice(half))
        cost = _costs(flags, TAKEN)[0] + preference
        return int(cost.argmin()) if cost.min(initial=np.inf) < np.inf else None

    def _stops(self, label: Label, curve: Curve) -> _Stops | None:
        distances = curve.spaced(max(6.0, curve.length / MOST_STOPS))
        if len(distances) == 0:
            return None
        half = label.half.real
        found = curve.at(distances + np.array([[0], [0.01], [-half], [half]]))
        places, (ahead, before, after) = found[0], found[1:] - found[0]
        direction = np.exp(1j * np.arctan2(ahead.imag, ahead.real))
        direction[direction.real < UPRIGHT * direction.imag] *= -1
        bend = np.abs((before / direction).imag) + np.abs((after / direction).imag)
        own = self._bits.get(curve, 0)
        shared = self._read(places) & (LINES & ~own) > 0
        # Among equals the highest place wins, so that a label stays put.
        preference = places.imag / self.area.height()
        if (anchor := self._anchors.get(label.text)) is not None:
            preference = np.minimum(np.abs(places - anchor) / NEARBY, 1)
        cost = preference + np.minimum(bend / 8, 3) + 0.8 * shared
        return _Stops(places, direction, bend, cost, own)

    def _beside_line(self, label: Label, stops: _Stops, width: float, optional: bool) -> _Choice:
        places, direction = stops.places, stops.direction
        offset = label.half.imag + width / 2 + GAP - 1
        probes = _beside_a_line(label.half, offset)
        flags = self._read(places[:, None, None] + direction[:, None, None] * probes)
        flags[:, :, 0] &= 0xFFFF & ~stops.own
        cost, seen = _costs(flags, TAKEN | LINES | POINT * optional)
        cost += stops.cost + SIDE_COSTS
        if optional:
            cost[:, stops.bend > label.half.imag] = np.inf
        side, stop = divmod(int(cost.argmin()), len(places))
        anchor, heading = complex(places[stop]), complex(direction[stop])
        centre, backed = anchor + complex(SIDES[side, 0]) * heading * offset, bool(seen[side, stop])
        placed = replace(label, anchor=anchor, centre=centre, direction=heading, backed=backed)
        return _Choice(cost[side, stop], placed)

    def _on_line(self, label: Label, stops: _Stops, forbidden: int) -> _Choice:
        places, direction = stops.places, stops.direction
        flags = self._read(places[:, None, None] + direction[:, None, None] * _lattice(label.half))
        cost, seen = _costs(flags, forbidden)
        cost += stops.cost + ON_LINE_COST + (seen & (LINES & ~stops.own) > 0)
        stop = cost.argmin()
        placed = replace(label, centre=places[stop], direction=direction[stop], backed=True)
        return _Choice(cost[stop], placed)

    def _take(self, choice: _Choice) -> Label | None:
        label = choice.label
        if choice.cost == np.inf:
            return None
        if label.leader:
            self.reserve_line(Curve.straight(*label.leader))
        lattice = _lattice(label.half + (3 + 2j), CELL / 1.5)
        self._mark(label.centre + label.direction * lattice, TAKEN)
        return label

    def _cells(self, places: Complexes) -> NDArray[np.intp]:
        """Their flat indices in the map. What lies outside the frame lands on its rim."""
        pairs = (np.asarray(places, np.complex128, "C").view(np.float64) / CELL + 1).astype(np.intp)
        return np.ravel_multi_index((pairs[..., 1::2], pairs[..., ::2]), self._map.shape, "clip")

    def _mark(self, places: Complexes, bit: int) -> None:
        self._map.reshape(-1)[self._cells(places)] |= bit

    def _read(self, places: Complexes) -> Flags:
        return self._map.take(self._cells(places))


def sample_of(points: Floats) -> Floats:
    """As many of the points as labels keep clear of."""
    return np.ascontiguousarray(points[:: len(points) // MOST_POINTS + 1])


def _costs(flags: Flags, forbidden: int) -> tuple[Floats, Any]:
    """For each lattice, in the last two axes: what covering it costs, and all the bits in it."""
    flags = flags.reshape(*flags.shape[:-2], flags.shape[-2] * flags.shape[-1])
    seen = np.bitwise_or.reduce(flags, axis=-1)
    covered = np.add.reduce(flags & POINT, axis=-1) / (POINT * flags.shape[-1])
    cost = 20 * covered + 4 * (covered > 0) + 0.7 * (seen & FAINT > 0)
    cost[seen & forbidden > 0] = np.inf
    return cost, seen


@lru_cache(maxsize=16)
def _square(reach: int, columns: int) -> Indices:
    """The steps from a cell of a flattened map to all within this reach of it."""
    steps = np.arange(-reach, reach + 1)
    return (steps[:, None] * columns + steps).reshape(-1, 1)


@lru_cache(maxsize=256)
def _beside_a_line(half: complex, offset: float) -> Complexes:
    """Probes on both sides of a level line. Each row lies further from it than the one before."""
    lattice = _lattice(half + CLEAR + (CLEAR - 1) / 2 * 1j)
    return lattice.real + SIDES[..., None, None] * (lattice.imag + offset + (CLEAR + 1) / 2)


@lru_cache(maxsize=256)
def _lattice(half: complex, spacing: float = CELL) -> Complexes:
    """Probes over a box about 0, in rows too close for a line to pass between them."""
    across, down = (
        np.linspace(-side, side, int(2 * side / spacing) + 2) for side in (half.real, half.imag)
    )
    return across + 1j * down[:, None]
