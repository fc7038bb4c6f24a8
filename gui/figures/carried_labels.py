"""In a gesture the name of a line moves with it, since a name that is placed afresh hops about."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np
from PySide6.QtCore import QRectF

from gui.figures.curve import TRAIL_STEP, Complexes, Curve
from gui.figures.label_placer import CLEAR, UPRIGHT
from gui.figures.labels import Label, distances

FARTHEST_MOVE = 40.0
CHORD_STEPS = 4
"""The line's direction is taken over this many steps of its trail each way."""
LEEWAY = 0.2
"""How far a label may lean past upright before it is turned round."""


def carried(
    labels: Sequence[Label],
    lines: Sequence[Curve],
    marks: Sequence[tuple[Complexes, float]],
    area: QRectF,
) -> list[Label] | None:
    """The labels beside their lines as those are now, or None if one would run into something.

    `lines` begins with each label's own. `marks` are places, each kind with its radius.
    """
    moved = [label for each in zip(labels, lines, strict=False) if (label := _follow(*each, area))]
    if len(moved) < len(labels):
        return None
    kinds = [(line.trail, CLEAR) for line in lines]
    kinds += [(each.spine, each.half.imag) for each in moved]
    gaps = _gaps(moved, [*kinds, *marks])
    for own, (label, gap) in enumerate(zip(moved, gaps, strict=True)):
        gap[own] += CLEAR - 0.5  # it may all but touch its own line
        gap[len(lines) + own] = 0  # and is no obstacle to itself
        if min(gap[: len(kinds)] if label.backed else gap) < 0:
            return None
    return moved


def _gaps(labels: Sequence[Label], kinds: Sequence[tuple[Complexes, float]]) -> list[list[float]]:
    """For each label, its distance from each kind of place, less the room that this kind needs."""
    far_away = np.array([1e9j])  # so that no kind is empty
    places = np.concatenate([part for some, _ in kinds for part in (some, far_away)])
    starts = list(accumulate((len(some) + 1 for some, _ in kinds[:-1]), initial=0))
    nearest = np.minimum.reduceat(distances(labels, places), starts, axis=1)
    return (nearest - [room for _, room in kinds]).tolist()


def _follow(label: Label, line: Curve, area: QRectF) -> Label | None:
    trail, anchor = line.trail, label.anchor
    if anchor is None or len(trail) <= 2 * CHORD_STEPS:
        return None
    k = CHORD_STEPS + int(np.abs(trail[CHORD_STEPS:-CHORD_STEPS] - anchor).argmin())
    before, nearest, after = trail[k - CHORD_STEPS : k + CHORD_STEPS + 1 : CHORD_STEPS].tolist()
    chord = after - before
    # Any other length means a sharp bend, or a leap from one part of the line to the next.
    straight = 0.9 < abs(chord) / (2 * CHORD_STEPS * TRAIL_STEP) < 1.01
    if not straight or abs(nearest - anchor) > FARTHEST_MOVE:
        return None
    direction = chord / abs(chord) * (1 if (chord / label.direction).real > 0 else -1)
    foot = nearest + direction * ((anchor - nearest) / direction).real
    centre = foot + (label.centre - anchor) * direction / label.direction
    moved = replace(label, anchor=foot, centre=centre, direction=direction)
    upright = direction.real > UPRIGHT * direction.imag - LEEWAY
    return moved if upright and area.contains(moved.transform.mapRect(moved.rect)) else None
