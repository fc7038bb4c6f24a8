"""The live Rounds table. Choosing a row draws that round; the buttons walk through them."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.shown import shown_index
from gui.figures.sentences import why_stopped
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.playback import Playback
from gui.panels.table_view import TableView
from gui.panels.widgets import action, button, describe, heading, note
from gui.views.tables import rounds_table

VISIBLE_ROWS = 4
"""Fixed, so that the panels below stand still while rounds come and go."""
REASON_HEIGHT = 35
PLAY_MS = 1100


class RoundsPanel(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._showing = False
        self.back = action(
            self,
            tr("Previous round"),
            lambda: self.step(-1),
            keys="Ctrl+Left",
            icon="mdi6.skip-previous",
        )
        self.play = action(
            self, tr("Play the rounds"), self._toggle_play, keys="Ctrl+R", icon="mdi6.play"
        )
        self.forward = action(
            self, tr("Next round"), lambda: self.step(1), keys="Ctrl+Right", icon="mdi6.skip-next"
        )
        self.player = Playback(self.play, lab.view.theme)
        self.player.setInterval(PLAY_MS)
        self.player.timeout.connect(self._play_on)

        self.table = TableView(lab.view.theme, selectable=True)
        describe(self.table, tr("Rounds"), tr("Choose a row to draw that round"))
        self.table.selectionModel().currentRowChanged.connect(self._choose_row)
        self.reason = note()
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reason.setFixedHeight(REASON_HEIGHT)
        self.reason.setMinimumWidth(1)
        top = QHBoxLayout()
        top.addWidget(heading(tr("Rounds")), 1)
        for each in (self.back, self.play, self.forward):
            top.addWidget(button(each))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(self.table)
        layout.addWidget(self.reason)

        lab.live.changed.connect(self._show_fit)
        lab.view.round.changed.connect(self._show_choice)
        self._shown: object = ()
        self._show_fit()
        self.table.setFixedHeight(self.table.height_for(VISIBLE_ROWS))

    @property
    def count(self) -> int:
        return self.table.table.row_count

    @property
    def index(self) -> int:
        return shown_index(self._lab.view.round.value, self.count)

    def step(self, by: int) -> None:
        self.player.set_playing(False)
        self._choose(self.index + by)

    def _choose(self, index: int) -> None:
        self._lab.view.round.set(None if index >= self.count - 1 else max(index, 0))

    def _choose_row(self, current: QModelIndex) -> None:
        if not self._showing and current.isValid():
            self.player.set_playing(False)
            self._choose(current.row())

    def _toggle_play(self) -> None:
        starting = not self.player.isActive()
        if starting and self.index == self.count - 1:
            self._choose(0)
        self.player.set_playing(starting)

    def _play_on(self) -> None:
        self._choose(self.index + 1)
        if self.index == self.count - 1:
            self.player.set_playing(False)

    def _show_fit(self) -> None:
        live = self._lab.live
        solution, lags = live.solution, live.solution_lags
        if (solution, lags) == self._shown:
            return
        self._shown = (solution, lags)
        fit = solution.fit if solution else None
        self._showing = True
        self.table.show_table(rounds_table(fit), stale=lags)
        self._showing = False
        if solution is None:
            self.reason.setText(tr("Solving…"))
        else:
            self.reason.setText(why_stopped(solution.scene, fit) if fit else tr("No fit."))
        self._show_choice()

    def _show_choice(self) -> None:
        self._showing = True
        if self.count and self.table.currentIndex().row() != self.index:
            self.table.selectRow(self.index)
        self._showing = False
        self.back.setEnabled(self.index > 0)
        self.forward.setEnabled(self.index < self.count - 1)
        self.play.setEnabled(self.count > 1)
