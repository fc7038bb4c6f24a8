"""A message above the plot that stays until it is closed, and interrupts nothing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from gui.i18n import tr
from gui.panels.widgets import action, button, plain_label

LONGEST_MESSAGE = 500


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = plain_label()
        self.message.setWordWrap(True)
        self.message.setMinimumWidth(1)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.offer = QPushButton()
        self.offer.clicked.connect(self._take_offer)
        self._offered: Callable[[], object] | None = None
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 5, 6, 5)
        layout.addWidget(self.message, 1)
        layout.addWidget(self.offer)
        layout.addWidget(
            button(action(self, tr("Close this message"), self.hide, icon="mdi6.close"))
        )
        self.hide()

    def say(self, text: str, offer: str = "", run: Callable[[], object] | None = None) -> None:
        """Show `text`, with a button named `offer` if there is something to `run` about it."""
        self.message.setText(text if len(text) <= LONGEST_MESSAGE else text[:LONGEST_MESSAGE] + "…")
        self.offer.setText(offer)
        self.offer.setVisible(run is not None)
        self._offered = run
        self.show()

    def _take_offer(self) -> None:
        self.hide()
        if self._offered:
            self._offered()
