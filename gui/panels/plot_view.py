"""The plot's mouse, trackpad and keys: it works out which gesture is meant, and runs it."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QSinglePointEvent,
    QWheelEvent,
)

from engine import edits
from engine.arrays import Floats
from engine.refusal import Refusal
from gui.figures.grid import grid_step, snapped
from gui.figures.layer import as_array
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.note_editor import NoteEditor
from gui.panels.plot_canvas import PlotCanvas
from gui.state.view_state import NO_ROWS
from gui.tools import gestures, note_gestures
from gui.tools.pointer_layer import describe_point
from gui.tools.scrolling import Scrolling, pan_pixels, zoom_notches

GRAB_RADIUS = 11.0
ZOOM_PER_NOTCH = 1.2
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ROUND_TOOLS = ("brush", "erase")
FREEING_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
"""Either frees a point from the grid. Some Linux desktops keep Alt-drag for themselves."""


class PlotView(PlotCanvas):
    point_menu_requested = Signal(QPoint)
    note_menu_requested = Signal(int, QPoint)

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._gesture: gestures.Gesture | None = None
        self._button = Qt.MouseButton.NoButton
        self._space_held = False
        self._freed = False
        self._mouse: Floats | None = None
        self._scrolling = Scrolling()
        self.editor = NoteEditor(lab, self)

        view = lab.view
        lab.document.stepped.connect(self._drop_gesture)
        lab.document.stepped.connect(self._hover)  # undo may take the point from under the mouse
        self.drawn.connect(self._refresh_pointer)
        for pointed in (view.hovered, view.selection, view.radius, view.tool):
            pointed.changed.connect(self._refresh_pointer)
        self._refresh_pointer()

    def zoom(self, factor: float, pixel: Floats | None = None) -> None:
        about = as_array(self.plot.area.center()) if pixel is None else pixel
        self._lab.view.bounds.set(self.plot.viewport.zoomed(factor, about))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = self._follow(event)
        closes_editor, self.editor.clicked_away = self.editor.clicked_away, False
        if self._gesture or closes_editor or not self.plot.area.contains(QPointF(*pixel)):
            return
        self._lab.document.commit()
        self._button = event.button()
        self._gesture = self._gesture_for(event, pixel)
        self._advance(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = pixel = self._follow(event)
        round_tool = self._lab.view.tool.value in ROUND_TOOLS
        if round_tool or self.pointer.brush is not None:
            self.pointer.brush = QPointF(*pixel) if round_tool else None
            self.pointer.update()
        if self._gesture:
            self._advance(pixel)
        else:
            self._hover()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._advance(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        pixel = self._follow(event)
        if self._scrolling.pans(event):
            moved = pan_pixels(event) / self.magnification
            self._lab.view.bounds.set(self.plot.viewport.panned(moved))
        elif notches := zoom_notches(event):
            self.zoom(ZOOM_PER_NOTCH**-notches, pixel)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QNativeGestureEvent):
            return bool(super().event(event))
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture and event.value() > -1:
            self.zoom(1 / (1 + event.value()), self._follow(event))
        elif event.gestureType() == Qt.NativeGestureType.SmartZoomNativeGesture:
            self._lab.view.fit_to_data()
        event.accept()
        return True

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer.brush = self._mouse = None
        self.pointer.update()
        self._hover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space_held = True
            self._update_cursor()
        elif event.key() == Qt.Key.Key_Escape and (self._gesture or self._lab.document.in_gesture):
            self._lab.document.cancel()
            self._drop_gesture()
        elif event.key() == Qt.Key.Key_Escape and len(self._lab.view.selection.value):
            self._lab.view.selection.set(NO_ROWS)
        elif event.key() in ARROWS and not self._gesture:
            self._freed = bool(event.modifiers() & FREEING_KEYS)
            far = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._nudge(np.array(ARROWS[event.key()]), far)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Space:
            self._space_held = False
            self._update_cursor()
        elif event.key() in ARROWS and not self._gesture:
            self._lab.document.commit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release of a held key or button will go elsewhere.
        self._space_held = False
        self._lab.document.commit()
        self._drop_gesture()

    def _gesture_for(self, event: QMouseEvent, pixel: Floats) -> gestures.Gesture | None:
        lab, right = self._lab, event.button() == Qt.MouseButton.RightButton
        tool = lab.view.tool.value
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        press = gestures.Press(
            lab.document, lab.view, lambda: self.plot.viewport, self._snap, pixel, shift, right
        )
        if event.button() == Qt.MouseButton.MiddleButton or self._space_held:
            return gestures.pan(press)
        if event.button() != Qt.MouseButton.LeftButton and not right:
            return None
        if not lab.is_editable(self.panel):
            lab.told.emit(tr("This panel records the points as they were. Edit the other one."))
            return gestures.pan(press)
        if (note := self._note_at(pixel)) is not None:
            return self._gesture_on_note(press, note, event.globalPosition().toPoint())
        if tool == "brush":
            return gestures.spray(press)
        row = self._row_at(pixel)
        if right and row is not None:
            if row not in lab.view.selection.value:
                lab.view.selection.set(np.array([row]))
            self.point_menu_requested.emit(event.globalPosition().toPoint())
            return None
        if tool == "erase":
            return gestures.erase(press)
        if tool == "note":
            return None if right else self._gesture_of_note_tool(press, row)
        lab.view.hovered.set(row)
        if row is None:
            return gestures.place_or_select(press, self.pointer.show_band)
        return gestures.drag_points(press, row)

    def _gesture_on_note(
        self, press: gestures.Press, index: int, position: QPoint
    ) -> gestures.Gesture | None:
        document = self._lab.document
        if press.other_class:
            self.note_menu_requested.emit(index, position)
        elif self._lab.view.tool.value == "erase":
            document.apply(tr("Delete note"), edits.with_note(document.scene, index, None))
        else:
            box = self.plot.note_boxes[index]
            return note_gestures.move_note(press, index, box, self.editor.edit)
        return None

    def _gesture_of_note_tool(self, press: gestures.Press, row: int | None) -> gestures.Gesture:
        tip = note_gestures.tip_at(press.document.scene, self.plot.viewport, press.pixel)
        if tip is not None:
            return note_gestures.aim_note(press, tip, self._row_at, self.editor.edit)
        boxes, show_arrow = self.plot.note_boxes, self.pointer.show_arrow
        return note_gestures.add_note(press, row, boxes, show_arrow, self.editor.edit)

    def _advance(self, pixel: Floats | None) -> None:
        """Send the gesture its start, a move, or its release."""
        gesture = self._gesture
        if gesture is None:
            return
        try:
            gesture.send(pixel)
            return
        except StopIteration:
            pass
        except Refusal as refusal:
            self._lab.warned.emit(explain(refusal))
        self._lab.document.commit()
        self._drop_gesture()

    def _drop_gesture(self) -> None:
        self._gesture = None
        self.pointer.band = self.pointer.arrow = None
        self._refresh_pointer()

    @property
    def _snaps(self) -> bool:
        return "grid" in self._lab.view.layers.value and not self._freed

    def _snap(self, place: Floats) -> Floats:
        return snapped(place, self.plot.viewport) if self._snaps else place

    def _nudge(self, direction: Floats, far: bool) -> None:
        document, view, viewport = self._lab.document, self._lab.view, self.plot.viewport
        rows, pixel = view.selection.value, viewport.units_per_pixel
        if len(rows) == 0:
            view.bounds.set(viewport.panned(-20 * direction))
            return
        step = grid_step(viewport) * np.sign(pixel) if self._snaps else pixel * (10 if far else 1)
        target = self._snap(document.scene.points[rows[0]] + direction * step)
        moved = edits.move_to(document.scene, rows, rows[0], target)
        document.preview(gestures.move_name(len(rows)), moved)

    def _follow(self, event: QSinglePointEvent) -> Floats:
        """Where the event is in its own plot. A gesture stays in the plot where it began."""
        self._freed = bool(event.modifiers() & FREEING_KEYS)
        position = self.to_figure(event.position())
        for panel, pointer in enumerate(() if self._gesture else self.pointers):
            if panel != self.panel and pointer.area.contains(pointer.plot.to_frame(position)):
                self.pointer.brush, self.panel = None, panel
                self._refresh_pointer()
        return as_array(self.plot.to_frame(position))

    def _note_at(self, pixel: Floats) -> int | None:
        """A panel may show notes that are not the scene's, or no longer."""
        own = self.plot.picture.scene.notes == self._lab.document.scene.notes
        return self.plot.note_at(pixel) if own else None

    def _row_at(self, pixel: Floats) -> int | None:
        scene = self._lab.document.scene
        if not (self.plot.area.contains(QPointF(*pixel)) and self._lab.is_editable(self.panel)):
            return None
        radius = GRAB_RADIUS * max(self.plot.points.scale_of_marks, 0.6)
        rows = gestures.rows_near(scene, self.plot.viewport, pixel, pixel, radius)
        return int(rows[0]) if len(rows) else None

    @property
    def _on_note(self) -> bool:
        return self._mouse is not None and self._note_at(self._mouse) is not None

    def _hover(self) -> None:
        mouse = None if self._lab.view.tool.value in ROUND_TOOLS else self._mouse
        self._lab.view.hovered.set(None if mouse is None or self._on_note else self._row_at(mouse))
        self._update_cursor()
        self._read_under_pointer()

    def _read_under_pointer(self) -> None:
        """Over empty space, read f where a click would land."""
        mouse, view, place = self._mouse, self._lab.view, None
        at_rest = not (self._gesture or self._lab.document.in_gesture or self._on_note)
        in_frame = mouse is not None and self.plot.area.contains(QPointF(*mouse))
        if mouse is not None and in_frame and at_rest and view.hovered.value is None:
            place = self.plot.viewport.to_data(mouse)
            place = place if view.tool.value in ROUND_TOOLS else self._snap(place)
        snaps = place is not None and self._snaps and view.tool.value not in ROUND_TOOLS
        for pointer in self.pointers:
            pointer.plot.read_at(place if pointer is self.pointer else None)
            pointer.show_crossing(place if snaps and pointer is self.pointer else None)

    def _update_cursor(self) -> None:
        grabs = self._space_held or self._on_note or self._lab.view.hovered.value is not None
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.OpenHandCursor if grabs else shapes.CrossCursor)

    def _refresh_pointer(self) -> None:
        row, picture = self._lab.view.hovered.value, self.plot.picture
        # During a drag the card would hide the boundary that the user is watching.
        wanted = row is not None and row < picture.scene.size and not self._lab.document.in_gesture
        card = describe_point(self.plot, row) if wanted and row is not None else ()
        for pointer in self.pointers:
            pointer.card = card if pointer is self.pointer else ()
            pointer.place(pointer.plot.area)
            pointer.update()
        self._read_under_pointer()
