"""How a step looks and what it remarks, in the window and on a slide alike."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.analysis.rivals import Plane
from engine.files.scene_file import Display
from engine.lessons.lesson import Guide, Setup, Step
from engine.lessons.telling import Basis, Passage
from gui.figures.plot import Line, Picture
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.theme import Ink, Stroke
from gui.figures.viewport import bounds_around
from gui.i18n import tr

GUIDE_INKS: tuple[Ink, ...] = ("other", "clean", "gold", "accent")


def display_of(step: Step, setup: Setup) -> Display:
    """The range holds the task's solution too, so that the axes stand still."""
    scenes = [step.scene, *([step.task.solution.scene] if step.task else [])]
    bounds = step.view_range or bounds_around(np.concatenate([scene.points for scene in scenes]))
    return Display(bounds, DEFAULT_LAYERS if setup.layers is None else setup.layers)


def annotated(picture: Picture, step: Step, revealed: bool) -> Picture:
    if step.hide_fit and not revealed:
        title = tr("The fit is hidden until you have answered")
        picture = replace(picture, title=title, round=None, lines=(), overlays=())
    # Rows mean other points once some were added or deleted.
    if step.ringed and picture.scene.size == step.scene.size:
        picture = replace(picture, ringed=np.union1d(picture.ringed, step.ringed))
    if step.guides:
        lines = map(_line, step.guides, GUIDE_INKS)
        picture = replace(picture, lines=(*picture.lines, *lines))
    return picture


def caveat(passage: Passage) -> str:
    """What the reader must know about where a passage's figures come from."""
    match passage.basis:
        case Basis.LIVE:
            return ""
        case Basis.LESSON:
            return tr("This describes the lesson's own scene. It does not hold for yours.")
        case Basis.NONE:
            return tr("This does not hold for this scene with these settings.")


@lru_cache(maxsize=len(GUIDE_INKS))  # outlines are cached by the identity of their boundary
def _line(guide: Guide, ink: Ink) -> Line:
    return Line(
        Plane("linear", guide.normal, -guide.normal @ guide.ends[0]),
        guide.name,
        Stroke(ink, 2, "dash"),
    )
