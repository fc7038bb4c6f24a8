"""f(x) of the boundary that the plot shows, written out."""

from PySide6.QtGui import QShowEvent

from engine.analysis.formula import formula
from engine.table import DASH
from gui.i18n import tr
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.short_text import ShortText

MOST_TERMS = 6
HEIGHT = 36
"""Room for one large line or two small ones."""


class FormulaLine(ShortText):
    def __init__(self, plot: PlotCanvas) -> None:
        super().__init__(size=18, smallest=11, lines=2)
        self._plot = plot
        self._shown: object = ()
        self.setToolTip(tr("The decision function: its sign is the predicted class"))
        self.setFixedHeight(HEIGHT)
        self.setAutoFillBackground(True)  # or each frame would paint all that lies under it
        plot.drawn.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        picture = self._plot.picture
        solved, fractions = picture.round, "fractions" in picture.layers
        if self.isVisible() and (shown := (solved, fractions, picture.stale)) != self._shown:
            self._shown = shown
            written = formula(solved, fractions, MOST_TERMS) if solved else DASH
            for sign in "+−":  # a line breaks before a sign, not after it
                written = written.replace(f"{sign} ", f"{sign}\N{NO-BREAK SPACE}")
            self.say(f"f(x) = {written}", picture.stale)
