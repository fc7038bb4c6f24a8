"""A table or a view's figure for an audience: magnified, and still live."""

from dataclasses import replace

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QHideEvent, QShowEvent

from engine.analysis.compare import Comparison
from engine.shown import shown_index
from engine.table import Table
from gui.figures.canvas import Drawing
from gui.figures.layer import STALE_OPACITY
from gui.figures.panels import Panels
from gui.figures.table_drawing import TableDrawing
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.rounds_so_far import rounds_so_far
from gui.panels.view_canvas import LEAST_HEIGHT, ViewCanvas
from gui.views.tables import compare_inks, window_compare_table, window_rounds_table

TABLES = ("rounds", "compare")
MARGINS = QSizeF(16, 12)
"""A projector may crop the screen's edge."""


class PresenterPanel(ViewCanvas):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.subject = "rounds"
        """One of `TABLES`, or else the open view."""
        for signal in (lab.live.changed, lab.views.report_changed):
            signal.connect(self._refresh)
        for watched in (lab.view.round, lab.view.asking):
            watched.changed.connect(self._refresh)
        lab.views.open.status_changed.connect(self._fade)

    @property
    def logical_size(self) -> QSizeF:
        return super().logical_size - MARGINS

    def draw(self, drawing: Drawing) -> None:
        super().draw(drawing)
        self.setMinimumHeight(LEAST_HEIGHT)  # nothing scrolls here
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a clicker's keys must reach the plot
        self._fade()

    def show_subject(self, subject: str) -> None:
        self.subject = subject
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._lab.views.watch(id(self), False)

    def _refresh(self) -> None:
        if self.isVisible():
            self._lab.views.watch(id(self), self.subject not in TABLES)
            self.draw(self._drawing())

    def _fade(self) -> None:
        live = self._lab.live
        lags = {"rounds": False, "compare": live.comparison_lags}
        stale = live.solution_lags or lags.get(self.subject, self._lab.views.open.stale)
        if self.figure is not None:
            self.figure.setOpacity(STALE_OPACITY if stale else 1)

    def _drawing(self) -> Drawing:
        live, views = self._lab.live, self._lab.views
        if self.subject == "rounds":
            table = window_rounds_table(
                self._lab.document.scene, live.solution.fit if live.solution else None
            )
            shown = shown_index(self._lab.view.round.value, table.row_count)
            if self._lab.view.asking.value:
                table = rounds_so_far(table, shown)
            return _page(TableDrawing(table=table, marked_row=shown), tr("Rounds"))
        if self.subject == "compare":
            comparison = live.comparison or Comparison(self._lab.document.scene, None)
            table = window_compare_table(comparison)
            return _page(TableDrawing(table=table, inks=compare_inks(table)), tr("Compare"))
        if report := views.report:
            self.pickable = report.pick is not None
            drawing = report.compact or report.beside_plot or report.drawing
            return replace(drawing, title="", subtitle="")
        return Panels(panels=(), text=explain(views.refusal) if views.refusal else tr("Working…"))


def _page(drawing: TableDrawing, title: str) -> TableDrawing:
    return replace(drawing, title=title, table=Table(tuple(drawing.columns(details=False))))
