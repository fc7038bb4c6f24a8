"""Taking the figure away: copy, save and export."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from gui.lab import Lab


class ExportCommands(QObject):
    def __init__(self, lab: Lab, window: QMainWindow) -> None:
        super().__init__(window)

    def fill(self, file_menu: QMenu, toolbar: QToolBar) -> None:
        pass

    def shutdown(self) -> None:
        """Called when the window closes."""
