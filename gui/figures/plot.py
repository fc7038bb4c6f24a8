"""The plot: a scene's points, a round's street, and other boundaries over it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF, QSizeF

from engine.arrays import Floats, Indices
from engine.fit import Round
from engine.scene import Scene
from engine.settings import Loss
from engine.table import format_number
from gui.figures.axis import NAME_ROW, TICK_ROW
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes, Chart
from gui.figures.legend import Key, KeyRows
from gui.figures.line_labels import LabelPlacer
from gui.figures.marks import BUSY_COUNT, MARK_OF_ROLE, Codes, Mark, style_of
from gui.figures.outline import Boundary, Outline, outline_of
from gui.figures.overlay import Overlay, OverlayLayer
from gui.figures.plot_layers import (
    EDGE,
    Label,
    LinesLayer,
    PointsLayer,
    RegionsLayer,
    TextLayer,
    Trace,
    loss_stroke,
)
from gui.figures.reading import Reading, coordinate_text
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.theme import Stroke, Theme
from gui.figures.viewport import Bounds, Viewport, has_equal_scales
from gui.i18n import tr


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
    """The label of the round's boundary."""
    loss: Loss | None = None
    """Whose colour that boundary has, if not the scene's own loss's."""
    lines: tuple[Line, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    ringed: Indices = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    notice: str = ""
    stale: bool = False

    def new_figure(self, theme: Theme) -> "Plot":
        return Plot(theme)

    @property
    def stroke(self) -> Stroke:
        """Of the round's boundary."""
        return loss_stroke(self.loss or self.scene.settings.loss, chosen=True)

    @cached_property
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

    @cached_property
    def marks(self) -> Codes:
        marks = np.where(self.scene.test, Mark.TEST, Mark.UNSOLVED).astype(np.uint8)
        if self.round is not None:
            rows = self.fit_rows
            np.copyto(marks, MARK_OF_ROLE[self.round.roles[rows]], where=rows >= 0)
        return marks


class Plot(Chart[Picture]):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.outline_of: Callable[[Boundary, Viewport], Outline | None] = outline_of
        """The window replaces this with one that never keeps it waiting."""
        self.regions = RegionsLayer(self.frame, theme)
        self.lines = LinesLayer(self.frame, theme)
        self.points = PointsLayer(self.frame, theme)
        self.text = TextLayer(self.frame, theme)
        self.under, self.over = OverlayLayer(self.frame, theme), OverlayLayer(self.frame, theme)
        self.note_boxes: list[QRectF] = []
        """Of each of the scene's notes, in the pixels of the frame."""
        self.reading = Reading(self, theme)
        self.reading.setZValue(1)
        layers = (self.regions, self.under, self.lines, self.points, self.over, self.text)
        for depth, layer in enumerate(layers, 1):
            layer.setZValue(10 * depth)

    def draw(self, drawing: Picture, size: QSizeF) -> None:
        self.picture, scene = drawing, drawing.scene
        note = "" if has_equal_scales(drawing.bounds) else tr("unequal scales distort angles")
        axes = Axes(drawing.bounds, *scene.axis_names, equal_scales=True, note=note)
        self.lay_out(
            size,
            drawing.title,
            axes,
            legend_keys(drawing) if drawing.legend else (),
            drawing.subtitle,
        )

        area, frame = self.area, self.frame.geometry()
        self.reading.place(QRectF(frame.left(), frame.bottom() + TICK_ROW, area.width(), NAME_ROW))
        pixels = self.viewport.to_pixels(scene.points)
        styles = style_of(drawing.marks, scene.labels, scene.outlier)
        self.points.show_points(pixels, styles, drawing.ringed, area)

        outline = self.outline_of(drawing.round, self.viewport) if drawing.round else None
        self.regions.show_regions(outline, drawing.layers, drawing.stale, area)
        named = [
            (line.name, Trace(traced.line(0), line.stroke, line.stale))
            for line in drawing.lines
            if (traced := self.outline_of(line.boundary, self.viewport))
        ]
        edges = []
        if outline:
            named.append((drawing.name, Trace(outline.line(0), drawing.stroke, drawing.stale)))
            if "street" in drawing.layers:
                edges = [Trace(outline.line(level), EDGE, drawing.stale) for level in (-1, 1)]
        traces = edges + [trace for _, trace in named]
        self.lines.show_traces(traces, area)
        self.lines.setZValue(self.points.zValue() + (1 if scene.size > BUSY_COUNT else -1))

        self.under.show_overlays([o for o in drawing.overlays if not o.above_points], self.viewport)
        self.over.show_overlays([o for o in drawing.overlays if o.above_points], self.viewport)

        placer = LabelPlacer(area, pixels, [trace.curve for trace in traces])
        for overlay in drawing.overlays:
            for covered in overlay.covers(self.viewport):
                placer.reserve(covered)
        labels = [
            Label(name, box, trace.stroke.ink, trace.stale)
            for name, trace in reversed(named)
            if name and (box := placer.place(name, trace.curve))
        ]
        self.text.show_text(labels, drawing.notice, area)

    def read_at(self, place: Floats | None) -> None:
        """Write f and the predicted class at this place of the plane, or with None nothing."""
        picture, shown = self.picture, self.picture.round
        if place is None or shown is None or not np.isfinite(place).all():
            self.reading.show_text("")
            return
        x, y = map(coordinate_text, place, self.viewport.units_per_pixel)
        value, label = shown.decision([place])[0], shown.predict([place])[0]
        self.reading.show_text(
            tr("at ({x}, {y}): f = {f}, so class {name}").format(
                x=x, y=y, f=format_number(value), name=picture.scene.class_name(label)
            )
        )

    def note_at(self, pixel: Floats) -> int | None:
        """The index of the topmost note whose box holds this pixel of the frame."""
        hits = [k for k, box in enumerate(self.note_boxes) if box.contains(*pixel)]
        return hits[-1] if hits else None


def legend_keys(picture: Picture) -> KeyRows:
    scene = picture.scene
    tally = np.bincount(picture.marks, minlength=len(Mark)).tolist()
    positive = int(np.count_nonzero(scene.labels > 0))

    def key(mark: Mark, name: str, count: int, label: int = 1, outlier: bool = False) -> Key:
        return Key(int(style_of(mark, label, outlier)), name, count, most=scene.size)

    def role(mark: Mark, name: str) -> Key:
        return key(mark, name, tally[mark])

    points = [
        key(Mark.UNSOLVED, scene.class_name(1), positive),
        key(Mark.UNSOLVED, scene.class_name(-1), scene.size - positive, label=-1),
    ]
    if outliers := int(np.count_nonzero(scene.outlier)):
        points.append(key(Mark.UNSOLVED, tr("outlier"), outliers, label=-1, outlier=True))
    if tally[Mark.TEST]:
        points.append(role(Mark.TEST, tr("test")))
    roles = [role(Mark.IDLE, "α = 0")]
    if scene.settings.hard_margin:
        roles.append(role(Mark.EDGE, "α > 0"))
    else:
        roles += [role(Mark.EDGE, "0 < α < C"), role(Mark.LIMIT, "α = C")]
    if scene.settings.loss == "ramp" or tally[Mark.DROPPED]:
        roles.append(role(Mark.DROPPED, tr("dropped")))
    points += [each for overlay in picture.overlays for each in overlay.legend_keys()]
    return tuple(roles), tuple(points)
