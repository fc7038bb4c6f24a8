"""Everything that is written on a plot: notes, the names of lines, and the mathematics."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Indices, as_complex
from engine.fit import Round
from gui.figures import equations
from gui.figures.carried_labels import carried
from gui.figures.curve import Curve
from gui.figures.label_placer import LabelPlacer, sample_of
from gui.figures.labels import LABEL_SIZE, Label
from gui.figures.line_names import coinciding, line_label, name_of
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

    def placed(self, earlier: Sequence[Label] = ()) -> Sequence[Annotation]:
        """Those that matter most choose their places first.

        `earlier` are the labels of the frame before, in a gesture.
        """
        shown, size = self.round, self.size
        beside_points = shown is not None and bool(self.layers & {"alpha", "slack"})
        with_equations = bool(shown and self.boundaries[-1].curve and "equations" in self.layers)
        named = any(each.name for each in (*self.boundaries, *self.edges, *self.contours))
        if not (beside_points or with_equations or named):
            return []
        groups = coinciding(self.boundaries[::-1])
        crowded = beside_points or with_equations or self.contours or self.overlays or self.notes
        if earlier and not crowded and (kept := self._carried(earlier, groups)):
            return kept
        placer = self._placer([*(group[0] for group in groups), *self.edges])
        placer.stay_near(earlier)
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

    def _carried(
        self, earlier: Sequence[Label], groups: Sequence[Sequence[Trace]]
    ) -> list[Label] | None:
        names = [name_of(group, self.size) for group in groups]
        if [each and (each.runs, each.size, each.stale) for each in names] != [
            (each.runs, each.size, each.stale) for each in earlier
        ]:
            return None
        lines = [each.curve for each in (*(group[0] for group in groups), *self.edges)]
        marks = [(as_complex(pixels), radius) for pixels, radius in self._marks()]
        return carried(earlier, [*lines, *self.axes], marks, self.points.area)

    def _marks(self) -> list[tuple[Floats, float]]:
        """The points, and then the larger rings of those on an edge, each with their radius."""
        points = self.points
        rings = points.rows_on_an_edge()[:MOST_RINGS]
        return [
            (sample_of(points.pixels), RADIUS[Mark.BOUNDED] * points.scale_of_marks),
            (points.pixels[rings], points.radius_of(rings[0]) if len(rings) else 0),
        ]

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
        (points, radius), rings = self._marks()
        placer = LabelPlacer(self.points.area, points, [each.curve for each in lines], radius)
        placer.reserve_rings(*rings)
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
