"""The mathematics of a fit written on its plot: the equations, w, the width, and α and ξ."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from engine.analysis.formula import formula, lowered
from engine.arrays import Floats, Indices
from engine.fit import Round
from engine.table import format_short
from gui.figures import crowd
from gui.figures.arrows import Arrow
from gui.figures.curve import Curve
from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import Label
from gui.figures.line_names import line_label
from gui.figures.plot_layers import PointsLayer, Trace
from gui.figures.theme import Ink, Stroke, class_ink
from gui.figures.viewport import Viewport
from gui.i18n import tr

SHORTEST_W, USUAL_W, LONGEST_W_SHARE = 18.0, 56.0, 0.45
WIDTH_STROKE = Stroke("muted", 1.3)
STOPS = np.linspace(0.06, 0.94, 23)
"""Where an arrow may stand, as shares of the boundary from its top."""
MOST_POINT_LABELS, MOST_LEADERS = 16, 4
MOST_FAR_TRIES = 8
NEIGHBOURHOOD = 30.0


def written_out(shown: Round, fractions: bool) -> str:
    """f with its numbers, or nothing if it can only be given as a sum over the support vectors."""
    written = "" if shown.settings.kernel == "rbf" else formula(shown, fractions)
    return "" if "Σ" in written else written


def boundary_labels(
    group: Sequence[Trace], written: str, placer: LabelPlacer, size: int
) -> list[Label | None]:
    """The equation on the group's first line. Where it would hide points, f moves to a corner."""
    if written and (whole := line_label(group, placer, size, f"{written} = 0", optional=True)):
        return [whole]
    labels = [line_label(group, placer, size, "f = 0")]
    if written:
        labels.append(placer.in_a_corner(Label.of(f"f(x) = {written}", group[0].stroke.ink, size)))
    return labels


def edge_equation(level: int) -> str:
    return "f = +1" if level > 0 else "f = −1"


def w_arrow(
    shown: Round, boundary: Curve, viewport: Viewport, placer: LabelPlacer, ink: Ink, size: int
) -> list[Arrow | Label]:
    """At its true length, unless that is too short or too long to show, as its label then says."""
    assert shown.w is not None
    step, text = _in_pixels(shown.w, viewport), "w"
    if not SHORTEST_W <= abs(step) <= LONGEST_W_SHARE * min(viewport.width, viewport.height):
        step, text = step / abs(step) * USUAL_W, tr("direction of w")
    foot = _foot(
        boundary, step / 2 + step / abs(step) * 8, step + step / abs(step) * 16, 0.5, placer
    )
    if foot is None:
        return []
    placer.reserve_line(Curve.straight(foot, foot + step))
    label = placer.beside(Label.of(text, ink, size + (text == "w") * 2), foot + step, 4)
    return [Arrow(foot, foot + step, Stroke(ink, 2.4)), label] if label else []


def width_arrow(
    shown: Round,
    boundary: Curve,
    viewport: Viewport,
    placer: LabelPlacer,
    fractions: bool,
    size: int,
) -> list[Arrow | Label]:
    """From one edge of the street to the other, if both are in sight."""
    assert shown.w is not None
    half = _in_pixels(shown.w / shown.norm_w / shown.norm_w, viewport)
    fits = 2 * abs(half) < viewport.width + viewport.height
    foot = _foot(boundary, 0, 2 * half, 0.8, placer) if fits else None
    if foot is None:
        return []
    width = format_short(2 / shown.norm_w, fractions=fractions, scale=0)
    one_line, two_lines = (
        Label.of(f"2/‖w‖{gap}= {width}", "muted", size, bold=False) for gap in " \n"
    )
    shaft = Curve.straight(foot - half, foot + half)
    label = None
    for wanted in (one_line, two_lines):
        if label is None and abs(half) > 2 * wanted.half.real + 12:
            label = placer.along(wanted, shaft, optional=True)
    placer.reserve_line(shaft)
    for far, clear, end in product((False, True), (True, False), (foot + half, foot - half)):
        label = label or placer.beside(one_line, end, 4, clear, far)
    return [Arrow(foot - half, foot + half, WIDTH_STROKE, both_ends=True), label] if label else []


def point_labels(
    shown: Round,
    scene_rows: Indices,
    points: PointsLayer,
    placer: LabelPlacer,
    layers: frozenset[str],
    size: int,
) -> list[Label]:
    """α and ξ beside the points that have room: first those on an edge, then the loneliest.

    `scene_rows` has the scene's row for each point of the round, or −1 for one that is gone.
    """
    pixels = points.pixels
    fractions, on_edge = "fractions" in layers, (shown.margins == 1) & (shown.norm_w > 0)
    has_alpha = ((shown.alpha > 0) | on_edge & ~shown.dropped_mask) & ("alpha" in layers)
    has_slack = (shown.margins < 1) & ("slack" in layers)
    rows = np.flatnonzero((has_alpha | has_slack) & (scene_rows >= 0))
    in_sight, neighbours = crowd.rows_in_sight(pixels, placer.area, 0), np.zeros(len(pixels), int)
    if len(in_sight):
        neighbours[in_sight] = crowd.crowding(pixels[in_sight], NEIGHBOURHOOD)
    rows = rows[neighbours[scene_rows[rows]] > 0]
    free = on_edge[rows] & (shown.alpha[rows] > 0)
    rows = rows[np.lexsort((neighbours[scene_rows[rows]], ~free))]
    crowded = len(rows) > MOST_POINT_LABELS
    waiting = {
        scene_rows[row]: Label.of(
            _point_text(shown, row, scene_rows[row], has_alpha[row], has_slack[row], fractions),
            class_ink(shown.y[row]),
            size,
        )
        for row in rows[:MOST_POINT_LABELS].tolist()
    }
    labels: list[Label] = []
    # A label from afar must not take the place next to another point.
    for far in (False, True):
        most = len(labels) + MOST_LEADERS if far and crowded else MOST_POINT_LABELS
        for row, wanted in list(waiting.items())[: MOST_FAR_TRIES if far else None]:
            place, radius = complex(*pixels[row]), points.radius_of(row)
            clear = crowded or not far
            if len(labels) < most and (label := placer.beside(wanted, place, radius, clear, far)):
                labels.append(label)
                del waiting[row]
    return labels


def _point_text(
    shown: Round, row: int, scene_row: int, alpha: bool, slack: bool, fractions: bool
) -> str:
    values = {"α": shown.alpha[row]} if alpha else {}
    values |= {"ξ": shown.slack[row]} if slack else {}
    return "\n".join(
        f"{symbol}{lowered(scene_row + 1)} = {format_short(value, fractions=fractions, scale=0)}"
        for symbol, value in values.items()
    )


def _in_pixels(vector: Floats, viewport: Viewport) -> complex:
    return complex(*(vector / viewport.units_per_pixel))


def _foot(
    boundary: Curve, middle: complex, extent: complex, best: float, placer: LabelPlacer
) -> complex | None:
    """Where on a straight boundary an arrow has most room, near the share `best` of its length."""
    if not boundary:
        return None
    top, bottom = sorted(boundary.vertices[[0, -1]].tolist(), key=lambda end: (end.imag, end.real))
    feet, half = top + STOPS * (bottom - top), complex(abs(extent) / 2 + 4, 20)
    stop = placer.emptiest(feet + middle, extent / abs(extent), half, 3 * np.abs(STOPS - best))
    return None if stop is None else complex(feet[stop])
