"""The plot's mouse, trackpad and keys: it works out which gesture is meant, and runs it."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)

from engine import edits
from engine.arrays import Floats
from engine.refusal import Refusal
from gui.figures.grid import grid_step
from gui.figures.layer import as_array
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.note_editor import NoteEditor
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.plot_pointer import PlotPointer
from gui.state.view_state import NO_ROWS
from gui.tools import gestures, note_gestures
from gui.tools.scrolling import Scrolling, pan_pixels, zoom_notches

ZOOM_PER_NOTCH = 1.2
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class PlotView(PlotCanvas):
    point_menu_requested = Signal(QPoint)
    note_menu_requested = Signal(int, QPoint)

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._gesture: gestures.Gesture | None = None
        self._button = Qt.MouseButton.NoButton
        self._scrolling = Scrolling()
        self.editor = NoteEditor(lab, self)
        lab.document.stepped.connect(self._drop_gesture)
        self.mouse = PlotPointer(lab, self)

    def zoom(self, factor: float, pixel: Floats | None = None) -> None:
        about = as_array(self.plot.area.center()) if pixel is None else pixel
        self._lab.view.bounds.set(self.plot.viewport.zoomed(factor, about))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = self.mouse.follow(event)
        closes_editor, self.editor.clicked_away = self.editor.clicked_away, False
        if self._gesture or closes_editor or not self.mouse.in_frame(pixel):
            return
        self._lab.document.commit()
        self._button = event.button()
        self._gesture = self._gesture_for(event, pixel)
        self.mouse.pressed = self._gesture is not None
        self._advance(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.editor.clicked_away = False  # the first click may have opened it
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = self.mouse.follow(event)
        if self._gesture:
            self._advance(pixel)
            self.mouse.show_place()
        else:
            self.mouse.hover()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._advance(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        pixel = self.mouse.follow(event)
        if self._scrolling.pans(event):
            moved = pan_pixels(event) / self.magnification
            self._lab.view.bounds.set(self.plot.viewport.panned(moved))
        elif notches := zoom_notches(event):
            self.zoom(ZOOM_PER_NOTCH**-notches, pixel)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QNativeGestureEvent):
            return bool(super().event(event))
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture and event.value() > -1:
            self.zoom(1 / (1 + event.value()), self.mouse.follow(event))
        elif event.gestureType() == Qt.NativeGestureType.SmartZoomNativeGesture:
            self._lab.view.fit_to_data()
        event.accept()
        return True

    def leaveEvent(self, event: QEvent) -> None:
        self.mouse.pixel = None
        self.mouse.hover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.mouse.panning = True
            self.mouse.hover()
        elif event.key() == Qt.Key.Key_Escape and (self._gesture or self._lab.document.in_gesture):
            self._lab.document.cancel()
            self._drop_gesture()
        elif event.key() == Qt.Key.Key_Escape and len(self._lab.view.selection.value):
            self._lab.view.selection.set(NO_ROWS)
        elif event.key() in ARROWS and not self._gesture:
            self.mouse.keys = event.modifiers()
            far = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._nudge(np.array(ARROWS[event.key()]), far)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Space:
            self.mouse.panning = False
            self.mouse.hover()
        elif event.key() in ARROWS and not self._gesture:
            self._lab.document.commit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release of a held key or button will go elsewhere.
        self.mouse.panning = False
        self._lab.document.commit()
        self._drop_gesture()

    def _gesture_for(self, event: QMouseEvent, pixel: Floats) -> gestures.Gesture | None:
        lab, right = self._lab, event.button() == Qt.MouseButton.RightButton
        tool = lab.view.tool.value
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        press = gestures.Press(
            lab.document, lab.view, lambda: self.plot.viewport, self.mouse.snap, pixel, shift, right
        )
        if event.button() == Qt.MouseButton.MiddleButton or self.mouse.panning:
            return gestures.pan(press)
        if event.button() != Qt.MouseButton.LeftButton and not right:
            return None
        if not lab.is_editable(self.panel):
            lab.told.emit(tr("This panel records the points as they were. Edit the other one."))
            return gestures.pan(press)
        if (note := self.mouse.note_at(pixel)) is not None:
            return self._gesture_on_note(press, note, event.globalPosition().toPoint())
        if tool == "brush":
            return gestures.spray(press)
        row = self.mouse.row_at(pixel)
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
            return note_gestures.aim_note(press, tip, self.mouse.row_at, self.editor.edit)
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
            self._lab.warn_of(refusal)
        self._lab.document.commit()
        self._drop_gesture()

    def _drop_gesture(self) -> None:
        self._gesture, self.mouse.pressed = None, False
        self.pointer.band = self.pointer.arrow = None
        self.mouse.refresh()

    def _nudge(self, direction: Floats, far: bool) -> None:
        document, view, viewport = self._lab.document, self._lab.view, self.plot.viewport
        rows, pixel = view.selection.value, viewport.units_per_pixel
        if len(rows) == 0:
            view.bounds.set(viewport.panned(-20 * direction))
            return
        step = (
            grid_step(viewport) * np.sign(pixel) if self.mouse.snaps else pixel * (10 if far else 1)
        )
        target = self.mouse.snap(document.scene.points[rows[0]] + direction * step)
        moved = edits.move_to(document.scene, rows, rows[0], target)
        document.preview(gestures.move_name(len(rows)), moved)
