"""Cross-validation over C and γ as a heat map, or over C alone as a curve."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from engine import Fit, Settings
from engine.analysis.compare import Comparison, solve_scene
from engine.analysis.cross_validation import (
    C_VALUES,
    FOLDS,
    CrossValidation,
    cross_validate,
    unstarted,
)
from engine.edits import with_settings
from engine.refusal import Checkpoint
from engine.settings import KERNEL_PARAMETERS
from engine.table import Column, Table, format_short
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes
from gui.figures.heat_map import HeatMap
from gui.figures.line_chart import Flag, LineChart, Series
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels
from gui.figures.theme import Stroke
from gui.i18n import counted, tr
from gui.views.options import Number, Switch
from gui.views.pages import as_panel, nearest_on_log_axis
from gui.views.result_cache import PACE_SECONDS
from gui.views.view import Pick, Question, Report, View


@dataclass(eq=False)
class _CachedGrid:
    """How far a grid has got, so that a click on it, or a turn of the slides, loses nothing."""

    result: CrossValidation | None = None
    best_fit: Fit | None = None
    """On all the training points."""


@lru_cache(maxsize=8)
def _cached_grid(
    points: bytes, labels: bytes, model: Settings, shape: tuple[int, ...]
) -> _CachedGrid:
    """The same object for the same arguments, which are only the cache's key."""
    return _CachedGrid()


def _options() -> tuple[Number, Switch]:
    return (
        Number(
            "folds",
            tr("Folds"),
            tr("Into how many parts the training points are dealt. Each is held out once"),
            FOLDS,
            (2, 3, 4, 5, 10, 20, 50, 100),
        ),
        Switch(
            "fix_gamma",
            tr("C alone"),
            tr("Keep γ as it is, and draw a curve over C"),
            False,
            applies=_has_gamma,
        ),
    )


def _has_gamma(settings: Settings) -> bool:
    return "gamma" in KERNEL_PARAMETERS[settings.kernel]


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    scene = question.comparison.scene
    folds, fix_gamma = (option.read(question.options) for option in _options())
    start = unstarted(scene, folds, vary_gamma=not fix_gamma)
    # The grid is the same wherever on it the scene stands, and whatever else is on the plot.
    training, model = scene.training, replace(scene.settings, **start.parameters(0))
    cached = _cached_grid(
        training.points.tobytes(), training.labels.tobytes(), model, start.right.shape
    )
    result, due = cached.result or start, time.monotonic() + PACE_SECONDS
    for further in cross_validate(scene, result, checkpoint):
        cached.result = result = further
        if time.monotonic() >= due and result.progress < 1:
            yield _report(question, result)
            due = time.monotonic() + PACE_SECONDS
    refitted = None
    if result.best is not None:
        best = with_settings(scene, **result.parameters(result.best))
        cached.best_fit = cached.best_fit or solve_scene(best, None, checkpoint).fit
        refitted = Comparison(best, cached.best_fit)
    yield _report(question, result, refitted)


def _report(
    question: Question, result: CrossValidation, refitted: Comparison | None = None
) -> Report:
    settings = question.comparison.scene.settings
    is_map = result.accuracy.shape[1] > 1
    chart = partial(_heat_map if is_map else _curve, result)
    panels = [Panel(chart(None), tr("Held-out accuracy (%)"))]
    if refitted and refitted.fit:
        plot = as_panel(replace(question, comparison=refitted, round_index=None))
        panels.append(Panel(plot, tr("The best model, on all the training points")))
    sentence = _sentence(result)
    folds = tr("{k} folds of the {n:,} training points").format(k=result.folds, n=result.size)
    subtitle = model_line(settings, folds, without={"C", "gamma"} if is_map else {"C"})
    table = _table(result)
    here = np.isclose(table["C"].values, settings.C, atol=0)
    if is_map:
        here &= np.isclose(table["gamma"].values, settings.gamma, atol=0)
    return Report(
        sentence,
        Panels(title=sentence, subtitle=subtitle, panels=tuple(panels)),
        table,
        progress=result.progress,
        beside_plot=chart(settings),
        pick=None if is_map else partial(_pick_C, result),
        pick_row=lambda cell: Pick(settings=result.parameters(cell)),
        marked_row=int(here.argmax()) if here.any() else None,
    )


