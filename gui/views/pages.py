"""What several views need to build their reports."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.scene import Scene
from engine.table import DASH, format_number
from gui.figures.canvas import Drawing
from gui.figures.overlay import Overlay
from gui.figures.panels import Panel, Panels
from gui.figures.plot import Picture
from gui.views.view import Question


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
