"""The progress of a long export, in the status bar, with a way to stop it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from gui.i18n import tr
from gui.panels.widgets import action, button, describe, plain_label
from gui.state.live_fit import NOTICEABLE_MS
from gui.state.worker import Worker


class ExportProgress(QWidget):
    advanced = Signal(int, int)
    """A worker may emit it, with how much is done and out of how much."""

    def __init__(self, *workers: Worker) -> None:
        super().__init__(visible=False)
        self.workers = workers
        self.bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.bar.setFixedSize(110, 10)
        describe(self.bar, tr("Exporting…"), tr("Exporting…"))
        self.cancel = action(self, tr("Cancel the export"), self._cancel, icon="close")
        self.cancel.setEnabled(False)
        stop = button(self.cancel)
        stop.setStyleSheet("padding: 0")  # or the status bar would grow, and move the plot
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        for widget in (plain_label(tr("Exporting…")), self.bar, stop):
            row.addWidget(widget)
        self._delay = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        self._delay.timeout.connect(self.show)
        self.advanced.connect(self._show_share)
        for each in workers:
            each.busy_changed.connect(self._follow)

    def _cancel(self) -> None:
        for each in self.workers:
            each.cancel()

    def _follow(self) -> None:
        busy = any(each.busy for each in self.workers)
        self.cancel.setEnabled(busy)
        if not busy:
            self._delay.stop()
            self.hide()
        elif self.isHidden() and not self._delay.isActive():
            self.bar.setMaximum(0)
            self._delay.start()

    def _show_share(self, done: int, total: int) -> None:
        self.bar.setMaximum(total if total > 1 else 0)
        self.bar.setValue(done)
