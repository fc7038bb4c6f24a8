"""A view's figure in the window, with the clicks and the hover that link it to the plot."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from gui.figures.bars import BarsFigure
from gui.figures.canvas import Drawing
from gui.figures.heat_map import HeatMapFigure
from gui.figures.lifted import LiftedFigure
from gui.figures.line_chart import LineFigure
from gui.figures.working import WorkingFigure
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.themed_canvas import ThemedCanvas

LEAST_HEIGHT = 90
DEGREES_PER_PIXEL = 0.5
ARROWS = {
    Qt.Key.Key_Left: QPointF(-10, 0),
    Qt.Key.Key_Right: QPointF(10, 0),
    Qt.Key.Key_Up: QPointF(0, -10),
    Qt.Key.Key_Down: QPointF(0, 10),
}


class ViewCanvas(ThemedCanvas):
    picked = Signal(float)
    """The mouse is down on this value of a chart's horizontal axis."""
    cell_picked = Signal(int)
    turned = Signal(float, float)
    """By these degrees: around the upright axis, and towards looking down."""
    released = Signal()
    resized = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.view.theme)
        self._lab = lab
        self._pressed: LineFigure | None = None
        self._held_at: QPointF | None = None
        self.pickable = False
        self.setAccessibleName(tr("Figure of the view"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(200, LEAST_HEIGHT)
        lab.view.hovered.changed.connect(self._ring_hovered)

    @property
    def charts(self) -> list[LineFigure]:
        figures = getattr(self.figure, "figures", [self.figure])
        return [figure for figure in figures if isinstance(figure, LineFigure)]

    def draw(self, drawing: Drawing) -> None:
        super().draw(drawing)
        figure, policies = self.figure, Qt.FocusPolicy
        needed = figure.needed_height if isinstance(figure, WorkingFigure) else 0
        self.setMinimumHeight(max(round(needed), LEAST_HEIGHT))
        turns = isinstance(figure, LiftedFigure)
        self.setFocusPolicy(policies.TabFocus if turns else policies.NoFocus)
        self._ring_hovered()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._answers_at(event.position()):
            self._pressed, self._held_at = self._chart_at(event.position()), event.position()
            self._drag_to(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            self._drag_to(event.position())
            return
        chart = self._chart_at(event.position())
        self._lab.view.hovered.set(chart.row_at(event.position()) if chart else None)
        shapes = Qt.CursorShape
        hand = (
            shapes.OpenHandCursor
            if isinstance(self.figure, LiftedFigure)
            else shapes.PointingHandCursor
        )
        self.viewport().setCursor(
            hand if self._answers_at(event.position()) else shapes.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            self._pressed = self._held_at = None
            self.released.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key())):
            self._turn(step)
        else:
            event.ignore()

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._lab.view.hovered.set(None)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and isinstance(self.figure, BarsFigure):
            QToolTip.showText(event.globalPos(), self.figure.hint_at(QPointF(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def _answers_at(self, position: QPointF) -> bool:
        """Whether a press there would pick or turn something."""
        if isinstance(self.figure, HeatMapFigure):
            return self.figure.area.contains(self.figure.to_frame(position))
        if chart := self._chart_at(position):
            return self.pickable and chart.drawing.riders is None
        return isinstance(self.figure, LiftedFigure)

    def _drag_to(self, position: QPointF) -> None:
        if self._pressed:
            self.picked.emit(self._pressed.value_at(position))
        elif isinstance(self.figure, HeatMapFigure):
            self.cell_picked.emit(self.figure.cell_at(position))
        elif isinstance(self.figure, LiftedFigure) and self._held_at is not None:
            self._turn(position - self._held_at)
            self._held_at = position

    def _turn(self, pixels: QPointF) -> None:
        """The near side follows the hand."""
        self.turned.emit(-DEGREES_PER_PIXEL * pixels.x(), DEGREES_PER_PIXEL * pixels.y())

    def _chart_at(self, position: QPointF) -> LineFigure | None:
        return next((c for c in self.charts if c.area.contains(c.to_frame(position))), None)

    def _ring_hovered(self) -> None:
        for figure in [self.figure] if isinstance(self.figure, LiftedFigure) else self.charts:
            figure.ring(self._lab.view.hovered.value)
