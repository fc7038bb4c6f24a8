"""The mathematics of a fit written on its plot: the equations, w and the street's width."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from engine.analysis.formula import formula
from engine.arrays import Floats
from engine.fit import Round
from engine.table import format_short
from gui.figures.arrows import Arrow
from gui.figures.curve import Curve
from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import Label
from gui.figures.line_names import line_label
from gui.figures.plot_layers import Trace
from gui.figures.theme import Ink, Stroke
from gui.figures.viewport import Viewport
from gui.i18n import tr

SHORTEST_W, USUAL_W, LONGEST_W_SHARE = 18.0, 56.0, 0.45
WIDTH_STROKE = Stroke("muted", 1.3)
STOPS = np.linspace(0.06, 0.94, 23)
"""Where an arrow may stand, as shares of the boundary from its top."""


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
    with_label = step + step / abs(step) * 16
    foot = _foot(boundary, with_label / 2, with_label, 0.5, placer)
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


def _in_pixels(vector: Floats, viewport: Viewport) -> complex:
    return complex(*(vector / viewport.units_per_pixel))


def _foot(
    boundary: Curve, middle: complex, extent: complex, best: float, placer: LabelPlacer
) -> complex | None:
    """Where on a straight boundary an arrow has most room, near the share `best` of its length."""
    top, bottom = sorted(boundary.vertices[[0, -1]].tolist(), key=lambda end: (end.imag, end.real))
    feet, half = top + STOPS * (bottom - top), complex(abs(extent) / 2 + 4, 20)
    stop = placer.emptiest(feet + middle, extent / abs(extent), half, 3 * np.abs(STOPS - best))
    return None if stop is None else complex(feet[stop])
