"""Finds room for each line's name beside the line, clear of points, lines and other names."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF

from engine.arrays import Floats, Indices
from gui.figures.curve import Curve
from gui.figures.layer import text_width

LABEL_SIZE = 14
HEIGHT = 18.0
CELL = 8.0
CLEARANCES = np.array([[8.0], [22.0], [38.0], [54.0]]).repeat(2, axis=0)
"""Beside the line if possible; else a little further off, such as beyond the street's edge."""
SIDES = np.resize([1, -1], CLEARANCES.shape)
MOST_POINTS = 3000
MOST_PLACES = 60
POINT_COST, LINE_COST, LABEL_COST = 3.0, 2.5, 1e6


class LabelPlacer:
    def __init__(self, area: QRectF, points: Floats, curves: Sequence[Curve]) -> None:
        self._width, self._height = area.width(), area.height()
        self._shape = (int(self._width / CELL) + 1, int(self._height / CELL) + 1)
        self._taken: list[QRectF] = []
        sample = points[:: len(points) // MOST_POINTS + 1]
        trails = np.concatenate([[], *(curve.at(curve.spaced(CELL)) for curve in curves)])
        crowding = POINT_COST * self._count(*sample.T)
        crowding += LINE_COST * self._count(trails.real, trails.imag)
        self._sums = np.zeros(np.add(self._shape, 1))
        self._sums[1:, 1:] = crowding.cumsum(axis=0).cumsum(axis=1)

    def reserve(self, box: QRectF) -> None:
        self._taken.append(box)

    def place(self, text: str, curve: Curve) -> QRectF | None:
        """The emptiest place along the line, and among equals the highest, so it stays put."""
        stops = curve.spaced(max(14.0, curve.distance[-1] / MOST_PLACES))
        if len(stops) == 0:
            return None
        trail = curve.at(stops)
        normal = 1j * np.exp(1j * np.angle(curve.at(stops + 0.01) - trail))
        half_x, half_y = text_width(text, LABEL_SIZE, True) / 2 + 2, HEIGHT / 2
        reach = np.abs(normal.real) * half_x + np.abs(normal.imag) * half_y
        centres = trail + SIDES * (reach + CLEARANCES) * normal
        x, y = centres.real, centres.imag

        left, right = self._cells(x - half_x, 0), self._cells(x + half_x, 0) + 1
        top, bottom = self._cells(y - half_y, 1), self._cells(y + half_y, 1) + 1
        sums = self._sums
        cost = sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]
        cost += CLEARANCES / 20 + y / self._height
        blocked = np.abs(x - self._width / 2) > self._width / 2 - half_x - 6
        blocked |= np.abs(y - self._height / 2) > self._height / 2 - half_y - 6
        for box in self._taken:
            across = np.abs(x - box.center().x()) < half_x + box.width() / 2 + 6
            blocked |= across & (np.abs(y - box.center().y()) < half_y + box.height() / 2 + 2)
        if blocked.all():
            return None
        best = centres.flat[np.argmin(cost + LABEL_COST * blocked)]
        self.reserve(QRectF(best.real - half_x, best.imag - half_y, 2 * half_x, 2 * half_y))
        return self._taken[-1]

    def _cells(self, pixels: Floats, axis: int) -> Indices:
        return np.minimum(np.maximum(pixels / CELL, 0), self._shape[axis] - 1).astype(np.intp)

    def _count(self, x: Floats, y: Floats) -> Indices:
        inside = (x >= 0) & (x < self._width) & (y >= 0) & (y < self._height)
        cells = self._cells(x[inside], 0) * self._shape[1] + self._cells(y[inside], 1)
        return np.bincount(cells, minlength=math.prod(self._shape)).reshape(self._shape)
