"""A message of two lines at most, which stays until it is closed and interrupts nothing."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from gui.i18n import tr
from gui.panels.short_text import ShortText
from gui.panels.widgets import action, button


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = ShortText(lines=2)
        self.offer = QPushButton()
        self.offer.clicked.connect(self._take_offer)
        self._offered: Callable[[], object] | None = None
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 1, 6, 1)
        layout.addWidget(self.message, 1)
        layout.addWidget(self.offer)
        layout.addWidget(button(action(self, tr("Close this message"), self.hide, icon="close")))
        self.hide()

    def say(self, text: str, offer: str = "", run: Callable[[], object] | None = None) -> None:
        """Show `text`, with a button named `offer` if there is something to `run` about it."""
        self.message.say(text)
        self.offer.setToolTip(offer)
        self.offer.setText(offer)
        self.offer.setVisible(run is not None)
        self._offered = run
        self.show()

    def _take_offer(self) -> None:
        self.hide()
        if self._offered:
            self._offered()
