"""A parallel projection of a box onto the screen."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from engine.arrays import Floats

HEIGHTS = (0.8, 1.7)
"""The box is this many times as high as its floor's radius, to suit a low area or a tall one."""


@dataclass(frozen=True, eq=False)
class Camera:
    """Places are shares of the box, from −1 to 1 along each of its three sides."""

    matrix: Floats
    """(3, 2): the pixels of a step along each side."""
    centre: Floats
    towards: Floats
    """The direction to the eye, in shares of the box."""

    @classmethod
    def around(cls, floor: Floats, turn: float, elevation: float, area: QRectF) -> Self:
        """`floor` is the ratio of the floor's sides. Turning by degrees never changes the size."""
        height = min(max(1.9 * area.height() / area.width(), HEIGHTS[0]), HEIGHTS[1])
        sides = np.append(floor / math.hypot(*floor), height / 2)
        (cos, sin), (level, steep) = (
            (math.cos(angle), math.sin(angle)) for angle in map(math.radians, (turn, elevation))
        )
        scale = min(area.width() / 2, area.height() / (2 * abs(steep) + height * level))
        right, down = (cos, sin, 0), (sin * steep, -cos * steep, -level)
        towards = np.array([sin * level, -cos * level, steep]) / sides
        matrix = scale * sides[:, None] * np.column_stack([right, down])
        return cls(matrix, np.array([area.center().x(), area.center().y()]), towards)

    def pixels(self, places: ArrayLike) -> Floats:
        return np.asarray(np.asarray(places) @ self.matrix + self.centre)
