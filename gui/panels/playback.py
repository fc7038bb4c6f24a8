"""The timer behind a play button."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from gui.figures.theme import Theme
from gui.panels.style import icon
from gui.panels.widgets import ICON_PROPERTY
from gui.state.view_state import Watched


class Playback(QTimer):
    """While it runs, `play` shows the pause sign."""

    def __init__(self, play: QAction, theme: Watched[Theme]) -> None:
        super().__init__(play)
        self._play, self._theme = play, theme

    def set_playing(self, playing: bool) -> None:
        (self.start if playing else self.stop)()
        name = "pause" if playing else "play"
        self._play.setProperty(ICON_PROPERTY, name)
        self._play.setIcon(icon(name, self._theme.value))
