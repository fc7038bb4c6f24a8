"""One view at a time, under the tables."""

from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from gui.lab import Lab


class ViewsPanel(QWidget):
    def __init__(self, lab: Lab, stage: QSplitter) -> None:
        super().__init__()

    def fill(self, view_menu: QMenu) -> None:
        pass
