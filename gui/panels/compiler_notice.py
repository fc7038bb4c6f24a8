"""Says why solving is slow: the solver is still being compiled, or numba is not installed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from engine.solver import jit
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.banner import Banner
from gui.panels.short_text import ShortText
from gui.panels.widgets import describe
from gui.state.preferences import preferences

POLL_MS = 250
LINGER_MS = 1000
"""An interpreted solve may be silent for a moment, and the notice should not blink."""
TOLD_KEY = "told_that_numba_is_absent"


class CompilerNotice(QFrame):
    """In sight while the first compilation holds a solve up."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self.setObjectName("banner")
        self.message = ShortText(lines=2)
        self.message.say(
            tr("This scene is slow until the solver has been compiled, which happens only once.")
        )
        self.progress = QProgressBar(maximum=100)
        self.progress.setFixedWidth(160)
        describe(self.progress, tr("Progress"), tr("How much of the solver has been compiled"))
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 1, 14, 1)
        row.addWidget(self.message, 1)
        row.addWidget(self.progress)
        self.hide()
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._show_progress)
        self._linger = QTimer(self, interval=LINGER_MS, singleShot=True)
        self._linger.timeout.connect(self.hide)
        for signal in (lab.live.changed, lab.views.open.status_changed):
            signal.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        if not self._poll.isActive():
            self._poll.start()

    def _show_progress(self) -> None:
        if (progress := jit.waiting_progress()) is not None:
            percent = round(100 * progress)
            self.progress.setMaximum(100 if percent else 0)  # with no range, it shows as busy
            self.progress.setValue(percent)
            self.show()
            self._linger.start()
        elif not (self._lab.live.busy or self._lab.views.open.busy):
            self._poll.stop()


def say_once_if_numba_is_absent(banner: Banner) -> None:
    """A message that is already there matters more, so then it waits for the next launch."""
    if not (jit.has_numba() or banner.isVisible() or preferences().contains(TOLD_KEY)):
        preferences().setValue(TOLD_KEY, True)
        banner.say(
            tr("numba is not installed, so large scenes solve slowly. The answers are the same.")
        )
