"""The plot: a scene's points, a round's street, and other boundaries over it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from PySide6.QtCore import QRectF, QSizeF

from engine.arrays import Floats, Indices
from engine.fit import Round
from engine.lazy import lazy
from engine.scene import Scene
from engine.settings import Loss
from engine.table import format_short
from gui.figures import equations
from gui.figures.axis import NAME_ROW, TICK_ROW
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes, Chart
from gui.figures.grid import GridLayer
from gui.figures.labels import LABEL_SIZE
from gui.figures.legend import Key, KeyRows
from gui.figures.marks import (
    BUSY_COUNT,
    CROWD_COUNT,
    MARK_OF_ROLE,
    Codes,
    Mark,
    styles_of,
)
from gui.figures.model_line import model_line
from gui.figures.notes import NOTE_SIZE, note_box
from gui.figures.outline import Boundary, Outline, outline_of
from gui.figures.overlay import Overlay, OverlayLayer
from gui.figures.plot_labels import PlotLabels
from gui.figures.plot_layers import (
    EDGE,
    LinesLayer,
    PointsLayer,
    RegionsLayer,
    TextLayer,
    Trace,
    loss_stroke,
)
from gui.figures.plot_legend import mark_keys, short_class_names
from gui.figures.reading import Reading, coordinate_text
from gui.figures.slack_lines import SlackLines
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.theme import Stroke, Theme, class_ink
from gui.figures.viewport import Bounds, Viewport
from gui.i18n import tr

SMALL_FRAME = 300
"""A frame with a side shorter than this has smaller labels and thinner lines."""
SMALL_LINES = 0.75
SHORTEST_LINE = 20.0
TINY = 1e-9
"""Of a smaller f, only the sign is sure."""
CONTOUR = Stroke("muted", 0.9, opacity=0.6)


@dataclass(frozen=True, eq=False)
class Line:
    """A boundary drawn as a single line, and labelled where it runs."""

    boundary: Boundary
    name: str
    stroke: Stroke
    stale: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Picture(Drawing):
    scene: Scene
    bounds: Bounds
    layers: frozenset[str] = DEFAULT_LAYERS
    round: Round | None = None
    """The round that has the street and gives the points their roles."""
    solved: Scene | None = None
    """The scene that `round` was solved for, if `scene` has been edited since."""
    name: str = ""
    """The label of the round's boundary, unless that is the only line and the subtitle names it."""
    loss: Loss | None = None
    """Whose colour that boundary has, if not the scene's own loss's."""
    lines: tuple[Line, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    ringed: Indices = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    notes: bool = True
    """Whether the scene's notes are drawn."""
    notice: str = ""
    stale: bool = False
    draft: bool = False
    """It is one moment of a gesture."""

    def new_figure(self, theme: Theme) -> "Plot":
        return Plot(theme)

    @property
    def stroke(self) -> Stroke:
        """Of the round's boundary."""
        return loss_stroke(self.loss or (self.solved or self.scene).settings.loss, chosen=True)

    @lazy
    def fit_rows(self) -> Indices:
        """For each point its row in `round`, or −1 for test points and points not yet solved."""
        rows = np.full(self.scene.size, -1)
        if self.round is None:
            return rows
        training = self.scene.training
        solved = (self.solved or self.scene).training
        if solved.size == training.size:
            found = np.arange(solved.size)
        else:
            # Points were added or deleted since the solve: find the others by their x₁.
            order = np.argsort(solved.points[:, 0], kind="stable")
            places = np.searchsorted(solved.points[order, 0], training.points[:, 0])
            found = order[np.minimum(places, solved.size - 1)]
            found[(solved.points[found] != training.points).any(axis=1)] = -1
        rows[self.scene.training_rows] = found
        return rows

    @lazy
    def marks(self) -> Codes:
        marks = np.where(self.scene.test, np.uint8(Mark.TEST), np.uint8(Mark.UNSOLVED))
        if self.round is not None:
            rows, solved = self.fit_rows, MARK_OF_ROLE[self.round.roles]
            if self.round.norm_w > 0:  # or there are no edges
                solved[(self.round.margins == 1) & (solved == Mark.NON_SUPPORT)] = Mark.TOUCHING
            np.copyto(marks, solved[rows], where=rows >= 0)
        return marks

    @lazy
    def drawn_overlays(self) -> tuple[Overlay, ...]:
        if self.round is None or "slack" not in self.layers:
            return self.overlays
        return (*self.overlays, SlackLines(self.round, self.stale))

    @lazy
    def keys(self) -> KeyRows:
        """The points, their roles, and a group for the colours of each map."""
        points, roles = mark_keys(self.scene, self.marks)
        more = [key for overlay in self.drawn_overlays for key in overlay.legend_keys()]
        if self.round is not None and self.round.norm_w > 0 and "contours" in self.layers:
            more.append(Key(CONTOUR, tr("contours of f")))
        lines = [key for key in more if not key.is_scale]
        return ((*points, *lines), roles, *((key,) for key in more if key.is_scale))

    @property
    def on_a_line(self) -> bool:
        """The data has one feature."""
        named, blank = self.scene.axis_names
        return bool(named) and not blank and not self.scene.points[:, 1].any()


class Plot(Chart[Picture]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.outline_of: Callable[[Boundary, Viewport], Outline | None] = outline_of
        """The window replaces this with one that never keeps it waiting."""
        self.regions = RegionsLayer(self.frame, theme)
        self.grid = GridLayer(self.frame, theme)
        self.lines = LinesLayer(self.frame, theme)
        self.points = PointsLayer(self.frame, theme)
        self.text = TextLayer(self.frame, theme)
        self.under, self.over = OverlayLayer(self.frame, theme), OverlayLayer(self.frame, theme)
        self.note_boxes: list[QRectF] = []
        """Of each of the scene's notes, in the pixels of the frame."""
        self.unseen: set[Stroke] = set()
        """The boundary's and the edges' strokes, if no such line is in sight."""
        self.reading = Reading(self, theme)
        self.reading.setZValue(1)
        layers = (
            self.regions,
            self.under,
            self.grid,
            self.lines,
            self.points,
            self.over,
            self.text,
        )
        for depth, layer in enumerate(layers, 1):
            layer.setZValue(10 * depth)

    def lay_out_for(self, picture: Picture, size: QSizeF) -> None:
        """Find the frame and the viewport, and draw nothing in them yet."""
        axes = Axes(
            picture.bounds,
            *picture.scene.axis_names,
            equal_scales=True,
            y_ticks=() if picture.on_a_line else None,
            grid="grid" in picture.layers,
        )
        keys = picture.keys if picture.legend else ()
        # Also while it waits for a fit, or the frame would move when that comes.
        subtitle = picture.subtitle or model_line(picture.scene.settings)
        self.lay_out(size, picture.title, axes, keys, subtitle)
        if picture.draft != self.viewport.draft:
            self.viewport = replace(self.viewport, draft=picture.draft)

    def draw(self, drawing: Picture, size: QSizeF) -> None:
        self.picture, scene, layers = drawing, drawing.scene, drawing.layers
        self.lay_out_for(drawing, size)
        area, frame, viewport = self.area, self.frame.geometry(), self.viewport
        self.reading.place(
            QRectF(frame.left(), frame.bottom() + TICK_ROW - 1, area.width(), NAME_ROW)
        )
        self.reading.axis_name = scene.axis_names[0]

        shown = drawing.round
        outline = self.outline_of(shown, viewport) if shown else None
        street = "street" in layers and shown is not None and shown.norm_w > 0
        self.regions.show_regions(outline, "regions" in layers, street, drawing.stale, area)
        self.grid.show_grid(viewport, "grid" in layers, drawing.on_a_line)
        styles = styles_of(drawing.marks, scene.labels, scene.outlier)
        self.points.show_points(scene.points, styles, drawing.ringed, viewport)

        boundaries = self._boundaries(outline)
        edges = self._edges(outline) if outline and street else []
        contours = self._contours(outline, street) if outline and "contours" in layers else []
        self.unseen = {
            stroke
            for stroke, traces in ((drawing.stroke, boundaries[-1:]), (EDGE, edges))
            if sum(trace.curve.length for trace in traces) < SHORTEST_LINE
        }
        drawn = [each.weighted(SMALL_LINES) for each in boundaries] if self._small else boundaries
        self.lines.show_traces([*contours, *edges, *drawn], area)
        self.lines.setZValue(self.points.zValue() + (1 if scene.size > BUSY_COUNT else -1))

        overlays = drawing.drawn_overlays
        self.under.show_overlays([each for each in overlays if not each.above_points], viewport)
        self.over.show_overlays([each for each in overlays if each.above_points], viewport)

        notes = [
            note_box(note, scene, viewport, self.points.radius_of, NOTE_SIZE - 3 * self._small)
            for note in (scene.notes if drawing.notes else ())
        ]
        self.note_boxes = [note.box for note in notes]
        labels = PlotLabels(
            viewport=viewport,
            layers=layers,
            round=shown if outline else None,
            fit_rows=drawing.fit_rows,
            points=self.points,
            boundaries=boundaries,
            edges=edges,
            contours=contours,
            axes=self.grid.axes,
            overlays=overlays,
            notes=notes,
            size=LABEL_SIZE - 2 * self._small,
        )
        placed = labels.placed(self.text.labels if drawing.draft else ())
        self.text.show_text([*placed, *notes], drawing.notice, area)

    def read_at(self, place: Floats | None) -> None:
        """Write f and the predicted class at this place of the plane, or with None nothing."""
        picture, shown = self.picture, self.picture.round
        if place is None or shown is None or not np.isfinite(place).all():
            self.reading.show_text("")
            return
        x, y = map(coordinate_text, place, self.viewport.units_per_pixel)
        with np.errstate(all="ignore"):  # far out, a polynomial overflows
            (value,) = shown.decision([place])
        f = format_short(value, fractions="fractions" in picture.layers, scale=0)
        name = short_class_names(picture.scene)[int(value > 0)]
        if value == 0 and shown.norm_w > 0:
            text = tr("at ({x}, {y}): f = 0, on the boundary")
        elif 0 < value < TINY:
            text = tr("at ({x}, {y}): f is just above 0, so class {name}")
        elif -TINY < value < 0:
            text = tr("at ({x}, {y}): f is just below 0, so class {name}")
        else:
            text = tr("at ({x}, {y}): f = {f}, so class {name}")
        self.reading.show_text("" if np.isnan(value) else text.format(x=x, y=y, f=f, name=name))

    def note_at(self, pixel: Floats) -> int | None:
        """The index of the topmost note whose box holds this pixel of the frame."""
        hits = [k for k, box in enumerate(self.note_boxes) if box.contains(*pixel)]
        return hits[-1] if hits else None

    @property
    def _small(self) -> bool:
        return min(self.viewport.width, self.viewport.height) < SMALL_FRAME

    def _boundaries(self, outline: Outline | None) -> list[Trace]:
        """The round's own comes last."""
        picture = self.picture
        traces = [
            Trace(traced.line(0), line.stroke, line.stale, line.name)
            for line in picture.lines
            if (traced := self.outline_of(line.boundary, self.viewport))
        ]
        if outline is None or picture.round is None:
            return traces
        needless = not picture.lines and picture.name.lower() in picture.subtitle.lower()
        name = "" if needless else picture.name
        return [*traces, Trace(outline.line(0), picture.stroke, picture.stale, name)]

    def _edges(self, outline: Outline) -> list[Trace]:
        named, stale = "equations" in self.picture.layers, self.picture.stale
        stroke = replace(EDGE, ink="text") if self.picture.scene.size > CROWD_COUNT else EDGE
        return [
            Trace(
                outline.line(level), stroke, stale, equations.edge_equation(level) if named else ""
            )
            for level in (-1, 1)
        ]

    def _contours(self, outline: Outline, street: bool) -> list[Trace]:
        return [
            Trace(
                outline.line(level),
                replace(CONTOUR, ink=class_ink(level)),
                self.picture.stale,
                format_short(level, scale=0),
            )
            for level in outline.round_levels()
            if level and not (street and abs(abs(level) - 1) < 1e-9)
        ]
