"""A view's figure in the window, with the clicks and the hover that link it to the plot."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from gui.figures.bars import BarsFigure
from gui.figures.canvas import Drawing
from gui.figures.line_chart import LineFigure
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.themed_canvas import ThemedCanvas


class ViewCanvas(ThemedCanvas):
    picked = Signal(float)
    """The mouse is down on this value of a chart's horizontal axis."""
    released = Signal()
    resized = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.view.theme)
        self._lab = lab
        self._pressed: LineFigure | None = None
        self.pickable = False
        self.setAccessibleName(tr("Figure of the view"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(200, 90)
        lab.view.hovered.changed.connect(self._ring_hovered)

    @property
    def charts(self) -> list[LineFigure]:
        figures = getattr(self.figure, "figures", [self.figure])
        return [figure for figure in figures if isinstance(figure, LineFigure)]

    def draw(self, drawing: Drawing) -> None:
        super().draw(drawing)
        self._ring_hovered()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        chart = self._chart_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and chart and self._picks(chart):
            self._pressed = chart
            self.picked.emit(chart.value_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            self.picked.emit(self._pressed.value_at(event.position()))
            return
        chart = self._chart_at(event.position())
        self._lab.view.hovered.set(chart.row_at(event.position()) if chart else None)
        shapes = Qt.CursorShape
        picks = chart and self._picks(chart)
        self.viewport().setCursor(shapes.PointingHandCursor if picks else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            self._pressed = None
            self.released.emit()

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._lab.view.hovered.set(None)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and isinstance(self.figure, BarsFigure):
            QToolTip.showText(event.globalPos(), self.figure.hint_at(QPointF(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def _picks(self, chart: LineFigure) -> bool:
        return self.pickable and chart.drawing.riders is None

    def _chart_at(self, position: QPointF) -> LineFigure | None:
        return next((c for c in self.charts if c.area.contains(c.to_frame(position))), None)

    def _ring_hovered(self) -> None:
        for chart in self.charts:
            chart.ring(self._lab.view.hovered.value)
