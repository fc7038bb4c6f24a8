"""The gestures that add a note, move it, and aim its arrow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QRectF

from engine import edits
from engine.arrays import Floats
from engine.scene import Note, Place, Scene
from gui.figures.viewport import Viewport
from gui.i18n import tr
from gui.tools.gestures import Gesture, Press, until_dragged

OpenEditor: TypeAlias = Callable[[int, Note], None]
"""Takes the note's index in the scene, which for a new one is just past the last."""

USUAL_BOX = np.array([150.0, 44.0])
OFFSETS = np.array([(1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1.3), (0, 1.3)]) * (105.0, 62.0)
"""Where a new box may stand, in pixels from what it points to."""
TIP_RADIUS = 12.0


def add_note(
    press: Press,
    row: int | None,
    boxes: Sequence[QRectF],
    show_arrow: Callable[[Floats, Floats], None],
    edit: OpenEditor,
) -> Gesture:
    """Press on what the note is about. Drag to say where its words go, or else they find room."""
    scene, viewport = press.document.scene, press.viewport
    target = press.snap(viewport().to_data(press.pixel)) if row is None else scene.points[row]
    at = room_beside(target, scene, viewport(), boxes)
    pixel = yield from until_dragged(press)
    while pixel is not None:
        at = _place_in_sight(pixel, viewport())
        show_arrow(pixel, viewport().to_pixels(target))
        pixel = yield
    edit(len(scene.notes), Note("", at, row, _place(target) if row is None else None))


def move_note(press: Press, index: int, box: QRectF, edit: OpenEditor) -> Gesture:
    """A drag moves the box, and a click opens its words."""
    scene = press.document.scene
    grip = np.array([box.center().x(), box.center().y()]) - press.pixel
    pixel = yield from until_dragged(press)
    if pixel is None:
        edit(index, scene.notes[index])
    while pixel is not None:
        moved = replace(scene.notes[index], at=_place_in_sight(pixel + grip, press.viewport()))
        press.document.preview(tr("Move note"), edits.with_note(scene, index, moved))
        pixel = yield


def aim_note(
    press: Press, index: int, row_at: Callable[[Floats], int | None], edit: OpenEditor
) -> Gesture:
    """Drag the arrow's tip to another point or place. A click on it opens the note."""
    scene = press.document.scene
    pixel = yield from until_dragged(press)
    if pixel is None:
        edit(index, scene.notes[index])
    while pixel is not None:
        row = row_at(pixel)
        place = _place(press.snap(press.viewport().to_data(pixel))) if row is None else None
        aimed = replace(scene.notes[index], row=row, place=place)
        press.document.preview(tr("Aim note"), edits.with_note(scene, index, aimed))
        pixel = yield


def tip_at(scene: Scene, viewport: Viewport, pixel: Floats) -> int | None:
    """The index of the note whose arrow ends at this pixel."""
    for index, note in reversed(list(enumerate(scene.notes))):
        target = note.target(scene)
        if target and np.hypot(*(viewport.to_pixels(target) - pixel)) <= TIP_RADIUS:
            return index
    return None


def room_beside(target: Floats, scene: Scene, viewport: Viewport, boxes: Sequence[QRectF]) -> Place:
    """Where a box near `target` stays in the plot, and covers no note and the fewest points."""
    frame, pixels = QRectF(0, 0, viewport.width, viewport.height), viewport.to_pixels(scene.points)

    def cost(centre: Floats) -> tuple[bool, bool, int]:
        box = QRectF(*(centre - USUAL_BOX / 2), *USUAL_BOX)
        covered = np.count_nonzero((np.abs(pixels - centre) < USUAL_BOX / 2 + 8).all(axis=1))
        return not frame.contains(box), any(map(box.intersects, boxes)), int(covered)

    return _place_in_sight(min(viewport.to_pixels(target) + OFFSETS, key=cost), viewport)


def _place_in_sight(pixel: Floats, viewport: Viewport) -> Place:
    return _place(viewport.to_data(np.clip(pixel, 0, (viewport.width, viewport.height))))


def _place(point: Floats) -> Place:
    return float(point[0]), float(point[1])
