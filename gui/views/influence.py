"""What if the outliers were here? A map of the tilt under each loss."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.compare import tilt_misleads
from engine.analysis.influence import Experiment, InfluenceMap, influence
from engine.refusal import Checkpoint
from engine.settings import Loss
from engine.table import Column, Table
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels
from gui.figures.picture import loss_name
from gui.figures.plot import Picture
from gui.figures.tilt_map import PERCENT, ColourBar, TiltGrid, TiltMap
from gui.figures.tilt_maps import TiltMaps
from gui.figures.viewport import Bounds, Viewport
from gui.i18n import counted, tr
from gui.views.pages import as_panel, overlaid
from gui.views.result_cache import ResultCache
from gui.views.tables import changed_titles, loss_title, ramp_tilt_title
from gui.views.view import Question, Report, View

SMALL_TILT = 5
SMALL_SHARE = 0.02
ASPECTS = (2**-0.25, 2.2)
"""The map covers at least the frames of these shapes, as panels and exports have."""
_cache: ResultCache[InfluenceMap] = ResultCache()


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    scene = question.comparison.scene
    experiment, region = Experiment.of(scene, question.selection), _region(question)
    analyse = partial(influence, experiment, region, checkpoint)
    for result in _cache.results(experiment.staying, (region, experiment), analyse):
        grids = _grids(result, experiment)
        names = {loss: loss_title(scene.settings, loss) for loss in grids}
        sentence = _sentence(result, experiment)
        yield Report(
            sentence,
            _slide(sentence, question, grids, experiment),
            _table(result, experiment),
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


def _grids(result: InfluenceMap, experiment: Experiment) -> dict[Loss, TiltGrid]:
    grid = partial(TiltGrid, result.xs, result.ys)
    hinge, ramp = grid(result.hinge), grid(result.ramp)
    if tilt_misleads(experiment.staying):
        hinge = grid(100 * result.hinge_disagreement, PERCENT)
        ramp = grid(100 * result.ramp_disagreement, PERCENT)
    hard = experiment.staying.settings.hard_margin
    return {"hinge": hinge} if hard else {"hinge": hinge, "ramp": ramp}


def _sentence(result: InfluenceMap, experiment: Experiment) -> str:
    settings = experiment.staying.settings
    if tilt_misleads(experiment.staying):
        effect = tr("at most {small:.0%} of the rest change class").format(small=SMALL_SHARE)
        small = np.array([result.hinge_disagreement, result.ramp_disagreement]) <= SMALL_SHARE
    else:
        effect = tr("the tilt is {small}° or less").format(small=SMALL_TILT)
        small = np.array([result.hinge, result.ramp]) <= SMALL_TILT
    hinge, ramp = small.mean(axis=(1, 2))
    first = counted(
        len(experiment.labels),
        tr("Moving {n} point, {effect} on {hinge:.0%} of the map under hinge"),
        tr("Moving {n} points, {effect} on {hinge:.0%} of the map under hinge"),
        effect=effect,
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
        panel = replace(picture, round=score.round if score else picture.round, loss=loss)
        panel = overlaid(panel, TiltMap(grid))
        if not panels:
            panel = overlaid(panel, ColourBar(_caption(experiment), bands=grid.bands))
        panels.append(Panel(panel, loss_title(comparison.scene.settings, loss), ink=loss))
    subtitle = model_line(comparison.scene.settings, without={"loss"} if "ramp" in grids else ())
    return Panels(title=title, subtitle=subtitle, panels=tuple(panels))


def _caption(experiment: Experiment) -> str:
    if tilt_misleads(experiment.staying):
        return counted(
            len(experiment.labels),
            tr("Points changed if this one were here"),
            tr("Points changed if these {n} were here"),
        )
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
    # A kernel's street may cover most of the plane, and would read as a band of the map.
    hidden = {"regions"} if scene.settings.kernel == "linear" else {"regions", "street"}
    plain = replace(picture, layers=picture.layers - hidden)
    caption = tr("{what}, under {loss}").format(
        what=_caption(experiment), loss=loss_name(scene.settings)
    )
    return overlaid(plain, TiltMap(grids[loss], stale), ColourBar(caption, bands=grids[loss].bands))


def _table(result: InfluenceMap, experiment: Experiment) -> Table:
    scene, (x1, x2) = experiment.staying, np.meshgrid(result.xs, result.ys)
    measure = partial(Column, why_undefined=tr("There is no boundary: w is 0, or there is no fit."))
    columns = [
        Column("x1", scene.axis_names[0], x1.ravel(), scale=np.abs(x1).max()),
        Column("x2", scene.axis_names[1], x2.ravel(), scale=np.abs(x2).max()),
        measure("hinge_tilt", tr("Hinge tilt"), result.hinge.ravel(), "degrees"),
        measure("ramp_tilt", ramp_tilt_title(scene.settings), result.ramp.ravel(), "degrees"),
    ]
    if tilt_misleads(scene):
        columns += [
            measure(key, title, getattr(result, key).ravel(), "percent")
            for key, title in changed_titles(scene.settings).items()
        ]
    return Table(tuple(columns))


VIEW = View(
    "influence",
    lambda: tr("Influence"),
    _reports,
    tip=lambda: tr("The tilt under each loss, if the outliers or the selection were elsewhere"),
    draws_on_plot=True,
    uses_place=True,
)
