"""A line from each point that is past its edge to the nearest place on that edge."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtGui import QPainter

from engine.arrays import Floats, Indices
from engine.fit import Round
from engine.lazy import lazy
from gui.figures.curve import Complexes
from gui.figures.layer import STALE_OPACITY, Layer, draw_segments
from gui.figures.legend import Key
from gui.figures.outline import outline_of
from gui.figures.overlay import Overlay
from gui.figures.theme import Stroke, class_ink
from gui.figures.viewport import Viewport
from gui.i18n import tr

MOST_LINES = 600
"""More would merge into one smear, so a larger scene shows an even sample of them."""
MOST_FEET = 1500
MOST_AVOIDED = 100


@dataclass(frozen=True, eq=False)
class SlackLines(Overlay):
    round: Round
    stale: bool = False
    _known: dict[tuple[int, Viewport], Floats] = field(default_factory=dict)

    def segments(self, label: int, viewport: Viewport) -> Floats:
        """(k, 4) pixels: each violator of one class, then its foot on the edge."""
        if (label, viewport) not in self._known:
            self._known[label, viewport] = self._segments(label, viewport)
        return self._known[label, viewport]

    def _segments(self, label: int, viewport: Viewport) -> Floats:
        shown, rows = self.round, self._violators
        rows = rows[shown.y[rows] == label]
        if shown.norm_w == 0:
            return np.empty((0, 4))
        points = viewport.to_pixels(shown.X[rows])
        if shown.w is not None:
            across = label * shown.w / shown.norm_w
            feet = shown.X[rows] + np.outer(shown.slack[rows] / shown.norm_w, across)
            return np.hstack([points, viewport.to_pixels(feet)])
        edge = outline_of(shown, viewport).line(label)
        if edge.length == 0:
            return np.empty((0, 4))
        points = points[((points >= 0) & (points <= (viewport.width, viewport.height))).all(axis=1)]
        along = edge.at(edge.spaced(min(max(1.5, edge.length / MOST_FEET), edge.length)))
        corners = np.column_stack([along.real, along.imag])
        nearest = ((corners**2).sum(axis=1) - 2 * points @ corners.T).argmin(axis=1)
        return np.hstack([points, corners[nearest]])

    def paint(self, painter: QPainter, layer: Layer, viewport: Viewport) -> None:
        painter.setOpacity(STALE_OPACITY if self.stale else 1)
        width = 1.5 if len(self._violators) < 100 else 1.0
        for label in (-1, 1):
            if len(segments := self.segments(label, viewport)):
                painter.setPen(layer.theme.pen(Stroke(class_ink(label), width, opacity=0.7)))
                draw_segments(painter, segments)

    def trail(self, viewport: Viewport) -> Complexes:
        segments = np.vstack([self.segments(label, viewport) for label in (-1, 1)])[:MOST_AVOIDED]
        starts, ends = segments.view(np.complex128).T
        return np.linspace(starts, ends, 64, dtype=np.complex128)

    def legend_keys(self) -> Sequence[Key]:
        key = Key(Stroke("negative", 1.5, opacity=0.7), tr("slack ξ"))
        return (key,) if len(self._violators) else ()

    @lazy
    def _violators(self) -> Indices:
        rows = np.flatnonzero(self.round.margins < 1)
        return rows[:: len(rows) // MOST_LINES + 1]
