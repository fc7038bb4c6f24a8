"""The button, just under the plot's sentence, that cures a picture that shows nothing."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QPushButton

from gui.figures.diagnoses import remedy_title
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.widgets import action, menu_text

INSET = 8


class RemedyButton(QPushButton):
    def __init__(self, lab: Lab, plot: PlotCanvas) -> None:
        super().__init__(plot)
        self._lab, self._plot = lab, plot
        self.remedy = action(
            self,
            tr("&Apply the remedy"),
            self._apply,
            tip=tr("Cure what the sentence above the plot complains of. Undo takes it back"),
            keys="Shift+A",
        )
        self.setObjectName("main")
        self.setToolTip(self.remedy.toolTip())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._apply)
        plot.drawn.connect(self._refresh)
        lab.document.stepped.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        """Only for the sentence that is in sight, and not in a lesson, which sets its own tasks."""
        lab, plot = self._lab, self._plot
        document, remedy, picture = lab.document, lab.live.remedy, plot.picture
        at_rest = not (document.in_gesture or document.origin.is_exercise or picture.stale)
        solution = lab.live.solution
        is_final = bool(solution and solution.fit and picture.round is solution.fit.final)
        offered = remedy is not None and at_rest and is_final and len(plot.pointers) == 1
        self.remedy.setEnabled(offered)
        self.setVisible(offered)
        if remedy and offered:
            self.setText(menu_text(remedy_title(remedy)))
            self.adjustSize()
            corner = plot.plot.frame.mapToScene(QPointF(INSET, INSET)) * plot.magnification
            self.move(corner.toPoint())

    def _apply(self) -> None:
        document, remedy = self._lab.document, self._lab.live.remedy
        if remedy is None:
            return
        self._plot.setFocus()
        with self._lab.warning_if_refused():
            cured = remedy.apply(document.scene)
            document.apply(remedy_title(remedy), cured, reframes=remedy.standardise)
