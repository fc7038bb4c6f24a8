"""The live Compare table: clean only, hinge and ramp."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.analysis.compare import Comparison
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.table_view import RowsTable
from gui.panels.widgets import fold
from gui.views.tables import compare_inks, window_compare_table


class ComparePanel(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._shown: object = ()
        self.table = RowsTable(lab.view.theme)
        self.table.setAccessibleName(tr("Compare"))
        self.unfolded = fold(tr("Compare"), tr("Show or hide the table that compares the fits"))
        self.unfolded.setObjectName("section")
        self.unfolded.setChecked(True)
        self.unfolded.toggled.connect(self.table.setVisible)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 4)
        layout.setSpacing(0)
        layout.addWidget(self.unfolded)
        layout.addWidget(self.table)
        lab.live.changed.connect(self._show_comparison)
        self._show_comparison()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_comparison()

    def _show_comparison(self) -> None:
        if not self.isVisible() and self._shown:
            return
        live = self._lab.live
        comparison = live.comparison or Comparison(self._lab.document.scene, None)
        if (shown := (comparison, live.comparison_lags)) != self._shown:
            self._shown = shown
            table = window_compare_table(comparison)
            self.table.show_table(table, compare_inks(table), live.comparison_lags)
            self.table.fit_height(held=self._lab.document.in_gesture)
