"""Draws the lab's picture in the window, as one plot or as several side by side."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt, QTimer, Signal

from engine.arrays import Floats
from gui.figures.canvas import Drawing
from gui.figures.panels import Panels
from gui.figures.plot import Picture, Plot
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.themed_canvas import ThemedCanvas
from gui.tools.pointer_layer import PointerLayer

WAIT_FOR_FIT_MS = 16
"""After an edit, a fit that arrives this soon shares the points' frame instead of costing one."""


class PlotCanvas(ThemedCanvas):
    drawn = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.view.theme)
        self._lab = lab
        self.picture: Picture
        self.page: Picture | Panels
        self.titled = True
        """False while a presented slide writes the title."""
        self.page_of: Callable[[Picture], Picture | Panels] = lab.page
        """A presented slide may put the picture among other panels."""
        self.pointers: list[PointerLayer] = []
        """One for each plot."""
        self.panel = 0
        """The plot that the mouse was last in."""
        self.setAccessibleName(tr("Plot"))
        self.setMinimumSize(300, 200)
        self._soon = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._soon.timeout.connect(self.refresh)

        lab.document.changed.connect(self._refresh_soon)
        lab.document.stepped.connect(self._finish_draft)
        for signal in (lab.live.changed, lab.views.plot_changed, lab.tracer.traced):
            signal.connect(self.refresh)
        view = lab.view
        for watched in (view.bounds, view.layers, view.round, view.vary, view.before):
            watched.changed.connect(self.refresh)
        self.refresh()

    @property
    def pointer(self) -> PointerLayer:
        return self.pointers[self.panel]

    @property
    def plot(self) -> Plot:
        """The plot that gestures act in."""
        return self.pointer.plot

    def position_of(self, point: Floats, panel: int | None = None) -> QPointF:
        """Where a point of the plane is in this widget."""
        plot = self.plot if panel is None else self.pointers[panel].plot
        pixel = QPointF(*plot.viewport.to_pixels(point))
        return plot.frame.mapToScene(pixel) * self.magnification

    def refresh(self) -> None:
        self._soon.stop()
        self.picture = self._lab.picture()
        self.page = self.page_of(self.picture)
        # One plot shows no subtitle without a title, but learns from it that its line is named.
        subtitle = "" if isinstance(self.page, Panels) else self.page.subtitle
        self.draw(self.page if self.titled else replace(self.page, title="", subtitle=subtitle))
        self.setAccessibleDescription(self.page.title)

    def draw(self, drawing: Drawing) -> None:
        super().draw(drawing)
        plots = self.figure.figures if isinstance(drawing, Panels) else [self.figure]
        if plots != [pointer.plot for pointer in self.pointers]:
            for plot in plots:
                plot.outline_of = self._lab.tracer.outline
            self.pointers = [PointerLayer(plot, self._lab.view) for plot in plots]
            self.panel = min(self.panel, len(plots) - 1)
        self._lab.tracer.viewport = self.plot.viewport
        self.drawn.emit()

    def _finish_draft(self) -> None:
        if self.picture.draft:
            self.refresh()

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start(WAIT_FOR_FIT_MS)
