"""Finds room for each line's name beside the line, clear of points, lines and other names."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF

from engine.arrays import Floats
from gui.figures.layer import text_width

LABEL_SIZE = 14
HEIGHT = 18.0
CELL = 6.0
CLEARANCES = (8.0, 22.0, 38.0, 54.0)
"""Beside the line if possible; else a little further off, such as beyond the street's edge."""
MOST_POINTS = 3000
LINE_COST, LABEL_COST = 2.0, 1000.0


class LabelPlacer:
    def __init__(self, area: QRectF, points: Floats, lines: Sequence[Floats]) -> None:
        self._size = np.array([area.width(), area.height()])
        self._crowding = np.zeros((self._size // CELL).astype(int) + 1)
        self._occupy(points[:: len(points) // MOST_POINTS + 1], 3.0)
        for line in lines:
            self._occupy(_resampled(line, CELL), LINE_COST)

    def reserve(self, box: QRectF) -> None:
        sides = box.left(), box.top(), box.right(), box.bottom()
        left, top, right, bottom = (max(int(side // CELL), 0) for side in sides)
        self._crowding[left : right + 1, top : bottom + 1] += LABEL_COST

    def place(self, text: str, parts: Sequence[Floats]) -> QRectF | None:
        """The emptiest place along the line, and among equals the highest, so it stays put."""
        if not parts:
            return None
        trail = np.concatenate([_resampled(part, 14.0) for part in parts])
        if len(trail) < 2:
            return None
        direction = np.gradient(trail, axis=0)
        normal = direction[:, ::-1] * (1, -1) / (np.hypot(*direction.T)[:, None] + 1e-9)
        half = np.array([text_width(text, LABEL_SIZE, True) + 4, HEIGHT]) / 2
        reach = np.abs(normal) @ half
        gaps = np.repeat(CLEARANCES, 2)
        away = (reach + gaps[:, None]) * np.resize([1, -1], len(gaps))[:, None]
        centres = (trail + away[:, :, None] * normal).reshape(-1, 2)
        fits = ((centres > half + 6) & (centres < self._size - half - 6)).all(axis=1)
        centres, gaps = centres[fits], np.repeat(gaps, len(trail))[fits]
        if len(centres) == 0:
            return None

        sums = np.zeros(np.add(self._crowding.shape, 1))
        sums[1:, 1:] = self._crowding.cumsum(axis=0).cumsum(axis=1)
        left, top = ((centres - half - 2) // CELL).astype(int).T
        right, bottom = ((centres + half + 2) // CELL).astype(int).T + 1
        crowd = sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]
        best = np.argmin(crowd + gaps / 20 + centres[:, 1] / self._size[1])
        if crowd[best] >= LABEL_COST:
            return None
        box = QRectF(*(centres[best] - half), *(2 * half))
        self.reserve(box)
        return box

    def _occupy(self, pixels: Floats, cost: float) -> None:
        inside = pixels[((pixels >= 0) & (pixels < self._size)).all(axis=1)]
        np.add.at(self._crowding, tuple((inside // CELL).astype(int).T), cost)


def _resampled(line: Floats, step: float) -> Floats:
    distance = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
    stops = np.linspace(0, distance[-1], int(distance[-1] / step) + 1)
    return np.column_stack([np.interp(stops, distance, column) for column in line.T])
