"""What several views need to build their reports."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Floats
from engine.scene import Scene
from engine.table import DASH, Column, format_number, format_short
from gui.figures.canvas import Drawing
from gui.figures.overlay import Overlay
from gui.figures.panels import Panel, Panels
from gui.figures.plot import Picture
from gui.views.view import Question


class _Labels(Column):
    def text(self, row: int) -> str:
        return format_short(self.values[row])  # a count would have a hyphen for its minus


def label_column(title: str, labels: Floats, hint: str = "", detail: bool = False) -> Column:
    """Each point's class, which a CSV writes as -1 or 1."""
    return _Labels("label", title, labels, "count", hint=hint, detail=detail)


def nearest_on_log_axis(values: Floats, value: float) -> int:
    """Its index. Left of the axis, a position may stand for 0."""
    return int(np.abs(np.log(values) - np.log(max(value, 1e-300))).argmin())


def beside(title: str, picture: Picture, chart: Drawing) -> Panels:
    """A slide with the plot on one side and a view's chart on the other."""
    plot = replace(picture, title="")
    return Panels(title=title, subtitle=picture.subtitle, panels=(Panel(plot), Panel(chart)))


def overlaid(picture: Picture, *overlays: Overlay) -> Picture:
    return replace(picture, overlays=(*picture.overlays, *overlays))


def while_unchanged(
    question: Question, decorate: Callable[[Picture], Picture]
) -> Callable[[Picture], Picture]:
    """For a decoration that takes the fit's place: it gives way as soon as the scene is edited."""
    scene = question.comparison.scene
    return lambda picture: decorate(picture) if picture.scene is scene else picture


def written(value: float | None, decimals: int = 3) -> str:
    return DASH if value is None else format_number(value, decimals)


def as_panel(question: Question) -> Picture:
    """The plot as one of several: its heading names it, and the other loss has its own panel."""
    picture = replace(question, layers=question.layers - {"other"}).picture()
    scene = picture.scene
    if scene.axis_names == Scene.of().axis_names:
        scene = replace(scene, axis_names=("", ""))
    return replace(picture, title="", name="", scene=scene)


def dotted(facts: Sequence[str]) -> str:
    return " · ".join(facts)
