"""What if the outliers were here? A map of the tilt under each loss."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine import Settings
from engine.analysis.influence import Experiment, InfluenceMap, influence
from engine.refusal import Checkpoint
from engine.settings import Loss
from engine.table import Column, Table
from gui.figures.panels import Panel, Panels
from gui.figures.picture import loss_name
from gui.figures.plot import Picture
from gui.figures.tilt_map import ColourBar, TiltGrid, TiltMap
from gui.figures.tilt_maps import TiltMaps
from gui.figures.viewport import Bounds, Viewport, has_equal_scales
from gui.i18n import counted, tr
from gui.views.pages import as_panel, overlaid
from gui.views.remembered import Remembered
from gui.views.tables import ramp_tilt_title
from gui.views.view import Question, Report, View

SMALL_TILT = 5
NEARLY_BLANK = 0.75
ASPECTS = (2**-0.25, 2.2)
"""The map covers at least the frames of these shapes, as panels and exports have."""
_remembered: Remembered[InfluenceMap] = Remembered()


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    scene = question.comparison.scene
    experiment, region = Experiment.of(scene, question.selection), _region(question)
    analyse = partial(influence, experiment, region, checkpoint)
    for result in _remembered.results((region, experiment), analyse):
        grids: dict[Loss, TiltGrid] = {"hinge": TiltGrid(result.xs, result.ys, result.hinge)}
        if not scene.settings.hard_margin:
            grids["ramp"] = TiltGrid(result.xs, result.ys, result.ramp)
        names = {loss: _name(scene.settings, loss) for loss in grids}
        sentence = _sentence(result, len(experiment.labels), question)
        yield Report(
            sentence,
            _slide(sentence, question, grids, experiment),
            _table(result, question),
            partial(_with_map, grids, experiment, question),
            result.progress,
            beside_plot=TiltMaps(
                scene=experiment.staying,
                bounds=question.bounds,
                maps=tuple((names[loss], grid) for loss, grid in grids.items()),
            ),
        )


def _region(question: Question) -> Bounds:
    # In steps, so that resizing the window a little keeps the map.
    steps = 4 * math.log2(question.aspect)
    narrow = min(ASPECTS[0], 2 ** (math.floor(steps) / 4))
    wide = max(ASPECTS[1], 2 ** (math.ceil(steps) / 4))
    across, down = (Viewport.showing(question.bounds, each, 1).bounds for each in (wide, narrow))
    return (*across[:2], *down[2:])


def _name(settings: Settings, loss: Loss) -> str:
    return loss_name(settings, loss).capitalize()


def _sentence(result: InfluenceMap, moved: int, question: Question) -> str:
    settings = question.comparison.scene.settings
    hinge, ramp = (float(np.mean(tilts <= SMALL_TILT)) for tilts in (result.hinge, result.ramp))
    if hinge >= NEARLY_BLANK and settings.kernel != "rbf" and not has_equal_scales(question.bounds):
        return tr("Tilts are tiny when the columns differ this much in scale: standardise them")
    first = counted(
        moved,
        tr("Moving {n} point, the tilt is {small}° or less on {hinge:.0%} of the map under hinge"),
        tr("Moving {n} points, the tilt is {small}° or less on {hinge:.0%} of the map under hinge"),
        small=SMALL_TILT,
        hinge=hinge,
    )
    if settings.hard_margin:
        return first
    return tr("{hinge}, and on {share:.0%} under {ramp}").format(
        hinge=first, share=ramp, ramp=loss_name(settings, "ramp")
    )


def _slide(
    title: str, question: Question, grids: dict[Loss, TiltGrid], experiment: Experiment
) -> Panels:
    comparison = question.comparison
    panels: list[Panel] = []
    picture = as_panel(replace(question, layers=question.layers - {"regions", "street"}))
    for loss, grid in grids.items():
        score = comparison.scores.get(loss)
        panel = replace(picture, round=score.round if score else picture.round)
        panel = overlaid(panel, TiltMap(grid))
        if not panels:
            panel = overlaid(panel, ColourBar(_caption(experiment), comparison.scene.points))
        panels.append(Panel(panel, _name(comparison.scene.settings, loss)))
    return Panels(title=title, panels=tuple(panels))


def _caption(experiment: Experiment) -> str:
    return counted(
        len(experiment.labels),
        tr("Tilt if the point were here"),
        tr("Tilt if the {n} points were here"),
    )


def _with_map(
    grids: dict[Loss, TiltGrid], experiment: Experiment, question: Question, picture: Picture
) -> Picture:
    """The map of the chosen loss. It stays true while the points that it moves are dragged."""
    scene, loss = picture.scene, picture.scene.settings.loss
    if loss not in grids:
        return picture
    stale = scene is not question.comparison.scene and not experiment.is_on(
        scene, question.selection
    )
    plain = replace(picture, layers=picture.layers - {"regions"})
    caption = tr("{what}, under {loss}").format(
        what=_caption(experiment), loss=loss_name(scene.settings)
    )
    points = question.comparison.scene.points
    return overlaid(plain, TiltMap(grids[loss], stale), ColourBar(caption, points))


def _table(result: InfluenceMap, question: Question) -> Table:
    x1, x2 = np.meshgrid(result.xs, result.ys)
    names = question.comparison.scene.axis_names
    why = tr("There is no boundary: w is 0, or there is no fit.")
    return Table(
        (
            Column("x1", names[0], x1.ravel()),
            Column("x2", names[1], x2.ravel()),
            Column(
                "hinge_tilt", tr("Hinge tilt"), result.hinge.ravel(), "degrees", why_undefined=why
            ),
            Column(
                "ramp_tilt",
                ramp_tilt_title(question.comparison.scene.settings),
                result.ramp.ravel(),
                "degrees",
                why_undefined=why,
            ),
        )
    )


VIEW = View(
    "influence",
    lambda: tr("Influence"),
    _reports,
    tip=lambda: tr("The tilt under each loss, if the outliers or the selection were elsewhere"),
    draws_on_plot=True,
    uses_place=True,
)
