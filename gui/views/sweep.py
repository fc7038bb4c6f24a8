"""The scene solved along C, γ or the number of outliers."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.compare import tilt_misleads
from engine.analysis.sweep import MEASURES, Sweep, solve_along, sweep, swept_values
from engine.edits import with_settings
from engine.refusal import Checkpoint
from engine.scene import Scene
from engine.table import Column, Style, Table
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes
from gui.figures.line_chart import LineChart, Series, span_of
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels
from gui.figures.picture import loss_name
from gui.figures.plot_layers import loss_stroke
from gui.figures.theme import Stroke
from gui.i18n import labelled, tr
from gui.views.options import Choice, Switch
from gui.views.pages import beside, nearest_on_log_axis
from gui.views.result_cache import ResultCache
from gui.views.sweep_sentence import CHANGED, CHARTS, axis_name, measures_of, sweep_sentence
from gui.views.tables import changed_titles, ramp_tilt_title
from gui.views.view import Pick, Question, Report, View

_cache: ResultCache[Sweep] = ResultCache()


class _Setting(Column):
    """Written as it would be typed: fixed decimals suit no range of six decades."""

    def text(self, row: int) -> str:
        return f"{self.values[row]:g}"


def _options() -> tuple[Choice, Choice, Switch]:
    swept = {"C": "C", "gamma": "γ", "outliers": tr("Outliers")}
    return (
        Choice("sweep", tr("Sweep"), tr("What changes from one fit to the next"), "C", swept),
        Choice(
            "measure",
            tr("Measure"),
            tr("What the chart shows. The overview has all four charts where there is room"),
            "all",
            {"all": tr("Overview"), **_chart_titles()},
        ),
        Switch(
            "repeat",
            "×10",
            tr("Repeat over ten fresh samples, and show the mean and the standard deviation"),
            False,
        ),
    )


def _chart_titles() -> dict[str, str]:
    return {
        "width": tr("Street width"),
        "counts": tr("SVs, slack"),
        "accuracy": tr("Accuracy"),
        "tilt": tr("Effect of outliers"),
    }


def _swept(question: Question, checkpoint: Checkpoint) -> Iterator[Sweep]:
    swept, _, repeat = (option.read(question.options) for option in _options())
    scene = question.comparison.scene
    # The sweep is the same wherever along it the scene stands.
    key = scene if swept == "outliers" else with_settings(scene, **{swept: 1.0})
    return _cache.results(key, (swept, repeat), lambda: sweep(key, swept, repeat, checkpoint))


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    scene, measure = question.comparison.scene, _options()[1].read(question.options)
    for result in _swept(question, checkpoint):
        table, single = _table(result, scene), _single_chart(result, measure)
        sentence = sweep_sentence(result, table, single, scene)
        charts = {name: _chart(result, name, scene) for name in CHARTS}
        one = charts[single]
        figure: Drawing = one
        if measure == "all":
            figure = Panels(panels=tuple(map(Panel, charts.values())))
        yield Report(
            sentence,
            replace(figure, title=sentence, subtitle=_model(result, measure, scene)),
            table,
            progress=result.progress,
            beside_plot=figure,
            compact=one,
            pick=None if result.swept == "outliers" else partial(_pick, result),
        )


def _frames(question: Question, checkpoint: Checkpoint) -> Iterator[Drawing]:
    *_, result = _swept(question, checkpoint)
    scene, swept = question.comparison.scene, result.swept
    name = _single_chart(result, _options()[1].read(question.options))
    for comparison in solve_along(scene, swept, swept_values(scene, swept), checkpoint):
        picture = replace(question, comparison=comparison, round_index=None).picture()
        chart = _chart(result, name, comparison.scene)
        title = picture.title
        if swept != "outliers":
            title = labelled(f"{axis_name(swept)} = {chart.cursor:g}", title)
        yield beside(title, picture, chart)


def _single_chart(result: Sweep, measure: str) -> str:
    if measure != "all":
        return measure
    return "tilt" if result.swept == "outliers" else "counts"


def _pick(result: Sweep, value: float) -> Pick:
    """The nearest value that was swept, so that the plot shows a row of the table."""
    nearest = nearest_on_log_axis(result.values, value)
    return Pick(settings={result.swept: float(result.values[nearest])})


def _model(result: Sweep, measure: str, scene: Scene) -> str:
    samples = len(result.measured)
    repeats = [tr("mean of {n} samples").format(n=samples)] if samples > 1 else []
    without: set[str] = {result.swept}
    if measure == "tilt" and not scene.settings.hard_margin:
        without.add("loss")  # the chart has a line for each
    return model_line(scene.settings, *repeats, without=without)


def _chart(result: Sweep, name: str, scene: Scene) -> LineChart:
    loss = scene.settings.loss
    hinge = tr("hinge"), loss_stroke("hinge", loss == "hinge")
    ramp = loss_name(scene.settings, "ramp"), loss_stroke("ramp", loss == "ramp")
    lines = {
        "width": (tr("street width"), Stroke(loss)),
        "n_support": (tr("support vectors"), Stroke("accent")),
        "slack": (tr("total slack"), Stroke("gold")),
        "errors": (tr("errors"), Stroke(loss, 1.6, "dash")),
        "train_accuracy": (tr("training"), Stroke(loss)),
        "test_accuracy": (tr("test"), Stroke("accent", dash="dash")),
        "fresh_accuracy": (tr("new data"), Stroke("gold")),
        "hinge_tilt": hinge,
        "ramp_tilt": ramp,
        "hinge_disagreement": hinge,
        "ramp_disagreement": ramp,
    }
    keys = measures_of(name, scene)
    scale, x = 100 if name == "accuracy" or keys == CHANGED else 1, result.values
    series = []
    for key in keys:
        spread = scale * result.spread(key) if len(result.measured) > 1 else None
        series.append(
            Series(lines[key][0], x, scale * result.mean(key), lines[key][1], spread, True)
        )
    reach = [
        s.y + side * np.nan_to_num(0 if s.spread is None else s.spread)
        for s in series
        for side in (-1, 1)
    ]
    low, high = span_of(*reach, least=10 if name == "tilt" else 1)
    if name == "accuracy":
        least = np.nanmin(np.concatenate([[95.0], *reach]))
        low, high = least - 0.12 * (100 - least), 100 + 0.06 * (100 - least)
    counting = result.swept == "outliers"
    ends = (-0.03 * x[-1], 1.03 * x[-1]) if counting else (x[0], x[-1])
    now = scene.training.outlier.sum() if counting else getattr(scene.settings, result.swept)
    y_name = {
        "width": tr("width 2/‖w‖"),
        "counts": tr("points, or slack"),
        "accuracy": tr("accuracy (%)"),
        "tilt": tr("points changed (%)") if keys == CHANGED else tr("tilt (°)"),
    }[name]
    return LineChart(
        axes=Axes((*ends, low, high), axis_name(result.swept), y_name),
        series=tuple(series),
        log_x=not counting,
        whole_x=counting,
        cursor=float(now) if math.isfinite(now) else None,
    )


def _table(result: Sweep, scene: Scene) -> Table:
    repeated = len(result.measured) > 1
    count: Style = "number" if repeated else "count"
    words: dict[str, tuple[str, Style]] = {
        "width": (tr("Street width"), "number"),
        "slack": (tr("Total slack"), "number"),
        "errors": (tr("Errors"), count),
        "n_support": (tr("SVs"), count),
        "train_accuracy": (tr("Training accuracy"), "percent"),
        "test_accuracy": (tr("Test accuracy"), "percent"),
        "fresh_accuracy": (tr("New-data accuracy"), "percent"),
        "hinge_tilt": (tr("Hinge tilt"), "degrees"),
        "ramp_tilt": (ramp_tilt_title(scene.settings), "degrees"),
        **{key: (title, "percent") for key, title in changed_titles(scene.settings).items()},
    }
    why = tr("There is no fit here, w is 0, or the scene has no such points.")
    first: Style = "count" if result.swept == "outliers" else "number"
    columns: list[Column] = [
        _Setting(result.swept, _options()[0].titles[result.swept], result.values, first)
    ]
    tested = bool(np.isfinite(result.mean("test_accuracy")).any())
    misleading = tilt_misleads(scene)
    for key in MEASURES:
        (title, style), mean = words[key], result.mean(key)
        if key in ("test_accuracy", "fresh_accuracy") and np.isnan(mean).all():
            continue
        if key in CHANGED and not misleading:
            continue
        values = [None if math.isnan(v) else int(v) for v in mean] if style == "count" else mean
        column = Column(key, title, values, style, 3 if key == "width" else 1, why_undefined=why)
        # The window has no room for these, and other columns tell the same story.
        spare = key == "train_accuracy" or (key == "fresh_accuracy" and tested)
        spare |= misleading and key in CHARTS["tilt"]
        columns.append(column.changed(detail=spare))
        if repeated:
            title = tr("{measure} SD").format(measure=title)
            spread = result.spread(key)
            columns.append(column.changed(key=f"{key}_sd", title=title, values=spread, detail=True))
    return Table(tuple(columns))


VIEW = View(
    "sweep",
    lambda: tr("Sweep"),
    _reports,
    _frames,
    tip=lambda: tr("How the fit changes with C, γ or the number of outliers. Click to set C"),
    options=_options,
    needs_fit=False,
)
