"""A canvas that follows the window's theme."""

from gui.figures.canvas import Canvas
from gui.figures.theme import Theme
from gui.state.view_state import Watched


class ThemedCanvas(Canvas):
    def __init__(self, theme: Watched[Theme]) -> None:
        super().__init__(theme.value)
        self._followed = theme
        theme.changed.connect(self._apply_theme)

    def _apply_theme(self) -> None:
        self.set_theme(self._followed.value)
