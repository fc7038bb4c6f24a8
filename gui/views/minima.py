"""The local minima of the ramp objective, with the chosen one on the plot."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.minima import STARTS, Minima, minima
from engine.analysis.street import street_width
from engine.edits import with_settings
from engine.refusal import Checkpoint
from engine.table import Column, Table
from gui.figures.chart import Axes
from gui.figures.line_chart import Flag, LineChart, Series, span_of
from gui.figures.plot import Line, Picture
from gui.figures.theme import Stroke
from gui.i18n import counted, tr
from gui.views.options import Number, Position
from gui.views.pages import beside, while_unchanged, written
from gui.views.remembered import Remembered
from gui.views.view import Pick, Question, Report, View

USUAL = Stroke("gold", 2.2, "dash")
_remembered: Remembered[Minima] = Remembered()


def _options() -> tuple[Position, Number]:
    starts = (10, 20, 50, 100, 200, 500, 1000)
    return (
        Position("minimum", tr("Minimum"), tr("The local minimum on the plot. 1 is the best"), 1),
        Number("starts", tr("Starts"), tr("How many random starts CCCP runs from"), STARTS, starts),
    )


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    wanted, starts = (option.read(question.options) for option in _options())
    scene = question.comparison.scene
    key = (starts, with_settings(scene, loss="hinge", drop_below=0.0))
    for result in _remembered.results(key, lambda: minima(scene, starts, checkpoint=checkpoint)):
        rank = min(max(wanted, 1), len(result.found))
        sentence, chart = _sentence(result), _chart(result, rank)
        decorate = while_unchanged(question, partial(_with_minimum, result, rank))
        yield Report(
            sentence,
            beside(sentence, decorate(question.picture()), chart),
            _table(result),
            decorate,
            result.progress,
            beside_plot=chart,
            pick=partial(_pick, len(result.found)),
        )


def _pick(count: int, rank: float) -> Pick:
    return Pick(options={"minimum": min(max(round(rank), 1), count)})


def _sentence(result: Minima) -> str:
    found = counted(
        len(result.found),
        tr("{starts:,} starts reach {n} local minimum"),
        tr("{starts:,} starts reach {n} local minima"),
        starts=result.starts,
    )
    if result.usual_is_best:
        text = tr("{found}; the usual start finds the best of them, at {best}")
    else:
        text = tr("{found}; the best is at {best}, but the usual start stops at {usual}")
    best, usual = (written(each.round.objective, 2) for each in (result.best, result.usual))
    return text.format(found=found, best=best, usual=usual)


def _chart(result: Minima, rank: int) -> LineChart:
    objectives = np.array([each.round.objective for each in result.found])
    ranks, usual = np.arange(1.0, len(objectives) + 1), result.found.index(result.usual)
    room = max(0.04 * len(ranks), 0.6)
    return LineChart(
        axes=Axes(
            (1 - room, len(ranks) + room, *span_of(objectives)),
            tr("local minima, best first"),
            tr("ramp objective"),
        ),
        series=(Series("", ranks, objectives, Stroke("text"), dotted=True, joined=False),),
        whole_x=True,
        cursor=rank,
        flags=(Flag(ranks[usual], objectives[usual], tr("usual start"), USUAL.ink),),
    )


def _table(result: Minima) -> Table:
    rounds = [each.round for each in result.found]
    return Table(
        (
            Column("minimum", tr("No."), range(1, len(rounds) + 1), "count"),
            Column("objective", tr("Objective"), [r.objective for r in rounds], decimals=2),
            Column("starts", tr("Starts"), [each.starts for each in result.found], "count",
                   hint=tr("How many random starts ended here")),
            Column("usual", tr("Usual"), [int(each.usual) for each in result.found], "count",
                   hint=tr("1 where CCCP ends from the plain hinge fit")),
            Column("errors", tr("Errors"), [r.errors for r in rounds], "count"),
            Column("n_support", tr("SVs"), [r.n_support for r in rounds], "count"),
            Column("width", tr("Width"), [street_width(r) for r in rounds],
                   why_undefined=tr("w is 0, so there is no street.")),
        )
    )  # fmt: skip


def _with_minimum(result: Minima, rank: int, picture: Picture) -> Picture:
    chosen = result.found[rank - 1]
    usual = () if chosen.usual else (Line(result.usual.round, tr("usual start"), USUAL),)
    if chosen.round.norm_w:
        title = tr("Local minimum {k} of {total} of the ramp objective, at {objective}")
    else:
        title = tr("Local minimum {k} of {total}, at {objective}, has w = 0 and so no boundary")
    return replace(
        picture,
        title=title.format(
            k=rank, total=len(result.found), objective=written(chosen.round.objective, 2)
        ),
        round=chosen.round,
        solved=None,
        name=tr("minimum {k}").format(k=rank),
        lines=usual,
    )


VIEW = View(
    "minima",
    lambda: tr("Minima"),
    _reports,
    tip=lambda: tr("The local minima that CCCP reaches from random starts"),
    options=_options,
    draws_on_plot=True,
)
