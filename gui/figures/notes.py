"""The user's notes: a box of plain text, with an arrow to a point or a place."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.scene import Note, Scene
from gui.figures.arrows import Arrow, as_point
from gui.figures.layer import LEFT, WRAPPED, Layer, fitted, wrapped_box
from gui.figures.theme import Stroke
from gui.figures.viewport import Viewport

NOTE_SIZE = 15
SMALLEST_SIZE = 10
WIDEST = 230.0
PADDING = QMarginsF(9, 6, 9, 6)
MARGIN = 3
ARROW = Stroke("text", 1.7)


@dataclass(frozen=True)
class NoteBox:
    text: str
    size: int
    box: QRectF
    """Empty if the note is out of sight."""
    arrow: Arrow | None = None

    def paint(self, painter: QPainter, layer: Layer) -> None:
        if self.box.isEmpty():
            return
        if self.arrow:
            self.arrow.paint(painter, layer)
        painter.setPen(layer.theme.pen(Stroke("gold", 1.2, opacity=0.7)))
        painter.setBrush(QColor(layer.theme.note))
        painter.drawRoundedRect(self.box, 6, 6)
        inner = self.box.marginsRemoved(PADDING)
        layer.write(painter, inner, self.text, size=self.size, flags=LEFT | WRAPPED)


def note_box(
    note: Note, scene: Scene, viewport: Viewport, radius_of: Callable[[int], float], size: int
) -> NoteBox:
    """The box is kept whole inside the frame, and its arrow stops short of a point's mark."""
    frame = QRectF(0, 0, viewport.width, viewport.height)
    room = frame.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
    target = note.target(scene)
    centre = QPointF(*viewport.to_pixels(note.at))
    tip = None if target is None else complex(*viewport.to_pixels(target))

    most = room.marginsRemoved(PADDING).size()
    most.setWidth(min(most.width(), WIDEST * size / NOTE_SIZE))
    text, size = fitted(note.text, QRectF(QPointF(), most), range(size, SMALLEST_SIZE - 1, -1))
    words = wrapped_box(text or " ", most.width(), size)
    box = words.adjusted(0, 0, 1, 0).marginsAdded(PADDING)
    box.moveCenter(centre)
    if not (box.intersects(frame) or (tip is not None and frame.contains(as_point(tip)))):
        return NoteBox(text, size, QRectF())
    box.moveLeft(max(min(box.left(), room.right() - box.width()), room.left()))
    box.moveTop(max(min(box.top(), room.bottom() - box.height()), room.top()))
    gap = 0 if note.row is None else radius_of(note.row) + 2
    return NoteBox(text, size, box, None if tip is None else _arrow(box, tip, gap))


def _arrow(box: QRectF, tip: complex, gap: float) -> Arrow | None:
    centre = complex(box.center().x(), box.center().y())
    way = tip - centre
    boxes_away = max(abs(way.real) / box.width(), abs(way.imag) / box.height()) * 2
    if boxes_away <= 1 or abs(way) * (1 - 1 / boxes_away) <= gap + 3:
        return None
    return Arrow(centre + way / boxes_away, tip - way / abs(way) * gap, ARROW)
