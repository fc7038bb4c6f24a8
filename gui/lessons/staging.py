"""How a step looks and what it remarks, in the window and on a slide alike."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine import Fit
from engine.analysis.compare import Solution
from engine.analysis.rivals import Plane
from engine.lessons.lesson import Guide, Setup, Step
from engine.lessons.telling import Basis, Passage
from gui.figures.plot import Line, Picture
from gui.figures.sentences import headline
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.theme import Ink, Stroke
from gui.figures.viewport import Bounds, bounds_around
from gui.i18n import tr

GUIDE_INKS: tuple[Ink, ...] = ("other", "clean", "gold", "accent")


def bounds_of(step: Step) -> Bounds:
    """They hold the task's solution too, so that the axes stand still."""
    scenes = [step.scene, *([step.task.solution.scene] if step.task else [])]
    return step.view_range or bounds_around(np.concatenate([scene.points for scene in scenes]))


def layers_of(setup: Setup) -> frozenset[str]:
    return DEFAULT_LAYERS if setup.layers is None else setup.layers


def annotated(picture: Picture, step: Step, revealed: bool) -> Picture:
    if step.hide_fit and not revealed:
        title = tr("The fit is hidden until you have answered")
        picture = replace(picture, title=title, round=None, lines=(), overlays=(), legend=False)
    elif _spoils_ramp(picture) and picture.round:
        alone = Solution(picture.solved or picture.scene, Fit((picture.round,), "converged"))
        picture = replace(picture, title=headline(alone, None, picture.round))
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
            return tr("This describes the lesson's own scene, not yours. R restores the step.")
        case Basis.NONE:
            return tr("This does not hold for this scene with these settings.")


def _spoils_ramp(picture: Picture) -> bool:
    """The usual sentence says how ramp would do, even when the step has not brought it in."""
    hinge = picture.round is not None and picture.round.settings.loss == "hinge"
    return hinge and "other" not in picture.layers and not picture.stale


@lru_cache(maxsize=len(GUIDE_INKS))  # outlines are cached by the identity of their boundary
def _line(guide: Guide, ink: Ink) -> Line:
    return Line(
        Plane("linear", guide.normal, -guide.normal @ guide.ends[0]),
        guide.name,
        Stroke(ink, 2, "dash"),
    )