def _pick_C(result: CrossValidation, C: float) -> Pick:
    return Pick(settings=result.parameters(nearest_on_log_axis(C_VALUES, C)))


def _written(value: float) -> str:
    return format_short(float(f"{value:.3g}"), scale=0)


def _sentence(result: CrossValidation) -> str:
    best, accuracy = result.best, result.accuracy
    if result.progress < 1:
        return tr("Cross-validating…")
    if best is None:
        return tr("No model of the grid has a fit in every fold")
    if accuracy.shape[1] > 1:
        text = tr("Cross-validation chooses C = {C} and γ = {gamma}: {accuracy:.1%} right")
    else:
        text = tr("Cross-validation chooses C = {C}: {accuracy:.1%} right")
    chosen = {name: _written(value) for name, value in result.parameters(best).items()}
    text = text.format(accuracy=accuracy.flat[best], **chosen)
    if ties := int(np.count_nonzero(accuracy == accuracy.flat[best])) - 1:
        one, many = tr("{sentence}, tied with {n} other"), tr("{sentence}, tied with {n} others")
        return counted(ties, one, many, sentence=text)
    return text


def _heat_map(result: CrossValidation, chosen: Settings | None) -> Drawing:
    assert result.gammas is not None
    return HeatMap(
        xs=C_VALUES,
        ys=result.gammas,
        shares=result.accuracy,
        names=("C", tr("kernel's γ")),
        note=tr("% right · click to choose") if chosen else "",
        finished=result.progress == 1,
        best=result.best,
        chosen=(chosen.C, chosen.gamma) if chosen else None,
    )


def _curve(result: CrossValidation, chosen: Settings | None) -> Drawing:
    percent, best = 100 * result.accuracy[:, 0], result.best
    low, high = (50, 100) if best is None else (np.nanmin(percent), np.nanmax(percent))
    middle, reach = (low + high) / 2, 0.62 * max(high - low, 3)
    flags = () if best is None else (Flag(C_VALUES[best], percent[best], "", "negative"),)
    return LineChart(
        axes=Axes(
            (C_VALUES[0], C_VALUES[-1], middle - reach, min(middle + reach, 100 + 0.2 * reach)),
            "C",
            tr("held-out accuracy (%)") if chosen else "",
            note=tr("click to choose") if chosen else "",
        ),
        series=(Series("", C_VALUES, percent, Stroke("text"), dotted=True),),
        log_x=True,
        cursor=chosen.C if chosen and not chosen.hard_margin else None,
        flags=flags,
    )


def _table(result: CrossValidation) -> Table:
    gammas = np.array([np.nan]) if result.gammas is None else result.gammas
    return Table(
        (
            Column("C", "C", C_VALUES.repeat(len(gammas)), "short", scale=0),
            Column(
                "gamma",
                "γ",
                np.tile(gammas, len(C_VALUES)),
                "short",
                scale=0,
                why_undefined=tr("This kernel has no γ."),
                detail=result.gammas is None,
            ),
            Column(
                "accuracy",
                tr("Held-out accuracy"),
                result.accuracy.ravel(),
                "percent",
                hint=tr(
                    "The share of the training points that are predicted rightly when held out"
                ),
                why_undefined=tr("A fold has no fit here, or is not solved yet."),
            ),
        )
    )


VIEW = View(
    "cv",
    lambda: tr("Cross-validation"),
    _reports,
    tip=lambda: tr("Choose C and γ by their accuracy on held-out points. Click to set them"),
    options=_options,
    needs_fit=False,
)
