"""Each gesture is a generator that reads from press to release.

It is sent each later position of the pointer, then None on release. Escape closes it.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from engine import edits
from engine.arrays import Floats, Indices
from engine.scene import Scene
from gui.figures.viewport import Viewport
from gui.i18n import counted, tr
from gui.state.document import Document
from gui.state.view_state import NO_ROWS, ViewState

Gesture: TypeAlias = Generator[None, Floats | None, None]

ROUND_TOOLS = ("brush", "erase")
DRAG_STARTS_AT = 3.0
"""Pixels that a hand may slip during a click."""
SPRAY_SPACING = 7.0
CROWD_IN_SIGHT, CROWD_NEARBY, NEARBY = 300, 5, 11.0
"""A crowd is this many points in the plot, or this many within so many pixels of the pointer."""
ON_THE_MARK = 6.0


@dataclass(frozen=True)
class Press:
    document: Document
    view: ViewState
    viewport: Callable[[], Viewport]
    """Asked each time, since the wheel may zoom in mid-gesture."""
    snap: Callable[[Floats], Floats]
    """Takes a place to the grid, if that is on and no key frees it just now."""
    pixel: Floats
    shift: bool = False
    other_class: bool = False


def rows_near(
    scene: Scene, viewport: Viewport, start: Floats, end: Floats, radius: float
) -> Indices:
    """The points within `radius` pixels of a stroke, nearest first."""
    x, y = (viewport.to_pixels(scene.points) - start).T
    dx, dy = end - start
    along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
    squared = (x - along * dx) ** 2 + (y - along * dy) ** 2
    rows = np.flatnonzero(squared <= radius**2)[::-1]  # among equals, the one painted last
    return rows[np.argsort(squared[rows], kind="stable")]


def move_name(count: int) -> str:
    return counted(count, tr("Move {n} point"), tr("Move {n} points"))


def drag_points(press: Press, row: int) -> Gesture:
    """Move the point, or the selection that it is part of."""
    selection, scene = press.view.selection, press.document.scene
    grip = scene.points[row] - press.viewport().to_data(press.pixel)
    pixel = yield from until_dragged(press)
    if pixel is None:
        if _picks_a_point(press):
            _select(press, row)
        else:
            _place(press)
        return
    if row not in selection.value:
        selection.set(np.union1d(selection.value, [row]) if press.shift else NO_ROWS)
    rows = selection.value if len(selection.value) else np.array([row])
    while pixel is not None:
        target = press.snap(press.viewport().to_data(pixel) + grip)
        if not np.array_equal(target, press.document.scene.points[row]):
            press.document.preview(move_name(len(rows)), edits.move_to(scene, rows, row, target))
        pixel = yield


def place_or_select(press: Press, show_band: Callable[[Floats, Floats], None]) -> Gesture:
    """A click on empty space adds a point; a drag selects."""
    document, selection = press.document, press.view.selection
    corner = press.viewport().to_data(press.pixel)
    pixel = yield from until_dragged(press)
    if pixel is None:
        _place(press)
        return
    kept = selection.value if press.shift else NO_ROWS
    while pixel is not None:
        show_band(press.viewport().to_pixels(corner), pixel)
        low, high = np.sort([corner, press.viewport().to_data(pixel)], axis=0)
        x, y = document.scene.points.T
        inside = (x >= low[0]) & (x <= high[0]) & (y >= low[1]) & (y <= high[1])
        inside[kept] = True
        selection.set(np.flatnonzero(inside))
        pixel = yield


def spray(press: Press) -> Gesture:
    document, view = press.document, press.view
    label = -view.brush_label.value if press.other_class else view.brush_label.value
    before = document.scene.size
    rng = np.random.default_rng([before, *np.abs(press.pixel).astype(int)])

    def dab(centres: Floats) -> None:
        radius = view.radius.value * np.sqrt(rng.random(len(centres)))
        angle = rng.uniform(0, 2 * np.pi, len(centres))
        pixels = centres + (radius * [np.cos(angle), np.sin(angle)]).T
        scene = document.scene.extended(press.viewport().to_data(pixels), label)
        name = counted(scene.size - before, tr("Spray {n} point"), tr("Spray {n} points"))
        document.preview(name, scene)

    last = press.pixel
    dab(np.tile(last, (3, 1)))
    while (pixel := (yield)) is not None:
        if count := int(np.hypot(*(pixel - last)) / SPRAY_SPACING):
            dab(np.linspace(pixel, last, count, endpoint=False))
            last = pixel


def erase(press: Press) -> Gesture:
    document = press.document
    before, last = document.scene.size, press.pixel
    pixel: Floats | None = last
    while pixel is not None:
        rows = rows_near(document.scene, press.viewport(), last, pixel, press.view.radius.value)
        if len(rows):
            scene = edits.delete(document.scene, rows)
            name = counted(before - scene.size, tr("Erase {n} point"), tr("Erase {n} points"))
            document.preview(name, scene)
        last, pixel = pixel, (yield)


def pan(press: Press) -> Gesture:
    last = press.pixel
    while (pixel := (yield)) is not None:
        press.view.bounds.set(press.viewport().panned(pixel - last))
        last = pixel


def until_dragged(press: Press) -> Generator[None, Floats | None, Floats | None]:
    """The first position that is a drag, or None if the button comes up before."""
    while (pixel := (yield)) is not None:
        if np.hypot(*(pixel - press.pixel)) >= DRAG_STARTS_AT:
            break
    return pixel


def _picks_a_point(press: Press) -> bool:
    """Whether a click near a point means that point, rather than a new one.

    A crowd has no empty space to click on, so there it takes Shift to select.
    """
    viewport = press.viewport()
    pixels = viewport.to_pixels(press.document.scene.points)
    in_sight = ((pixels >= 0) & (pixels <= (viewport.width, viewport.height))).all(axis=1)
    distances = np.hypot(*(pixels - press.pixel).T)
    crowded = in_sight.sum() > CROWD_IN_SIGHT or (distances <= NEARBY).sum() >= CROWD_NEARBY
    # An outlier belongs among the other class's points, so it may be planted right beside one.
    beside = press.view.tool.value == "outlier" and distances.min() > ON_THE_MARK
    return press.shift or not (crowded or beside)


def _select(press: Press, row: int) -> None:
    selection = press.view.selection
    selection.set(np.setxor1d(selection.value, [row]) if press.shift else np.array([row]))


def _place(press: Press) -> None:
    scene, tool = press.document.scene, press.view.tool.value
    clicked = press.viewport().to_data(press.pixel)
    point = press.snap(clicked)
    taken = np.flatnonzero((scene.points == point).all(axis=1))
    if len(taken) and not np.array_equal(point, clicked):  # a point would hide another there
        _select(press, taken[-1])
        return
    if tool == "outlier":
        name, placed = tr("Add outlier"), edits.add_outlier(scene, point)
    else:
        name, placed = tr("Add point"), scene.extended(point, 1 if tool == "positive" else -1)
    if press.other_class:
        # The class that does belong there makes no outlier.
        row = np.array([scene.size])
        name, placed = tr("Add point"), edits.mark_outliers(edits.flip(placed, row), row, False)
    press.document.apply(name, placed)
