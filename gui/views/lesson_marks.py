"""What a lesson's step, or a slide copied from one, adds to the plot or hides."""

from dataclasses import replace
from functools import lru_cache
from itertools import cycle

import numpy as np

from engine.analysis.rivals import Plane
from engine.display import Display, NamedLine
from engine.lessons.lesson import Guide
from gui.figures.plot import Line, Picture
from gui.figures.theme import Ink, Stroke
from gui.i18n import tr

GUIDE_INKS: tuple[Ink, ...] = ("ramp", "clean", "gold", "accent")


def with_marks(picture: Picture, display: Display) -> Picture:
    if display.hide_fit:
        title = tr("The fit is hidden until you have answered")
        picture = replace(picture, title=title, round=None, lines=(), overlays=(), legend=False)
    if ringed := [row for row in display.ringed if row < picture.scene.size]:
        picture = replace(picture, ringed=np.union1d(picture.ringed, ringed))
    if display.guides:
        lines = map(_line, display.guides, cycle(GUIDE_INKS))
        picture = replace(picture, lines=(*picture.lines, *lines))
    return picture


@lru_cache(maxsize=32)  # outlines are cached by the identity of their boundary
def _line(named: NamedLine, ink: Ink) -> Line:
    guide = Guide(named[0], np.reshape(named[1:], (2, 2)))
    plane = Plane("linear", guide.normal, -guide.normal @ guide.ends[0])
    return Line(plane, guide.name, Stroke(ink, 2, "dash"))
