"""What lies under the pointer in the plot, and what the plot says about it."""

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QSinglePointEvent

from engine.arrays import Floats
from gui.figures.grid import snapped
from gui.figures.layer import as_array
from gui.lab import Lab
from gui.panels.plot_canvas import PlotCanvas
from gui.tools.gestures import ROUND_TOOLS, rows_near
from gui.tools.pointer_layer import describe_point

GRAB_RADIUS = 11.0
FREEING_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
"""Either frees a point from the grid. Some Linux desktops keep Alt-drag for themselves."""


class PlotPointer(QObject):
    def __init__(self, lab: Lab, canvas: PlotCanvas) -> None:
        super().__init__(canvas)
        self._lab, self._canvas = lab, canvas
        self.pixel: Floats | None = None
        """Where it is, in the frame of its own plot."""
        self.keys = Qt.KeyboardModifier.NoModifier
        self.pressed = False
        self.panning = False
        """Space is held."""
        self._dragged: int | None = None
        """The point that was dragged, until the pointer leaves it."""
        view = lab.view
        lab.document.stepped.connect(self.hover)  # undo may take the point from under the mouse
        lab.document.changed.connect(self._note_drag)
        canvas.drawn.connect(self.refresh)
        for pointed in (view.hovered, view.selection, view.radius, view.tool):
            pointed.changed.connect(self.refresh)
        self.refresh()

    @property
    def snaps(self) -> bool:
        return "grid" in self._lab.view.layers.value and not self.keys & FREEING_KEYS

    def snap(self, place: Floats) -> Floats:
        return snapped(place, self._canvas.plot.viewport) if self.snaps else place

    def follow(self, event: QSinglePointEvent) -> Floats:
        """Where the event is in its own plot. A gesture stays in the plot where it began."""
        canvas, self.keys = self._canvas, event.modifiers()
        position = canvas.to_figure(event.position())
        for panel, layer in enumerate(() if self.pressed else canvas.pointers):
            if panel != canvas.panel and layer.area.contains(layer.plot.to_frame(position)):
                canvas.panel = panel
                self.refresh()
        self.pixel = pixel = as_array(canvas.plot.to_frame(position))
        return pixel

    def in_frame(self, pixel: Floats) -> bool:
        return self._canvas.plot.area.contains(QPointF(*pixel))

    def note_at(self, pixel: Floats) -> int | None:
        """A panel may show notes that are not the scene's, or no longer."""
        plot = self._canvas.plot
        own = plot.picture.scene.notes == self._lab.document.scene.notes
        return plot.note_at(pixel) if own else None

    def row_at(self, pixel: Floats) -> int | None:
        plot = self._canvas.plot
        if not (self.in_frame(pixel) and self._lab.is_editable(self._canvas.panel)):
            return None
        radius = GRAB_RADIUS * max(plot.points.scale_of_marks, 0.6)
        rows = rows_near(self._lab.document.scene, plot.viewport, pixel, pixel, radius)
        return int(rows[0]) if len(rows) else None

    def hover(self) -> None:
        view, pixel = self._lab.view, self.pixel
        if pixel is None or view.tool.value in ROUND_TOOLS or self._on_note:
            view.hovered.set(None)
        else:
            view.hovered.set(self.row_at(pixel))
        grabs = self.panning or self._on_note or view.hovered.value is not None
        shapes = Qt.CursorShape
        self._canvas.viewport().setCursor(shapes.OpenHandCursor if grabs else shapes.CrossCursor)
        self.show_place()

    def refresh(self) -> None:
        canvas, row = self._canvas, self._lab.view.hovered.value
        card: list[str] = []
        # During a drag and just after it, the card would hide the boundary that the user watches.
        if row != self._dragged:
            self._dragged = None
        tells = self._dragged is None and not self._lab.document.in_gesture
        if tells and row is not None and row < canvas.plot.picture.scene.size:
            card = describe_point(canvas.plot, row)
        for layer in canvas.pointers:
            layer.card = card if layer is canvas.pointer else ()
            layer.place(layer.plot.area)
            layer.update()
        self.show_place()

    def show_place(self) -> None:
        """Draw the brush, or mark where a click would land, and read f there."""
        canvas, pixel = self._canvas, self.pixel
        brush = pixel if self._lab.view.tool.value in ROUND_TOOLS else None
        place = crossing = None
        if pixel is not None and self._over_empty_space(pixel):
            place = canvas.plot.viewport.to_data(pixel)
            if self.snaps and brush is None:
                place = crossing = self.snap(place)
        for layer in canvas.pointers:
            here = layer is canvas.pointer
            layer.plot.read_at(place if here else None)
            layer.show_aim(brush if here else None, crossing if here else None)

    def _note_drag(self) -> None:
        if self.pressed and self._lab.document.in_gesture:
            self._dragged = self._lab.view.hovered.value

    @property
    def _on_note(self) -> bool:
        return self.pixel is not None and self.note_at(self.pixel) is not None

    def _over_empty_space(self, pixel: Floats) -> bool:
        busy = self.pressed or self._lab.document.in_gesture
        on_something = self._lab.view.hovered.value is not None or self._on_note
        return not busy and not on_something and self.in_frame(pixel)
