"""A drawing says what to show, a figure paints it, and a canvas holds the figure."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QGraphicsWidget

from gui.figures.theme import Theme


@dataclass(frozen=True, eq=False, kw_only=True)
class Drawing:
    """Everything that a figure shows. It holds no Qt object, so any thread may make one."""

    title: str = ""
    subtitle: str = ""
    """The grey line that names the model. A page shows its own, and a chart only under a title."""
    legend: bool = True

    def new_figure(self, theme: Theme) -> "Figure[Any]":
        raise NotImplementedError


D = TypeVar("D", bound=Drawing)


class Figure(QGraphicsWidget, Generic[D]):
    """Paints one kind of drawing. It lays out at once, with no event loop, as exports need."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)

    def draw(self, drawing: D, size: QSizeF) -> None:
        raise NotImplementedError


class _SameFrame(QObject):
    """Has its parent, a scene, say what has changed before the watched window is painted.

    A scene paints the window as soon as its queued changes are handled. Two scenes would so take
    two frames, and the first would show new numbers beside the old plot.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            QCoreApplication.sendPostedEvents(self.parent(), QEvent.Type.MetaCall)
        return False


class Canvas(pg.GraphicsView):
    """Shows a drawing at `magnification` screen pixels to the logical pixel."""

    def __init__(self, theme: Theme) -> None:
        self.drawing: Drawing | None = None
        self.figure: Any = None
        self.magnification = 1.0
        self.theme = theme
        super().__init__(background=theme.paper)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        self.setInteractive(False)  # gestures belong to the widgets, and hit tests cost time
        self.setAcceptDrops(False)
        # The scene paints its own ground.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._same_frame = _SameFrame(self.scene())

    paintEvent = QGraphicsView.paintEvent  # no item here waits for pyqtgraph's call before it

    @property
    def logical_size(self) -> QSizeF:
        return QSizeF(self.size()) / self.magnification

    def draw(self, drawing: Drawing) -> None:
        if self.figure is None or type(drawing) is not type(self.drawing):
            self._discard_figure()
            self.figure = drawing.new_figure(self.theme)
            self.addItem(self.figure)
        self.drawing = drawing
        self.figure.draw(drawing, self.logical_size)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.setBackground(theme.paper)
        self._discard_figure()
        self.redraw()

    def set_magnification(self, magnification: float) -> None:
        self.magnification = magnification
        self.resizeEvent(None)

    def redraw(self) -> None:
        if self.drawing is not None:
            self.draw(self.drawing)

    def to_figure(self, position: QPointF) -> QPointF:
        return position / self.magnification

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.setRange(QRectF(QPointF(), self.logical_size), padding=0, disableAutoPixel=False)
        self.setTransform(QTransform.fromScale(self.magnification, self.magnification))
        self.redraw()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().installEventFilter(self._same_frame)

    def _discard_figure(self) -> None:
        if self.figure is not None:
            self.removeItem(self.figure)
            self.figure = None
