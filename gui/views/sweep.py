"""The scene solved along C, γ or the number of outliers."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine import Settings
from engine.analysis.sweep import MEASURES, Sweep, Swept, solve_along, sweep, swept_values
from engine.edits import with_settings
from engine.refusal import Checkpoint
from engine.scene import Scene
from engine.table import Column, Style, Table
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes
from gui.figures.line_chart import LineChart, Series, span_of
from gui.figures.panels import Panel, Panels
from gui.figures.picture import loss_name
from gui.figures.plot_layers import BOUNDARY, OTHER_LOSS
from gui.figures.theme import Stroke
from gui.i18n import labelled, tr
from gui.views.options import Choice, Switch
from gui.views.pages import beside, written
from gui.views.remembered import Remembered
from gui.views.tables import ramp_tilt_title
from gui.views.view import Pick, Question, Report, View

CHARTS = {
    "width": ("width",),
    "counts": ("n_support", "slack", "errors"),
    "accuracy": ("train_accuracy", "test_accuracy", "fresh_accuracy"),
    "tilt": ("hinge_tilt", "ramp_tilt"),
}
_remembered: Remembered[Sweep] = Remembered()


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
        "width": tr("Width"),
        "counts": tr("SVs, slack"),
        "accuracy": tr("Accuracy"),
        "tilt": tr("Tilt"),
    }


def _swept(question: Question, checkpoint: Checkpoint) -> Iterator[Sweep]:
    swept, _, repeat = (option.read(question.options) for option in _options())
    scene = question.comparison.scene
    # The sweep is the same wherever along it the scene stands.
    key = scene if swept == "outliers" else with_settings(scene, **{swept: 1.0})
    return _remembered.results((swept, repeat, key), lambda: sweep(key, swept, repeat, checkpoint))


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    scene, measure = question.comparison.scene, _options()[1].read(question.options)
    for result in _swept(question, checkpoint):
        sentence = _sentence(result, scene.settings)
        charts = {name: _chart(result, name, scene) for name in CHARTS}
        one = charts[_single_chart(result, measure)]
        figure: Drawing = one
        if measure == "all":
            figure = Panels(panels=tuple(map(Panel, charts.values())))
        yield Report(
            sentence,
            replace(figure, title=sentence),
            _table(result, scene.settings),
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
            title = labelled(f"{_axis_name(swept)} = {chart.cursor:g}", title)
        yield beside(title, picture, chart)


def _single_chart(result: Sweep, measure: str) -> str:
    if measure != "all":
        return measure
    return "tilt" if result.swept == "outliers" else "counts"


def _pick(result: Sweep, value: float) -> Pick:
    """The nearest value that was swept, so that the plot shows a row of the table."""
    nearest = np.abs(np.log(result.values) - math.log(max(value, 1e-300))).argmin()
    return Pick(settings={result.swept: float(result.values[nearest])})


def _axis_name(swept: Swept) -> str:
    return {"C": "C", "gamma": "γ", "outliers": tr("outliers")}[swept]


def _sentence(result: Sweep, settings: Settings) -> str:
    support, slack = result.mean("n_support"), result.mean("slack")
    solved = np.flatnonzero(np.isfinite(support))
    if result.progress < 1 or len(solved) == 0:
        return tr("Sweeping…") if result.progress < 1 else tr("No value of the sweep has a fit")
    first, last = solved[[0, -1]]
    if result.swept == "outliers":
        text = _outliers_sentence(result, last, settings)
    else:
        text = tr(
            "From {name} = {low:g} to {high:g}, {loss} goes from {many:,.0f} to {few:,.0f} "
            "support vectors, and its total slack from {deep} to {shallow}"
        ).format(
            loss=loss_name(replace(settings, C=1.0) if result.swept == "C" else settings),
            name=_axis_name(result.swept),
            low=result.values[first],
            high=result.values[last],
            many=support[first],
            few=support[last],
            deep=written(slack[first], 1),
            shallow=written(slack[last], 1),
        )
    return tr("{sentence}, on average").format(sentence=text) if len(result.measured) > 1 else text


def _outliers_sentence(result: Sweep, last: int, settings: Settings) -> str:
    hinge, ramp, counts = result.mean("hinge_tilt"), result.mean("ramp_tilt"), result.values
    if not np.isfinite(ramp).any():
        return tr("There is no ramp tilt to follow here; the fits reach {n:,.0f} outliers").format(
            n=counts[last]
        )
    loss = tr("ramp") if settings.drop_below == 0 else tr("“not ramp”")
    if np.isnan(ramp[-1]):
        held = np.flatnonzero(np.isfinite(ramp))[-1]
        return tr(
            "With {held:,.0f} outliers {loss} tilts by {ramp:.1f}°; "
            "from {broken:,.0f} on it collapses to w = 0"
        ).format(loss=loss, held=counts[held], ramp=ramp[held], broken=counts[held + 1])
    return tr("With {n:,.0f} outliers hinge tilts by {hinge}° and {loss} by {ramp:.1f}°").format(
        loss=loss,
        n=counts[-1],
        hinge=written(None if np.isnan(hinge[-1]) else hinge[-1], 1),
        ramp=ramp[-1],
    )


def _chart(result: Sweep, name: str, scene: Scene) -> LineChart:
    ramp_chosen = scene.settings.loss == "ramp"
    lines = {
        "width": (tr("street width"), BOUNDARY),
        "n_support": (tr("support vectors"), Stroke("accent")),
        "slack": (tr("total slack"), Stroke("gold")),
        "errors": (tr("errors"), Stroke("text", 1.6, "dash")),
        "train_accuracy": (tr("training"), Stroke("text")),
        "test_accuracy": (tr("test"), Stroke("accent", dash="dash")),
        "fresh_accuracy": (tr("fresh"), Stroke("gold")),
        "hinge_tilt": (tr("hinge"), OTHER_LOSS if ramp_chosen else BOUNDARY),
        "ramp_tilt": (loss_name(scene.settings, "ramp"), BOUNDARY if ramp_chosen else OTHER_LOSS),
    }
    scale, x = 100 if name == "accuracy" else 1, result.values
    series = []
    for key in CHARTS[name]:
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
        "tilt": tr("tilt (°)"),
    }[name]
    return LineChart(
        axes=Axes((*ends, low, high), _axis_name(result.swept), y_name),
        series=tuple(series),
        log_x=not counting,
        whole_x=counting,
        cursor=float(now) if math.isfinite(now) else None,
    )


def _table(result: Sweep, settings: Settings) -> Table:
    repeated = len(result.measured) > 1
    count: Style = "number" if repeated else "count"
    words: dict[str, tuple[str, Style]] = {
        "width": (tr("Width"), "number"),
        "slack": (tr("Slack"), "number"),
        "errors": (tr("Errors"), count),
        "n_support": (tr("SVs"), count),
        "train_accuracy": (tr("Acc. train"), "percent"),
        "test_accuracy": (tr("Acc. test"), "percent"),
        "fresh_accuracy": (tr("Acc. fresh"), "percent"),
        "hinge_tilt": (tr("Hinge tilt"), "degrees"),
        "ramp_tilt": (ramp_tilt_title(settings), "degrees"),
    }
    why = tr("There is no fit here, w is 0, or the scene has no such points.")
    first: Style = "count" if result.swept == "outliers" else "number"
    columns: list[Column] = [
        _Setting(result.swept, _options()[0].titles[result.swept], result.values, first)
    ]
    tested = bool(np.isfinite(result.mean("test_accuracy")).any())
    for key in MEASURES:
        (title, style), mean = words[key], result.mean(key)
        if key in ("test_accuracy", "fresh_accuracy") and np.isnan(mean).all():
            continue
        values = [None if math.isnan(v) else int(v) for v in mean] if style == "count" else mean
        column = Column(key, title, values, style, 3 if key == "width" else 1, why_undefined=why)
        # The window has no room for these, and other columns tell the same story.
        spare = key == "train_accuracy" or (key == "fresh_accuracy" and tested)
        columns.append(replace(column, detail=spare))
        if repeated:
            title = tr("{measure} SD").format(measure=title)
            spread = result.spread(key)
            columns.append(
                replace(column, key=f"{key}_sd", title=title, values=spread, detail=True)
            )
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
