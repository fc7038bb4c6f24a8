"""Everything that is written on a plot: notes, the names of lines, and the mathematics."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Indices
from engine.fit import Round
from gui.figures import equations
from gui.figures.curve import Curve
from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import LABEL_SIZE, Label
from gui.figures.line_names import coinciding, line_label
from gui.figures.marks import RADIUS, Mark
from gui.figures.notes import NoteBox
from gui.figures.overlay import Overlay
from gui.figures.plot_layers import Annotation, PointsLayer, Trace
from gui.figures.point_labels import point_labels
from gui.figures.viewport import Viewport
from gui.figures.width_marks import WidthMark

MOST_RINGS = 200


@dataclass(frozen=True, eq=False)
class PlotLabels:
    """What a plot has drawn, which its labels name and keep clear of."""

    viewport: Viewport
    layers: frozenset[str]
    round: Round | None
    fit_rows: Indices
    points: PointsLayer
    boundaries: Sequence[Trace]
    """The round's own comes last."""
    edges: Sequence[Trace]
    contours: Sequence[Trace]
    axes: Sequence[Curve]
    overlays: Sequence[Overlay]
    notes: Sequence[NoteBox]
    size: int = LABEL_SIZE

    def placed(self) -> list[Annotation]:
        """Those that matter most choose their places first."""
        shown, size = self.round, self.size
        beside_points = shown is not None and bool(self.layers & {"alpha", "slack"})
        with_equations = bool(shown and self.boundaries[-1].curve and "equations" in self.layers)
        named = any(each.name for each in (*self.boundaries, *self.edges, *self.contours))
        if not (beside_points or with_equations or named):
            return []
        groups = coinciding(self.boundaries[::-1])
        placer = self._placer([*(group[0] for group in groups), *self.edges])
        found: list[Annotation | None] = []
        if shown and with_equations:
            found += self._equations(shown, groups.pop(0), placer)
        found += [line_label(group, placer, size) for group in groups]
        if shown and beside_points:
            rows, solved = np.full(len(shown.y), -1), np.flatnonzero(self.fit_rows >= 0)
            rows[self.fit_rows[solved]] = solved
            found += point_labels(shown, rows, self.points, placer, self.layers, size)
        found += [line_label([edge], placer, size - 1) for edge in self.edges]
        for contour in self.contours:
            label = Label.of(contour.name, contour.stroke.ink, size - 2, bold=False)
            found.append(placer.on(label, contour.curve))
        return [each for each in found if each]

    def _equations(
        self, shown: Round, group: Sequence[Trace], placer: LabelPlacer
    ) -> list[Annotation | None]:
        fractions, own, size = "fractions" in self.layers, group[0], self.size
        written = equations.written_out(shown, fractions)
        found: list[Annotation | None] = [*equations.boundary_labels(group, written, placer, size)]
        if shown.w is None:
            return found
        found += equations.w_arrow(shown, own.curve, self.viewport, placer, own.stroke.ink, size)
        if self.edges and not any(isinstance(each, WidthMark) for each in self.overlays):
            found += equations.width_arrow(shown, own.curve, self.viewport, placer, fractions, size)
        return found

    def _placer(self, lines: Sequence[Trace]) -> LabelPlacer:
        points = self.points
        radius = RADIUS[Mark.LIMIT] * points.scale_of_marks
        placer = LabelPlacer(points.area, points.pixels, [each.curve for each in lines], radius)
        if len(rings := points.rows_on_an_edge()[:MOST_RINGS]):
            placer.reserve_rings(points.pixels[rings], points.radius_of(rings[0]))
        for faint in (*self.axes, *(each.curve for each in self.contours)):
            placer.avoid(faint.trail)
        for overlay in self.overlays:
            placer.avoid(overlay.trail(self.viewport))
            for covered in overlay.covers(self.viewport):
                placer.reserve(covered)
        for note in self.notes:
            if not note.box.isEmpty():
                placer.reserve(note.box)
            if note.arrow:
                placer.reserve_line(Curve.straight(note.arrow.tail, note.arrow.tip))
        return placer
