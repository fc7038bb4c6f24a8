"""Keeps the open view's report in step with the scene."""

from PySide6.QtCore import QObject, Signal

from gui.figures.plot import Picture
from gui.state.document import Document
from gui.state.live_fit import LiveFit
from gui.state.view_state import ViewState


class LiveViews(QObject):
    plot_changed = Signal()
    """What `decorate` adds to the plot is different now."""

    def __init__(self, document: Document, live: LiveFit, view: ViewState) -> None:
        super().__init__()

    def decorate(self, picture: Picture) -> Picture:
        return picture

    def wait_until_idle(self, seconds: float = 60) -> bool:
        return True

    def shutdown(self) -> None:
        pass
