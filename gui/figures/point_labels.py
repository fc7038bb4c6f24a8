"""α and ξ, written beside the points that have room."""

import numpy as np

from engine.analysis.formula import lowered
from engine.arrays import Indices
from engine.fit import Round
from engine.table import format_short
from gui.figures import crowd
from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import Label
from gui.figures.plot_layers import PointsLayer
from gui.figures.theme import class_ink

MOST_POINT_LABELS, MOST_LEADERS = 16, 4
"""In a crowd, only so many labels stand further off, on a leader line."""
MOST_FAR_TRIES = 8
NEIGHBOURHOOD = 30.0


def point_labels(
    shown: Round,
    scene_rows: Indices,
    points: PointsLayer,
    placer: LabelPlacer,
    layers: frozenset[str],
    size: int,
) -> list[Label]:
    """The largest slack comes first, then the points on an edge, and then the loneliest.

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
    worst = has_slack[rows] & (shown.slack[rows] == shown.slack[rows].max(initial=0))
    rows = rows[np.lexsort((neighbours[scene_rows[rows]], ~free, ~worst))]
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
            clear = not far or (crowded and row != scene_rows[rows[0]])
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
