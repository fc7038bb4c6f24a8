"""A curve in pixels, in any number of parts, with the arithmetic that makes it quick to paint."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtGui import QPainterPath

from engine.arrays import Floats, Indices, Mask, as_complex
from engine.lazy import lazy

Complexes = NDArray[np.complex128]

TOLERANCE = 0.02
"""How many pixels a thinned curve may stray."""
CORNER = 0.1
"""In radians."""
LONGEST_RUN = 12
TRAIL_STEP = 2.0
COINCIDENCE = 4.0


@dataclass(frozen=True, eq=False)
class Curve:
    """All parts lie in one array, since a spiky kernel gives thousands."""

    vertices: Complexes
    """x + iy."""
    joined: Mask
    """Whether each vertex is joined to the next."""

    @classmethod
    def of(cls, points: Floats | None = None, offsets: Indices | None = None) -> "Curve":
        """From contourpy's (k, 2) points, and the offsets at which its parts start and end."""
        if points is None or offsets is None:
            return cls(np.empty(0, np.complex128), np.empty(0, bool))
        joined = np.ones(len(points), bool)
        joined[offsets[1:] - 1] = False
        return cls(as_complex(points), joined)

    @classmethod
    def straight(cls, start: complex, end: complex) -> "Curve":
        return cls(np.array([start, end], np.complex128), np.array([True, False]))

    def __len__(self) -> int:
        return len(self.vertices)

    @lazy
    def distance(self) -> Floats:
        """Along the curve to each vertex. The leap between two parts counts as nothing."""
        distance, steps = np.zeros(max(len(self), 1)), self.vertices[1:] - self.vertices[:-1]
        np.add.accumulate(np.abs(steps) * self.joined[:-1], out=distance[1:])
        return distance

    @lazy
    def length(self) -> float:
        return float(self.distance[-1])

    @lazy
    def trail(self) -> Complexes:
        """Places along it that are close enough to stand for it."""
        return self.at(self.spaced(TRAIL_STEP))

    def coincides(self, other: "Curve") -> bool:
        """Whether the two look like one line."""
        if len(self) == len(other) == 2:
            (a, b), (c, d) = self.vertices.tolist(), other.vertices.tolist()
            apart = min(max(abs(a - c), abs(b - d)), max(abs(a - d), abs(b - c)))
            return bool(apart < COINCIDENCE)
        if abs(self.length - other.length) > 0.05 * self.length or not self.length > TRAIL_STEP:
            return False
        return self._lies_on(other) and other._lies_on(self)

    def _lies_on(self, other: "Curve") -> bool:
        places = self.trail[:: len(self.trail) // 24 + 1].tolist()
        return all(np.abs(other.trail - at).min(initial=np.inf) < COINCIDENCE for at in places)

    def at(self, distances: Floats) -> Complexes:
        return np.interp(distances, self.distance, self.vertices) if len(self) else self.vertices

    def spaced(self, step: float) -> Floats:
        return np.arange(step / 2, self.length, step)

    def thinned(self) -> "Curve":
        """With fewer vertices where it is nearly straight: Qt's stroker is slow for each."""
        if len(self) < 3:
            return self
        steps = np.diff(self.vertices)
        turn = np.abs(np.angle(steps[1:] * steps[:-1].conj()))
        bend = np.sqrt(turn * np.abs(steps[1:] + steps[:-1]) / (16 * TOLERANCE))
        keep = ~self.joined | ~np.roll(self.joined, 1)
        keep[1:-1] |= np.diff(np.floor(bend.cumsum()), prepend=0) > 0
        # A corner may have short steps beside it, or none, and long straight runs beyond those.
        keep[1:-1] |= (turn > CORNER) | (steps[1:] * steps[:-1] == 0)
        keep[::LONGEST_RUN] = True
        return Curve(self.vertices[keep], self.joined[keep])

    def segments(self) -> Floats:
        """(k, 4) ends of its straight pieces."""
        starts = np.flatnonzero(self.joined)
        return self.vertices[starts[:, None] + (0, 1)].view(np.float64)

    def dashes(self, pattern: Sequence[float]) -> Floats:
        """(k, 4) ends of straight dashes, which Qt paints far faster than a dashed path."""
        *edges, period = accumulate(pattern, initial=1e-6)
        dashes = (np.arange(0, self.length, period)[:, None] + edges).reshape(-1, 2)
        dashes = dashes[: dashes[:, 0].searchsorted(self.length)]
        # A dash ends where its part does.
        part_ends = self.distance[~self.joined]
        limits = part_ends[part_ends.searchsorted(dashes[:, 0])] - 1e-6
        np.minimum(dashes[:, 1], limits, out=dashes[:, 1])
        return self.at(dashes).view(np.float64)

    def path(self) -> QPainterPath:
        x, y = self.vertices.real, self.vertices.imag
        return pg.arrayToQPath(x, y, connect=self.joined, finiteCheck=False)
