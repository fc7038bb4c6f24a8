"""The plot in the window: it draws the lab's picture and hands the mouse to the gestures."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent

from engine import edits
from engine.arrays import Floats
from engine.refusal import Refusal
from gui.figures.canvas import Drawing
from gui.figures.layer import as_array
from gui.figures.marks import mark_scale
from gui.figures.panels import Panels
from gui.figures.plot import Picture, Plot
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.themed_canvas import ThemedCanvas
from gui.state.view_state import NO_ROWS
from gui.tools import gestures
from gui.tools.pointer_layer import PointerLayer, describe_point

WAIT_FOR_FIT_MS = 8
"""After an edit, a fit that arrives this soon shares the points' frame instead of costing one."""
GRAB_RADIUS = 11.0
ZOOM_PER_NOTCH = 1.2
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ROUND_TOOLS = ("brush", "erase")


class PlotView(ThemedCanvas):
    point_menu_requested = Signal(QPoint)

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.view.theme)
        self._lab = lab
        self._gesture: gestures.Gesture | None = None
        self._button = Qt.MouseButton.NoButton
        self._space_held = False
        self._mouse: Floats | None = None
        self._pointers: list[PointerLayer] = []
        self._panel = 0
        """Which of several plots side by side the mouse was last in."""
        self.picture: Picture
        self.compose: Callable[[Picture], Drawing] = lambda picture: picture
        """Makes what is drawn from the lab's picture: itself, or `Panels` of pictures."""
        self.setAccessibleName(tr("Plot"))
        self.setMinimumSize(360, 300)
        self._soon = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._soon.timeout.connect(self.refresh)

        view = lab.view
        lab.document.changed.connect(self._refresh_soon)
        lab.document.stepped.connect(self._drop_gesture)
        lab.document.stepped.connect(self._hover)  # undo may take the point from under the mouse
        for signal in (lab.live.changed, lab.views.plot_changed, lab.tracer.traced):
            signal.connect(self.refresh)
        for watched in (view.bounds, view.layers, view.round):
            watched.changed.connect(self.refresh)
        for pointed in (view.hovered, view.selection, view.radius):
            pointed.changed.connect(self._refresh_pointer)
        self.refresh()

    @property
    def pointer(self) -> PointerLayer:
        return self._pointers[self._panel]

    @property
    def plot(self) -> Plot:
        """The plot that gestures act in."""
        return self.pointer.plot

    def position_of(self, point: Floats, panel: int = 0) -> QPointF:
        """Where a point of the plane is in this widget."""
        plot = self._pointers[panel].plot
        pixel = QPointF(*plot.viewport.to_pixels(point))
        return plot.frame.mapToScene(pixel) * self.magnification

    def refresh(self) -> None:
        self._soon.stop()
        self.picture = self._lab.picture()
        self.draw(drawing := self.compose(self.picture))
        self.setAccessibleDescription(drawing.title)

    def draw(self, drawing: Drawing) -> None:
        super().draw(drawing)
        if isinstance(drawing, Panels):
            plots, pictures = self.figure.figures, [panel.drawing for panel in drawing.panels]
        else:
            plots, pictures = [self.figure], [drawing]
        if plots != [pointer.plot for pointer in self._pointers]:
            for plot in plots:
                plot.outline_of = self._lab.tracer.outline
            self._pointers = [PointerLayer(plot, self._lab.view) for plot in plots]
            self._panel = min(self._panel, len(plots) - 1)
        for pointer, picture in zip(self._pointers, pictures, strict=True):
            assert isinstance(picture, Picture)
            pointer.picture = picture
        self._lab.tracer.viewport = self.plot.viewport
        self._refresh_pointer()

    def zoom(self, factor: float, pixel: Floats | None = None) -> None:
        about = as_array(self.plot.area.center()) if pixel is None else pixel
        self._lab.view.bounds.set(self.plot.viewport.zoomed(factor, about))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = self._pixel(event)
        if self._gesture or not self.plot.area.contains(QPointF(*pixel)):
            return
        self._lab.document.commit()
        self._button = event.button()
        self._gesture = self._gesture_for(event, pixel)
        self._advance(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = pixel = self._pixel(event)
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
        self.zoom(ZOOM_PER_NOTCH ** (-event.angleDelta().y() / 120), self._pixel(event))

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
            far = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._nudge(np.multiply(ARROWS[event.key()], 10 if far else 1))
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
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        press = gestures.Press(
            lab.document, lab.view, lambda: self.plot.viewport, pixel, shift, right
        )
        if event.button() == Qt.MouseButton.MiddleButton or self._space_held:
            return gestures.pan(press)
        if event.button() != Qt.MouseButton.LeftButton and not right:
            return None
        if lab.view.tool.value == "brush":
            return gestures.spray(press)
        row = self._row_at(pixel)
        if right and row is not None:
            if row not in lab.view.selection.value:
                lab.view.selection.set(np.array([row]))
            self.point_menu_requested.emit(event.globalPosition().toPoint())
            return None
        if lab.view.tool.value == "erase":
            return gestures.erase(press)
        lab.view.hovered.set(row)
        if row is None:
            return gestures.place_or_select(press, self._show_band)
        return gestures.drag_points(press, row)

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
        self.pointer.band = None
        self._refresh_pointer()

    def _nudge(self, pixels: Floats) -> None:
        document, view, viewport = self._lab.document, self._lab.view, self.plot.viewport
        if len(rows := view.selection.value):
            moved = edits.move(document.scene, rows, pixels * viewport.units_per_pixel)
            document.preview(gestures.move_name(len(rows)), moved)
        else:
            view.bounds.set(viewport.panned(-20 * np.sign(pixels)))

    def _pixel(self, event: QMouseEvent | QWheelEvent) -> Floats:
        """Where the event is in its own plot. A gesture stays in the plot where it began."""
        position = self.to_figure(event.position())
        for panel, pointer in enumerate(() if self._gesture else self._pointers):
            if panel != self._panel and pointer.area.contains(pointer.plot.to_frame(position)):
                self.pointer.brush, self._panel = None, panel
                self._refresh_pointer()
        return as_array(self.plot.to_frame(position))

    def _row_at(self, pixel: Floats) -> int | None:
        scene = self._lab.document.scene
        if not self.plot.area.contains(QPointF(*pixel)):
            return None
        radius = GRAB_RADIUS * max(mark_scale(scene.size), 0.6)
        rows = gestures.rows_near(scene, self.plot.viewport, pixel, pixel, radius)
        return int(rows[0]) if len(rows) else None

    def _hover(self) -> None:
        mouse = None if self._lab.view.tool.value in ROUND_TOOLS else self._mouse
        self._lab.view.hovered.set(None if mouse is None else self._row_at(mouse))
        self._update_cursor()

    def _show_band(self, corner: Floats, opposite: Floats) -> None:
        self.pointer.band = QRectF(QPointF(*corner), QPointF(*opposite)).normalized()
        self.pointer.update()

    def _update_cursor(self) -> None:
        if self._space_held or self._lab.view.hovered.value is not None:
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.viewport().setCursor(Qt.CursorShape.CrossCursor)

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start(WAIT_FOR_FIT_MS)

    def _refresh_pointer(self) -> None:
        row, picture = self._lab.view.hovered.value, self.pointer.picture
        # During a drag the card would hide the boundary that the user is watching.
        wanted = row is not None and row < picture.scene.size and not self._lab.document.in_gesture
        card = describe_point(picture, row) if wanted and row is not None else ()
        for pointer in self._pointers:
            pointer.card = card if pointer is self.pointer else ()
            pointer.place(pointer.plot.area)
            pointer.update()
