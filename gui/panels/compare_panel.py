"""The live Compare table: clean only, hinge and ramp."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from engine.analysis.compare import CONTENDERS, Comparison
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.table_view import TableView
from gui.panels.widgets import heading
from gui.views.tables import compare_inks, compare_table


class _WholeTable(TableView):
    def sizeHint(self) -> QSize:
        return QSize(100, self.height_for(len(CONTENDERS)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class ComparePanel(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._shown: object = ()
        self.table = _WholeTable(lab.view.theme)
        self.table.setAccessibleName(tr("Compare"))
        self.table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(heading(tr("Compare")))
        layout.addWidget(self.table)
        lab.live.changed.connect(self._show_comparison)
        self._show_comparison()

    def _show_comparison(self) -> None:
        live = self._lab.live
        comparison = live.comparison or Comparison(self._lab.document.scene, None)
        if (shown := (comparison, live.comparison_lags)) != self._shown:
            self._shown = shown
            table = compare_table(comparison)
            self.table.show_table(table, compare_inks(comparison), live.comparison_lags)
