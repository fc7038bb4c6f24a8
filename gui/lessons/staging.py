"""How a step looks and what it remarks, in the window and on a slide alike."""

from dataclasses import replace

import numpy as np

from engine.analysis.compare import Solution
from engine.display import Display, NamedLine
from engine.fit import Fit
from engine.lessons.lesson import Guide, Setup, Step
from engine.lessons.telling import Basis, Passage
from gui.figures.plot import Picture
from gui.figures.sentences import headline
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.viewport import bounds_around
from gui.i18n import tr
from gui.views.registry import TABS

LOOKING_AHEAD = ("sweep", "minima", "cv", "influence")
"""These views show fits other than the scene's, which would give an answer away."""


def display_of(step: Step, setup: Setup, revealed: bool = False) -> Display:
    """`setup` is the step's own, or its task's solution. The range holds both."""
    scenes = [step.scene, *([step.task.solution.scene] if step.task else [])]
    around = bounds_around(np.concatenate([scene.points for scene in scenes]))
    same_rows = setup.scene.size == step.scene.size
    return Display(
        view_range=step.view_range or around,
        layers=DEFAULT_LAYERS if setup.layers is None else setup.layers,
        round=setup.round_index,
        view=step.view if any(step.view == tab.name for tab in TABS) else None,
        options=setup.options,
        vary=setup.vary,
        selection=step.selected if same_rows else (),
        ringed=step.ringed if same_rows else (),
        guides=tuple(map(_named_line, step.guides)),
        hide_fit=step.hide_fit and not revealed,
    )


def unspoiled(picture: Picture) -> Picture:
    """The usual sentence says how ramp would do, even when the step has not brought it in."""
    shown = picture.round
    if not shown or shown.settings.loss != "hinge" or "other" in picture.layers or picture.stale:
        return picture
    alone = Solution(picture.solved or picture.scene, Fit((shown,), "converged"))
    return replace(picture, title=headline(alone, None, shown))


def caveat(passage: Passage) -> str:
    """What the reader must know about where a passage's figures come from."""
    match passage.basis:
        case Basis.LIVE:
            return ""
        case Basis.LESSON:
            return tr("This describes the lesson's own scene, not yours. R restores the step.")
        case Basis.NONE:
            return tr("This does not hold for this scene with these settings.")


def _named_line(guide: Guide) -> NamedLine:
    (x1, y1), (x2, y2) = guide.ends.tolist()
    return guide.name, x1, y1, x2, y2
