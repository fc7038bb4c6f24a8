"""The live Rounds table. Choosing a row draws that round; the buttons walk through them."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.shown import shown_index
from engine.table import Column, Table
from gui.figures.sentences import why_stopped
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.playback import Playback
from gui.panels.rounds_so_far import rounds_so_far
from gui.panels.short_text import ShortText
from gui.panels.table_view import RowsTable
from gui.panels.widgets import action, button, describe, heading
from gui.views.tables import window_rounds_table

HEADING_HEIGHT = 24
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
            icon="skip-previous",
        )
        self.play = action(
            self, tr("Play the rounds"), self._toggle_play, keys="Ctrl+R", icon="play"
        )
        self.forward = action(
            self, tr("Next round"), lambda: self.step(1), keys="Ctrl+Right", icon="skip-next"
        )
        self.player = Playback(self.play, lab.view.theme)
        self.player.setInterval(PLAY_MS)
        self.player.timeout.connect(self._play_on)

        self.table = RowsTable(lab.view.theme, selectable=True)
        describe(self.table, tr("Rounds"), tr("Choose a row to draw that round"))
        self.table.selectionModel().currentRowChanged.connect(self._choose_row)
        self.reason = ShortText(13, 12)
        self.reason.setObjectName("note")
        title = heading(tr("Rounds"))
        title.setFixedHeight(HEADING_HEIGHT)
        self._buttons = [button(each) for each in (self.back, self.play, self.forward)]
        top = QHBoxLayout()
        top.addWidget(title, 1)
        for each in self._buttons:
            each.setFixedHeight(HEADING_HEIGHT)
            top.addWidget(each)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(self.table)
        layout.addWidget(self.reason)

        lab.live.changed.connect(self._show_fit)
        for watched in (lab.view.layers, lab.view.asking, lab.view.round):
            watched.changed.connect(self._show_fit)
        lab.view.round.changed.connect(self._show_choice)
        self._shown: object = ()
        self._show_fit()
        lab.document.stepped.connect(self._show_fit)
        lab.document.stepped.connect(self._fit_height)

    def set_most_rows(self, rows: int) -> None:
        self.table.most_rows = rows
        self._fit_height()

    @property
    def count(self) -> int:
        return self.table.table.row_count

    @property
    def index(self) -> int:
        return shown_index(self._lab.view.round.value, self.count)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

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
        if self._lab.document.in_gesture and not self.isVisible():
            return
        live = self._lab.live
        solution, lags = live.solution, live.solution_lags
        fractions = "fractions" in self._lab.view.layers.value
        last = self._lab.view.round.value if self._lab.view.asking.value else None
        if (shown := (solution, lags, fractions, last)) == self._shown:
            return
        self._shown = shown
        fit = solution.fit if solution else None
        scene = solution.scene if solution else self._lab.document.scene
        table = window_rounds_table(scene, fit)
        if fractions:
            table = Table(tuple(map(_in_fractions, table.columns)))
        if last is not None:
            table = rounds_so_far(table, last)
        before = self.count, self.reason.text()
        self._showing = True
        self.table.show_table(table, stale=lags)
        self._showing = False
        if solution is None:
            self.reason.say(tr("Solving…"))
        elif last is not None:
            self.reason.say("")  # it tells how the rounds end
        else:
            self.reason.say(why_stopped(solution.scene, fit) if fit else tr("No fit."))
        if not self._lab.document.in_gesture or before != (self.count, self.reason.text()):
            self._fit_height()
            self._show_choice()

    def _fit_height(self) -> None:
        document = self._lab.document
        held = document.in_gesture or self._lab.live.solution is None
        self.table.fit_height(held)
        lines = 1 if self.reason.fits_one_line() else 2
        self.reason.set_lines(max(lines, self.reason.lines) if held else lines)
        for each in self._buttons:
            each.setVisible(document.scene.settings.loss == "ramp")

    def _show_choice(self) -> None:
        self._showing = True
        if self.count == 1:
            self.table.setCurrentIndex(QModelIndex())  # there is nothing to choose between
        elif self.count and self.table.currentIndex().row() != self.index:
            self.table.selectRow(self.index)
        self._showing = False
        self.back.setEnabled(self.index > 0)
        self.forward.setEnabled(self.index < self.count - 1)
        self.play.setEnabled(self.count > 1)


def _in_fractions(column: Column) -> Column:
    return column.changed(style="short", fractions=True) if column.style == "number" else column
