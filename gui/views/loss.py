"""The four losses as curves, with every point riding on one at its margin."""

import math
from dataclasses import replace

import numpy as np

from engine import losses
from engine.analysis.classes import point_weights
from engine.arrays import Floats
from engine.fit import Round
from engine.table import Column, DeferredTable, format_number, format_short
from engine.verdicts import predicted_wrongly
from gui.figures.chart import Axes
from gui.figures.line_chart import LineChart, Riders, Series
from gui.figures.marks import MARK_OF_ROLE, styles_of
from gui.figures.model_line import model_line
from gui.figures.plot_layers import loss_stroke
from gui.figures.theme import Stroke
from gui.i18n import cached_wording, counted, tr
from gui.views.options import Choice
from gui.views.pages import label_column
from gui.views.view import Pick, Question, Report, View

LEAST_REACH = 2.0


@cached_wording
def _ridden() -> Choice:
    titles = {
        "chosen": tr("Points on the chosen loss"),
        "hinge": tr("Points on hinge"),
        "ramp": tr("Points on ramp"),
        "logistic": tr("Points on logistic"),
        "zero_one": tr("Points on 0–1"),
    }
    return Choice(
        "curve", tr("Curve"), tr("The curve that the points ride on"), "chosen", titles, rare=True
    )


def _report(question: Question) -> Report:
    shown, scene = question.shown, question.comparison.scene
    table, ridden = DeferredTable(lambda: _columns(question)), _ridden().read(question.options)
    heights = shown.losses if ridden == "chosen" else np.asarray(table[ridden].values)
    chart, sentence = _chart(question, heights), _sentence(shown)
    return Report(
        sentence,
        replace(chart, title=sentence, subtitle=model_line(shown.settings)),
        table,
        beside_plot=chart,
        pick=lambda point: Pick(hovered=min(max(round(point), 1), scene.size) - 1),
    )


def _sentence(shown: Round) -> str:
    paying = int(np.count_nonzero(shown.slack))
    if paying == 0:
        return tr("Every margin is 1 or more, so no point pays any hinge or ramp loss")
    weights = point_weights(shown.settings, shown.y)
    sentence = counted(
        paying,
        tr("{n} point has a margin below 1: it costs {hinge} under hinge and {ramp} under ramp"),
        tr("{n} points have a margin below 1: they cost {hinge} under hinge and {ramp} under ramp"),
        hinge=format_number(float(weights @ shown.slack), 2),
        ramp=format_number(float(weights @ losses.ramp(shown.margins, shown.settings.cap)), 2),
    )
    if (weights == 1).all():
        return sentence
    return tr("{sentence}, with the class weights").format(sentence=sentence)


def _chart(question: Question, heights: Floats) -> LineChart:
    shown, scene = question.shown, question.comparison.scene
    cap = shown.settings.cap
    left = _reach(max(-shown.margins.min(), cap))
    right = min(_reach(shown.margins.max()), max(left, 2 * LEAST_REACH))
    room = 0.04 * (left + right)
    # Far on the right every loss is flat, so the points out there wait at the end of the axis.
    places = np.column_stack([np.minimum(shown.margins, right), heights])
    styles = styles_of(MARK_OF_ROLE[shown.roles], shown.y, scene.training.outlier)
    beyond = int(np.count_nonzero(shown.margins > right))
    return LineChart(
        axes=Axes(
            (-left - room, right + room, -0.09 * (left + 1), 1.06 * (left + 1)),
            tr("functional margin y·f(x)"),
            tr("loss"),
            note=tr("{n:,} beyond {end:g}").format(n=beyond, end=right) if beyond else "",
        ),
        series=_curves(-left - room, right + room, cap, shown.settings.loss == "ramp"),
        shaded=(-1.0, 1.0),
        riders=Riders(places, styles, scene.training_rows),
    )


@cached_wording
def _curves(start: float, end: float, cap: float, ramp: bool) -> tuple[Series, ...]:
    smooth, corners = np.linspace(start, end, 60), np.unique([start, -1e-9, 0, 1, 1 - cap, end])
    return (
        Series("0–1", corners, losses.zero_one(corners), Stroke("muted", 1.6, "dot")),
        Series(tr("logistic", "loss"), smooth, losses.logistic(smooth), Stroke("gold", 1.6)),
        Series(tr("hinge"), corners, losses.hinge(corners), loss_stroke("hinge", not ramp)),
        Series(tr("ramp"), corners, losses.ramp(corners, cap), loss_stroke("ramp", ramp)),
    )


def _reach(margin: float) -> float:
    """A power of two, so that the axis seldom moves during a drag."""
    return 2.0 ** math.ceil(math.log2(max(margin, LEAST_REACH)))


def _columns(question: Question) -> tuple[Column, ...]:
    shown, scene = question.shown, question.comparison.scene
    margins = shown.margins
    wrong, cap = predicted_wrongly(shown.values, shown.y).astype(np.int8), shown.settings.cap
    margin = tr("The functional margin m: below 0 on the wrong side")
    slack = tr("The slack ξ = max(0, 1 − m)")
    capped = tr("Hinge, capped at {cap}").format(cap=format_short(cap))
    weighted = shown.settings.class_weight is not None and not shown.settings.hard_margin
    weight = Column(
        "weight", tr("Weight"), point_weights(shown.settings, shown.y), hint=tr("What multiplies C")
    )
    return (
        Column("point", tr("Point"), scene.training_rows + 1, "count"),
        Column("x1", scene.axis_names[0], shown.X[:, 0], detail=True),
        Column("x2", scene.axis_names[1], shown.X[:, 1], detail=True),
        label_column(tr("Class"), shown.y, detail=True),
        Column("alpha", "α", shown.alpha, detail=True),
        Column("margin", "y·f(x)", margins, hint=margin, scale=1),
        Column("hinge", tr("Hinge"), shown.slack, hint=slack, scale=1),
        Column("ramp", tr("Ramp"), losses.ramp(margins, cap), hint=capped, scale=1),
        Column("logistic", tr("Logistic", "loss"), losses.logistic(margins), hint="ln(1 + e⁻ᵐ)"),
        Column("zero_one", "0–1", wrong, "count", hint=tr("1 for a wrong prediction")),
        *([weight] if weighted else []),
    )


VIEW = View(
    "loss",
    lambda: tr("Loss"),
    lambda question, checkpoint: iter([_report(question)]),
    tip=lambda: tr("What each point costs at its margin, under four losses"),
    options=lambda: (_ridden(),),
    glance=_report,
)
