"""The File menu: new, open and save."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from engine.examples import OPENING_EXAMPLE
from engine.files.opening import Opened
from engine.scene import Scene
from gui.i18n import tr
from gui.lab import Lab
from gui.launch import Launch
from gui.panels.banner import Banner
from gui.panels.widgets import action
from gui.state.document import Origin


def first_origin(launch: Launch) -> Origin:
    scene = launch.source.scene if isinstance(launch.source, Opened) else Scene.of()
    return Origin.of(launch.path.name if launch.path else launch.example or OPENING_EXAMPLE, scene)


class FileCommands(QObject):
    def __init__(self, lab: Lab, window: QMainWindow, banner: Banner) -> None:
        super().__init__(window)
        self._lab = lab
        self.new = action(
            self, tr("&New empty scene"), self._new, keys=QKeySequence.StandardKey.New
        )

    def fill(self, file_menu: QMenu, edit_menu: QMenu) -> None:
        file_menu.addAction(self.new)

    def begin(self, launch: Launch) -> None:
        """Called once, when the first window is on screen."""

    def shutdown(self) -> None:
        """Called when the window closes."""

    def _new(self) -> None:
        self._lab.document.open(Origin.of(tr("Untitled"), Scene.of()))
