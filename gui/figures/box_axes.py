"""The axes of a figure in three dimensions: the floor and the two far walls of a box."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.arrays import Floats
from gui.figures.camera import Camera
from gui.figures.layer import CENTRE, Layer, draw_segments, elided, text_width
from gui.figures.theme import Stroke
from gui.figures.ticks import Ticks, round_ticks

CORNERS: Floats = np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1)])


@dataclass(frozen=True, eq=False)
class Box:
    low: Floats
    high: Floats

    def shares(self, values: Floats, axis: int | slice = slice(None)) -> Floats:
        """From −1 to 1 along each side, as a `Camera` takes them."""
        low, high = self.low[axis], self.high[axis]
        return np.asarray(2 * (values - low) / (high - low) - 1)


class BoxAxes(Layer):
    """The walls are ruled at the ticks, which are named on the near edges."""

    def show_box(self, box: Box, camera: Camera, names: tuple[str, str], text_size: int) -> None:
        self._box, self._camera, self._names, self._text_size = box, camera, names, text_size
        self.update()

    def render(self, painter: QPainter) -> None:
        near = np.where(self._camera.towards[:2] >= 0, 1.0, -1.0)
        ticks = [self._ticks(axis) for axis in range(3)]
        lines = []
        for axis in (0, 1):
            for share in (-1, 1, *(share for share, _ in ticks[axis])):
                lines.append([_on(axis, share, side, -1) for side in (-1, 1)])
            for share in (-1, 1):
                lines.append([_on(axis, share, -near[1 - axis], z) for z in (-1, 1)])
            for z in (1, *(share for share, _ in ticks[2])):
                lines.append([_on(axis, side, -near[1 - axis], z) for side in (-1, 1)])
        painter.setPen(self.theme.pen(Stroke("rule", 1)))
        draw_segments(painter, self._camera.pixels(lines).reshape(-1, 4))
        self._paint_labels(painter, near, ticks)

    def _paint_labels(self, painter: QPainter, near: Floats, ticks: list[Ticks]) -> None:
        for axis, name in enumerate(self._names):
            if not ticks[axis]:
                continue
            edge = near[1 - axis]
            outwards = self._camera.matrix[1 - axis] * edge + (0, 1e-9)
            along = _unit(self._camera.matrix[axis])
            outwards = _unit(outwards - along * (outwards @ along) + (0, 1e-9))
            reach = 0.0
            for share, text in ticks[axis]:
                at = self._camera.pixels(_on(axis, share, edge, -1))
                reach = max(reach, self._label(painter, text, at, outwards))
            at = self._camera.pixels(_on(axis, 0, edge, -1)) + reach * outwards
            self._label(painter, elided(name, self.area.width() / 3), at, outwards, larger=1)
        posts = self._camera.pixels(np.column_stack([CORNERS, np.zeros(4)]))
        leftmost = posts[posts[:, 0].argmin()]
        for share, text in ticks[2]:
            self._label(painter, text, leftmost + share * self._camera.matrix[2], np.array([-1, 0]))

    def _ticks(self, axis: int) -> Ticks:
        """As shares of the box. An axis that is seen end on has none."""
        pixels = round(2 * float(np.hypot(*self._camera.matrix[axis])), -1)
        if pixels < 40:
            return ()
        ticks = round_ticks(self._box.low[axis], self._box.high[axis], 2 * pixels, True)
        shares = self._box.shares(np.array([value for value, _ in ticks]), axis)
        reach = 1 if axis == 2 else 0.9  # at a corner, two axes' labels would meet
        return tuple((s, t) for s, (_, t) in zip(shares, ticks, strict=True) if abs(s) <= reach)

    def _label(
        self, painter: QPainter, text: str, at: Floats, outwards: Floats, larger: int = 0
    ) -> float:
        """Returns how far out it reaches."""
        height = self._text_size + larger
        width, (x, y), (dx, dy) = text_width(text, height), at.tolist(), outwards.tolist()
        reach = float(abs(dx) * width + abs(dy) * height) / 2
        left = min(max(x + (reach + 4) * dx - width / 2, 1), self.area.width() - width - 1)
        top = min(max(y + (reach + 4) * dy - height / 2, 1), self.area.height() - height - 1)
        self.write(painter, QRectF(left, top, width, height), text, "muted", height, flags=CENTRE)
        return 2 * reach + 3


def _on(axis: int, along: float, across: float, z: float) -> tuple[float, float, float]:
    return (along, across, z) if axis == 0 else (across, along, z)


def _unit(vector: Floats) -> Floats:
    return vector / (np.hypot(*vector) or 1)
